//! Gains short of material: a threat of mate, a hollow cannon, and their kin.

use crate::material::{PIECE, hanging, taken, winning_capture, worth};
use crate::motif::mate_threat;
use crate::tactic::replay;
use xiangqi_rules::board::{Bitboard, Kind, Move, Position, Square, attacks};

/// A positional fact is blamed on a move only if it arises within so many plies.
pub(super) const SOON: usize = 5;
/// The other line is followed further, since it may only come to the same by another order.
const LATER: usize = 7;

/// A lasting gain short of material, which stands at the end of `line`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Inroad {
    pub start: Position,
    pub line: Vec<Move>,
    pub kind: InroadKind,
    /// The defender's piece on which it bears, as that stood before the last move: the one that is
    /// taken, pinned or chased, or else the general.
    pub target: Square,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InroadKind {
    /// A mate in three or fewer is threatened.
    MateThreat,
    /// 空头炮: a cannon faces the general with nothing between, so nothing may step between.
    HollowCannon,
    /// It is the second check of the line.
    Checks,
    /// An advisor or an elephant is taken.
    GuardTaken,
    /// A horse comes to where it attacks a point of the palace.
    HorseAtPalace,
    /// A chariot or cannon holds a horse, cannon or chariot in front of a dearer piece.
    Pin,
    /// A check makes the general leave his home point.
    GeneralDriven,
    /// 镇中: a cannon crosses the river on the general's file, behind two pieces that cannot leave.
    CentralCannon,
    /// 沉底炮: a cannon reaches the general's back rank.
    BottomCannon,
    /// A soldier steps into the palace, or beside it.
    SoldierAtPalace,
    /// A soldier has crossed the river, and cannot be won there.
    SoldierCrosses,
    /// A chariot reaches the palace's ranks.
    ChariotInvades,
    HorseCrosses,
    /// A chariot, horse or cannon is attacked, and moves away.
    Chase,
}

impl InroadKind {
    pub const ALL: [Self; 14] = [
        Self::MateThreat,
        Self::HollowCannon,
        Self::Checks,
        Self::GuardTaken,
        Self::HorseAtPalace,
        Self::Pin,
        Self::GeneralDriven,
        Self::CentralCannon,
        Self::BottomCannon,
        Self::SoldierAtPalace,
        Self::SoldierCrosses,
        Self::ChariotInvades,
        Self::HorseCrosses,
        Self::Chase,
    ];

    /// Its name in message ids, and how much it tells of a position, from 0 to 100.
    const fn entry(self) -> (&'static str, i32) {
        match self {
            Self::MateThreat => ("mate-threat", 90),
            Self::HollowCannon => ("hollow-cannon", 92),
            Self::Checks => ("checks", 72),
            Self::GuardTaken => ("guard-taken", 68),
            Self::HorseAtPalace => ("horse-at-palace", 64),
            Self::Pin => ("pin", 62),
            Self::GeneralDriven => ("general-driven", 58),
            Self::CentralCannon => ("central-cannon", 60),
            Self::BottomCannon => ("bottom-cannon", 52),
            Self::SoldierAtPalace => ("soldier-at-palace", 54),
            Self::SoldierCrosses => ("soldier-crosses", 54),
            Self::ChariotInvades => ("chariot-invades", 48),
            Self::HorseCrosses => ("horse-crosses", 46),
            Self::Chase => ("chase", 42),
        }
    }

    pub const fn id(self) -> &'static str {
        self.entry().0
    }

    /// The target, if `mv`, played in `before` and answered by `reply`, makes this inroad.
    fn target(self, before: &Position, mv: Move, reply: Option<Move>) -> Option<Square> {
        let after = before.after(mv);
        let (side, to) = (before.turn(), mv.to());
        let general = after.general(!side);
        let is = |kind| before.kind_at(mv.from()) == Some(kind);
        let safe = || winning_capture(&after, to).is_none() && reply.is_none_or(|r| r.to() != to);
        let crosses = mv.from().half() == side && to.half() != side;
        let depth = |point: Square| point.rank_from(!side);
        let screens = || (attacks::between(to, general) & after.occupied()).len();
        let arrives = |is_there: &dyn Fn(Square) -> bool| is_there(to) && !is_there(mv.from());
        // The capture of a piece is more than any of these.
        if taken(before, mv) > PIECE && !matches!(self, Self::MateThreat | Self::Checks) {
            return None;
        }
        let is_made = match self {
            Self::MateThreat => mate_threat(&after).is_some(),
            Self::HollowCannon => {
                is(Kind::Cannon)
                    && general.file() == 4
                    && to.file() == 4
                    && (mv.from().file() != 4 || taken(before, mv) > 0)
                    && after.pieces(!side, Kind::Advisor).len() == 2
                    && attacks::between(to, general).len() >= 2
                    && screens() == 0
                    && safe()
            }
            Self::Checks => after.in_check(),
            Self::GuardTaken => {
                let is_guard = matches!(before.kind_at(to), Some(Kind::Advisor | Kind::Elephant));
                return is_guard.then_some(to);
            }
            Self::HorseAtPalace => {
                let horse = before.piece_at(mv.from())?;
                let reach = |point| attacks::of(horse, point, after.occupied());
                let inner = |point: Square| depth(point) <= 1 && point.in_palace(!side);
                is(Kind::Horse) && arrives(&|point| reach(point).into_iter().any(inner)) && safe()
            }
            Self::Pin => return pinned(before, mv).filter(|_| safe()),
            Self::GeneralDriven => {
                after.in_check()
                    && (general.file(), depth(general)) == (4, 0)
                    && after.moves().all(|answer| answer.from() == general)
            }
            Self::CentralCannon => {
                let is_posted = |point: Square| point.file() == 4 && point.half() != side;
                is(Kind::Cannon)
                    && general.file() == 4
                    && arrives(&is_posted)
                    && screens() == 2
                    && (attacks::between(to, general) & after.side(side)).is_empty()
                    && safe()
            }
            Self::BottomCannon => {
                is(Kind::Cannon) && depth(general) == 0 && arrives(&|p| depth(p) == 0) && safe()
            }
            Self::SoldierAtPalace => {
                let is_near =
                    |p: Square| (1..=2).contains(&depth(p)) && (2..=6).contains(&p.file());
                let enters = arrives(&is_near) || arrives(&|p| is_near(p) && p.in_palace(!side));
                is(Kind::Soldier) && enters && safe()
            }
            Self::SoldierCrosses => is(Kind::Soldier) && crosses && safe(),
            Self::ChariotInvades => is(Kind::Chariot) && arrives(&|p| depth(p) <= 2) && safe(),
            Self::HorseCrosses => is(Kind::Horse) && crosses && safe(),
            Self::Chase => {
                let fugitive = reply?.from();
                let hangs = |position| hanging(position, !side).iter().any(|c| c.to() == fugitive);
                let is_piece = after.kind_at(fugitive).is_some_and(|kind| worth(kind) > PIECE);
                let is_chased = is_piece && hangs(&after) && !hangs(before);
                return (is_chased && taken(&after, reply?) == 0).then_some(fugitive);
            }
        };
        is_made.then_some(general)
    }
}

/// The chariot, horse or cannon that the piece which makes `mv` newly holds in front of the general
/// or a chariot that it could win.
fn pinned(before: &Position, mv: Move) -> Option<Square> {
    let after = before.after(mv);
    let pinner =
        after.piece_at(mv.to()).filter(|p| matches!(p.kind, Kind::Chariot | Kind::Cannon))?;
    let enemy = !pinner.side;
    let reach = |from, occupied| attacks::of(pinner, from, occupied) & occupied;
    let is_worth_it = |behind: Square| match after.kind_at(behind) {
        Some(Kind::General) => true,
        Some(Kind::Chariot) => {
            pinner.kind == Kind::Cannon
                || after.attackers_of(enemy, behind, after.occupied()).is_empty()
        }
        _ => false,
    };
    let holds = |position: &Position, from: Square, held: Square| {
        let (all, lifted) = (position.occupied(), position.occupied() & !Bitboard::of(held));
        let exposed = reach(from, lifted) & !reach(from, all) & position.side(enemy);
        exposed.into_iter().any(|p| attacks::between(from, p).contains(held) && is_worth_it(p))
    };
    let mut pieces =
        (after.kind(Kind::Horse) | after.kind(Kind::Cannon) | after.kind(Kind::Chariot))
            .into_iter()
            .filter(|&point| after.side(enemy).contains(point));
    pieces.find(|&held| holds(&after, mv.to(), held) && !holds(before, mv.from(), held))
}

impl Inroad {
    /// The first of `kind` that the side to move soon makes in `line`, unless it makes one too in
    /// `other`, where the other side moves first.
    pub(super) fn find(
        (start, line): (&Position, &[Move]),
        (other_start, other): (&Position, &[Move]),
        kind: InroadKind,
    ) -> Option<Self> {
        let first_in = |start, line: &[Move], first: usize, plies: usize| {
            let positions = replay(start, line);
            let plies = (first..(positions.len() - 1).min(first + plies)).step_by(2);
            let mut made = plies.filter_map(|ply| {
                let reply = line.get(ply + 1).copied().filter(|_| ply + 2 < positions.len());
                Some((ply, kind.target(&positions[ply], line[ply], reply)?))
            });
            made.nth(usize::from(kind == InroadKind::Checks))
        };
        let (ply, target) = first_in(start, line, 0, SOON)?;
        let is_own = first_in(other_start, other, 1, LATER.min(ply + SOON)).is_none();
        is_own.then(|| Self { start: *start, line: line[..=ply].to_vec(), kind, target })
    }

    /// The further off it is, the less it tells of the move.
    pub(super) fn weight(&self) -> i32 {
        self.kind.entry().1 - 5 * (self.line.len() as i32 - 1)
    }
}
