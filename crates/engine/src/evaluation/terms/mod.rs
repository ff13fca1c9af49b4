//! The features of a position that a player would name, each with a weight of its own.

mod activity;
mod lore;

pub use activity::{Holder, Tally, activity};
pub use lore::handwritten;

use xiangqi_rules::board::{Kind, Piece, Position, Side, Square};

/// The [`phase`] of a full board.
pub const OPENING: i32 = 16;

/// A weight on a full board and on an empty one, between which the [`phase`] slides. Both are in
/// one integer, so that one addition sums them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tapered(i64);

impl Tapered {
    pub fn new(opening: i16, ending: i16) -> Self {
        Self(i64::from(opening) + (i64::from(ending) << 32))
    }

    /// The opening weight and the ending one.
    #[inline(always)]
    pub fn stages(self) -> [i32; 2] {
        let opening = self.0 as i32;
        [opening, ((self.0 - i64::from(opening)) >> 32) as i32]
    }

    #[inline(always)]
    pub(super) fn add(&mut self, other: Self, count: i32) {
        self.0 += other.0 * i64::from(count);
    }

    #[inline(always)]
    pub(super) fn at(self, phase: i32) -> i32 {
        let [opening, ending] = self.stages();
        (opening * phase + ending * (OPENING - phase)) / OPENING
    }
}

/// One feature that one side has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Term(usize);

/// A kind on a point, with left and right taken as the same.
const PLACEMENT: usize = 0;
/// A horse, chariot or cannon, by how many points it can move to.
const MOBILITY: usize = PLACEMENT + 7 * 50;
/// A chariot or cannon on the enemy general's rank or file, by the pieces between them.
const AIM: usize = MOBILITY + 3 * 18;
/// The force across the river, by the advisors that face it, then by the elephants.
const SIEGE: usize = AIM + 2 * 2 * 4;
/// How many points of the enemy palace are under attack.
const PALACE: usize = SIEGE + 2 * 3 * 10;
/// How many safe steps the enemy general has.
const FLIGHTS: usize = PALACE + 10;
/// The enemy's horses, chariots or cannons: whether each of the two other kinds attacks one, whether
/// a lesser piece does, and whether one hangs. This and the next two are in pairs, by whose move it is.
const THREAT: usize = FLIGHTS + 5;
/// Whether an enemy soldier hangs, an advisor, and an elephant.
const LOOSE: usize = THREAT + 2 * 3 * 16;
/// Whether a horse has no check, a check or a safe one; and a chariot; and a cannon.
const CHECKS: usize = LOOSE + 2 * 8;
const TEMPO: usize = CHECKS + 2 * 27;
/// A chariot or cannon on the enemy general's rank or file, by what the one or two shields are.
const SHIELDS: usize = TEMPO + 1;
/// The horses, chariots, cannons and soldiers, by the guards that face them.
const ARMY: usize = SHIELDS + 2 * 2 * 2 * 32;
/// The horses, chariots and cannons, by the enemy's.
const RIVALS: usize = ARMY + 27 * 4 * 9;
const END: usize = RIVALS + 27 * 27;

impl Term {
    pub const COUNT: usize = END;
    /// The most activity terms in one position: the tempo, and for each side six mobilities, two
    /// for each of four aims, four terms of siege, five of tactics and two of material.
    pub const MOST_ACTIVE: usize = 1 + 2 * (6 + 2 * 4 + 4 + 5 + 2);
    /// An activity term has a cue for the mover, and one for the waiter.
    pub const CUES: usize = 2 * (Self::COUNT - MOBILITY);

    #[inline]
    pub const fn cue(self, holder: Holder) -> usize {
        2 * (self.0 - MOBILITY) + holder as usize
    }

    #[inline]
    pub const fn index(self) -> usize {
        self.0
    }

    #[inline]
    pub fn placement(piece: Piece, square: Square) -> Self {
        /// For each side, a point's place among the fifty of the left half of the board.
        static FOLDED: [[u8; 128]; 2] = {
            let mut table = [[0; 128]; 2];
            let mut entry = 0;
            while entry < 2 * Square::COUNT {
                let side = Side::ALL[entry % 2];
                let square = Square::from_index(entry / 2);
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

/// How much attacking force is left, from 0 to [`OPENING`].
#[inline]
pub fn phase(position: &Position) -> i32 {
    let light = position.kind(Kind::Horse) | position.kind(Kind::Cannon);
    (light.len() + 2 * position.kind(Kind::Chariot).len()) as i32
}

#[cfg(test)]
mod tests {
    use super::Tapered;

    #[test]
    fn the_two_stages_are_summed_apart_whatever_their_signs() {
        let weights = [i16::MIN, -1, 0, 1, i16::MAX];
        for (opening, ending) in weights.iter().flat_map(|&a| weights.map(|b| (a, b))) {
            for count in [-200, -1, 1, 200] {
                let mut sum = Tapered::new(-7, 5);
                sum.add(Tapered::new(opening, ending), count);
                let expected = [count * i32::from(opening) - 7, count * i32::from(ending) + 5];
                assert_eq!(sum.stages(), expected);
            }
        }
    }
}
