//! What many games tell: what was played in a position, the player's repertoire, and their habits.
//!
//! Throughout, a position is the same by any order of moves and in its mirror image, and a game
//! counts once in it, with the move that it made on first reaching it.

mod guess;
pub mod habits;
pub mod index;
mod key;
pub mod masters;
pub mod opening;
mod repertoire;
mod tally;

#[cfg(test)]
mod tests;

pub use guess::Mark;
pub use key::{Key, Visit, first_visit};
pub use repertoire::{Departure, Prepared, Recall, Repertoire};
pub use tally::{Results, Row, Tally};
