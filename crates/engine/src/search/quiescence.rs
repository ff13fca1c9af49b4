//! Quiescence search: plays out the captures at the horizon, to evaluate only calm positions.

use super::node::Node;
use super::ordering::MovePicker;
use super::{Search, exchange};
use crate::score::{DECISIVE, MATE};
use crate::table::Bound;
use xiangqi_rules::board::{Move, Position};

/// Delta pruning: the most that a capture is likely to gain beyond the piece that it takes.
const DELTA_MARGIN: i32 = 160;

impl Search<'_> {
    pub(super) fn quiesce(&mut self, position: &Position, mut node: Node) -> i32 {
        node.depth = 0;
        if let Some(score) = self.enter(position, &mut node) {
            return score;
        }
        self.evaluator.prepare(self.plan.weights, node.ply);
        let entry = self.tt_probe(position, node.ply);
        if let Some(score) = self.tt_cutoff(position, &node, entry) {
            return score;
        }
        let outlook = self.outlook(position, &node, entry);
        let in_check = position.in_check();
        // Stand pat, unless in check.
        let mut best_score = if in_check { node.ply as i32 - MATE } else { outlook.best_guess() };
        if best_score >= node.beta {
            return best_score;
        }
        node.alpha = node.alpha.max(best_score);

        let frame = &self.path.frames[node.ply];
        let last = frame.last;
        let is_forcing = |mv: &Move| in_check || position.kind_at(mv.to()).is_some();
        let tt_move = entry.and_then(|entry| entry.best).filter(is_forcing);
        let mut picker = MovePicker::new(tt_move, None, frame.last_moves);
        let mut best = None;
        loop {
            // Once one way out of check is known, only captures are worth a look.
            let is_safe = best_score > -DECISIVE;
            if is_safe {
                picker.skip_quiets();
            }
            let Some(mv) = picker.next(position, self.history) else { break };
            if is_safe && picker.is_at_bad_captures() {
                break;
            }

            let hope = outlook.estimate + DELTA_MARGIN + exchange::worth(position.kind_at(mv.to()));
            if !in_check && hope <= node.alpha && !position.gives_check(mv) {
                best_score = best_score.max(hope);
                continue;
            }
            if self.plan.failings.overlooks(position, mv, last) {
                continue;
            }
            self.prefetch(position, mv);
            let next = self.play(position, node.ply, mv);
            let score = -self.quiesce(&next, node.child(0));
            if self.budget.is_spent() {
                return 0;
            }
            best_score = best_score.max(score);
            if score > node.alpha {
                node.alpha = score;
                best = Some(mv);
                if node.is_pv() {
                    self.path.update_pv(node.ply, mv);
                }
                if score >= node.beta {
                    break;
                }
            }
        }
        let bound = if best_score >= node.beta { Bound::Lower } else { Bound::Upper };
        self.tt_store(position, node.ply, outlook.entry(best, best_score, 0, bound));
        best_score
    }
}
