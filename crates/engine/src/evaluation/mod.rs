//! What a calm position is worth to the side to move.
//!
//! The answer is the sum of two parts that are trained together: [`terms`] that a player would
//! name, and a small [`network`] that learns what they miss.

mod appraisal;
mod evaluator;
mod kernel;
pub mod network;
pub mod terms;
mod weights;

pub use appraisal::{Appraisal, Unrest};
pub use evaluator::Evaluator;
pub use weights::Weights;

use xiangqi_rules::board::Position;

/// The share of a lead, out of [`UNFADED`], that still counts as the move limit nears. The fading
/// urges the leader to make progress.
#[inline]
pub fn fade(position: &Position) -> i32 {
    UNFADED - i32::from(position.quiet_plies().min(128))
}

pub const UNFADED: i32 = 256;
