//! `xiangqi lab`: the developers' tools, whose commands may change between releases.

mod coach;
mod engine;
mod knowledge;
#[cfg(feature = "app")]
mod network;
mod records;

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    #[command(flatten)]
    Engine(engine::Command),
    #[command(flatten)]
    Knowledge(knowledge::Command),
    #[command(flatten)]
    Coach(coach::Command),
    #[command(flatten)]
    Records(records::Command),
    #[cfg(feature = "app")]
    #[command(flatten)]
    Network(network::Command),
}

pub(super) fn run(arguments: Arguments) -> anyhow::Result<()> {
    match arguments.command {
        Command::Engine(command) => engine::run(command),
        Command::Knowledge(command) => knowledge::run(command),
        Command::Coach(command) => coach::run(command),
        Command::Records(command) => records::run(command),
        #[cfg(feature = "app")]
        Command::Network(command) => network::run(command),
    }
}
