//! `xiangqi play`.

#[derive(clap::Parser)]
pub(super) struct Arguments {}

pub(super) fn run(_: Arguments) -> anyhow::Result<()> {
    anyhow::bail!("`xiangqi play` is not built yet")
}
