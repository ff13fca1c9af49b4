//! How good a position is for the side to move.

use std::ops::Neg;

use serde::{Deserialize, Serialize};

/// The longest line that the search follows.
pub(super) const MAX_PLY: usize = 120;
/// A mate `n` plies away scores `MATE - n`.
pub(super) const MATE: i32 = 30_000;
pub(super) const INFINITE: i32 = MATE + 1;
/// Scores from here up are mates.
pub(super) const LONGEST_MATE: i32 = MATE - 1000;
/// A win that is certain but is no counted mate, such as one by the other side's perpetual.
pub(super) const RULED_WIN: i32 = 25_000;
/// Scores from here up are wins, and no evaluation reaches it.
pub(super) const DECISIVE: i32 = 20_000;

pub(super) const fn is_decisive(value: i32) -> bool {
    value.abs() >= DECISIVE
}

/// A score from the mover's view. Any mate outranks any lead, and a nearer mate a farther one.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
#[serde(from = "i32", into = "i32")]
pub struct Score(i32);

impl Score {
    pub const DRAW: Self = Self(0);
    /// The lead that multiplies the odds of winning by e.
    pub const ODDS_SCALE: f32 = 250.0;

    /// A lead in hundredths of a soldier, which is never taken for a mate.
    pub fn from_centi(centi: i32) -> Self {
        Self(centi.clamp(-RULED_WIN, RULED_WIN))
    }

    /// The mover mates in so many moves, or is mated if that is negative or zero.
    pub fn from_mate(moves: i32) -> Self {
        let moves = moves.clamp(-500, 500);
        Self(if moves > 0 { MATE - (2 * moves - 1) } else { -MATE - 2 * moves })
    }

    /// Hundredths of a soldier: a chariot is about 1000, and a certain win over 20,000.
    pub const fn centi(self) -> i32 {
        self.0
    }

    /// Moves until mate, negative if the mover is the one mated.
    pub const fn mate(self) -> Option<i32> {
        let plies = MATE - self.0.abs();
        if self.0.abs() >= LONGEST_MATE { Some((plies + 1) / 2 * self.0.signum()) } else { None }
    }

    /// The expected result, from 0 for a loss to 1 for a win.
    pub fn win_chance(self) -> f32 {
        1.0 / (1.0 + (-self.0 as f32 / Self::ODDS_SCALE).exp())
    }
}

impl From<i32> for Score {
    fn from(value: i32) -> Self {
        Self(value.clamp(-MATE, MATE))
    }
}

impl From<Score> for i32 {
    fn from(score: Score) -> Self {
        score.0
    }
}

impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}
