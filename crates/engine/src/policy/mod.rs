//! Which quiet moves are worth a look, before any is searched.
//!
//! A very small network reads the position once into [`UNITS`] numbers. A move's promise is their
//! product with three rows: of the point that it leaves, of the point where it lands, and of its
//! motive. It is trained to name the move that self-play's search went on to choose.

mod checks;
mod scene;

use std::sync::{Arc, LazyLock};

pub(crate) use checks::Checks;
pub use scene::{LastMoves, MOTIVES, Scene};

use crate::{Slot, boxed};
use xiangqi_rules::board::{Kind, Square};

pub const UNITS: usize = 32;
/// The integer that stands for 1, in every row.
pub const ONE: i16 = 256;
/// No unit is larger.
pub const CLIP: i16 = 4 * ONE;
/// No weight is larger, so that no sum overflows.
pub const LIMIT: i16 = 2 * ONE;
/// The promise that makes a move e times as likely to be best.
pub const PROMISE_ONE: i32 = 256;

/// The rows are the inputs (a piece on a point, the same when it is attacked, and when it has just
/// moved), then the points that moves leave and land on, then the motives.
pub const ATTACKED_ROWS: usize = Slot::COUNT;
pub const MOVED_ROWS: usize = ATTACKED_ROWS + Slot::COUNT;
pub const POINT_ROWS: usize = MOVED_ROWS + Slot::COUNT;
pub const MOTIVE_ROWS: usize = POINT_ROWS + Slot::COUNT;
pub const ROWS: usize = MOTIVE_ROWS + Kind::ALL.len() * MOTIVES;
const BYTES: usize = 2 * UNITS * ROWS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub struct Row(pub [i16; UNITS]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PolicyError {
    #[error("a policy takes {BYTES} bytes, not {0}")]
    Length(usize),
    #[error("a weight is beyond {LIMIT}")]
    OutOfRange,
}

/// Its file is the rows, as little-endian 16-bit integers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Policy(pub Box<[Row; ROWS]>);

impl Policy {
    /// The weights that `scripts/train` made.
    pub fn shipped() -> Arc<Self> {
        static SHIPPED: LazyLock<Arc<Policy>> = LazyLock::new(|| {
            let bytes = include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/data/policy.bin"));
            Arc::new(Policy::from_bytes(bytes).expect("the shipped policy is whole"))
        });
        Arc::clone(&SHIPPED)
    }

    /// Finds all moves alike.
    pub fn blank() -> Self {
        Self(boxed(std::iter::repeat(Row([0; UNITS]))))
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, PolicyError> {
        if bytes.len() != BYTES {
            return Err(PolicyError::Length(bytes.len()));
        }
        let numbers: Vec<_> = bytes.as_chunks().0.iter().copied().map(i16::from_le_bytes).collect();
        if numbers.iter().any(|weight| !(-LIMIT..=LIMIT).contains(weight)) {
            return Err(PolicyError::OutOfRange);
        }
        Ok(Self(boxed(numbers.as_chunks().0.iter().copied().map(Row))))
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.0.iter().flat_map(|row| row.0).flat_map(i16::to_le_bytes).collect()
    }

    /// The hidden layer for a position.
    #[inline(always)]
    pub fn read(&self, scene: &Scene) -> Row {
        let mut units = [0_i16; UNITS];
        scene.inputs(
            #[inline(always)]
            |row| {
                for (unit, weight) in units.iter_mut().zip(self.0[row].0) {
                    *unit = unit.wrapping_add(weight);
                }
            },
        );
        Row(units.map(|unit| unit.clamp(0, CLIP)))
    }

    /// The promise of each quiet move of a piece, by where it lands. `units` is what was
    /// [read](Self::read).
    #[inline(always)]
    pub fn of_piece(
        &self,
        units: &Row,
        scene: &Scene,
        kind: Kind,
        from: Square,
    ) -> impl Fn(Square) -> i32 {
        let leaves = &self.0[scene.leaving(kind, from)].0;
        let rows = scene.landing(kind, from);
        #[inline(always)]
        move |to| {
            let [lands, motive] = rows(to).map(|row| &self.0[row].0);
            let mut sum = 0_i32;
            for i in 0..UNITS {
                let weight = leaves[i].wrapping_add(lands[i]).wrapping_add(motive[i]);
                sum = sum.wrapping_add(i32::from(units.0[i]) * i32::from(weight));
            }
            sum >> (2 * ONE.ilog2() - PROMISE_ONE.ilog2())
        }
    }
}
