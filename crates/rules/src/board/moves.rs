//! A move, and a list of them that needs no allocation.

use std::fmt;
use std::str::FromStr;

use arrayvec::ArrayVec;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Square;

/// A move from one point to another. It prints and parses as ICCS.
///
/// ```
/// let central_cannon: xiangqi_rules::Move = "h2e2".parse().unwrap();
/// assert_eq!(central_cannon.to().to_string(), "e2");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Move {
    from: Square,
    to: Square,
}

/// Each piece at its freest: 4 × 17 + 2 × 8 + 5 × 3 + 2 × 4 + 2 × 4 + 4 is 119.
pub type MoveList = ArrayVec<Move, 128>;

impl Move {
    /// The move from `from` to `to`, whether or not any position allows it.
    #[inline]
    pub const fn new(from: Square, to: Square) -> Self {
        Self { from, to }
    }

    /// Where the piece starts.
    #[inline]
    pub const fn from(self) -> Square {
        self.from
    }

    /// Where the piece lands.
    #[inline]
    pub const fn to(self) -> Square {
        self.to
    }

    /// The same move with left and right exchanged.
    pub const fn mirrored(self) -> Self {
        Self::new(self.from.mirrored(), self.to.mirrored())
    }

    /// The same move with Red and Black exchanged.
    pub const fn flipped(self) -> Self {
        Self::new(self.from.flipped(), self.to.flipped())
    }
}

/// Text that is not an ICCS move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a move: expected two points, files a to i and ranks 0 to 9, as in h2e2")]
pub struct ParseMoveError(String);

impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, ParseMoveError> {
        if let [a, b, c, d] | [a, b, b'-', c, d] = *text.as_bytes()
            && let (Some(from), Some(to)) = (Square::from_ascii(a, b), Square::from_ascii(c, d))
        {
            return Ok(Self::new(from, to));
        }
        Err(ParseMoveError(text.chars().take(40).collect()))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.from, self.to)
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Move {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}
