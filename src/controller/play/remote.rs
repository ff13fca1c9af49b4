//! Play through a room: the player's actions go out, and the match mirrors what comes back.

use xiangqi_online::protocol::{Action, Greeting, Invitation, Link, News, Phrase, State};

use super::room::Room;
use super::{Failure, Play};
use crate::controller::context::Context;
use crate::controller::hand::Hand;
use crate::controller::host::{Haptic, Sound};
use crate::controller::network::Request;
use crate::model::board::{Position, Side};
use crate::model::game::{Game, OfferKind};
use crate::model::judge::MoveLimit;
use crate::model::saved::{GameId, SavedGame, Seat, Table};

const PHRASE_MILLIS: u64 = 4000;

impl Play {
    /// A room as a browser's page shows it. Nothing of it is stored.
    pub(in crate::controller) fn as_guest(
        greeting: Greeting,
        page: Invitation,
        cx: &mut Context,
    ) -> Self {
        let room = Room { page: Some(page), ..Room::new(greeting) };
        Self { room: Some(room.into()), ..Self::unbegun(cx.fresh_id(), None, cx) }
    }

    /// The board before the first move of one of a room's games.
    pub(super) fn unbegun(id: GameId, state: Option<&State>, cx: &Context) -> Self {
        let own = state.and_then(State::side);
        let seats =
            Side::ALL.map(|side| if own == Some(side) { Seat::Human } else { Seat::Remote });
        let limit = state.map_or(MoveLimit::default(), |state| state.terms.move_limit);
        let table = Table::new(seats, limit);
        Self::resume(SavedGame::new(id, Game::new(Position::start()), Some(table), cx.now.unix))
    }

    /// What the next connection opens with, the room's latest state, and any failure.
    pub(in crate::controller) fn standing(
        &self,
    ) -> Option<(&Greeting, Option<&State>, Option<&Failure>)> {
        let room = self.room.as_ref()?;
        Some((room.replica.greeting(), room.state(), room.failure.as_ref()))
    }

    pub(super) fn may_ask_friend(&self, kind: OfferKind) -> bool {
        let Some(room) = &self.room else { return false };
        let is_heard = room.replica.is_live() && room.state().is_some_and(State::has_begun);
        let fits = room.side().is_some_and(|side| self.game().may_offer(side, kind));
        is_heard && fits && !room.friend_has_left()
    }

    pub(super) fn ask_friend(&mut self, kind: OfferKind, cx: &mut Context) {
        if let Some(room) = &self.room
            && self.may_ask_friend(kind)
        {
            self.act(Action::Ask { step: room.step(), kind }, cx);
        }
    }

    pub(super) fn say(&mut self, phrase: Phrase, cx: &mut Context) {
        if let Some(room) = &mut self.room {
            room.replica.say(phrase);
            self.send(cx);
        }
    }

    pub(super) fn act(&mut self, action: Action, cx: &mut Context) {
        if let Some(room) = &mut self.room {
            room.replica.act(action);
            self.mirror(cx);
            self.send(cx);
        }
    }

    fn send(&mut self, cx: &mut Context) {
        let Some(room) = &mut self.room else { return };
        for message in room.replica.take_outgoing() {
            cx.network(Request::Send(message));
        }
    }

    pub(in crate::controller) fn hear_link(&mut self, link: Link, cx: &mut Context) {
        let Some(room) = &mut self.room else { return };
        let before = room.state().cloned();
        match link {
            // The link that is shared needs the scheme, and TLS once found is never given up.
            Link::Found(server) => {
                if let Some(visit) = &mut room.visit {
                    visit.ticket.server = server;
                }
            }
            Link::Up => room.replica.connected(),
            // Once the room has been reached, any trouble may be a passing captive portal.
            Link::Down(trouble) if trouble.is_lasting() && !room.has_been_in() => {
                room.fail(Failure::Trouble(trouble));
            }
            Link::Down(trouble) => {
                room.replica.disconnected();
                room.trouble = Some(trouble);
                room.knocked = false;
            }
            Link::Message(message) => match room.replica.receive(message) {
                Some(News::Changed) => {
                    room.trouble = None;
                    room.state_at = cx.now.millis;
                    self.take_in_change(before.as_ref(), cx);
                }
                Some(News::Waiting) => {
                    room.trouble = None;
                    room.knocked = true;
                }
                Some(News::Said(side, phrase)) => {
                    room.said[side.index()] = Some((phrase, cx.now.millis + PHRASE_MILLIS));
                }
                Some(News::Refused(why)) if why.is_final() => room.fail(Failure::Refused(why)),
                Some(News::Refused(_)) | None => {}
            },
        }
        self.follow_friends_leaving(cx);
        self.mirror(cx);
        self.send(cx);
    }

    /// A browser keeps its own seat, so that a reload still finds the game to download.
    fn follow_friends_leaving(&mut self, cx: &mut Context) {
        let Some(room) = &mut self.room else { return };
        if room.failure.is_some() || !room.friend_has_left() {
            return;
        }
        if room.visit.is_some() {
            self.act(Action::Leave, cx);
        }
        if let Some(room) = &mut self.room {
            room.fail(Failure::FriendLeft);
        }
    }

    fn take_in_change(&mut self, before: Option<&State>, cx: &mut Context) {
        let Some(room) = &mut self.room else { return };
        let Some(state) = room.state().cloned() else { return };
        if before.is_none_or(|before| before.step != state.step) {
            room.declined.clear();
        }
        let is_new = before.is_none_or(|before| before.offer != state.offer);
        let offer = if is_new { state.offer } else { None };
        room.declined.extend(offer.filter(|o| o.declined).map(|offer| (offer.by, offer.kind)));
        if room.game != Some(state.game) {
            self.turn_to_game(&state, cx);
        }
        let Some(before) = before else { return self.catch_up(cx) };
        self.mirror(cx);
        let is_asked = offer.is_some_and(|o| !o.declined && state.side() == Some(!o.by));
        let has_company = state.has_begun() != before.has_begun();
        if is_asked || has_company || state.knocks.len() > before.knocks.len() {
            self.sheet = None;
            cx.sound(Sound::Select);
            cx.vibrate(Haptic::Move);
        }
        if let (None, Some(ruling)) = (before.result, state.result) {
            self.announce_result(ruling, cx);
        }
    }

    fn turn_to_game(&mut self, state: &State, cx: &mut Context) {
        let Some(mut room) = self.room.take() else { return };
        room.game = Some(state.game);
        let id = room.visit.as_mut().and_then(|visit| {
            visit.ticket.game = room.game;
            visit.is_stored = false;
            visit.ticket.game_id()
        });
        let id = id.unwrap_or_else(|| cx.fresh_id());
        *self = Self { room: Some(room), sheet: self.sheet, ..Self::unbegun(id, Some(state), cx) };
    }

    /// On arriving, the board is set without a slide or a sound.
    fn catch_up(&mut self, cx: &mut Context) {
        if self.copy_room() {
            self.save(cx);
        }
    }

    /// Brings the board to where the room stands, with a slide for one move or an undo.
    pub(super) fn mirror(&mut self, cx: &mut Context) {
        let (before, had) = (*self.game().position(), self.game().judge().moves().to_vec());
        if self.copy_room() {
            self.save(cx);
        }
        let has = self.saved.game.judge().moves();
        if had != has {
            self.doubt = None;
            match (has.strip_prefix(&had[..]), had.strip_prefix(has)) {
                (Some(&[mv]), _) => self.show_move(&before, mv, cx),
                (_, Some(&[mv] | &[mv, _])) => self.hand.show_undo(mv),
                _ => self.hand = Hand::default(),
            }
        }
        if !self.is_under_way() {
            self.doubt = None;
            self.hand.release();
        }
    }

    /// Returns whether that changed the moves or the result.
    fn copy_room(&mut self) -> bool {
        let Some(room) = &self.room else { return false };
        let Some(state) = room.state() else { return false };
        let (game, moves) = (&mut self.saved.game, room.moves());
        let has_changed = game.judge().moves() != moves || game.ruling() != state.result;
        game.mirror(&moves, room.match_state(state));
        if has_changed {
            self.saved.review.keep_agreeing_with(game.judge());
            self.saved.end = self.saved.end.map(|_| game.ply());
        }
        has_changed
    }
}
