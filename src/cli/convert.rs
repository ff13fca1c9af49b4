//! `xiangqi convert`.

#[derive(clap::Parser)]
pub(super) struct Arguments {}

pub(super) fn run(_: Arguments) -> anyhow::Result<()> {
    anyhow::bail!("`xiangqi convert` is not built yet")
}
