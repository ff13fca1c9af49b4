//! Self-play games, with a label for each of their positions.

use std::path::Path;

use anyhow::{Context, ensure};

use crate::engine::selfplay::ScoredGame;
use xiangqi_engine::Score;
use xiangqi_rules::board::{Move, Position};

/// How much of a label is the game's result.
const RESULT_WEIGHT: f32 = 0.1;
/// Beyond this lead the game is as good as over.
const LARGEST_LEAD: i16 = 5000;

#[derive(Clone, Copy)]
pub(super) struct Ply {
    pub(super) mv: Move,
    /// The search's own score, which still tells leads apart where all are expected to win.
    pub(super) score: i16,
    /// The mover's expected result, from 0 to 1.
    pub(super) expectation: f32,
}

impl Ply {
    /// Whether it is a quiet move, out of check, in an open game. Only such positions are learnt from, since the
    /// search plays out the others.
    pub(super) fn is_calm(&self, position: &Position) -> bool {
        !position.in_check()
            && position.kind_at(self.mv.to()).is_none()
            && self.score.abs() < LARGEST_LEAD
    }
}

pub(super) struct Lesson {
    pub(super) start: Position,
    pub(super) plies: Vec<Ply>,
}

impl Lesson {
    /// `hindsight` is how much of a label comes from the next ply's label and not from the ply's
    /// own score. The moves that followed are, in effect, a deeper search than self-play could afford.
    pub(super) fn of(game: &ScoredGame, hindsight: f32) -> anyhow::Result<Self> {
        let mut position = game.start;
        for &(mv, _) in &game.moves {
            ensure!(position.is_legal(mv), "{mv} is illegal");
            position.make(mv);
        }
        let mut result =
            game.outcome.winner().map_or(0.5, |side| f32::from(side == position.turn()));
        let mut later = result;
        let label = |&(mv, score): &(Move, i32)| {
            result = 1.0 - result;
            later = (1.0 - hindsight) * Score::from(score).win_chance() + hindsight * (1.0 - later);
            let expectation = (1.0 - RESULT_WEIGHT) * later + RESULT_WEIGHT * result;
            Ply { mv, score: score as i16, expectation }
        };
        let mut plies: Vec<_> = game.moves.iter().rev().map(label).collect();
        plies.reverse();
        Ok(Self { start: game.start, plies })
    }

    /// Exchanges left and right, which changes no label.
    pub(super) fn mirror(&mut self) {
        self.start = self.start.mirrored();
        for ply in &mut self.plies {
            ply.mv = ply.mv.mirrored();
        }
    }
}

/// Calls `keep` with each game in the file, and its number.
pub(super) fn read(
    path: &Path,
    mut keep: impl FnMut(usize, ScoredGame) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let text =
        std::fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    // A last line with no end is still being written.
    for (index, line) in text.split_inclusive('\n').filter_map(|l| l.strip_suffix('\n')).enumerate()
    {
        let kept = line.parse().and_then(|game| keep(index, game));
        kept.with_context(|| format!("{}, line {}", path.display(), index + 1))?;
    }
    Ok(())
}
