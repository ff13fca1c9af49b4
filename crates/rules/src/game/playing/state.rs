//! All that a match holds beside its moves.

use serde::{Deserialize, Serialize};

use crate::board::Side;
use crate::game::{Clock, TimeControl};
use crate::judge::Ruling;

/// What one player can propose to the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum OfferKind {
    /// To take back the proposer's last move, and any reply to it.
    Undo,
    /// To end the game as a draw.
    Draw,
    /// To play again, once the game is over.
    Rematch,
}

/// The latest proposal in this position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    /// What is proposed.
    pub kind: OfferKind,
    /// Who proposes it.
    pub by: Side,
    /// Until then it awaits an answer.
    pub declined: bool,
}

/// With its moves, this is all that must be stored to [resume](super::Match::resume) a match.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct MatchState {
    /// `None` for a game without time.
    pub clock: Option<Clock>,
    /// By ply, what Red and Black had left when that position arose, where it is known.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub readings: Vec<Option<[u64; 2]>>,
    /// The latest offer.
    #[serde(rename = "request")]
    pub offer: Option<Offer>,
    /// What has been declined in this position, and so may not be offered again.
    pub declined: Vec<(Side, OfferKind)>,
    /// How the game ended.
    #[serde(rename = "result")]
    pub ruling: Option<Ruling>,
    /// The players have agreed that no repetition ends this game.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub ignores_repetition: bool,
}

impl MatchState {
    /// Before the first move.
    pub fn new(time: Option<TimeControl>) -> Self {
        Self { clock: time.map(Clock::new), ..Self::default() }
    }
}
