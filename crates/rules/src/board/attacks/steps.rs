//! Attacks of the pieces that step or leap a fixed distance.

use crate::board::{Bitboard, Kind, Piece, Side, Square};

type Step = (i8, i8);

/// Neighbours, in the order of the bits that [`Neighbours::occupied`] gives them.
const STRAIGHT: [Step; 4] = [(0, 1), (1, 0), (-1, 0), (0, -1)];
const DIAGONAL: [Step; 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];

/// Four neighbours of each point.
struct Neighbours {
    points: [Bitboard; 128],
    /// Sends each, from its place in a window that starts ten points back, to one of the top four
    /// bits, with no carries.
    gather: u64,
}

static STRAIGHT_NEIGHBOURS: Neighbours =
    Neighbours::new(STRAIGHT, 1 << 62 | 1 << 53 | 1 << 50 | 1 << 41);
static DIAGONAL_NEIGHBOURS: Neighbours = Neighbours::new(DIAGONAL, 1 << 60 | 1 << 43);

impl Neighbours {
    const fn new(steps: [Step; 4], gather: u64) -> Self {
        let mut points = [Bitboard::EMPTY; 128];
        let mut entry = 0;
        while entry < 4 * Square::COUNT {
            points[entry / 4].add(reach(Square::from_index(entry / 4), steps[entry % 4]));
            entry += 1;
        }
        Self { points, gather }
    }

    /// Which of those of `square` are occupied.
    #[inline(always)]
    fn occupied(&self, square: Square, occupied: Bitboard) -> usize {
        let around = occupied & self.points[square.index() & 127];
        (around.window(square.index().wrapping_sub(10)).wrapping_mul(self.gather) >> 60) as usize
    }
}

const fn reach(from: Square, (files, ranks): Step) -> u128 {
    match from.offset(files, ranks) {
        Some(to) => 1 << to.index(),
        None => 0,
    }
}

/// The points where a piece of `kind` may stand, on the same bank as `square`.
const fn home(kind: Kind, square: Square) -> u128 {
    let mut points = 0;
    let mut index = 0;
    while index < Square::COUNT {
        if Piece::new(square.half(), kind).may_stand_on(Square::from_index(index)) {
            points |= 1 << index;
        }
        index += 1;
    }
    if points >> square.index() & 1 == 1 { points } else { 0 }
}

const fn palace_table(kind: Kind, [a, b, c, d]: [Step; 4]) -> [Bitboard; Square::COUNT] {
    let mut table = [Bitboard::EMPTY; Square::COUNT];
    let mut index = 0;
    while index < Square::COUNT {
        let from = Square::from_index(index);
        let steps = reach(from, a) | reach(from, b) | reach(from, c) | reach(from, d);
        table[index] = Bitboard::new(steps & home(kind, from));
        index += 1;
    }
    table
}

#[derive(Clone, Copy)]
enum Leap {
    Horse,
    /// A horse's leap traced backwards, so that its leg is a diagonal neighbour.
    HorseReversed,
    Elephant,
}

const fn leap_table(leap: Leap) -> [[Bitboard; 16]; Square::COUNT] {
    let mut table = [[Bitboard::EMPTY; 16]; Square::COUNT];
    let mut entry = 0;
    while entry < Square::COUNT * 4 {
        let from = Square::from_index(entry / 4);
        let way = entry % 4;
        let (f, r) = STRAIGHT[way];
        let (df, dr) = DIAGONAL[way];
        let targets = match leap {
            Leap::Horse => {
                reach(from, (2 * f + r, 2 * r + f)) | reach(from, (2 * f - r, 2 * r - f))
            }
            Leap::HorseReversed => reach(from, (2 * df, dr)) | reach(from, (df, 2 * dr)),
            Leap::Elephant => reach(from, (2 * df, 2 * dr)) & home(Kind::Elephant, from),
        };
        let mut blockers = 0;
        while blockers < 16 {
            if blockers >> way & 1 == 0 {
                table[from.index()][blockers].add(targets);
            }
            blockers += 1;
        }
        entry += 1;
    }
    table
}

/// `direction` is 1 for where a soldier goes, and -1 for where it comes from.
const fn soldier_table(direction: i8) -> [[Bitboard; Square::COUNT]; 2] {
    let mut table = [[Bitboard::EMPTY; Square::COUNT]; 2];
    let mut entry = 0;
    while entry < Square::COUNT * 2 {
        let side = Side::ALL[entry % 2];
        let from = Square::from_index(entry / 2);
        let mut targets = reach(from, (0, direction * side.forward()));
        if from.rank_from(side) >= 5 {
            targets |= reach(from, (-1, 0)) | reach(from, (1, 0));
        }
        table[side.index()][from.index()] = Bitboard::new(targets);
        entry += 1;
    }
    table
}

static GENERAL: [Bitboard; Square::COUNT] = palace_table(Kind::General, STRAIGHT);
static ADVISOR: [Bitboard; Square::COUNT] = palace_table(Kind::Advisor, DIAGONAL);
static ELEPHANT: [[Bitboard; 16]; Square::COUNT] = leap_table(Leap::Elephant);
static HORSE: [[Bitboard; 16]; Square::COUNT] = leap_table(Leap::Horse);
static HORSE_REVERSED: [[Bitboard; 16]; Square::COUNT] = leap_table(Leap::HorseReversed);
static SOLDIER: [[Bitboard; Square::COUNT]; 2] = soldier_table(1);
static SOLDIER_REVERSED: [[Bitboard; Square::COUNT]; 2] = soldier_table(-1);

/// One step along a line, within the palace.
#[inline]
pub fn general(from: Square) -> Bitboard {
    GENERAL[from.index()]
}

/// One diagonal step, within the palace.
#[inline]
pub fn advisor(from: Square) -> Bitboard {
    ADVISOR[from.index()]
}

/// Two diagonal steps on its own side of the river, where the eye between is empty.
#[inline]
pub fn elephant(from: Square, occupied: Bitboard) -> Bitboard {
    ELEPHANT[from.index()][DIAGONAL_NEIGHBOURS.occupied(from, occupied)]
}

/// Each leap whose leg is empty.
#[inline]
pub fn horse(from: Square, occupied: Bitboard) -> Bitboard {
    HORSE[from.index()][STRAIGHT_NEIGHBOURS.occupied(from, occupied)]
}

/// The points from which a horse would attack `target`.
#[inline]
pub fn horses_attacking(target: Square, occupied: Bitboard) -> Bitboard {
    HORSE_REVERSED[target.index()][DIAGONAL_NEIGHBOURS.occupied(target, occupied)]
}

/// The point that must be empty for a horse to leap from `from` to `to`.
#[inline]
pub fn horse_leg(from: Square, to: Square) -> Square {
    let half_way = |a: u8, b: u8| (i16::from(a) + (i16::from(b) - i16::from(a)) / 2) as usize;
    Square::from_index(half_way(from.rank(), to.rank()) * 9 + half_way(from.file(), to.file()))
}

/// One step forward, and sideways too once across the river.
#[inline]
pub fn soldier(side: Side, from: Square) -> Bitboard {
    SOLDIER[side.index()][from.index()]
}

/// What `side`'s soldiers on `points` attack, all at once.
#[inline]
pub fn soldiers(side: Side, points: Bitboard) -> Bitboard {
    let across = (points & Bitboard::half(!side)).bits();
    let edge = Bitboard::FIRST_FILE.bits();
    let ahead = if side == Side::Red { points.bits() << 9 } else { points.bits() >> 9 };
    Bitboard::new(ahead | (across & !edge) >> 1 | across << 1 & !edge) & Bitboard::FULL
}

/// The points from which a soldier of `side` would attack `target`.
#[inline]
pub fn soldiers_attacking(side: Side, target: Square) -> Bitboard {
    SOLDIER_REVERSED[side.index()][target.index()]
}
