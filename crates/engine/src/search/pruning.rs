//! Where the search looks less deeply than it was asked to, and where more.
//!
//! Margins are in hundredths of a soldier, and most grow with the depth that is left.

use super::node::{Candidate, Node, NodeType, Outlook};
use super::ordering::MovePicker;
use super::{Search, exchange};
use crate::score::{DECISIVE, is_decisive};
use crate::table::{Bound, Entry};
use xiangqi_rules::board::{Kind, Move, Position};

const REVERSE_FUTILITY_DEPTH: i32 = 8;
const REVERSE_FUTILITY_BASE: i32 = 15;
const REVERSE_FUTILITY_MARGIN: i32 = 65;

const RAZOR_DEPTH: i32 = 3;
const RAZOR_MARGIN: i32 = 260;

const NULL_MOVE_DEPTH: i32 = 3;
/// A null move is reduced by this, by a third of the depth, and by more for a lead.
const NULL_MOVE_REDUCTION: i32 = 4;
const NULL_MOVE_MARGIN_PER_PLY: i32 = 160;
const NULL_MOVE_PLIES_FOR_LEAD: i32 = 3;

const PROBCUT_REDUCTION: i32 = 4;
const PROBCUT_MARGIN: i32 = 150;

const SINGULAR_DEPTH: i32 = 6;
/// How much shallower than the search a remembered move's own may have been.
const SINGULAR_SLACK: i32 = 3;
const DOUBLE_EXTENSION_MARGIN: i32 = 20;

/// Quiet moves are tried until so many, plus the square of the depth, have been.
const LATE_MOVE_PRUNING_BASE: i32 = 5;
const FUTILITY_DEPTH: i32 = 7;
const FUTILITY_BASE: i32 = 90;
const FUTILITY_MARGIN: i32 = 80;
const HISTORY_PER_HUNDREDTH: i32 = 256;
const HISTORY_PRUNING_DEPTH: i32 = 3;
const HISTORY_PRUNING_MARGIN: i32 = -3500;
const QUIET_SEE_MARGIN: i32 = 22;
const CAPTURE_SEE_MARGIN: i32 = 110;

/// Reductions are summed in these parts of a ply.
const PLY: i32 = 1024;
const HISTORY_PER_PLY: i32 = 10_000;
/// Where more of its siblings than this were refuted, a move probably will be too.
const MANY_CUTOFFS: u32 = 3;
const UNREDUCED_ROOT_MOVES: usize = 3;

/// 32 times the natural logarithm, in integers so that every machine searches alike.
static LOGARITHM: [i32; 64] = {
    let mut table = [0; 64];
    let mut n = 2;
    let mut sum = 0;
    while n < 64 {
        // ln n - ln (n - 1) is very nearly 2 / (2n - 1).
        sum += 2 * 32 * 1024 / (2 * n as i32 - 1);
        table[n] = (sum + 1024) / 1024;
        n += 1;
    }
    table
};

/// Late moves are rarely best, and deep searches can best afford to bet on it.
#[inline]
fn base_reduction(depth: i32, move_count: i32) -> i32 {
    let logarithm = |n: i32| LOGARITHM[n.clamp(0, 63) as usize];
    PLY * 3 / 4 + logarithm(depth) * logarithm(move_count + 1) * 7 / 16
}

/// The reduction of a move at the root, where there is no history to go by.
pub(super) fn root_reduction(depth: i32, move_count: usize) -> i32 {
    if move_count < UNREDUCED_ROOT_MOVES {
        0
    } else {
        (base_reduction(depth, move_count as i32) / PLY - 1).max(0)
    }
}

pub(super) enum Singularity {
    Extend(i32),
    /// Even without its best move the position beats beta.
    MultiCut(i32),
}

impl Search<'_> {
    /// A score for a position that is so good or so bad that its moves need not be tried.
    #[inline]
    pub(super) fn prune_node(
        &mut self,
        position: &Position,
        node: &Node,
        outlook: &Outlook,
    ) -> Option<i32> {
        if node.is_pv() || position.in_check() || node.excluded.is_some() || is_decisive(node.beta)
        {
            return None;
        }
        reverse_futility(node, outlook)
            .or_else(|| self.razor(position, node, outlook))
            .or_else(|| self.null_move(position, node, outlook))
            .or_else(|| self.probcut(position, node, outlook))
    }

    /// Razoring: far behind and near the horizon, only a capture could help.
    #[inline]
    fn razor(&mut self, position: &Position, node: &Node, outlook: &Outlook) -> Option<i32> {
        if node.depth > RAZOR_DEPTH || outlook.best_guess() + RAZOR_MARGIN * node.depth > node.alpha
        {
            return None;
        }
        let score = self.quiesce(position, *node);
        (score <= node.alpha).then_some(score)
    }

    /// A side that is still ahead after passing would be ahead after its best move. That fails in
    /// zugzwang, which is likely for a side with few pieces that roam.
    #[inline]
    fn null_move(&mut self, position: &Position, node: &Node, outlook: &Outlook) -> Option<i32> {
        let lead = outlook.best_guess() - node.beta;
        if node.depth < NULL_MOVE_DEPTH || lead < 0 || self.path.frames[node.ply].last.is_none() {
            return None;
        }
        let ours = |kind| position.pieces(position.turn(), kind);
        if ours(Kind::Chariot).is_empty() && (ours(Kind::Horse) | ours(Kind::Cannon)).len() < 2 {
            return None;
        }
        let next = position.passed()?;
        self.plan.table.prefetch(next.key() ^ self.salt);
        self.path.step(node.ply, position, None);
        self.evaluator.step(node.ply, position, None);
        let for_lead = (lead / NULL_MOVE_MARGIN_PER_PLY).min(NULL_MOVE_PLIES_FOR_LEAD);
        let depth = node.depth - NULL_MOVE_REDUCTION - node.depth / 3 - for_lead;
        let score = -self.search(&next, node.null_window(node.beta - 1, depth, NodeType::All));
        (score >= node.beta).then_some(if score >= DECISIVE { node.beta } else { score })
    }

    /// A capture that beats beta by far in a shallow search would beat it in a full one.
    #[inline]
    fn probcut(&mut self, position: &Position, node: &Node, outlook: &Outlook) -> Option<i32> {
        let target = node.beta + PROBCUT_MARGIN;
        let depth = node.depth - PROBCUT_REDUCTION;
        if depth < 0
            || self.salt != 0
            || outlook.entry.is_some_and(|e| e.depth > depth && e.score < target)
        {
            return None;
        }
        let mut picker = MovePicker::new(None, None, self.path.frames[node.ply].last_moves);
        picker.skip_quiets();
        while let Some(mv) = picker.next(position, self.history)
            && !picker.is_at_bad_captures()
        {
            if !exchange::see_at_least(position, mv, target - outlook.estimate) {
                continue;
            }
            let next = self.play(position, node.ply, mv);
            let window = node.null_window(target - 1, depth, NodeType::All);
            let mut score = -self.quiesce(&next, window);
            if score >= target && depth > 0 {
                score = -self.search(&next, window);
            }
            if score >= target && !self.budget.is_spent() {
                self.tt_store(
                    position,
                    node.ply,
                    outlook.entry(Some(mv), score, depth + 1, Bound::Lower),
                );
                return Some(if is_decisive(score) { score } else { score - PROBCUT_MARGIN });
            }
        }
        None
    }

    /// Looks deeper at a remembered move that is much better than all the others.
    #[inline]
    pub(super) fn singular_extension(
        &mut self,
        position: &Position,
        node: &Node,
        outlook: &Outlook,
        mv: Move,
    ) -> Singularity {
        let is_trusted = |entry: &Entry| {
            entry.best == Some(mv)
                && entry.depth >= node.depth - SINGULAR_SLACK
                && matches!(entry.bound, Bound::Lower | Bound::Exact)
                && !is_decisive(entry.score)
        };
        let may_extend = node.depth >= SINGULAR_DEPTH && (node.ply as i32) < 2 * self.root_depth;
        let Some(entry) = outlook.entry.filter(|entry| may_extend && is_trusted(entry)) else {
            return Singularity::Extend(0);
        };
        let beta = entry.score - node.depth * 3 / 2;
        let node_type = if node.node_type == NodeType::Cut { NodeType::Cut } else { NodeType::All };
        let depth = (node.depth - 1) / 2;
        let others = Node { alpha: beta - 1, beta, depth, node_type, excluded: Some(mv), ..*node };
        let score = self.search(position, others);
        if score < beta {
            let by_far = !node.is_pv() && score < beta - DOUBLE_EXTENSION_MARGIN;
            Singularity::Extend(1 + i32::from(by_far))
        } else if beta >= node.beta && !node.is_pv() {
            Singularity::MultiCut(beta)
        } else if entry.score >= node.beta || node.node_type == NodeType::Cut {
            Singularity::Extend(-2)
        } else {
            Singularity::Extend(0)
        }
    }

    /// By how many plies to cut short the first look at the move that led to `next`.
    #[inline]
    pub(super) fn late_move_reduction(
        &self,
        next: &Position,
        node: &Node,
        outlook: &Outlook,
        candidate: &Candidate,
    ) -> i32 {
        if node.depth < 2 || candidate.move_count <= i32::from(node.is_pv()) {
            return 0;
        }
        let when = |condition: bool, parts: i32| i32::from(condition) * parts;
        let parts = base_reduction(node.depth, candidate.move_count)
            + when(node.node_type == NodeType::Cut, PLY)
            + when(!outlook.improving, PLY / 2)
            + when(self.path.frames[node.ply + 1].cutoffs > MANY_CUTOFFS, PLY * 3 / 4)
            - when(outlook.tt_pv, PLY)
            - when(next.in_check(), PLY)
            - when(!candidate.is_quiet, PLY)
            - candidate.history * PLY / HISTORY_PER_PLY;
        (parts / PLY).max(0)
    }
}

/// Far ahead and near the horizon, the lead will hold.
#[inline]
fn reverse_futility(node: &Node, outlook: &Outlook) -> Option<i32> {
    let margin = REVERSE_FUTILITY_MARGIN * (node.depth - i32::from(outlook.improving))
        + REVERSE_FUTILITY_BASE;
    let guess = outlook.best_guess();
    (node.depth <= REVERSE_FUTILITY_DEPTH && guess - margin >= node.beta)
        .then_some((guess + node.beta) / 2)
}

impl Candidate {
    /// Late move, futility, history and exchange pruning: whether the move is too unpromising to
    /// try so near the horizon. If that goes for all the quiet moves that are left, `picker` is told.
    #[inline]
    pub(super) fn is_pruned(
        &self,
        position: &Position,
        node: &Node,
        outlook: &Outlook,
        picker: &mut MovePicker,
    ) -> bool {
        if node.alpha >= DECISIVE && position.gives_check(self.mv) {
            return false;
        }
        if !self.is_quiet {
            return picker.is_at_bad_captures()
                && !exchange::see_at_least(position, self.mv, -CAPTURE_SEE_MARGIN * node.depth);
        }
        if self.move_count
            > (LATE_MOVE_PRUNING_BASE + node.depth * node.depth)
                / (2 - i32::from(outlook.improving))
        {
            picker.skip_quiets();
        }
        let depth = (node.depth - base_reduction(node.depth, self.move_count) / PLY).max(0);
        let hope = outlook.estimate
            + FUTILITY_BASE
            + FUTILITY_MARGIN * depth
            + self.history / HISTORY_PER_HUNDREDTH;
        let is_hopeless = !position.in_check() && depth <= FUTILITY_DEPTH && hope <= node.alpha;
        if is_hopeless
            || depth <= HISTORY_PRUNING_DEPTH && self.history < HISTORY_PRUNING_MARGIN * node.depth
        {
            return !position.gives_check(self.mv);
        }
        !exchange::see_at_least(position, self.mv, -QUIET_SEE_MARGIN * depth * depth)
    }
}
