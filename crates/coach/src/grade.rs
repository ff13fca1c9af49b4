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

/// From a level game, these cost about a soldier, an elephant and most of a horse.
const INACCURACY: f32 = 0.10;
const MISTAKE: f32 = 0.18;
const BLUNDER: f32 = 0.30;
/// How far a short search may be out. Before the hardest word is used, the player gets the benefit
/// of this doubt in both scores.
const DOUBT: i32 = 90;

/// About a horse, on the engine's scale.
const PIECE: i32 = 400;
/// Beyond this lead, more material changes nothing.
const OVERWHELMING: i32 = 1500;

impl Grade {
    pub const ALL: [Self; 5] =
        [Self::Best, Self::Good, Self::Inaccuracy, Self::Mistake, Self::Blunder];

    /// The grade of a move that is not the best. Both scores are the mover's, before it moves.
    pub fn of(best: Score, played: Score) -> Self {
        let is_short = |score: Score| score.mate().is_some_and(|moves| (1..=2).contains(&moves));
        let chance = |score: Score, doubt| Score::from_centi(score.centi() + doubt).win_chance();
        let loss = chance(best, 0) - chance(played, 0);
        let sure_loss = chance(best, -DOUBT) - chance(played, DOUBT);
        // Walking into a short mate throws away all there was, even if that was little.
        if sure_loss >= if is_short(-played) { INACCURACY } else { BLUNDER } {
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

/// The score of a move for its maker, from the score of the best reply.
pub(super) fn before_reply(reply: Score) -> Score {
    match reply.mate() {
        Some(moves) if moves <= 0 => Score::from_mate(1 - moves),
        Some(moves) => Score::from_mate(-moves),
        None => -reply,
    }
}
