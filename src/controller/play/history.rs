//! Steps along the main line: a move, undo and redo.

use super::Play;
use crate::controller::context::Context;
use crate::model::board::Side;
use crate::model::game::NodeId;
use crate::model::judge::Reason;
use crate::model::saved::Seat;

impl Play {
    pub(crate) fn can_undo(&self) -> bool {
        self.undo_target().is_some()
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.is_over() && self.saved.game.children(self.node).next().is_some()
    }

    /// Undo and redo come to rest on a person's turn, or after each move if no person plays.
    fn rests_at(&self, turn: Side) -> bool {
        self.table.is_watched() || self.table.seat(turn) == Seat::Human
    }

    fn undo_target(&self) -> Option<NodeId> {
        match self.table.ruling.map(|ruling| ruling.reason) {
            Some(Reason::Timeout) => return None,
            Some(Reason::Resignation | Reason::Agreement) => return Some(self.node),
            _ => {}
        }
        let earlier = std::iter::successors(Some(self.node), |&node| self.saved.game.parent(node));
        let mut places = earlier.zip(self.judge.positions().iter().rev()).skip(1);
        places.find(|(_, position)| self.rests_at(position.turn())).map(|(node, _)| node)
    }

    /// Plays and shows the move to `child`, a child of the node on the board.
    pub(super) fn go_forward(&mut self, child: NodeId, cx: &mut Context) {
        let Some(mv) = self.saved.game.move_to(child) else { return };
        self.hand.show(self.judge.position(), mv, cx);
        self.judge.play(mv).expect("a game holds only legal moves");
        (self.node, self.table.ply) = (child, self.judge.moves().len());
    }

    fn go_back(&mut self, ancestor: NodeId) {
        while self.node != ancestor
            && let Some(parent) = self.saved.game.parent(self.node)
        {
            self.judge.undo();
            self.node = parent;
        }
        self.table.ply = self.judge.moves().len();
        self.saved.review.keep_agreeing_with(&self.judge);
    }

    pub(super) fn undo(&mut self, cx: &mut Context) {
        let Some(target) = self.undo_target() else { return };
        let before_rating = self.before_rating.take();
        if target == self.node {
            // Only the result is taken back, which is no help to the player.
            if let Some(progress) = before_rating {
                (cx.progress, self.table.casual) = (progress, false);
            }
        } else {
            self.table.casual = true;
            let undone = self.saved.game.continuation(target).next();
            if let Some(mv) = undone.and_then(|node| self.saved.game.move_to(node)) {
                self.hand.show_undo(mv);
            }
            self.go_back(target);
        }
        self.table.ruling = None;
        self.paused = self.table.is_watched();
        self.carry_on(cx);
    }

    pub(super) fn redo(&mut self, cx: &mut Context) {
        if !self.can_redo() {
            return;
        }
        let ahead: Vec<_> = self.saved.game.continuation(self.node).take(2).collect();
        for node in ahead {
            self.go_forward(node, cx);
            if let Some(ruling) = self.ruling_now() {
                return self.finish(ruling, cx);
            }
            if self.rests_at(self.position().turn()) {
                break;
            }
        }
        self.carry_on(cx);
    }
}
