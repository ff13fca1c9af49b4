//! The load benchmark: the same sockets at the same pace, against the server and a bare echo.

use std::time::Duration;

use anyhow::{Context, anyhow, ensure};
use axum::extract::WebSocketUpgrade;
use axum::routing::get;
use axum::serve::ListenerExt;
use futures_util::{SinkExt, StreamExt, TryStreamExt, future, stream};
use tokio::time::{Instant, sleep, sleep_until, timeout};
use tokio_tungstenite::tungstenite::Message;

use super::browsers;
use super::child::{ChildServer, Scratch, own_address};
use xiangqi_online::bot::{self, Bot, Habits};
use xiangqi_online::client::{Socket, dial};
use xiangqi_online::limits;
use xiangqi_online::protocol::{Action, Code, Greeting, ServerAddress, ServerMessage};

const PACE: Duration = Duration::from_secs(5);
const HABITS: Habits = Habits { games: usize::MAX, plies: usize::MAX, asks: false, time: None };
const CONNECTING_AT_ONCE: usize = 200;
const SAMPLE_MOVE: &str = r#"{"move":"h2e2","seq":10,"step":20,"type":"move"}"#;

#[derive(clap::Args)]
pub(in crate::commands) struct Arguments {
    /// Games at once; each needs two open files here, and two in the server
    #[arg(long, default_value_t = 5000)]
    games: usize,
    /// Moves in each game, five seconds apart
    #[arg(long, default_value_t = 12)]
    moves: u32,
    /// Browser guests whose cost is measured afterwards
    #[arg(long, default_value_t = 150)]
    browsers: usize,
}

pub(super) async fn run(arguments: Arguments) -> anyhow::Result<()> {
    let Arguments { games, moves, .. } = arguments;
    ensure!(games > 0 && moves > 0, "there must be a game and a move");
    let data = Scratch::new();
    let server = ChildServer::rooms(&data)?;
    let empty = server.kilobytes("VmRSS")?;
    let tables =
        hold(arguments.schedule(), |index| LoadedGame::open(&server.address, index)).await?;
    let peak = server.kilobytes("VmHWM")?;
    drop(server);
    let mut latencies = Vec::new();
    let server = ChildServer::rooms(&data)?;
    let checks = tables.into_iter().map(|(table, times)| {
        latencies.extend(times);
        table.find_stored(&server.address)
    });
    let checks: Vec<_> = checks.collect();
    let stored: Vec<_> =
        stream::iter(checks).buffer_unordered(CONNECTING_AT_ONCE).try_collect().await?;
    let lost = stored.iter().filter(|&&stored| !stored).count();
    println!(
        "{games} games, {} moves, {lost} games lost or changed after SIGKILL",
        latencies.len()
    );
    println!("server's peak memory: {:.0} MB", peak * 1024.0 / 1e6);
    let ours = report("move, stored and seen by the opponent", latencies);
    drop(server);
    if arguments.browsers > 0 {
        let each = browsers::cost(&data, games, arguments.browsers).await?;
        println!(
            "memory for each browser guest: {each:.0} KB, against {:.0} KB for each protocol client",
            (peak - empty) / (2 * games) as f64
        );
    }

    let echo = ChildServer::echo()?;
    let pairs = hold(arguments.schedule(), |index| EchoPair::open(&echo.address, index)).await?;
    let bare = report("bare echo", pairs.into_iter().flat_map(|(_, times)| times).collect());
    println!("99th percentiles, move over echo: {:.1}", ours / bare);
    ensure!(lost == 0, "games were lost");
    Ok(())
}

/// Prints the percentiles and returns the 99th.
fn report(what: &str, mut times: Vec<Duration>) -> f64 {
    times.sort_unstable();
    let at = |percent: usize| times[(times.len() - 1) * percent / 100].as_secs_f64() * 1000.0;
    println!("{what}: median {:.2} ms, 99th percentile {:.2} ms", at(50), at(99));
    at(99)
}

#[derive(Clone, Copy)]
struct Schedule {
    games: usize,
    moves: u32,
}

impl Arguments {
    fn schedule(&self) -> Schedule {
        Schedule { games: self.games, moves: self.moves }
    }
}

/// Two sockets that take turns.
trait Pair: Send + 'static {
    fn sockets(&mut self) -> &mut [Socket; 2];

    /// Makes one move, and returns how long it took to arrive.
    fn exchange(&mut self) -> impl Future<Output = anyhow::Result<Duration>> + Send;
}

/// Opens all the pairs, then has each move at the pace, spread evenly. No pair lets go of its
/// sockets until all have finished.
async fn hold<P: Pair, F: Future<Output = anyhow::Result<P>>>(
    Schedule { games, moves }: Schedule,
    open: impl Fn(usize) -> F,
) -> anyhow::Result<Vec<(P, Vec<Duration>)>> {
    let (go, start) = tokio::sync::watch::channel(None);
    let run = |(index, mut pair): (usize, P)| {
        let mut start = start.clone();
        tokio::spawn(async move {
            let start = async { anyhow::Ok(*start.wait_for(Option::is_some).await?) };
            let start: Instant = idle(pair.sockets(), start).await??.context("no start")?;
            let mut times = Vec::new();
            for turn in 0..moves {
                let due = start + PACE * turn + PACE.mul_f64(index as f64 / games as f64);
                idle(pair.sockets(), sleep_until(due)).await?;
                times.push(timeout(limits::SILENCE, pair.exchange()).await??);
            }
            idle(pair.sockets(), sleep_until(start + PACE * (moves + 1))).await?;
            anyhow::Ok((pair, times))
        })
    };
    let greeting = stream::iter(0..games).map(&open).buffered(CONNECTING_AT_ONCE).enumerate();
    let tasks: Vec<_> =
        greeting.map(|(index, pair)| pair.map(|pair| run((index, pair)))).try_collect().await?;
    sleep(Duration::from_secs(1)).await;
    go.send_replace(Some(Instant::now() + Duration::from_secs(1)));
    future::try_join_all(tasks).await?.into_iter().collect()
}

/// Answers pings until `until` resolves.
async fn idle<T>(
    [first, second]: &mut [Socket; 2],
    until: impl Future<Output = T>,
) -> anyhow::Result<T> {
    tokio::select! {
        outcome = until => Ok(outcome),
        text = next_text(first) => Err(anyhow!("out of turn: {}", text?)),
        text = next_text(second) => Err(anyhow!("out of turn: {}", text?)),
    }
}

async fn next_text(socket: &mut Socket) -> anyhow::Result<String> {
    loop {
        if let Message::Text(text) = socket.next().await.context("a connection was closed")?? {
            return Ok(text.as_str().into());
        }
    }
}

async fn connect(server: &ServerAddress, index: usize) -> anyhow::Result<Socket> {
    let socket = dial(server, Some(Code::from_entropy(index as u128)), &own_address(index)).await;
    socket.context("cannot connect: is `ulimit -n` above twice the number of games?")
}

async fn speak(bot: &mut Bot, socket: &mut Socket) -> anyhow::Result<()> {
    for message in bot.replica.take_outgoing() {
        socket.send(Message::text(message.to_json())).await?;
    }
    Ok(())
}

async fn listen(bot: &mut Bot, socket: &mut Socket) -> anyhow::Result<()> {
    let message = ServerMessage::from_json(&next_text(socket).await?);
    bot.receive(message.context("an unreadable message")?).map_err(|why| anyhow!(why))
}

async fn enter(bot: &mut Bot, server: &ServerAddress, index: usize) -> anyhow::Result<Socket> {
    let mut socket = connect(server, index).await?;
    bot.replica.connected();
    speak(bot, &mut socket).await?;
    listen(bot, &mut socket).await?;
    Ok(socket)
}

struct LoadedGame {
    index: usize,
    bots: [Bot; 2],
    sockets: [Socket; 2],
}

impl LoadedGame {
    async fn open(server: &ServerAddress, index: usize) -> anyhow::Result<Self> {
        let [mut red, mut black] = bot::pair(HABITS, index as u64);
        let mut sockets =
            [enter(&mut red, server, index).await?, enter(&mut black, server, index).await?];
        listen(&mut red, &mut sockets[0]).await?;
        Ok(Self { index, bots: [red, black], sockets })
    }

    /// Whether a restarted server has the game that both players have.
    fn find_stored(self, server: &ServerAddress) -> impl Future<Output = anyhow::Result<bool>> {
        let Self { index, bots, .. } = self;
        async move {
            let mut watcher = Bot::new(Greeting::Watch, HABITS, 0);
            enter(&mut watcher, server, index).await?;
            Ok(bots.iter().all(|bot| bot.replica.judge() == watcher.replica.judge()))
        }
    }
}

impl Pair for LoadedGame {
    fn sockets(&mut self) -> &mut [Socket; 2] {
        &mut self.sockets
    }

    /// A game that ends is followed by a rematch, so that the load stays the same.
    async fn exchange(&mut self) -> anyhow::Result<Duration> {
        loop {
            let acted = (0..2).find_map(|seat| Some((seat, self.bots[seat].act()?)));
            let (seat, action) = acted.context("neither player can act")?;
            let began = Instant::now();
            speak(&mut self.bots[seat], &mut self.sockets[seat]).await?;
            listen(&mut self.bots[1 - seat], &mut self.sockets[1 - seat]).await?;
            let taken = began.elapsed();
            listen(&mut self.bots[seat], &mut self.sockets[seat]).await?;
            if matches!(action, Action::Move { .. }) {
                return Ok(taken);
            }
        }
    }
}

struct EchoPair([Socket; 2]);

impl EchoPair {
    async fn open(server: &ServerAddress, index: usize) -> anyhow::Result<Self> {
        Ok(Self([connect(server, index).await?, connect(server, index).await?]))
    }
}

impl Pair for EchoPair {
    fn sockets(&mut self) -> &mut [Socket; 2] {
        &mut self.0
    }

    async fn exchange(&mut self) -> anyhow::Result<Duration> {
        self.0.reverse();
        let began = Instant::now();
        self.0[0].send(Message::text(SAMPLE_MOVE)).await?;
        next_text(&mut self.0[0]).await?;
        Ok(began.elapsed())
    }
}

/// The same libraries and buffers as the room server, and nothing else.
pub(super) async fn serve_echo() -> anyhow::Result<()> {
    let echo = async |upgrade: WebSocketUpgrade| {
        let upgrade = upgrade.read_buffer_size(limits::MESSAGE_BYTES).write_buffer_size(0);
        upgrade.on_upgrade(async |mut socket| {
            while let Some(Ok(message)) = socket.recv().await
                && socket.send(message).await.is_ok()
            {}
        })
    };
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await?;
    println!("http://{}", listener.local_addr()?);
    let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
    Ok(axum::serve(listener, axum::Router::new().fallback(get(echo))).await?)
}
