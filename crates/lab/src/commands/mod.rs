//! The command line: one file for each subject.

mod coach;
mod engine;
mod knowledge;
#[cfg(feature = "online")]
mod network;
mod records;
mod solver;

type Explain = fn(&xiangqi_coach::Explanation) -> String;

#[derive(clap::Args)]
pub struct Arguments {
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
    Solver(solver::Command),
    #[command(flatten)]
    Coach(coach::Command),
    #[command(flatten)]
    Records(records::Command),
    #[cfg(feature = "online")]
    #[command(flatten)]
    Network(network::Command),
}

/// `explain` words what the coach has found, as only the app can.
pub fn run(arguments: Arguments, explain: Explain) -> anyhow::Result<()> {
    match arguments.command {
        Command::Engine(command) => engine::run(command),
        Command::Knowledge(command) => knowledge::run(command),
        Command::Solver(command) => solver::run(command),
        Command::Coach(command) => coach::run(command, explain),
        Command::Records(command) => records::run(command),
        #[cfg(feature = "online")]
        Command::Network(command) => network::run(command),
    }
}
