//! A game: its moves with their variations, comments and tags, and its clocks.

mod clock;
mod tree;

pub(crate) use clock::{Clock, TimeControl};
pub(crate) use tree::{Game, NodeId};
