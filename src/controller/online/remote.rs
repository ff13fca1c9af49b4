//! A game in a room, as one player or spectator has it: in the app, or in a guest's browser.

use super::Effect;
use crate::controller;
use crate::controller::context::Context;
use crate::controller::hand::{Hand, Touch};
use crate::controller::host::{Haptic, Sound};
use crate::model::board::{Move, Side};
use crate::model::game::{Clock, Game};
use crate::model::judge::{Judge, Warning};
use xiangqi_online::protocol::{
    Action, Greeting, Link, News, Offer, OfferKind, Phrase, Problem, Replica, State, Trouble,
};

const PHRASE_MILLIS: u64 = 4000;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Event {
    Ask(OfferKind),
    /// Names what it answers, since the request may have changed under the finger.
    Answer(OfferKind, bool),
    Admit(u64, bool),
    /// Yes or no to the move that repeats.
    Repeat(bool),
    Resign,
    Say(Phrase),
    Flip,
    Show(Sheet),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sheet {
    More,
    Moves,
    Phrases,
    Resign,
    Leave,
}

/// Why there will be no further connection.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Failure {
    Refused(Problem),
    Trouble(Trouble),
    /// In the system's own words.
    CannotHost(String),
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

#[derive(Clone, Debug)]
pub(crate) struct Remote {
    session: Replica,
    /// The room's moves, and the player's own move ahead of its acknowledgement.
    pub(crate) judge: Judge,
    pub(crate) hand: Hand,
    pub(crate) sheet: Option<Sheet>,
    pub(crate) repeats: Option<(Move, Warning)>,
    pub(crate) trouble: Option<Trouble>,
    pub(crate) failure: Option<Failure>,
    /// The host has heard the knock.
    pub(crate) knocked: bool,
    turned: bool,
    /// What each side has just said, and until when it shows.
    said: [Option<(Phrase, u64)>; 2],
    /// What the room will not let the player ask again at this step.
    declined: Vec<OfferKind>,
    state_at: u64,
}

impl Remote {
    pub(super) fn new(opening: Greeting) -> Self {
        let session = Replica::new(opening);
        Self {
            judge: session.judge().clone(),
            session,
            hand: Hand::default(),
            sheet: None,
            repeats: None,
            trouble: None,
            failure: None,
            knocked: false,
            turned: false,
            said: [None; 2],
            declined: Vec::new(),
            state_at: 0,
        }
    }

    pub(super) fn opening(&self) -> &Greeting {
        self.session.greeting()
    }

    /// Whether the room has ever let this client in, be it before a restart of the app.
    fn has_been_in(&self) -> bool {
        self.state().is_some() || matches!(self.opening(), Greeting::Rejoin { .. })
    }

    pub(crate) fn state(&self) -> Option<&State> {
        self.session.state()
    }

    pub(crate) fn side(&self) -> Option<Side> {
        self.state()?.side()
    }

    pub(crate) fn bottom(&self) -> Side {
        let own = self.side().unwrap_or(Side::Red);
        if self.turned { !own } else { own }
    }

    pub(crate) fn is_live(&self) -> bool {
        self.session.is_live()
    }

    /// Whether the player has a seat in a game that is under way.
    pub(crate) fn is_playing(&self) -> bool {
        self.failure.is_none()
            && self.side().is_some()
            && self.state().is_some_and(State::is_playing)
    }

    /// Whether leaving could give up a game, even one that has not been reached again yet.
    pub(super) fn has_stake(&self) -> bool {
        let is_under_way = self
            .state()
            .map_or(self.has_been_in(), |state| state.is_playing() && state.you.is_some());
        is_under_way && self.failure.as_ref().is_none_or(Failure::may_pass)
    }

    pub(crate) fn is_players_turn(&self) -> bool {
        self.is_playing() && self.side() == Some(self.judge.position().turn())
    }

    pub(crate) fn friend_has_left(&self) -> bool {
        let friend = self.side().and_then(|side| self.state()?.player(!side));
        friend.is_some_and(|friend| friend.left)
    }

    pub(crate) fn request(&self) -> Option<Offer> {
        self.state()?.offer.filter(|_| self.side().is_some() && self.failure.is_none())
    }

    pub(crate) fn can_ask(&self, kind: OfferKind) -> bool {
        let (Some(side), Some(state)) = (self.side(), self.state()) else { return false };
        let fits = match kind {
            OfferKind::Undo => self.is_playing() && self.judge.moves().len() > side.index(),
            OfferKind::Draw => self.is_playing(),
            OfferKind::Rematch => state.result.is_some() && !self.friend_has_left(),
        };
        let is_free = self.request().is_none_or(|request| request.declined);
        fits && is_free && self.is_live() && !self.declined.contains(&kind)
    }

    pub(crate) fn said(&self, side: Side) -> Option<Phrase> {
        self.said[side.index()].map(|(phrase, _)| phrase)
    }

    /// The room's figures, running on from when they came. Only the room calls time.
    pub(crate) fn clock(&self) -> Option<Clock> {
        let (control, clocks) =
            self.state().and_then(|state| state.terms.time.zip(state.clocks))?;
        let mut clock = Clock::standing(control, [clocks.red_ms, clocks.black_ms]);
        clock.run(clocks.running.filter(|_| self.failure.is_none()), self.state_at);
        Some(clock)
    }

    /// The moves that the room has acknowledged, with the players' names and the result.
    pub(crate) fn record(&self) -> Game {
        let mut game = Game::from_line(self.session.judge());
        let Some(state) = self.state() else { return game };
        for (tag, side) in [("Red", Side::Red), ("Black", Side::Black)] {
            let name = state.player(side).map(|player| player.name.as_str());
            game.tags
                .extend(name.filter(|name| !name.is_empty()).map(|name| (tag.into(), name.into())));
        }
        game.outcome = state.result.map(|ruling| ruling.outcome);
        game
    }

    pub(super) fn update(&mut self, event: Event, cx: &mut Context) {
        self.sheet = None;
        let step = self.step();
        match event {
            Event::Ask(kind) if self.can_ask(kind) => self.act(Action::Ask { step, kind }, cx),
            Event::Ask(_) => {}
            Event::Answer(kind, accept) => self.act(Action::Answer { step, kind, accept }, cx),
            Event::Admit(id, accept) => self.act(Action::Admit { id, accept }, cx),
            Event::Repeat(yes) => match self.repeats.take().filter(|_| yes) {
                Some((mv, _)) => self.act(Action::Move { step, mv }, cx),
                None => self.hand.release(),
            },
            Event::Resign => self.act(Action::Resign, cx),
            Event::Say(phrase) => {
                self.session.say(phrase);
                self.send(cx);
            }
            Event::Flip => self.turned ^= true,
            Event::Show(sheet) => self.sheet = Some(sheet),
        }
    }

    /// The step of the position on the board, which a move in flight has already advanced.
    fn step(&self) -> u32 {
        let in_flight = u32::from(self.session.move_in_flight().is_some());
        self.state().map_or(0, |state| state.step.saturating_add(in_flight))
    }

    /// Returns whether there was anything to dismiss.
    pub(super) fn dismiss(&mut self) -> bool {
        self.sheet.take().is_some() || self.repeats.take().is_some()
    }

    pub(super) fn touch(&mut self, touch: Touch, cx: &mut Context) {
        if !self.is_players_turn() {
            return;
        }
        self.repeats = None;
        let Some(mv) = self.hand.touch(self.judge.position(), touch, cx) else { return };
        match self.judge.warning(mv) {
            Some(warning) => self.repeats = Some((mv, warning)),
            None => self.act(Action::Move { step: self.step(), mv }, cx),
        }
    }

    pub(super) fn act(&mut self, action: Action, cx: &mut Context) {
        self.session.act(action);
        self.send(cx);
        self.follow_moves(cx);
    }

    fn send(&mut self, cx: &mut Context) {
        for message in self.session.take_outgoing() {
            cx.emit(controller::Effect::Online(Effect::Send(message)));
        }
    }

    pub(super) fn hear(&mut self, link: Link, cx: &mut Context) {
        match link {
            Link::Up => self.session.connected(),
            // Once the room has been reached, any trouble may be a passing captive portal.
            Link::Down(trouble) if trouble.is_lasting() && !self.has_been_in() => {
                self.fail(Failure::Trouble(trouble));
            }
            Link::Down(trouble) => {
                self.session.disconnected();
                (self.trouble, self.knocked) = (Some(trouble), false);
            }
            Link::Message(message) => {
                let before = self.state().cloned();
                match self.session.receive(message) {
                    Some(News::Changed) => self.take_in_change(before.as_ref(), cx),
                    Some(News::Waiting) => (self.trouble, self.knocked) = (None, true),
                    Some(News::Said(side, phrase)) => {
                        self.said[side.index()] = Some((phrase, cx.now.millis + PHRASE_MILLIS));
                    }
                    Some(News::Refused(why)) if why.is_final() => self.fail(Failure::Refused(why)),
                    Some(News::Refused(_)) | None => self.follow_moves(cx),
                }
            }
        }
        self.send(cx);
    }

    pub(super) fn fail(&mut self, failure: Failure) {
        self.session.disconnected();
        self.hand.release();
        (self.failure, self.repeats) = (Some(failure), None);
    }

    fn take_in_change(&mut self, before: Option<&State>, cx: &mut Context) {
        (self.trouble, self.state_at) = (None, cx.now.millis);
        let (Some(before), Some(state)) = (before, self.state().cloned()) else {
            self.judge = self.session.judge().clone();
            return;
        };
        self.follow_moves(cx);
        if state.step != before.step {
            self.declined.clear();
        }
        let request = self.request().filter(|_| state.offer != before.offer);
        let is_own = request.is_some_and(|request| Some(request.by) == self.side());
        self.declined.extend(request.filter(|r| r.declined && is_own).map(|r| r.kind));
        let is_asked = request.is_some_and(|request| !request.declined && !is_own);
        let has_company = state.has_begun() != before.has_begun();
        if is_asked || has_company || state.knocks.len() > before.knocks.len() {
            self.sheet = None;
            cx.sound(Sound::Select);
            cx.vibrate(Haptic::Move);
        }
        if let Some(ruling) = state.result.filter(|_| before.result.is_none()) {
            (self.sheet, self.repeats) = (None, None);
            self.hand.release();
            if let Some(winner) = ruling.outcome.winner() {
                cx.sound(if self.side() == Some(!winner) { Sound::Loss } else { Sound::Win });
            }
        }
    }

    /// Brings the board to where the session stands, with a slide for one move or an undo.
    fn follow_moves(&mut self, cx: &mut Context) {
        let mut now = self.session.judge().clone();
        if let Some(mv) = self.session.move_in_flight() {
            let _ = now.play(mv);
        }
        let before = std::mem::replace(&mut self.judge, now);
        let (had, has) = (before.moves(), self.judge.moves());
        if had == has {
            return;
        }
        self.repeats = None;
        match (has.strip_prefix(had), had.strip_prefix(has)) {
            (Some(&[mv]), _) => self.hand.show(before.position(), mv, cx),
            (_, Some(&[mv] | &[mv, _])) => self.hand.show_undo(mv),
            _ => self.hand = Hand::default(),
        }
    }

    pub(super) fn deadline(&self, now: u64) -> Option<u64> {
        let next_second = self.clock().and_then(|clock| clock.next_second(now));
        self.said.iter().flatten().map(|&(_, until)| until).chain(next_second).min()
    }

    pub(super) fn tick(&mut self, now: u64) {
        self.said = self.said.map(|said| said.filter(|&(_, until)| until > now));
    }
}
