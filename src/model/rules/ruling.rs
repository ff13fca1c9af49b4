//! Who won, and by which rule.

use serde::{Deserialize, Serialize};

use crate::model::board::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Outcome {
    RedWins,
    BlackWins,
    Draw,
}

impl Outcome {
    pub(crate) const fn win_for(side: Side) -> Self {
        match side {
            Side::Red => Self::RedWins,
            Side::Black => Self::BlackWins,
        }
    }

    pub(crate) const fn winner(self) -> Option<Side> {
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
pub(crate) enum Reason {
    Checkmate,
    Stalemate,
    PerpetualCheck,
    PerpetualChase,
    Repetition,
    MoveLimit,
    InsufficientMaterial,
    Resignation,
    Agreement,
    Timeout,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Ruling {
    pub(crate) outcome: Outcome,
    pub(crate) reason: Reason,
}

impl Ruling {
    pub(crate) const fn loss_for(side: Side, reason: Reason) -> Self {
        Self { outcome: Outcome::win_for(Side::ALL[1 - side.index()]), reason }
    }

    pub(crate) const fn draw(reason: Reason) -> Self {
        Self { outcome: Outcome::Draw, reason }
    }
}
