//! All of a server's rooms and connections, as a value: messages in, writes and messages out.

#[cfg(test)]
mod faults;
#[cfg(test)]
mod tests;
mod venue;

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::net::IpAddr;

use super::limits::{self, Allowance};
use super::protocol::{ClientMessage, Code, Greeting, Problem, Refused, Secret, ServerMessage};
use super::room::Room;
use super::store::Write;
use venue::Venue;

/// A later connection has a higher one.
pub(super) type ConnectionId = u64;
pub(super) type Letter = (ConnectionId, ServerMessage);

/// Which rooms may be made.
#[derive(Clone, Copy, Debug)]
pub enum Capacity {
    Rooms(usize),
    /// A phone's one room, which is also where knocks go.
    Only(Code),
}

/// Where a connection comes from and which room it asks for; no code means the door for knocks.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Caller {
    pub(crate) address: IpAddr,
    pub(crate) code: Option<Code>,
}

/// The letters tell of the writes, so none may be sent until the writes are stored.
#[derive(Debug, Default)]
pub(super) struct Batch {
    pub(super) writes: Vec<Write>,
    pub(super) letters: Vec<Letter>,
}

#[derive(Debug)]
struct Connection {
    caller: Caller,
    inside: Option<Code>,
}

#[derive(Debug, Default)]
struct Allowances {
    guesses: Allowance,
    new_rooms: Allowance,
}

#[derive(Debug)]
pub(super) struct Lobby {
    capacity: Capacity,
    venues: BTreeMap<Code, Venue>,
    connections: HashMap<ConnectionId, Connection>,
    allowances: HashMap<IpAddr, Allowances>,
    /// The rooms that the next batch must look at.
    stirred: BTreeSet<Code>,
    post: Vec<Letter>,
}

impl Lobby {
    pub(super) fn new(capacity: Capacity, rooms: Vec<(Code, Room)>) -> Self {
        Self {
            capacity,
            venues: rooms.into_iter().map(|(code, room)| (code, Venue::new(room))).collect(),
            connections: HashMap::new(),
            allowances: HashMap::new(),
            stirred: BTreeSet::new(),
            post: Vec::new(),
        }
    }

    pub(super) fn rooms(&self) -> impl ExactSizeIterator<Item = &Room> {
        self.venues.values().map(|venue| &venue.room)
    }

    pub(super) fn holds_seat(&self, code: Code, secret: &Secret) -> bool {
        self.venues.get(&code).is_some_and(|venue| venue.room.side_of(secret).is_some())
    }

    /// Whether there is such a room, for one who may still guess.
    pub(super) fn look_for(
        &mut self,
        address: IpAddr,
        code: Code,
        now: u64,
    ) -> Result<(), Problem> {
        self.allow_guess(address, now)?;
        if self.venues.contains_key(&code) {
            return Ok(());
        }
        self.count_guess(address, now);
        Err(Problem::NoSuchRoom)
    }

    fn allow_guess(&self, address: IpAddr, now: u64) -> Result<(), Problem> {
        match self.allowances.get(&address) {
            Some(allowances) if allowances.guesses.is_spent(limits::GUESSES, now) => {
                Err(Problem::TooManyAttempts)
            }
            _ => Ok(()),
        }
    }

    fn count_guess(&mut self, address: IpAddr, now: u64) {
        self.allowances.entry(address).or_default().guesses.take(limits::GUESSES, now);
    }

    pub(super) fn connect(&mut self, id: ConnectionId, caller: Caller) {
        self.connections.insert(id, Connection { caller, inside: None });
    }

    pub(super) fn disconnect(&mut self, id: ConnectionId, now: u64) {
        if let Some(Connection { inside: Some(code), .. }) = self.connections.remove(&id)
            && let Some(venue) = self.venues.get_mut(&code)
        {
            venue.exit(id, now);
            self.stirred.insert(code);
        }
    }

    pub(super) fn receive(&mut self, id: ConnectionId, message: ClientMessage, now: u64) {
        let posted = self.post.len();
        if let Err(refused) = self.obey(id, message, now) {
            self.post.push((id, ServerMessage::Refused(refused)));
        }
        self.hang_up_after(posted, now);
    }

    /// Forgets the connections that the letters from `first` on dismiss, so that nothing that
    /// they have already sent is heard.
    fn hang_up_after(&mut self, first: usize, now: u64) {
        for index in first..self.post.len() {
            if self.post[index].1.closes() {
                self.disconnect(self.post[index].0, now);
            }
        }
    }

    fn obey(&mut self, id: ConnectionId, message: ClientMessage, now: u64) -> Result<(), Refused> {
        let Some(&Connection { caller, inside }) = self.connections.get(&id) else { return Ok(()) };
        self.stirred.extend(inside);
        match (message, inside.and_then(|code| self.venues.get_mut(&code))) {
            (ClientMessage::Open(greeting), None) => self.open(id, caller, greeting, now),
            (ClientMessage::Open(_), Some(_)) => Ok(()),
            (_, None) => Err(Problem::Malformed.because("the first message must be a greeting")),
            (ClientMessage::Act { seq, action }, Some(venue)) => venue
                .act(id, seq, action, now, &mut self.post)
                .map_err(|refused| Refused { seq: Some(seq), ..refused }),
            (ClientMessage::Say(phrase), Some(venue)) => {
                Ok(venue.say(id, phrase, now, &mut self.post)?)
            }
        }
    }

    /// An address that has guessed too often is told nothing of any room, but a player who shares
    /// that address still gets their seat back.
    fn open(
        &mut self,
        id: ConnectionId,
        caller: Caller,
        greeting: Greeting,
        now: u64,
    ) -> Result<(), Refused> {
        let knocks = matches!(greeting, Greeting::Knock { .. });
        let code = match (caller.code, self.capacity) {
            (Some(code), _) if !knocks => code,
            (None, Capacity::Only(code))
                if knocks || matches!(greeting, Greeting::Rejoin { .. }) =>
            {
                code
            }
            _ => return Err(Problem::Malformed.because("that greeting is not for this path")),
        };
        let seated = greeting.secret().is_some_and(|secret| self.holds_seat(code, secret));
        if !seated {
            self.allow_guess(caller.address, now)?;
        }
        let entered = self.enter(id, caller.address, code, greeting, now);
        let missed = entered.as_ref().is_err_and(|refused| {
            matches!(
                refused.reason,
                Problem::NoSuchRoom | Problem::CodeTaken | Problem::WrongSecret
            )
        });
        if missed || (knocks && !seated) {
            self.count_guess(caller.address, now);
        }
        entered?;
        self.connections.insert(id, Connection { caller, inside: Some(code) });
        self.stirred.insert(code);
        Ok(())
    }

    fn enter(
        &mut self,
        id: ConnectionId,
        address: IpAddr,
        code: Code,
        greeting: Greeting,
        now: u64,
    ) -> Result<(), Refused> {
        if let Greeting::Create { secret, name, side, terms } = &greeting
            && !self.venues.contains_key(&code)
        {
            let room = Room::new(*side, secret.clone(), name.clone(), *terms)?;
            self.allow_new_room(address, code, now)?;
            self.venues.insert(code, Venue::new(room));
        }
        let venue = self.venues.get_mut(&code).ok_or(Problem::NoSuchRoom)?;
        Ok(venue.enter(id, greeting, now, &mut self.post)?)
    }

    /// Each attempt counts, or a full server would tell free codes from taken ones for nothing.
    fn allow_new_room(&mut self, address: IpAddr, code: Code, now: u64) -> Result<(), Problem> {
        let allowances = self.allowances.entry(address).or_default();
        let problem = match self.capacity {
            Capacity::Rooms(most) if self.venues.len() >= most => Problem::ServerFull,
            Capacity::Only(only) if code != only => Problem::ServerFull,
            _ if allowances.new_rooms.take(limits::NEW_ROOMS, now) => return Ok(()),
            _ => Problem::TooManyAttempts,
        };
        allowances.guesses.take(limits::GUESSES, now);
        Err(problem)
    }

    /// Ends the games whose time has run out, and finds the rooms that have stood empty too long.
    pub(super) fn tick(&mut self, now: u64) {
        for (&code, venue) in &mut self.venues {
            if venue.room.call_time(now) {
                venue.changed(now);
                self.stirred.insert(code);
            } else if venue.is_empty() && venue.room.has_expired(now) {
                self.stirred.insert(code);
            }
        }
        self.allowances.retain(|_, c| !(c.guesses.is_whole(now) && c.new_rooms.is_whole(now)));
    }

    /// All that must be stored and said since the last batch.
    pub(super) fn flush(&mut self, now: u64) -> Batch {
        let mut writes = Vec::new();
        let posted = self.post.len();
        for code in std::mem::take(&mut self.stirred) {
            let Some(venue) = self.venues.get_mut(&code) else { continue };
            venue.tell(code, now, &mut self.post);
            if venue.room.is_deserted() || (venue.is_empty() && venue.room.has_expired(now)) {
                venue.close(&mut self.post);
                self.venues.remove(&code);
                writes.push(Write::removal(code));
            } else if std::mem::take(&mut venue.unsaved) {
                writes.push(Write::of(code, &venue.room));
            }
        }
        self.hang_up_after(posted, now);
        Batch { writes, letters: std::mem::take(&mut self.post) }
    }
}
