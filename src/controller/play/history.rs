//! Undo and redo, in a game that is ruled here.

use super::Play;
use crate::controller::context::Context;
use crate::model::board::{Move, Side};
use crate::model::judge::Reason;
use crate::model::saved::{Seat, Unrated};

impl Play {
    /// Undo and redo come to rest on a person's turn, or after each move if no person plays.
    fn rests_at(&self, turn: Side) -> bool {
        self.table.is_watched() || self.table.seat(turn) == Seat::Human
    }

    /// The ply that an undo leads to.
    pub(super) fn undo_target(&self) -> Option<usize> {
        let game = self.game();
        match game.ruling().map(|ruling| ruling.reason) {
            Some(Reason::Timeout) => None,
            Some(Reason::Resignation | Reason::Agreement) => Some(game.ply()),
            _ => game.before_last_move(self.table.lone_player().unwrap_or(!game.turn())),
        }
    }

    /// The move that was last undone here.
    pub(super) fn undone_move(&self) -> Option<Move> {
        let is_at_end = self.saved.end.is_some_and(|end| self.game().ply() >= end);
        if self.room.is_some() || self.game().is_over() || is_at_end {
            return None;
        }
        let cursor = self.game().sheet();
        cursor.game().move_to(cursor.children().next()?)
    }

    pub(super) fn undo(&mut self, cx: &mut Context) {
        let Some(ply) = self.undo_target() else { return };
        let undone = self.game().judge().moves().get(ply).copied();
        // Taking back only the result is no help to the player, so its points go back too.
        let before = self.before_rating.take();
        let refund = if undone.is_none() { before } else { None };
        self.table.take_back_result(refund.is_some());
        if let Some(progress) = refund {
            cx.progress = progress;
        }
        if let Some(mv) = undone {
            self.table.forgo_rating(Unrated::Undo);
            self.hand.show_undo(mv);
        }
        self.saved.game.take_back(ply, cx.now.millis);
        self.saved.review.keep_agreeing_with(self.saved.game.judge());
        self.paused = self.table.is_watched();
        self.steps_owed = 0;
        self.carry_on(cx);
    }

    pub(super) fn redo(&mut self, cx: &mut Context) {
        if self.undone_move().is_none() {
            return;
        }
        while let Some(mv) = self.undone_move() {
            self.hand.show(self.saved.game.position(), mv, cx);
            let has_moved = self.saved.game.redo(mv, cx.now.millis).is_ok();
            if !has_moved || self.rests_at(self.game().turn()) {
                break;
            }
        }
        self.steps_owed = 0;
        self.settle(cx);
    }
}
