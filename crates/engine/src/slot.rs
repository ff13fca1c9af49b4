//! A dense number for each piece on each point that it can reach.

use xiangqi_rules::board::{Kind, Move, Piece, Position, Side, Square};

/// A piece on a point. Leaving out the points that a piece never reaches halves every table that
/// is indexed by this, and quarters those that are indexed by two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Slot(u16);

static SLOTS: [[Slot; 128]; Piece::COUNT] = {
    let mut table = [[Slot(0); 128]; Piece::COUNT];
    let mut entry = 0;
    let mut next = 0;
    while entry < Kind::ALL.len() * Square::COUNT {
        let kind = Kind::ALL[entry / Square::COUNT];
        let square = Square::from_index(entry % Square::COUNT);
        if Piece::new(Side::Red, kind).may_stand_on(square) {
            table[Piece::new(Side::Red, kind).index()][square.index()] = Slot(next);
            table[Piece::new(Side::Black, kind).index()][square.flipped().index()] = Slot(next + 1);
            next += 2;
        }
        entry += 1;
    }
    assert!(next as usize == Slot::COUNT);
    table
};

impl Slot {
    pub const COUNT: usize = 2 * (9 + 5 + 7 + 3 * 90 + 55);

    #[inline]
    pub fn new(piece: Piece, square: Square) -> Self {
        SLOTS[piece.index()][square.index() & 127]
    }

    /// The piece that `mv` moves, on the point where it lands.
    #[inline]
    pub fn landing(position: &Position, mv: Move) -> Self {
        let kind = position.kind_at(mv.from()).unwrap_or(Kind::General);
        Self::new(Piece::new(position.turn(), kind), mv.to())
    }

    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The slot that this would be if `side` were Red.
    #[inline]
    pub const fn seen_by(self, side: Side) -> Self {
        Self(self.0 ^ side.index() as u16)
    }
}
