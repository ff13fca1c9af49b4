//! Games through real sockets that delay, duplicate and cut, while the server gets SIGKILL.

use std::time::Duration;

use anyhow::{Context, anyhow, ensure};
use fastrand::Rng;
use futures_util::{SinkExt, StreamExt, future};
use tokio::sync::watch;
use tokio::time::{sleep, timeout};
use tokio_tungstenite::tungstenite::Message;

use super::child::{ChildServer, Scratch, own_address};
use xiangqi_online::bot::{self, Bot, Habits};
use xiangqi_online::client::{Socket, dial};
use xiangqi_online::protocol::{Code, ServerAddress, ServerMessage};

const HABITS: Habits = Habits { games: 2, plies: 40, asks: true, time: None };
const ROOMS_AT_ONCE: usize = 100;
const STUCK: Duration = Duration::from_secs(300);

#[derive(clap::Args)]
pub(in crate::commands) struct Arguments {
    /// How many games to play, two to a room
    #[arg(long, default_value_t = 1000)]
    games: usize,
    /// Fixes the moves and the faults, though not the timing
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

#[derive(Default)]
struct FaultCounts {
    games: usize,
    cuts: usize,
    copies: usize,
}

pub(super) async fn run(Arguments { games, seed }: Arguments) -> anyhow::Result<()> {
    let data = Scratch::new();
    let mut server = ChildServer::rooms(&data)?;
    let (announce, address) = watch::channel(server.address.clone());
    let rooms = futures_util::stream::iter(0..games.div_ceil(HABITS.games))
        .map(|index| timeout(STUCK, play_room(index, seed, address.clone())))
        .buffer_unordered(ROOMS_AT_ONCE);
    let mut rooms = std::pin::pin!(rooms);
    let mut random = Rng::with_seed(seed);
    let mut total = FaultCounts::default();
    let mut kills = 0;
    let mut next_kill = Box::pin(sleep(Duration::from_millis(500)));
    loop {
        tokio::select! {
            room = rooms.next() => {
                let Some(room) = room else { break };
                for counts in room.context("a game is stuck")?? {
                    total.cuts += counts.cuts;
                    total.copies += counts.copies;
                    total.games += counts.games;
                }
            }
            () = &mut next_kill => {
                drop(server);
                server = ChildServer::rooms(&data)?;
                announce.send_replace(server.address.clone());
                kills += 1;
                next_kill = Box::pin(sleep(Duration::from_millis(random.u64(300..1500))));
            }
        }
    }
    let FaultCounts { games, cuts, copies } = total;
    println!(
        "{games} games ended alike on both sides: {kills} kills, {cuts} cuts, {copies} duplicates"
    );
    Ok(())
}

async fn play_room(
    index: usize,
    seed: u64,
    server: watch::Receiver<ServerAddress>,
) -> anyhow::Result<[FaultCounts; 2]> {
    let mut random = Rng::with_seed(seed << 32 | index as u64);
    let code = Code::from_entropy(index as u128);
    let [mut red, mut black] = bot::pair(HABITS, random.u64(..)).map(|bot| {
        let server = server.clone();
        let random = random.fork();
        Player { bot, code, index, server, random, counts: FaultCounts::default() }
    });
    red.play_until(|bot| bot.replica.state().is_some()).await?;
    future::try_join(red.play_until(Bot::is_done), black.play_until(Bot::is_done)).await?;
    ensure!(red.bot.records == black.bot.records, "the records of room {code} differ");
    red.counts.games = red.bot.records.len();
    Ok([red.counts, black.counts])
}

struct Player {
    bot: Bot,
    code: Code,
    index: usize,
    server: watch::Receiver<ServerAddress>,
    random: Rng,
    counts: FaultCounts,
}

impl Player {
    async fn play_until(&mut self, done: fn(&Bot) -> bool) -> anyhow::Result<()> {
        while !done(&self.bot) {
            let server = self.server.borrow().clone();
            if let Ok(socket) = dial(&server, Some(self.code), &own_address(self.index)).await {
                self.bot.replica.connected();
                self.converse(socket, done).await?;
                self.bot.replica.disconnected();
            }
            sleep(Duration::from_millis(self.random.u64(10..100))).await;
        }
        Ok(())
    }

    async fn converse(&mut self, mut socket: Socket, done: fn(&Bot) -> bool) -> anyhow::Result<()> {
        while !done(&self.bot) {
            self.bot.act();
            for message in self.bot.replica.take_outgoing() {
                let Some(copies) = self.hazard().await else { return Ok(()) };
                for _ in 0..copies {
                    let _ = socket.send(Message::text(message.to_json())).await;
                }
            }
            let Some(Ok(frame)) = socket.next().await else { break };
            let Message::Text(text) = frame else { continue };
            let message = ServerMessage::from_json(&text).context("an unreadable message")?;
            let Some(copies) = self.hazard().await else { break };
            for _ in 0..copies {
                self.bot.receive(message.clone()).map_err(|why| anyhow!("{}: {why}", self.code))?;
            }
        }
        Ok(())
    }

    /// Delays a message, then says how many times it arrives, or `None` to cut the link.
    async fn hazard(&mut self) -> Option<usize> {
        sleep(Duration::from_millis(self.random.u64(0..30))).await;
        let cut = self.random.u8(..50) == 0;
        let copied = self.random.u8(..10) == 0;
        self.counts.cuts += usize::from(cut);
        self.counts.copies += usize::from(copied && !cut);
        (!cut).then_some(1 + usize::from(copied))
    }
}
