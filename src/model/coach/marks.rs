//! What a remark draws on the board.

use crate::model::board::{Move, Square};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Marks {
    /// Arrows for what the opponent can do.
    pub(crate) dangers: Vec<Move>,
    /// Arrows for what the player can do.
    pub(crate) advice: Vec<Move>,
    /// The pieces that the sentence speaks of.
    pub(crate) points: Vec<Square>,
}
