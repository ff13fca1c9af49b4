//! The app's stay in one room: its connection, its stored ticket, and the games that it saves.

use super::remote::{self, Failure, Remote};
use super::{Effect, Report, Ticket};
use crate::controller::context::Context;
use crate::controller::host::HostRequest;
use crate::controller::store::Request;
use crate::model::board::Side;
use crate::model::judge::{Reason, Ruling};
use crate::model::saved::{SavedGame, Seat, Table};
use xiangqi_online::protocol::{Action, Invitation, Problem, ServerAddress};

#[derive(Clone, Debug)]
pub(crate) struct Visit {
    pub(crate) remote: Remote,
    pub(crate) ticket: Ticket,
    /// Tells this connection's reports from those of one that is still closing.
    id: u64,
    /// Where a guest reaches the room that this device hosts, if it is on a network.
    address: Option<ServerAddress>,
    announcing: bool,
    /// The game that was last put in My games, and its number in the room.
    saved: Option<(u32, SavedGame)>,
}

impl Visit {
    pub(super) fn begin(ticket: Ticket, cx: &mut Context) -> Self {
        let (id, remote) = (cx.seed(), Remote::new(ticket.opening.clone()));
        // The runtime carries out effects in order, so the secret is stored before it is used.
        cx.settings.online.ticket = Some(ticket.clone());
        cx.store(Request::SaveSettings(Box::new(cx.settings.clone())));
        Effect::Connect { id, ticket: ticket.clone(), language: cx.language() }.emit(cx);
        cx.host(HostRequest::KeepAwake(true));
        Self { remote, ticket, id, address: None, announcing: false, saved: None }
    }

    pub(crate) fn invitation(&self) -> Option<Invitation> {
        let server = if self.ticket.hosting { self.address.as_ref()? } else { &self.ticket.server };
        Some(Invitation { server: server.clone(), code: self.ticket.code? })
    }

    /// The game on the board, once it is over and in My games.
    pub(crate) fn reviewable(&self) -> Option<&SavedGame> {
        let (game, saved) = self.saved.as_ref()?;
        (*game == self.remote.state()?.game).then_some(saved)
    }

    pub(super) fn update(&mut self, event: remote::Event, cx: &mut Context) {
        if matches!(event, remote::Event::Resign) && self.remote.is_playing() {
            self.ticket.resigned = self.remote.state().map(|state| state.game);
            cx.settings.online.ticket = Some(self.ticket.clone());
        }
        self.remote.update(event, cx);
    }

    pub(super) fn hear(&mut self, id: u64, report: Report, cx: &mut Context) {
        if id != self.id || self.remote.failure.is_some() {
            return;
        }
        let is_arriving = self.remote.state().is_none();
        match report {
            Report::Started(notice) => cx.host(HostRequest::StayAlive(Some(notice))),
            Report::Listening(server) => self.ticket.server = server,
            Report::Reachable(address) => self.address = address,
            Report::CannotHost(cause) => self.remote.fail(Failure::CannotHost(cause)),
            Report::Link(link) => self.remote.hear(link, cx),
        }
        if is_arriving {
            self.repeat_resignation(cx);
        }
        if self.remote.friend_has_left() {
            self.remote.act(Action::Leave, cx);
            self.remote.fail(Failure::Refused(Problem::RoomClosed));
        }
        self.ticket.opening = self.remote.opening().clone();
        let is_void = self.remote.failure.as_ref().is_some_and(|failure| !failure.may_pass());
        if let Some(state) = self.remote.state() {
            self.ticket.code = Some(state.code);
            let (offers, ruling) = (self.ticket.hosting && !state.has_begun(), state.result);
            self.announce(offers, cx);
            if ruling.is_some() || is_void {
                self.save(ruling, cx);
            }
        }
        cx.settings.online.ticket = (!is_void).then(|| self.ticket.clone());
        if self.remote.failure.is_some() {
            self.disconnect(cx);
        }
    }

    /// One that was made while cut off, on an earlier visit, has not reached the room.
    fn repeat_resignation(&mut self, cx: &mut Context) {
        let game = self.remote.state().map(|state| state.game);
        if self.remote.is_playing() && game == self.ticket.resigned {
            self.remote.act(Action::Resign, cx);
        }
    }

    fn announce(&mut self, wanted: bool, cx: &mut Context) {
        if std::mem::replace(&mut self.announcing, wanted) != wanted {
            cx.host(HostRequest::Multicast(wanted));
            Effect::Announce(wanted.then(|| cx.settings.online.name.clone())).emit(cx);
        }
    }

    /// Puts the player's game in My games, once.
    fn save(&mut self, ruling: Option<Ruling>, cx: &mut Context) {
        let (Some(state), Some(own)) = (self.remote.state(), self.remote.side()) else { return };
        let mut game = self.remote.record();
        let ply = game.main_line().count();
        if state.game <= self.ticket.games_saved || ply == 0 {
            return;
        }
        game.outcome = ruling.map(|ruling| ruling.outcome);
        let seats = Side::ALL.map(|side| if side == own { Seat::Human } else { Seat::Remote });
        let mut table = Table::new(seats, state.terms.move_limit);
        (table.ply, table.ruling, table.casual) = (ply, ruling, true);
        let mut saved = SavedGame::new(cx.fresh_id(), game, Some(table), cx.now.unix);
        cx.save(&mut saved);
        cx.settings.has_played = true;
        (self.ticket.games_saved, self.saved) = (state.game, Some((state.game, saved)));
    }

    /// Gives up the seat for good. A connection may be dead without showing it, so the word that
    /// ends a game is kept until the room has confirmed it.
    pub(super) fn leave(&mut self, cx: &mut Context) {
        let resigns = self.remote.side().filter(|_| self.remote.is_playing());
        self.save(resigns.map(|side| Ruling::loss_for(side, Reason::Resignation)), cx);
        match self.ticket.parting(cx.now.unix).filter(|_| self.remote.has_stake()) {
            Some(parting) => {
                cx.settings.online.partings.push(parting);
                super::deliver_partings(cx);
            }
            None => self.remote.act(Action::Leave, cx),
        }
        self.disconnect(cx);
        cx.settings.online.ticket = None;
    }

    /// Lets go of the connection and the device, but not of the seat.
    pub(super) fn disconnect(&mut self, cx: &mut Context) {
        self.announce(false, cx);
        Effect::Disconnect.emit(cx);
        cx.host(HostRequest::StayAlive(None));
        cx.host(HostRequest::KeepAwake(false));
    }
}
