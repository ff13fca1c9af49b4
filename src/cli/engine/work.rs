//! One search or count, on a thread of its own.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Instant;

use super::report::{self, say};
use super::{Dialect, Event};
use crate::model::board::Position;
use crate::model::engine::{Engine, Task};
use crate::model::judge::Judge;

/// A count this deep takes a moment, and is not cut short: scripts send `quit` straight after it.
const BRIEF_PERFT: u32 = 5;

pub(super) struct Work {
    thread: JoinHandle<io::Result<()>>,
    flags: Arc<Flags>,
    /// A held search keeps back its move until this is dropped, and is silenced by a message.
    gate: Sender<()>,
}

#[derive(Default)]
struct Flags {
    stop: AtomicBool,
    done: AtomicBool,
}

pub(super) struct Search {
    pub(super) engine: Arc<Mutex<Engine>>,
    pub(super) judge: Judge,
    pub(super) task: Task,
    pub(super) dialect: Dialect,
    /// Whether the move waits for `stop`, however soon it is found.
    pub(super) is_held: bool,
}

impl Work {
    pub(super) fn search(search: Search, events: Sender<Event>) -> io::Result<Self> {
        Self::start(events, move |stop, gate| search.run(stop, &gate))
    }

    pub(super) fn perft(position: Position, depth: u32, events: Sender<Event>) -> io::Result<Self> {
        Self::start(events, move |stop, _| match perft(&position, depth, stop) {
            Some(count) => say(&format!("Nodes searched: {count}")),
            None => say("info string perft was stopped"),
        })
    }

    fn start(
        events: Sender<Event>,
        work: impl FnOnce(&AtomicBool, Receiver<()>) -> io::Result<()> + Send + 'static,
    ) -> io::Result<Self> {
        let (gate, waiting) = mpsc::channel();
        let flags = Arc::new(Flags::default());
        let bell = Bell { flags: Arc::clone(&flags), events };
        let thread = thread::Builder::new().spawn(move || work(bell.stop(), waiting))?;
        Ok(Self { thread, flags, gate })
    }

    pub(super) fn is_done(&self) -> bool {
        self.flags.done.load(Ordering::Acquire)
    }

    /// Ends the work at once, with the answer so far.
    pub(super) fn stop(self) -> io::Result<()> {
        self.flags.stop.store(true, Ordering::Relaxed);
        drop(self.gate);
        self.thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }

    /// Ends a held search with no answer.
    pub(super) fn abandon(self) -> io::Result<()> {
        let _ = self.gate.send(());
        self.stop()
    }
}

/// Wakes the main thread when the work ends, however it ends.
struct Bell {
    flags: Arc<Flags>,
    events: Sender<Event>,
}

impl Bell {
    fn stop(&self) -> &AtomicBool {
        &self.flags.stop
    }
}

impl Drop for Bell {
    fn drop(&mut self) {
        self.flags.done.store(true, Ordering::Release);
        let _ = self.events.send(Event::Done);
    }
}

impl Search {
    fn run(&self, stop: &AtomicBool, gate: &Receiver<()>) -> io::Result<()> {
        let mut engine = self.engine.lock().unwrap_or_else(PoisonError::into_inner);
        let began = Instant::now();
        let analysis = engine.think(&self.judge, &self.task, stop, &mut |analysis| {
            if report::progress(self.dialect, analysis, began.elapsed()).is_err() {
                stop.store(true, Ordering::Relaxed);
            }
        });
        let is_silenced = self.is_held && gate.recv().is_ok();
        if is_silenced { Ok(()) } else { report::best_move(self.dialect, &analysis) }
    }
}

/// `None` if it was stopped.
fn perft(position: &Position, depth: u32, stop: &AtomicBool) -> Option<u64> {
    if depth <= BRIEF_PERFT {
        return Some(position.perft(depth));
    }
    let mut count = 0;
    for mv in position.moves() {
        if stop.load(Ordering::Relaxed) {
            return None;
        }
        count += perft(&position.after(mv), depth - 1, stop)?;
    }
    Some(count)
}
