//! The rules of Xiangqi (象棋, Chinese chess).
//!
//! | Type | Is |
//! |---|---|
//! | [`Position`] | A legal arrangement of pieces, with its moves. A [`Setup`] is one that may not be legal |
//! | [`Notation`] | A way to write and read moves: Chinese, WXF, Vietnamese or ICCS |
//! | [`Judge`] | A line of play, and its [`Ruling`] under the Asian rules |
//! | [`Game`] | A tree of moves, with comments and tags. A [`Cursor`] walks and edits it |
//! | [`Match`] | A game in progress, with its clocks, offers and result |
//!
//! ```
//! use xiangqi_rules::{Judge, MoveLimit, Notation, Outcome, Position};
//!
//! let mut judge = Judge::new(Position::start(), MoveLimit::default());
//! for text in ["炮二平五", "卒１进１", "炮五进四", "卒１进１", "炮八进二", "卒１进１", "炮八平五"] {
//!     judge.play(Notation::Simplified.read(judge.position(), text)?)?;
//! }
//! assert_eq!(judge.ruling().map(|ruling| ruling.outcome), Some(Outcome::RedWins));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

pub mod board;
pub mod game;
pub mod judge;
pub mod notation;
#[doc(hidden)]
pub mod processor;
#[cfg(any(test, feature = "samples"))]
#[doc(hidden)]
pub mod samples;

pub use board::{Kind, Move, Piece, Position, Refusal, Setup, Side, Square};
pub use game::{Cursor, Game, Match};
pub use judge::{Judge, MoveLimit, Outcome, Ruling};
pub use notation::Notation;
