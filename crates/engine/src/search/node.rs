//! The search of one position to a given depth.

use arrayvec::ArrayVec;

use super::Search;
use super::ordering::MovePicker;
use super::pruning::Singularity;
use crate::evaluation::{Appraisal, UNFADED, Unrest, fade};
use crate::knowledge::{guided_evaluation, known_score};
use crate::score::{DECISIVE, INFINITE, MATE, MAX_PLY, RULED_WIN, is_decisive};
use crate::table::{Bound, Entry};
use xiangqi_rules::board::{Move, Position};

/// How far ahead a remembered score that is no mate is taken to have looked.
const USUAL_REACH: i32 = 8;
/// Below this depth, a move that is extended twice deepens the search of its siblings.
const DEEPENING_DEPTH: i32 = 10;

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
    pub(super) evaluation: Appraisal,
    /// How much the corrections add to it.
    pub(super) correction: i32,
    /// The evaluation after corrections. In check there is none, and this is `-INFINITE`.
    pub(super) estimate: i32,
    pub(super) improving: bool,
    /// The position is on the best line, or once was.
    pub(super) tt_pv: bool,
    pub(super) remembers_capture: bool,
}

impl Outlook {
    #[inline]
    pub(super) fn tt_move(&self) -> Option<Move> {
        self.entry.and_then(|entry| entry.best)
    }

    /// By how much a short search is likely to move the estimate.
    #[inline]
    pub(super) fn swing(&self) -> i32 {
        self.evaluation.unrest.swing()
    }

    /// By how much the swing is greater than usual.
    #[inline]
    pub(super) fn extra_swing(&self) -> i32 {
        self.swing() - Unrest::default().swing()
    }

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
    /// How much less promising it is than the likeliest quiet move.
    pub(super) doubt: i32,
}

impl Search<'_> {
    pub(super) fn search(&mut self, position: &Position, mut node: Node) -> i32 {
        if node.depth <= 0 {
            return self.quiesce(position, Node { depth: 0, ..node });
        }
        if let Some(score) = self.enter(position, &mut node) {
            return score;
        }
        self.evaluator.prepare(self.plan.weights, node.ply);
        let entry = self.tt_probe(position, node.ply);
        if let Some(entry) = self.tt_cutoff(position, &node, entry) {
            self.learn_from_table(position, &node, &entry);
            return entry.score;
        }
        let outlook = self.outlook(position, &node, entry);
        node.depth += self.hindsight(&node);
        self.learn_from_estimate(position, node.ply);
        self.path.frames[node.ply + 1].killer = None;
        self.path.frames[node.ply + 2].cutoffs = 0;
        if let Some(score) = self.prune_node(position, &node, &outlook) {
            return score;
        }
        // With no move remembered the ordering is poor, and a shallower search will supply one.
        if node.depth >= self.plan.margins.unguided_depth.max(2)
            && node.node_type != NodeType::All
            && outlook.tt_move().is_none()
        {
            node.depth -= 1;
        }
        self.search_moves(position, node, &outlook)
    }

    fn search_moves(&mut self, position: &Position, mut node: Node, outlook: &Outlook) -> i32 {
        let frame = &self.path.frames[node.ply];
        let last_moves = frame.last_moves;
        let last = frame.last;
        let mut picker = MovePicker::new(outlook.tt_move(), frame.killer, last_moves);
        let mut best_score = -INFINITE;
        if let Some(hope) = self.barren(position, &node, outlook) {
            picker.skip_quiets_but_checks();
            best_score = hope;
        }
        let mut best = None;
        let mut move_count = -1;
        let mut failures = ArrayVec::<Move, 32>::new();

        while let Some(mv) = picker.next(position, self.advice()) {
            if Some(mv) == node.excluded || self.plan.failings.overlooks(position, mv, last) {
                continue;
            }
            move_count += 1;
            let is_quiet = position.kind_at(mv.to()).is_none();
            let (history, doubt) = match position.kind_at(mv.to()) {
                None => (self.history.of_quiet(position, last_moves, mv), picker.doubt()),
                Some(victim) => (2 * self.history.of_capture(position, mv, victim), 0),
            };
            let candidate = Candidate { mv, move_count, is_quiet, history, doubt };
            if best_score > -DECISIVE
                && self.prunes(position, &node, outlook, &candidate, &mut picker)
            {
                continue;
            }
            let extension = match self.singular_extension(position, &node, outlook, mv) {
                Singularity::Extend(plies) => plies,
                Singularity::MultiCut(score) => return score,
            };
            let next = self.play(position, node.ply, mv);
            let reduction = self.late_move_reduction(&next, &node, outlook, &candidate);
            let depth = node.depth - 1 + extension;
            // Where one move stands out so far, the others are owed a closer look too.
            node.depth += i32::from(extension > 1 && node.depth < DEEPENING_DEPTH);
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
                // A shallow search overstates by how much it beats beta.
                if !is_decisive(score) && !is_decisive(node.beta) {
                    best_score = (score * node.depth + node.beta) / (node.depth + 1);
                }
                break;
            }
            node.alpha = score;
        }

        if move_count < 0 {
            return match node.excluded {
                Some(_) => node.alpha,
                // Every move was overlooked, or hopeless.
                None if position.has_legal_move() => best_score.max(outlook.estimate),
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
        mut depth: i32,
        reduction: Option<i32>,
    ) -> i32 {
        if let Some(reduction) = reduction {
            let reduced = (depth - reduction).max(1).min(depth);
            let node_type = if reduced < depth { NodeType::Cut } else { node.child_type() };
            self.path.frames[node.ply + 1].reduction = depth - reduced;
            let mut score = -self.search(next, node.null_window(node.alpha, reduced, node_type));
            self.path.frames[node.ply + 1].reduction = 0;
            if score > node.alpha && reduced < depth {
                depth += i32::from(node.ply > 0 && score > node.alpha + self.plan.margins.deeper);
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
    ) -> Option<Entry> {
        let entry = entry.filter(|entry| entry.depth >= node.depth && entry.settles(node.beta))?;
        let needed =
            if entry.score.abs() > RULED_WIN { MATE - entry.score.abs() } else { USUAL_REACH };
        let in_time = i32::from(position.quiet_plies()) + needed
            - (node.ply as i32).min(USUAL_REACH)
            <= self.plan.judge.limit().plies().into();
        (in_time && !node.is_pv() && node.excluded.is_none()).then_some(entry)
    }

    #[inline]
    pub(super) fn outlook(
        &mut self,
        position: &Position,
        node: &Node,
        entry: Option<Entry>,
    ) -> Outlook {
        let mut evaluation = Appraisal::default();
        let mut correction = 0;
        let mut estimate = None;
        if !position.in_check() {
            let last_moves = self.path.frames[node.ply].last_moves;
            correction = self.history.correction(position, last_moves, self.plan.margins);
            evaluation = match entry {
                Some(entry) => entry.evaluation,
                None => self.static_evaluation(position, node.ply),
            };
            estimate = Some(evaluation.score * fade(position) / UNFADED + correction);
        }
        self.path.frames[node.ply].estimate = estimate;
        let outlook = Outlook {
            entry,
            evaluation,
            correction,
            estimate: estimate.unwrap_or(-INFINITE),
            improving: self.path.is_improving(node.ply),
            remembers_capture: entry
                .and_then(|entry| entry.best)
                .is_some_and(|mv| position.kind_at(mv.to()).is_some()),
            tt_pv: node.is_pv() || entry.is_some_and(|entry| entry.tt_pv),
        };
        if entry.is_none() {
            self.tt_store(position, node.ply, outlook.entry(None, 0, 0, Bound::Unknown));
        }
        outlook
    }

    #[inline]
    fn static_evaluation(&mut self, position: &Position, ply: usize) -> Appraisal {
        match guided_evaluation(position) {
            Some(score) if self.plan.failings.knows_endings() => {
                Appraisal { score, ..Appraisal::default() }
            }
            _ => self.evaluator.evaluate(self.plan.weights, position, ply),
        }
    }
}
