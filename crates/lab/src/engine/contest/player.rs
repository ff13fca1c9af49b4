//! An entrant who is ready to move.

use std::sync::atomic::AtomicBool;

use anyhow::Context;
use fastrand::Rng;

use super::entrant::{Entrant, Novice};
use super::novice;
use super::program::Program;
use crate::engine::read_weights;
use xiangqi_engine::{Engine, Task};
use xiangqi_rules::board::Move;
use xiangqi_rules::judge::Judge;

pub(crate) enum Player {
    Novice(Novice),
    Own(Engine, Task),
    Other(Box<Program>),
}

impl Player {
    pub(crate) fn new(entrant: &Entrant) -> anyhow::Result<Self> {
        if let Some(novice) = entrant.novice {
            return Ok(Self::Novice(novice));
        }
        if !entrant.command.is_empty() {
            return Ok(Self::Other(Box::new(Program::start(entrant)?)));
        }
        let mut engine = Engine::new(8);
        engine.set_threads(entrant.threads);
        if let Some(path) = &entrant.weights {
            engine.set_weights(read_weights(path)?);
        }
        let task = Task {
            limits: entrant.limits.clone(),
            strength: entrant.strength,
            book: entrant.book,
            ..Task::default()
        };
        Ok(Self::Own(engine, task))
    }

    pub(super) fn new_game(&mut self) -> anyhow::Result<()> {
        match self {
            Self::Novice(_) => {}
            Self::Own(engine, _) => engine.clear(),
            Self::Other(program) => program.new_game()?,
        }
        Ok(())
    }

    pub(super) fn choose(&mut self, judge: &Judge, random: &mut Rng) -> anyhow::Result<Move> {
        let mv = match self {
            Self::Novice(Novice::Random) => random.choice(judge.position().legal_moves()),
            Self::Novice(Novice::Beginner) => novice::beginner(judge.position(), random),
            Self::Own(engine, task) => {
                task.seed = random.u64(..);
                let analysis = engine.think(judge, task, &AtomicBool::new(false), &mut |_| {});
                analysis.lines.first().map(|line| line.moves[0])
            }
            Self::Other(program) => Some(program.choose(judge)?),
        };
        mv.context("it gave no move")
    }
}
