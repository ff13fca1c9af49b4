//! The features of a position that a player would name, each with a weight of its own.

#[cfg(feature = "lab")]
mod lore;

#[cfg(feature = "lab")]
pub(crate) use lore::handwritten;

use crate::model::board::{Bitboard, Kind, Piece, Position, Side, Square, attacks};

/// The [`phase`] of a full board.
pub(crate) const OPENING: i32 = 16;

/// A weight on a full board and on an empty one, between which the [`phase`] slides.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tapered {
    pub(crate) opening: i16,
    pub(crate) ending: i16,
}

/// One feature that one side has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Term(usize);

/// A kind on a point, with left and right taken as the same.
const PLACEMENT: usize = 0;
/// A horse, chariot or cannon, by how many points it can move to.
const MOBILITY: usize = PLACEMENT + 7 * 50;
/// A chariot or cannon on the enemy general's rank or file, by the pieces between them.
const AIM: usize = MOBILITY + 3 * 18;
/// The force across the river, by the advisors that face it, then by the elephants.
const SIEGE: usize = AIM + 2 * 2 * 4;
/// Horses, chariots or cannons that attack one of those kinds, by whose move it is.
const THREAT: usize = SIEGE + 2 * 3 * 10;
/// How many points of the enemy palace are under attack.
const PALACE: usize = THREAT + 2 * 3 * 3;
const TEMPO: usize = PALACE + 10;

impl Term {
    pub(crate) const COUNT: usize = TEMPO + 1;

    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0
    }

    #[inline]
    pub(crate) fn placement(piece: Piece, square: Square) -> Self {
        /// For each side, a point's place among the fifty of the left half of the board.
        static FOLDED: [[u8; 128]; 2] = {
            let mut table = [[0; 128]; 2];
            let mut entry = 0;
            while entry < 2 * Square::COUNT {
                let (side, square) = (Side::ALL[entry % 2], Square::from_index(entry / 2));
                let file = 4 - square.file().abs_diff(4);
                table[side.index()][square.index()] = square.rank_from(side) * 5 + file;
                entry += 1;
            }
            table
        };
        let point = FOLDED[piece.side.index()][square.index() & 127];
        Self(PLACEMENT + piece.kind.index() * 50 + usize::from(point))
    }
}

const ROAMERS: [Kind; 3] = [Kind::Horse, Kind::Chariot, Kind::Cannon];

/// How much attacking force is left, from 0 to [`OPENING`].
#[inline]
pub(crate) fn phase(position: &Position) -> i32 {
    let light = position.kind(Kind::Horse) | position.kind(Kind::Cannon);
    (light.len() + 2 * position.kind(Kind::Chariot).len()) as i32
}

/// Calls `add` with every term but the placements, and the side that has it.
#[inline(always)]
pub(crate) fn activity(position: &Position, add: &mut impl FnMut(Side, Term)) {
    add(position.turn(), Term(TEMPO));
    for side in Side::ALL {
        activity_of(position, side, &mut |index| add(side, Term(index)));
    }
}

#[inline(always)]
fn activity_of(position: &Position, side: Side, add: &mut impl FnMut(usize)) {
    let (occupied, general) = (position.occupied(), position.general(!side));
    let mut attacked = [Bitboard::EMPTY; 3];
    for from in position.pieces(side, Kind::Horse) {
        let reach = attacks::horse(from, occupied);
        attacked[0] |= reach;
        add(MOBILITY + (reach & !position.side(side)).len() as usize);
    }
    for from in position.pieces(side, Kind::Chariot) {
        let reach = attacks::chariot(from, occupied);
        attacked[1] |= reach;
        add(MOBILITY + 18 + (reach & !occupied).len() as usize);
    }
    for from in position.pieces(side, Kind::Cannon) {
        attacked[2] |= attacks::cannon(from, occupied);
        add(MOBILITY + 36 + (attacks::chariot(from, occupied) & !occupied).len() as usize);
    }
    for (index, kind) in [Kind::Chariot, Kind::Cannon].into_iter().enumerate() {
        for from in position.pieces(side, kind) & attacks::lines_through(general) {
            let between = (attacks::between(from, general) & occupied).len().min(3) as usize;
            add(AIM + index * 8 + usize::from(from.file() == general.file()) * 4 + between);
        }
    }
    let threats = THREAT + 9 * usize::from(side == position.turn());
    for (attacker, reach) in attacked.into_iter().enumerate() {
        for (victim, kind) in ROAMERS.into_iter().enumerate() {
            if attacker != victim && (reach & position.pieces(!side, kind)).any() {
                add(threats + attacker * 3 + victim);
            }
        }
    }
    // Three octal digits are one rank.
    let palace = Bitboard(0o070_070_070 << (63 * (!side).index()));
    add(PALACE + ((attacked[0] | attacked[1] | attacked[2]) & palace).len() as usize);

    let across = position.side(side) & Bitboard::half(!side);
    let heavy = across & (position.kind(Kind::Chariot) | position.kind(Kind::Horse));
    let force = (across.len() + heavy.len()).min(9) as usize;
    add(SIEGE + 10 * position.pieces(!side, Kind::Advisor).len() as usize + force);
    add(SIEGE + 30 + 10 * position.pieces(!side, Kind::Elephant).len() as usize + force);
}
