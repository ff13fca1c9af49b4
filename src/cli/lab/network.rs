//! The laboratory's network commands.

#[derive(clap::Subcommand)]
pub(super) enum Command {}

pub(super) fn run(command: Command) -> anyhow::Result<()> {
    match command {}
}
