//! Who won, and by which rule.

use serde::{Deserialize, Serialize};

use crate::board::Side;

/// The result of a finished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    /// 1-0.
    RedWins,
    /// 0-1.
    BlackWins,
    /// Half a point each.
    Draw,
}

impl Outcome {
    /// The result in which `side` has won.
    pub const fn win_for(side: Side) -> Self {
        match side {
            Side::Red => Self::RedWins,
            Side::Black => Self::BlackWins,
        }
    }

    /// `None` for a draw.
    pub const fn winner(self) -> Option<Side> {
        match self {
            Self::RedWins => Some(Side::Red),
            Self::BlackWins => Some(Side::Black),
            Self::Draw => None,
        }
    }
}

/// The judge gives all but the last three, which the players and their clocks give.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    /// The side to move is in check, and has no move.
    Checkmate,
    /// The side to move is not in check and has no move, which loses too.
    Stalemate,
    /// A position came a third time, and the loser checked with every move.
    PerpetualCheck,
    /// A position came a third time, and the loser chased one piece with every move.
    PerpetualChase,
    /// A position came a third time, with neither side more at fault.
    Repetition,
    /// The [`MoveLimit`](super::MoveLimit) was reached.
    MoveLimit,
    /// Neither side has a piece that can cross the river.
    InsufficientMaterial,
    /// The loser gave up.
    Resignation,
    /// The players agreed to a draw.
    Agreement,
    /// A clock ran out.
    Timeout,
}

/// How a game ended.
///
/// ```
/// use xiangqi_rules::judge::Reason;
/// use xiangqi_rules::{Ruling, Side};
///
/// let ruling = Ruling::loss_for(Side::Red, Reason::Stalemate);
/// assert_eq!(ruling.outcome.winner(), Some(Side::Black));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ruling {
    /// Who won.
    pub outcome: Outcome,
    /// By which rule.
    pub reason: Reason,
}

impl Ruling {
    /// `side` has lost.
    pub const fn loss_for(side: Side, reason: Reason) -> Self {
        Self { outcome: Outcome::win_for(Side::ALL[1 - side.index()]), reason }
    }

    /// Neither side has won.
    pub const fn draw(reason: Reason) -> Self {
        Self { outcome: Outcome::Draw, reason }
    }
}
