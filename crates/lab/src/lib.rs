//! Matches, self-play, training, and the generators of the app's data: all of `xiangqi lab`.

mod coach;
mod commands;
mod engine;
mod knowledge;
mod records;
mod scatter;
mod solver;

pub use commands::{Arguments, run};
