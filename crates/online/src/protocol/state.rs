//! A room as its members are told of it.

use serde::{Deserialize, Serialize};

use super::{Code, Name};
use xiangqi_rules::board::{Move, Side};
use xiangqi_rules::game::{Offer, TimeControl};
use xiangqi_rules::judge::{MoveLimit, Ruling};

/// What every game in a room is played under.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Terms {
    pub time: Option<TimeControl>,
    pub move_limit: MoveLimit,
}

/// Whole, but for the moves that the receiver already has.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct State {
    /// Grows with each state on one connection.
    pub rev: u64,
    pub code: Code,
    pub terms: Terms,
    /// Counts the room's games from 1.
    pub game: u32,
    /// Grows with each move, undo and rematch, so it never names two positions.
    pub step: u32,
    /// How many of the moves that the receiver has still stand; `moves` follow them.
    pub from: usize,
    pub moves: Vec<Move>,
    pub red: Option<Player>,
    pub black: Option<Player>,
    pub clocks: Option<Clocks>,
    #[serde(rename = "request")]
    pub offer: Option<Offer>,
    pub result: Option<Ruling>,
    pub spectators: usize,
    /// `None` for a spectator.
    pub you: Option<You>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub knocks: Vec<Knock>,
}

impl State {
    pub fn player(&self, side: Side) -> Option<&Player> {
        match side {
            Side::Red => self.red.as_ref(),
            Side::Black => self.black.as_ref(),
        }
    }

    pub fn has_begun(&self) -> bool {
        self.red.is_some() && self.black.is_some()
    }

    pub fn is_playing(&self) -> bool {
        self.has_begun() && self.result.is_none()
    }

    pub fn side(&self) -> Option<Side> {
        self.you.map(|you| you.side)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub name: Name,
    /// Has a connection to the room.
    pub present: bool,
    /// Has said that they will not be back.
    pub left: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct You {
    pub side: Side,
    /// The `seq` of the seat's last action that was carried out and stored.
    pub acked: u32,
}

/// The time left when the state was sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clocks {
    pub red_ms: u64,
    pub black_ms: u64,
    pub running: Option<Side>,
}

/// Someone without the code who asks for the free seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Knock {
    pub id: u64,
    pub name: Name,
}
