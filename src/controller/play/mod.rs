//! A game in progress. Who moves is data, so this one screen serves a person, the computer and a
//! friend in a room, in any pairing.

mod advice;
mod card;
mod computer;
mod ending;
mod history;
mod menus;
mod remote;
mod room;
mod seat;
mod shown;
mod visit;
mod waiting;

use std::sync::Arc;

pub(crate) use card::Card;
use computer::Computer;
pub(crate) use menus::{Menu, Tools};
use room::Room;
pub(crate) use room::{Failure, Setting};
pub(crate) use seat::{Absence, Occupant, SeatShown, Time, Turn};
pub(crate) use shown::{Asked, Board, Shown, Stage, Status, Title};
pub(crate) use waiting::{Outage, Progress, Remedy, Waiting};
use xiangqi_online::protocol::{Action, Phrase};

use super::context::Context;
use super::hand::{Hand, Touch};
use super::host::{Call, HostRequest};
use super::route::{Intent, Route};
use super::screen::{Behaviour, Needs};
use super::thinking::Reply;
use crate::model::board::{Move, Position, Side};
use crate::model::coach::{self, Hint, HintStep};
use crate::model::engine::Level;
use crate::model::game::{Cursor, Game, Match, MatchState, OfferKind};
use crate::model::judge::{MoveLimit, Warning};
use crate::model::saved::{GameId, SavedGame, Seat, Table};

/// A running clock is stored at its first tick after so long, so a kill gives back under 5 s.
const CLOCK_SAVING_MILLIS: u64 = 3000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Undo,
    Redo,
    Hint,
    Flip,
    Resign(Side),
    OfferDraw(Side),
    /// Names what it answers, since the offer may have changed under the finger.
    Answer(OfferKind, bool),
    /// Yes or no to the player's own move, which the app has queried.
    Confirm(bool),
    /// Makes the move that repeats, and lets no repetition end this game.
    PlayOn,
    Rematch,
    /// The same game again, against this level.
    NextLevel(Level),
    /// A new game in place of an unfinished one, which is kept.
    StartOver,
    Review,
    /// Stops or restarts two computers.
    Pause(bool),
    Step,
    SetLevel(Side, Level),
    Show(Sheet),
    Settings,
    Say(Phrase),
    /// Lets in, or turns away, the one who knocks under this id.
    Admit(u64, bool),
    Share(String),
    Copy(String),
    /// Tries again to enter the room.
    Retry,
    /// Enters as a spectator, after finding both seats taken.
    Watch,
    /// Leaves the room, and keeps the seat for later.
    StepAway,
    /// Gives up the seat without resigning.
    Abandon,
    /// Gives up the seat, and resigns any game that is under way.
    Leave,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sheet {
    More,
    Moves,
    Level(Side),
    Phrases,
    /// A question under the board, which leaves the clocks in view.
    Resign(Side),
    Leave,
}

/// A move of the player's that waits for a yes. The board stays in view meanwhile.
#[derive(Clone, Debug)]
enum Doubt {
    Repeats(Move, Warning),
    Blunder(Move, Arc<coach::Warning>),
}

/// What the line under the board says until the next move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Remark {
    Considering,
    WeighingDraw,
    DrawDeclined,
    Hint(Arc<Hint>, HintStep),
}

#[derive(Clone, Debug)]
pub(crate) struct Play {
    /// Its table has been taken out, into `table`.
    saved: SavedGame<Match>,
    /// The seats and the terms. How play stands is in the match.
    table: Table,
    /// Where the game is ruled, if not here. The match then mirrors the room's.
    room: Option<Box<Room>>,
    hand: Hand,
    sheet: Option<Sheet>,
    doubt: Option<Doubt>,
    remark: Option<Remark>,
    paused: bool,
    computer: Computer,
    /// Taps on Step that have yet to be answered with a move.
    steps_owed: u8,
    saved_at: u64,
    /// For taking back a resignation whole.
    before_rating: Option<Arc<coach::Progress>>,
    /// The finished game has gone to its review, which may add to it. This copy is only to look at.
    is_lent: bool,
}

impl Play {
    /// Starts at the end of `game`'s main line.
    pub(super) fn begin(game: Game, mut table: Table, cx: &mut Context) -> Self {
        // Where a game that was left before its first move would be.
        if let Some(hindmost) = cx.bookmarks.unfinished.first().cloned() {
            cx.fetch(hindmost, Intent::Tidy);
        }
        let end = game.main_node(usize::MAX);
        let mut cursor = Cursor::new(game, table.limit);
        cursor.go_to(end);
        table.start_ply = cursor.ply();
        let game = Match::new(cursor, table.clock.map(|clock| clock.control()));
        // The table's clock may also limit each move.
        let state = MatchState { clock: table.clock, ..game.state().clone() };
        let game = Match::resume(game.sheet().clone(), state);
        let mut play = Self::new(SavedGame::new(cx.fresh_id(), game, None, cx.now.unix), table);
        play.save(cx);
        play
    }

    pub(super) fn resume(mut saved: SavedGame) -> Self {
        let both_here = || Table::new([Seat::Human; 2], MoveLimit::default());
        let table = saved.table.take().unwrap_or_else(both_here);
        Self::new(saved.holding(table.resume(saved.game.clone())), table)
    }

    fn new(saved: SavedGame<Match>, table: Table) -> Self {
        Self {
            saved,
            table,
            room: None,
            hand: Hand::default(),
            sheet: None,
            doubt: None,
            remark: None,
            paused: false,
            computer: Computer::Idle,
            steps_owed: 0,
            saved_at: 0,
            before_rating: None,
            is_lent: false,
        }
    }

    pub(super) fn game(&self) -> &Match {
        &self.saved.game
    }

    /// Whether moves can be made at all.
    fn is_under_way(&self) -> bool {
        !self.game().is_over() && self.room.as_ref().is_none_or(|room| room.is_playing())
    }

    fn may_act_for(&self, side: Side) -> bool {
        self.is_under_way() && !self.has_resigned() && self.table.seat(side) == Seat::Human
    }

    fn is_players_turn(&self) -> bool {
        self.may_act_for(self.game().turn())
    }

    pub(super) fn update(&mut self, event: Event, cx: &mut Context) {
        self.sheet = None;
        match event {
            Event::Undo if self.is_lent => {}
            Event::Undo if self.room.is_some() => self.ask_friend(OfferKind::Undo, cx),
            Event::Undo => self.undo(cx),
            Event::Redo => self.redo(cx),
            Event::Hint => self.ask_for_hint(cx),
            Event::Flip => {
                self.table.flipped ^= true;
                self.save(cx);
            }
            Event::Resign(side) => self.resign(side, cx),
            Event::OfferDraw(side) => self.offer_draw(side, cx),
            Event::Answer(kind, accept) => self.answer(kind, accept, cx),
            Event::Confirm(yes) => self.confirm(yes, cx),
            Event::PlayOn if self.table.is_shared() && self.doubt.is_some() => {
                self.saved.game.ignore_repetition();
                self.confirm(true, cx);
            }
            Event::PlayOn => {}
            Event::Rematch | Event::StartOver => self.rematch(cx),
            Event::NextLevel(level) => self.move_up(level, cx),
            Event::Review => self.review(cx),
            Event::Pause(paused) => self.pause(paused, cx),
            Event::Step => self.step(cx),
            Event::SetLevel(side, level) => self.set_level(side, level, cx),
            Event::Show(sheet) => self.sheet = Some(sheet),
            Event::Settings => cx.open(Route::Settings),
            Event::Say(phrase) => self.say(phrase, cx),
            Event::Admit(id, accept) => self.act(Action::Admit { id, accept }, cx),
            Event::Share(text) => cx.host(HostRequest::ShareText(text)),
            Event::Copy(text) => cx.host(HostRequest::Copy(text)),
            Event::Retry => self.enter_again(false, cx),
            Event::Watch => self.enter_again(true, cx),
            Event::StepAway => self.step_away(cx),
            Event::Abandon => self.leave(false, cx),
            Event::Leave => self.leave(true, cx),
        }
    }

    fn confirm(&mut self, yes: bool, cx: &mut Context) {
        match self.doubt.take() {
            Some(Doubt::Repeats(mv, _) | Doubt::Blunder(mv, _)) if yes => self.make(mv, cx),
            _ => self.hand.release(),
        }
    }

    /// Plays a move for whoever is to move. Lines that were undone stay as variations.
    fn make(&mut self, mv: Move, cx: &mut Context) {
        if let Some(room) = &self.room {
            self.act(Action::Move { step: room.step(), mv }, cx);
            return self.keep_ticket(cx);
        }
        let before = *self.game().position();
        if self.lose_on_time(cx) || self.saved.game.play(mv, cx.now.millis).is_err() {
            return;
        }
        self.show_move(&before, mv, cx);
        self.table.start_ply = self.table.start_ply.min(self.game().ply() - 1);
        self.saved.end = self.saved.end.map(|_| self.game().ply());
        cx.progress_mut().has_played = true;
        self.settle(cx);
    }

    fn show_move(&mut self, before: &Position, mv: Move, cx: &mut Context) {
        self.hand.show(before, mv, cx);
        cx.call(Call::of(before, mv));
    }

    /// After any change to a game that is ruled here: sets going whatever should run, and stores it.
    fn carry_on(&mut self, cx: &mut Context) {
        self.run(!self.game().is_over() && !self.paused, cx);
        self.save(cx);
    }

    fn run(&mut self, running: bool, cx: &mut Context) {
        cx.stop_thinking();
        self.computer = Computer::Idle;
        self.doubt = None;
        self.remark = None;
        self.saved.game.forget_offers();
        // A touch may arrive after the app has left the view.
        if running && cx.visible {
            self.saved.game.run_clock(cx.now.millis);
            self.start_computer(cx);
        } else {
            self.saved.game.stop_clock(cx.now.millis);
        }
    }

    fn save(&mut self, cx: &mut Context) {
        if self.is_lent {
            return;
        }
        if self.room.is_some() {
            return self.file(cx);
        }
        self.bookmark(cx);
        self.saved_at = cx.now.millis;
        cx.save(self.to_saved(cx));
    }

    /// A game takes over Continue only once a person has moved in it.
    fn bookmark(&self, cx: &mut Context) {
        if self.game().is_over() || self.table.is_watched() {
            return;
        }
        let game = self.game().sheet().game();
        let movers = [game.start().turn(), !game.start().turn()].into_iter().cycle();
        let mut played = movers.take(game.main_line().count()).skip(self.table.start_ply);
        cx.bookmark(&self.saved.id, played.any(|side| self.table.seat(side) == Seat::Human));
    }

    pub(super) fn to_saved(&self, cx: &Context) -> SavedGame {
        let mut saved = self.saved.holding(self.game().sheet().game().clone());
        saved.game.outcome = self.game().ruling().map(|ruling| ruling.outcome);
        saved.table = Some(self.table.with(self.game(), cx.now.millis));
        if let Some(room) = &self.room {
            room.name_players(&mut saved.game);
        }
        saved
    }

    fn is_timing(&self) -> bool {
        self.game().clock().is_some_and(|clock| clock.running().is_some())
    }

    /// Returns whether there was anything to dismiss.
    pub(super) fn dismiss(&mut self) -> bool {
        self.sheet.take().is_some() || self.doubt.take().is_some()
    }
}

impl Behaviour for Play {
    fn hear(&mut self, reply: Reply, cx: &mut Context) {
        match reply {
            Reply::Chose(mv) => self.hear_computer(mv, cx),
            Reply::Weighed(lead) => self.hear_lead(lead, cx),
            Reply::Hinted(hint) => self.show_hint(hint),
            Reply::Checked(mv, warning) => self.hear_check(mv, warning, cx),
            _ => {}
        }
    }

    fn wake(&mut self, cx: &mut Context) {
        if self.room.is_some() {
            return cx.network(super::network::Request::Hurry);
        }
        if self.is_lent {
            return cx.fetch(self.saved.id.clone(), Intent::Reclaim);
        }
        self.run(!self.game().is_over() && !self.paused, cx);
        let offered = cx.bookmarks.unfinished.last().cloned();
        self.bookmark(cx);
        if cx.bookmarks.unfinished.last() != offered.as_ref() {
            self.save(cx);
        }
    }

    /// A room stays connected, and its clock runs, while its player is elsewhere.
    fn sleep(&mut self, cx: &mut Context) {
        self.hand = Hand::default();
        if self.room.is_none() {
            let was_timing = self.is_timing();
            self.steps_owed = 0;
            self.run(false, cx);
            if was_timing {
                self.save(cx);
            }
        }
    }

    fn back(&mut self, cx: &mut Context) {
        if self.dismiss() {
            return;
        }
        match (&self.room, self.game().open_offer()) {
            (Some(room), _) if room.has_stake() => self.sheet = Some(Sheet::Leave),
            (Some(_), _) => self.leave(true, cx),
            (None, Some(_)) if self.table.is_shared() => self.saved.game.forget_offers(),
            (None, _) => cx.close(),
        }
    }

    fn touch(&mut self, touch: Touch, cx: &mut Context) {
        if !self.is_players_turn() {
            return;
        }
        self.doubt = None;
        self.sheet = None;
        let Some(mv) = self.hand.touch(self.saved.game.position(), touch, cx) else { return };
        match self.game().warning(mv) {
            Some(warning) => self.doubt = Some(Doubt::Repeats(mv, warning)),
            None if cx.settings.blunder_check && self.may_be_helped() => self.check_move(mv, cx),
            None => self.make(mv, cx),
        }
    }

    /// A stray paste must not hide the game.
    fn paste(&mut self, _text: &str, _cx: &mut Context) -> bool {
        true
    }

    fn deadline(&self, cx: &Context) -> Option<u64> {
        let (now, clock) = (cx.now.millis, self.game().clock());
        let next_second = clock.and_then(|clock| clock.next_second(now));
        let other = match &self.room {
            _ if !cx.visible => return None,
            Some(room) => room.deadline(),
            None if clock.is_some_and(|clock| clock.flagged(now).is_some()) => Some(now),
            None => self.computer.deadline(),
        };
        next_second.into_iter().chain(other).min()
    }

    /// Only a room calls time in its games.
    fn tick(&mut self, cx: &mut Context) {
        if let Some(room) = &mut self.room {
            return room.tick(cx.now.millis);
        }
        if !self.lose_on_time(cx) {
            self.play_computer_if_due(cx);
        }
        if self.is_timing() && cx.now.millis >= self.saved_at + CLOCK_SAVING_MILLIS {
            self.save(cx);
        }
    }

    fn state_needs(&self, needs: &mut Needs, is_in_view: bool, cx: &Context) {
        let goes_on_untouched = match &self.room {
            Some(room) if room.failure.is_some() => false,
            Some(room) => {
                needs.staying_alive = true;
                needs.announcing = room.is_on_offer().then(|| cx.settings.online.name.clone());
                true
            }
            None => {
                let is_running = !self.game().is_over() && !self.paused;
                is_running && (self.table.is_watched() || self.game().clock().is_some())
            }
        };
        needs.lit_screen |= is_in_view && goes_on_untouched;
    }

    fn owned_game(&self) -> Option<&GameId> {
        let is_owner = self.room.as_ref().map_or(!self.is_lent, |room| room.is_filing());
        is_owner.then_some(&self.saved.id)
    }

    fn release(&mut self, cx: &mut Context) {
        self.disconnect_for_now(cx);
    }
}
