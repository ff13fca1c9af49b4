//! The laboratory's network commands.

mod browsers;
mod child;
mod faults;
mod load;
mod peers;

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Hold many games on a server, and compare its latency with a bare echo's
    #[command(name = "network-load")]
    Load(load::Arguments),
    /// Play games through a faulty link while the server is killed and restarted
    #[command(name = "network-faults")]
    Faults(faults::Arguments),
    /// Play random games over the app's own client, and print their records
    #[command(name = "network-play", subcommand)]
    Play(peers::Role),
    /// The echo server that network-load starts
    #[command(name = "network-echo", hide = true)]
    Echo,
}

pub(super) fn run(command: Command) -> anyhow::Result<()> {
    tokio::runtime::Runtime::new()?.block_on(async {
        match command {
            Command::Load(arguments) => load::run(arguments).await,
            Command::Faults(arguments) => faults::run(arguments).await,
            Command::Play(role) => peers::run(role).await,
            Command::Echo => load::serve_echo().await,
        }
    })
}
