//! Every trained number of the evaluation, and the file that holds them.
//!
//! The file is little-endian 16-bit integers: two for each term, then the cues, then the network's
//! rows, if any.

use std::sync::{Arc, LazyLock};

use super::Evaluator;
use super::network::{CUE_WIDTH, Cue, OUTPUT_LIMIT, OUTPUT_ROWS, ROWS, Row, WIDTH};
use super::terms::{Tapered, Term};
use crate::boxed;
use xiangqi_rules::board::Position;

const TERM_BYTES: usize = 4 * Term::COUNT + 2 * CUE_WIDTH * Term::CUES;
const NETWORK_BYTES: usize = 2 * WIDTH * ROWS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WeightsError {
    #[error("weights take {TERM_BYTES} bytes, and {NETWORK_BYTES} more with a network, not {0}")]
    Length(usize),
    #[error("an output weight is beyond {OUTPUT_LIMIT}")]
    OutOfRange,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weights {
    pub terms: Box<[Tapered; Term::COUNT]>,
    pub cues: Box<[Cue; Term::CUES]>,
    /// The network's [`ROWS`], or none for an evaluation by the terms alone.
    pub rows: Vec<Row>,
}

impl Weights {
    /// The weights that `scripts/train` made.
    pub fn shipped() -> Arc<Self> {
        static SHIPPED: LazyLock<Arc<Weights>> = LazyLock::new(|| {
            let bytes = include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/data/network.bin"));
            Arc::new(Weights::from_bytes(bytes).expect("the shipped weights are whole"))
        });
        Arc::clone(&SHIPPED)
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, WeightsError> {
        if ![TERM_BYTES, TERM_BYTES + NETWORK_BYTES].contains(&bytes.len()) {
            return Err(WeightsError::Length(bytes.len()));
        }
        let numbers: Vec<_> = bytes.as_chunks().0.iter().copied().map(i16::from_le_bytes).collect();
        let (terms, rest) = numbers.split_at(2 * Term::COUNT);
        let (cues, rows) = rest.split_at(CUE_WIDTH * Term::CUES);
        let cues = boxed(cues.as_chunks().0.iter().copied().map(Cue));
        let terms =
            boxed(terms.as_chunks().0.iter().map(|&[first, last]| Tapered::new(first, last)));
        let rows: Vec<_> = rows.as_chunks().0.iter().copied().map(Row).collect();
        let mut outputs = rows.iter().skip(OUTPUT_ROWS).flat_map(|row| row.0);
        if outputs.any(|weight| !(-OUTPUT_LIMIT..=OUTPUT_LIMIT).contains(&weight)) {
            return Err(WeightsError::OutOfRange);
        }
        Ok(Self { terms, cues, rows })
    }

    /// The terms alone, with no network.
    pub fn of_terms(terms: [Tapered; Term::COUNT]) -> Self {
        Self { terms: Box::new(terms), cues: boxed(std::iter::repeat(Cue::ZERO)), rows: Vec::new() }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let terms = self.terms.iter().flat_map(|term| term.stages().map(|weight| weight as i16));
        terms
            .chain(self.cues.iter().flat_map(|cue| cue.0))
            .chain(self.rows.iter().flat_map(|row| row.0))
            .flat_map(i16::to_le_bytes)
            .collect()
    }

    /// Evaluates one position from scratch.
    pub fn evaluate(&self, position: &Position) -> i32 {
        let mut evaluator = Evaluator::new(0);
        evaluator.start(self, position);
        evaluator.evaluate(self, position, 0).score
    }
}
