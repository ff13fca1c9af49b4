//! The search of one position to a given depth.

use arrayvec::ArrayVec;

use super::Search;
use super::ordering::MovePicker;
use super::pruning::Singularity;
use crate::evaluation::{UNFADED, fade};
use crate::knowledge::{guided_evaluation, known_score};
use crate::score::{DECISIVE, INFINITE, MATE, MAX_PLY, RULED_WIN, is_decisive};
use crate::table::{Bound, Entry};
use xiangqi_rules::board::{Move, Position};

/// Internal iterative reduction: from this depth, a position with no move in the transposition
/// table is searched a ply less deeply.
const IIR_DEPTH: i32 = 4;
/// How far ahead a remembered score that is no mate is taken to have looked.
const USUAL_REACH: i32 = 8;

/// What a position is expected to turn out to be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum NodeType {
    /// On the principal variation, so that its exact score matters.
    Pv,
    /// Some move will refute the one that led here.
    Cut,
    /// No move will.
    All,
}

/// A question about a position: where does its score lie against `alpha` and `beta`?
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) alpha: i32,
    pub(super) beta: i32,
    pub(super) depth: i32,
    pub(super) ply: usize,
    pub(super) node_type: NodeType,
    /// A move to leave out, to see how the others do.
    pub(super) excluded: Option<Move>,
}

impl Node {
    /// Asks of the next position whether the move to it beats `alpha`.
    #[inline]
    pub(super) fn null_window(&self, alpha: i32, depth: i32, node_type: NodeType) -> Self {
        Self {
            alpha: -alpha - 1,
            beta: -alpha,
            depth,
            ply: self.ply + 1,
            node_type,
            excluded: None,
        }
    }

    /// Asks the same question of the next position.
    #[inline]
    pub(super) fn child(&self, depth: i32) -> Self {
        let node_type = if self.is_pv() { NodeType::Pv } else { self.child_type() };
        Self { alpha: -self.beta, ..self.null_window(self.alpha, depth, node_type) }
    }

    #[inline]
    fn child_type(&self) -> NodeType {
        if self.node_type == NodeType::Cut { NodeType::All } else { NodeType::Cut }
    }

    #[inline]
    pub(super) fn is_pv(&self) -> bool {
        self.node_type == NodeType::Pv
    }
}

/// What is known of a position before any of its moves is tried.
pub(super) struct Outlook {
    pub(super) entry: Option<Entry>,
    /// The evaluation as the transposition table keeps it, which does not depend on the path.
    pub(super) evaluation: i32,
    /// The evaluation after corrections. In check there is none, and this is `-INFINITE`.
    pub(super) estimate: i32,
    pub(super) improving: bool,
    /// The position is on the best line, or once was.
    pub(super) tt_pv: bool,
}

impl Outlook {
    /// The estimate, or the remembered score where that is known to be nearer the truth.
    #[inline]
    pub(super) fn best_guess(&self) -> i32 {
        let nearer = |entry: &Entry| !is_decisive(entry.score) && entry.settles(self.estimate);
        self.entry.filter(nearer).map_or(self.estimate, |entry| entry.score)
    }

    #[inline]
    pub(super) fn entry(&self, best: Option<Move>, score: i32, depth: i32, bound: Bound) -> Entry {
        Entry { best, score, evaluation: self.evaluation, depth, bound, tt_pv: self.tt_pv }
    }
}

/// A move under consideration.
pub(super) struct Candidate {
    pub(super) mv: Move,
    /// How many came before it.
    pub(super) move_count: i32,
    pub(super) is_quiet: bool,
    pub(super) history: i32,
}

impl Search<'_> {
    pub(super) fn search(&mut self, position: &Position, mut node: Node) -> i32 {
        if node.depth <= 0 {
            return self.quiesce(position, node);
        }
        if let Some(score) = self.enter(position, &mut node) {
            return score;
        }
        self.evaluator.prepare(self.plan.weights, node.ply);
        let entry = self.tt_probe(position, node.ply);
        if let Some(score) = self.tt_cutoff(position, &node, entry) {
            return score;
        }
        let outlook = self.outlook(position, &node, entry);
        self.learn_from_estimate(position, node.ply);
        self.path.frames[node.ply + 1].killer = None;
        self.path.frames[node.ply + 2].cutoffs = 0;
        if let Some(score) = self.prune_node(position, &node, &outlook) {
            return score;
        }
        // With no move remembered the ordering is poor, and a shallower search will supply one.
        if node.depth >= IIR_DEPTH
            && node.node_type != NodeType::All
            && entry.is_none_or(|e| e.best.is_none())
        {
            node.depth -= 1;
        }
        self.search_moves(position, node, &outlook)
    }

    fn search_moves(&mut self, position: &Position, mut node: Node, outlook: &Outlook) -> i32 {
        let frame = &self.path.frames[node.ply];
        let last_moves = frame.last_moves;
        let last = frame.last;
        let mut picker =
            MovePicker::new(outlook.entry.and_then(|e| e.best), frame.killer, last_moves);
        let mut best_score = -INFINITE;
        let mut best = None;
        let mut move_count = -1;
        let mut failures = ArrayVec::<Move, 32>::new();

        while let Some(mv) = picker.next(position, self.history) {
            if Some(mv) == node.excluded || self.plan.failings.overlooks(position, mv, last) {
                continue;
            }
            move_count += 1;
            let is_quiet = position.kind_at(mv.to()).is_none();
            let history =
                if is_quiet { self.history.of_quiet(position, last_moves, mv) } else { 0 };
            let candidate = Candidate { mv, move_count, is_quiet, history };
            if best_score > -DECISIVE && candidate.is_pruned(position, &node, outlook, &mut picker)
            {
                continue;
            }
            self.prefetch(position, mv);
            let extension = match self.singular_extension(position, &node, outlook, mv) {
                Singularity::Extend(plies) => plies,
                Singularity::MultiCut(score) => return score,
            };
            let next = self.play(position, node.ply, mv);
            let reduction = self.late_move_reduction(&next, &node, outlook, &candidate);
            let depth = node.depth - 1 + extension;
            let score =
                self.search_move(&next, &node, depth, (move_count > 0).then_some(reduction));
            if self.budget.is_spent() {
                return 0;
            }
            best_score = best_score.max(score);
            if score <= node.alpha {
                let _ = failures.try_push(mv);
                continue;
            }
            best = Some(mv);
            if node.is_pv() {
                self.path.update_pv(node.ply, mv);
            }
            if score >= node.beta {
                self.learn_from_cutoff(position, &node, mv, &failures);
                break;
            }
            node.alpha = score;
        }

        if move_count < 0 {
            return match node.excluded {
                Some(_) => node.alpha,
                // Every move was overlooked.
                None if position.has_legal_move() => outlook.estimate,
                // Stalemate loses as checkmate does.
                None => node.ply as i32 - MATE,
            };
        }
        if node.excluded.is_none() {
            self.conclude(position, &node, outlook, best, best_score);
        }
        best_score
    }

    /// Principal variation search of the move that led to `next`. All but a first move have a
    /// `reduction`: they are expected to fail, and get a full search only once a cheap one disagrees.
    #[inline]
    pub(super) fn search_move(
        &mut self,
        next: &Position,
        node: &Node,
        depth: i32,
        reduction: Option<i32>,
    ) -> i32 {
        if let Some(reduction) = reduction {
            let reduced = (depth - reduction).max(1).min(depth);
            let node_type = if reduced < depth { NodeType::Cut } else { node.child_type() };
            let mut score = -self.search(next, node.null_window(node.alpha, reduced, node_type));
            if score > node.alpha && reduced < depth {
                score = -self.search(next, node.null_window(node.alpha, depth, node.child_type()));
            }
            if score <= node.alpha || !node.is_pv() {
                return score;
            }
        }
        -self.search(next, node.child(depth))
    }

    #[inline]
    pub(super) fn play(&mut self, position: &Position, ply: usize, mv: Move) -> Position {
        self.budget.count_node();
        self.path.step(ply, position, Some(mv));
        self.evaluator.step(ply, position, Some(mv));
        position.after(mv)
    }

    /// The score of a position that needs no search: the game is over there, or no mate from it
    /// could be nearer than one already found.
    #[inline]
    pub(super) fn enter(&mut self, position: &Position, node: &mut Node) -> Option<i32> {
        let ply = node.ply as i32;
        self.path.frames[node.ply].pv.clear();
        if self.budget.is_spent() || node.ply >= MAX_PLY {
            return Some(0);
        }
        let short_sighted = self.plan.failings.nodes.is_some();
        if let Some(ruling) = self.path.repetition(node.ply, position, short_sighted) {
            let sign = |winner| if winner == position.turn() { 1 } else { -1 };
            return Some(ruling.outcome.winner().map_or(0, sign) * (RULED_WIN - ply));
        }
        let plies_left = self.path.arrive(node.ply, position, self.plan.judge.limit());
        if plies_left == 0 || !position.has_attackers() {
            return Some(if position.has_legal_move() { 0 } else { ply - MATE });
        }
        // Only a capture can lead into the tables, unless the root is already in them.
        if (ply == 1 || position.quiet_plies() == 0)
            && self.plan.failings.knows_endings()
            && let Some(score) = known_score(position, ply, plies_left)
        {
            return Some(score);
        }
        // Mate distance pruning.
        node.alpha = node.alpha.max(ply - MATE);
        node.beta = node.beta.min(MATE - ply - 1);
        (node.alpha >= node.beta).then_some(node.alpha)
    }

    /// The transposition table's answer, unless the move limit is so near that it may no longer hold.
    #[inline]
    pub(super) fn tt_cutoff(
        &self,
        position: &Position,
        node: &Node,
        entry: Option<Entry>,
    ) -> Option<i32> {
        let entry = entry.filter(|entry| entry.depth >= node.depth && entry.settles(node.beta))?;
        let needed =
            if entry.score.abs() > RULED_WIN { MATE - entry.score.abs() } else { USUAL_REACH };
        let in_time = i32::from(position.quiet_plies()) + needed
            - (node.ply as i32).min(USUAL_REACH)
            <= self.plan.judge.limit().plies().into();
        (in_time && !node.is_pv() && node.excluded.is_none()).then_some(entry.score)
    }

    #[inline]
    pub(super) fn outlook(
        &mut self,
        position: &Position,
        node: &Node,
        entry: Option<Entry>,
    ) -> Outlook {
        let mut evaluation = 0;
        let mut estimate = None;
        if !position.in_check() {
            evaluation = match entry {
                Some(entry) => entry.evaluation,
                None => self.static_evaluation(position, node.ply),
            };
            estimate =
                Some(evaluation * fade(position) / UNFADED + self.history.correction(position));
        }
        self.path.frames[node.ply].estimate = estimate;
        let outlook = Outlook {
            entry,
            evaluation,
            estimate: estimate.unwrap_or(-INFINITE),
            improving: self.path.is_improving(node.ply),
            tt_pv: node.is_pv() || entry.is_some_and(|entry| entry.tt_pv),
        };
        if entry.is_none() {
            self.tt_store(position, node.ply, outlook.entry(None, 0, 0, Bound::Unknown));
        }
        outlook
    }

    #[inline]
    fn static_evaluation(&mut self, position: &Position, ply: usize) -> i32 {
        match guided_evaluation(position) {
            Some(guided) if self.plan.failings.knows_endings() => guided,
            _ => self.evaluator.evaluate(self.plan.weights, position, ply),
        }
    }
}
