//! Moves as players write them: in Chinese, WXF, Vietnamese, ICCS and algebraic notation.

mod chinese;
mod coordinates;
mod description;
mod lettered;
mod worded;
mod written;

#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use crate::board::{Kind, Move, Position, Refusal};
use description::{Description, Like};
pub use written::{Dialect, Letters, Written, narrow};

/// A way to write moves.
///
/// ```
/// use xiangqi_rules::{Notation, Position};
///
/// let start = Position::start();
/// let mv = Notation::Wxf.read(&start, "C2=5")?;
/// assert_eq!(Notation::Simplified.write(&start, mv), "炮二平五");
/// assert_eq!(mv.to_string(), "h2e2");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Notation {
    /// 炮二平五 马８进７
    Simplified,
    /// 炮二平五 馬８進７
    Traditional,
    /// `C2=5 H8+7`
    Wxf,
    /// `P2-5 M8.7`
    Vietnamese,
    /// `h2e2 h9g7`
    Iccs,
}

/// Why some text names no legal move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    /// The text is in no notation.
    #[error("it is not a move in any known notation")]
    Unreadable,
    /// None stands where the text says, or its move would leave the board.
    #[error("there is no {} that could make that move", .0.name())]
    NoSuchPiece(Kind),
    /// The text fits both of these legal moves.
    #[error("it could mean {0} or {1}")]
    Ambiguous(Move, Move),
    /// The text names this move, which this rule forbids.
    #[error("{1}")]
    Illegal(Move, Refusal),
}

impl Notation {
    /// Every notation.
    pub const ALL: [Self; 5] =
        [Self::Simplified, Self::Traditional, Self::Wxf, Self::Vietnamese, Self::Iccs];

    /// Writes `mv`, a move of `position`. One that starts on an empty point is written in ICCS.
    pub fn write(self, position: &Position, mv: Move) -> String {
        let Some(piece) = position.piece_at(mv.from()) else { return mv.to_string() };
        let (like, from) = (Like::of(position, piece), mv.from());
        let description = Description::of(like, mv);
        match self {
            Self::Simplified => chinese::SIMPLIFIED.write(piece, &description.numbered(like, from)),
            Self::Traditional => {
                chinese::TRADITIONAL.write(piece, &description.numbered(like, from))
            }
            Self::Wxf => lettered::write_wxf(&description.placed(like, from)),
            Self::Vietnamese => lettered::write_vietnamese(&description),
            Self::Iccs => mv.to_string(),
        }
    }

    /// As [`read`], for a player known to write this notation: `P7.6` is then never ambiguous.
    pub fn read(self, position: &Position, text: &str) -> Result<Move, ReadError> {
        let letters = match self {
            Self::Wxf => Letters::Wxf,
            Self::Vietnamese => Letters::Vietnamese,
            _ => Letters::Either,
        };
        read_in(Dialect { letters, ..Dialect::default() }, position, text)
    }
}

/// Reads one move in any notation, with or without spaces and marks such as `!`.
///
/// `P7.6` moves a soldier in WXF and a cannon in Vietnamese, and is ambiguous if both are legal.
pub fn read(position: &Position, text: &str) -> Result<Move, ReadError> {
    read_in(Dialect::default(), position, text)
}

fn read_in(dialect: Dialect, position: &Position, text: &str) -> Result<Move, ReadError> {
    let text: String = text.chars().filter(|c| !c.is_whitespace()).map(narrow).collect();
    let (written, rest) = Written::scan(&text).ok_or(ReadError::Unreadable)?;
    if !rest.chars().all(|mark| "!?+#".contains(mark)) {
        return Err(ReadError::Unreadable);
    }
    let first_rank = written.first_rank().unwrap_or(0);
    written.resolve(position, Dialect { first_rank, ..dialect })
}

/// The one legal move among `candidates`, all made by a piece of `kind`.
fn only_legal(
    position: &Position,
    kind: Kind,
    candidates: impl Iterator<Item = Move>,
) -> Result<Move, ReadError> {
    let mut reading = Err(ReadError::NoSuchPiece(kind));
    for mv in candidates {
        reading = match (reading, position.check_move(mv)) {
            (Ok(first), Ok(())) => return Err(ReadError::Ambiguous(first, mv)),
            (Err(_), Ok(())) => Ok(mv),
            // The piece that could move that way, but for one rule, is the one that was meant.
            (
                Err(ReadError::NoSuchPiece(_) | ReadError::Illegal(_, Refusal::WrongShape(_))),
                Err(refusal),
            ) => Err(ReadError::Illegal(mv, refusal)),
            (kept, Err(_)) => kept,
        };
    }
    reading
}
