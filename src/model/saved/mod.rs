//! A game as the app keeps it: the moves, and who is playing them.

mod details;
mod id;
mod lines;
mod origin;
mod record;
mod stake;
mod stored;
mod table;
mod verdicts;

pub(crate) use details::{Detail, Details, Field};
pub(crate) use id::{CollectionId, GameId};
pub(crate) use origin::Origin;
pub(crate) use record::{date, file_stem};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
pub(crate) use stake::{Counted, Stake, Unrated};
pub(crate) use table::{Seat, Table};

use crate::model::board::{Move, Position, Side};
use crate::model::coach::{Review, Viewpoint};
use crate::model::game::{Game, MatchState, NodeId};
use crate::model::judge::{Judge, MoveLimit, Outcome, Ruling};

/// Fields that this release does not know, kept so that a rewrite loses none.
pub(crate) type Unknown = serde_json::Map<String, serde_json::Value>;

/// A screen that has the game open holds it with a [`Match`](crate::model::game::Match) or a
/// [`Cursor`](crate::model::game::Cursor) in place of the bare tree.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SavedGame<G = Game> {
    pub(crate) id: GameId,
    /// The name that the player gave it.
    pub(crate) title: Option<String>,
    /// Seconds since 1970.
    pub(crate) created: u64,
    pub(crate) updated: u64,
    /// When it went to the bin.
    pub(crate) deleted: Option<u64>,
    pub(crate) origin: Option<Origin>,
    pub(crate) game: G,
    /// The ply of the record's last move, where lines have been kept after it.
    pub(crate) end: Option<usize>,
    /// An imported game has none.
    pub(crate) table: Option<Table>,
    /// The side that the player had, where the seats do not say.
    pub(crate) player: Option<Side>,
    /// Of the main line, as far as it has got.
    pub(crate) review: Review,
    unknown: Unknown,
    unknown_by_node: Vec<(NodeId, Unknown)>,
}

impl<G> SavedGame<G> {
    pub(crate) fn new(id: GameId, game: G, table: Option<Table>, created: u64) -> Self {
        Self {
            id,
            title: None,
            created,
            updated: created,
            deleted: None,
            origin: None,
            game,
            end: None,
            table,
            player: None,
            review: Review::default(),
            unknown: Unknown::new(),
            unknown_by_node: Vec::new(),
        }
    }

    /// Whose game it is to a review. `outcome` is the record's.
    pub(crate) fn viewpoint(&self, outcome: Option<Outcome>) -> Viewpoint {
        let ruled = self.table.as_ref().and_then(|table| table.ruling).map(|ruling| ruling.outcome);
        let first_ply = self.table.as_ref().map_or(0, |table| table.start_ply);
        Viewpoint { player: self.own_side(), first_ply, outcome: ruled.or(outcome) }
    }

    pub(crate) fn own_side(&self) -> Option<Side> {
        self.table.as_ref().and_then(Table::lone_player).or(self.player)
    }

    /// The same in all but the form in which it holds its moves.
    pub(crate) fn holding<H>(&self, game: H) -> SavedGame<H> {
        SavedGame {
            id: self.id.clone(),
            title: self.title.clone(),
            created: self.created,
            updated: self.updated,
            deleted: self.deleted,
            origin: self.origin.clone(),
            game,
            end: self.end,
            table: self.table.clone(),
            player: self.player,
            review: self.review.clone(),
            unknown: self.unknown.clone(),
            unknown_by_node: self.unknown_by_node.clone(),
        }
    }
}

impl SavedGame {
    /// A copied or renamed file is a game of its own, and must not overwrite its original.
    pub(crate) fn named(self, id: GameId) -> Self {
        Self { id, ..self }
    }

    pub(crate) fn undeleted(mut self) -> Self {
        self.deleted = None;
        self
    }

    /// Whether it can be taken up again on this device alone.
    pub(crate) fn is_unfinished(&self) -> bool {
        self.table.as_ref().is_some_and(|t| t.ruling.is_none() && !t.seats.contains(&Seat::Remote))
    }

    /// Whether it holds nothing to keep: it was opened, and left before its first move.
    pub(crate) fn is_blank(&self) -> bool {
        self.is_unfinished() && self.title.is_none() && self.game == Game::new(Position::start())
    }

    /// The moves that were played or recorded, without any that were taken back or kept after.
    pub(crate) fn plies(&self) -> usize {
        let played = self.table.as_ref().map(|table| table.ply);
        played.or(self.end).unwrap_or_else(|| self.game.main_line().count())
    }

    /// Those [`plies`](Self::plies).
    pub(crate) fn moves(&self) -> impl Iterator<Item = Move> {
        self.game.main_line().take(self.plies())
    }

    /// Where play here began, after any moves that came from a record.
    pub(crate) fn first_position(&self) -> Position {
        let given =
            self.game.main_line().take(self.table.as_ref().map_or(0, |table| table.start_ply));
        given.fold(*self.game.start(), |position, mv| position.after(mv))
    }

    /// The node on the board: where play stands, or the end of a record.
    pub(crate) fn current_node(&self) -> NodeId {
        self.game.main_node(self.plies())
    }

    pub(crate) fn limit(&self) -> MoveLimit {
        self.table.as_ref().map(|table| table.limit).unwrap_or_default()
    }

    pub(crate) fn judge_at(&self, node: NodeId) -> Judge {
        self.game.judge_at(node, self.limit())
    }

    /// Takes a room's last word on a game that was played in it, and returns whether that was news.
    pub(crate) fn conclude(&mut self, moves: &[Move], ruling: Option<Ruling>) -> bool {
        let Some(table) = &self.table else { return false };
        let mut game = table.resume(self.game.clone());
        if game.judge().moves() == moves && game.ruling() == ruling {
            return false;
        }
        game.mirror(moves, MatchState { ruling, ..game.state().clone() });
        self.table = Some(table.with(&game, 0));
        self.review.keep_agreeing_with(game.judge());
        self.end = self.end.map(|_| game.ply());
        self.game = game.sheet().game().clone();
        self.game.outcome = ruling.map(|ruling| ruling.outcome);
        true
    }
}

impl Serialize for SavedGame {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        stored::Stored::from(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for SavedGame {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        stored::Stored::deserialize(deserializer)?.try_into().map_err(serde::de::Error::custom)
    }
}
