//! Positions, moves and outside data for tests.

use std::path::{Path, PathBuf};

use super::{Move, Position, Square};

pub(crate) fn position(fen: &str) -> Position {
    fen.parse().unwrap_or_else(|error| panic!("{fen}: {error}"))
}

pub(crate) fn square(name: &str) -> Square {
    Square::parse(name).unwrap()
}

pub(crate) fn mv(iccs: &str) -> Move {
    iccs.parse().unwrap()
}

/// ICCS moves separated by spaces.
pub(crate) fn moves(line: &str) -> Vec<Move> {
    line.split_whitespace().map(mv).collect()
}

/// Each position of a random game of at most `plies`, with the move that was played in it.
pub(crate) fn random_game(seed: u64, plies: usize) -> Vec<(Position, Move)> {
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

/// The path of `name` in the outside test data, or `None` after saying that the test is skipped.
pub(crate) fn outside_data(name: &str) -> Option<PathBuf> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/data").join(name);
    if !path.exists() {
        // Written directly, since the test harness hides what `eprintln!` prints.
        let notice = format!("skipped: ../shared/data/{name} is not here\n");
        std::io::Write::write_all(&mut std::io::stderr(), notice.as_bytes()).unwrap();
    }
    path.exists().then_some(path)
}

/// The rows of an outside tab-separated table, without its header; none if it is not here.
pub(crate) fn outside_table(name: &str) -> Vec<Vec<String>> {
    let text = outside_data(name).map(|path| std::fs::read_to_string(path).unwrap());
    let row = |line: &str| line.split('\t').map(String::from).collect();
    text.unwrap_or_default().lines().skip(1).map(row).collect()
}

/// A quick property test that tries the same cases on every run.
pub(crate) fn seeded(cases: u32) -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        cases,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}
