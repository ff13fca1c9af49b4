//! A server with no sockets and no files, for tests of whole clients.

use std::net::Ipv4Addr;

use crate::lobby::{Caller, Capacity, Lobby};
use crate::protocol::{ClientMessage, Code, ServerMessage};
use crate::store::Store;

const CAPACITY: Capacity = Capacity::Rooms(100);

/// Times are milliseconds, and a connection is known by its number.
pub struct MemoryServer {
    store: Store,
    lobby: Lobby,
    connections: u64,
}

impl Default for MemoryServer {
    fn default() -> Self {
        Self { store: Store::in_memory(), lobby: Lobby::new(CAPACITY, Vec::new()), connections: 0 }
    }
}

impl MemoryServer {
    pub fn connect(&mut self, code: Code) -> u64 {
        self.connections += 1;
        let caller = Caller { address: Ipv4Addr::LOCALHOST.into(), code: Some(code) };
        self.lobby.connect(self.connections, caller);
        self.connections
    }

    pub fn disconnect(&mut self, connection: u64, now: u64) {
        self.lobby.disconnect(connection, now);
    }

    pub fn receive(&mut self, connection: u64, message: ClientMessage, now: u64) {
        self.lobby.receive(connection, message, now);
    }

    /// Calls time, stores what has changed, and returns what each connection is told.
    pub fn flush(&mut self, now: u64) -> Vec<(u64, ServerMessage)> {
        self.lobby.tick(now);
        let batch = self.lobby.flush(now);
        self.store.commit(&batch.writes, now).expect("memory can be written");
        batch.letters
    }

    /// Starts again from what was stored, with no connections.
    pub fn restart(&mut self, now: u64) {
        self.lobby = Lobby::new(CAPACITY, self.store.load(now).expect("memory can be read").rooms);
    }
}
