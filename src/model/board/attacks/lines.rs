//! Attacks along ranks and files.

use crate::model::board::{Bitboard, Square};

/// File `a` within one half of the board.
const HALF_FILE: u64 = 1 | 1 << 9 | 1 << 18 | 1 << 27 | 1 << 36;
/// Sends bits 0, 9, 18, 27 and 36 to the top five, with no carries.
const GATHER: u64 = 1 << 59 | 1 << 51 | 1 << 43 | 1 << 35 | 1 << 27;
/// Sends the low five bits back to 0, 9, 18, 27 and 36.
const SPREAD: u64 = 0x01_0101_0101;

/// For each place on a line of ten and each way to occupy the line, the places that are reached
/// past exactly `screens` pieces. A rank uses the first nine places.
const fn line_table(screens: u32) -> [[u16; 1024]; 10] {
    let mut table = [[0; 1024]; 10];
    let mut entry = 0;
    while entry < 10 * 1024 {
        let (from, occupied) = (entry / 1024, entry % 1024);
        table[from][occupied] = ray(from, 1, occupied, screens) | ray(from, -1, occupied, screens);
        entry += 1;
    }
    table
}

const fn ray(from: usize, step: isize, occupied: usize, screens: u32) -> u16 {
    let (mut reached, mut passed) = (0, 0);
    let mut place = from.wrapping_add_signed(step);
    while place < 10 && passed <= screens {
        if passed == screens {
            reached |= 1 << place;
        }
        passed += (occupied >> place & 1) as u32;
        place = place.wrapping_add_signed(step);
    }
    reached
}

static OPEN: [[u16; 1024]; 10] = line_table(0);
static SCREENED: [[u16; 1024]; 10] = line_table(1);

static LINES: [Bitboard; 128] = {
    let mut table = [Bitboard::EMPTY; 128];
    let mut index = 0;
    while index < Square::COUNT {
        let file = (HALF_FILE as u128 | (HALF_FILE as u128) << 45) << (index % 9);
        table[index] = Bitboard(file ^ 511 << (index / 9 * 9));
        index += 1;
    }
    table
};

#[inline(always)]
fn slide(table: &[[u16; 1024]; 10], from: Square, occupied: Bitboard) -> Bitboard {
    let (file, rank) = (usize::from(from.file()), usize::from(from.rank()));
    let gather = |half: u64| ((half >> file & HALF_FILE).wrapping_mul(GATHER) >> 59) as usize;
    let spread = |bits: u16| u128::from(((u64::from(bits) * SPREAD) & HALF_FILE) << file);

    let on_rank = (occupied.0 >> (rank * 9)) as usize & 511;
    let on_file = gather(occupied.0 as u64) | gather((occupied.0 >> 45) as u64) << 5;
    let along_rank = u128::from(table[file][on_rank] & 511) << (rank * 9);
    let along_file = table[rank][on_file];
    Bitboard(along_rank | spread(along_file & 31) | spread(along_file >> 5) << 45)
}

/// Every point up to and including the first piece in each direction.
#[inline]
pub(crate) fn chariot(from: Square, occupied: Bitboard) -> Bitboard {
    slide(&OPEN, from, occupied)
}

/// Every point beyond the screen, up to and including the next piece in each direction.
#[inline]
pub(crate) fn cannon(from: Square, occupied: Bitboard) -> Bitboard {
    slide(&SCREENED, from, occupied)
}

/// The other points of the rank and the file through `square`.
#[inline]
pub(crate) fn lines_through(square: Square) -> Bitboard {
    LINES[square.index() & 127]
}

/// The points strictly between two points of one rank or file.
#[inline]
pub(crate) fn between(a: Square, b: Square) -> Bitboard {
    debug_assert!(lines_through(a).contains(b));
    let span = (Bitboard::of(a).0 - 1) ^ (Bitboard::of(b).0 - 1);
    lines_through(a) & lines_through(b) & Bitboard(span)
}
