//! A game as the app keeps it: the moves, and who is playing them.

mod nodes;
mod record;

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::model::board::Side;
use crate::model::coach::Review;
use crate::model::engine::Level;
use crate::model::game::{Clock, Game, NodeId};
use crate::model::judge::{Judge, MoveLimit, Ruling};
pub(crate) use record::date;

/// Fields that this release does not know, kept so that a rewrite loses none.
pub(crate) type Unknown = serde_json::Map<String, serde_json::Value>;

/// Names a game, and the file that holds it, so it has no character that could leave a folder.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct GameId(String);

impl GameId {
    pub(crate) fn new(unix: u64, random: u32) -> Self {
        Self(format!("{unix}-{random:08x}"))
    }

    /// An imported game's id is the name of its batch, `+`, and its number.
    pub(crate) fn batch(&self) -> Option<&str> {
        self.0.split_once('+').map(|(batch, _)| batch)
    }
}

impl TryFrom<String> for GameId {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        let is_plain =
            !name.is_empty() && !name.starts_with('.') && !name.contains(['/', '\\', ':']);
        if is_plain { Ok(Self(name)) } else { Err("a game's id must be a plain file name") }
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Who moves for one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Seat {
    Human,
    Computer(Level),
    Remote,
}

/// What a game played in the app has beyond its record.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Table {
    /// Red's, then Black's.
    pub(crate) seats: [Seat; 2],
    /// How much of the main line stands on the board. The rest was undone, and can be redone.
    pub(crate) ply: usize,
    /// The moves that came from a record. A rematch starts after them.
    pub(crate) start_ply: usize,
    pub(crate) limit: MoveLimit,
    pub(crate) clock: Option<Clock>,
    pub(crate) ruling: Option<Ruling>,
    /// Black is at the bottom.
    pub(crate) flipped: bool,
    /// The result will not count towards the rating: there was help or a handicap, or a result
    /// has counted already.
    pub(crate) casual: bool,
    /// Two people chose to play on through repetitions.
    pub(crate) ignores_repetition: bool,
    #[serde(flatten)]
    unknown: Unknown,
}

impl Table {
    /// A lone player sits at the bottom.
    pub(crate) fn new(seats: [Seat; 2], limit: MoveLimit) -> Self {
        Self {
            seats,
            ply: 0,
            start_ply: 0,
            limit,
            clock: None,
            ruling: None,
            flipped: seats[0] != Seat::Human && seats[1] == Seat::Human,
            casual: false,
            ignores_repetition: false,
            unknown: Unknown::new(),
        }
    }

    pub(crate) fn seat(&self, side: Side) -> Seat {
        self.seats[side.index()]
    }

    /// The side of the only person at this device.
    pub(crate) fn lone_player(&self) -> Option<Side> {
        let is_human = |side| self.seat(side) == Seat::Human;
        Side::ALL.into_iter().find(|&side| is_human(side) && !is_human(!side))
    }

    pub(crate) fn is_watched(&self) -> bool {
        !self.seats.contains(&Seat::Human)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "nodes::Stored", into = "nodes::Stored")]
pub(crate) struct SavedGame {
    pub(crate) id: GameId,
    /// The name that the player gave it.
    pub(crate) title: Option<String>,
    /// Seconds since 1970.
    pub(crate) created: u64,
    pub(crate) updated: u64,
    pub(crate) game: Game,
    /// An imported game has none.
    pub(crate) table: Option<Table>,
    /// Of the main line, as far as it has got.
    pub(crate) review: Review,
    unknown: Unknown,
    unknown_by_node: Vec<(NodeId, Unknown)>,
}

impl SavedGame {
    pub(crate) fn new(id: GameId, game: Game, table: Option<Table>, created: u64) -> Self {
        let (review, unknown, unknown_by_node) = Default::default();
        Self {
            id,
            title: None,
            created,
            updated: created,
            game,
            table,
            review,
            unknown,
            unknown_by_node,
        }
    }

    /// A copied or renamed file is a game of its own, and must not overwrite its original.
    pub(crate) fn named(self, id: GameId) -> Self {
        Self { id, ..self }
    }

    /// Whether it can be taken up again on this device alone.
    pub(crate) fn is_unfinished(&self) -> bool {
        self.table.as_ref().is_some_and(|t| t.ruling.is_none() && !t.seats.contains(&Seat::Remote))
    }

    /// The node on the board: where play stands, or the end of a record.
    pub(crate) fn current_node(&self) -> NodeId {
        self.game.main_node(self.table.as_ref().map_or(usize::MAX, |table| table.ply))
    }

    pub(crate) fn judge_at(&self, node: NodeId) -> Judge {
        self.game.judge_at(node, self.table.as_ref().map(|table| table.limit).unwrap_or_default())
    }
}
