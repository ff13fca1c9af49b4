//! Composes the ladder.
//!
//! A stage begins as a random position with a short finish. Moves are then taken back for as long
//! as the solution stays unique, which is where its sacrifices come from. Last, every piece that
//! has no job is taken off, and the solver and the checker go over what is left.

mod composer;
mod examiner;
mod retract;
mod syllabus;
mod taste;

use std::collections::HashSet;
use std::path::Path;

use anyhow::Context;

use crate::engine::journal::{Journal, progress_bar};
use composer::Composer;
use xiangqi_coach::Ladder;

/// Adds to `path` until it holds the whole ladder. Each stage depends on those before it alone.
pub(crate) fn compose(path: &Path, seed: u64) -> anyhow::Result<()> {
    let (mut journal, text) = Journal::open(path)?;
    let done = Ladder::parse(&text).with_context(|| format!("{} is no ladder", path.display()))?.stages;
    let mut seen: HashSet<_> = done.iter().flat_map(taste::likenesses).collect();
    let orders = syllabus::orders();
    let bar = progress_bar(done.len(), orders.len());
    for (number, order) in orders.into_iter().enumerate().skip(done.len()) {
        if let Ok(only) = std::env::var("ONLY") && !only.split(',').any(|n| n == number.to_string()) { continue; }
        let began = std::time::Instant::now();
        let is_new = |problem: &_| taste::likenesses(problem).iter().all(|likeness| !seen.contains(likeness));
        let problem = Composer::new(order, seed << 32 ^ number as u64).compose(&is_new);
        let line: Vec<_> = problem.line.iter().map(ToString::to_string).collect();
        eprintln!("{number} {order:?} {} {:?}", problem.position.occupied().len(), began.elapsed());
        journal.append(&format!("{}\t{}\t{}", order.topic.id(), problem.position, line.join(" ")))?;
        seen.extend(taste::likenesses(&problem));
        bar.inc(1);
    }
    Ok(())
}
