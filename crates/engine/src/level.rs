//! The twelve levels, and how much each is held back.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::failings::Failings;
use xiangqi_rules::board::Kind;
use xiangqi_rules::judge::Judge;

/// How well the computer plays, from 1 to 12.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Level(u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no level {0}: the levels are 1 to 12")]
pub struct NoSuchLevel(u8);

struct Profile {
    nodes: Option<u64>,
    temperature: i32,
    oversight: u32,
    elo: i32,
}

const fn profile(nodes: u64, temperature: i32, oversight: u32, elo: i32) -> Profile {
    Profile { nodes: Some(nodes), temperature, oversight, elo }
}

const PROFILES: [Profile; 12] = [
    profile(43, 168, 72, 400),
    profile(63, 108, 52, 700),
    profile(115, 66, 33, 1000),
    profile(235, 43, 17, 1350),
    profile(520, 27, 7, 1650),
    profile(1150, 17, 3, 1950),
    profile(2200, 12, 1, 2250),
    profile(4200, 9, 0, 2600),
    profile(10_000, 7, 0, 2900),
    profile(32_000, 4, 0, 3200),
    profile(140_000, 2, 0, 3500),
    Profile { nodes: None, temperature: 0, oversight: 0, elo: 3800 },
];

/// Enough to drive a general into mate with the pieces that a won game leaves.
const FINISHING_NODES: u64 = 20_000;

impl Level {
    pub const MAX: Self = Self(PROFILES.len() as u8);

    pub const fn new(number: u8) -> Option<Self> {
        if number >= 1 && number <= Self::MAX.0 { Some(Self(number)) } else { None }
    }

    pub const fn get(self) -> u8 {
        self.0
    }

    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (1..=Self::MAX.0).map(Self)
    }

    /// A rating on the scale of the matches between the levels, which is not a federation's.
    pub const fn elo(self) -> i32 {
        self.profile().elo
    }

    const fn profile(self) -> &'static Profile {
        &PROFILES[self.0 as usize - 1]
    }

    /// What holds this level back in `judge`'s position, where it leads by `lead`.
    pub(super) fn failings(self, judge: &Judge, lead: i32, seed: u64) -> Option<Failings> {
        let &Profile { nodes, temperature, oversight, .. } = self.profile();
        let nodes = nodes?;
        if should_finish(judge, lead) {
            return Some(Failings {
                nodes: Some(nodes.max(FINISHING_NODES)),
                ..Failings::default()
            });
        }
        let seed = seed ^ judge.position().key();
        Some(Failings { nodes: Some(nodes), temperature, oversight, seed })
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

impl TryFrom<u8> for Level {
    type Error = NoSuchLevel;

    fn try_from(number: u8) -> Result<Self, NoSuchLevel> {
        Self::new(number).ok_or(NoSuchLevel(number))
    }
}

impl From<Level> for u8 {
    fn from(level: Level) -> Self {
        level.0
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
