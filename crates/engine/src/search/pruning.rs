//! Where the search looks less deeply than it was asked to, and where more. The numbers that
//! matches have fitted are in [`Margins`].

use super::node::{Candidate, Node, NodeType, Outlook};
use super::ordering::MovePicker;
use super::{Margins, Search, exchange};
use crate::score::{DECISIVE, INFINITE, is_decisive};
use crate::table::{Bound, Entry};
use xiangqi_rules::board::{Kind, Move, Position};

/// The greatest depths at which each way to prune is used.
const REVERSE_FUTILITY_DEPTH: i32 = 8;
const RAZOR_DEPTH: i32 = 3;
const BARREN_DEPTH: i32 = 3;
const FUTILITY_DEPTH: i32 = 7;
const HISTORY_PRUNING_DEPTH: i32 = 3;

/// The least depths.
const NULL_MOVE_DEPTH: i32 = 3;

const NULL_MOVE_PLIES_FOR_LEAD: i32 = 3;
/// A move that costs its side more than this by the evaluation made things worse.
const WORSENING: i32 = 20;
const PROBCUT_REDUCTION: i32 = 4;
/// How much shallower than the search a remembered move's own may have been.
const SINGULAR_SLACK: i32 = 3;

/// Reductions are summed in these parts of a ply.
const PLY: i32 = 1024;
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
fn base_reduction(margins: &Margins, depth: i32, move_count: i32) -> i32 {
    let logarithm = |n: i32| LOGARITHM[n.clamp(0, 63) as usize];
    margins.reduction_base
        + logarithm(depth) * logarithm(move_count + 1) * margins.reduction_growth / 64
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
        self.reverse_futility(node, outlook)
            .or_else(|| self.razor(position, node, outlook))
            .or_else(|| self.null_move(position, node, outlook))
            .or_else(|| self.probcut(position, node, outlook))
    }

    /// Far ahead and near the horizon, the lead will hold.
    #[inline]
    fn reverse_futility(&self, node: &Node, outlook: &Outlook) -> Option<i32> {
        let margins = self.plan.margins;
        let risk = outlook.swing() * (margins.lead_swing + margins.lead_swing_per_ply * node.depth)
            + outlook.correction.abs() * margins.lead_correction;
        let before = self.path.frames[node.ply - 1].estimate;
        let was_worsened = before.is_some_and(|before| before + outlook.estimate > WORSENING);
        let margin = margins.lead_base
            + margins.lead_per_ply * node.depth
            + risk / 64
            + margins.lead_tt_pv * i32::from(outlook.tt_pv)
            + margins.lead_tt_quiet
                * i32::from(outlook.tt_move().is_some() && !outlook.remembers_capture)
            - margins.lead_worsening * i32::from(was_worsened)
            - margins.lead_improving * i32::from(outlook.improving);
        let guess = outlook.best_guess();
        (node.depth <= REVERSE_FUTILITY_DEPTH && guess - margin.max(0) >= node.beta)
            .then_some((guess + node.beta) / 2)
    }

    /// Razoring: far behind and near the horizon, only a capture could help.
    #[inline]
    fn razor(&mut self, position: &Position, node: &Node, outlook: &Outlook) -> Option<i32> {
        let margins = self.plan.margins;
        let hope = outlook.best_guess()
            + margins.razor_per_ply * node.depth
            + outlook.extra_swing() * margins.razor_swing / 32;
        if node.depth > RAZOR_DEPTH || hope > node.alpha {
            return None;
        }
        let score = self.quiesce(position, *node);
        (score <= node.alpha).then_some(score)
    }

    /// A side that is still ahead after passing would be ahead after its best move. That fails in
    /// zugzwang, which is likely for a side with few pieces that roam.
    #[inline]
    fn null_move(&mut self, position: &Position, node: &Node, outlook: &Outlook) -> Option<i32> {
        let margins = self.plan.margins;
        let lead = outlook.best_guess()
            - node.beta
            - margins.null_lead
            - margins.null_lead_per_ply * node.depth;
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
        let reduction = margins.null_reduction
            + margins.null_reduction_per_ply * node.depth
            + (lead * margins.null_reduction_per_lead / 64).min(NULL_MOVE_PLIES_FOR_LEAD * PLY);
        let depth = node.depth - reduction / PLY;
        let score = -self.search(&next, node.null_window(node.beta - 1, depth, NodeType::All));
        (score >= node.beta).then_some(if score >= DECISIVE { node.beta } else { score })
    }

    /// A capture that beats beta by far in a shallow search would beat it in a full one.
    #[inline]
    fn probcut(&mut self, position: &Position, node: &Node, outlook: &Outlook) -> Option<i32> {
        let margin = self.plan.margins.probcut;
        let target = node.beta + margin;
        let depth = node.depth - PROBCUT_REDUCTION;
        if depth < 0
            || self.salt != 0
            || outlook.entry.is_some_and(|e| e.depth > depth && e.score < target)
        {
            return None;
        }
        let mut picker = MovePicker::new(None, None, self.path.frames[node.ply].last_moves);
        picker.skip_quiets();
        while let Some(mv) = picker.next(position, self.advice())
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
                return Some(if is_decisive(score) { score } else { score - margin });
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
        let may_extend = node.depth >= self.plan.margins.singular_depth.max(3)
            && (node.ply as i32) < 2 * self.root_depth;
        let Some(entry) = outlook.entry.filter(|entry| may_extend && is_trusted(entry)) else {
            return Singularity::Extend(0);
        };
        let beta = entry.score - node.depth * self.plan.margins.singular / 16;
        let node_type = if node.node_type == NodeType::Cut { NodeType::Cut } else { NodeType::All };
        let depth = (node.depth - 1) / 2;
        let others = Node { alpha: beta - 1, beta, depth, node_type, excluded: Some(mv), ..*node };
        let score = self.search(position, others);
        if score < beta {
            let by_far = !node.is_pv() && score < beta - self.plan.margins.singular_twice;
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
        let margins = self.plan.margins;
        let when = |condition: bool, parts: i32| i32::from(condition) * parts;
        let in_check = outlook.estimate == -INFINITE;
        let is_cut_node = node.node_type == NodeType::Cut;
        let shortfall = (node.alpha - outlook.estimate).clamp(-100, 150);
        let parts = base_reduction(margins, node.depth, candidate.move_count)
            + when(is_cut_node, margins.reduction_cut_node)
            + when(!outlook.improving, margins.reduction_not_improving)
            + when(
                self.path.frames[node.ply + 1].cutoffs > MANY_CUTOFFS,
                margins.reduction_many_cutoffs,
            )
            + when(outlook.remembers_capture, margins.reduction_tt_capture)
            + when(!in_check, shortfall * margins.reduction_shortfall)
            + when(is_cut_node && outlook.tt_move().is_none(), margins.reduction_unguided)
            - when(outlook.tt_pv, margins.relief_tt_pv)
            - when(node.is_pv(), margins.relief_pv)
            + when(in_check, margins.reduction_in_check)
            - when(next.in_check(), margins.relief_check)
            - when(!candidate.is_quiet, margins.relief_capture)
            - outlook.extra_swing() * margins.relief_swing / 64
            + (candidate.doubt * margins.reduction_doubt
                - candidate.history * margins.relief_history)
                / 1024;
        (parts / PLY).max(0)
    }

    /// The reduction of a move at the root, where there is no history to go by.
    pub(super) fn root_reduction(&self, depth: i32, move_count: usize) -> i32 {
        let margins = self.plan.margins;
        let parts = base_reduction(margins, depth, move_count as i32) - margins.relief_root;
        if move_count < UNREDUCED_ROOT_MOVES { 0 } else { (parts / PLY).max(0) }
    }

    /// Plies to add to a reduced search, now that the evaluation has seen the move that was reduced.
    #[inline]
    pub(super) fn hindsight(&mut self, node: &Node) -> i32 {
        let reduction = std::mem::take(&mut self.path.frames[node.ply].reduction);
        let estimate = |ply: usize| self.path.frames[ply].estimate;
        match estimate(node.ply - 1).zip(estimate(node.ply)).map(|(before, now)| before + now) {
            Some(fall) if reduction >= 3 && fall < 0 => 1,
            Some(fall)
                if reduction >= 1 && node.depth >= 2 && fall > self.plan.margins.hindsight =>
            {
                -1
            }
            _ => 0,
        }
    }

    /// The most that any quiet move but a check is likely to score, if that is too little.
    #[inline]
    pub(super) fn barren(
        &self,
        position: &Position,
        node: &Node,
        outlook: &Outlook,
    ) -> Option<i32> {
        let margins = self.plan.margins;
        let hope = outlook.estimate
            + margins.barren_base
            + margins.barren_per_ply * node.depth
            + outlook.swing() * margins.futile_swing / 64;
        let may_prune = node.depth <= BARREN_DEPTH && !node.is_pv() && !position.in_check();
        (may_prune && hope <= node.alpha && !is_decisive(node.alpha)).then_some(hope)
    }

    /// Late move, futility, history and exchange pruning: whether the move is too unpromising to
    /// try so near the horizon. If that goes for all the quiet moves that are left, `picker` is told.
    #[inline]
    pub(super) fn prunes(
        &self,
        position: &Position,
        node: &Node,
        outlook: &Outlook,
        candidate: &Candidate,
        picker: &mut MovePicker,
    ) -> bool {
        let margins = self.plan.margins;
        let &Candidate { mv, move_count, is_quiet, history, doubt } = candidate;
        if node.alpha >= DECISIVE && position.gives_check(mv) {
            return false;
        }
        let depth = (node.depth - base_reduction(margins, node.depth, move_count) / PLY).max(0);
        let is_futile = |gain: i32| {
            !position.in_check() && depth <= FUTILITY_DEPTH && outlook.estimate + gain <= node.alpha
        };
        if !is_quiet {
            let victim = exchange::worth(position.kind_at(mv.to()));
            return is_futile(victim + margins.capture_base + margins.capture_per_ply * depth)
                && !position.gives_check(mv)
                || picker.is_at_bad_captures()
                    && !exchange::see_at_least(
                        position,
                        mv,
                        -margins.capture_exchange * node.depth,
                    );
        }
        let enough = (margins.late_base
            + margins.late_per_ply * (node.depth - 1)
            + margins.late_per_square * node.depth * node.depth)
            * (64 + margins.late_improving * i32::from(outlook.improving));
        if move_count * 16 * 64 > enough {
            picker.skip_quiets();
        }
        let gain = margins.futile_base
            + margins.futile_per_ply * depth
            + outlook.swing() * margins.futile_swing / 64
            + (history * margins.futile_history - doubt * margins.futile_doubt) / 16384;
        let is_unlikely = history < -margins.poor_history * node.depth
            || doubt > margins.great_doubt_base + margins.great_doubt * node.depth;
        if is_futile(gain) || depth <= HISTORY_PRUNING_DEPTH && is_unlikely {
            return !position.gives_check(mv);
        }
        if !picker.is_risky(mv) {
            return false;
        }
        let for_check =
            if position.gives_check(mv) { margins.check_exchange * node.depth } else { 0 };
        !exchange::see_at_least(
            position,
            mv,
            -margins.quiet_exchange * depth * depth - for_check.max(0),
        )
    }
}
