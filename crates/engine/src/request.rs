//! What is asked of the engine, and what it answers.

use std::time::Duration;

use super::{Score, Strength};
use xiangqi_rules::board::Move;

/// Where a search ends: at the first limit that it reaches. With none it runs until it is stopped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Limits {
    pub nodes: Option<u64>,
    pub depth: Option<u32>,
    pub time: Option<Duration>,
    /// How many of the best first moves get a line.
    pub lines: usize,
    /// The first moves to consider. All are, if none of these is legal.
    pub only: Vec<Move>,
    /// First moves that are never considered, even if that leaves none.
    pub banned: Vec<Move>,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            nodes: None,
            depth: None,
            time: None,
            lines: 1,
            only: Vec::new(),
            banned: Vec::new(),
        }
    }
}

/// The computer's turn in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub strength: Strength,
    /// Decides every choice that is left to chance.
    pub seed: u64,
    /// The top level's thinking time, and an upper bound for the others.
    pub time: Duration,
    /// Whether to follow the opening book.
    pub book: bool,
}

/// The effort after which a player who only wants a move begins no further depth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// Stretched while the best move is in doubt, and cut while it is plain.
    Time(Duration),
    Nodes(u64),
}

/// Everything that can be asked of one search.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Task {
    pub limits: Limits,
    pub aim: Option<Aim>,
    /// `None` is full strength, with nothing left to chance but the book.
    pub strength: Option<Strength>,
    pub seed: u64,
    pub book: bool,
}

impl Task {
    /// Shares out what is left on a clock. `moves` is how many it must last, if that is known.
    pub fn budget_clock(&mut self, left: Duration, increment: Duration, moves: Option<u32>) {
        /// What passes between the end of a search and the press of the clock.
        const OVERHEAD: Duration = Duration::from_millis(10);
        let left = left.saturating_sub(OVERHEAD);
        let share = (left / moves.unwrap_or(25).clamp(1, 40)).saturating_add(increment / 4 * 3);
        let most = share.saturating_mul(3).min(left / 4 * 3);
        self.aim = Some(Aim::Time(share.min(most) / 3 * 2));
        self.limits.time = Some(self.limits.time.map_or(most, |time| time.min(most)));
    }
}

impl From<&Turn> for Task {
    fn from(turn: &Turn) -> Self {
        Self {
            limits: Limits { time: Some(turn.time), ..Limits::default() },
            aim: Some(Aim::Time(turn.time)),
            strength: Some(turn.strength),
            seed: turn.seed,
            book: turn.book,
        }
    }
}

/// The play that the engine expects, never empty, and its score for the side that begins it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub score: Score,
    pub moves: Vec<Move>,
}

/// What a search has found so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Analysis {
    pub depth: u32,
    pub nodes: u64,
    /// Best first.
    pub lines: Vec<Line>,
}
