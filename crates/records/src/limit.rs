//! The sizes past which a record is refused: above real collections, and within a phone's memory.

use std::fmt;

use super::Cause;

/// The first three are declared, so a file past them is refused before any game is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// In a file.
    Bytes,
    /// Bytes in an archive or a compressed library, once it is inflated.
    Inflated,
    /// Files and folders in an archive.
    Entries,
    /// In a file or an archive, and as many problems. The games before the limit are kept.
    Games,
    /// Bytes that one game takes in its file.
    Record,
    /// In all the lines of a game.
    Moves,
    /// Moves from a game's start to the end of any one line.
    Plies,
    /// Variations inside variations.
    Nesting,
    /// Moves recorded from one position.
    Choices,
    /// In a game.
    Tags,
    /// Characters in a tag.
    Tag,
    /// Characters in the comment on one move.
    Comment,
    /// Characters in all the comments of a game.
    Comments,
}

impl Limit {
    pub const fn most(self) -> usize {
        match self {
            Self::Bytes | Self::Inflated => 256 << 20,
            Self::Entries | Self::Games => 200_000,
            Self::Record => 8 << 20,
            Self::Moves => 100_000,
            Self::Plies | Self::Tag => 2000,
            Self::Nesting => 1000,
            Self::Choices => 250,
            Self::Tags => 200,
            Self::Comment => 20_000,
            Self::Comments => 1_000_000,
        }
    }

    pub(super) const fn check(self, count: usize) -> Result<(), Cause> {
        self.check_size(count as u64)
    }

    pub(super) const fn check_size(self, size: u64) -> Result<(), Cause> {
        if size <= self.most() as u64 { Ok(()) } else { Err(Cause::TooLarge(self)) }
    }

    /// Counts characters only where there are enough bytes for too many.
    pub(super) fn check_text(self, text: &str) -> Result<(), Cause> {
        self.check(text.len()).or_else(|_| self.check(text.chars().count()))
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let most = self.most();
        match self {
            Self::Bytes => write!(f, "{} MiB in a file", most >> 20),
            Self::Inflated => write!(f, "{} MiB once unpacked", most >> 20),
            Self::Entries => write!(f, "{most} files in an archive"),
            Self::Games => write!(f, "{most} games, or as many problems, in a file"),
            Self::Record => write!(f, "{} MiB for one game", most >> 20),
            Self::Moves => write!(f, "{most} moves in a game"),
            Self::Plies => write!(f, "{most} moves in one line"),
            Self::Nesting => write!(f, "{most} levels of nested variations"),
            Self::Choices => write!(f, "{most} variations on one move"),
            Self::Tags => write!(f, "{most} tags in a game"),
            Self::Tag => write!(f, "{most} characters in a tag"),
            Self::Comment => write!(f, "{most} characters in a comment"),
            Self::Comments => write!(f, "{most} characters in the comments of a game"),
        }
    }
}
