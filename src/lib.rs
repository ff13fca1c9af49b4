//! Xiangqi (Chinese chess): the app, its engine and its command line.
//!
//! The library promises only the rules of movement, through [`Position`]. Everything else is
//! reached through the `xiangqi` program.

// Without the app, the parts of the model that only its screens call are unused.
#![cfg_attr(not(feature = "app"), allow(dead_code, unused_imports))]

#[cfg(feature = "app")]
mod app;
mod cli;
#[cfg(feature = "app")]
mod controller;
#[cfg(feature = "lab")]
mod lab;
mod model;
#[cfg(feature = "app")]
mod net;
#[cfg(feature = "app")]
mod platform;
#[cfg(feature = "app")]
mod runtime;
mod view;

pub use cli::run;
pub use model::board::{
    FenError, Kind, Move, ParseMoveError, Piece, Position, Refusal, SetupError, Side, Square,
};
#[cfg(fuzzing)]
pub use model::record::fuzzing;
