//! How a line wins its piece: the fork, the pin and their kin.

mod recognise;

pub(super) use recognise::{mate_threat, recognise};

use super::mate::MateName;
use xiangqi_rules::board::{Move, Piece, Position, Square};

/// A piece and its point just after the key move; a captured one, just before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placed {
    pub piece: Piece,
    pub point: Square,
}

impl Placed {
    pub(super) fn on(position: &Position, point: Square) -> Option<Self> {
        Some(Self { piece: position.piece_at(point)?, point })
    }
}

/// What the key move of a tactic does. `victim` is the piece that falls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motif {
    Mate {
        moves: u16,
        name: Option<MateName>,
    },
    /// It takes the victim, and nothing can take back.
    Hanging {
        by: Placed,
        victim: Placed,
    },
    /// It takes the victim, and taking back does not make up for it.
    Capture {
        by: Placed,
        victim: Placed,
    },
    /// The piece that moved attacks two at once.
    Fork {
        by: Placed,
        victim: Placed,
        other: Placed,
    },
    /// The victim is attacked, and if it left, `by` would attack what is `behind`.
    Pin {
        by: Placed,
        victim: Placed,
        behind: Placed,
    },
    /// The piece in `front` steps out of an attack, which passes to the victim.
    Skewer {
        by: Placed,
        front: Placed,
        victim: Placed,
    },
    /// It opens an attack on `target` by a piece that did not move.
    Discovery {
        by: Placed,
        target: Placed,
        victim: Placed,
    },
    /// The victim is attacked, and can be won wherever it goes.
    Trap {
        by: Placed,
        victim: Placed,
    },
    /// It takes the piece that guarded the victim.
    Undermining {
        guard: Placed,
        victim: Placed,
    },
    /// It threatens mate, and the victim falls on the next move.
    MateThreat {
        victim: Placed,
    },
    /// It checks, and the victim falls on the next move.
    Check {
        victim: Placed,
    },
    /// None of these: the line must speak for itself.
    Combination {
        victim: Placed,
    },
}

impl Motif {
    /// The name in message ids, puzzle themes and JSON.
    pub const fn id(&self) -> &'static str {
        match self {
            Self::Mate { .. } => "mate",
            Self::Hanging { .. } => "hanging",
            Self::Capture { .. } => "capture",
            Self::Fork { .. } => "fork",
            Self::Pin { .. } => "pin",
            Self::Skewer { .. } => "skewer",
            Self::Discovery { .. } => "discovery",
            Self::Trap { .. } => "trap",
            Self::Undermining { .. } => "undermining",
            Self::MateThreat { .. } => "mate-threat",
            Self::Check { .. } => "check",
            Self::Combination { .. } => "combination",
        }
    }

    /// The defender's pieces that it bears on, the victim first.
    pub fn targets(&self) -> Vec<Placed> {
        match *self {
            Self::Mate { .. } => vec![],
            Self::Fork { victim, other, .. }
            | Self::Pin { victim, behind: other, .. }
            | Self::Skewer { victim, front: other, .. }
            | Self::Undermining { victim, guard: other } => vec![victim, other],
            Self::Discovery { victim, target, .. } if victim != target => vec![victim, target],
            Self::Hanging { victim, .. }
            | Self::Capture { victim, .. }
            | Self::Discovery { victim, .. }
            | Self::Trap { victim, .. }
            | Self::MateThreat { victim }
            | Self::Check { victim }
            | Self::Combination { victim } => vec![victim],
        }
    }

    /// The attacks that stand after the key move.
    pub(super) fn attacks(&self) -> Vec<Move> {
        let arrow = |from: Placed, to: Placed| Move::new(from.point, to.point);
        match *self {
            Self::Fork { by, victim, other } => vec![arrow(by, victim), arrow(by, other)],
            Self::Pin { by, behind: target, .. }
            | Self::Skewer { by, victim: target, .. }
            | Self::Discovery { by, target, .. }
            | Self::Trap { by, victim: target } => vec![arrow(by, target)],
            _ => vec![],
        }
    }
}
