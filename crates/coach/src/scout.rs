//! Asks the engine for lines that are whole enough to prove something.

use std::sync::atomic::{AtomicBool, Ordering};

use super::Variation;
use xiangqi_engine::{Engine, Limits, Line, Score};
use xiangqi_rules::board::Move;
use xiangqi_rules::judge::Judge;

/// A line shorter than this is played on by small searches.
const TELLING_PLIES: usize = 7;
const EXTENSION_NODES: u64 = 1500;
/// Nobody follows a longer mate, and small searches cannot finish one.
const LONGEST_MATE: i32 = 12;

pub struct Scout<'a> {
    pub engine: &'a mut Engine,
    pub stop: &'a AtomicBool,
}

impl Scout<'_> {
    /// Once this is so, what the searches return is not to be trusted.
    pub fn is_stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }

    /// Best play, even past a ruling, since recorded games go on past one. With no legal move,
    /// an empty line.
    pub fn best(&mut self, game: &Judge, nodes: u64) -> Line {
        let limits = Limits { nodes: Some(nodes), ..Limits::default() };
        let analysis = self.engine.analyse(game, &limits, self.stop, &mut |_| {});
        let mated = Line { score: Score::from_mate(0), moves: Vec::new() };
        analysis.lines.into_iter().next().unwrap_or(mated)
    }

    /// Best play for the side that must answer the last move, or nothing if that ended the game.
    pub fn reply(&mut self, game: &Judge, nodes: u64) -> Line {
        let Some(ruling) = game.ruling() else { return self.best(game, nodes) };
        let score = match ruling.outcome.winner() {
            None => Score::DRAW,
            Some(_) if !game.position().has_legal_move() => Score::from_mate(0),
            Some(side) if side == game.position().turn() => Score::from_centi(i32::MAX),
            Some(_) => Score::from_centi(i32::MIN),
        };
        Line { score, moves: Vec::new() }
    }

    /// `line`, played on until it mates, if its score says so, or else shows its point.
    pub fn complete(&mut self, game: &Judge, line: &Line) -> Variation {
        let mate = line.score.mate();
        let wanted = match mate {
            Some(moves) if moves.abs() <= LONGEST_MATE => 2 * moves.unsigned_abs() as usize,
            _ => TELLING_PLIES,
        };
        let mut game = game.clone();
        let mut moves = Vec::<Move>::new();
        let mut next = line.moves.clone();
        while !next.is_empty() {
            moves.extend(next.into_iter().take_while(|&mv| game.play(mv).is_ok()));
            if moves.len() >= wanted {
                break;
            }
            next = self.reply(&game, EXTENSION_NODES).moves;
        }
        Variation { moves, mate: mate.and_then(|moves| i16::try_from(moves).ok()) }
    }
}
