//! Rows of weights in floating point, and how a gradient moves them (Adam with decay).
//!
//! Each row is the sum of its own parameters and some that it shares with its neighbours, so that
//! a rare piece on a rare point starts from what the others have learnt. All are distances from an
//! origin, towards which they decay: earlier weights, whose games are thus remembered without
//! being read again.

use std::ops::{Deref, DerefMut};

use xiangqi_engine::Slot;
use xiangqi_rules::board::{Kind, Piece, Side, Square};

/// Shared rows decay by this share of what a row's own do.
const SHARED_DECAY: f32 = 0.2;
/// The shared rows that [`by_rank_and_file`] uses.
pub(super) const RANKS_AND_FILES: usize = Piece::COUNT * 19;

/// Floats that start on a cache line, so that no vector of them straddles two.
pub(super) struct Floats {
    store: Vec<f32>,
    start: usize,
}

impl Floats {
    fn zeros(count: usize) -> Self {
        let mut store = vec![0.0; count + 16];
        let start = store.as_ptr().align_offset(64).min(16);
        store.truncate(start + count);
        Self { store, start }
    }

    #[inline(always)]
    pub(super) fn row<const N: usize>(&self, index: usize) -> &[f32; N] {
        &self.as_chunks().0[index]
    }

    #[inline(always)]
    pub(super) fn row_mut<const N: usize>(&mut self, index: usize) -> &mut [f32; N] {
        &mut self.as_chunks_mut().0[index]
    }
}

impl Deref for Floats {
    type Target = [f32];

    #[inline(always)]
    fn deref(&self) -> &[f32] {
        &self.store[self.start..]
    }
}

impl DerefMut for Floats {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [f32] {
        &mut self.store[self.start..]
    }
}

/// The layer's `row` includes `share` of the shared row `source`.
pub(super) struct Link {
    pub(super) row: usize,
    pub(super) source: usize,
    pub(super) share: f32,
}

/// Each piece on each point that it can reach.
pub(super) fn placements() -> impl Iterator<Item = (Piece, Square)> {
    let pieces =
        Side::ALL.into_iter().flat_map(|side| Kind::ALL.map(|kind| Piece::new(side, kind)));
    pieces.flat_map(|piece| {
        Square::all().filter(move |&s| piece.may_stand_on(s)).map(move |s| (piece, s))
    })
}

/// Links the row of each slot, from `first_row` on, to one for its piece on its rank and one for
/// its piece on its file.
pub(super) fn by_rank_and_file(
    first_row: usize,
    first_source: usize,
) -> impl Iterator<Item = Link> {
    placements().flat_map(move |(piece, square)| {
        [square.rank(), 10 + square.file()].map(|line| Link {
            row: first_row + Slot::new(piece, square).index(),
            source: first_source + piece.index() * 19 + usize::from(line),
            share: 1.0,
        })
    })
}

/// Parameters, with the running means of their slopes and of the squares of those.
struct Adam([Floats; 3]);

impl Adam {
    fn zeros(count: usize) -> Self {
        Self([(); 3].map(|()| Floats::zeros(count)))
    }

    /// Also clears `slopes`.
    fn step(&mut self, slopes: &mut [f32], rate: f32, decay: f32, floor: f32) {
        let [values, momenta, variances] = &mut self.0;
        let state = values.iter_mut().zip(momenta.iter_mut()).zip(variances.iter_mut());
        for (((value, momentum), variance), slope) in state.zip(slopes) {
            let slope = std::mem::take(slope);
            // The tiny offsets keep idle parameters out of the subnormal range, where floats crawl.
            *momentum = 0.9 * *momentum + 0.1 * slope + 1e-20;
            *variance = 0.999 * *variance + 0.001 * slope * slope + 1e-12;
            *value -= rate * (*momentum / (variance.sqrt() + floor) + decay * *value);
        }
    }
}

/// How a layer learns, against the course's own figures.
#[derive(Clone, Copy)]
pub(super) struct Manner {
    pub(super) rate: f32,
    pub(super) decay: f32,
    /// A parameter whose slopes are smaller than this is seldom seen, and moves more slowly.
    pub(super) floor: f32,
    /// No weight is larger.
    pub(super) limit: f32,
}

pub(super) struct Layer {
    pub(super) weights: Floats,
    /// The gradient of the batch so far.
    pub(super) slopes: Floats,
    width: usize,
    manner: Manner,
    origin: Vec<f32>,
    links: Vec<Link>,
    own: Adam,
    shared: Adam,
}

impl Layer {
    pub(super) fn new(origin: Vec<f32>, width: usize, links: Vec<Link>, manner: Manner) -> Self {
        let sources = links.iter().map(|link| link.source + 1).max().unwrap_or(0);
        let mut layer = Self {
            weights: Floats::zeros(origin.len()),
            slopes: Floats::zeros(origin.len()),
            own: Adam::zeros(origin.len()),
            shared: Adam::zeros(sources * width),
            width,
            manner,
            origin,
            links,
        };
        layer.sum_up();
        layer
    }

    /// Gives each parameter a start, by the number of its row and whether that is a shared one.
    pub(super) fn seed(&mut self, mut start: impl FnMut(usize, bool) -> f32) {
        for (Adam([values, ..]), is_shared) in [(&mut self.own, false), (&mut self.shared, true)] {
            for (index, value) in values.iter_mut().enumerate() {
                *value = start(index / self.width, is_shared);
            }
        }
        self.sum_up();
    }

    pub(super) fn step(&mut self, rate: f32, decay: f32) {
        let Self { width, manner, .. } = *self;
        let mut shared = vec![0.0; self.shared.0[0].len()];
        for link in &self.links {
            let slopes = &self.slopes[link.row * width..][..width];
            add_slice(&mut shared[link.source * width..], slopes, link.share);
        }
        let decay = decay * manner.decay / manner.rate;
        self.own.step(&mut self.slopes, rate * manner.rate, decay, manner.floor);
        self.shared.step(&mut shared, rate * manner.rate, decay * SHARED_DECAY, manner.floor);
        self.sum_up();
    }

    fn sum_up(&mut self) {
        let Self { width, manner: Manner { limit, .. }, .. } = *self;
        let own = self.origin.iter().zip(self.own.0[0].iter());
        for (weight, (origin, own)) in self.weights.iter_mut().zip(own) {
            *weight = origin + own;
        }
        for link in &self.links {
            let shared = &self.shared.0[0][link.source * width..][..width];
            add_slice(&mut self.weights[link.row * width..], shared, link.share);
        }
        if limit.is_finite() {
            self.weights.iter_mut().for_each(|weight| *weight = weight.clamp(-limit, limit));
        }
    }

    /// All that a checkpoint must hold.
    pub(super) fn state(&self) -> impl Iterator<Item = f32> {
        self.own.0.iter().chain(&self.shared.0).flat_map(|floats| floats.iter().copied())
    }

    pub(super) fn restore(&mut self, state: &mut impl Iterator<Item = f32>) {
        let numbers = self.own.0.iter_mut().chain(&mut self.shared.0).flat_map(|it| it.iter_mut());
        numbers.zip(state).for_each(|(number, stored)| *number = stored);
        self.sum_up();
    }
}

fn add_slice(sum: &mut [f32], row: &[f32], times: f32) {
    for (sum, value) in sum.iter_mut().zip(row) {
        *sum += times * value;
    }
}

/// Adds as far as the shorter of the two goes. The copies tell the compiler that they do not overlap.
#[inline(always)]
pub(super) fn add<const N: usize, const M: usize>(sum: &mut [f32; N], row: &[f32; M], times: f32) {
    let (mut result, row) = (*sum, *row);
    for i in 0..const { if N < M { N } else { M } } {
        result[i] += times * row[i];
    }
    *sum = result;
}

/// Summed in lanes, since the compiler may not reorder a plain sum of floats to vectorise it.
#[inline(always)]
pub(super) fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    let mut lanes = [0.0; 16];
    for chunk in 0..N / 16 {
        for (i, lane) in lanes.iter_mut().enumerate() {
            *lane += a[16 * chunk + i] * b[16 * chunk + i];
        }
    }
    for half in [8, 4, 2, 1] {
        for i in 0..half {
            lanes[i] += lanes[i + half];
        }
    }
    lanes[0]
}
