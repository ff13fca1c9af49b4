//! A game on this device. Who moves is data, so every mode of play is this one screen.

mod advice;
mod computer;
mod ending;
mod history;

use std::sync::Arc;

use computer::Computer;

use super::about::About;
use super::context::Context;
use super::hand::{Hand, Touch};
use super::host::HostRequest;
use super::replay::Replay;
use super::screen::{Behaviour, Screen};
use super::thinking::Reply;
use crate::model::board::{Move, Position, Side};
use crate::model::coach::{self, Hint, HintStep, Progress};
use crate::model::engine::Level;
use crate::model::game::{Game, NodeId};
use crate::model::judge::{Judge, Reason, Ruling, Warning};
use crate::model::saved::{SavedGame, Seat, Table};

#[derive(Clone, Debug)]
pub(crate) enum Event {
    Undo,
    Redo,
    Hint,
    Flip,
    Resign,
    OfferDraw,
    Rematch,
    Review,
    /// Stops or restarts two computers.
    Pause(bool),
    Step,
    SetLevel(Side, Level),
    Show(Sheet),
    Settings,
    /// Yes or no to the [`Question`].
    Answer(bool),
    /// Makes the move that repeats, and lets no repetition end this game.
    PlayOn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sheet {
    More,
    Moves,
    Level(Side),
}

/// What the player must answer before the game goes on. The board stays in view meanwhile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Question {
    Repeats(Move, Warning),
    Blunder(Move, Arc<coach::Warning>),
    /// This side offers a draw to the other person.
    Draw(Side),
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
    pub(crate) saved: SavedGame,
    pub(crate) table: Table,
    pub(crate) judge: Judge,
    pub(crate) hand: Hand,
    pub(crate) sheet: Option<Sheet>,
    pub(crate) question: Option<Question>,
    pub(crate) remark: Option<Remark>,
    pub(crate) paused: bool,
    node: NodeId,
    computer: Computer,
    /// For taking back a resignation whole.
    before_rating: Option<Arc<Progress>>,
}

impl Play {
    /// Starts at the end of `game`'s main line.
    pub(crate) fn begin(game: Game, mut table: Table, cx: &mut Context) -> Self {
        table.ply = game.main_line().count();
        table.start_ply = table.ply;
        // A game that was opened and left before its first move holds nothing to keep.
        let is_blank =
            |old: &&SavedGame| old.game == Game::new(Position::start()) && old.title.is_none();
        let blank = cx.unfinished.as_ref().filter(is_blank).map(|old| old.id.clone());
        let mut play = Self::at(SavedGame::new(cx.fresh_id(), game, None, cx.now.unix), table);
        // A record may stop past a repetition or the move limit; only having no move is final.
        if !play.position().has_legal_move() {
            play.table.ruling = play.judge.ruling();
        }
        play.save(cx);
        blank.into_iter().for_each(|id| cx.delete(&id));
        play
    }

    pub(crate) fn resume(mut saved: SavedGame) -> Option<Self> {
        let table = saved.table.take()?;
        Some(Self::at(saved, table))
    }

    fn at(saved: SavedGame, table: Table) -> Self {
        let node = saved.game.main_node(table.ply);
        Self {
            judge: saved.game.judge_at(node, table.limit),
            saved,
            table,
            hand: Hand::default(),
            sheet: None,
            question: None,
            remark: None,
            paused: false,
            node,
            computer: Computer::Idle,
            before_rating: None,
        }
    }

    pub(crate) fn position(&self) -> &Position {
        self.judge.position()
    }

    pub(crate) fn is_over(&self) -> bool {
        self.table.ruling.is_some()
    }

    pub(crate) fn is_players_turn(&self) -> bool {
        !self.is_over() && self.table.seat(self.position().turn()) == Seat::Human
    }

    pub(super) fn update(&mut self, event: Event, cx: &mut Context) {
        self.sheet = None;
        match event {
            Event::Undo => self.undo(cx),
            Event::Redo => self.redo(cx),
            Event::Hint => self.ask_for_hint(cx),
            Event::Flip => {
                self.table.flipped ^= true;
                self.save(cx);
            }
            Event::Resign => self.resign(cx),
            Event::OfferDraw => self.offer_draw(cx),
            Event::Review => cx.replace(Replay::reviewing(self.to_saved())),
            Event::Rematch => self.rematch(cx),
            Event::Pause(paused) => {
                self.paused = paused && self.table.is_watched();
                self.carry_on(cx);
            }
            Event::Step => self.step(cx),
            Event::SetLevel(side, level) => self.set_level(side, level, cx),
            Event::Show(sheet) => self.sheet = Some(sheet),
            Event::Settings => cx.open(Screen::Settings(About::default())),
            Event::Answer(yes) => self.answer(yes, cx),
            Event::PlayOn => {
                self.table.ignores_repetition = self.table.seats == [Seat::Human; 2];
                self.answer(true, cx);
            }
        }
    }

    fn answer(&mut self, yes: bool, cx: &mut Context) {
        match self.question.take().filter(|_| yes) {
            Some(Question::Repeats(mv, _) | Question::Blunder(mv, _)) => self.make(mv, cx),
            Some(Question::Draw(_)) => self.finish(Ruling::draw(Reason::Agreement), cx),
            None => self.hand.release(),
        }
    }

    /// Plays a move for whoever is to move. Lines that were undone stay as variations.
    fn make(&mut self, mv: Move, cx: &mut Context) {
        let before = *self.position();
        if self.lose_on_time(cx) {
            return;
        }
        let Ok((node, _)) = self.saved.game.add(self.node, &before, mv) else { return };
        self.saved.game.promote(node);
        self.go_forward(node, cx);
        cx.settings.has_played = true;
        if let Some(clock) = &mut self.table.clock {
            clock.press(before.turn(), cx.now.millis);
        }
        match self.ruling_now() {
            Some(ruling) => self.finish(ruling, cx),
            None => self.carry_on(cx),
        }
    }

    /// After any change to the game: stores it, and sets going whatever should run.
    fn carry_on(&mut self, cx: &mut Context) {
        self.run(!self.is_over() && !self.paused, cx);
        self.save(cx);
    }

    fn run(&mut self, running: bool, cx: &mut Context) {
        cx.stop_thinking();
        (self.computer, self.question, self.remark) = (Computer::Idle, None, None);
        // A clock starts with the first move.
        let ticking = (running && self.table.ply > 0).then_some(self.position().turn());
        if let Some(clock) = &mut self.table.clock {
            clock.run(ticking, cx.now.millis);
        }
        cx.host(HostRequest::KeepAwake(
            running && (self.table.is_watched() || self.table.clock.is_some()),
        ));
        if running {
            self.start_computer(cx);
        }
    }

    fn save(&self, cx: &mut Context) {
        cx.save(&mut self.to_saved());
    }

    fn to_saved(&self) -> SavedGame {
        let mut saved = self.saved.clone();
        saved.game.outcome = self.table.ruling.map(|ruling| ruling.outcome);
        saved.table = Some(self.table.clone());
        saved
    }
}

impl Behaviour for Play {
    fn hear(&mut self, reply: Reply, cx: &mut Context) {
        match reply {
            Reply::Chose(mv) => self.hear_computer(mv, cx),
            Reply::Weighed(lead) => self.hear_lead(lead, cx),
            Reply::Hinted(hint) => self.show_hint(hint),
            Reply::Checked(mv, warning) => self.hear_check(mv, warning, cx),
            Reply::Analysed(_) | Reply::Reviewed(_) | Reply::Judged(_) => {}
        }
    }

    fn wake(&mut self, cx: &mut Context) {
        self.run(!self.is_over() && !self.paused, cx);
    }

    fn sleep(&mut self, cx: &mut Context) {
        let was_timed = self.table.clock.is_some_and(|clock| clock.running().is_some());
        self.hand = Hand::default();
        self.run(false, cx);
        if was_timed {
            self.save(cx);
        }
    }

    fn back(&mut self, cx: &mut Context) {
        if self.sheet.take().is_none() && self.question.take().is_none() {
            cx.close();
        }
    }

    fn touch(&mut self, touch: Touch, cx: &mut Context) {
        if !self.is_players_turn() {
            return;
        }
        self.question = None;
        let Some(mv) = self.hand.touch(self.judge.position(), touch, cx) else { return };
        match self.judge.warning(mv).filter(|_| !self.table.ignores_repetition) {
            Some(warning) => self.question = Some(Question::Repeats(mv, warning)),
            None if cx.settings.blunder_check => self.check_move(mv, cx),
            None => self.make(mv, cx),
        }
    }

    /// A stray paste must not end the game's screen.
    fn paste(&mut self, _text: &str, _cx: &mut Context) -> bool {
        true
    }

    fn deadline(&self, cx: &Context) -> Option<u64> {
        let now = cx.now.millis;
        let flag = self.table.clock.and_then(|clock| clock.flagged(now)).map(|_| now);
        let next_second = self.table.clock.and_then(|clock| clock.next_second(now)).or(flag);
        next_second.into_iter().chain(self.computer.deadline()).min()
    }

    fn tick(&mut self, cx: &mut Context) {
        if !self.lose_on_time(cx) {
            self.play_computer_if_due(cx);
        }
    }
}
