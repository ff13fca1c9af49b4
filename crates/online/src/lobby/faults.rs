//! Whole games through links that delay, duplicate and cut, with the server killed at any point.
//!
//! Time and chance are simulated, so a seed replays exactly. `xiangqi lab network-faults` does the
//! same to a real process.

use std::collections::VecDeque;

use fastrand::Rng;

use super::*;
use crate::bot::{self, Bot, Habits};
use crate::store::Store;
use xiangqi_rules::game::TimeControl;

const ROOMS: usize = 100;
const HABITS: Habits = Habits { games: 2, plies: 40, asks: true, time: None };

/// One direction of a connection. A copy of a message may come long after the original.
#[derive(Default)]
struct Wire {
    queue: VecDeque<String>,
    copy: Option<String>,
}

impl Wire {
    fn deliver(&mut self, random: &mut Rng) -> Option<String> {
        match random.u8(..10) {
            0..3 => None,
            3 => self.copy.take(),
            roll => {
                let text = self.queue.pop_front()?;
                if roll == 4 {
                    self.copy = Some(text.clone());
                }
                Some(text)
            }
        }
    }
}

struct Client {
    bot: Bot,
    caller: Caller,
    /// The connection, and what comes down it.
    link: Option<(ConnectionId, Wire)>,
}

struct World {
    random: Rng,
    now: u64,
    store: Store,
    lobby: Lobby,
    clients: Vec<Client>,
    /// What goes up each connection that the server believes in, which may outlive a cut.
    uplinks: BTreeMap<ConnectionId, Wire>,
    connections: u64,
    kills: usize,
}

impl World {
    fn new(seed: u64) -> Self {
        let mut random = Rng::with_seed(seed);
        let bots = (0..ROOMS).flat_map(|_| {
            let time = random.bool().then_some(TimeControl { minutes: 1, increment_seconds: 0 });
            bot::pair(Habits { time, ..HABITS }, random.u64(..))
        });
        let client = |(bot, index): (Bot, u8)| {
            let code = Some(Code::from_entropy((index / 2).into()));
            Client { bot, caller: Caller { address: [127, 0, 0, index].into(), code }, link: None }
        };
        let clients = bots.zip(0..).map(client).collect();
        let store = Store::in_memory();
        let lobby = Lobby::new(Capacity::Rooms(ROOMS), Vec::new());
        let uplinks = BTreeMap::new();
        Self { random, now: 0, store, lobby, clients, uplinks, connections: 0, kills: 0 }
    }

    fn run_client(&mut self, index: usize) {
        let invited =
            index.is_multiple_of(2) || self.clients[index - 1].bot.replica.state().is_some();
        let client = &mut self.clients[index];
        match &mut client.link {
            None if invited && self.random.u8(..4) == 0 => {
                self.connections += 1;
                self.lobby.connect(self.connections, client.caller);
                self.uplinks.insert(self.connections, Wire::default());
                client.link = Some((self.connections, Wire::default()));
                client.bot.replica.connected();
            }
            None => {}
            Some(_) if self.random.u8(..60) == 0 => {
                client.link = None;
                client.bot.replica.disconnected();
            }
            Some((_, down)) => {
                if let Some(text) = down.deliver(&mut self.random) {
                    client.bot.receive(ServerMessage::from_json(&text).unwrap()).unwrap();
                }
            }
        }
        client.bot.act();
        let outgoing = client.bot.replica.take_outgoing();
        if let Some(up) = client.link.as_ref().and_then(|(id, _)| self.uplinks.get_mut(id)) {
            up.queue.extend(outgoing.iter().map(ClientMessage::to_json));
        }
    }

    fn run_server(&mut self) {
        let links = self.clients.iter().enumerate();
        let owners: HashMap<_, _> =
            links.filter_map(|(i, c)| Some((c.link.as_ref()?.0, i))).collect();
        let mut noticed = Vec::new();
        for (&id, up) in &mut self.uplinks {
            // What a cut connection had sent may still arrive, even after its successor's greeting.
            if let Some(text) = up.deliver(&mut self.random) {
                self.lobby.receive(id, ClientMessage::from_json(&text).unwrap(), self.now);
            }
            if !owners.contains_key(&id) && self.random.u8(..8) == 0 {
                self.lobby.disconnect(id, self.now);
                noticed.push(id);
            }
        }
        self.uplinks.retain(|id, _| !noticed.contains(id));
        self.lobby.tick(self.now);
        let batch = self.lobby.flush(self.now);
        let fate = self.random.u8(..150);
        if fate != 0 {
            self.store.commit(&batch.writes, self.now).unwrap();
        }
        if fate <= 1 {
            return self.restart();
        }
        for (id, message) in batch.letters {
            if let Some((_, down)) = owners.get(&id).and_then(|&i| self.clients[i].link.as_mut()) {
                down.queue.push_back(message.to_json());
            }
        }
    }

    /// Clients go on reading what was already on its way, until they notice the cut.
    fn restart(&mut self) {
        self.lobby = Lobby::new(Capacity::Rooms(ROOMS), self.store.load(self.now).unwrap().rooms);
        self.uplinks.clear();
        self.kills += 1;
    }
}

#[test]
fn a_thousand_games_end_alike_on_both_sides_and_in_the_store() {
    let mut games = 0;
    let mut kills = 0;
    let mut reasons = BTreeSet::new();
    for seed in 0..5 {
        let mut world = World::new(seed);
        while !world.clients.iter().all(|client| client.bot.is_done()) {
            world.now += 300;
            assert!(world.now < 9_000_000, "seed {seed}: a game is stuck");
            for index in 0..2 * ROOMS {
                world.run_client(index);
            }
            world.run_server();
        }
        let stored: BTreeMap<_, _> = world.store.load(0).unwrap().rooms.into_iter().collect();
        for [first, second] in world.clients.as_chunks().0 {
            let records = &first.bot.records;
            assert_eq!(*records, second.bot.records, "seed {seed}");
            assert_eq!(stored[&first.caller.code.unwrap()].moves(), records[1].0, "seed {seed}");
            reasons.extend(records.iter().map(|(_, ruling)| format!("{:?}", ruling.reason)));
            games += records.len();
        }
        kills += world.kills;
    }
    assert_eq!(games, 1000);
    assert!(kills >= 50 && reasons.len() >= 3, "{kills} kills, {reasons:?}");
}
