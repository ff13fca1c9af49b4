//! An entrant who is ready to move.

use std::sync::atomic::AtomicBool;

use anyhow::Context;
use fastrand::Rng;

use super::entrant::{Entrant, Novice};
use super::novice;
use super::program::Program;
use crate::engine::{read_policy, read_weights};
use xiangqi_engine::{Engine, Margins, Score, Task};
use xiangqi_rules::board::Move;
use xiangqi_rules::judge::Judge;

pub(crate) enum Player {
    Novice(Novice),
    Own(Box<Engine>, Task),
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
        // A short search is quicker with a table that stays in the processor's cache.
        let is_short = entrant.limits.nodes.is_some_and(|nodes| nodes <= 10_000);
        let mut engine = Engine::new(if is_short { 1 } else { 8 });
        engine.set_threads(entrant.threads);
        if let Some(path) = &entrant.weights {
            engine.set_weights(read_weights(path)?);
        }
        if let Some(path) = &entrant.policy {
            engine.set_policy(read_policy(path)?);
        }
        engine.set_margins(entrant.margins.unwrap_or(Margins::SHIPPED));
        let task = Task {
            limits: entrant.limits.clone(),
            strength: entrant.strength,
            book: entrant.book,
            ..Task::default()
        };
        Ok(Self::Own(Box::new(engine), task))
    }

    pub(crate) fn set_margins(&mut self, margins: Margins) -> anyhow::Result<()> {
        let Self::Own(engine, _) = self else {
            anyhow::bail!("only this build's engine has margins")
        };
        engine.set_margins(margins);
        Ok(())
    }

    pub(super) fn new_game(&mut self) -> anyhow::Result<()> {
        match self {
            Self::Novice(_) => {}
            Self::Own(engine, _) => engine.clear(),
            Self::Other(program) => program.new_game()?,
        }
        Ok(())
    }

    /// A move, with its score if the player gives one.
    pub(super) fn choose(
        &mut self,
        judge: &Judge,
        random: &mut Rng,
    ) -> anyhow::Result<(Move, Option<i32>)> {
        let mut score = None;
        let mv = match self {
            Self::Novice(Novice::Random) => random.choice(judge.position().legal_moves()),
            Self::Novice(Novice::Beginner) => novice::beginner(judge.position(), random),
            Self::Own(engine, task) => {
                task.seed = random.u64(..);
                let analysis = engine.think(judge, task, &AtomicBool::new(false), &mut |_| {});
                score = analysis.lines.first().map(|line| line.score.centi());
                analysis.lines.first().map(|line| line.moves[0])
            }
            Self::Other(program) => {
                let mv = program.choose(judge)?;
                score = program.score().map(Score::centi);
                Some(mv)
            }
        };
        Ok((mv.context("it gave no move")?, score))
    }
}
