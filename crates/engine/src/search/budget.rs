//! Counts a search's nodes and time, and says when they are spent.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::time::Instant;

use super::Plan;
use crate::Aim;

/// Nodes between looks at the clock and the stop signal: well under a millisecond.
const STRIDE: u64 = 256;

/// What the threads of one search tell each other.
#[derive(Default)]
pub(super) struct SharedCounters {
    nodes: AtomicU64,
    finished: AtomicBool,
}

impl SharedCounters {
    pub(super) fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    pub(super) fn finish(&self) {
        self.finished.store(true, Relaxed);
    }
}

pub(super) struct Budget<'a> {
    plan: Plan<'a>,
    counters: &'a SharedCounters,
    began: Instant,
    nodes: u64,
    /// How many of `nodes` are in the counters.
    tallied: u64,
    next_look: u64,
    spent: bool,
}

impl<'a> Budget<'a> {
    pub(super) fn new(plan: Plan<'a>, counters: &'a SharedCounters) -> Self {
        let began = Instant::now();
        // Nothing stops the first depth, so that there is always a move to play.
        Self { plan, counters, began, nodes: 0, tallied: 0, next_look: u64::MAX, spent: false }
    }

    #[inline]
    pub(super) fn count_node(&mut self) {
        self.nodes += 1;
        if self.nodes >= self.next_look {
            self.look();
        }
    }

    /// Once this holds, scores mean nothing and the search only unwinds.
    #[inline]
    pub(super) fn is_spent(&self) -> bool {
        self.spent
    }

    /// This thread's nodes.
    pub(super) fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Checks every limit, and returns the nodes of all threads.
    #[cold]
    pub(super) fn look(&mut self) -> u64 {
        let fresh = self.nodes - std::mem::replace(&mut self.tallied, self.nodes);
        let total = self.counters.nodes.fetch_add(fresh, Relaxed) + fresh;
        let left = self.plan.limits.nodes.map_or(STRIDE, |limit| limit.saturating_sub(total));
        self.next_look = self.nodes + left.min(STRIDE);
        self.spent |= left == 0
            || self.plan.stop.load(Relaxed)
            || self.counters.finished.load(Relaxed)
            || self.plan.limits.time.is_some_and(|time| self.began.elapsed() >= time);
        total
    }

    /// Whether to play without another depth. `doubt` is 1 for an ordinary position.
    pub(super) fn has_met_aim(&self, doubt: f64) -> bool {
        match self.plan.aim {
            // A level that is limited by nodes must not depend on the speed of the phone.
            Some(Aim::Time(time)) if self.plan.failings.nodes.is_none() => {
                self.began.elapsed().as_secs_f64() >= time.as_secs_f64() * doubt
            }
            Some(Aim::Nodes(nodes)) => self.nodes >= nodes,
            _ => false,
        }
    }
}
