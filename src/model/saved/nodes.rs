//! The stored form of a game: a flat list of moves, each naming its parent, since nested JSON
//! would meet the reader's depth limit in any long game.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::{GameId, SavedGame, Table, Unknown};
use crate::model::board::{Move, Position};
use crate::model::coach::Review;
use crate::model::game::{Game, NodeId};
use crate::model::judge::Outcome;

#[derive(Serialize, Deserialize)]
pub(super) struct Stored {
    id: GameId,
    title: Option<String>,
    created: u64,
    updated: u64,
    tags: Vec<(String, String)>,
    outcome: Option<Outcome>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    end: Option<usize>,
    table: Option<Table>,
    start: Position,
    #[serde(flatten)]
    note: Note,
    nodes: Vec<Node>,
    #[serde(default)]
    review: Review,
    #[serde(flatten)]
    unknown: Unknown,
}

#[derive(Serialize, Deserialize)]
struct Node {
    /// 0 is the start, and `n` the `n`th node of the list. A parent comes before its children,
    /// and its first child continues its line.
    parent: usize,
    #[serde(rename = "move")]
    mv: Move,
    #[serde(flatten)]
    note: Note,
    #[serde(flatten)]
    unknown: Unknown,
}

/// What an annotator has added to a node.
#[derive(Serialize, Deserialize)]
struct Note {
    #[serde(default, skip_serializing_if = "String::is_empty")]
    comment: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    glyphs: Vec<u8>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    unplayable: Vec<(Move, String)>,
}

impl Note {
    fn of(game: &Game, node: NodeId) -> Self {
        let (glyphs, unplayable) = (game.glyphs(node).to_vec(), game.unplayable(node).to_vec());
        Self { comment: game.comment(node).to_owned(), glyphs, unplayable }
    }

    fn add_to(&self, game: &mut Game, node: NodeId) {
        game.extend_comment(node, &self.comment);
        for &glyph in &self.glyphs {
            game.add_glyph(node, glyph);
        }
        for (mv, comment) in &self.unplayable {
            game.add_unplayable(node, *mv, comment);
        }
    }
}

impl From<SavedGame> for Stored {
    fn from(saved: SavedGame) -> Self {
        let SavedGame {
            id,
            title,
            created,
            updated,
            game,
            end,
            table,
            review,
            unknown,
            unknown_by_node,
        } = saved;
        let mut unknown_by_node: HashMap<_, _> = unknown_by_node.into_iter().collect();
        let (mut order, mut nodes) = (vec![NodeId::ROOT], Vec::new());
        let mut parent = 0;
        while let Some(&parent_id) = order.get(parent) {
            for child in game.children(parent_id) {
                order.push(child);
                nodes.extend(game.move_to(child).map(|mv| Node {
                    parent,
                    mv,
                    note: Note::of(&game, child),
                    unknown: unknown_by_node.remove(&child).unwrap_or_default(),
                }));
            }
            parent += 1;
        }
        let (start, note) = (*game.start(), Note::of(&game, NodeId::ROOT));
        let (outcome, tags) = (game.outcome, game.tags);
        Self {
            id,
            title,
            created,
            updated,
            tags,
            outcome,
            end,
            table,
            start,
            note,
            nodes,
            review,
            unknown,
        }
    }
}

impl TryFrom<Stored> for SavedGame {
    type Error = String;

    fn try_from(stored: Stored) -> Result<Self, String> {
        let Stored { id, title, created, updated, table, review, unknown, .. } = stored;
        let mut game = Game::new(stored.start);
        game.tags = stored.tags;
        game.outcome = stored.outcome;
        stored.note.add_to(&mut game, NodeId::ROOT);
        let (mut placed, mut unknown_by_node) = (vec![(NodeId::ROOT, stored.start)], Vec::new());
        for node in stored.nodes {
            let number = placed.len();
            let (parent, position) = placed
                .get(node.parent)
                .ok_or_else(|| format!("node {number} comes before its parent"))?;
            let next = position
                .play(node.mv)
                .map_err(|refusal| format!("node {number}, {}, is illegal: {refusal}", node.mv))?;
            let id = game.add_legal(*parent, node.mv);
            node.note.add_to(&mut game, id);
            placed.push((id, next));
            if !node.unknown.is_empty() {
                unknown_by_node.push((id, node.unknown));
            }
        }
        if table.as_ref().is_some_and(|table| table.ply > game.main_line().count()) {
            return Err("play stands beyond the last move".to_owned());
        }
        let end = stored.end.filter(|&end| end < game.main_line().count());
        let mut saved = Self {
            id,
            title,
            created,
            updated,
            game,
            end,
            table,
            review,
            unknown,
            unknown_by_node,
        };
        if !saved.review.moves.is_empty() {
            saved.review.keep_agreeing_with(&saved.judge_at(saved.current_node()));
        }
        Ok(saved)
    }
}
