//! The points that each piece attacks, given what stands in its way.
//!
//! Every answer is a table look-up. Blockers are packed into an index by multiplication, since
//! phones have no bit-gather instruction.

mod lines;
mod steps;

pub use lines::{between, cannon, chariot, lines_through};
pub use steps::{
    advisor, elephant, general, horse, horse_leg, horses_attacking, soldier, soldiers,
    soldiers_attacking,
};

use super::{Bitboard, Kind, Piece, Square};

/// Where `piece` on `from` could capture, whatever stands there. A cannon's quiet moves are
/// those of a [`chariot`].
#[inline(always)]
pub fn of(piece: Piece, from: Square, occupied: Bitboard) -> Bitboard {
    match piece.kind {
        Kind::General => general(from),
        Kind::Advisor => advisor(from),
        Kind::Elephant => elephant(from, occupied),
        Kind::Horse => horse(from, occupied),
        Kind::Chariot => chariot(from, occupied),
        Kind::Cannon => cannon(from, occupied),
        Kind::Soldier => soldier(piece.side, from),
    }
}

/// The points that a move must leave or reach to change whether `target` is in check: its rank and
/// file, a horse's leap away, and the legs of such horses.
#[inline]
pub fn approaches(target: Square) -> Bitboard {
    static APPROACHES: [Bitboard; 128] = {
        let mut table = [Bitboard::EMPTY; 128];
        let mut entry = 0;
        while entry < Square::COUNT * Square::COUNT {
            let target = entry / Square::COUNT;
            let other = entry % Square::COUNT;
            let files = (target % 9).abs_diff(other % 9);
            let ranks = (target / 9).abs_diff(other / 9);
            if files * ranks <= 2 {
                table[target].add(1 << other);
            }
            entry += 1;
        }
        table
    };
    APPROACHES[target.index() & 127]
}
