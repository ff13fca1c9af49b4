//! The search of one position to a given depth.

use arrayvec::ArrayVec;

use super::Search;
use super::ordering::Picker;
use super::pruning::Singularity;
use crate::evaluation::{UNFADED, fade};
use crate::knowledge::{guided_evaluation, known_score};
use crate::score::{DECISIVE, INFINITE, MATE, MAX_PLY, RULED_WIN, is_decisive};
use crate::table::{Bound, Entry};
use xiangqi_rules::board::{Move, Position};

/// From this depth, a position with no remembered move is searched a ply less deeply.
const UNORDERED_DEPTH: i32 = 4;
/// How far ahead a remembered score that is no mate is taken to have looked.
const USUAL_REACH: i32 = 8;

/// What a position is expected to turn out to be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    /// On the best line, so that its exact score matters.
    Principal,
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
    pub(super) role: Role,
    /// A move to leave out, to see how the others do.
    pub(super) excluded: Option<Move>,
}

impl Node {
    /// Asks of the next position whether the move to it beats `alpha`.
    #[inline]
    pub(super) fn scout(&self, alpha: i32, depth: i32, role: Role) -> Self {
        Self { alpha: -alpha - 1, beta: -alpha, depth, ply: self.ply + 1, role, excluded: None }
    }

    /// Asks the same question of the next position.
    #[inline]
    pub(super) fn child(&self, depth: i32) -> Self {
        let role = if self.is_principal() { Role::Principal } else { self.scouts_role() };
        Self { alpha: -self.beta, ..self.scout(self.alpha, depth, role) }
    }

    #[inline]
    fn scouts_role(&self) -> Role {
        if self.role == Role::Cut { Role::All } else { Role::Cut }
    }

    #[inline]
    pub(super) fn is_principal(&self) -> bool {
        self.role == Role::Principal
    }
}

/// What is known of a position before any of its moves is tried.
pub(super) struct Outlook {
    pub(super) entry: Option<Entry>,
    /// The evaluation as the hash table keeps it, which does not depend on the path.
    pub(super) evaluation: i32,
    /// The evaluation after corrections. In check there is none, and this is `-INFINITE`.
    pub(super) estimate: i32,
    pub(super) improving: bool,
    /// The position is on the best line, or once was.
    pub(super) principal: bool,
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
        Entry { best, score, evaluation: self.evaluation, depth, bound, principal: self.principal }
    }
}

/// A move under consideration.
pub(super) struct Candidate {
    pub(super) mv: Move,
    /// How many came before it.
    pub(super) rank: i32,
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
        let entry = self.recall(position, node.ply);
        if let Some(score) = self.remembered_score(position, &node, entry) {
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
        if node.depth >= UNORDERED_DEPTH
            && node.role != Role::All
            && entry.is_none_or(|e| e.best.is_none())
        {
            node.depth -= 1;
        }
        self.search_moves(position, node, &outlook)
    }

    fn search_moves(&mut self, position: &Position, mut node: Node, outlook: &Outlook) -> i32 {
        let frame = &self.path.frames[node.ply];
        let (context, last) = (frame.context, frame.last);
        let mut picker = Picker::new(outlook.entry.and_then(|e| e.best), frame.killer, context);
        let (mut best_score, mut best, mut rank) = (-INFINITE, None, -1);
        let mut failures = ArrayVec::<Move, 32>::new();

        while let Some(mv) = picker.next(position, self.history) {
            if Some(mv) == node.excluded || self.plan.handicap.overlooks(position, mv, last) {
                continue;
            }
            rank += 1;
            let is_quiet = position.kind_at(mv.to()).is_none();
            let history = if is_quiet { self.history.of_quiet(position, context, mv) } else { 0 };
            let candidate = Candidate { mv, rank, is_quiet, history };
            if best_score > -DECISIVE && candidate.is_futile(position, &node, outlook, &mut picker)
            {
                continue;
            }
            self.expect(position, mv);
            let extension = match self.singularity(position, &node, outlook, mv) {
                Singularity::Extend(plies) => plies,
                Singularity::SeveralRefute(score) => return score,
            };
            let next = self.play(position, node.ply, mv);
            let reduction = self.reduction(&next, &node, outlook, &candidate);
            let depth = node.depth - 1 + extension;
            let score = self.search_move(&next, &node, depth, (rank > 0).then_some(reduction));
            if self.budget.is_spent() {
                return 0;
            }
            best_score = best_score.max(score);
            if score <= node.alpha {
                let _ = failures.try_push(mv);
                continue;
            }
            best = Some(mv);
            if node.is_principal() {
                self.path.extend_line(node.ply, mv);
            }
            if score >= node.beta {
                self.learn_from_cutoff(position, &node, mv, &failures);
                break;
            }
            node.alpha = score;
        }

        if rank < 0 {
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

    /// The score of the move that led to `next`. All but a first move have a `reduction`: they are
    /// expected to fail, and get a full search only once a cheap one says otherwise.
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
            let role = if reduced < depth { Role::Cut } else { node.scouts_role() };
            let mut score = -self.search(next, node.scout(node.alpha, reduced, role));
            if score > node.alpha && reduced < depth {
                score = -self.search(next, node.scout(node.alpha, depth, node.scouts_role()));
            }
            if score <= node.alpha || !node.is_principal() {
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
        self.path.frames[node.ply].line.clear();
        if self.budget.is_spent() || node.ply >= MAX_PLY {
            return Some(0);
        }
        let short_sighted = self.plan.handicap.nodes.is_some();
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
            && self.plan.handicap.knows_endings()
            && let Some(score) = known_score(position, ply, plies_left)
        {
            return Some(score);
        }
        node.alpha = node.alpha.max(ply - MATE);
        node.beta = node.beta.min(MATE - ply - 1);
        (node.alpha >= node.beta).then_some(node.alpha)
    }

    /// The hash table's answer, unless the move limit is so near that it may no longer hold.
    #[inline]
    pub(super) fn remembered_score(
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
        (in_time && !node.is_principal() && node.excluded.is_none()).then_some(entry.score)
    }

    #[inline]
    pub(super) fn outlook(
        &mut self,
        position: &Position,
        node: &Node,
        entry: Option<Entry>,
    ) -> Outlook {
        let (mut evaluation, mut estimate) = (0, None);
        if !position.in_check() {
            evaluation = match entry {
                Some(entry) => entry.evaluation,
                None => guided_evaluation(position)
                    .filter(|_| self.plan.handicap.knows_endings())
                    .unwrap_or_else(|| {
                        self.evaluator.evaluate(self.plan.weights, position, node.ply)
                    }),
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
            principal: node.is_principal() || entry.is_some_and(|entry| entry.principal),
        };
        if entry.is_none() {
            self.remember(position, node.ply, outlook.entry(None, 0, 0, Bound::Unknown));
        }
        outlook
    }
}
