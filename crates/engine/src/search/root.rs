//! Searches the root's moves ever more deeply, and reports the best lines.

use std::cmp::Reverse;

use super::Search;
use super::node::{Node, NodeType};
use super::ordering::MovePicker;
use crate::score::{INFINITE, LONGEST_MATE, MATE, MAX_PLY, is_decisive};
use crate::{Analysis, Limits, Line};
use xiangqi_rules::board::Move;

const MAX_DEPTH: u32 = MAX_PLY as u32 - 20;
/// Shallower scores are too unsteady to aim at, or to report for a forced move.
const SETTLED_DEPTH: i32 = 4;
/// How far the aim in time is stretched when the best move took none of the effort, and all of it.
const MOST_DOUBT: f64 = 1.9;
const LEAST_DOUBT: f64 = 0.5;
/// Each hundredth of a soldier that the score fell stretches it by a hundredth, up to so many.
const WORST_FALL: i32 = 60;

struct RootMove {
    /// Begins with the move itself.
    line: Vec<Move>,
    /// From the last search in which the move was best.
    score: i32,
    /// What a lower level adds to the score.
    fancy: i32,
    nodes: u64,
}

impl RootMove {
    /// No whim outweighs a win or a loss that has been seen.
    fn appeal(&self) -> i32 {
        if is_decisive(self.score) { self.score } else { self.score + self.fancy }
    }
}

impl Search<'_> {
    pub(super) fn iterative_deepening(&mut self, progress: &mut dyn FnMut(&Analysis)) -> Analysis {
        let mut moves = self.root_moves();
        let lines = self.plan.limits.lines.max(1).min(moves.len());
        let mut analysis = Analysis::default();
        if moves.is_empty() {
            return analysis;
        }
        for depth in 1..=self.plan.limits.depth.unwrap_or(MAX_DEPTH).clamp(1, MAX_DEPTH) {
            self.root_depth = depth as i32;
            let previous = moves[0].score;
            for index in 0..lines {
                self.aspiration_search(&mut moves[index..]);
            }
            moves[..lines].sort_by_key(|first| Reverse(first.appeal()));
            let line =
                |first: &RootMove| Line { score: first.score.into(), moves: first.line.clone() };
            analysis = Analysis {
                depth: depth - u32::from(self.budget.is_spent()),
                nodes: self.budget.look(),
                lines: moves[..lines].iter().map(line).collect(),
            };
            progress(&analysis);
            if self.budget.is_spent() || self.is_decided(&moves, lines, previous) {
                break;
            }
        }
        analysis
    }

    fn root_moves(&mut self) -> Vec<RootMove> {
        let position = self.plan.judge.position();
        let tt_move = self.tt_probe(position, 0).and_then(|entry| entry.best);
        let mut picker = MovePicker::new(tt_move, None, self.path.frames[0].last_moves);
        let mut moves: Vec<_> =
            std::iter::from_fn(|| picker.next(position, self.advice())).collect();
        let Limits { only, banned, .. } = self.plan.limits;
        moves.retain(|mv| !banned.contains(mv));
        if moves.iter().any(|mv| only.contains(mv)) {
            moves.retain(|mv| only.contains(mv));
        } else if moves.iter().any(|&mv| !self.forfeits(mv)) {
            moves.retain(|&mv| !self.forfeits(mv));
        }
        let fancy = |mv| self.plan.failings.fancy(position, mv);
        let first = |mv| RootMove { line: vec![mv], score: -INFINITE, fancy: fancy(mv), nodes: 0 };
        moves.into_iter().map(first).collect()
    }

    /// Whether `mv` carries a perpetual so far that the judge may rule against it. Even being
    /// mated is better, since the other side may not see how.
    fn forfeits(&self, mv: Move) -> bool {
        let judge = self.plan.judge;
        self.path.has_been_played(judge.position().key_after(mv))
            && judge.warning(mv).is_some_and(|warning| warning.ruling.outcome.winner().is_some())
    }

    /// Whether another depth would be wasted.
    fn is_decided(&self, moves: &[RootMove], lines: usize, previous: i32) -> bool {
        // Reductions hide mates, so one counts as the shortest only well past its own length.
        let is_proved = |first: &RootMove| {
            let score = first.score.abs();
            score >= LONGEST_MATE && self.root_depth >= 3 * (MATE - score) + 4
        };
        let is_forced =
            self.plan.aim.is_some() && moves.len() == 1 && self.root_depth >= SETTLED_DEPTH;
        // A move that took most of the effort has no near rival, and a falling score is a warning.
        let share = moves[0].nodes as f64 / self.budget.nodes().max(1) as f64;
        let fall = f64::from((previous - moves[0].score).clamp(0, WORST_FALL)) / 100.0;
        is_forced
            || moves[..lines].iter().all(is_proved)
            || self.budget.has_met_aim(MOST_DOUBT - (MOST_DOUBT - LEAST_DOUBT) * share + fall)
    }

    /// Brings the best of `moves` to the front. A narrow window is quicker, and is widened for as
    /// long as the score falls outside it.
    fn aspiration_search(&mut self, moves: &mut [RootMove]) {
        let guess = moves[0].appeal();
        let mut width = self.plan.margins.aspiration.max(2) + guess.abs() / 16;
        let mut alpha = -INFINITE;
        let mut beta = INFINITE;
        if self.root_depth >= SETTLED_DEPTH && !is_decisive(guess) {
            alpha = guess - width;
            beta = guess + width;
        }
        let mut depth = self.root_depth;
        while !self.budget.is_spent() {
            let node = Node { alpha, beta, depth, ply: 0, node_type: NodeType::Pv, excluded: None };
            let score = self.search_root(moves, node);
            width += width / 2;
            if score <= alpha && alpha > -INFINITE {
                beta = (alpha + beta) / 2;
                alpha = (score - width).max(-INFINITE);
                depth = self.root_depth;
            } else if score >= beta && beta < INFINITE {
                beta = (score + width).min(INFINITE);
                depth = (depth - i32::from(!is_decisive(score))).max(self.root_depth - 3).max(1);
            } else {
                break;
            }
        }
    }

    /// Scores and bounds here include each move's fancy.
    fn search_root(&mut self, moves: &mut [RootMove], mut node: Node) -> i32 {
        let position = self.plan.judge.position();
        self.outlook(position, &node, self.tt_probe(position, 0));
        self.path.frames[2].cutoffs = 0;
        let mut best = -INFINITE;
        for move_count in 0..moves.len() {
            let first = &mut moves[move_count];
            let mv = first.line[0];
            let nodes_before = self.budget.nodes();
            let plain = |bound: i32| if is_decisive(bound) { bound } else { bound - first.fancy };
            let window = Node { alpha: plain(node.alpha), beta: plain(node.beta), ..node };
            let next = self.play(position, 0, mv);
            let is_calm = position.kind_at(mv.to()).is_none() && !next.in_check();
            let reduction = if is_calm { self.root_reduction(node.depth, move_count) } else { 0 };
            let score = self.search_move(
                &next,
                &window,
                node.depth - 1,
                (move_count > 0).then_some(reduction),
            );
            first.nodes += self.budget.nodes() - nodes_before;
            if self.budget.is_spent() {
                break;
            }
            best = best.max(if is_decisive(score) { score } else { score + first.fancy });
            if score > window.alpha {
                first.score = score;
                first.line.truncate(1);
                first.line.extend(&self.path.frames[1].pv);
                moves[..=move_count].rotate_right(1);
                node.alpha = best;
                if best >= node.beta {
                    break;
                }
            }
        }
        best
    }
}
