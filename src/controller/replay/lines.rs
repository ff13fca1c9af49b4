//! A game's lines: which is on the board, and trying, keeping, promoting and deleting them.

use std::iter::successors;

use super::{Mode, Replay, Study};
use crate::controller::context::Context;
use crate::controller::notice::{LineChange, Notice};
use crate::controller::store::Request;
use crate::model::board::Move;
use crate::model::game::{Cursor, NodeId};
use crate::model::record::result_code;
use crate::model::saved::SavedGame;

#[derive(Clone, Debug)]
pub(super) struct Earlier {
    saved: SavedGame<Cursor>,
    tried: Vec<NodeId>,
    fleeting: Option<NodeId>,
}

impl Replay {
    /// The record's last move, where lines have been kept after it.
    fn end_node(&self) -> Option<NodeId> {
        self.saved.end.map(|end| self.game().main_node(end))
    }

    /// Whether `node` begins a line, and does not go on with its parent's.
    fn branches(&self, node: NodeId, end: Option<NodeId>) -> bool {
        let Some(parent) = self.game().parent(node) else { return false };
        let is_first = self.game().children(parent).next() == Some(node);
        !is_first || end == Some(parent) || self.tried.contains(&node)
    }

    /// The move that goes on with the line of `node`. In a bare position that is any first move.
    pub(super) fn after(&self, node: NodeId) -> Option<NodeId> {
        self.after_within(node, self.end_node())
    }

    fn after_within(&self, node: NodeId, end: Option<NodeId>) -> Option<NodeId> {
        let next = self.game().children(node).next()?;
        (node == NodeId::ROOT || !self.branches(next, end)).then_some(next)
    }

    /// The whole of the line that is on the board.
    pub(super) fn line(&self) -> Vec<NodeId> {
        let (mut line, end) = (self.game().path(self.node()), self.end_node());
        line.extend(successors(self.after(self.node()), |&node| self.after_within(node, end)));
        line
    }

    /// The moves on the way to the board that each begin a line.
    fn forks(&self) -> Vec<NodeId> {
        let (mut path, end) = (self.game().path(self.node()), self.end_node());
        path.retain(|&node| self.branches(node, end));
        path
    }

    /// The first move on the way to the board that is not on the main line.
    pub(super) fn departure(&self) -> Option<NodeId> {
        self.forks().first().copied()
    }

    /// The first move of the line that is being tried, if the board is in one.
    pub(super) fn trial(&self) -> Option<NodeId> {
        self.game().path(self.node()).into_iter().find(|node| self.tried.contains(node))
    }

    /// Adds `moves` after the board's position, as tried where the game lacks them. A move that the
    /// game has is followed alone, since the game goes on from there. Returns the first one's node.
    pub(super) fn try_moves(&mut self, moves: &[Move], are_fleeting: bool) -> Option<NodeId> {
        if self.mode == Mode::Exploring {
            self.drop_trials_but(moves.first().copied());
        }
        let (start, mut first) = (self.node(), None);
        for &mv in moves {
            let is_new = self.add_tried(mv, are_fleeting)?;
            first = first.or(Some(self.node()));
            if !is_new && self.trial().is_none() {
                break;
            }
        }
        // A line that the player has added to is their own.
        if !are_fleeting && self.trial() == self.fleeting {
            self.fleeting = None;
        }
        self.saved.game.go_to(start);
        first
    }

    /// Drops what is being tried from the board's position, unless it begins with `kept`.
    fn drop_trials_but(&mut self, kept: Option<Move>) {
        for child in self.cursor().children().collect::<Vec<_>>() {
            let is_tried = self.trial().is_some() || self.tried.contains(&child);
            if is_tried && self.game().move_to(child) != kept {
                self.remove(child);
            }
        }
    }

    /// Follows `mv`, and returns whether it had to be added.
    fn add_tried(&mut self, mv: Move, is_fleeting: bool) -> Option<bool> {
        let is_new = self.cursor().children().all(|child| self.game().move_to(child) != Some(mv));
        let was_trying = self.trial().is_some();
        let node = self.saved.game.play(mv).ok()?;
        if is_new && !was_trying {
            self.tried.push(node);
            self.fleeting = is_fleeting.then_some(node);
        }
        Some(is_new)
    }

    pub(super) fn drop_fleeting_line_if_left(&mut self) {
        if let Some(line) = self.fleeting
            && self.trial() != Some(line)
        {
            self.remove(line);
        }
    }

    pub(super) fn remove(&mut self, node: NodeId) {
        self.saved.game.remove(node);
        let game = self.saved.game.game();
        self.tried.retain(|&tried| !game.path(tried).contains(&node));
        self.fleeting = self.fleeting.filter(|line| self.tried.contains(line));
    }

    /// The name under which the lines that are being tried are remembered.
    pub(super) fn bookmark(&self) -> String {
        if self.is_stored { self.saved.id.to_string() } else { self.game().start().to_string() }
    }

    pub(super) fn recall_trials(&mut self, cx: &Context) {
        for line in cx.bookmarks.trials(&self.bookmark()) {
            for &mv in line {
                if self.add_tried(mv, false).is_none() {
                    break;
                }
            }
            self.saved.game.go_to(NodeId::ROOT);
        }
    }

    pub(super) fn remember_trials(&self, cx: &mut Context) {
        let game = self.game();
        let mut pending = self.tried.clone();
        pending.retain(|&line| Some(line) != self.fleeting);
        pending.reverse();
        let mut lines = Vec::new();
        while let Some(node) = pending.pop() {
            let children: Vec<_> = game.children(node).collect();
            if children.is_empty() {
                lines.push(game.path(node).into_iter().filter_map(|n| game.move_to(n)).collect());
            }
            pending.extend(children.into_iter().rev());
        }
        cx.bookmarks.set_trials(&self.bookmark(), lines);
    }

    /// Makes the line that is being tried a part of the game. After the last move it is a
    /// variation, and only in a bare position does it become the main line.
    pub(super) fn adopt_trial(&mut self) {
        let Some(line) = self.trial() else { return };
        let saved = self.to_saved();
        let length = saved.game.main_line().count();
        let is_bare = length == 0 && saved.table.is_none() && saved.game.outcome.is_none();
        let Some(parent) = self.game().parent(line) else { return };
        if saved.game.children(parent).next().is_none() {
            self.saved.game.prefer(line);
            if parent == saved.game.main_node(length) && saved.end.is_none() && !is_bare {
                self.saved.end = Some(length);
            }
        }
        self.tried.retain(|&other| other != line);
        self.fleeting = None;
    }

    pub(super) fn keep_line(&mut self, cx: &mut Context) {
        if self.trial().is_some() {
            self.forget_undo(cx);
            self.adopt_trial();
            self.save(cx);
        }
    }

    /// Deletes the innermost variation that the board is in.
    pub(super) fn delete_line(&mut self, cx: &mut Context) {
        let Some(&first) = self.forks().last() else { return };
        let (earlier, is_tried) = (self.snapshot(), self.trial().is_some());
        self.go(self.game().parent(first), cx);
        self.remove(first);
        self.conclude_change(earlier, !is_tried, LineChange::Deleted, cx);
    }

    pub(super) fn can_cut(&self) -> bool {
        self.after(self.node()).is_some()
    }

    pub(super) fn cut_line(&mut self, cx: &mut Context) {
        let Some(next) = self.after(self.node()) else { return };
        let is_tried = self.trial().is_some() || self.tried.contains(&next);
        let (earlier, mut change) = (self.snapshot(), LineChange::Deleted);
        if self.departure().is_none() && !is_tried {
            if self.ply() < self.review_length() {
                change = self.rewrite_record(change, cx);
            }
            self.saved.end = None;
        }
        let following: Vec<_> = self.cursor().children().collect();
        for node in following {
            self.remove(node);
        }
        self.conclude_change(earlier, !is_tried || self.trial().is_none(), change, cx);
    }

    /// Makes the line on the board the main one. The old result stays with the moves that led to it.
    pub(super) fn promote_line(&mut self, cx: &mut Context) {
        if self.departure().is_none() {
            return;
        }
        let (earlier, here) = (self.snapshot(), self.node());
        self.adopt_trial();
        if self.game().outcome.is_some() {
            let result = result_code(self.game().outcome);
            let last = self.game().main_node(self.review_length());
            let comment = format!("{}\n{result}", self.game().comment(last));
            self.saved.game.go_to(last);
            self.saved.game.set_comment(comment.trim());
            self.saved.game.go_to(here);
        }
        let change = self.rewrite_record(LineChange::Promoted, cx);
        self.saved.end = None;
        self.saved.game.promote();
        self.conclude_change(earlier, true, change, cx);
    }

    /// The main line is about to change, so the result no longer holds. A game that was played here
    /// stays as it was played, and the change goes on in a copy.
    fn rewrite_record(&mut self, change: LineChange, cx: &mut Context) -> LineChange {
        self.saved.game.set_outcome(None);
        if self.saved.table.is_none() {
            return change;
        }
        let mut game = self.game().clone();
        game.tags = self.to_saved().tags(cx.now.zone);
        let mut cursor = Cursor::new(game, Default::default());
        cursor.go_to(self.node());
        let review = std::mem::take(&mut self.saved.review);
        self.saved = SavedGame::new(cx.fresh_id(), cursor, None, cx.now.unix);
        self.saved.review = review;
        LineChange::Copied
    }

    pub(super) fn snapshot(&self) -> Earlier {
        Earlier { saved: self.saved.clone(), tried: self.tried.clone(), fleeting: self.fleeting }
    }

    pub(super) fn conclude_change(
        &mut self,
        earlier: Earlier,
        alters_game: bool,
        change: LineChange,
        cx: &mut Context,
    ) {
        self.take_in_change(alters_game, cx);
        self.forget_undo(cx);
        self.earlier = Some(earlier.into());
        cx.notify(Notice::Changed(change));
    }

    /// To undo a change is to go back to before it, which would take any later work along.
    pub(super) fn forget_undo(&mut self, cx: &mut Context) {
        self.earlier = None;
        cx.notices.withdraw_change();
    }

    pub(super) fn take_in_change(&mut self, alters_game: bool, cx: &mut Context) {
        self.take_stock();
        if alters_game {
            self.save(cx);
        } else {
            self.remember_trials(cx);
        }
        if matches!(self.study, Study::Retrying { .. }) {
            self.study = Study::Idle;
        }
        self.stand_at(self.node());
        if matches!(self.study, Study::Reviewing) {
            self.run_study(cx);
            self.look_up_games(cx);
        } else {
            self.study_new_position(cx);
        }
    }

    pub(in crate::controller) fn undo_change(&mut self, cx: &mut Context) {
        self.close_sheet(cx);
        let Some(earlier) = self.earlier.take() else { return };
        self.forget_undo(cx);
        if earlier.saved.id != self.saved.id {
            cx.bookmarks.set_trials(&self.bookmark(), Vec::new());
            cx.store(Request::Discard(self.saved.id.clone()));
        }
        let changed = self.to_saved();
        self.saved = earlier.saved;
        self.tried = earlier.tried;
        self.fleeting = earlier.fleeting;
        self.hand = Default::default();
        self.take_in_change(self.to_saved() != changed, cx);
    }
}
