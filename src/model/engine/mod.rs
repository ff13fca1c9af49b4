//! The computer player: search, evaluation and levels, behind [`Engine`].

pub(crate) mod evaluation;
mod handicap;
mod level;
mod request;
mod score;
mod search;
mod slot;
mod table;

#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use evaluation::Weights;
pub(crate) use level::Level;
pub(crate) use request::{Aim, Analysis, Limits, Line, Task, Turn};
pub(crate) use score::Score;
use search::{Memory, Plan};
pub(crate) use slot::Slot;
use table::Table;

use crate::model::rules::Judge;

/// Searches positions, and remembers what it found for the next search. Between searches it has
/// no thread and uses no processor.
pub(crate) struct Engine {
    table: Table,
    weights: Arc<Weights>,
    /// One for each thread.
    memories: Vec<Memory>,
}

impl Engine {
    pub(crate) fn new(hash_megabytes: usize) -> Self {
        Self {
            table: Table::new(hash_megabytes),
            weights: Weights::shipped(),
            memories: vec![Memory::new()],
        }
    }

    /// Forgets every earlier search.
    pub(crate) fn clear(&mut self) {
        self.table.clear();
        self.memories.fill_with(Memory::new);
    }

    /// With one thread, a search that is limited by nodes or depth is repeatable.
    pub(crate) fn set_threads(&mut self, threads: usize) {
        self.memories.resize_with(threads.max(1), Memory::new);
    }

    /// Evaluates with other weights than the shipped ones.
    #[cfg(feature = "lab")]
    pub(crate) fn set_weights(&mut self, weights: Arc<Weights>) {
        self.weights = weights;
        self.clear();
    }

    /// Finds the best lines at full strength, calling `progress` after each depth. There is at
    /// least one line unless there is no move, however soon `stop` is set.
    pub(crate) fn analyse(
        &mut self,
        judge: &Judge,
        limits: &Limits,
        stop: &AtomicBool,
        progress: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        self.think(judge, &Task { limits: limits.clone(), ..Task::default() }, stop, progress)
    }

    /// The line that a level plays, or `None` if it has no move.
    pub(crate) fn choose(&mut self, judge: &Judge, turn: &Turn, stop: &AtomicBool) -> Option<Line> {
        self.think(judge, &Task::from(turn), stop, &mut |_| {}).lines.into_iter().next()
    }

    /// What [`Self::analyse`] and [`Self::choose`] are special cases of.
    pub(crate) fn think(
        &mut self,
        judge: &Judge,
        task: &Task,
        stop: &AtomicBool,
        progress: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        let mut limits = task.limits.clone();
        let mut memories = &mut self.memories[..];
        let lead = || self.weights.evaluate(judge.position());
        let handicap = task.level.and_then(|level| level.handicap(judge, lead(), task.seed));
        if let Some(nodes) = handicap.and_then(|handicap| handicap.nodes) {
            limits.nodes = Some(limits.nodes.map_or(nodes, |limit| limit.min(nodes)));
            // More threads would make a level play differently from one phone to the next.
            memories = &mut memories[..1];
        }
        self.table.age();
        let plan = Plan {
            judge,
            limits: &limits,
            aim: task.aim,
            handicap: handicap.unwrap_or_default(),
            table: &self.table,
            weights: &self.weights,
            stop,
        };
        search::run(plan, memories, progress)
    }
}
