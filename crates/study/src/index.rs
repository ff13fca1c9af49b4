//! Finds the games of a set that reached a position, in two small reads.
//!
//! An index is a label, the end of each of 256 buckets, and then nine bytes for each position of
//! each game: 40 more bits of its key, the move with the game's result, and the game's number.

use std::io::{Read, Seek, SeekFrom};
use std::sync::LazyLock;

use crate::key::{Key, MOVE_BITS, first_visits, pack, unpack};
use xiangqi_rules::board::{Move, Position};
use xiangqi_rules::judge::Outcome;

/// Raise it when the layout changes.
const EDITION: u64 = 1;
const LABEL_BYTES: usize = 24;
const BUCKETS: usize = 256;
const HEAD_BYTES: usize = LABEL_BYTES + 4 * BUCKETS;
const ENTRY_BYTES: usize = 9;
const OUTCOMES: [Option<Outcome>; 4] =
    [None, Some(Outcome::RedWins), Some(Outcome::Draw), Some(Outcome::BlackWins)];

/// Whatever tells one state of the set from another.
pub type Stamp = (u64, u64);

/// A game that reached the position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hit {
    /// From 0, in the order in which the games were added.
    pub game: usize,
    /// `None` where the game ended.
    pub next: Option<Move>,
    pub outcome: Option<Outcome>,
}

#[derive(Default)]
pub struct Writer {
    /// A bucket, and then its entry.
    entries: Vec<[u8; 1 + ENTRY_BYTES]>,
    games: usize,
}

impl Writer {
    /// `moves` must be legal. Only the first 65,536 games can be found.
    pub fn add(
        &mut self,
        start: &Position,
        moves: impl IntoIterator<Item = Move>,
        outcome: Option<Outcome>,
    ) {
        let Ok(game) = u16::try_from(self.games) else { return };
        self.games += 1;
        let result = OUTCOMES.iter().position(|&each| each == outcome).unwrap_or(0) as u16;
        for visit in first_visits(start, moves) {
            let played = pack(visit.next.map(|mv| visit.key.orient(mv))) | result << MOVE_BITS;
            let mut entry = [0; 1 + ENTRY_BYTES];
            entry[..6].copy_from_slice(&name(visit.key));
            entry[6..8].copy_from_slice(&played.to_le_bytes());
            entry[8..].copy_from_slice(&game.to_le_bytes());
            self.entries.push(entry);
        }
    }

    pub fn finish(mut self, stamp: Stamp) -> Vec<u8> {
        self.entries.sort_by_key(|entry| entry[0]);
        let mut bytes = label(stamp);
        for bucket in 0..BUCKETS {
            let end = self.entries.partition_point(|entry| usize::from(entry[0]) <= bucket);
            bytes.extend((end as u32).to_le_bytes());
        }
        for entry in &self.entries {
            bytes.extend(&entry[1..]);
        }
        bytes
    }
}

/// In the order of the games. `None` if the index has another stamp, or is cut short.
pub fn find(index: &mut (impl Read + Seek), stamp: Stamp, key: Key) -> Option<Vec<Hit>> {
    let mut head = [0; HEAD_BYTES];
    index.read_exact(&mut head).ok()?;
    let ends = head.strip_prefix(&label(stamp)[..])?.as_chunks().0;
    let end = |bucket: usize| u64::from(u32::from_le_bytes(ends[bucket])) * ENTRY_BYTES as u64;
    let name = name(key);
    let bucket = usize::from(name[0]);
    let start = bucket.checked_sub(1).map_or(0, end);
    let length = end(bucket).checked_sub(start)?;
    index.seek(SeekFrom::Start(HEAD_BYTES as u64 + start)).ok()?;
    let mut entries = Vec::with_capacity(length.min(1 << 16) as usize);
    index.take(length).read_to_end(&mut entries).ok()?;
    (entries.len() as u64 == length).then(|| hits(&entries, key))
}

fn hits(entries: &[u8], key: Key) -> Vec<Hit> {
    let name = name(key);
    let hit = |entry: &[u8; ENTRY_BYTES]| {
        let played = u16::from_le_bytes([entry[5], entry[6]]);
        Hit {
            game: u16::from_le_bytes([entry[7], entry[8]]).into(),
            next: unpack(played).map(|mv| key.orient(mv)),
            outcome: OUTCOMES[usize::from(played >> MOVE_BITS) % OUTCOMES.len()],
        }
    };
    entries.as_chunks().0.iter().filter(|entry| entry[..5] == name[1..]).map(hit).collect()
}

fn name(key: Key) -> [u8; 6] {
    let [name @ .., _, _] = key.spread().to_be_bytes();
    name
}

/// It holds a key, so that an index cannot outlive the hash that made it.
fn label((first, second): Stamp) -> Vec<u8> {
    static MARK: LazyLock<u64> = LazyLock::new(|| Position::start().key() ^ EDITION);
    [*MARK, first, second].map(u64::to_le_bytes).concat()
}
