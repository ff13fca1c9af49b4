//! Passes on the news of a hosted room, which may outlast one visit of its host and see the next.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::controller::mailbox::Mailbox;
use crate::controller::network::{Reply, Report};

#[derive(Clone)]
pub(super) struct Reporter {
    mailbox: Mailbox,
    /// The id of the latest visit, and the room's latest report.
    latest: Arc<Mutex<(u64, Option<Report>)>>,
}

impl Reporter {
    pub(super) fn new(mailbox: Mailbox) -> Self {
        Self { mailbox, latest: Arc::default() }
    }

    fn latest(&self) -> MutexGuard<'_, (u64, Option<Report>)> {
        self.latest.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn follow(&self, visit: u64) {
        self.latest().0 = visit;
    }

    pub(super) fn tell(&self, report: Report) {
        self.latest().1 = Some(report);
        self.repeat();
    }

    pub(super) fn repeat(&self) {
        if let (visit, Some(report)) = &*self.latest() {
            self.mailbox.send(Reply::Report(*visit, report.clone()));
        }
    }
}
