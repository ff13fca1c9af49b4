//! Games between the computer's levels, whose mistakes are the coach's raw material.

use std::ops::RangeInclusive;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use xiangqi_engine::{Engine, Level, Turn};
use xiangqi_rules::board::Position;
use xiangqi_rules::judge::{Judge, MoveLimit};

/// One game between two of `levels`, cut off once `is_over`. The seed decides all of it.
pub(crate) fn play(
    engine: &mut Engine,
    seed: u64,
    levels: RangeInclusive<u8>,
    is_over: impl Fn(&Judge) -> bool,
) -> Judge {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut pick = || Level::new(random.u8(levels.clone())).unwrap_or(Level::MAX);
    let players = [pick(), pick()];
    let mut game = Judge::new(Position::start(), MoveLimit::default());
    engine.clear();
    while !is_over(&game) && game.ruling().is_none() {
        let level = players[game.position().turn().index()];
        let turn = Turn { strength: level.into(), seed, time: Duration::from_secs(60), book: true };
        let Some(line) = engine.choose(&game, &turn, &AtomicBool::new(false)) else { break };
        game.play(line.moves[0]).expect("the engine plays legal moves");
    }
    game
}
