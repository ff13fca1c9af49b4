//! The parameters that are really trained, and how a gradient moves them (Adam with decay).
//!
//! Each row of the network is the sum of its own parameters and some that it shares with its
//! neighbours, so that a rare piece on a rare point starts from what the others have learnt.
//! All are distances from an origin, towards which they decay: earlier weights, whose games are
//! thus remembered without being read again, or the hand-written terms and no network.

use anyhow::ensure;
use fastrand::Rng;

use super::model::{Floats, Model, add, placements};
use xiangqi_engine::Slot;
use xiangqi_engine::evaluation::Weights;
use xiangqi_engine::evaluation::network::{BIAS_ROW, BUCKETS, CUE_WIDTH, OUTPUT_ROWS, ROWS, WIDTH};
use xiangqi_engine::evaluation::terms::Term;
use xiangqi_rules::board::Piece;

/// Shared rows: a piece on a rank, a piece on a file, and each view's output layer for the
/// ending and for the opening.
const BY_RANK: usize = ROWS;
const BY_FILE: usize = BY_RANK + Piece::COUNT * 10;
const BY_PHASE: usize = BY_FILE + Piece::COUNT * 9;
const ALL_ROWS: usize = BY_PHASE + 4;

/// Terms are trained in this unit.
const TERM_UNIT: f32 = 100.0;
const TERM_NUMBERS: usize = 2 * Term::COUNT;
const CUE_NUMBERS: usize = CUE_WIDTH * Term::CUES;
/// Cues and shared rows decay by this share of what a row's own do.
const SHARED_DECAY: f32 = 0.2;

/// The network's `row` includes `share` of the parameters' row `source`.
struct Contribution {
    row: usize,
    source: usize,
    share: f32,
}

pub(super) struct Optimiser {
    origin: Model,
    links: Vec<Contribution>,
    /// The terms, then the cues, then the rows.
    values: Vec<f32>,
    momenta: Vec<f32>,
    variances: Vec<f32>,
}

fn links() -> Vec<Contribution> {
    let whole = |row, source| Contribution { row, source, share: 1.0 };
    let mut links: Vec<_> = (0..ROWS).map(|row| whole(row, row)).collect();
    for (piece, square) in placements() {
        let row = Slot::new(piece, square).index();
        links.push(whole(row, BY_RANK + piece.index() * 10 + usize::from(square.rank())));
        links.push(whole(row, BY_FILE + piece.index() * 9 + usize::from(square.file())));
    }
    for index in 0..2 * BUCKETS {
        let row = OUTPUT_ROWS + index;
        let source = BY_PHASE + index % 2;
        let share = (index / 2) as f32 / (BUCKETS - 1) as f32;
        links.push(Contribution { row, source, share: 1.0 - share });
        links.push(Contribution { row, source: source + 2, share });
    }
    links
}

impl Optimiser {
    pub(super) fn new(origin: &Weights, has_network: bool, random: &mut Rng) -> Self {
        let mut values = vec![0.0; TERM_NUMBERS];
        values.extend((0..CUE_NUMBERS).map(|_| 0.03 * (2.0 * random.f32() - 1.0)));
        let rows = if has_network { ALL_ROWS } else { 0 };
        for row in 0..rows {
            let (centre, spread) = match row {
                BIAS_ROW => (0.2, 0.0),
                BY_RANK..BY_PHASE => (0.0, 0.05),
                BY_PHASE.. => (0.0, 0.03),
                _ => (0.0, 0.01),
            };
            values.extend((0..WIDTH).map(|_| centre + spread * (2.0 * random.f32() - 1.0)));
        }
        // Noise only serves to make the units of a new network differ.
        if !origin.rows.is_empty() {
            values.fill(0.0);
        }
        let links = if has_network { links() } else { Vec::new() };
        let origin = Model::of(origin, has_network);
        let zeros = vec![0.0; values.len()];
        Self { origin, links, values, momenta: zeros.clone(), variances: zeros }
    }

    pub(super) fn model(&self) -> Model {
        let mut model = self.origin.clone();
        let (terms, rest) = self.values.split_at(TERM_NUMBERS);
        let (cues, rows) = rest.split_at(CUE_NUMBERS);
        for (term, learnt) in model.terms.iter_mut().zip(terms.as_chunks::<2>().0) {
            add(term, learnt, TERM_UNIT);
        }
        for (cue, learnt) in model.cues.iter_mut().zip(cues.as_chunks::<CUE_WIDTH>().0) {
            add(cue, learnt, 1.0);
        }
        for link in &self.links {
            add(&mut model.rows[link.row], &rows.as_chunks::<WIDTH>().0[link.source], link.share);
        }
        model
    }

    pub(super) fn step(&mut self, gradient: &Model, rate: f32, decay: f32) {
        let mut slopes = vec![0.0; self.values.len()];
        let (terms, rest) = slopes.split_at_mut(TERM_NUMBERS);
        let (cues, rows) = rest.split_at_mut(CUE_NUMBERS);
        terms.copy_from_slice(gradient.terms.as_flattened());
        cues.copy_from_slice(gradient.cues.as_flattened());
        let rows: &mut [Floats] = rows.as_chunks_mut().0;
        for link in &self.links {
            add(&mut rows[link.source], &gradient.rows[link.row], link.share);
        }
        let own = TERM_NUMBERS + CUE_NUMBERS..TERM_NUMBERS + CUE_NUMBERS + ROWS * WIDTH;
        let state = self.values.iter_mut().zip(&mut self.momenta).zip(&mut self.variances);
        for (index, (((value, momentum), variance), slope)) in state.zip(slopes).enumerate() {
            let decay = if own.contains(&index) { decay } else { decay * SHARED_DECAY };
            let decay = if index < TERM_NUMBERS { 0.0 } else { decay };
            // The tiny offsets keep idle parameters out of the subnormal range, where floats crawl.
            *momentum = 0.9 * *momentum + 0.1 * slope + 1e-20;
            *variance = 0.999 * *variance + 0.001 * slope * slope + 1e-12;
            *value -= rate * (*momentum / (variance.sqrt() + 1e-3) + decay * *value);
        }
    }

    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let numbers = self.values.iter().chain(&self.momenta).chain(&self.variances);
        numbers.flat_map(|number| number.to_le_bytes()).collect()
    }

    pub(super) fn restore(&mut self, bytes: &[u8]) -> anyhow::Result<()> {
        ensure!(bytes.len() == 12 * self.values.len(), "it is for a model of another size");
        let numbers = self.values.iter_mut().chain(&mut self.momenta).chain(&mut self.variances);
        for (number, bytes) in numbers.zip(bytes.as_chunks().0) {
            *number = f32::from_le_bytes(*bytes);
        }
        Ok(())
    }
}
