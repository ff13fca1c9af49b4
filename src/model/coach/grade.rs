//! How bad a move is, by the winning chances that it gives up.

use serde::{Deserialize, Serialize};

use crate::model::engine::Score;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Grade {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

/// From a level game, these cost about a soldier, an elephant and most of a horse.
const LOSSES: [(Grade, f32); 3] =
    [(Grade::Blunder, 0.30), (Grade::Mistake, 0.18), (Grade::Inaccuracy, 0.10)];

/// About a horse, on the engine's scale.
const PIECE: i32 = 400;
/// Beyond this lead, more material changes nothing.
const OVERWHELMING: i32 = 1500;

impl Grade {
    /// The grade of a move that is not the best. Both scores are the mover's, before it moves.
    pub(crate) fn of(best: Score, played: Score) -> Self {
        let loss = best.win_chance() - played.win_chance();
        let is_short = |score: Score| score.mate().is_some_and(|moves| (1..=2).contains(&moves));
        // Walking into a short mate throws away all there was, even if that was little.
        let loss = if is_short(-played) && loss >= LOSSES[2].1 { 1.0 } else { loss };
        let by_chances = LOSSES.into_iter().find(|&(_, least)| loss >= least);
        // In a decided game the chances hardly move, but a learner still wants to hear of a
        // piece thrown away or a short mate overlooked.
        let material = |score: Score| score.centi().clamp(-OVERWHELMING, OVERWHELMING);
        let careless = material(best) - material(played) >= PIECE
            || (is_short(best) && played.mate().is_none_or(|moves| moves > 3))
            || (is_short(-played) && best.mate().is_none());
        by_chances.map_or(if careless { Self::Inaccuracy } else { Self::Good }, |(grade, _)| grade)
    }

    /// The name in message ids.
    pub(crate) const fn id(self) -> &'static str {
        ["best", "good", "inaccuracy", "mistake", "blunder"][self as usize]
    }
}

/// The score of a move for its maker, from the score of the best reply.
pub(super) fn before_reply(reply: Score) -> Score {
    match reply.mate() {
        Some(moves) if moves <= 0 => Score::from_mate(1 - moves),
        Some(moves) => Score::from_mate(-moves),
        None => -reply,
    }
}
