//! All that one side attacks, whether or not its pieces are pinned.

use super::{Bitboard, Kind, Position, Side, attacks};

/// The points that one side attacks, by the kind of attacker.
#[derive(Clone, Copy, Default)]
pub struct Cover {
    /// By horses.
    pub by_horse: Bitboard,
    /// By chariots.
    pub by_chariot: Bitboard,
    /// By cannons, over a screen.
    pub by_cannon: Bitboard,
    /// By soldiers, advisors and elephants, each worth far less than any of those three.
    pub by_lesser: Bitboard,
    /// By any piece, the general included.
    pub by_any: Bitboard,
    /// Where a cannon can move without capturing.
    pub cannon_moves: Bitboard,
}

impl Position {
    /// On the way, calls `visit` with each horse, chariot and cannon's room to move.
    #[inline(always)]
    pub fn cover(&self, side: Side, mut visit: impl FnMut(Kind, Bitboard)) -> Cover {
        let occupied = self.occupied();
        let mut cover = Cover::default();
        for from in self.pieces(side, Kind::Horse) {
            let reach = attacks::horse(from, occupied);
            cover.by_horse |= reach;
            visit(Kind::Horse, reach & !self.side(side));
        }
        for from in self.pieces(side, Kind::Chariot) {
            let reach = attacks::chariot(from, occupied);
            cover.by_chariot |= reach;
            visit(Kind::Chariot, reach & !occupied);
        }
        for from in self.pieces(side, Kind::Cannon) {
            let moves = attacks::chariot(from, occupied) & !occupied;
            cover.by_cannon |= attacks::cannon(from, occupied);
            cover.cannon_moves |= moves;
            visit(Kind::Cannon, moves);
        }
        cover.by_lesser = attacks::soldiers(side, self.pieces(side, Kind::Soldier));
        for from in self.pieces(side, Kind::Advisor) {
            cover.by_lesser |= attacks::advisor(from);
        }
        for from in self.pieces(side, Kind::Elephant) {
            cover.by_lesser |= attacks::elephant(from, occupied);
        }
        cover.by_any = cover.by_horse
            | cover.by_chariot
            | cover.by_cannon
            | cover.by_lesser
            | attacks::general(self.general(side));
        cover
    }
}
