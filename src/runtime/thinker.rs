//! The engine's thread. It sleeps on its queue between searches.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Sender};

use crate::controller::Event;
use crate::controller::context::Job;
use crate::controller::mailbox::Mailbox;
use crate::model::engine::Engine;

const HASH_MEGABYTES: usize = 16;
/// Android gives a thread 1 MB, and the search recurses deeply.
const STACK_BYTES: usize = 8 << 20;

pub(super) struct Thinker {
    jobs: Sender<(u64, Job, Arc<AtomicBool>)>,
    /// The latest job's own signal, so that stopping one can never stop the next.
    stop: Arc<AtomicBool>,
}

impl Thinker {
    pub(super) fn new(mailbox: Mailbox) -> Self {
        let (jobs, queue) = mpsc::channel::<(u64, Job, Arc<AtomicBool>)>();
        let serve = move || {
            let mut engine = None;
            for (id, job, stop) in queue.iter().filter(|(.., stop)| !stop.load(Ordering::Relaxed)) {
                let engine = engine.get_or_insert_with(|| Engine::new(HASH_MEGABYTES));
                job.0(engine, &stop, &mut |event| {
                    mailbox.send(Event::Thought(id, Box::new(event)))
                });
            }
        };
        let thread = std::thread::Builder::new().name("engine".into()).stack_size(STACK_BYTES);
        thread.spawn(serve).expect("the system can start a thread");
        Self { jobs, stop: Arc::default() }
    }

    pub(super) fn start(&mut self, id: u64, job: Job) {
        self.stop();
        self.stop = Arc::default();
        let _ = self.jobs.send((id, job, self.stop.clone()));
    }

    pub(super) fn stop(&self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}
