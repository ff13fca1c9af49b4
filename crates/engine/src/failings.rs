//! The human failings of the lower levels: moves that they do not see, and moves that they fancy.

use super::{Restraint, Strength};
use xiangqi_rules::board::{Kind, Move, Position};
use xiangqi_rules::judge::Judge;

/// Enough to drive a general into mate with the pieces that a won game leaves.
const FINISHING_NODES: u64 = 20_000;

/// The default holds nothing back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Failings {
    pub(super) nodes: Option<u64>,
    /// A first move that is worse by this much is played e times less often.
    pub(super) temperature: i32,
    /// How often a move of middling difficulty is overlooked, in percent.
    pub(super) oversight: u32,
    pub(super) seed: u64,
}

impl Failings {
    /// What holds a player of `strength` back in `judge`'s position, where they lead by `lead`.
    pub(super) fn of(strength: Strength, judge: &Judge, lead: i32, seed: u64) -> Self {
        let Some(Restraint { nodes, temperature, oversight }) = strength.restraint() else {
            return Self::default();
        };
        if should_finish(judge, lead) {
            return Self { nodes: Some(nodes.max(FINISHING_NODES)), ..Self::default() };
        }
        Self { nodes: Some(nodes), temperature, oversight, seed: seed ^ judge.position().key() }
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
        (f64::from(self.temperature) * (noise + appeal(position, mv))) as i32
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

/// Nobody enjoys being toyed with: a level plays properly once the other side has next to nothing
/// left to fight with, or once a large lead has stopped growing.
fn should_finish(judge: &Judge, lead: i32) -> bool {
    let position = judge.position();
    let theirs = |kind| position.pieces(!position.turn(), kind).len();
    let force = 2 * theirs(Kind::Chariot) + theirs(Kind::Horse) + theirs(Kind::Cannon);
    match force {
        0 => lead >= 300,
        1 => lead >= 1200,
        _ => lead >= 1200 && position.quiet_plies() >= 30,
    }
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
