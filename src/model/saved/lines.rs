//! The stored form of a game's moves: a flat list of lines, since nested JSON would meet the
//! reader's depth limit in any long game.
//!
//! The start is node 0, and the moves are numbered from 1 in the order in which they are listed.

use std::collections::{BTreeMap, HashMap, VecDeque};

use serde::{Deserialize, Serialize};

use super::Unknown;
use crate::model::board::{Move, Position};
use crate::model::game::{Game, NodeId};

/// Stored as one text, with spaces between.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(super) struct Moves(pub(super) Vec<Move>);

impl From<Moves> for String {
    fn from(moves: Moves) -> Self {
        moves.0.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
    }
}

impl TryFrom<String> for Moves {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let parse = |word: &str| word.parse().map_err(|_| format!("{word:?} is no move"));
        text.split_whitespace().map(parse).collect::<Result<_, _>>().map(Self)
    }
}

/// The first line from a node continues it, and any others are variations.
#[derive(Serialize, Deserialize)]
pub(super) struct StoredLine {
    from: usize,
    moves: Moves,
}

/// What an annotator has added to a node.
#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Note {
    #[serde(skip_serializing_if = "String::is_empty")]
    comment: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    glyphs: Vec<u8>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    unplayable: Vec<(Move, String)>,
    #[serde(flatten)]
    unknown: Unknown,
}

impl Note {
    /// Takes the note on the start, which version 1 has among the fields of the game.
    pub(super) fn take_from(fields: &mut Unknown) -> serde_json::Result<Self> {
        let names = ["comment", "glyphs", "unplayable"];
        let taken = names.into_iter().filter_map(|name| fields.remove_entry(name)).collect();
        serde_json::from_value(serde_json::Value::Object(taken))
    }
}

/// A move as version 1 has it.
#[derive(Deserialize)]
pub(super) struct Node {
    parent: usize,
    #[serde(rename = "move")]
    mv: Move,
    #[serde(flatten)]
    note: Note,
}

#[derive(Default)]
pub(super) struct Tree {
    pub(super) lines: Vec<StoredLine>,
    /// By the node's number.
    pub(super) notes: BTreeMap<usize, Note>,
}

impl Tree {
    pub(super) fn of(game: &Game, unknown_by_node: &[(NodeId, Unknown)]) -> Self {
        let unknown: HashMap<_, _> = unknown_by_node.iter().map(|(id, map)| (*id, map)).collect();
        let mut order = vec![NodeId::ROOT];
        let mut lines = Vec::new();
        let mut forks: VecDeque<_> = game.children(NodeId::ROOT).map(|first| (0, first)).collect();
        while let Some((from, first)) = forks.pop_front() {
            let mut moves = Vec::new();
            for node in [first].into_iter().chain(game.continuation(first)) {
                forks.extend(game.children(node).skip(1).map(|other| (order.len(), other)));
                order.push(node);
                moves.extend(game.move_to(node));
            }
            lines.push(StoredLine { from, moves: Moves(moves) });
        }
        let note = |node: NodeId| Note {
            comment: game.comment(node).to_owned(),
            glyphs: game.glyphs(node).to_vec(),
            unplayable: game.unplayable(node).to_vec(),
            unknown: unknown.get(&node).copied().cloned().unwrap_or_default(),
        };
        let notes = order.into_iter().map(note).enumerate();
        Self { lines, notes: notes.filter(|(_, note)| *note != Note::default()).collect() }
    }

    pub(super) fn of_nodes(start: Note, nodes: Vec<Node>) -> Self {
        let mut tree = Self { lines: Vec::new(), notes: [(0, start)].into() };
        for (number, Node { parent, mv, note }) in (1..).zip(nodes) {
            tree.lines.push(StoredLine { from: parent, moves: Moves(vec![mv]) });
            if note != Note::default() {
                tree.notes.insert(number, note);
            }
        }
        tree
    }

    /// The game, and the unknown fields of its nodes.
    pub(super) fn grow(self, start: Position) -> Result<(Game, Vec<(NodeId, Unknown)>), String> {
        let mut game = Game::new(start);
        let mut placed = vec![(NodeId::ROOT, start)];
        for StoredLine { mut from, moves } in self.lines {
            for mv in moves.0 {
                let number = placed.len();
                let (parent, position) = placed
                    .get(from)
                    .ok_or_else(|| format!("node {number} comes before its parent"))?;
                let next = position
                    .play(mv)
                    .map_err(|refusal| format!("node {number}, {mv}, is illegal: {refusal}"))?;
                placed.push((game.add_legal(*parent, mv), next));
                from = number;
            }
        }
        let mut unknown_by_node = Vec::new();
        for (number, note) in self.notes {
            let &(node, _) = placed.get(number).ok_or(format!("there is no node {number}"))?;
            game.extend_comment(node, &note.comment);
            for glyph in note.glyphs {
                game.add_glyph(node, glyph);
            }
            for (mv, comment) in &note.unplayable {
                game.add_unplayable(node, *mv, comment);
            }
            if !note.unknown.is_empty() {
                unknown_by_node.push((node, note.unknown));
            }
        }
        Ok((game, unknown_by_node))
    }
}
