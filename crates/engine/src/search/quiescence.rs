//! Quiescence search: plays out the captures at the horizon, to evaluate only calm positions.

use super::node::Node;
use super::ordering::MovePicker;
use super::{Search, exchange};
use crate::score::{DECISIVE, MATE};
use crate::table::Bound;
use xiangqi_rules::board::{Move, Position};

impl Search<'_> {
    pub(super) fn quiesce(&mut self, position: &Position, mut node: Node) -> i32 {
        let plies_past = -node.depth;
        node.depth = 0;
        if let Some(score) = self.enter(position, &mut node) {
            return score;
        }
        self.evaluator.prepare(self.plan.weights, node.ply);
        let entry = self.tt_probe(position, node.ply);
        if let Some(entry) = self.tt_cutoff(position, &node, entry) {
            return entry.score;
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
        let tt_move = outlook.tt_move().filter(is_forcing);
        let mut picker = MovePicker::new(tt_move, None, frame.last_moves);
        let margins = self.plan.margins;
        let mut best = None;
        let mut tried = 0;
        let tries_checks = !in_check
            && match plies_past {
                ..=0 => outlook.swing() >= margins.horizon_checks,
                1 | 2 => outlook.swing() >= margins.horizon_rechecks,
                _ => false,
            };
        if tries_checks {
            picker.skip_quiets_but_checks();
        }
        loop {
            // Once a few ways out of check are known, only captures are worth a look.
            let is_safe = best_score > -DECISIVE && !(in_check && tried < margins.horizon_evasions);
            if is_safe && !tries_checks {
                picker.skip_quiets();
            }
            let Some(mv) = picker.next(position, self.advice()) else { break };
            let is_quiet = position.kind_at(mv.to()).is_none();
            if is_safe && (is_quiet || picker.is_at_bad_captures()) {
                let risk = if is_quiet { 0 } else { margins.horizon_sacrifice };
                if !position.gives_check(mv) || !exchange::see_at_least(position, mv, -risk) {
                    continue;
                }
            }

            // Delta pruning.
            let hope =
                outlook.estimate + margins.delta + exchange::worth(position.kind_at(mv.to()));
            if !in_check && hope <= node.alpha && !position.gives_check(mv) {
                best_score = best_score.max(hope);
                continue;
            }
            // Nor does a capture help whose exchange as a whole wins too little.
            let needed = node.alpha - outlook.estimate - margins.delta;
            if !in_check
                && !is_quiet
                && needed > 0
                && node.alpha < DECISIVE
                && !position.gives_check(mv)
                && !exchange::see_at_least(position, mv, needed)
            {
                best_score = best_score.max(node.alpha);
                continue;
            }
            tried += 1;
            let is_late =
                tried > margins.horizon_captures && last.is_some_and(|last| last.to() != mv.to());
            if is_late && is_safe && !position.gives_check(mv) {
                continue;
            }
            if self.plan.failings.overlooks(position, mv, last) {
                continue;
            }
            let next = self.play(position, node.ply, mv);
            let score = -self.quiesce(&next, node.child(-plies_past - 1));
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
