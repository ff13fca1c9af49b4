//! Positions, moves and outside data for tests.

use std::path::{Path, PathBuf};

use crate::board::{Move, Position, Square};

pub fn position(fen: &str) -> Position {
    fen.parse().unwrap_or_else(|error| panic!("{fen}: {error}"))
}

pub fn square(name: &str) -> Square {
    Square::parse(name).unwrap()
}

pub fn mv(iccs: &str) -> Move {
    iccs.parse().unwrap()
}

/// ICCS moves separated by spaces.
pub fn moves(line: &str) -> Vec<Move> {
    line.split_whitespace().map(mv).collect()
}

/// Each position of a random game of at most `plies`, with the move that was played in it.
pub fn random_game(seed: u64, plies: usize) -> Vec<(Position, Move)> {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut position = Position::start();
    let mut game = Vec::new();
    while game.len() < plies
        && let Some(mv) = random.choice(position.legal_moves())
    {
        game.push((position, mv));
        position.make(mv);
    }
    game
}

/// The path of `name` in the outside test data, whose folder `XIANGQI_TEST_DATA` names.
pub fn outside_data(name: &str) -> PathBuf {
    let folder = std::env::var_os("XIANGQI_TEST_DATA").expect("XIANGQI_TEST_DATA names no folder");
    Path::new(&folder).join(name)
}

/// The rows of an outside tab-separated table, without its header. There is at least one.
pub fn outside_table(name: &str) -> Vec<Vec<String>> {
    let path = outside_data(name);
    let text = std::fs::read_to_string(&path)
        .unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    let row = |line: &str| line.split('\t').map(String::from).collect();
    let rows: Vec<_> = text.lines().skip(1).map(row).collect();
    assert!(!rows.is_empty(), "{} has no rows", path.display());
    rows
}

/// A quick property test that tries the same cases on every run.
pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        cases,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}
