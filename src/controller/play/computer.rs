//! The computer's turns.

use std::time::Duration;

use super::Play;
use crate::controller::context::Context;
use crate::controller::thinking::Request;
use crate::model::board::{Move, Side};
use crate::model::engine::{Level, Strength, Turn};
use crate::model::saved::{Seat, Stake, Unrated};
use crate::model::settings::Preference;

/// The reply waits until the player's move has landed, so that the eye can follow both.
const REPLY_MILLIS: u64 = 400;
/// The pace of two computers.
const WATCH_MILLIS: u64 = 800;
/// Levels below the top are limited by nodes. This only guards against a very slow device.
const LONGEST_THOUGHT: Duration = Duration::from_secs(20);

#[derive(Clone, Copy, Debug)]
pub(super) enum Computer {
    Idle,
    Thinking { not_before: u64 },
    Ready { mv: Move, at: u64 },
}

impl Computer {
    pub(super) fn deadline(self) -> Option<u64> {
        match self {
            Self::Ready { at, .. } => Some(at),
            Self::Idle | Self::Thinking { .. } => None,
        }
    }
}

impl Play {
    pub(super) fn start_computer(&mut self, cx: &mut Context) {
        self.think(if self.table.is_watched() { WATCH_MILLIS } else { REPLY_MILLIS }, cx);
    }

    pub(super) fn pause(&mut self, paused: bool, cx: &mut Context) {
        if self.table.is_watched() {
            self.paused = paused;
            self.steps_owed = 0;
            self.carry_on(cx);
        }
    }

    /// Whether two computers are paused, and neither is taking a step.
    pub(super) fn is_resting(&self) -> bool {
        self.paused && self.steps_owed == 0
    }

    /// Pauses two computers after one more move. A search that is under way goes on.
    pub(super) fn step(&mut self, cx: &mut Context) {
        if !self.table.is_watched() || self.game().is_over() {
            return;
        }
        self.paused = true;
        self.steps_owed = self.steps_owed.saturating_add(1);
        self.saved.game.stop_clock(cx.now.millis);
        match self.computer {
            Computer::Idle => self.think(0, cx),
            Computer::Thinking { .. } => self.computer = Computer::Thinking { not_before: 0 },
            Computer::Ready { mv, .. } => self.play_computer(mv, cx),
        }
    }

    fn play_computer(&mut self, mv: Move, cx: &mut Context) {
        self.make(mv, cx);
        self.steps_owed = if self.game().is_over() { 0 } else { self.steps_owed.saturating_sub(1) };
        if self.steps_owed > 0 {
            self.think(0, cx);
        }
    }

    fn think(&mut self, pause: u64, cx: &mut Context) {
        let side = self.game().turn();
        let Some(strength) = self.table.strength(side) else { return };
        let chosen = Duration::from_secs(cx.settings.think_seconds.max(1).into());
        let mut time = if strength == Strength::MAX { chosen } else { LONGEST_THOUGHT };
        if let Some(clock) = self.game().clock() {
            time = time.min(Duration::from_millis(clock.left(side, cx.now.millis) / 25));
            let for_move = clock.left_for_move(cx.now.millis).unwrap_or(u64::MAX);
            time = time.min(Duration::from_millis(for_move / 2));
        }
        let pause = pause.min(time.as_millis() as u64);
        self.computer = Computer::Thinking { not_before: cx.now.millis + pause };
        let turn = Turn { strength, seed: cx.seed(), time, book: true };
        cx.think(Request::Choose(self.game().judge().clone(), turn));
    }

    pub(super) fn hear_computer(&mut self, mv: Move, cx: &mut Context) {
        if let Computer::Thinking { not_before } = self.computer {
            self.computer = Computer::Ready { mv, at: not_before };
            self.play_computer_if_due(cx);
        }
    }

    pub(super) fn play_computer_if_due(&mut self, cx: &mut Context) {
        if let Computer::Ready { mv, at } = self.computer
            && at <= cx.now.millis
        {
            self.play_computer(mv, cx);
        }
    }

    /// Until both sides have moved, the level is still a choice before the game.
    pub(super) fn level_change_unrates(&self) -> bool {
        self.stake() == Some(Stake::Open) && self.game().ply() > 1
    }

    pub(super) fn set_level(&mut self, side: Side, level: Level, cx: &mut Context) {
        let Seat::Computer(old) = self.table.seat(side) else { return };
        if old != level {
            self.table.seats[side.index()] = Seat::Computer(level);
            self.table.matched = None;
            if self.level_change_unrates() {
                self.table.forgo_rating(Unrated::LevelChanged);
            }
        }
        if !self.table.is_watched() {
            cx.prefer(Preference::Level(level));
        }
        self.steps_owed = 0;
        self.carry_on(cx);
    }
}
