//! The board, its pieces, and how they move.

pub(crate) mod attacks;
mod bitboard;
mod cover;
mod fen;
mod generate;
mod moves;
mod piece;
mod position;
mod refusal;
mod setup;
mod square;
mod zobrist;

#[cfg(test)]
pub(crate) mod samples;
#[cfg(test)]
mod tests;

pub(crate) use bitboard::Bitboard;
pub(crate) use cover::Cover;
pub use fen::FenError;
pub(crate) use moves::MoveList;
pub use moves::{Move, ParseMoveError};
pub use piece::{Kind, Piece, Side};
pub use position::Position;
pub use refusal::Refusal;
pub(crate) use setup::Setup;
pub use setup::SetupError;
pub use square::Square;
