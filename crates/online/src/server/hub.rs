//! The thread that owns the lobby and the store, and the channels by which clients reach it.
//!
//! It takes all the messages that are waiting, stores what they changed in one transaction, and
//! only then answers. The slower the disk, the more moves share a sync.

use std::collections::HashMap;
use std::ops::ControlFlow;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use tokio::sync::mpsc::error::TrySendError;
use tokio::sync::mpsc::{Receiver, Sender, channel};
use tokio::sync::oneshot;

use super::metrics::Metrics;
use super::places::{Badge, Status};
use crate::limits::{self, Allowance};
use crate::lobby::{Batch, Caller, ConnectionId, Lobby};
use crate::protocol::{ClientMessage, Problem, ServerMessage};
use crate::room::Room;
use crate::store::Store;

/// How often clocks and idle rooms are looked at.
const TICK: Duration = Duration::from_millis(200);
/// While any clock runs the time is stored this often, which is all that a kill can give back.
const CHECKPOINT_MS: u64 = 3000;
const LARGEST_BATCH: usize = 8192;

type Question = Box<dyn FnOnce(&mut Lobby, u64) + Send>;

enum Input {
    Connect(ConnectionId, Caller, Sender<ServerMessage>),
    Message(ConnectionId, ClientMessage),
    Disconnect(ConnectionId),
    Question(Question),
    Stop,
}

#[derive(Clone)]
pub(super) struct Hub {
    inputs: mpsc::Sender<Input>,
    next_id: Arc<AtomicU64>,
    pub(super) metrics: Arc<Metrics>,
}

impl Hub {
    /// Returns the hub with the work to run on its thread, which ends on a stop, on a failed write,
    /// or with the last copy of the hub. Room time goes on from `now`.
    pub(super) fn new(
        lobby: Lobby,
        store: Store,
        now: u64,
    ) -> (Self, impl FnOnce() -> Result<(), redb::Error> + Send) {
        let (inputs, inbox) = mpsc::channel();
        let metrics = Arc::new(Metrics::new());
        let clerk = Clerk {
            lobby,
            store,
            outboxes: HashMap::new(),
            metrics: metrics.clone(),
            stored_at: now,
            checkpoint_due: false,
        };
        (Self { inputs, next_id: Arc::default(), metrics }, move || clerk.run(&inbox))
    }

    /// The places that `badges` name are a player's for as long as the channel has a seat.
    pub(super) fn connect(&self, caller: Caller, badges: Vec<Badge>) -> Channel {
        let id = self.next_id.fetch_add(1, Relaxed);
        let (outbox, inbox) = channel(limits::BACKLOG);
        let _ = self.inputs.send(Input::Connect(id, caller, outbox));
        Channel {
            id,
            hub: self.clone(),
            inbox,
            badges,
            since: Instant::now(),
            sent: Allowance::default(),
        }
    }

    /// Puts `question` to the lobby, with the room time. `None` once the server has stopped.
    pub(super) async fn ask<T: Send + 'static>(
        &self,
        question: impl FnOnce(&mut Lobby, u64) -> T + Send + 'static,
    ) -> Option<T> {
        let (reply, answer) = oneshot::channel();
        let question: Question = Box::new(move |lobby, now| drop(reply.send(question(lobby, now))));
        self.inputs.send(Input::Question(question)).ok()?;
        answer.await.ok()
    }

    pub(super) fn stop(&self) {
        let _ = self.inputs.send(Input::Stop);
    }
}

/// One client's connection to the rooms, whether it comes over a socket or from this process.
pub struct Channel {
    id: ConnectionId,
    hub: Hub,
    inbox: Receiver<ServerMessage>,
    badges: Vec<Badge>,
    since: Instant,
    sent: Allowance,
}

impl Channel {
    /// Counts one frame of any kind against the client's rate.
    pub(super) fn meter(&mut self) -> Result<(), Problem> {
        let now = self.since.elapsed().as_millis() as u64;
        if self.sent.take(limits::MESSAGES, now) { Ok(()) } else { Err(Problem::Flood) }
    }

    pub fn send(&mut self, message: ClientMessage) -> Result<(), Problem> {
        self.meter()?;
        self.hub.inputs.send(Input::Message(self.id, message)).map_err(|_| Problem::Stopping)
    }

    /// `None` once the server has hung up.
    pub async fn receive(&mut self) -> Option<ServerMessage> {
        let message = self.inbox.recv().await?;
        if matches!(&message, ServerMessage::State(state) if state.rev == 1 && state.you.is_some())
        {
            self.set_status(Status::Seated);
        }
        Some(message)
    }

    fn set_status(&self, status: Status) {
        for badge in &self.badges {
            badge.set_status(status);
        }
    }
}

impl Drop for Channel {
    fn drop(&mut self) {
        self.set_status(Status::Stranger);
        let _ = self.hub.inputs.send(Input::Disconnect(self.id));
    }
}

struct Clerk {
    lobby: Lobby,
    store: Store,
    outboxes: HashMap<ConnectionId, Sender<ServerMessage>>,
    metrics: Arc<Metrics>,
    /// The room time of the last commit.
    stored_at: u64,
    /// The next batch is to be committed even if no room has changed.
    checkpoint_due: bool,
}

impl Clerk {
    fn run(mut self, inbox: &mpsc::Receiver<Input>) -> Result<(), redb::Error> {
        let outcome = self.serve(inbox);
        for outbox in self.outboxes.values() {
            let _ = outbox.try_send(ServerMessage::Refused(Problem::Stopping.into()));
        }
        outcome
    }

    fn serve(&mut self, inbox: &mpsc::Receiver<Input>) -> Result<(), redb::Error> {
        let first_moment = self.stored_at;
        let started = Instant::now();
        let mut next_tick = started;
        loop {
            let wait = next_tick.saturating_duration_since(Instant::now());
            let first = match inbox.recv_timeout(wait) {
                Err(mpsc::RecvTimeoutError::Disconnected) => Some(Input::Stop),
                input => input.ok(),
            };
            let now = first_moment + started.elapsed().as_millis() as u64;
            let mut stopping = false;
            for input in first.into_iter().chain(inbox.try_iter()).take(LARGEST_BATCH) {
                stopping = self.take(input, now).is_break();
                if stopping {
                    break;
                }
            }
            if Instant::now() >= next_tick {
                next_tick = Instant::now() + TICK;
                self.tick(now);
            }
            let batch = self.lobby.flush(now);
            self.settle(batch, now)?;
            if stopping {
                return Ok(());
            }
        }
    }

    fn take(&mut self, input: Input, now: u64) -> ControlFlow<()> {
        match input {
            Input::Connect(id, caller, outbox) => {
                self.outboxes.insert(id, outbox);
                self.lobby.connect(id, caller);
            }
            Input::Message(id, message) => {
                self.metrics.messages.inc();
                self.lobby.receive(id, message, now);
            }
            Input::Disconnect(id) => self.hang_up(id, now),
            Input::Question(question) => question(&mut self.lobby, now),
            Input::Stop => {
                self.checkpoint_due = true;
                return ControlFlow::Break(());
            }
        }
        ControlFlow::Continue(())
    }

    fn hang_up(&mut self, id: ConnectionId, now: u64) {
        self.outboxes.remove(&id);
        self.lobby.disconnect(id, now);
    }

    fn tick(&mut self, now: u64) {
        self.lobby.tick(now);
        if now - self.stored_at >= CHECKPOINT_MS && self.lobby.rooms().any(Room::is_clock_running) {
            self.checkpoint_due = true;
        }
        let games = self.lobby.rooms().filter(|room| room.is_playing()).count();
        self.metrics.games.set(games as i64);
        self.metrics.rooms.set(self.lobby.rooms().len() as i64);
        self.metrics.connections.set(self.outboxes.len() as i64);
    }

    fn settle(&mut self, batch: Batch, now: u64) -> Result<(), redb::Error> {
        if self.checkpoint_due || !batch.writes.is_empty() {
            let began = Instant::now();
            self.store.commit(&batch.writes, now)?;
            self.stored_at = now;
            self.checkpoint_due = false;
            self.metrics.commit_seconds.observe(began.elapsed().as_secs_f64());
            self.metrics.writes.inc_by(batch.writes.len() as u64);
        }
        for (id, message) in batch.letters {
            if let ServerMessage::Refused(refused) = &message {
                self.metrics.count_refusal(refused.reason);
            }
            let closes = message.closes();
            match self.outboxes.get(&id).map(|outbox| outbox.try_send(message)) {
                Some(Ok(())) if !closes => {}
                Some(Err(TrySendError::Full(_))) => {
                    self.metrics.count_refusal(Problem::TooSlow);
                    self.hang_up(id, now);
                }
                _ => self.hang_up(id, now),
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lobby::Capacity;
    use crate::protocol::{Action, Code, Greeting, Name, Secret, Terms};
    use xiangqi_rules::board::Side;

    #[test]
    fn the_clerk_ends_when_nobody_can_reach_it() {
        let (hub, clerk) =
            Hub::new(Lobby::new(Capacity::Rooms(1), Vec::new()), Store::in_memory(), 0);
        drop(hub);
        assert!(clerk().is_ok());
    }

    #[test]
    fn a_client_whose_messages_pile_up_is_dropped_and_the_other_is_told() {
        let (hub, clerk) =
            Hub::new(Lobby::new(Capacity::Rooms(1), Vec::new()), Store::in_memory(), 0);
        let clerk = std::thread::spawn(clerk);
        let enter = |greeting| {
            let caller =
                Caller { address: [127, 0, 0, 1].into(), code: Some(Code::from_entropy(1)) };
            let mut channel = hub.connect(caller, Vec::new());
            channel.send(ClientMessage::Open(greeting)).unwrap();
            channel
        };
        let secret = Secret::from_entropy;
        let name = Name::default;
        let terms = Terms::default();
        let mut deaf =
            enter(Greeting::Create { secret: secret(1), name: name(), side: Side::Red, terms });
        let mut other = enter(Greeting::Join { secret: secret(2), name: name() });
        // Past the channel's own limit on rate: each of these earns the deaf client a refusal.
        for _ in 0..=limits::BACKLOG {
            let action = Action::Admit { id: 99, accept: true };
            hub.inputs
                .send(Input::Message(deaf.id, ClientMessage::Act { seq: 1, action }))
                .unwrap();
        }
        let is_away = |message| matches!(message, ServerMessage::State(state) if !state.red.as_ref().unwrap().present);
        while !is_away(other.inbox.blocking_recv().unwrap()) {}
        assert_eq!(std::iter::from_fn(|| deaf.inbox.blocking_recv()).count(), limits::BACKLOG);
        hub.stop();
        clerk.join().unwrap().unwrap();
    }
}
