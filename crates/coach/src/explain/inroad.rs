//! Gains short of material: a threat of mate, a hollow cannon, and their kin.

use crate::material::winning_capture;
use crate::motif::mate_threat;
use crate::tactic::replay;
use xiangqi_rules::board::{Kind, Move, Position, attacks};

/// A positional fact is blamed on a move only if it arises within so many plies.
pub(super) const SOON: usize = 5;

/// A lasting gain short of material, which stands at the end of `line`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Inroad {
    pub start: Position,
    pub line: Vec<Move>,
    pub kind: InroadKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InroadKind {
    /// A mate in three or fewer is threatened.
    MateThreat,
    /// 空头炮: a cannon faces the general with nothing between, so nothing may step between.
    HollowCannon,
    /// A check makes the general leave his home point.
    GeneralDriven,
    /// A soldier has crossed the river, and cannot be won there.
    SoldierCrosses,
}

impl InroadKind {
    pub const ALL: [Self; 4] =
        [Self::MateThreat, Self::HollowCannon, Self::GeneralDriven, Self::SoldierCrosses];

    pub const fn id(self) -> &'static str {
        match self {
            Self::MateThreat => "mate-threat",
            Self::HollowCannon => "hollow-cannon",
            Self::GeneralDriven => "general-driven",
            Self::SoldierCrosses => "soldier-crosses",
        }
    }

    /// Whether `mv`, played in `before` and answered by `reply`, makes this inroad.
    fn is_made(self, before: &Position, mv: Move, reply: Option<Move>) -> bool {
        let after = before.after(mv);
        let side = before.turn();
        let general = after.general(!side);
        let is = |kind| before.kind_at(mv.from()) == Some(kind);
        let safe = || {
            winning_capture(&after, mv.to()).is_none() && reply.is_none_or(|r| r.to() != mv.to())
        };
        match self {
            Self::MateThreat => mate_threat(&after).is_some(),
            Self::HollowCannon => {
                is(Kind::Cannon)
                    && (mv.to().file(), general.file()) == (4, 4)
                    && mv.from().file() != 4
                    && after.pieces(!side, Kind::Advisor).len() == 2
                    && attacks::between(mv.to(), general).len() >= 2
                    && attacks::chariot(mv.to(), after.occupied()).contains(general)
                    && safe()
            }
            Self::GeneralDriven => {
                after.in_check()
                    && (general.file(), general.rank_from(!side)) == (4, 0)
                    && after.moves().all(|answer| answer.from() == general)
            }
            Self::SoldierCrosses => {
                is(Kind::Soldier) && mv.from().half() != mv.to().half() && safe()
            }
        }
    }
}

impl Inroad {
    /// The first of `kind` that the side to move at ply `first` makes in `line`.
    pub(super) fn find(
        start: &Position,
        line: &[Move],
        first: usize,
        kind: InroadKind,
    ) -> Option<Self> {
        let positions = replay(start, line);
        let mut plies = (first..(positions.len() - 1).min(first + SOON)).step_by(2);
        let ply =
            plies.find(|&i| kind.is_made(&positions[i], line[i], line.get(i + 1).copied()))?;
        Some(Self { start: *start, line: line[..=ply].to_vec(), kind })
    }
}
