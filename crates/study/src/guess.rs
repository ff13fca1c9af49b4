//! What a guess at a recorded move is worth.

use xiangqi_coach::Grade;
use xiangqi_engine::Score;

/// Two searches of moves that are as good differ by this much, in hundredths of a soldier.
const NOISE: i32 = 12;

/// A guess is held against the move that was played, and not against the engine's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Same,
    Better,
    AsGood,
    Playable,
    Doubtful,
    Poor,
}

impl Mark {
    pub const MOST_POINTS: u32 = 3;

    /// Of a guess that is not the move played. Both scores are the mover's.
    pub fn of(guess: Score, played: Score) -> Self {
        match Grade::of(played, guess) {
            _ if Grade::of(guess, played) >= Grade::Inaccuracy => Self::Better,
            _ if guess.centi() >= played.centi() - NOISE => Self::AsGood,
            Grade::Best | Grade::Good => Self::Playable,
            Grade::Inaccuracy => Self::Doubtful,
            Grade::Mistake | Grade::Blunder => Self::Poor,
        }
    }

    pub const fn points(self) -> u32 {
        match self {
            Self::Same | Self::Better | Self::AsGood => Self::MOST_POINTS,
            Self::Playable => 2,
            Self::Doubtful => 1,
            Self::Poor => 0,
        }
    }
}
