//! The shipped tables, and their format.
//!
//! Each is its ending's name, a newline, a little-endian `u32` length, and that many bytes of
//! deflated verdicts, one for each position with the stronger side to move.

use std::sync::{LazyLock, OnceLock};

use super::Verdict;
use super::ending::Ending;
use xiangqi_rules::board::{Position, Side};

pub(super) static ASSET: &[u8] =
    include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/data/endgames.bin"));

pub(super) static TABLES: LazyLock<Vec<(Ending, Verdicts)>> = LazyLock::new(|| {
    let mut rest = ASSET;
    let next = || {
        let (name, body) = rest.split_at(memchr::memchr(b'\n', rest)?);
        let (length, body) = body[1..].split_first_chunk()?;
        let (packed, after) = body.split_at(u32::from_le_bytes(*length) as usize);
        rest = after;
        let name = str::from_utf8(name).ok()?;
        let ending = Ending::named(name);
        Some((ending, Verdicts { name, packed, unpacked: OnceLock::new() }))
    };
    std::iter::from_fn(next).collect()
});

pub(super) struct Verdicts {
    name: &'static str,
    packed: &'static [u8],
    unpacked: OnceLock<Box<[u8]>>,
}

impl Verdicts {
    fn get(&self, ending: &Ending, index: usize) -> Verdict {
        let unpack = || {
            miniz_oxide::inflate::decompress_to_vec_with_limit(self.packed, ending.placings())
                .expect("the shipped tables are whole")
                .into()
        };
        Verdict::from_byte(self.unpacked.get_or_init(unpack)[index])
    }
}

/// The endings that the tables hold, as [`Ending::named`] takes them.
pub fn names() -> impl Iterator<Item = &'static str> {
    TABLES.iter().map(|(_, verdicts)| verdicts.name)
}

/// The verdict on `position`, if a table has the side to move as its stronger side.
pub(super) fn stored(position: &Position) -> Option<Verdict> {
    let (ending, verdicts) = Ending::find(&TABLES, position, position.turn())?;
    Some(verdicts.get(ending, ending.index(position, position.turn())))
}

/// Whether a table holds the ending of `position`, with `strong` as its stronger side.
pub(super) fn exists(position: &Position, strong: Side) -> bool {
    Ending::find(&TABLES, position, strong).is_some()
}

/// One table in the shipped format. `None` stands for an illegal position.
pub fn pack(name: &str, verdicts: &[Option<Verdict>]) -> Vec<u8> {
    // Nobody looks an illegal position up, so it repeats its neighbour, which packs best.
    let bytes = verdicts.iter().scan(0, |last, verdict| {
        *last = verdict.map_or(*last, Verdict::to_byte);
        Some(*last)
    });
    let packed = miniz_oxide::deflate::compress_to_vec(&bytes.collect::<Vec<_>>(), 10);
    [name.as_bytes(), b"\n", &(packed.len() as u32).to_le_bytes(), &packed].concat()
}
