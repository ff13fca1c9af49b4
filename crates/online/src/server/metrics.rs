//! What a server counts, in Prometheus's text format.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Mutex;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use crate::protocol::Problem;

#[derive(Debug, Default)]
pub(super) struct Metrics {
    pub(super) rooms: AtomicU64,
    pub(super) games: AtomicU64,
    pub(super) connections: AtomicU64,
    pub(super) browsers: AtomicU64,
    pub(super) messages: AtomicU64,
    pub(super) writes: AtomicU64,
    pub(super) commits: AtomicU64,
    pub(super) commit_micros: AtomicU64,
    refusals: Mutex<BTreeMap<Problem, u64>>,
}

impl Metrics {
    pub(super) fn count_refusal(&self, problem: Problem) {
        if let Ok(mut refusals) = self.refusals.lock() {
            *refusals.entry(problem).or_default() += 1;
        }
    }
}

fn heading(f: &mut fmt::Formatter<'_>, name: &str, kind: &str, help: &str) -> fmt::Result {
    writeln!(f, "# HELP xiangqi_{name} {help}\n# TYPE xiangqi_{name} {kind}")
}

impl fmt::Display for Metrics {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (name, kind, help, value) in [
            ("rooms", "gauge", "Rooms held.", &self.rooms),
            ("games", "gauge", "Games under way.", &self.games),
            ("connections", "gauge", "Clients connected to rooms.", &self.connections),
            ("browser_guests", "gauge", "Pages being rendered for browsers.", &self.browsers),
            ("messages_total", "counter", "Messages received.", &self.messages),
            ("room_writes_total", "counter", "Rooms written to disk.", &self.writes),
        ] {
            heading(f, name, kind, help)?;
            writeln!(f, "xiangqi_{name} {}", value.load(Relaxed))?;
        }
        heading(f, "commit_seconds", "summary", "Time taken to store a batch of rooms.")?;
        let seconds = self.commit_micros.load(Relaxed) as f64 / 1e6;
        writeln!(f, "xiangqi_commit_seconds_sum {seconds}")?;
        writeln!(f, "xiangqi_commit_seconds_count {}", self.commits.load(Relaxed))?;
        heading(f, "refusals_total", "counter", "Refusals, by reason.")?;
        for (problem, count) in self.refusals.lock().map_err(|_| fmt::Error)?.iter() {
            writeln!(f, "xiangqi_refusals_total{{reason={}}} {count}", serde_json::json!(problem))?;
        }
        Ok(())
    }
}
