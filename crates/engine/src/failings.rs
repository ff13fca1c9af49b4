//! The human failings of the lower levels: moves that they do not see, and moves that they fancy.

use std::collections::HashSet;

use super::{Restraint, Strength};
use xiangqi_rules::board::{Kind, Move, Position};
use xiangqi_rules::judge::Judge;

/// Enough to drive a general into mate with the pieces that a won game leaves.
const FINISHING_NODES: u64 = 20_000;
/// A won game goes on so long without a capture before the winner tries harder,
const PATIENT_PLIES: u16 = 10;
/// and then by so many rating points with each ply.
const EFFORT_PER_PLY: i32 = 50;
/// An [`enemy_force`] that takes all of a player's attention.
const FULL_FORCE: u32 = 6;
/// The [`appeal`] of going on with the piece just moved, which amateurs do more than a search.
const PET_APPEAL: f64 = 0.35;

/// The default holds nothing back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Failings {
    pub(super) nodes: Option<u64>,
    /// A first move that is worse by this much is played e times less often.
    pub(super) temperature: i32,
    /// How often a move of middling difficulty is overlooked, in percent.
    pub(super) oversight: u32,
    pub(super) seed: u64,
    /// The player's own last move, if they tend to go on with that piece.
    pet_move: Option<Move>,
}

impl Failings {
    /// What holds a player of `strength` back in `judge`'s position, where they lead by `lead`.
    pub(super) fn of(strength: Strength, judge: &Judge, lead: i32, seed: u64) -> Self {
        let position = judge.position();
        let is_won = is_won(position, lead);
        let strength = if is_won { roused(strength, judge) } else { strength };
        let Some(Restraint { nodes, temperature, mut oversight }) = strength.restraint() else {
            return Self::default();
        };
        if is_won && oversight == 0 {
            return Self { nodes: Some(nodes.max(FINISHING_NODES)), ..Self::default() };
        }
        if is_won {
            // With few pieces to watch, anyone overlooks less.
            oversight = (oversight * enemy_force(position).min(FULL_FORCE) / FULL_FORCE).max(1);
        }
        // The seed salts the hash table's keys. Were it the root's key plus a constant, positions
        // that differ from their roots by the same moves would share an entry from turn to turn.
        let seed = fastrand::Rng::with_seed(seed ^ position.key()).u64(..);
        let own_last = judge.moves().iter().nth_back(1).copied();
        let pet_move = if oversight > 0 { own_last } else { None };
        Self { nodes: Some(nodes), temperature, oversight, seed, pet_move }
    }

    /// Whether the player fails to think of `mv` as a reply or a follow-up. The answer holds
    /// throughout one search, as a blind spot does.
    #[inline]
    pub(super) fn overlooks(&self, position: &Position, mv: Move, last: Option<Move>) -> bool {
        self.oversight > 0
            && !position.in_check()
            && self.dice(mv).u32(..100 * 100) < self.oversight * difficulty(position, mv, last)
    }

    /// What the player adds to the worth of a first move for no good reason. Taking the best
    /// after adding Gumbel noise draws from the softmax, and still lets alpha-beta prune.
    pub(super) fn fancy(&self, position: &Position, mv: Move) -> i32 {
        if self.temperature == 0 {
            return 0;
        }
        let noise = -(-self.dice(mv).f64().clamp(0.01, 0.99).ln()).ln();
        let goes_on =
            self.pet_move.is_some_and(|last| mv.from() == last.to() && mv.to() != last.from());
        let habit = if goes_on { PET_APPEAL } else { 0.0 };
        (f64::from(self.temperature) * (noise + appeal(position, mv) + habit)) as i32
    }

    /// A player who overlooks plain moves does not play perfect endings.
    #[inline]
    pub(super) fn knows_endings(&self) -> bool {
        self.oversight == 0
    }

    /// Keeps what a search with blind spots believes apart from the rest of the hash table.
    pub(super) fn salt(&self) -> u64 {
        if self.oversight > 0 { self.seed } else { 0 }
    }

    fn dice(&self, mv: Move) -> fastrand::Rng {
        let number = (mv.from().index() << 7 | mv.to().index()) as u64;
        fastrand::Rng::with_seed(self.seed ^ number.wrapping_mul(0x9e37_79b9_7f4a_7c15))
    }
}

/// Two for each chariot of the side that is not to move, and one for each horse and cannon.
fn enemy_force(position: &Position) -> u32 {
    let theirs = |kind| position.pieces(!position.turn(), kind).len();
    2 * theirs(Kind::Chariot) + theirs(Kind::Horse) + theirs(Kind::Cannon)
}

/// Whether the other side has next to nothing left to fight with, or a large lead has stopped growing.
fn is_won(position: &Position, lead: i32) -> bool {
    match enemy_force(position) {
        0 => lead >= 300,
        1 => lead >= 1200,
        _ => lead >= 1200 && position.quiet_plies() >= 30,
    }
}

/// A won game is played at the same strength as any other. But nobody enjoys being toyed with, so
/// a player who is getting nowhere tries harder with each move, and as hard as it can once a position has
/// come twice, until the next capture.
fn roused(strength: Strength, judge: &Judge) -> Strength {
    let quiet_plies = judge.position().quiet_plies();
    let hardest = strength.max(Strength::FINISHER);
    let mut seen = HashSet::new();
    let mut recent = judge.positions().iter().rev().take(usize::from(quiet_plies) + 1);
    if !recent.all(|position| seen.insert(position.key())) {
        return hardest;
    }
    let effort = EFFORT_PER_PLY * i32::from(quiet_plies.saturating_sub(PATIENT_PLIES));
    Strength::from(strength.elo() + effort).min(hardest)
}

/// How hard `mv` is to see, where 100 is middling. Taking the piece that has just moved is easy;
/// long moves, retreats and a cannon's leap are hard.
fn difficulty(position: &Position, mv: Move, last: Option<Move>) -> u32 {
    let from = mv.from();
    let to = mv.to();
    let length = from.file().abs_diff(to.file()) + from.rank().abs_diff(to.rank());
    let retreats = to.rank_from(position.turn()) < from.rank_from(position.turn());
    let by_kind = match position.kind_at(from) {
        Some(Kind::Cannon) => 90,
        Some(Kind::Horse | Kind::Elephant) => 70,
        _ => 45,
    };
    let difficulty = by_kind + 8 * u32::from(length) + 30 * u32::from(retreats);
    if last.is_some_and(|last| last.to() == to) { difficulty / 2 } else { difficulty }
}

/// Beginners love to capture, to check and to advance, and do not stroll with the general.
fn appeal(position: &Position, mv: Move) -> f64 {
    let side = position.turn();
    if position.kind_at(mv.to()).is_some() {
        1.5
    } else if position.kind_at(mv.from()) == Some(Kind::General) {
        -2.0
    } else if position.after(mv).in_check() {
        1.0
    } else if mv.to().rank_from(side) > mv.from().rank_from(side) {
        0.5
    } else {
        0.0
    }
}
