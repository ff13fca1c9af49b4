//! Where the search looks less deeply than it was asked to, and where more.
//!
//! Margins are in hundredths of a soldier, and most grow with the depth that is left.

use super::node::{Candidate, Node, Outlook, Role};
use super::ordering::Picker;
use super::{Search, exchange};
use crate::score::{DECISIVE, is_decisive};
use crate::table::{Bound, Entry};
use xiangqi_rules::board::{Kind, Move, Position};

const STANDING_DEPTH: i32 = 8;
const STANDING_BASE: i32 = 15;
const STANDING_MARGIN: i32 = 65;

const RAZOR_DEPTH: i32 = 3;
const RAZOR_MARGIN: i32 = 260;

const PASS_DEPTH: i32 = 3;
/// A pass is searched this much less deeply, less a third of the depth, and less again for a lead.
const PASS_REDUCTION: i32 = 4;
const PASS_MARGIN_PER_PLY: i32 = 160;
const PASS_PLIES_FOR_LEAD: i32 = 3;

const PROBE_REDUCTION: i32 = 4;
const PROBE_MARGIN: i32 = 150;

const SINGULAR_DEPTH: i32 = 6;
/// How much shallower than the search a remembered move's own may have been.
const SINGULAR_SLACK: i32 = 3;
const DOUBLE_EXTENSION_MARGIN: i32 = 20;

/// Quiet moves are tried until so many, plus the square of the depth, have been.
const FEWEST_MOVES: i32 = 5;
const FUTILITY_DEPTH: i32 = 7;
const FUTILITY_BASE: i32 = 90;
const FUTILITY_MARGIN: i32 = 80;
const HISTORY_PER_HUNDREDTH: i32 = 256;
const BAD_HISTORY_DEPTH: i32 = 3;
const BAD_HISTORY: i32 = -3500;
const QUIET_LOSS_MARGIN: i32 = 22;
const CAPTURE_LOSS_MARGIN: i32 = 110;

/// Reductions are summed in these parts of a ply.
const PLY: i32 = 1024;
const HISTORY_PER_PLY: i32 = 10_000;
/// Where more of its siblings than this were refuted, a move probably will be too.
const MANY_CUTOFFS: u32 = 3;
const UNREDUCED_ROOT_MOVES: usize = 3;

/// 32 times the natural logarithm, in integers so that every machine searches alike.
static LOGARITHM: [i32; 64] = {
    let mut table = [0; 64];
    let (mut n, mut sum) = (2, 0);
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
fn base_reduction(depth: i32, rank: i32) -> i32 {
    let logarithm = |n: i32| LOGARITHM[n.clamp(0, 63) as usize];
    PLY * 3 / 4 + logarithm(depth) * logarithm(rank + 1) * 7 / 16
}

/// The reduction of a move at the root, where there is no history to go by.
pub(super) fn root_reduction(depth: i32, rank: usize) -> i32 {
    if rank < UNREDUCED_ROOT_MOVES {
        0
    } else {
        (base_reduction(depth, rank as i32) / PLY - 1).max(0)
    }
}

pub(super) enum Singularity {
    Extend(i32),
    /// Even without its best move the position beats beta.
    SeveralRefute(i32),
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
        if node.is_principal()
            || position.in_check()
            || node.excluded.is_some()
            || is_decisive(node.beta)
        {
            return None;
        }
        stand_on_lead(node, outlook)
            .or_else(|| self.razor(position, node, outlook))
            .or_else(|| self.pass(position, node, outlook))
            .or_else(|| self.probe_captures(position, node, outlook))
    }

    /// Far behind and near the horizon, only a capture could help.
    #[inline]
    fn razor(&mut self, position: &Position, node: &Node, outlook: &Outlook) -> Option<i32> {
        if node.depth > RAZOR_DEPTH || outlook.best_guess() + RAZOR_MARGIN * node.depth > node.alpha
        {
            return None;
        }
        Some(self.quiesce(position, *node)).filter(|&score| score <= node.alpha)
    }

    /// A side that is still ahead after passing would be ahead after its best move. That fails
    /// where having to move is the trouble, as it is for a side with few pieces that roam.
    #[inline]
    fn pass(&mut self, position: &Position, node: &Node, outlook: &Outlook) -> Option<i32> {
        let lead = outlook.best_guess() - node.beta;
        if node.depth < PASS_DEPTH || lead < 0 || self.path.frames[node.ply].last.is_none() {
            return None;
        }
        let ours = |kind| position.pieces(position.turn(), kind);
        if ours(Kind::Chariot).is_empty() && (ours(Kind::Horse) | ours(Kind::Cannon)).len() < 2 {
            return None;
        }
        let next = position.passed()?;
        self.plan.table.expect(next.key() ^ self.salt);
        self.path.step(node.ply, position, None);
        self.evaluator.step(node.ply, position, None);
        let for_lead = (lead / PASS_MARGIN_PER_PLY).min(PASS_PLIES_FOR_LEAD);
        let depth = node.depth - PASS_REDUCTION - node.depth / 3 - for_lead;
        let score = -self.search(&next, node.scout(node.beta - 1, depth, Role::All));
        (score >= node.beta).then_some(if score >= DECISIVE { node.beta } else { score })
    }

    /// A capture that beats beta by far in a shallow search would beat it in a full one.
    #[inline]
    fn probe_captures(
        &mut self,
        position: &Position,
        node: &Node,
        outlook: &Outlook,
    ) -> Option<i32> {
        let (target, depth) = (node.beta + PROBE_MARGIN, node.depth - PROBE_REDUCTION);
        if depth < 0
            || self.salt != 0
            || outlook.entry.is_some_and(|e| e.depth > depth && e.score < target)
        {
            return None;
        }
        let mut picker = Picker::new(None, None, self.path.frames[node.ply].context);
        picker.skip_quiets();
        while let Some(mv) =
            picker.next(position, self.history).filter(|_| !picker.is_at_bad_captures())
        {
            if !exchange::gains(position, mv, target - outlook.estimate) {
                continue;
            }
            let (next, scout) =
                (self.play(position, node.ply, mv), node.scout(target - 1, depth, Role::All));
            let mut score = -self.quiesce(&next, scout);
            if score >= target && depth > 0 {
                score = -self.search(&next, scout);
            }
            if score >= target && !self.budget.is_spent() {
                self.remember(
                    position,
                    node.ply,
                    outlook.entry(Some(mv), score, depth + 1, Bound::Lower),
                );
                return Some(if is_decisive(score) { score } else { score - PROBE_MARGIN });
            }
        }
        None
    }

    /// Looks deeper at a remembered move that is much better than all the others.
    #[inline]
    pub(super) fn singularity(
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
        let role = if node.role == Role::Cut { Role::Cut } else { Role::All };
        let depth = (node.depth - 1) / 2;
        let others = Node { alpha: beta - 1, beta, depth, role, excluded: Some(mv), ..*node };
        let score = self.search(position, others);
        if score < beta {
            let by_far = !node.is_principal() && score < beta - DOUBLE_EXTENSION_MARGIN;
            Singularity::Extend(1 + i32::from(by_far))
        } else if beta >= node.beta && !node.is_principal() {
            Singularity::SeveralRefute(beta)
        } else if entry.score >= node.beta || node.role == Role::Cut {
            Singularity::Extend(-2)
        } else {
            Singularity::Extend(0)
        }
    }

    /// By how many plies to cut short the first look at the move that led to `next`.
    #[inline]
    pub(super) fn reduction(
        &self,
        next: &Position,
        node: &Node,
        outlook: &Outlook,
        candidate: &Candidate,
    ) -> i32 {
        if node.depth < 2 || candidate.rank <= i32::from(node.is_principal()) {
            return 0;
        }
        let when = |condition: bool, parts: i32| i32::from(condition) * parts;
        let parts = base_reduction(node.depth, candidate.rank)
            + when(node.role == Role::Cut, PLY)
            + when(!outlook.improving, PLY / 2)
            + when(self.path.frames[node.ply + 1].cutoffs > MANY_CUTOFFS, PLY * 3 / 4)
            - when(outlook.principal, PLY)
            - when(next.in_check(), PLY)
            - when(!candidate.is_quiet, PLY)
            - candidate.history * PLY / HISTORY_PER_PLY;
        (parts / PLY).max(0)
    }
}

/// Far ahead and near the horizon, the lead will hold.
#[inline]
fn stand_on_lead(node: &Node, outlook: &Outlook) -> Option<i32> {
    let margin = STANDING_MARGIN * (node.depth - i32::from(outlook.improving)) + STANDING_BASE;
    let guess = outlook.best_guess();
    (node.depth <= STANDING_DEPTH && guess - margin >= node.beta).then_some((guess + node.beta) / 2)
}

impl Candidate {
    /// Whether the move is too unpromising to try so near the horizon. If that goes for all the
    /// quiet moves that are left, `picker` is told.
    #[inline]
    pub(super) fn is_futile(
        &self,
        position: &Position,
        node: &Node,
        outlook: &Outlook,
        picker: &mut Picker,
    ) -> bool {
        if node.alpha >= DECISIVE && position.gives_check(self.mv) {
            return false;
        }
        if !self.is_quiet {
            return picker.is_at_bad_captures()
                && !exchange::gains(position, self.mv, -CAPTURE_LOSS_MARGIN * node.depth);
        }
        if self.rank > (FEWEST_MOVES + node.depth * node.depth) / (2 - i32::from(outlook.improving))
        {
            picker.skip_quiets();
        }
        let depth = (node.depth - base_reduction(node.depth, self.rank) / PLY).max(0);
        let hope = outlook.estimate
            + FUTILITY_BASE
            + FUTILITY_MARGIN * depth
            + self.history / HISTORY_PER_HUNDREDTH;
        let is_hopeless = !position.in_check() && depth <= FUTILITY_DEPTH && hope <= node.alpha;
        if is_hopeless || depth <= BAD_HISTORY_DEPTH && self.history < BAD_HISTORY * node.depth {
            return !position.gives_check(self.mv);
        }
        !exchange::gains(position, self.mv, -QUIET_LOSS_MARGIN * depth * depth)
    }
}
