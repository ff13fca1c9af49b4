//! A position as the places of 32 pieces, which is how XQF, DhtmlXQ and old libraries store it.

use xiangqi_rules::board::{Kind, Piece, Position, Setup, Side, Square};

pub(super) type Slots = [Option<Square>; 32];

/// `RNBAKABNRCCPPPPP` for Red, then the same for Black.
fn piece_in(slot: usize) -> Piece {
    let kind = match slot % 16 {
        0 | 8 => Kind::Chariot,
        1 | 7 => Kind::Horse,
        2 | 6 => Kind::Elephant,
        3 | 5 => Kind::Advisor,
        4 => Kind::General,
        9 | 10 => Kind::Cannon,
        _ => Kind::Soldier,
    };
    Piece::new(Side::ALL[slot / 16], kind)
}

/// `None` if two pieces share a point.
pub(super) fn setup(slots: Slots, turn: Side) -> Option<Setup> {
    let mut setup = Setup { turn, ..Setup::EMPTY };
    for (slot, square) in slots.into_iter().enumerate() {
        if square.is_some_and(|at| setup.board[at.index()].replace(piece_in(slot)).is_some()) {
            return None;
        }
    }
    Some(setup)
}

/// Each side's pieces fill their slots from that side's right.
pub(super) fn of(position: &Position) -> Slots {
    let mut pieces: Vec<_> = position.setup().pieces().collect();
    pieces.sort_by_key(|(square, piece)| -piece.side.forward() * square.file() as i8);
    std::array::from_fn(|slot| {
        let index = pieces.iter().position(|&(_, piece)| piece == piece_in(slot))?;
        Some(pieces.remove(index).0)
    })
}

/// The point in this column from Red's left and this row from Black's back rank.
pub(super) fn from_top(column: u8, row: u8) -> Option<Square> {
    Square::new(column, 9u8.checked_sub(row)?)
}

/// The same, with the column in the high half of the byte and the row in the low.
pub(super) fn from_nibbles(byte: u8) -> Option<Square> {
    from_top(byte >> 4, byte & 15)
}

/// The same, as two ASCII digits.
pub(super) fn from_digits(column: u8, row: u8) -> Option<Square> {
    from_top(column.wrapping_sub(b'0'), row.wrapping_sub(b'0'))
}
