//! What the policy sees of a position and of its quiet moves, as the numbers of rows.

use super::{ATTACKED_ROWS, Checks, MOTIVE_ROWS, MOVED_ROWS, POINT_ROWS};
use crate::Slot;
use xiangqi_rules::board::{Bitboard, Cover, Kind, Piece, Position, Square, attacks};

/// Where the last two moves landed, the latest first.
pub type LastMoves = [Slot; 2];

/// For each kind: eight plights of the piece, by sixteen of the point where it lands.
pub const MOTIVES: usize = 8 * 16;

pub struct Scene<'a> {
    position: &'a Position,
    last_moves: LastMoves,
    ours: Cover,
    theirs: Cover,
    checks: Checks,
    /// Where each kind would attack a piece that must then move.
    threats: [Bitboard; Kind::ALL.len()],
}

impl<'a> Scene<'a> {
    #[inline(always)]
    pub fn new(position: &'a Position, last_moves: LastMoves) -> Self {
        let side = position.turn();
        let occupied = position.occupied();
        let theirs = position.cover(!side, |_, _| {});

        let mut threats = [Bitboard::EMPTY; Kind::ALL.len()];
        let chariots = position.pieces(!side, Kind::Chariot);
        let light = position.pieces(!side, Kind::Horse) | position.pieces(!side, Kind::Cannon);
        for target in chariots | light & !theirs.by_any {
            threats[Kind::Horse.index()] |= attacks::horses_attacking(target, occupied);
            threats[Kind::Cannon.index()] |= attacks::cannon(target, occupied);
        }
        for target in light & !theirs.by_any {
            threats[Kind::Chariot.index()] |= attacks::chariot(target, occupied);
        }
        for target in chariots | light {
            threats[Kind::Soldier.index()] |= attacks::soldiers_attacking(side, target);
        }
        Self {
            position,
            last_moves,
            ours: position.cover(side, |_, _| {}),
            theirs,
            checks: Checks::new(position),
            threats,
        }
    }

    /// The points that the other side attacks.
    #[inline(always)]
    pub(crate) fn attacked(&self) -> Bitboard {
        self.theirs.by_any
    }

    /// Calls `visit` with the row of each input.
    #[inline(always)]
    pub fn inputs(&self, mut visit: impl FnMut(usize)) {
        let position = self.position;
        let side = position.turn();
        for (owner, attacked) in [(side, self.theirs.by_any), (!side, self.ours.by_any)] {
            let slot = |square| {
                let kind = position.kind_at(square).unwrap_or(Kind::General);
                Slot::new(Piece::new(owner, kind), square).seen_by(side).index()
            };
            for square in position.side(owner) {
                visit(slot(square) + ATTACKED_ROWS * usize::from(attacked.contains(square)));
            }
        }
        for slot in self.last_moves {
            visit(MOVED_ROWS + slot.seen_by(side).index());
        }
    }

    /// The row of the point that a piece leaves.
    #[inline(always)]
    pub fn leaving(&self, kind: Kind, from: Square) -> usize {
        let side = self.position.turn();
        POINT_ROWS + Slot::new(Piece::new(side, kind), from).seen_by(side).index()
    }

    /// For each point where that piece may land, the rows of the point and of the move's motive.
    #[inline(always)]
    pub fn landing(&self, kind: Kind, from: Square) -> impl Fn(Square) -> [usize; 2] {
        let attacked = self.theirs.by_any;
        let cheaper = self.theirs.by_cheaper_than(kind);
        let has = |points: Bitboard, square| usize::from(points.contains(square));
        let danger = has(attacked, from)
            + has(cheaper | attacked & !self.ours.by_any, from)
            + has(cheaper, from);
        let motives =
            MOTIVE_ROWS + kind.index() * MOTIVES + 16 * (danger + 4 * has(self.checks.masks, from));
        let losing = cheaper | attacked & !self.ours.after_move_of(kind);
        let checks = self.checks.of(kind);
        let threats = self.threats[kind.index()];
        #[inline(always)]
        move |to| {
            let motive = has(attacked, to)
                + 2 * has(losing, to)
                + 4 * has(checks, to)
                + 8 * has(threats, to);
            // The mover's own slots are even, which leaves the odd rows free.
            [self.leaving(kind, to) + 1, motives + motive]
        }
    }
}
