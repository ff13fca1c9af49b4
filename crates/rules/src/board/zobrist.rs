//! The random numbers whose exclusive-or identifies a position.

use super::{Piece, Square};

/// SplitMix64's output for step `n`.
const fn random(n: usize) -> u64 {
    let mut z = (n as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    z = (z ^ z >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    z = (z ^ z >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    z ^ z >> 31
}

pub(super) const BLACK_TO_MOVE: u64 = random(Piece::COUNT * Square::COUNT);

static PIECES: [u64; Piece::COUNT * Square::COUNT] = {
    let mut keys = [0; Piece::COUNT * Square::COUNT];
    let mut index = 0;
    while index < keys.len() {
        keys[index] = random(index);
        index += 1;
    }
    keys
};

#[inline]
pub(super) fn piece(piece: Piece, square: Square) -> u64 {
    PIECES[piece.index() * Square::COUNT + square.index()]
}
