//! Carries out a board program's commands in their order, and never blocks on a search.

use std::collections::VecDeque;
use std::io;
use std::ops::ControlFlow;
use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::anyhow;

use super::command::{Command, Go};
use super::options::Options;
use super::report::{self, complain, say};
use super::work::{Search, Work};
use super::{Dialect, Event};
use crate::model::board::{Move, Position};
use crate::model::engine::{Analysis, Engine, Strength, Task};
use crate::model::judge::{Judge, MoveLimit};

pub(super) struct Player {
    dialect: Dialect,
    options: Options,
    engine: Arc<Mutex<Engine>>,
    /// The size of the table that `engine` has.
    hash_megabytes: usize,
    /// `None` after a position that was refused.
    judge: Option<Judge>,
    banned: Vec<Move>,
    running: Option<Running>,
    /// Commands behind one that waits for the search to end.
    waiting: VecDeque<Command>,
    /// How many of those are `stop` or `quit`.
    stops_waiting: usize,
    events: Sender<Event>,
}

struct Running {
    work: Work,
    /// Whether only `stop` would end it.
    is_endless: bool,
    /// What to search for in earnest if the move that is being pondered is played.
    on_hit: Option<Task>,
}

impl Player {
    pub(super) fn new(events: Sender<Event>) -> Self {
        let options = Options::DEFAULT;
        Self {
            dialect: Dialect::Uci,
            options,
            engine: Arc::new(Mutex::new(Engine::new(options.hash_megabytes))),
            hash_megabytes: options.hash_megabytes,
            judge: Some(Judge::new(Position::start(), MoveLimit::default())),
            banned: Vec::new(),
            running: None,
            waiting: VecDeque::new(),
            stops_waiting: 0,
            events,
        }
    }

    pub(super) fn hear(&mut self, command: Command) -> io::Result<()> {
        // A board program that gets no answer takes the engine for dead.
        if matches!(command, Command::IsReady) && self.is_busy() {
            return say("readyok");
        }
        self.stops_waiting += usize::from(is_stop(&command));
        self.waiting.push_back(command);
        Ok(())
    }

    /// Carries out what has been heard, as far as a command that must let the search end first.
    pub(super) fn carry_on(&mut self) -> io::Result<ControlFlow<()>> {
        while let Some(command) = self.waiting.pop_front() {
            if needs_idle_engine(&command) {
                let is_endless = self.running.as_ref().is_some_and(|running| running.is_endless);
                if self.is_busy() && !is_endless && self.stops_waiting == 0 {
                    self.waiting.push_front(command);
                    break;
                }
                self.stop()?;
            }
            self.stops_waiting -= usize::from(is_stop(&command));
            if self.carry_out(command)?.is_break() {
                return Ok(ControlFlow::Break(()));
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    fn is_busy(&self) -> bool {
        self.running.as_ref().is_some_and(|running| !running.work.is_done())
    }

    fn carry_out(&mut self, command: Command) -> io::Result<ControlFlow<()>> {
        match command {
            Command::Greet(dialect) => self.greet(dialect)?,
            Command::IsReady => {
                if !self.is_busy() {
                    self.apply_options()?;
                }
                say("readyok")?;
            }
            Command::NewGame => self.engine.lock().unwrap_or_else(PoisonError::into_inner).clear(),
            Command::SetOption { name, value } => {
                if let Err(error) = self.options.set(&name, &value) {
                    complain(&error)?;
                }
            }
            Command::Position(judge) => {
                self.judge = judge;
                self.banned.clear();
            }
            Command::Ban(moves) => self.banned = moves,
            Command::Go(Some(go)) => self.go(&go)?,
            Command::Go(None) => report::best_move(self.dialect, &Analysis::default())?,
            Command::Perft(depth) => self.perft(depth)?,
            Command::PonderHit => self.ponder_hit()?,
            Command::Stop => self.stop()?,
            Command::Complain(error) => complain(&error)?,
            Command::Quit => {
                self.stop()?;
                if self.dialect == Dialect::Ucci {
                    say("bye")?;
                }
                return Ok(ControlFlow::Break(()));
            }
            Command::EndOfInput => return Ok(ControlFlow::Break(())),
        }
        Ok(ControlFlow::Continue(()))
    }

    fn greet(&mut self, dialect: Dialect) -> io::Result<()> {
        self.dialect = dialect;
        say(concat!("id name Xiangqi ", env!("CARGO_PKG_VERSION")))?;
        say("id author the Xiangqi project")?;
        for line in Options::declarations(dialect) {
            say(&line)?;
        }
        say(if dialect == Dialect::Uci { "uciok" } else { "ucciok" })
    }

    fn apply_options(&mut self) -> io::Result<()> {
        let mut engine = self.engine.lock().unwrap_or_else(PoisonError::into_inner);
        engine.set_threads(self.options.threads);
        let wanted = self.options.hash_megabytes;
        let present = self.hash_megabytes;
        if wanted != present && engine.set_hash(wanted).is_err() {
            self.options.hash_megabytes = present;
            return complain(&anyhow!(
                "there is no memory for a Hash of {wanted} MB: it stays at {present}"
            ));
        }
        self.hash_megabytes = wanted;
        Ok(())
    }

    fn go(&mut self, go: &Go) -> io::Result<()> {
        self.apply_options()?;
        let Options { level, book, seed, lines, milliseconds, .. } = self.options;
        let seed = if seed == 0 { fastrand::u64(..) } else { seed };
        let strength = level.map(Strength::from);
        let mut task = Task { limits: go.limits.clone(), aim: None, strength, seed, book };
        task.limits.lines = lines;
        task.limits.banned.extend(&self.banned);
        let mut timed = task.clone();
        if let Some(judge) = &self.judge
            && let Some((left, increment)) = go.clock(judge.position().turn(), milliseconds)
        {
            timed.budget_clock(left, increment, go.moves_to_go);
        }
        if go.ponder {
            task.limits.time = None;
            self.search(task, true, Some(timed))
        } else {
            self.search(timed, go.infinite, None)
        }
    }

    /// Searches afresh on the clock, which is quick: the hash table holds what pondering found.
    fn ponder_hit(&mut self) -> io::Result<()> {
        let pondering = self.running.take_if(|running| running.on_hit.is_some());
        let Some(Running { work, on_hit: Some(task), .. }) = pondering else { return Ok(()) };
        work.abandon()?;
        self.search(task, false, None)
    }

    fn search(&mut self, task: Task, is_held: bool, on_hit: Option<Task>) -> io::Result<()> {
        let Some(judge) = self.judge.clone() else {
            complain(&anyhow!("there is no position to search: the last was refused"))?;
            return report::best_move(self.dialect, &Analysis::default());
        };
        let limits = &task.limits;
        let is_unlimited =
            limits.depth.is_none() && limits.nodes.is_none() && limits.time.is_none();
        let is_full_strength = task.strength.is_none_or(|strength| strength == Strength::MAX);
        let is_endless = is_held || (is_unlimited && is_full_strength);
        let engine = Arc::clone(&self.engine);
        let search = Search { engine, judge, task, dialect: self.dialect, is_held };
        let work = Work::search(search, self.events.clone())?;
        self.running = Some(Running { work, is_endless, on_hit });
        Ok(())
    }

    fn perft(&mut self, depth: u32) -> io::Result<()> {
        let Some(judge) = &self.judge else { return say("Nodes searched: 0") };
        let work = Work::perft(*judge.position(), depth, self.events.clone())?;
        self.running = Some(Running { work, is_endless: false, on_hit: None });
        Ok(())
    }

    fn stop(&mut self) -> io::Result<()> {
        self.running.take().map_or(Ok(()), |running| running.work.stop())
    }
}

const fn is_stop(command: &Command) -> bool {
    matches!(command, Command::Stop | Command::Quit)
}

/// The end of the input waits too, so that a script which pipes in its commands gets its answer.
const fn needs_idle_engine(command: &Command) -> bool {
    matches!(command, Command::NewGame | Command::Go(_) | Command::Perft(_) | Command::EndOfInput)
}
