//! How bad a move is, by the winning chances that it gives up.

use serde::{Deserialize, Serialize};

use xiangqi_engine::Score;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

/// The lead, on the engine's scale, that multiplies the odds of winning by e. A new network may
/// change that scale: `docs/coach.md` says how this is fitted.
const ODDS_SCALE: f32 = 185.0;
/// The same in material, where a horse is 425.
const ODDS_IN_MATERIAL: f32 = 260.0;

/// From a level game, these cost about a soldier, an elephant and most of a horse.
const INACCURACY: f32 = 0.10;
pub(super) const MISTAKE: f32 = 0.19;
const BLUNDER: f32 = 0.30;
/// With less than this, a game is lost whether or not mate comes at once.
const LAST_HOPE: f32 = 0.03;

/// About a horse, on the engine's scale.
const PIECE: i32 = 300;
/// Beyond this lead, more material changes nothing.
const OVERWHELMING: i32 = 1500;

impl Grade {
    pub const ALL: [Self; 5] =
        [Self::Best, Self::Good, Self::Inaccuracy, Self::Mistake, Self::Blunder];

    /// The grade of a move that is not the best. Both scores are the mover's, before it moves.
    pub fn of(best: Score, played: Score) -> Self {
        let is_short = |score: Score| score.mate().is_some_and(|moves| (1..=2).contains(&moves));
        let loss = rounded(chance(best) - chance(played));
        // Walking into a short mate throws away all there was, even if that was little.
        if loss >= if is_short(-played) { LAST_HOPE } else { BLUNDER } {
            return Self::Blunder;
        }
        if loss >= MISTAKE {
            return Self::Mistake;
        }
        // In a decided game the chances hardly move, but a learner still wants to hear of a
        // piece thrown away or a short mate overlooked.
        let material = |score: Score| score.centi().clamp(-OVERWHELMING, OVERWHELMING);
        let careless = material(best) - material(played) >= PIECE
            || (is_short(best) && played.mate().is_none_or(|moves| moves > 3))
            || (is_short(-played) && best.mate().is_none());
        if loss >= INACCURACY || careless { Self::Inaccuracy } else { Self::Good }
    }

    /// The name in message ids.
    pub const fn id(self) -> &'static str {
        ["best", "good", "inaccuracy", "mistake", "blunder"][self as usize]
    }
}

/// To thousandths, as chances are stored.
pub(super) fn rounded(chance: f32) -> f32 {
    (chance * 1000.0).round() / 1000.0
}

/// The winning chances of the side whose score it is, where a draw counts half.
pub(super) fn chance(score: Score) -> f32 {
    rounded(1.0 / (1.0 + (-score.centi() as f32 / ODDS_SCALE).exp()))
}

/// What a fall from one winning chance to another is worth in material.
pub(super) fn cost(had: f32, kept: f32) -> i32 {
    let lead = |chance: f32| {
        let chance = chance.clamp(0.02, 0.98);
        ODDS_IN_MATERIAL * (chance / (1.0 - chance)).ln()
    };
    (lead(had) - lead(kept)) as i32
}

/// The score of a move for its maker, from the score of the best reply.
pub(super) fn before_reply(reply: Score) -> Score {
    match reply.mate() {
        Some(moves) if moves <= 0 => Score::from_mate(1 - moves),
        Some(moves) => Score::from_mate(-moves),
        None => -reply,
    }
}
