//! How much the computer is held back at each level, and at any rating between two.

use serde::{Deserialize, Serialize};

use super::Level;

/// How well the computer plays, as a rating on the scale of the levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "i32", into = "i32")]
pub struct Strength(i32);

/// All that sets one strength apart from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Restraint {
    pub nodes: u64,
    /// A first move that is worse by this much is played e times less often.
    pub temperature: i32,
    /// How often a move of middling difficulty is overlooked, in percent.
    pub oversight: u32,
}

const fn row(elo: i32, nodes: u64, temperature: i32, oversight: u32) -> (i32, Restraint) {
    (elo, Restraint { nodes, temperature, oversight })
}

/// Row N is level N. Row 0 is for players who lose to level 1. The top level is not restrained,
/// so its row only gives the strengths below it something to approach.
const LADDER: [(i32, Restraint); Level::MAX.get() as usize + 1] = [
    row(100, 28, 290, 95),
    row(400, 39, 191, 77),
    row(700, 56, 126, 58),
    row(1000, 86, 76, 37),
    row(1350, 138, 49, 21),
    row(1650, 228, 33, 11),
    row(1950, 408, 21, 5),
    row(2250, 645, 15, 2),
    row(2600, 830, 9, 0),
    row(2900, 2000, 7, 0),
    row(3200, 6300, 4, 0),
    row(3500, 18_000, 2, 0),
    row(3800, 110_000, 0, 0),
];

impl Strength {
    pub const MIN: Self = Self(LADDER[0].0);
    pub const MAX: Self = Self(LADDER[LADDER.len() - 1].0);
    /// Its search is enough for any won game.
    pub(super) const FINISHER: Self = Self(LADDER[9].0);

    pub const fn elo(self) -> i32 {
        self.0
    }

    /// The nearest level, by which it is named.
    pub fn level(self) -> Level {
        Level::all().min_by_key(|&level| Self::from(level).0.abs_diff(self.0)).unwrap_or(Level::MAX)
    }

    /// `None` at the top, where nothing is held back.
    pub fn restraint(self) -> Option<Restraint> {
        let above = LADDER.iter().position(|&(elo, _)| elo > self.0)?;
        let (low, weaker) = LADDER[above - 1];
        let (high, stronger) = LADDER[above];
        let share = f64::from(self.0 - low) / f64::from(high - low);
        let between = |from: f64, to: f64| from + (to - from) * share;
        // Strength grows with the logarithm of the nodes.
        let nodes = between((weaker.nodes as f64).ln(), (stronger.nodes as f64).ln()).exp();
        let temperature = between(weaker.temperature.into(), stronger.temperature.into());
        let oversight = between(weaker.oversight.into(), stronger.oversight.into());
        Some(Restraint {
            nodes: nodes.round() as u64,
            temperature: temperature.round() as i32,
            oversight: oversight.round() as u32,
        })
    }
}

impl From<Level> for Strength {
    fn from(level: Level) -> Self {
        Self(LADDER[usize::from(level.get())].0)
    }
}

/// The nearest that there is to a rating.
impl From<i32> for Strength {
    fn from(elo: i32) -> Self {
        Self(elo).clamp(Self::MIN, Self::MAX)
    }
}

impl From<Strength> for i32 {
    fn from(strength: Strength) -> Self {
        strength.0
    }
}
