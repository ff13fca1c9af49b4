//! What the proof search remembers of each position.

use xiangqi_rules::board::Move;

use super::Scope;

/// No win is known, or a failure holds however many plies are allowed.
pub(super) const NEVER: u8 = u8::MAX;

#[derive(Clone, Copy)]
pub(super) struct Entry {
    /// The upper half of the key, with the scope in its lowest two bits.
    check: u32,
    /// How much is left to prove and to disprove, or 0 if that has not been weighed.
    pub(super) to_prove: u16,
    pub(super) to_disprove: u16,
    /// The goal is reached within so many plies, by `best` if the attacker is to move.
    pub(super) wins_in: u8,
    pub(super) best: Option<Move>,
    /// With fewer plies than this the attack fails.
    pub(super) fails_below: u8,
    /// Unless these are 0, the win or the failure rests on repeating the position with this tag.
    pub(super) wins_by: u8,
    pub(super) fails_by: u8,
    /// The logarithm of the nodes that were spent here. The cheapest entry is replaced.
    work: u8,
}

impl Entry {
    const BLANK: Self = Self {
        check: 0,
        to_prove: 0,
        to_disprove: 0,
        wins_in: NEVER,
        best: None,
        fails_below: 0,
        wins_by: 0,
        fails_by: 0,
        work: 0,
    };
}

#[derive(Clone)]
#[repr(align(64))]
struct Bucket([Entry; 4]);

const _: () = assert!(size_of::<Bucket>() == 64, "a bucket is one cache line");

/// All scopes of a position share a bucket, since a win in one serves the others.
pub(super) struct Table(Vec<Bucket>);

impl Table {
    pub(super) fn new(bytes: usize) -> Self {
        let buckets = (bytes / size_of::<Bucket>()).next_power_of_two();
        Self(vec![Bucket([Entry::BLANK; 4]); buckets])
    }

    pub(super) fn clear(&mut self) {
        self.0.fill(Bucket([Entry::BLANK; 4]));
    }

    #[inline]
    fn index(&self, key: u64) -> usize {
        key as usize & (self.0.len() - 1)
    }

    #[inline]
    pub(super) fn get(&self, key: u64, scope: Scope) -> Option<&Entry> {
        self.0[self.index(key)].0.iter().find(|entry| entry.check == check(key, scope))
    }

    /// The entry with the quickest win.
    #[inline]
    pub(super) fn win(&self, key: u64) -> Option<&Entry> {
        let entries = self.0[self.index(key)].0.iter();
        let wins = entries.filter(|entry| {
            entry.check & !3 == check(key, Scope::Checks) && entry.wins_in != NEVER
        });
        wins.min_by_key(|entry| (entry.wins_by != 0, entry.wins_in))
    }

    /// The entry to write to, after a search of so many `nodes`.
    #[inline]
    pub(super) fn entry(&mut self, key: u64, scope: Scope, nodes: u64) -> &mut Entry {
        let (index, check) = (self.index(key), check(key, scope));
        // A win must last until its proof is drawn up.
        let worth = |entry: &Entry| entry.work + if entry.wins_in == NEVER { 0 } else { 3 };
        let entries = self.0[index].0.iter_mut();
        let entry = entries.min_by_key(|entry| (entry.check != check, worth(entry)));
        let entry = entry.expect("a bucket has entries");
        if entry.check != check {
            *entry = Entry { check, ..Entry::BLANK };
        }
        entry.work = entry.work.max((nodes + 2).ilog2() as u8);
        entry
    }
}

#[inline]
fn check(key: u64, scope: Scope) -> u32 {
    (key >> 32) as u32 & !3 | scope as u32
}
