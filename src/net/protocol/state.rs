//! A room as its members are told of it.

use serde::{Deserialize, Serialize};

use super::{Code, Name};
use crate::model::board::{Move, Side};
use crate::model::game::TimeControl;
use crate::model::rules::{MoveLimit, Ruling};

/// What every game in a room is played under.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Terms {
    pub(crate) time: Option<TimeControl>,
    pub(crate) move_limit: MoveLimit,
}

/// Whole, but for the moves that the receiver already has.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct State {
    /// Grows with each state on one connection.
    pub(crate) rev: u64,
    pub(crate) code: Code,
    pub(crate) terms: Terms,
    /// Counts the room's games from 1.
    pub(crate) game: u32,
    /// Grows with each move, undo and rematch, so it never names two positions.
    pub(crate) step: u32,
    /// How many of the moves that the receiver has still stand; `moves` follow them.
    pub(crate) from: usize,
    pub(crate) moves: Vec<Move>,
    pub(crate) red: Option<Player>,
    pub(crate) black: Option<Player>,
    pub(crate) clocks: Option<Clocks>,
    pub(crate) request: Option<Request>,
    pub(crate) result: Option<Ruling>,
    pub(crate) spectators: usize,
    /// `None` for a spectator.
    pub(crate) you: Option<You>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) knocks: Vec<Knock>,
}

impl State {
    pub(crate) fn player(&self, side: Side) -> Option<&Player> {
        match side {
            Side::Red => self.red.as_ref(),
            Side::Black => self.black.as_ref(),
        }
    }

    pub(crate) fn has_begun(&self) -> bool {
        self.red.is_some() && self.black.is_some()
    }

    pub(crate) fn is_playing(&self) -> bool {
        self.has_begun() && self.result.is_none()
    }

    pub(crate) fn side(&self) -> Option<Side> {
        self.you.map(|you| you.side)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Player {
    pub(crate) name: Name,
    /// Has a connection to the room.
    pub(crate) present: bool,
    /// Has said that they will not be back.
    pub(crate) left: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct You {
    pub(crate) side: Side,
    /// The `seq` of the seat's last action that was carried out and stored.
    pub(crate) acked: u32,
}

/// The time left when the state was sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Clocks {
    pub(crate) red_ms: u64,
    pub(crate) black_ms: u64,
    pub(crate) running: Option<Side>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum RequestKind {
    Undo,
    Draw,
    Rematch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Request {
    pub(crate) kind: RequestKind,
    pub(crate) by: Side,
    pub(crate) declined: bool,
}

/// Someone without the code who asks for the free seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Knock {
    pub(crate) id: u64,
    pub(crate) name: Name,
}
