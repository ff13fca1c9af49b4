//! Makes the masters' table from games.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{BUCKET_BITS, LAST_MOVE, LONG, place};
use crate::Results;
use crate::key::{first_visits, pack};
use crate::opening::names_by_ply;
use xiangqi_engine::book;
use xiangqi_rules::board::{Move, Position};
use xiangqi_rules::judge::Outcome;

/// One game's move in one position.
struct Played {
    spread: u64,
    mv: Move,
    outcome: Option<Outcome>,
    name: u8,
}

pub struct Writer {
    names: Vec<&'static str>,
    played: Vec<Played>,
}

impl Default for Writer {
    fn default() -> Self {
        Self { names: book::names().into_iter().collect(), played: Vec::new() }
    }
}

impl Writer {
    /// `moves` must be legal.
    pub fn add(&mut self, start: &Position, moves: &[Move], outcome: Option<Outcome>) {
        let names = names_by_ply(start, moves.iter().copied());
        for visit in first_visits(start, moves.iter().copied()) {
            let Some(mv) = visit.next else { continue };
            let name = names.iter().take(visit.ply + 1).rev().find_map(|&name| name);
            let number = self.names.iter().position(|&known| Some(known) == name);
            self.played.push(Played {
                spread: visit.key.spread(),
                mv: visit.key.orient(mv),
                outcome,
                name: number.and_then(|number| u8::try_from(number + 1).ok()).unwrap_or(0),
            });
        }
    }

    /// The table of the positions from which `fewest` games went on, and how many those are.
    pub fn finish(mut self, fewest: usize) -> (Vec<u8>, usize) {
        self.played.sort_unstable_by_key(|played| (played.spread, played.mv));
        let mut buckets = vec![Vec::new(); 1 << BUCKET_BITS];
        let mut positions = 0;
        for games in self.played.chunk_by(|a, b| a.spread == b.spread) {
            if games.len() >= fewest {
                let (bucket, check) = place(games[0].spread);
                buckets[bucket].extend(check.to_le_bytes());
                write_position(games, &mut buckets[bucket]);
                positions += 1;
            }
        }
        let mut table = (self.names.join(" ") + "\n").into_bytes();
        let mut end = 0;
        for bucket in &buckets {
            end += bucket.len();
            assert!(end < 1 << 24, "the table may take 16 MB");
            table.extend(&end.to_le_bytes()[..3]);
        }
        table.extend(buckets.concat());
        (table, positions)
    }
}

/// `games` are in the order of their moves.
fn write_position(games: &[Played], out: &mut Vec<u8>) {
    let mut names = BTreeMap::<u8, usize>::new();
    for game in games {
        *names.entry(game.name).or_default() += 1;
    }
    out.extend(names.into_iter().min_by_key(|&(_, count)| Reverse(count)).map(|(name, _)| name));
    let mut moves = games.chunk_by(|a, b| a.mv == b.mv).peekable();
    while let Some(games) = moves.next() {
        let last = if moves.peek().is_none() { LAST_MOVE } else { 0 };
        out.extend((pack(Some(games[0].mv)) | last).to_le_bytes());
        let mut results = Results::default();
        for game in games {
            results += Results::of(game.outcome);
        }
        write_results(results, out);
    }
}

fn write_results(Results { games, red, draws, black }: Results, out: &mut Vec<u8>) {
    let counts = [red, draws, black, games - red - draws - black];
    // With twelve games, all the bits would be set.
    if games < 12 && counts.iter().all(|&count| count < 4) {
        return out.push(counts.iter().rfold(0, |bits, &count| bits << 2 | count as u8));
    }
    out.push(LONG);
    for mut count in counts {
        while count >= 0x80 {
            out.push(count as u8 | 0x80);
            count >>= 7;
        }
        out.push(count as u8);
    }
}
