//! Alpha-beta search, on one thread or several.

mod budget;
mod exchange;
mod history;
mod learning;
mod margins;
mod node;
mod ordering;
mod path;
mod pruning;
mod queue;
mod quiescence;
mod root;

use std::sync::atomic::AtomicBool;

use budget::{Budget, SharedCounters};
use history::History;
pub use margins::Margins;
use ordering::Advice;
use path::Path;

use super::evaluation::{Evaluator, Weights};
use super::failings::Failings;
use super::policy::Policy;
use super::score::MAX_PLY;
use super::table::{Entry, Table};
use super::{Aim, Analysis, Limits};
use xiangqi_rules::board::Position;
use xiangqi_rules::judge::Judge;

/// What every thread of one search works from.
#[derive(Clone, Copy)]
pub(super) struct Plan<'a> {
    pub(super) judge: &'a Judge,
    pub(super) limits: &'a Limits,
    pub(super) aim: Option<Aim>,
    pub(super) failings: Failings,
    pub(super) table: &'a Table,
    pub(super) weights: &'a Weights,
    pub(super) policy: &'a Policy,
    pub(super) margins: &'a Margins,
    pub(super) stop: &'a AtomicBool,
}

/// What one thread keeps from search to search, so that none allocates as it goes.
pub(super) struct ThreadData {
    history: History,
    path: Path,
    evaluator: Evaluator,
}

impl ThreadData {
    pub(super) fn new() -> Self {
        Self { history: History::new(), path: Path::new(), evaluator: Evaluator::new(MAX_PLY) }
    }
}

/// One thread's search.
struct Search<'a> {
    plan: Plan<'a>,
    budget: Budget<'a>,
    history: &'a mut History,
    path: &'a mut Path,
    evaluator: &'a mut Evaluator,
    /// The depth of the current iteration.
    root_depth: i32,
    salt: u64,
}

impl<'a> Search<'a> {
    fn new(plan: Plan<'a>, memory: &'a mut ThreadData, counters: &'a SharedCounters) -> Self {
        let ThreadData { history, path, evaluator } = memory;
        path.start(plan.judge);
        evaluator.start(plan.weights, plan.judge.position());
        let budget = Budget::new(plan, counters);
        let salt = plan.failings.salt();
        Self { plan, budget, history, path, evaluator, root_depth: 0, salt }
    }

    #[inline]
    fn advice(&self) -> Advice<'_> {
        let Plan { policy, margins, table, .. } = self.plan;
        Advice { history: self.history, policy, margins, table, salt: self.salt }
    }

    #[inline]
    fn tt_probe(&self, position: &Position, ply: usize) -> Option<Entry> {
        self.plan.table.probe(position.key() ^ self.salt, ply)
    }

    #[inline]
    fn tt_store(&self, position: &Position, ply: usize, entry: Entry) {
        self.plan.table.store(position.key() ^ self.salt, ply, entry);
    }
}

/// Lazy SMP, with one thread for each of `memories`. The others help the first only by filling the
/// transposition table, so one that the system refuses to start is not missed.
pub(super) fn run(
    plan: Plan,
    memories: &mut [ThreadData],
    progress: &mut dyn FnMut(&Analysis),
) -> Analysis {
    let counters = &SharedCounters::default();
    let (first, others) = memories.split_first_mut().expect("an engine has a thread");
    let analysis = std::thread::scope(|scope| {
        for memory in others {
            let assist = move || {
                let plan = Plan { aim: None, ..plan };
                Search::new(plan, memory, counters).iterative_deepening(&mut |_| {})
            };
            let _ = std::thread::Builder::new().spawn_scoped(scope, assist);
        }
        let analysis = Search::new(plan, first, counters).iterative_deepening(progress);
        counters.finish();
        analysis
    });
    Analysis { nodes: counters.nodes(), ..analysis }
}
