//! Composes the ladder.
//!
//! A stage begins as a random position with a short finish. Moves are then taken back for as long
//! as the solution stays unique, which is where its sacrifices come from. Last, every piece that
//! has no job is taken off, and the solver and the checker go over what is left.

mod composer;
mod examiner;
mod retract;
mod sketch;
mod study;
mod syllabus;
mod taste;

use std::collections::HashSet;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, ensure};

use crate::engine::journal::progress_bar;
use crate::engine::training::replace;
use composer::Composer;
pub(crate) use examiner::Examiner;
use xiangqi_coach::{Ladder, Problem};

/// Makes `path` hold the whole ladder. The stages that it has are kept, unless dull or alike, so a
/// killed run resumes, and a change of taste replaces only what it rejects.
pub(crate) fn compose(path: &Path, seed: u64) -> anyhow::Result<()> {
    let text = if path.exists() { std::fs::read_to_string(path)? } else { String::new() };
    let earlier =
        Ladder::parse(&text).with_context(|| format!("{} is no ladder", path.display()))?;
    let orders = syllabus::orders();
    let is_on_topic = |&(number, order): &(usize, &syllabus::Order)| {
        earlier
            .chapters
            .get(earlier.chapter_of(number))
            .is_some_and(|chapter| chapter.topic == order.topic)
    };
    let mut stages =
        earlier.stages[..orders.iter().enumerate().take_while(is_on_topic).count()].to_vec();
    let mut seen: HashSet<_> = stages.iter().flat_map(taste::likenesses).collect();
    let mut kept = HashSet::new();
    let bar = progress_bar(0, orders.len());
    for (number, &order) in bar.wrap_iter(orders.iter()).enumerate() {
        let mut is_first =
            |stage| taste::likenesses(stage).into_iter().all(|likeness| kept.insert(likeness));
        if stages.get(number).is_some_and(|stage| {
            is_first(stage) && !taste::is_dull(stage, order.topic, order.moves)
        }) {
            continue;
        }
        let is_new = |problem: &_| {
            taste::likenesses(problem).iter().all(|likeness| !seen.contains(likeness))
        };
        let problem = Composer::new(order, seed << 32 ^ number as u64).compose(&is_new);
        seen.extend(taste::likenesses(&problem));
        stages.splice(number..stages.len().min(number + 1), [problem]);
        let rows = stages.iter().zip(&orders).map(|(Problem { position, line, .. }, order)| {
            let line: Vec<_> = line.iter().map(ToString::to_string).collect();
            format!("{}\t{position}\t{}\n", order.topic.id(), line.join(" "))
        });
        replace(path, rows.collect::<String>().as_bytes())?;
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
