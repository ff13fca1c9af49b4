//! The worth of each position of a game, worked out backwards from its end.
//!
//! A position is worth the better of the move that was made, which is worth the next position, and
//! the best other move. So the graph falls by exactly what a move is blamed for, it never rises by
//! a player's own move, and a sacrifice that the game proves right is never blamed.

use std::ops::RangeInclusive;

use super::ReviewedMove;
use super::look::Look;
use crate::Grade;
use crate::grade::{before_reply, chance, rounded};
use xiangqi_engine::{Line, Score};
use xiangqi_rules::board::Side;
use xiangqi_rules::judge::Judge;

/// As much of a line as is kept, unless it mates.
const LONGEST_LINE: usize = 14;

pub(super) struct Course<'a> {
    game: &'a Judge,
    /// One for each position.
    looks: &'a [Look],
    /// Each position's score for its mover, and the ply of the look from which it comes.
    worths: Vec<(Score, usize)>,
}

impl<'a> Course<'a> {
    pub(super) fn new(game: &'a Judge, looks: &'a [Look]) -> Self {
        let mut worths = Vec::<(Score, usize)>::new();
        for (ply, look) in looks.iter().enumerate().rev() {
            let played = worths.last().map(|&(score, source)| (before_reply(score), source));
            // Of two equal moves, the one that was made is the best.
            worths.extend(
                played.max(look.score.map(|score| (score, ply))).or(Some((Score::DRAW, ply))),
            );
        }
        worths.reverse();
        Self { game, looks, worths }
    }

    pub(super) fn plies(&self) -> usize {
        self.game.moves().len()
    }

    fn played(&self, ply: usize) -> Score {
        before_reply(self.worths[ply + 1].0)
    }

    /// The mover's winning chances after the best move other than the one that was made.
    pub(super) fn otherwise(&self, ply: usize) -> Option<f32> {
        self.looks[ply].score.map(chance)
    }

    /// The plies of the looks on which the verdict on move `ply` rests.
    pub(super) fn grounds(&self, ply: usize) -> RangeInclusive<usize> {
        ply..=self.worths[ply + 1].1
    }

    /// Best play from the position at `ply`: the game's moves for as long as they were best.
    pub(super) fn line(&self, ply: usize) -> Line {
        let (score, source) = self.worths[ply];
        let moves = self.game.moves()[ply..source].iter().chain(&self.looks[source].moves);
        let mate = score.mate().map_or(0, |moves| 2 * moves.unsigned_abs() as usize);
        Line { score, moves: moves.copied().take(LONGEST_LINE.max(mate)).collect() }
    }

    /// Move `ply` as the scores alone grade it.
    pub(super) fn verdict(&self, ply: usize) -> ReviewedMove {
        let (side, played) = (self.game.positions()[ply].turn(), self.game.moves()[ply]);
        let (worth, source) = self.worths[ply];
        let other = self.looks[ply].moves.first().filter(|_| source == ply);
        let kept = chance(self.played(ply));
        ReviewedMove {
            side,
            played,
            best: other.copied().unwrap_or(played),
            grade: other.map_or(Grade::Best, |_| Grade::of(worth, self.played(ply))),
            chance: if side == Side::Red { kept } else { rounded(1.0 - kept) },
            loss: rounded(chance(worth) - kept),
            evidence: None,
            praise: None,
        }
    }
}
