//! The moves of a game, written out for a screen.

use crate::model::board::{Move, Piece, Position, Side};
use crate::model::judge::Judge;
use crate::model::notation::Notation;

/// More than ever fit on the strip under a board.
const STRIP_MOVES: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct WrittenMove {
    pub(crate) number: u32,
    pub(crate) side: Side,
    pub(crate) text: String,
}

/// The last move, for a screen reader to announce.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SpokenMove {
    pub(crate) mv: Move,
    pub(crate) piece: Piece,
    pub(crate) taken: Option<Piece>,
}

/// The last `count` moves.
pub(super) fn latest(judge: &Judge, count: usize, notation: Notation) -> Vec<WrittenMove> {
    let played = judge.positions().iter().zip(judge.moves());
    let wanted = played.skip(judge.moves().len().saturating_sub(count));
    let written = wanted.map(|(before, &mv)| WrittenMove {
        number: before.move_number().into(),
        side: before.turn(),
        text: notation.write(before, mv),
    });
    written.collect()
}

/// The first `count` moves of a line that has not been played.
pub(super) fn ahead(
    from: &Position,
    line: &[Move],
    count: usize,
    notation: Notation,
) -> Vec<String> {
    let (mut position, mut written) = (*from, Vec::new());
    for &mv in line.iter().take(count) {
        written.push(notation.write(&position, mv));
        position.make(mv);
    }
    written
}

pub(super) fn whole(judge: &Judge, notation: Notation) -> Vec<WrittenMove> {
    latest(judge, usize::MAX, notation)
}

pub(super) fn strip(judge: &Judge, notation: Notation) -> Vec<WrittenMove> {
    latest(judge, STRIP_MOVES, notation)
}

pub(super) fn spoken(judge: &Judge) -> Option<SpokenMove> {
    let ([.., before, _], &[.., mv]) = (judge.positions(), judge.moves()) else { return None };
    Some(SpokenMove { mv, piece: before.piece_at(mv.from())?, taken: before.piece_at(mv.to()) })
}
