//! What a remark draws on the board.

use xiangqi_rules::board::{Move, Square};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    /// Arrows for what the opponent can do.
    pub dangers: Vec<Move>,
    /// Arrows for what the player can do.
    pub advice: Vec<Move>,
    /// The pieces that the sentence speaks of.
    pub points: Vec<Square>,
}
