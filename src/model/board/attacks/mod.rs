//! The points that each piece attacks, given what stands in its way.
//!
//! Every answer is a table look-up. Blockers are packed into an index by multiplication, since
//! phones have no bit-gather instruction.

mod lines;
mod steps;

pub(crate) use lines::{between, cannon, chariot, lines_through};
pub(crate) use steps::{
    advisor, elephant, general, horse, horse_leg, horses_attacking, soldier, soldiers_attacking,
};

use super::{Bitboard, Kind, Piece, Square};

/// Where `piece` on `from` could capture, whatever stands there. A cannon's quiet moves are
/// those of a [`chariot`].
#[inline]
pub(crate) fn of(piece: Piece, from: Square, occupied: Bitboard) -> Bitboard {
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
