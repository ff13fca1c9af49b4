//! What the chapters of the ladder are about.

use super::Target;
use crate::MateName;
use xiangqi_rules::board::Move;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    FirstSteps,
    Pattern(MateName),
    Sacrifices,
    QuietMoves,
    WonEndings,
    Draws,
    LongMates,
    LongerMates,
    Marathons,
}

const IDS: [(Topic, &str); 8] = [
    (Topic::FirstSteps, "first-steps"),
    (Topic::Sacrifices, "sacrifices"),
    (Topic::QuietMoves, "quiet-moves"),
    (Topic::WonEndings, "won-endings"),
    (Topic::Draws, "draws"),
    (Topic::LongMates, "long-mates"),
    (Topic::LongerMates, "longer-mates"),
    (Topic::Marathons, "marathons"),
];

impl Topic {
    /// Those that are no pattern.
    pub fn mixed() -> impl Iterator<Item = Self> {
        IDS.iter().map(|&(topic, _)| topic)
    }

    /// The name in the ladder's file and in message ids.
    pub fn id(self) -> &'static str {
        match self {
            Self::Pattern(name) => name.id(),
            _ => IDS.iter().find(|&&(topic, _)| topic == self).map_or("", |&(_, id)| id),
        }
    }

    pub(super) fn parse(id: &str) -> Option<Self> {
        Self::mixed().chain(MateName::all().map(Self::Pattern)).find(|topic| topic.id() == id)
    }

    pub fn target(self, line: &[Move]) -> Target {
        match self {
            Self::WonEndings => Target::Win,
            Self::Draws => Target::Hold,
            _ => Target::Mate(line.len().div_ceil(2) as u16),
        }
    }
}
