//! What the search of one position teaches about the next: which moves to try first, and how far
//! to trust the evaluation.

use super::Search;
use super::node::{Node, NodeType, Outlook};
use crate::score::is_decisive;
use crate::table::{Bound, Entry};
use xiangqi_rules::board::{Move, Position};

const LARGEST_BONUS: i32 = 2200;
/// The same for a move that is judged only by how it changed the evaluation.
const LARGEST_GAIN_BONUS: i32 = 900;

impl Search<'_> {
    /// Deeper searches are rarer and surer, so each counts for more.
    #[inline]
    fn bonus(&self, depth: i32) -> i32 {
        let margins = self.plan.margins;
        (margins.bonus_base + margins.bonus_per_ply * (depth - 1)).min(LARGEST_BONUS)
    }

    /// A remembered quiet move that settles a position would have refuted it again.
    #[inline]
    pub(super) fn learn_from_table(&mut self, position: &Position, node: &Node, entry: &Entry) {
        let is_quiet = |mv: &Move| {
            position.side(position.turn()).contains(mv.from())
                && position.kind_at(mv.to()).is_none()
        };
        if entry.score >= node.beta
            && let Some(mv) = entry.best.filter(is_quiet)
        {
            let bonus = self.bonus(node.depth) * self.plan.margins.bonus_remembered / 64;
            self.history.reward(position, self.path.frames[node.ply].last_moves, mv, bonus);
        }
    }

    /// The move that led to `position`, unless it was a capture or a null move.
    #[inline]
    fn last_quiet(&self, position: &Position, ply: usize) -> Option<Move> {
        if position.quiet_plies() > 0 { self.path.frames[ply].last } else { None }
    }

    /// A quiet move that raised its side's evaluation is likely to be a good one.
    #[inline]
    pub(super) fn learn_from_estimate(&mut self, position: &Position, ply: usize) {
        if let Some(mv) = self.last_quiet(position, ply)
            && let Some(before) = self.path.frames[ply - 1].estimate
            && let Some(after) = self.path.frames[ply].estimate
        {
            let bonus = self.plan.margins.bonus_per_gain * (-after - before);
            self.history.reward_last(
                position,
                mv,
                bonus.clamp(-LARGEST_GAIN_BONUS, LARGEST_GAIN_BONUS),
            );
        }
    }

    pub(super) fn learn_from_cutoff(
        &mut self,
        position: &Position,
        node: &Node,
        mv: Move,
        failures: &[Move],
    ) {
        let is_quiet = |mv: Move| position.kind_at(mv.to()).is_none();
        let bonus = self.bonus(node.depth);
        let malus = bonus * self.plan.margins.malus / 64;
        let frame = &mut self.path.frames[node.ply];
        frame.cutoffs += 1;
        if is_quiet(mv) {
            frame.killer = Some(mv);
        }
        self.history.reward(position, frame.last_moves, mv, bonus);
        for &failure in failures.iter().filter(|&&failure| is_quiet(mv) || !is_quiet(failure)) {
            self.history.reward(position, frame.last_moves, failure, -malus);
        }
    }

    /// Stores a finished search, and learns from how far the evaluation was from it.
    pub(super) fn conclude(
        &mut self,
        position: &Position,
        node: &Node,
        outlook: &Outlook,
        best: Option<Move>,
        score: i32,
    ) {
        let bound = match best {
            None => Bound::Upper,
            Some(_) if score >= node.beta => Bound::Lower,
            Some(_) => Bound::Exact,
        };
        let entry = outlook.entry(best, score, node.depth, bound);
        self.tt_store(position, node.ply, entry);
        let last_moves = self.path.frames[node.ply].last_moves;
        // Nothing answered the last move, though something was expected to.
        if best.is_none()
            && node.node_type != NodeType::All
            && let Some(mv) = self.last_quiet(position, node.ply)
        {
            let bonus = self.bonus(node.depth);
            self.history.reward_last(position, mv, bonus / 2);
            self.history.reward_answer(last_moves, bonus);
        }
        let is_calm =
            !position.in_check() && best.is_none_or(|mv| position.kind_at(mv.to()).is_none());
        if is_calm && !is_decisive(score) && entry.settles(outlook.estimate) && self.salt == 0 {
            let lesson =
                (score - outlook.estimate) * node.depth * self.plan.margins.correction_rate;
            self.history.correct(position, last_moves, lesson / 16);
        }
    }
}
