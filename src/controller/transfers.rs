//! Imports, exports and backups under way. They go on when My games is left.

use std::collections::VecDeque;

use super::store::{Headway, Task, Transfer, Transferred};

#[derive(Clone, Debug, Default)]
pub(super) struct Transfers {
    running: usize,
    /// Of the one whose turn it is.
    pub(super) headway: Option<Headway>,
    /// Those whose outcome the player has yet to see.
    pub(super) finished: VecDeque<Transferred>,
}

impl Transfers {
    pub(super) fn begin(&mut self, transfer: &Transfer) {
        let task = match transfer {
            Transfer::Import(_) => Task::Import,
            Transfer::Export(..) => Task::Export,
            Transfer::BackUp(_) => Task::BackUp,
        };
        self.running += 1;
        self.headway.get_or_insert(Headway { task, percent: 0 });
    }

    /// A restore may replace any game, so none may have another owner meanwhile.
    pub(super) fn is_restoring(&self) -> bool {
        self.headway.is_some_and(|headway| headway.task == Task::Restore)
    }

    pub(super) fn finish(&mut self, outcome: Transferred) {
        self.running = self.running.saturating_sub(1);
        if self.running == 0 {
            self.headway = None;
        }
        self.finished.push_back(outcome);
    }
}
