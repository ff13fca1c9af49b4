//! The computer player: search, evaluation and levels, behind [`Engine`].

pub mod book;
pub mod endgame;
pub mod evaluation;
mod failings;
mod knowledge;
mod level;
mod memory;
pub mod policy;
mod request;
mod score;
mod search;
mod slot;
mod strength;
mod table;

#[cfg(test)]
mod tests;

use std::collections::TryReserveError;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use evaluation::Weights;
use failings::Failings;
pub use level::Level;
pub use memory::boxed;
use policy::Policy;
pub use request::{Aim, Analysis, Limits, Line, Task, Turn};
pub use score::Score;
pub use search::Margins;
use search::{Plan, ThreadData};
pub use slot::Slot;
pub use strength::{Restraint, Strength};
use table::Table;

use xiangqi_rules::board::Position;
use xiangqi_rules::judge::Judge;

/// A move from the book or the tables is searched only to give it a score and a line.
const KNOWN_MOVE_NODES: u64 = 2000;

/// Searches positions, and remembers what it found for the next search. Between searches it has
/// no thread and uses no processor.
pub struct Engine {
    table: Table,
    weights: Arc<Weights>,
    policy: Arc<Policy>,
    margins: Margins,
    /// One for each thread.
    memories: Vec<ThreadData>,
}

impl Engine {
    pub fn new(hash_megabytes: usize) -> Self {
        Self {
            table: Table::new(hash_megabytes),
            weights: Weights::shipped(),
            policy: Policy::shipped(),
            margins: Margins::SHIPPED,
            memories: vec![ThreadData::new()],
        }
    }

    /// Forgets every earlier search.
    pub fn clear(&mut self) {
        self.table.clear();
        self.memories.fill_with(ThreadData::new);
    }

    /// Takes an empty hash table of another size. If the memory cannot be had, the old one stays.
    pub fn set_hash(&mut self, megabytes: usize) -> Result<(), TryReserveError> {
        self.table = Table::try_new(megabytes)?;
        Ok(())
    }

    /// With one thread, a search that is limited by nodes or depth is repeatable.
    pub fn set_threads(&mut self, threads: usize) {
        self.memories.resize_with(threads.max(1), ThreadData::new);
    }

    /// Evaluates with other weights than the shipped ones.
    pub fn set_weights(&mut self, weights: Arc<Weights>) {
        self.weights = weights;
        self.clear();
    }

    /// Orders moves by another policy than the shipped one.
    pub fn set_policy(&mut self, policy: Arc<Policy>) {
        self.policy = policy;
    }

    /// Searches with other margins than the shipped ones.
    pub fn set_margins(&mut self, margins: Margins) {
        self.margins = margins;
    }

    /// Finds the best lines at full strength, calling `progress` after each depth. There is at
    /// least one line unless there is no move, however soon `stop` is set.
    pub fn analyse(
        &mut self,
        judge: &Judge,
        limits: &Limits,
        stop: &AtomicBool,
        progress: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        self.think(judge, &Task { limits: limits.clone(), ..Task::default() }, stop, progress)
    }

    /// The line that a level plays, or `None` if it has no move.
    pub fn choose(&mut self, judge: &Judge, turn: &Turn, stop: &AtomicBool) -> Option<Line> {
        self.think(judge, &Task::from(turn), stop, &mut |_| {}).lines.into_iter().next()
    }

    /// The move and the least score that earlier searches at full strength left for `position`.
    /// It is a guess: the hash table may have confused two positions.
    pub fn remembered(&self, position: &Position) -> Option<Line> {
        let entry =
            self.table.probe(position.key(), 0).filter(|entry| entry.settles(entry.score))?;
        let best = entry.best.filter(|&mv| position.is_legal(mv))?;
        Some(Line { score: entry.score.into(), moves: vec![best] })
    }

    /// What [`Self::analyse`] and [`Self::choose`] are special cases of.
    pub fn think(
        &mut self,
        judge: &Judge,
        task: &Task,
        stop: &AtomicBool,
        progress: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        // The network never learns the endings that the tables play for it.
        let position = judge.position();
        let lead = || {
            knowledge::known_score(position, 0, u16::MAX)
                .or_else(|| knowledge::guided_evaluation(position))
                .unwrap_or_else(|| self.weights.evaluate(position))
        };
        let failings =
            task.strength.map(|strength| Failings::of(strength, judge, lead(), task.seed));
        let failings = failings.unwrap_or_default();
        let mut limits = task.limits.clone();
        let mut most_nodes = failings.nodes;
        if let Some(mv) = knowledge::known_move(judge, task, failings.knows_endings()) {
            limits.only = vec![mv];
            most_nodes = Some(KNOWN_MOVE_NODES);
        }
        limits.nodes = limits.nodes.into_iter().chain(most_nodes).min();
        // More threads would make a level play differently from one phone to the next.
        let threads = if most_nodes.is_some() { 1 } else { self.memories.len() };
        self.table.age();
        let Self { table, weights, policy, margins, memories } = self;
        let plan = Plan {
            judge,
            limits: &limits,
            aim: task.aim,
            failings,
            table,
            weights,
            policy,
            margins,
            stop,
        };
        let mut analysis = search::run(plan, &mut memories[..threads], progress);
        for line in &mut analysis.lines {
            knowledge::complete(judge, line);
        }
        analysis
    }
}
