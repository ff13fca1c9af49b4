//! The thread that reads pictures, one at a time so that their memory does not add up.

use std::sync::mpsc::{self, Sender};

use crate::controller::event::Event;
use crate::controller::mailbox::Mailbox;
use crate::controller::scanning::Request;

pub(super) struct Scanner(Sender<(u64, Request)>);

impl Scanner {
    pub(super) fn new(mailbox: Mailbox) -> Self {
        let (requests, queue) = mpsc::channel::<(u64, Request)>();
        let serve = move || {
            while let Ok(first) = queue.recv() {
                // Only the latest picture is still wanted.
                let (id, request) = queue.try_iter().last().unwrap_or(first);
                mailbox.send(Event::Scanned(id, request.answer()));
            }
        };
        let thread = std::thread::Builder::new().name("scanner".into());
        thread.spawn(serve).expect("the system can start a thread");
        Self(requests)
    }

    pub(super) fn start(&self, id: u64, request: Request) {
        let _ = self.0.send((id, request));
    }
}
