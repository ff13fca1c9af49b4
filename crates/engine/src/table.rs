//! The transposition table, which all threads share without locks.
//!
//! Two threads may tear an entry, and two positions may share a check. Either costs at worst a
//! wrong score, since a stored move is tested before it is played.

use std::collections::TryReserveError;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU16, AtomicU64};

use super::score::LONGEST_MATE;
use crate::evaluation::{Appraisal, Unrest};
use crate::memory::{prefer_large_pages, prefetch};
use xiangqi_rules::board::{Move, Square};

/// What a stored score says of the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    /// Nothing: only the evaluation is known.
    Unknown,
    Lower,
    Upper,
    Exact,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub(super) best: Option<Move>,
    pub(super) score: i32,
    pub(super) evaluation: Appraisal,
    pub(super) depth: i32,
    pub(super) bound: Bound,
    /// The position has been on a principal variation.
    pub(super) tt_pv: bool,
}

impl Entry {
    /// Whether the score proves on which side of `threshold` the true one lies.
    #[inline]
    pub(super) fn settles(&self, threshold: i32) -> bool {
        let needed = if self.score >= threshold { Bound::Lower } else { Bound::Upper };
        self.bound as u8 & needed as u8 != 0
    }

    #[inline]
    fn pack(&self, ply: usize, age: u8) -> u64 {
        let (from, to) = self.best.map_or((0, 0), |mv| (mv.from().index(), mv.to().index()));
        u64::from(shift_mate(self.score, ply as i32) as u16)
            | u64::from(self.evaluation.score as u16) << EVALUATION
            | (from as u64) << FROM
            | (to as u64) << TO
            | (self.bound as u64) << BOUND
            | self.evaluation.unrest.bits() << UNREST
            | u64::from(self.tt_pv) << TT_PV
            | u64::from(age) << AGE
            | (self.depth.min(127) as u64) << DEPTH
    }

    #[inline]
    fn unpack(data: u64, ply: usize) -> Self {
        let [from, to] = [FROM, TO].map(|at| Square::from_index((data >> at) as usize & 127));
        let unrest = Unrest::from_bits(data >> UNREST);
        Self {
            best: (from != to).then(|| Move::new(from, to)),
            score: shift_mate((data as i16).into(), -(ply as i32)),
            evaluation: Appraisal { score: ((data >> EVALUATION) as i16).into(), unrest },
            depth: (data >> DEPTH) as i32,
            bound: [Bound::Unknown, Bound::Lower, Bound::Upper, Bound::Exact]
                [(data >> BOUND) as usize & 3],
            tt_pv: data >> TT_PV & 1 != 0,
        }
    }
}

/// The bit at which each field of a packed entry starts, after the score.
const EVALUATION: u32 = 16;
const FROM: u32 = 32;
const TO: u32 = 39;
const BOUND: u32 = 46;
const UNREST: u32 = 48;
const TT_PV: u32 = 51;
const AGE: u32 = 52;
const DEPTH: u32 = 57;

/// The search counts a mate from the root, and the table from the position itself.
#[inline]
fn shift_mate(score: i32, plies: i32) -> i32 {
    if score.abs() >= LONGEST_MATE { score + plies * score.signum() } else { score }
}

const WAYS: usize = 3;
const AGES: u8 = 32;

#[derive(Default)]
#[repr(align(32))]
struct Bucket {
    data: [AtomicU64; WAYS],
    checks: [AtomicU16; WAYS],
}

impl Bucket {
    #[inline]
    fn find(&self, key: u64) -> Option<usize> {
        self.checks.iter().position(|stored| stored.load(Relaxed) == check(key))
    }
}

/// Never zero, which marks an empty place.
#[inline]
fn check(key: u64) -> u16 {
    (key as u16).max(1)
}

pub(super) struct Table {
    buckets: Vec<Bucket>,
    age: u8,
}

impl Table {
    pub(super) fn new(megabytes: usize) -> Self {
        let count = Self::buckets_in(megabytes);
        Self::filling(Vec::with_capacity(count), count)
    }

    pub(super) fn try_new(megabytes: usize) -> Result<Self, TryReserveError> {
        let count = Self::buckets_in(megabytes);
        let mut buckets = Vec::new();
        buckets.try_reserve_exact(count)?;
        Ok(Self::filling(buckets, count))
    }

    fn buckets_in(megabytes: usize) -> usize {
        megabytes.max(1).saturating_mul((1 << 20) / size_of::<Bucket>())
    }

    fn filling(mut buckets: Vec<Bucket>, count: usize) -> Self {
        prefer_large_pages(buckets.spare_capacity_mut());
        buckets.resize_with(count, Bucket::default);
        Self { buckets, age: 0 }
    }

    pub(super) fn clear(&mut self) {
        self.buckets.fill_with(Bucket::default);
        self.age = 0;
    }

    /// Marks all entries as being of an earlier search, and so the first to be replaced.
    pub(super) fn age(&mut self) {
        self.age = (self.age + 1) % AGES;
    }

    /// Hides some of the wait for memory, if called well before [`Self::probe`].
    #[inline]
    pub(super) fn prefetch(&self, key: u64) {
        prefetch(self.bucket(key));
    }

    #[inline]
    pub(super) fn probe(&self, key: u64, ply: usize) -> Option<Entry> {
        let bucket = self.bucket(key);
        Some(Entry::unpack(bucket.data[bucket.find(key)?].load(Relaxed), ply))
    }

    #[inline]
    pub(super) fn store(&self, key: u64, ply: usize, mut entry: Entry) {
        let bucket = self.bucket(key);
        let worth = |way: usize| self.worth(bucket.data[way].load(Relaxed));
        let way = if let Some(way) = bucket.find(key) {
            if entry.bound != Bound::Exact && entry.depth + 4 <= worth(way) {
                return;
            }
            entry.best = entry.best.or(Entry::unpack(bucket.data[way].load(Relaxed), ply).best);
            way
        } else {
            (0..WAYS).min_by_key(|&way| worth(way)).unwrap_or(0)
        };
        bucket.data[way].store(entry.pack(ply, self.age), Relaxed);
        bucket.checks[way].store(check(key), Relaxed);
    }

    /// An entry's depth, less a toll for each search since it was written.
    #[inline]
    fn worth(&self, data: u64) -> i32 {
        (data >> DEPTH) as i32 - 4 * i32::from(self.age.wrapping_sub((data >> AGE) as u8) % AGES)
    }

    #[inline]
    fn bucket(&self, key: u64) -> &Bucket {
        &self.buckets[((u128::from(key) * self.buckets.len() as u128) >> 64) as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::score::MATE;
    use xiangqi_rules::samples::mv;

    #[test]
    fn an_entry_comes_back_whole_with_every_field_at_either_end() {
        let entry = |best, score: i32, unrest, depth, bound, tt_pv| {
            let evaluation = Appraisal { score: -score / 2, unrest: Unrest::from_bits(unrest) };
            Entry { best, score, evaluation, depth, bound, tt_pv }
        };
        for entry in [
            entry(Some(mv("i9h9")), MATE - 9, 7, 127, Bound::Exact, true),
            entry(Some(mv("a0i0")), 9 - MATE, 0, 127, Bound::Upper, false),
            entry(None, -1, 7, 0, Bound::Unknown, false),
            entry(None, 0, 0, 0, Bound::Lower, true),
        ] {
            for age in [0, AGES - 1] {
                assert_eq!(Entry::unpack(entry.pack(5, age), 5), entry);
            }
        }
    }
}
