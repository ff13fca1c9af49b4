//! Turns self-play games into labelled positions.

use std::path::Path;

use anyhow::{Context, ensure};
use arrayvec::ArrayVec;

use crate::engine::selfplay::ScoredGame;
use xiangqi_engine::evaluation::terms::{self, Holder, Tally, Term};
use xiangqi_engine::evaluation::{UNFADED, fade};
use xiangqi_engine::{Score, Slot};
use xiangqi_rules::board::Position;

/// How much of a label comes from the next ply's label and not from the ply's own score. The
/// moves that followed are, in effect, a deeper search than self-play could afford.
const HINDSIGHT: f32 = 0.7;
/// How much of a label is the game's result.
const RESULT_WEIGHT: f32 = 0.1;

type Cues = ArrayVec<u16, { Term::MOST_ACTIVE }>;

#[derive(Default)]
struct CueTally(Cues);

impl Tally for CueTally {
    fn add(&mut self, holder: Holder, term: Term) {
        self.0.push(term.cue(holder) as u16);
    }
}

/// A calm position from the mover's view.
pub(super) struct Sample {
    pub(super) slots: ArrayVec<Slot, 32>,
    /// Each activity term, as the number of its cue.
    pub(super) cues: Cues,
    pub(super) phase: u8,
    pub(super) fade: f32,
    /// The expected result, from 0 to 1.
    pub(super) expectation: f32,
    /// The search's own score, which still tells leads apart where all are expected to win.
    pub(super) score: i16,
}

/// Calls `keep` with each sample in the file, and the number of its game.
pub(super) fn read(path: &Path, mut keep: impl FnMut(usize, Sample)) -> anyhow::Result<()> {
    let text =
        std::fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    // A last line with no end is still being written.
    for (index, line) in text.split_inclusive('\n').filter_map(|l| l.strip_suffix('\n')).enumerate()
    {
        let labelled =
            line.parse().and_then(|game| label(&game, &mut |sample| keep(index, sample)));
        labelled.with_context(|| format!("{}, line {}", path.display(), index + 1))?;
    }
    Ok(())
}

fn label(game: &ScoredGame, keep: &mut impl FnMut(Sample)) -> anyhow::Result<()> {
    let result_for = |side| game.outcome.winner().map_or(0.5, |winner| f32::from(winner == side));
    let last_turn =
        if game.moves.len().is_multiple_of(2) { game.start.turn() } else { !game.start.turn() };
    let mut later = result_for(last_turn);
    let mut hindsight = vec![0.0; game.moves.len()];
    for (label, &(_, score)) in hindsight.iter_mut().zip(&game.moves).rev() {
        later = (1.0 - HINDSIGHT) * Score::from(score).win_chance() + HINDSIGHT * (1.0 - later);
        *label = later;
    }

    let mut position = game.start;
    for (&(mv, score), hindsight) in game.moves.iter().zip(hindsight) {
        ensure!(position.is_legal(mv), "{mv} is illegal");
        if !position.in_check() && position.kind_at(mv.to()).is_none() && score.abs() < 5000 {
            let result = result_for(position.turn());
            let expectation = (1.0 - RESULT_WEIGHT) * hindsight + RESULT_WEIGHT * result;
            keep(Sample::new(&position, expectation, score as i16));
        }
        position.make(mv);
    }
    Ok(())
}

impl Sample {
    pub(super) fn new(position: &Position, expectation: f32, score: i16) -> Self {
        let slot =
            |square| Some(Slot::new(position.piece_at(square)?, square).seen_by(position.turn()));
        let mut tally = CueTally::default();
        terms::activity(position, &mut tally);
        Self {
            slots: position.occupied().into_iter().filter_map(slot).collect(),
            cues: tally.0,
            phase: terms::phase(position) as u8,
            fade: fade(position) as f32 / UNFADED as f32,
            expectation,
            score,
        }
    }
}
