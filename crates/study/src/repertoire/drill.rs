//! Drilling a repertoire: which moves are due, and what the opponent plays.

use std::collections::HashSet;

use super::{Card, Prepared, Repertoire};
use crate::key::{Key, walk};
use crate::masters::Masters;
use xiangqi_coach::Day;
use xiangqi_rules::board::{Move, Position, Side};
use xiangqi_rules::judge::Judge;

/// The days until a move returns, after each time in a row that it is recalled. The last repeats.
const INTERVALS: [Day; 6] = [1, 3, 7, 21, 60, 150];

/// What the player's move in a drill is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recall {
    Right,
    /// It is in the lines, but only another move there leads to what is due.
    Elsewhere,
    Wrong,
}

impl Repertoire {
    /// How many positions `side` has a move to recall in.
    pub fn size(&self, side: Side) -> usize {
        self.asked[side.index()].len()
    }

    /// How many of those are due.
    pub fn due(&self, side: Side, today: Day) -> usize {
        self.asked[side.index()].iter().filter(|&&hash| self.day_of(hash) <= today).count()
    }

    /// The day on which the first of `side`'s moves is due.
    pub fn next_day(&self, side: Side) -> Option<Day> {
        self.asked[side.index()].iter().map(|&hash| self.day_of(hash)).min()
    }

    /// The same, of one line.
    pub fn day_of_line(&self, line: &Prepared) -> Day {
        let own =
            walk(&Position::start(), line.moves.iter().copied()).skip(line.side.index()).step_by(2);
        own.map(|visit| self.day_of(visit.key.hash)).min().unwrap_or(0)
    }

    fn day_of(&self, hash: u64) -> Day {
        self.cards.get(&hash).map_or(0, |card| card.due)
    }

    /// The moves of `side`'s lines that lead from the end of `game` to something due, or all of
    /// them if none does. None leads back into `game`, so a drill always ends.
    pub fn ways_on(&self, side: Side, game: &Judge, today: Day) -> Vec<Move> {
        let key = Key::of(game.position());
        let passed: HashSet<_> =
            game.positions().iter().map(|position| Key::of(position).hash).collect();
        let mut steps = self.steps(side, key).to_vec();
        steps.retain(|(_, next)| !passed.contains(next));
        let is_own = game.position().turn() != side;
        let mut wanted = steps.clone();
        wanted.retain(|&(_, next)| self.leads_to_due(side, (next, is_own), passed.clone(), today));
        let steps = if wanted.is_empty() { steps } else { wanted };
        steps.into_iter().map(|(mv, _)| key.orient(mv)).collect()
    }

    /// `from` is a position, and whether `side` is to move in it.
    fn leads_to_due(
        &self,
        side: Side,
        from: (u64, bool),
        mut seen: HashSet<u64>,
        today: Day,
    ) -> bool {
        let mut pending = vec![from];
        while let Some((hash, is_own)) = pending.pop() {
            let steps = &self.trees[side.index()][&hash];
            if !seen.insert(hash) || steps.is_empty() {
                continue;
            }
            if is_own && self.day_of(hash) <= today {
                return true;
            }
            pending.extend(steps.iter().map(|&(_, next)| (next, !is_own)));
        }
        false
    }

    /// The opponent's move: one of [`ways_on`](Self::ways_on), drawn as often as masters play it.
    /// One that they never play counts as one game.
    pub fn reply(&self, side: Side, game: &Judge, today: Day, seed: u64) -> Option<Move> {
        let (key, rows) = (Key::of(game.position()), Masters::shipped().rows(game.position()));
        let weighted = |mv: Move| {
            let row = rows.iter().find(|row| key.fold(row.mv) == key.fold(mv));
            row.map_or((mv, 1), |row| (row.mv, row.results.games))
        };
        let choices: Vec<_> = self.ways_on(side, game, today).into_iter().map(weighted).collect();
        let total: u32 = choices.iter().map(|&(_, games)| games).sum();
        let mut ticket = fastrand::Rng::with_seed(seed).choice(0..total)?;
        for (mv, games) in choices {
            if ticket < games {
                return Some(mv);
            }
            ticket -= games;
        }
        None
    }

    /// Judges the player's `mv` at the end of `game`.
    pub fn judge(&self, game: &Judge, mv: Move, today: Day) -> Recall {
        let (side, key) = (game.position().turn(), Key::of(game.position()));
        let ways = self.ways_on(side, game, today);
        if !self.has_step(side, key, mv) {
            Recall::Wrong
        } else if ways.is_empty() || ways.iter().any(|&way| key.fold(way) == key.fold(mv)) {
            Recall::Right
        } else {
            Recall::Elsewhere
        }
    }

    /// Records the first try in `position`. A move that is forgotten is due again at once, and
    /// one that is recalled before its day stays as it was.
    pub fn record(&mut self, position: &Position, is_recalled: bool, today: Day) {
        let new = || Card {
            fen: position.to_string(),
            streak: 0,
            due: 0,
            seen: 0,
            unknown: Default::default(),
        };
        let card = self.cards.entry(Key::of(position).hash).or_insert_with(new);
        if is_recalled && card.due > today {
            return;
        }
        let wait = if is_recalled { INTERVALS[card.streak.min(INTERVALS.len() - 1)] } else { 0 };
        card.streak = if is_recalled { card.streak.saturating_add(1) } else { 0 };
        card.due = today.saturating_add(wait);
        card.seen = today;
    }
}
