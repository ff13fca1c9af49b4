//! What a game against the computer means for the player's rating.

use serde::{Deserialize, Serialize};

use crate::model::coach::RatingChange;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stake {
    /// The game goes on, and its result will count.
    Open,
    Counted(Counted),
    Unrated(Unrated),
}

/// What a result did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Counted {
    pub(crate) change: RatingChange,
    /// The player had never beaten this level.
    pub(crate) is_first_win: bool,
}

/// Why a result does not count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Unrated {
    Hint,
    Undo,
    /// The coach warned of a blunder.
    Warning,
    LevelChanged,
    Odds,
    /// It began from a record or from the editor.
    SetPosition,
    /// It ended before both sides had moved.
    TooShort,
    /// A result has counted, and play went on from before it.
    AlreadyCounted,
    /// The game was stored without its reason.
    #[serde(other)]
    Unknown,
}
