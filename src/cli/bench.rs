//! `xiangqi bench`.

#[derive(clap::Parser)]
pub(super) struct Arguments {}

pub(super) fn run(_: Arguments) -> anyhow::Result<()> {
    anyhow::bail!("`xiangqi bench` is not built yet")
}
