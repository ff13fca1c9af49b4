//! A game: its moves with their variations, comments and tags, and its clocks.

mod clock;
mod tree;

pub use clock::{Clock, TimeControl};
pub use tree::{Game, NodeId};
