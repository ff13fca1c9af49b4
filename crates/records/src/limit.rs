//! The sizes past which a file is refused, all far above any real collection.

use std::fmt;

use super::Cause;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// In a file, and in a compressed library once it is inflated.
    Bytes,
    /// In a file. Each problem counts as one too.
    Games,
    /// In all the lines of a game.
    Moves,
    /// Variations inside variations.
    Nesting,
    /// Moves recorded from one position.
    Choices,
    /// In a game.
    Tags,
}

impl Limit {
    pub const fn most(self) -> usize {
        match self {
            Self::Bytes => 256 << 20,
            Self::Games => 500_000,
            Self::Moves => 1_000_000,
            Self::Nesting | Self::Tags => 1000,
            Self::Choices => 250,
        }
    }

    pub(super) const fn check(self, count: usize) -> Result<(), Cause> {
        if count <= self.most() { Ok(()) } else { Err(Cause::TooLarge(self)) }
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let most = self.most();
        match self {
            Self::Bytes => write!(f, "{} MiB in a file", most >> 20),
            Self::Games => write!(f, "{most} games in a file"),
            Self::Moves => write!(f, "{most} moves in a game"),
            Self::Nesting => write!(f, "{most} levels of nested variations"),
            Self::Choices => write!(f, "{most} variations on one move"),
            Self::Tags => write!(f, "{most} tags in a game"),
        }
    }
}
