//! The neural network: pieces on points in, one hidden layer from each side's view, a score out.

use super::kernel::activate;
use super::{Appraisal, Unrest};
use crate::Slot;
use xiangqi_rules::processor::Kernel;

/// Hidden units in each side's view.
pub const WIDTH: usize = 128;
/// The first so many of the mover's units also hear of each activity term, so that they can learn
/// what lines, threats and mobility are worth together.
pub const CUE_WIDTH: usize = 64;
/// Output layers, of which the phase of the game picks one.
pub const BUCKETS: usize = 8;
/// The integer that stands for 1 in the hidden layer, where values are clipped.
pub const HIDDEN_ONE: i16 = 255;
/// The integer that stands for 1 in the output layer.
pub const OUTPUT_ONE: i16 = 64;
/// No output weight is larger, so that its product with a hidden value fits 16 bits.
pub const OUTPUT_LIMIT: i16 = 127;
/// Hundredths of a soldier in an output of 1.
pub const OUTPUT_SCALE: i32 = 128;

/// The network's rows are one for each slot, the hidden biases, two for each bucket (the mover's
/// half of the output layer and the other side's), and the output layer for unrest.
pub const BIAS_ROW: usize = Slot::COUNT;
pub const OUTPUT_ROWS: usize = BIAS_ROW + 1;
pub const UNREST_ROW: usize = OUTPUT_ROWS + 2 * BUCKETS;
pub const ROWS: usize = UNREST_ROW + 1;

/// The first of the two output rows for a phase.
#[inline]
pub fn output_row(phase: i32) -> usize {
    OUTPUT_ROWS + 2 * (phase as usize / 2).min(BUCKETS - 1)
}

/// What one activity term adds to the hidden layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub struct Cue(pub [i16; CUE_WIDTH]);

impl Cue {
    pub const ZERO: Self = Self([0; CUE_WIDTH]);

    /// Adds this to the first of `units`.
    #[inline(always)]
    pub(super) fn add_to<const N: usize>(&self, units: &mut [i16; N]) {
        for (unit, value) in units.iter_mut().zip(self.0) {
            *unit = unit.wrapping_add(value);
        }
    }
}

/// One number for each hidden unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub struct Row(pub [i16; WIDTH]);

impl Row {
    pub const ZERO: Self = Self([0; WIDTH]);

    /// Becomes `base` plus `added` less each of `removed`. The compiler turns this loop into the
    /// vector instructions of whichever kernel it is inlined into.
    #[inline(always)]
    pub(super) fn update<const N: usize>(
        &mut self,
        base: &Self,
        added: &Self,
        removed: [&Self; N],
    ) {
        for unit in 0..WIDTH {
            let sum = base.0[unit].wrapping_add(added.0[unit]);
            self.0[unit] = removed.iter().fold(sum, |sum, row| sum.wrapping_sub(row.0[unit]));
        }
    }
}

/// The appraisal for the side whose view is `ours`.
#[inline(always)]
pub(super) fn output(
    kernel: Kernel,
    rows: &[Row],
    ours: &Row,
    theirs: &Row,
    phase: i32,
) -> Appraisal {
    const ONE: i32 = (HIDDEN_ONE as i32).pow(2) * OUTPUT_ONE as i32;
    let row = output_row(phase);
    let [lead, unrest] = activate(kernel, ours, [&rows[row], &rows[UNREST_ROW]]);
    let [other] = activate(kernel, theirs, [&rows[row + 1]]);
    let sum = i64::from(lead) + i64::from(other);
    Appraisal {
        score: (sum * i64::from(OUTPUT_SCALE) / i64::from(ONE)) as i32,
        unrest: Unrest::above_usual((unrest / 2 + ONE / 4).div_euclid(ONE / 2)),
    }
}
