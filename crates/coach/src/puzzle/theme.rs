//! What puzzles are sorted by.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Theme {
    MateInOne,
    MateInTwo,
    MateInThree,
    /// Four moves to seven.
    LongMate,
    Sacrifice,
    Fork,
    /// Pins and skewers.
    Pin,
    Discovery,
    Trap,
    /// Any other way to win material.
    Combination,
}

impl Theme {
    pub const ALL: [Self; 10] = [
        Self::MateInOne,
        Self::MateInTwo,
        Self::MateInThree,
        Self::LongMate,
        Self::Sacrifice,
        Self::Fork,
        Self::Pin,
        Self::Discovery,
        Self::Trap,
        Self::Combination,
    ];

    /// The name in the collection and in message ids.
    pub const fn id(self) -> &'static str {
        match self {
            Self::MateInOne => "mate-in-one",
            Self::MateInTwo => "mate-in-two",
            Self::MateInThree => "mate-in-three",
            Self::LongMate => "long-mate",
            Self::Sacrifice => "sacrifice",
            Self::Fork => "fork",
            Self::Pin => "pin",
            Self::Discovery => "discovery",
            Self::Trap => "trap",
            Self::Combination => "combination",
        }
    }

    pub(super) fn parse(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|theme| theme.id() == id)
    }

    pub(super) fn is_mate(self) -> bool {
        self <= Self::LongMate
    }
}
