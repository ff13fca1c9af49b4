//! The engine's thread. It sleeps on its queue between searches.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Sender};

use crate::controller::event::Event;
use crate::controller::mailbox::Mailbox;
use crate::controller::thinking::Request;
use crate::model::coach::Effort;
use crate::model::engine::Engine;

const HASH_MEGABYTES: usize = 16;
/// Android gives a thread 1 MB, and the search recurses deeply.
const STACK_BYTES: usize = 8 << 20;

pub(super) struct Thinker {
    requests: Sender<(u64, Request, Arc<AtomicBool>)>,
    /// The latest request's own signal, so that stopping one can never stop the next.
    stop: Arc<AtomicBool>,
}

impl Thinker {
    pub(super) fn new(mailbox: Mailbox) -> Self {
        let (requests, queue) = mpsc::channel::<(u64, Request, Arc<AtomicBool>)>();
        let serve = move || {
            let (mut engine, effort) = (None, Effort::full());
            for (id, request, stop) in
                queue.iter().filter(|(.., stop)| !stop.load(Ordering::Relaxed))
            {
                let engine = engine.get_or_insert_with(|| Engine::new(HASH_MEGABYTES));
                let reply = |reply| mailbox.send(Event::Thought(id, reply));
                request.answer(engine, effort, &stop, reply);
            }
        };
        let thread = std::thread::Builder::new().name("engine".into()).stack_size(STACK_BYTES);
        thread.spawn(serve).expect("the system can start a thread");
        Self { requests, stop: Arc::default() }
    }

    pub(super) fn start(&mut self, id: u64, request: Request) {
        self.stop();
        self.stop = Arc::default();
        let _ = self.requests.send((id, request, self.stop.clone()));
    }

    pub(super) fn stop(&self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}
