//! The coach's laboratory: the puzzle miner, and the checks of what the coach says.

pub(crate) mod audit;
pub(crate) mod matching;
pub(crate) mod mine;
pub(crate) mod selfplay;
pub(crate) mod timing;
