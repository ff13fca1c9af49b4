//! Xiangqi (Chinese chess): the app, its engine and its command line.
//!
//! The library promises only the rules of movement, through [`Position`]. Everything else is
//! reached through the `xiangqi` program. The `xiangqi-rules` crate has the same types, with the
//! notations, the judge and the game tree, and without the app.

#![warn(missing_docs)]

mod cli;
#[cfg(feature = "app")]
mod controller;
#[cfg(feature = "app")]
mod host;
mod model;
mod view;

pub use cli::{run, run_engine};
pub use model::board::{
    FenError, Kind, Move, ParseMoveError, Piece, Position, Refusal, SetupError, Side, Square,
};
