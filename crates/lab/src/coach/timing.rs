//! Times a review beside the moves of a level, in the same positions.

use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use xiangqi_coach::{Review, review};
use xiangqi_engine::{Engine, Level, Turn};
use xiangqi_rules::judge::Judge;

#[derive(Default)]
pub(crate) struct Timing {
    pub(crate) review: Duration,
    pub(crate) level: Duration,
    /// The longest wait for a review's first verdict.
    pub(crate) first_result: Duration,
}

impl Timing {
    /// The review's time includes working out every explanation.
    pub(crate) fn add(&mut self, engine: &mut Engine, game: &Judge, level: Level) {
        let stop = AtomicBool::new(false);
        engine.clear();
        let began = Instant::now();
        let mut first = None;
        let reviewed = review(engine, game, Review::default(), &stop, &mut |_| {
            first.get_or_insert_with(|| began.elapsed());
        });
        for ply in 0..reviewed.moves.len() {
            std::hint::black_box(reviewed.explanation(game, ply));
        }
        self.review += began.elapsed();
        self.first_result = self.first_result.max(first.unwrap_or_default());

        engine.clear();
        let turn =
            Turn { strength: level.into(), seed: 0, time: Duration::from_secs(60), book: false };
        let began = Instant::now();
        let mut judge = Judge::new(game.positions()[0], game.limit());
        for &mv in game.moves() {
            engine.choose(&judge, &turn, &stop);
            judge.play(mv).expect("the game was played before");
        }
        self.level += began.elapsed();
    }
}
