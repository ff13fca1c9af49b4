//! Attacks along ranks and files.
//!
//! What stands at either end of a line stops nothing, so only the inner places index a table. Its
//! answer holds for every parallel line at once, and a mask picks the one that is meant.

use crate::board::{Bitboard, Square};

const FIRST_RANK: u128 = Bitboard::FIRST_RANK.bits();
const FIRST_FILE: u128 = Bitboard::FIRST_FILE.bits();
/// Sends bits 0, 9, … 63 to the top eight, with no carries.
const GATHER: u64 = 0x0101_0101_0101_0101;

/// The points reached before any screen, and past one. Both are wanted together, so they share a
/// cache line.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Reach([Bitboard; 2]);

/// For each place on a line and each way to occupy its inner places. `across` is the points that
/// are level with the first place, and `stride` leads to the next.
const fn line_table<const PLACES: usize, const WAYS: usize>(
    across: u128,
    stride: usize,
) -> [[Reach; WAYS]; PLACES] {
    let mut table = [[Reach([Bitboard::EMPTY; 2]); WAYS]; PLACES];
    let mut entry = 0;
    while entry < 2 * PLACES * WAYS {
        let step = [-1, 1][entry % 2];
        let from = entry / 2 / WAYS;
        let inner = entry / 2 % WAYS;
        let mut place = from.wrapping_add_signed(step);
        let mut screens = 0;
        while place < PLACES && screens < 2 {
            table[from][inner].0[screens].add(across << (place * stride));
            screens += inner << 1 >> place & 1;
            place = place.wrapping_add_signed(step);
        }
        entry += 1;
    }
    table
}

static ALONG_RANK: [[Reach; 128]; 9] = line_table(FIRST_FILE, 1);
static ALONG_FILE: [[Reach; 256]; 10] = line_table(FIRST_RANK, 9);

/// The rank and the file through one point.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Cross {
    /// The other points of each.
    rank: Bitboard,
    file: Bitboard,
    along_rank: &'static [Reach; 128],
    along_file: &'static [Reach; 256],
    /// The index of the first inner point of each.
    rank_start: u8,
    file_start: u8,
}

impl Cross {
    const fn through(index: usize) -> Self {
        let rank = index / 9;
        let file = index % 9;
        let rank_points = FIRST_RANK << (rank * 9);
        let file_points = FIRST_FILE << file;
        Self {
            rank: Bitboard::new(rank_points & !file_points),
            file: Bitboard::new(file_points & !rank_points),
            along_rank: &ALONG_RANK[file],
            along_file: &ALONG_FILE[rank],
            rank_start: (rank * 9 + 1) as u8,
            file_start: (file + 9) as u8,
        }
    }
}

static CROSSES: [Cross; 128] = {
    let mut table = [Cross::through(0); 128];
    let mut index = 0;
    while index < Square::COUNT {
        table[index] = Cross::through(index);
        index += 1;
    }
    table
};

#[inline(always)]
fn slide(from: Square, occupied: Bitboard, screens: usize) -> Bitboard {
    let cross = &CROSSES[from.index() & 127];
    let on_rank = (occupied & cross.rank).window(cross.rank_start.into()) as usize & 127;
    let on_file = (occupied.bits() >> (cross.file_start & 63)) as u64 & FIRST_FILE as u64;
    let on_file = (on_file.wrapping_mul(GATHER) >> 56) as usize;
    cross.along_rank[on_rank].0[screens] & cross.rank
        | cross.along_file[on_file].0[screens] & cross.file
}

/// Every point up to and including the first piece in each direction.
#[inline(always)]
pub fn chariot(from: Square, occupied: Bitboard) -> Bitboard {
    slide(from, occupied, 0)
}

/// Every point beyond the screen, up to and including the next piece in each direction.
#[inline(always)]
pub fn cannon(from: Square, occupied: Bitboard) -> Bitboard {
    slide(from, occupied, 1)
}

/// The other points of the rank and the file through `square`.
#[inline]
pub fn lines_through(square: Square) -> Bitboard {
    let cross = &CROSSES[square.index() & 127];
    cross.rank | cross.file
}

/// The points strictly between two points of one rank or file.
#[inline]
pub fn between(a: Square, b: Square) -> Bitboard {
    debug_assert!(lines_through(a).contains(b));
    let span = (Bitboard::of(a).bits() - 1) ^ (Bitboard::of(b).bits() - 1);
    lines_through(a) & lines_through(b) & Bitboard::new(span)
}
