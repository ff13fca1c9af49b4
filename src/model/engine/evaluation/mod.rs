//! What a calm position is worth to the side to move.
//!
//! The answer is the sum of two parts that are trained together: [`terms`] that a player would
//! name, and a small [`network`] that learns what they miss.

mod evaluator;
mod kernel;
pub(crate) mod network;
pub(crate) mod terms;
mod weights;

pub(crate) use evaluator::Evaluator;
pub(crate) use weights::Weights;

use crate::model::board::Position;

/// The share of a lead, out of [`UNFADED`], that still counts as the move limit nears. The fading
/// urges the leader to make progress.
#[inline]
pub(crate) fn fade(position: &Position) -> i32 {
    UNFADED - i32::from(position.quiet_plies().min(128))
}

pub(crate) const UNFADED: i32 = 256;
