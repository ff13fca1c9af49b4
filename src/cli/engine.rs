//! `xiangqi engine`.

#[derive(clap::Parser)]
pub(super) struct Arguments {}

pub(super) fn run(_: Arguments) -> anyhow::Result<()> {
    anyhow::bail!("`xiangqi engine` is not built yet")
}
