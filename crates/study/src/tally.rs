//! Adds up what games did in one position.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::AddAssign;

use serde::Serialize;

use crate::Key;
use xiangqi_rules::board::{Move, Position};
use xiangqi_rules::judge::Outcome;

/// A game with no result counts only in `games`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Results {
    pub games: u32,
    pub red: u32,
    pub draws: u32,
    pub black: u32,
}

impl Results {
    /// Of one game.
    pub fn of(outcome: Option<Outcome>) -> Self {
        let [red, draws, black] = [Outcome::RedWins, Outcome::Draw, Outcome::BlackWins]
            .map(|each| (outcome == Some(each)).into());
        Self { games: 1, red, draws, black }
    }
}

impl AddAssign for Results {
    fn add_assign(&mut self, other: Self) {
        self.games += other.games;
        self.red += other.red;
        self.draws += other.draws;
        self.black += other.black;
    }
}

/// A move, and how the games went in which it was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Row {
    #[serde(rename = "move")]
    pub mv: Move,
    #[serde(flatten)]
    pub results: Results,
}

#[derive(Clone, Debug)]
pub struct Tally {
    key: Key,
    moves: BTreeMap<Move, Results>,
}

impl Tally {
    pub fn new(position: &Position) -> Self {
        Self { key: Key::of(position), moves: BTreeMap::new() }
    }

    pub const fn key(&self) -> Key {
        self.key
    }

    pub fn add(&mut self, mv: Move, results: Results) {
        *self.moves.entry(mv).or_default() += results;
    }

    /// The commonest first. In a symmetrical position a move shares a row with its mirror image,
    /// under the one that is played more often.
    pub fn rows(&self) -> Vec<Row> {
        let mut moves: Vec<_> =
            self.moves.iter().map(|(&mv, &results)| Row { mv, results }).collect();
        let rank = |row: &Row| Reverse((row.results.games, row.mv));
        moves.sort_by_key(rank);
        let mut rows = Vec::<Row>::new();
        for next in moves {
            match rows.iter_mut().find(|row| self.key.fold(row.mv) == self.key.fold(next.mv)) {
                Some(row) => row.results += next.results,
                None => rows.push(next),
            }
        }
        rows.sort_by_key(rank);
        rows
    }
}
