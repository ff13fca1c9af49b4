//! The app's stay in a room: its connection, its stored ticket, and the games that it files.

use xiangqi_online::protocol::{Action, Greeting};

use super::room::{Room, Visit};
use super::{Failure, Play};
use crate::controller::context::Context;
use crate::controller::network::{Report, Request};
use crate::controller::store;
use crate::model::online::Ticket;
use crate::model::saved::SavedGame;

impl Play {
    /// Sets out for a room. `saved` is the ticket's latest game, if that is in My games.
    pub(in crate::controller) fn visit(
        mut ticket: Ticket,
        saved: Option<SavedGame>,
        cx: &mut Context,
    ) -> Self {
        ticket.series.get_or_insert_with(|| cx.fresh_id());
        let mut room = Room::new(ticket.greeting.clone());
        let is_stored = saved.is_some();
        let play = match saved {
            Some(saved) => {
                room.game = ticket.game;
                Self::resume(saved)
            }
            None => Self::unbegun(cx.fresh_id(), None, cx),
        };
        let id = connect(&ticket, cx);
        room.visit = Some(Visit { ticket, id, address: None, is_stored });
        Self { room: Some(room.into()), ..play }
    }

    pub(in crate::controller) fn connection(&self) -> Option<u64> {
        Some(self.room.as_ref()?.visit.as_ref()?.id)
    }

    fn visit_mut(&mut self) -> Option<&mut Visit> {
        self.room.as_mut()?.visit.as_mut()
    }

    pub(super) fn enter_again(&mut self, as_spectator: bool, cx: &mut Context) {
        let Some(Room { visit: Some(visit), failure: Some(_), .. }) = self.room.as_deref() else {
            return;
        };
        let mut ticket = visit.ticket.clone();
        if as_spectator {
            ticket.greeting = Greeting::Watch;
        }
        let saved = visit.is_stored.then(|| self.to_saved(cx));
        *self = Self::visit(ticket, saved, cx);
    }

    pub(in crate::controller) fn hear_room(&mut self, report: Report, cx: &mut Context) {
        let Some(room) = &mut self.room else { return };
        let is_arriving = room.state().is_none();
        let (Some(visit), None) = (&mut room.visit, &room.failure) else { return };
        match report {
            Report::Listening(server) => visit.ticket.server = server,
            Report::Reachable(address) => visit.address = address,
            Report::CannotHost(cause) => room.fail(Failure::CannotHost(cause)),
            Report::Link(link) => self.hear_link(link, cx),
        }
        if is_arriving && self.is_under_way() {
            self.repeat_unheard(cx);
        }
        self.keep_ticket(cx);
        if self.room.as_ref().is_some_and(|room| room.failure.is_some()) {
            cx.network(Request::Close(None));
        }
    }

    /// What the player did while cut off, on an earlier visit, has not reached the room.
    fn repeat_unheard(&mut self, cx: &mut Context) {
        let Some(room @ Room { visit: Some(visit), .. }) = self.room.as_deref() else { return };
        if let Some((step, mv)) = visit.ticket.unsent
            && step == room.step()
        {
            self.act(Action::Move { step, mv }, cx);
        }
        if self.has_resigned() {
            self.act(Action::Resign, cx);
        }
    }

    pub(super) fn keep_ticket(&mut self, cx: &mut Context) {
        let Some(Room { visit: Some(visit), replica, failure, .. }) = self.room.as_deref_mut()
        else {
            return;
        };
        visit.ticket.greeting = replica.greeting().clone();
        if let Some(state) = replica.state() {
            visit.ticket.code = Some(state.code);
            visit.ticket.unsent = replica.move_in_flight().map(|mv| (state.step, mv));
        }
        let is_good = failure.as_ref().is_none_or(Failure::may_pass);
        cx.seats.ticket = is_good.then(|| visit.ticket.clone());
    }

    pub(super) fn note_resignation(&mut self, cx: &mut Context) {
        if let Some(visit) = self.visit_mut() {
            visit.ticket.resigned = visit.ticket.game;
            self.keep_ticket(cx);
        }
    }

    /// Whether the player has resigned this game, whether or not the room has heard.
    pub(super) fn has_resigned(&self) -> bool {
        let ticket = self.room.as_ref().and_then(|room| Some(&room.visit.as_ref()?.ticket));
        ticket.is_some_and(|ticket| ticket.resigned.is_some() && ticket.resigned == ticket.game)
    }

    /// Puts the player's game in My games as it stands. With its result it is no longer this
    /// screen's to write.
    pub(super) fn file(&mut self, cx: &mut Context) {
        let has_moves = self.game().sheet().game().main_line().next().is_some();
        let is_ours = self.room.as_ref().is_some_and(|room| room.is_filing());
        if !is_ours || !has_moves || self.table.lone_player().is_none() {
            return;
        }
        cx.save(self.to_saved(cx));
        cx.progress_mut().has_played = true;
        let is_over = self.game().is_over();
        if let Some(visit) = self.visit_mut() {
            visit.is_stored = true;
            if is_over {
                visit.ticket.games_saved = visit.ticket.game.unwrap_or_default();
            }
        }
    }

    /// The player may have deleted the game since it was filed.
    pub(super) fn file_for_review(&mut self, cx: &mut Context) {
        if let Some(visit) = self.visit_mut()
            && !std::mem::replace(&mut visit.is_stored, true)
        {
            cx.save(self.to_saved(cx));
        }
    }

    pub(super) fn step_away(&mut self, cx: &mut Context) {
        if self.connection().is_some() {
            self.disconnect_for_now(cx);
            cx.close();
        }
    }

    /// Lets go of the connection, but not of the seat. A hosted room stays up, so that its guest
    /// can move and its clocks run.
    pub(super) fn disconnect_for_now(&mut self, cx: &mut Context) {
        if let Some(Room { visit: Some(visit), failure: None, .. }) = self.room.as_deref() {
            cx.keeps_room = visit.ticket.hosting;
            cx.network(Request::StepAway);
        }
    }

    /// Gives up the seat for good. A connection may be dead without showing it, so the game keeps
    /// no result until the room has given one.
    pub(super) fn leave(&mut self, resigns: bool, cx: &mut Context) {
        let Some(room @ Room { visit: Some(Visit { ticket, .. }), .. }) = self.room.as_deref()
        else {
            return;
        };
        // After a finished game a rematch may have begun unseen, which is not to be resigned.
        let resigns = room.has_stake() && (resigns || self.has_resigned());
        let is_unheard = room.has_been_in() && room.failure.is_none() && !room.replica.is_live();
        let must_call = room.has_stake() || is_unheard;
        match ticket.parting(resigns, cx.now.unix) {
            Some(parting) if must_call && ticket.hosting => {
                cx.network(Request::Close(Some(parting)));
            }
            Some(parting) if must_call => {
                cx.network(Request::Close(None));
                cx.seats.partings.push(parting);
                cx.deliver_partings();
            }
            _ => {
                self.act(Action::Leave, cx);
                cx.network(Request::Close(None));
            }
        }
        cx.seats.ticket = None;
        cx.close();
    }
}

/// Effects are carried out in order, so the secret is stored before it is used.
fn connect(ticket: &Ticket, cx: &mut Context) -> u64 {
    let id = cx.seed();
    cx.keeps_room = false;
    cx.seats.ticket = Some(ticket.clone());
    cx.store(store::Request::SaveSeats(Box::new(cx.seats.clone())));
    cx.network(Request::Connect { id, ticket: ticket.clone().into() });
    id
}
