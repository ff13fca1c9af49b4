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
    /// By more than one piece.
    pub by_two: Bitboard,
    /// Where a cannon can move without capturing.
    pub cannon_moves: Bitboard,
}

impl Cover {
    /// By the pieces that are worth clearly less than one of `kind`.
    #[inline(always)]
    pub fn by_cheaper_than(&self, kind: Kind) -> Bitboard {
        match kind {
            Kind::Chariot => self.by_lesser | self.by_horse | self.by_cannon,
            Kind::Horse | Kind::Cannon => self.by_lesser,
            _ => Bitboard::EMPTY,
        }
    }

    /// Where a piece of `kind` would be protected after moving there. Any but a cannon attacks the
    /// points that it can move to, and cannot protect itself.
    #[inline(always)]
    pub fn after_move_of(&self, kind: Kind) -> Bitboard {
        if kind == Kind::Cannon { self.by_any } else { self.by_two }
    }

    #[inline(always)]
    fn count(&mut self, reach: Bitboard) -> Bitboard {
        self.by_two |= self.by_any & reach;
        self.by_any |= reach;
        reach
    }
}

impl Position {
    /// On the way, calls `visit` with each horse, chariot and cannon's room to move.
    #[inline(always)]
    pub fn cover(&self, side: Side, mut visit: impl FnMut(Kind, Bitboard)) -> Cover {
        let occupied = self.occupied();
        let mut cover = Cover { by_any: attacks::general(self.general(side)), ..Cover::default() };
        for from in self.pieces(side, Kind::Horse) {
            let reach = cover.count(attacks::horse(from, occupied));
            cover.by_horse |= reach;
            visit(Kind::Horse, reach & !self.side(side));
        }
        for from in self.pieces(side, Kind::Chariot) {
            let reach = cover.count(attacks::chariot(from, occupied));
            cover.by_chariot |= reach;
            visit(Kind::Chariot, reach & !occupied);
        }
        for from in self.pieces(side, Kind::Cannon) {
            let reach = cover.count(attacks::cannon(from, occupied));
            let moves = attacks::chariot(from, occupied) & !occupied;
            cover.by_cannon |= reach;
            cover.cannon_moves |= moves;
            visit(Kind::Cannon, moves);
        }
        cover.by_lesser = cover.count(attacks::soldiers(side, self.pieces(side, Kind::Soldier)));
        for from in self.pieces(side, Kind::Advisor) {
            let reach = cover.count(attacks::advisor(from));
            cover.by_lesser |= reach;
        }
        for from in self.pieces(side, Kind::Elephant) {
            let reach = cover.count(attacks::elephant(from, occupied));
            cover.by_lesser |= reach;
        }
        cover
    }
}
