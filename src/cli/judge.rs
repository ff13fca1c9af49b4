//! `xiangqi judge`.

#[derive(clap::Parser)]
pub(super) struct Arguments {}

pub(super) fn run(_: Arguments) -> anyhow::Result<()> {
    anyhow::bail!("`xiangqi judge` is not built yet")
}
