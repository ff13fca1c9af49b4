//! What masters play: a table that is read where it lies, so it costs no time at start-up.
//!
//! It is a line of the openings' names, the end of each of 4,096 buckets in three bytes, and the
//! buckets. A position is 32 more bits of its key, the number of its name, and its moves. A move is
//! two bytes, whose top bit marks the last, and its four counts: two bits each in one byte, or
//! [`LONG`] and four LEB128 numbers.

mod writer;

pub use writer::Writer;

use crate::key::{Key, unpack};
use crate::{Results, Row, Tally};
use xiangqi_rules::board::{Move, Position};

const BUCKET_BITS: u32 = 12;
const LAST_MOVE: u16 = 1 << 15;
const LONG: u8 = 0xff;

#[derive(Clone, Copy)]
pub struct Masters<'a>(pub &'a [u8]);

impl Masters<'static> {
    pub const fn shipped() -> Self {
        Self(include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/data/masters.bin")))
    }
}

impl<'a> Masters<'a> {
    /// None for a position that too few games reached.
    pub fn rows(self, position: &Position) -> Vec<Row> {
        let mut tally = Tally::new(position);
        let key = tally.key();
        for (mv, results) in self.find(key).map(|record| record.moves).unwrap_or_default() {
            if position.is_legal(key.orient(mv)) {
                tally.add(key.orient(mv), results);
            }
        }
        tally.rows()
    }

    /// The name that most games had on reaching `position`.
    pub fn name(self, position: &Position) -> Option<&'a str> {
        let number = usize::from(self.find(Key::of(position))?.name).checked_sub(1)?;
        str::from_utf8(self.parts()?.0).ok()?.split(' ').nth(number)
    }

    /// The names, the buckets' ends and the buckets.
    fn parts(self) -> Option<(&'a [u8], &'a [u8], &'a [u8])> {
        let (names, rest) = self.0.split_at(self.0.iter().position(|&byte| byte == b'\n')?);
        let (ends, buckets) = rest[1..].split_at_checked(3 << BUCKET_BITS)?;
        Some((names, ends, buckets))
    }

    fn find(self, key: Key) -> Option<Record> {
        let (_, ends, buckets) = self.parts()?;
        let end = |bucket: usize| {
            let [low, middle, high] = ends.as_chunks().0[bucket];
            u32::from_le_bytes([low, middle, high, 0]) as usize
        };
        let (bucket, check) = place(key.spread());
        let mut reader = Reader(buckets.get(bucket.checked_sub(1).map_or(0, end)..end(bucket))?);
        std::iter::from_fn(|| reader.record()).find(|record| record.check == check)
    }
}

/// A key's bucket, and what tells it from the others there.
const fn place(spread: u64) -> (usize, u32) {
    ((spread >> (64 - BUCKET_BITS)) as usize, (spread >> (32 - BUCKET_BITS)) as u32)
}

struct Record {
    check: u32,
    /// From 1, or 0 for none.
    name: u8,
    moves: Vec<(Move, Results)>,
}

struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn record(&mut self) -> Option<Record> {
        let check = u32::from_le_bytes(self.bytes()?);
        let [name] = self.bytes()?;
        let mut moves = Vec::new();
        loop {
            let bits = u16::from_le_bytes(self.bytes()?);
            moves.push((unpack(bits)?, self.results()?));
            if bits & LAST_MOVE != 0 {
                return Some(Record { check, name, moves });
            }
        }
    }

    fn results(&mut self) -> Option<Results> {
        let [red, draws, black, unknown] = match self.bytes()? {
            [LONG] => [self.number()?, self.number()?, self.number()?, self.number()?],
            [short] => [0, 2, 4, 6].map(|shift| u32::from(short >> shift & 3)),
        };
        Some(Results { games: red + draws + black + unknown, red, draws, black })
    }

    fn number(&mut self) -> Option<u32> {
        let mut number = 0;
        for shift in [0, 7, 14, 21] {
            let [byte] = self.bytes()?;
            number |= u32::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return Some(number);
            }
        }
        None
    }

    fn bytes<const N: usize>(&mut self) -> Option<[u8; N]> {
        let (bytes, rest) = self.0.split_first_chunk()?;
        self.0 = rest;
        Some(*bytes)
    }
}
