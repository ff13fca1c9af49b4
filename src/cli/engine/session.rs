//! Carries out a board program's commands, searching on another thread so as to keep listening.

use std::io;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Instant;

use super::Dialect;
use super::command::{self, Command, Go, Setting};
use super::options::Options;
use super::report::{self, say};
use crate::model::board::{Move, Position, Side};
use crate::model::engine::{Analysis, Engine, Level, Task};
use crate::model::judge::{Judge, MoveLimit};

pub(super) struct Session {
    dialect: Dialect,
    options: Options,
    /// The options that `engine` was built for.
    applied: Options,
    engine: Arc<Mutex<Engine>>,
    /// `None` after a position that was refused: a move for the one before would be taken as real.
    judge: Option<Judge>,
    banned: Vec<Move>,
    search: Option<Running>,
}

struct Running {
    thread: JoinHandle<io::Result<()>>,
    stop: Arc<AtomicBool>,
    /// An endless search holds back its move until this is dropped, and is silenced by a message.
    gate: Sender<()>,
    is_endless: bool,
    /// What to search for in earnest if the move that is being pondered is played.
    on_hit: Option<Task>,
}

impl Session {
    pub(super) fn new() -> Self {
        Self {
            dialect: Dialect::Uci,
            options: Options::DEFAULT,
            applied: Options::DEFAULT,
            engine: Arc::new(Mutex::new(Engine::new(Options::DEFAULT.hash_megabytes))),
            judge: Some(Judge::new(Position::start(), MoveLimit::default())),
            banned: Vec::new(),
            search: None,
        }
    }

    /// A bad line is answered with its fault, and the session goes on.
    pub(super) fn obey(&mut self, line: &str) -> io::Result<ControlFlow<()>> {
        let turn = self.judge.as_ref().map_or(Side::Red, |judge| judge.position().turn());
        match command::parse(line, Setting { turn, milliseconds: self.options.milliseconds }) {
            Ok(Some(command)) => return self.carry_out(command),
            Ok(None) => {}
            Err(error) => {
                complain(&error)?;
                match line.split_whitespace().next() {
                    Some("position") => self.judge = None,
                    Some("go") if self.search.as_ref().is_none_or(|s| s.thread.is_finished()) => {
                        report::best_move(self.dialect, &Analysis::default())?;
                    }
                    _ => {}
                }
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    fn carry_out(&mut self, command: Command) -> io::Result<ControlFlow<()>> {
        match command {
            Command::Greet(dialect) => self.greet(dialect)?,
            Command::IsReady => {
                if self.search.as_ref().is_none_or(|search| search.thread.is_finished()) {
                    self.apply_options();
                }
                say("readyok")?;
            }
            Command::NewGame => {
                self.await_search()?;
                self.engine.lock().unwrap_or_else(PoisonError::into_inner).clear();
            }
            Command::SetOption { name, value } => {
                self.options.set(&name, &value).or_else(|error| complain(&error))?;
            }
            Command::Position(judge) => (self.judge, self.banned) = (Some(judge), Vec::new()),
            Command::Ban(moves) => self.banned = moves,
            Command::Go(go) => self.go(go)?,
            Command::Perft(depth) => {
                let count = self.judge.as_ref().map_or(0, |judge| judge.position().perft(depth));
                say(&format!("Nodes searched: {count}"))?;
            }
            Command::PonderHit => self.ponder_hit()?,
            Command::Stop => self.stop_search()?,
            Command::Quit => {
                self.stop_search()?;
                if self.dialect == Dialect::Ucci {
                    say("bye")?;
                }
                return Ok(ControlFlow::Break(()));
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    fn greet(&mut self, dialect: Dialect) -> io::Result<()> {
        self.dialect = dialect;
        say(concat!("id name Xiangqi ", env!("CARGO_PKG_VERSION")))?;
        say("id author the Xiangqi project")?;
        Options::declarations(dialect).iter().try_for_each(|line| say(line))?;
        say(if dialect == Dialect::Uci { "uciok" } else { "ucciok" })
    }

    fn apply_options(&mut self) {
        let mut engine = self.engine.lock().unwrap_or_else(PoisonError::into_inner);
        if self.options.hash_megabytes != self.applied.hash_megabytes {
            *engine = Engine::new(self.options.hash_megabytes);
        }
        engine.set_threads(self.options.threads);
        self.applied = self.options;
    }

    fn go(&mut self, go: Go) -> io::Result<()> {
        self.await_search()?;
        self.apply_options();
        let Options { level, book, seed, lines, .. } = self.options;
        let seed = if seed == 0 { fastrand::u64(..) } else { seed };
        let mut task = Task { limits: go.limits, aim: None, level, seed, book };
        task.limits.lines = lines;
        if let Some(judge) = self.judge.as_ref().filter(|_| !self.banned.is_empty()) {
            let allowed = judge.position().moves().filter(|mv| !self.banned.contains(mv));
            task.limits.only = allowed.collect();
        }
        let mut timed = task.clone();
        if let Some(left) = go.clock {
            timed.budget_clock(left, go.increment, go.moves_to_go);
        }
        if go.ponder {
            task.limits.time = None;
            self.start(task, true, Some(timed))
        } else {
            self.start(timed, go.infinite, None)
        }
    }

    /// Searches afresh on the clock, which is quick: the hash table holds what pondering found.
    fn ponder_hit(&mut self) -> io::Result<()> {
        let Some(search) = &mut self.search else { return Ok(()) };
        let Some(task) = search.on_hit.take() else { return Ok(()) };
        let _ = search.gate.send(());
        self.stop_search()?;
        self.start(task, false, None)
    }

    fn start(&mut self, task: Task, is_endless: bool, on_hit: Option<Task>) -> io::Result<()> {
        let Some(judge) = self.judge.clone() else {
            complain(&anyhow::anyhow!("there is no position to search: the last was refused"))?;
            return report::best_move(self.dialect, &Analysis::default());
        };
        let (gate, waiting) = mpsc::channel();
        let stop = Arc::new(AtomicBool::new(false));
        let (engine, dialect, signal) = (Arc::clone(&self.engine), self.dialect, Arc::clone(&stop));
        let limits = &task.limits;
        let is_unlimited =
            limits.depth.is_none() && limits.nodes.is_none() && limits.time.is_none();
        let never_ends = is_unlimited && task.level.is_none_or(|level| level == Level::MAX);
        let thread = thread::Builder::new().spawn(move || {
            let mut engine = engine.lock().unwrap_or_else(PoisonError::into_inner);
            search(&mut engine, &judge, &task, &signal, dialect, is_endless.then_some(waiting))
        })?;
        let is_endless = is_endless || never_ends;
        self.search = Some(Running { thread, stop, gate, is_endless, on_hit });
        Ok(())
    }

    fn stop_search(&mut self) -> io::Result<()> {
        if let Some(search) = &self.search {
            search.stop.store(true, Ordering::Relaxed);
        }
        self.await_search()
    }

    /// Lets a search run to its limit, or stops one that has none.
    pub(super) fn await_search(&mut self) -> io::Result<()> {
        let Some(Running { thread, stop, gate, is_endless, .. }) = self.search.take() else {
            return Ok(());
        };
        stop.fetch_or(is_endless, Ordering::Relaxed);
        drop(gate);
        thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}

fn search(
    engine: &mut Engine,
    judge: &Judge,
    task: &Task,
    stop: &AtomicBool,
    dialect: Dialect,
    gate: Option<Receiver<()>>,
) -> io::Result<()> {
    let began = Instant::now();
    let analysis = engine.think(judge, task, stop, &mut |analysis| {
        if report::progress(dialect, analysis, began.elapsed()).is_err() {
            stop.store(true, Ordering::Relaxed);
        }
    });
    let is_silenced = gate.is_some_and(|gate| gate.recv().is_ok());
    if is_silenced { Ok(()) } else { report::best_move(dialect, &analysis) }
}

fn complain(error: &anyhow::Error) -> io::Result<()> {
    say(&format!("info string error: {error:#}"))
}
