//! The thread that owns the lobby and the store, and the lines by which clients reach it.
//!
//! It takes all the messages that are waiting, stores what they changed in one transaction, and
//! only then answers. The slower the disk, the more moves share a sync.

use std::collections::HashMap;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant, SystemTime};

use tokio::sync::mpsc::error::TrySendError;
use tokio::sync::mpsc::{Receiver, Sender, channel};

use super::metrics::Metrics;
use crate::limits::{self, Allowance};
use crate::lobby::{Batch, Caller, ConnectionId, Lobby};
use crate::protocol::{ClientMessage, Problem, ServerMessage};
use crate::store::Store;

/// How often clocks and idle rooms are looked at.
const TICK: Duration = Duration::from_millis(200);
const LARGEST_BATCH: usize = 8192;

enum Input {
    Connect(ConnectionId, Caller, Sender<ServerMessage>),
    Message(ConnectionId, ClientMessage),
    Disconnect(ConnectionId),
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
    /// or with the last copy of the hub.
    pub(super) fn new(
        lobby: Lobby,
        store: Store,
    ) -> (Self, impl FnOnce() -> Result<(), redb::Error> + Send) {
        let (inputs, inbox) = mpsc::channel();
        let metrics = Arc::<Metrics>::default();
        let clerk = Clerk { lobby, store, outboxes: HashMap::new(), metrics: metrics.clone() };
        (Self { inputs, next_id: Arc::default(), metrics }, move || clerk.run(&inbox))
    }

    pub(super) fn connect(&self, caller: Caller) -> Channel {
        let id = self.next_id.fetch_add(1, Relaxed);
        let (outbox, inbox) = channel(limits::BACKLOG);
        let _ = self.inputs.send(Input::Connect(id, caller, outbox));
        Channel { id, hub: self.clone(), inbox, since: Instant::now(), sent: Allowance::default() }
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
    since: Instant,
    sent: Allowance,
}

impl Channel {
    /// Counts one frame of any kind against the client's rate.
    pub(super) fn meter(&mut self) -> Result<(), Problem> {
        let now = self.since.elapsed().as_millis() as u64;
        self.sent.take(limits::MESSAGES, now).then_some(()).ok_or(Problem::Flood)
    }

    pub fn send(&mut self, message: ClientMessage) -> Result<(), Problem> {
        self.meter()?;
        self.hub.inputs.send(Input::Message(self.id, message)).map_err(|_| Problem::Stopping)
    }

    /// `None` once the server has hung up.
    pub async fn receive(&mut self) -> Option<ServerMessage> {
        self.inbox.recv().await
    }
}

impl Drop for Channel {
    fn drop(&mut self) {
        let _ = self.hub.inputs.send(Input::Disconnect(self.id));
    }
}

struct Clerk {
    lobby: Lobby,
    store: Store,
    outboxes: HashMap<ConnectionId, Sender<ServerMessage>>,
    metrics: Arc<Metrics>,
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
        // The system's time is read once, so that setting it moves no player's clock.
        let (epoch, started) =
            (SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default(), Instant::now());
        let mut next_tick = started;
        loop {
            let wait = next_tick.saturating_duration_since(Instant::now());
            let first = match inbox.recv_timeout(wait) {
                Err(mpsc::RecvTimeoutError::Disconnected) => Some(Input::Stop),
                input => input.ok(),
            };
            let now = (epoch + started.elapsed()).as_millis() as u64;
            let mut inputs = first.into_iter().chain(inbox.try_iter()).take(LARGEST_BATCH);
            let goes_on = inputs.all(|input| self.take(input, now));
            if Instant::now() >= next_tick {
                next_tick = Instant::now() + TICK;
                self.tick(now);
            }
            let batch = self.lobby.flush(now);
            self.settle(batch, now)?;
            if !goes_on {
                return Ok(());
            }
        }
    }

    /// Returns whether to go on.
    fn take(&mut self, input: Input, now: u64) -> bool {
        match input {
            Input::Connect(id, caller, outbox) => {
                self.outboxes.insert(id, outbox);
                self.lobby.connect(id, caller);
            }
            Input::Message(id, message) => {
                self.metrics.messages.fetch_add(1, Relaxed);
                self.lobby.receive(id, message, now);
            }
            Input::Disconnect(id) => self.hang_up(id, now),
            Input::Stop => return false,
        }
        true
    }

    fn hang_up(&mut self, id: ConnectionId, now: u64) {
        self.outboxes.remove(&id);
        self.lobby.disconnect(id, now);
    }

    fn tick(&mut self, now: u64) {
        self.lobby.tick(now);
        let games = self.lobby.rooms().filter(|room| room.is_playing()).count();
        self.metrics.games.store(games as u64, Relaxed);
        self.metrics.rooms.store(self.lobby.rooms().len() as u64, Relaxed);
        self.metrics.connections.store(self.outboxes.len() as u64, Relaxed);
    }

    fn settle(&mut self, batch: Batch, now: u64) -> Result<(), redb::Error> {
        if !batch.writes.is_empty() {
            let began = Instant::now();
            self.store.commit(&batch.writes)?;
            self.metrics.commit_micros.fetch_add(began.elapsed().as_micros() as u64, Relaxed);
            self.metrics.commits.fetch_add(1, Relaxed);
            self.metrics.writes.fetch_add(batch.writes.len() as u64, Relaxed);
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
        let (hub, clerk) = Hub::new(Lobby::new(Capacity::Rooms(1), Vec::new()), Store::in_memory());
        drop(hub);
        assert!(clerk().is_ok());
    }

    #[test]
    fn a_client_whose_messages_pile_up_is_dropped_and_the_other_is_told() {
        let (hub, clerk) = Hub::new(Lobby::new(Capacity::Rooms(1), Vec::new()), Store::in_memory());
        let clerk = std::thread::spawn(clerk);
        let enter = |greeting| {
            let caller =
                Caller { address: [127, 0, 0, 1].into(), code: Some(Code::from_entropy(1)) };
            let mut line = hub.connect(caller);
            line.send(ClientMessage::Open(greeting)).unwrap();
            line
        };
        let (secret, name) = (Secret::from_entropy, Name::default);
        let terms = Terms::default();
        let mut deaf =
            enter(Greeting::Create { secret: secret(1), name: name(), side: Side::Red, terms });
        let mut other = enter(Greeting::Join { secret: secret(2), name: name() });
        // Past the line's own limit on rate: each of these earns the deaf client a refusal.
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
