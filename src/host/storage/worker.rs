//! A thread that owns a value, and runs errands on it in the order in which they are sent.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};

type Errand<T> = Box<dyn FnOnce(&mut T) + Send>;

pub(super) struct Worker<T> {
    errands: Sender<Errand<T>>,
    /// Raised to call off the errands that were sent before.
    round: Arc<AtomicU64>,
}

/// Tells an errand whether it is still wanted.
pub(super) struct Permit {
    round: Arc<AtomicU64>,
    given_in: u64,
}

impl Permit {
    pub(super) fn is_withdrawn(&self) -> bool {
        self.round.load(Ordering::Relaxed) != self.given_in
    }
}

impl<T: Send + 'static> Worker<T> {
    pub(super) fn new(mut value: T) -> Self {
        let (errands, queue) = mpsc::channel::<Errand<T>>();
        std::thread::spawn(move || {
            for errand in queue {
                errand(&mut value);
            }
        });
        Self { errands, round: Arc::default() }
    }

    pub(super) fn send(&self, errand: impl FnOnce(&mut T) + Send + 'static) {
        // The thread lives as long as the sender, unless it has panicked.
        let _ = self.errands.send(Box::new(errand));
    }

    /// Good until the next [`call_off`](Self::call_off).
    pub(super) fn permit(&self) -> Permit {
        Permit { round: self.round.clone(), given_in: self.round.load(Ordering::Relaxed) }
    }

    pub(super) fn call_off(&self) {
        self.round.fetch_add(1, Ordering::Relaxed);
    }

    /// Hangs up once all that was sent so far is done.
    pub(super) fn finished(&self) -> Receiver<()> {
        let (done, finished) = mpsc::channel();
        self.send(move |_| drop(done));
        finished
    }
}
