//! Bots on the app's own client, host and discovery, for tests that span proxies or networks.

use std::net::SocketAddr;
use std::time::Duration;

use anyhow::{Context, anyhow, bail, ensure};
use futures_util::future;
use tokio::sync::mpsc::unbounded_channel;
use tokio::sync::oneshot;
use tokio::time::{sleep, timeout};

use super::child::Scratch;
use xiangqi_online::bot::{self, Bot, Habits, Record};
use xiangqi_online::client::Client;
use xiangqi_online::nearby::Beacon;
use xiangqi_online::protocol::{Code, Greeting, Link, Name, ServerAddress, Trouble};
use xiangqi_online::random;
use xiangqi_online::server::{Options, Server};

const HABITS: Habits = Habits { games: 1, plies: 60, asks: true, time: None };
const THOUGHT: Duration = Duration::from_millis(40);

#[derive(clap::Subcommand)]
pub(in crate::commands) enum Role {
    /// Play both sides of a game in each of these rooms
    Rooms { server: ServerAddress, codes: Vec<Code> },
    /// Host and announce a game as a phone does, and accept the first knock
    Host { listen: SocketAddr },
    /// Find a game on this network and knock
    Guest,
}

pub(super) async fn run(role: Role) -> anyhow::Result<()> {
    let playing = async {
        match role {
            Role::Rooms { server, codes } => {
                future::try_join_all(codes.iter().map(|&code| both_sides(&server, code))).await
            }
            Role::Host { listen } => Ok(vec![host(listen).await?]),
            Role::Guest => Ok(vec![guest().await?]),
        }
    };
    for record in timeout(Duration::from_secs(90), playing).await.context("out of time")?? {
        println!("{}", serde_json::to_string(&record)?);
    }
    Ok(())
}

async fn both_sides(server: &ServerAddress, code: Code) -> anyhow::Result<Record> {
    let [mut red, mut black] = bot::pair(HABITS, fastrand::u64(..));
    play(&mut red, server, Some(code), |bot| bot.replica.state().is_some()).await?;
    let finish = |bot| play(bot, server, Some(code), Bot::is_done);
    future::try_join(finish(&mut red), finish(&mut black)).await?;
    ensure!(red.records == black.records, "the records of room {code} differ");
    Ok(red.records.remove(0))
}

async fn host(listen: SocketAddr) -> anyhow::Result<Record> {
    let data = Scratch::new();
    let code = random::code();
    let server = Server::open(Options::for_one_room(listen, data.path(), code))?;
    let address = server.address();
    let _beacon = Beacon::announce(&Name::new("Lan 兰"), address.port())?;
    let (stop, stopped) = oneshot::channel::<()>();
    let serving = tokio::spawn(server.run(axum::Router::new(), async { drop(stopped.await) }));
    let [mut bot, _] = bot::pair(HABITS, 1);
    play(&mut bot, &ServerAddress::plain(address), Some(code), Bot::is_done).await?;
    drop(stop);
    serving.await??;
    Ok(bot.records.remove(0))
}

async fn guest() -> anyhow::Result<Record> {
    let (report, mut lists) = unbounded_channel();
    let _beacon = Beacon::browse(move |games| drop(report.send(games)))?;
    let game = loop {
        if let Some(game) = lists.recv().await.context("discovery has stopped")?.pop() {
            break game;
        }
    };
    eprintln!("found {} at {}", game.host.as_str(), game.server);
    let greeting = Greeting::Knock { secret: random::secret(), name: Name::new("Wei") };
    let mut bot = Bot::new(greeting, HABITS, 2);
    play(&mut bot, &game.server, None, Bot::is_done).await?;
    Ok(bot.records.remove(0))
}

async fn play(
    bot: &mut Bot,
    server: &ServerAddress,
    code: Option<Code>,
    done: fn(&Bot) -> bool,
) -> anyhow::Result<()> {
    let (report, mut links) = unbounded_channel();
    let client = Client::start(server.clone(), code, move |link| drop(report.send(link)));
    while !done(bot) {
        match links.recv().await.context("the client has stopped")? {
            Link::Found(_) => {}
            Link::Up => bot.replica.connected(),
            Link::Message(message) => bot.receive(message).map_err(|why| anyhow!(why))?,
            Link::Down(Trouble::Lost | Trouble::Unreachable) => bot.replica.disconnected(),
            Link::Down(trouble) => bail!(trouble),
        }
        if bot.act().is_some() {
            sleep(THOUGHT).await;
        }
        for message in bot.replica.take_outgoing() {
            client.send(message);
        }
    }
    Ok(())
}
