//! The board, its pieces, and how they move.

pub mod attacks;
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
mod tests;

pub use bitboard::Bitboard;
pub use cover::Cover;
pub use fen::FenError;
pub use moves::MoveList;
pub use moves::{Move, ParseMoveError};
pub use piece::{Kind, Piece, Side};
pub use position::Position;
pub use refusal::Refusal;
pub use setup::Setup;
pub use setup::SetupError;
pub use square::Square;
