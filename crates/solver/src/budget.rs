//! The work that a solver may still do.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use xiangqi_engine::{Analysis, Engine, Limits};
use xiangqi_rules::judge::Judge;

/// Nodes between looks at the clock and the stop signal.
const STRIDE: u64 = 512;

/// Work is counted in positions reached, by the engine and the prover alike. Without a time, the
/// same work gives the same answer on every machine.
pub struct Budget<'a> {
    stop: &'a AtomicBool,
    deadline: Option<Instant>,
    spent: u64,
    limit: u64,
    next_look: u64,
    is_stopped: bool,
}

impl<'a> Budget<'a> {
    pub fn new(nodes: Option<u64>, time: Option<Duration>, stop: &'a AtomicBool) -> Self {
        let deadline = time.and_then(|time| Instant::now().checked_add(time));
        let limit = nodes.unwrap_or(u64::MAX);
        Self { stop, deadline, spent: 0, limit, next_look: 0, is_stopped: false }
    }

    pub fn of_nodes(nodes: u64) -> Budget<'static> {
        static NEVER: AtomicBool = AtomicBool::new(false);
        Budget::new(Some(nodes), None, &NEVER)
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    #[inline]
    pub fn is_spent(&self) -> bool {
        self.is_stopped || self.spent >= self.limit
    }

    /// Does `work` with at most so many of the nodes that are left.
    pub fn within<T>(&mut self, nodes: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let limit = self.limit;
        self.limit = limit.min(self.spent.saturating_add(nodes));
        let result = work(self);
        self.limit = limit;
        result
    }

    /// Does `work` with at most `share` of the nodes and of the time that are left.
    pub fn within_share<T>(&mut self, share: f32, work: impl FnOnce(&mut Self) -> T) -> T {
        let (deadline, now) = (self.deadline, Instant::now());
        self.deadline = deadline.map(|end| now + end.saturating_duration_since(now).mul_f32(share));
        let result =
            self.within((self.limit.saturating_sub(self.spent) as f32 * share) as u64, work);
        self.deadline = deadline;
        self.look();
        result
    }

    #[inline]
    pub(crate) fn count(&mut self, nodes: u64) {
        self.spent += nodes;
        if self.spent >= self.next_look {
            self.look();
        }
    }

    #[cold]
    fn look(&mut self) {
        self.next_look = self.spent + STRIDE;
        self.is_stopped = self.stop.load(Ordering::Relaxed)
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline);
    }

    /// A search by the engine, within `limits` and what is left.
    pub(crate) fn analyse(
        &mut self,
        engine: &mut Engine,
        game: &Judge,
        limits: Limits,
        progress: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        let left = self.limit.saturating_sub(self.spent);
        let limits = Limits {
            nodes: Some(limits.nodes.map_or(left, |nodes| nodes.min(left))),
            time: self.deadline.map(|end| end.saturating_duration_since(Instant::now())),
            ..limits
        };
        let analysis = engine.analyse(game, &limits, self.stop, progress);
        self.spent += analysis.nodes;
        self.look();
        analysis
    }
}
