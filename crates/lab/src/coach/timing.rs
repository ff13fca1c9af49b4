//! Times a review on one thread.

use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use xiangqi_coach::{Effort, Review, Viewpoint, review};
use xiangqi_rules::judge::Judge;

/// The waits for the graph and for the summary.
pub(crate) fn time(game: &Judge) -> [Duration; 2] {
    let (effort, stop) = (Effort { threads: 1, ..Effort::full() }, AtomicBool::new(false));
    let began = Instant::now();
    let mut graph = None;
    let reviewed = review(game, Review::default(), effort, &stop, &mut |_| {
        graph.get_or_insert_with(|| began.elapsed());
    });
    std::hint::black_box(reviewed.summary(game, Viewpoint::default()));
    [graph.unwrap_or_default(), began.elapsed()]
}
