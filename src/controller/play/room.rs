//! The room in which a game is ruled, as one player or spectator knows it.

use xiangqi_online::protocol::{
    Greeting, Invitation, Phrase, Problem, Replica, ServerAddress, State, Trouble,
};

use crate::model::board::{Move, Side};
use crate::model::game::{Clock, Game, MatchState, OfferKind};
use crate::model::online::Ticket;

/// Why there will be no further connection.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Failure {
    Refused(Problem),
    Trouble(Trouble),
    /// In the system's own words.
    CannotHost(String),
    FriendLeft,
}

impl Failure {
    /// Whether the same ticket may work if the player asks for another try.
    pub(crate) fn may_pass(&self) -> bool {
        use Problem::{Replaced, RoomFull, ServerFull, TooManyAttempts};
        matches!(
            self,
            Self::CannotHost(_) | Self::Refused(Replaced | RoomFull | ServerFull | TooManyAttempts)
        )
    }
}

/// Where a game is being shown, which decides what surrounds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Setting {
    App,
    /// The app, on the device that serves the room.
    Host,
    Browser,
}

/// What the app has in a room that a browser has not: a connection of its own, and storage.
#[derive(Clone, Debug)]
pub(super) struct Visit {
    pub(super) ticket: Ticket,
    /// Tells this connection's reports from those of one that is still closing.
    pub(super) id: u64,
    /// Where a guest reaches the room that this device hosts, if it is on a network.
    pub(super) address: Option<ServerAddress>,
    /// The game on the board is in My games.
    pub(super) is_stored: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Room {
    pub(super) replica: Replica,
    pub(super) visit: Option<Visit>,
    /// A browser's own address.
    pub(super) page: Option<Invitation>,
    /// The room's number for the game on the board.
    pub(super) game: Option<u32>,
    pub(super) trouble: Option<Trouble>,
    pub(super) failure: Option<Failure>,
    /// The host has heard the knock.
    pub(super) knocked: bool,
    /// What each side has just said, and until when it shows.
    pub(super) said: [Option<(Phrase, u64)>; 2],
    /// What the room will not let the player ask again at this step.
    pub(super) declined: Vec<(Side, OfferKind)>,
    pub(super) state_at: u64,
}

impl Room {
    pub(super) fn new(greeting: Greeting) -> Self {
        Self {
            replica: Replica::new(greeting),
            visit: None,
            page: None,
            game: None,
            trouble: None,
            failure: None,
            knocked: false,
            said: [None; 2],
            declined: Vec::new(),
            state_at: 0,
        }
    }

    pub(super) fn state(&self) -> Option<&State> {
        self.replica.state()
    }

    pub(super) fn side(&self) -> Option<Side> {
        self.state()?.side()
    }

    pub(super) fn setting(&self) -> Setting {
        match &self.visit {
            Some(visit) if visit.ticket.hosting => Setting::Host,
            Some(_) => Setting::App,
            None => Setting::Browser,
        }
    }

    pub(super) fn invitation(&self) -> Option<Invitation> {
        let Some(Visit { ticket, address, .. }) = &self.visit else { return self.page.clone() };
        let server = if ticket.hosting { address.as_ref()? } else { &ticket.server };
        Some(Invitation { server: server.clone(), code: ticket.code? })
    }

    /// Whether the room has ever let this client in, be it before a restart of the app.
    pub(super) fn has_been_in(&self) -> bool {
        self.state().is_some() || matches!(self.replica.greeting(), Greeting::Rejoin { .. })
    }

    pub(super) fn is_playing(&self) -> bool {
        self.failure.is_none() && self.state().is_some_and(State::is_playing)
    }

    /// Whether the player has a seat, and waits for someone to take the other.
    pub(super) fn is_inviting(&self) -> bool {
        let is_alone = self.state().is_some_and(|state| !state.has_begun());
        is_alone && self.side().is_some() && self.failure.is_none()
    }

    /// Whether devices nearby should hear of it.
    pub(super) fn is_on_offer(&self) -> bool {
        self.setting() == Setting::Host && self.is_inviting()
    }

    /// Whether leaving would give up a game or an invitation, even one not yet reached again.
    pub(super) fn has_stake(&self) -> bool {
        let is_open = match self.state() {
            Some(state) => state.result.is_none() && state.you.is_some(),
            None => self.has_been_in() && (self.game.is_none() || self.is_filing()),
        };
        is_open && self.failure.as_ref().is_none_or(Failure::may_pass)
    }

    pub(super) fn friend_has_left(&self) -> bool {
        let friend = self.side().and_then(|side| self.state()?.player(!side));
        friend.is_some_and(|friend| friend.left)
    }

    /// Whether the friend is there to go on with, as far as this device knows.
    pub(super) fn friend_is_in_reach(&self) -> bool {
        let friend = self.side().and_then(|side| self.state()?.player(!side));
        self.replica.is_live() && friend.is_some_and(|friend| friend.present)
    }

    /// Whether the game on the board is still this screen's to write to My games.
    pub(super) fn is_filing(&self) -> bool {
        let filed = self.visit.as_ref().map(|visit| visit.ticket.games_saved);
        filed.zip(self.game).is_some_and(|(filed, game)| game > filed)
    }

    /// The step of the position on the board, which a move in flight has already advanced.
    pub(super) fn step(&self) -> u32 {
        let in_flight = u32::from(self.replica.move_in_flight().is_some());
        self.state().map_or(0, |state| state.step.saturating_add(in_flight))
    }

    /// The room's moves, and the player's own move ahead of its acknowledgement.
    pub(super) fn moves(&self) -> Vec<Move> {
        let stored = self.replica.judge().moves().iter().copied();
        stored.chain(self.replica.move_in_flight()).collect()
    }

    /// The clocks are the room's figures, running on from when they came.
    pub(super) fn match_state(&self, state: &State) -> MatchState {
        let clock = state.terms.time.zip(state.clocks).map(|(control, clocks)| {
            let mut clock = Clock::standing(control, [clocks.red_ms, clocks.black_ms]);
            if self.failure.is_none() {
                clock.run(clocks.running, self.state_at);
            }
            clock
        });
        let declined = self.declined.clone();
        MatchState {
            clock,
            offer: state.offer,
            declined,
            ruling: state.result,
            ..MatchState::default()
        }
    }

    pub(super) fn name_players(&self, game: &mut Game) {
        for (tag, side) in [("Red", Side::Red), ("Black", Side::Black)] {
            if let Some(player) = self.state().and_then(|state| state.player(side))
                && !player.name.as_str().is_empty()
                && game.tag(tag).is_none()
            {
                game.tags.push((tag.into(), player.name.as_str().into()));
            }
        }
    }

    pub(super) fn fail(&mut self, failure: Failure) {
        self.replica.disconnected();
        self.failure = Some(failure);
    }

    pub(super) fn deadline(&self) -> Option<u64> {
        self.said.iter().flatten().map(|&(_, until)| until).min()
    }

    pub(super) fn tick(&mut self, now: u64) {
        self.said = self.said.map(|said| said.filter(|&(_, until)| until > now));
    }
}
