//! The stored form of a game. `docs/storage.md` shows one.

use serde::{Deserialize, Serialize};

use super::lines::{Node, Note, StoredLine, Tree};
use super::verdicts::StoredReview;
use super::{GameId, Origin, SavedGame, Table, Unknown};
use crate::model::board::{Position, Side};
use crate::model::judge::Outcome;

#[derive(Serialize, Deserialize)]
pub(super) struct Stored {
    id: GameId,
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<String>,
    created: u64,
    updated: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    deleted: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    origin: Option<Origin>,
    tags: Vec<(String, String)>,
    outcome: Option<Outcome>,
    #[serde(skip_serializing_if = "Option::is_none")]
    end: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    table: Option<Table>,
    #[serde(skip_serializing_if = "Option::is_none")]
    player: Option<Side>,
    start: Position,
    lines: Option<Vec<StoredLine>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    notes: Vec<(usize, Note)>,
    /// Version 1 has these in place of the two before.
    #[serde(skip_serializing)]
    nodes: Option<Vec<Node>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    review: Option<StoredReview>,
    #[serde(flatten)]
    unknown: Unknown,
}

impl From<&SavedGame> for Stored {
    fn from(saved: &SavedGame) -> Self {
        let Tree { lines, notes } = Tree::of(&saved.game, &saved.unknown_by_node);
        Self {
            id: saved.id.clone(),
            title: saved.title.clone(),
            created: saved.created,
            updated: saved.updated,
            deleted: saved.deleted,
            origin: saved.origin.clone(),
            tags: saved.game.tags.clone(),
            outcome: saved.game.outcome,
            end: saved.end,
            table: saved.table.clone(),
            player: saved.player,
            start: *saved.game.start(),
            lines: Some(lines),
            notes: notes.into_iter().collect(),
            nodes: None,
            review: StoredReview::of(&saved.review, &saved.game),
            unknown: saved.unknown.clone(),
        }
    }
}

impl TryFrom<Stored> for SavedGame {
    type Error = String;

    fn try_from(mut stored: Stored) -> Result<Self, String> {
        let tree = match (stored.lines, stored.nodes) {
            (Some(lines), _) => Tree { lines, notes: stored.notes.into_iter().collect() },
            (None, Some(nodes)) => {
                let start = Note::take_from(&mut stored.unknown);
                Tree::of_nodes(start.map_err(|error| error.to_string())?, nodes)
            }
            (None, None) => return Err("missing field `lines`".to_owned()),
        };
        let (mut game, unknown_by_node) = tree.grow(stored.start)?;
        game.tags = stored.tags;
        game.outcome = stored.outcome;
        let plies = game.main_line().count();
        if stored.table.as_ref().is_some_and(|table| table.ply > plies) {
            return Err("play stands beyond the last move".to_owned());
        }
        let mut saved = Self {
            id: stored.id,
            title: stored.title,
            created: stored.created,
            updated: stored.updated,
            deleted: stored.deleted,
            origin: stored.origin,
            end: stored.end.filter(|&end| end < plies),
            table: stored.table,
            player: stored.player,
            review: stored.review.map(|review| review.into_review(&game)).unwrap_or_default(),
            game,
            unknown: stored.unknown,
            unknown_by_node,
        };
        if !saved.review.moves.is_empty() {
            saved.review.keep_agreeing_with(&saved.judge_at(saved.current_node()));
        }
        Ok(saved)
    }
}
