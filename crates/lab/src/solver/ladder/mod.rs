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
use std::io::Write;
use std::path::Path;

use anyhow::{Context, ensure};

use crate::engine::journal::{Journal, progress_bar};
use composer::Composer;
pub(crate) use examiner::Examiner;
use xiangqi_coach::Ladder;

/// Adds to `path` until it holds the whole ladder. Each stage depends on those before it alone.
pub(crate) fn compose(path: &Path, seed: u64) -> anyhow::Result<()> {
    let (mut journal, text) = Journal::open(path)?;
    let done =
        Ladder::parse(&text).with_context(|| format!("{} is no ladder", path.display()))?.stages;
    let mut seen: HashSet<_> = done.iter().flat_map(taste::likenesses).collect();
    let orders = syllabus::orders();
    let bar = progress_bar(done.len(), orders.len());
    for (number, order) in orders.into_iter().enumerate().skip(done.len()) {
        let is_new = |problem: &_| {
            taste::likenesses(problem).iter().all(|likeness| !seen.contains(likeness))
        };
        let problem = Composer::new(order, seed << 32 ^ number as u64).compose(&is_new);
        let line: Vec<_> = problem.line.iter().map(ToString::to_string).collect();
        journal.append(&format!(
            "{}\t{}\t{}",
            order.topic.id(),
            problem.position,
            line.join(" ")
        ))?;
        seen.extend(taste::likenesses(&problem));
        bar.inc(1);
    }
    Ok(())
}

/// Examines every stage of the shipped ladder again.
pub(crate) fn examine(out: &mut impl Write) -> anyhow::Result<()> {
    let (stages, mut examiner) = (&Ladder::shipped().stages, Examiner::new());
    let mut faults = 0;
    for (problem, number) in stages.iter().zip(1..) {
        if let Err(fault) = examiner.examine(problem) {
            faults += 1;
            writeln!(out, "stage {number}, {}: {fault}", problem.position)?;
        }
    }
    ensure!(faults == 0, "{faults} stages fail");
    Ok(writeln!(out, "all {} stages are proved, each with one first move", stages.len())?)
}
