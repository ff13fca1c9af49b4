//! The tree of moves, kept flat so that its depth costs no stack.

use std::collections::BTreeMap;
use std::iter::successors;
use std::num::NonZeroU32;

use crate::board::{Move, Position, Refusal};
use crate::judge::{Judge, MoveLimit, Outcome};

/// A place in one game: the start, or the position after one of its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct NodeId(NonZeroU32);

impl NodeId {
    /// The start, before any move.
    pub const ROOT: Self = Self(NonZeroU32::MIN);

    const fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

/// Sixteen bytes, since a collection has millions.
#[derive(Clone, Debug, Default)]
struct Node {
    /// The parent and the move from it; the root has neither.
    origin: Option<(NodeId, Move)>,
    first_child: Option<NodeId>,
    next_sibling: Option<NodeId>,
}

#[derive(Clone, Debug, Default, PartialEq)]
struct Note {
    comment: String,
    glyphs: Vec<u8>,
    unplayable: Vec<(Move, String)>,
}

/// Every move is legal. A node's first child continues its line, and the others are variations.
///
/// ```
/// use xiangqi_rules::Position;
/// use xiangqi_rules::game::{Game, NodeId};
///
/// let mut game = Game::new(Position::start());
/// let (cannon, position) = game.add(NodeId::ROOT, &Position::start(), "h2e2".parse()?)?;
/// game.add(cannon, &position, "h9g7".parse()?)?;
/// let (variation, _) = game.add(cannon, &position, "h7e7".parse()?)?;
/// game.set_comment(variation, "Same-direction cannons");
/// game.promote(variation);
/// assert_eq!(game.main_line().last(), Some("h7e7".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    start: Position,
    nodes: Vec<Node>,
    notes: BTreeMap<NodeId, Note>,
    /// Names as in PGN (`Event`, `Red`, `Black`, `Date`), without `FEN` and `Result`.
    pub tags: Vec<(String, String)>,
    /// `None` while it is unfinished, or if nobody recorded one.
    pub outcome: Option<Outcome>,
}

impl Game {
    /// A game with no moves yet.
    pub fn new(start: Position) -> Self {
        let (nodes, notes) = (vec![Node::default()], BTreeMap::new());
        Self { start, nodes, notes, tags: Vec::new(), outcome: None }
    }

    /// A game with no variations.
    pub fn from_line(judge: &Judge) -> Self {
        let mut game = Self::new(judge.positions()[0]);
        judge.moves().iter().fold(NodeId::ROOT, |node, &mv| game.add_legal(node, mv));
        game
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The value of the first tag with this name.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    /// Adds `mv` as the last choice after `parent`, whose position is `position`, unless it is
    /// already there. Returns its node and the position after it.
    pub fn add(
        &mut self,
        parent: NodeId,
        position: &Position,
        mv: Move,
    ) -> Result<(NodeId, Position), Refusal> {
        let next = position.play(mv)?;
        let known = self.children(parent).find(|&child| self.move_to(child) == Some(mv));
        Ok((known.unwrap_or_else(|| self.add_legal(parent, mv)), next))
    }

    /// Adds a legal move as the last choice, even if it is there already: annotators repeat a
    /// move to hang another line on it.
    pub fn add_legal(&mut self, parent: NodeId, mv: Move) -> NodeId {
        let id = NodeId(NonZeroU32::MIN.saturating_add(self.nodes.len() as u32));
        match self.children(parent).last() {
            Some(sibling) => self.node_mut(sibling).next_sibling = Some(id),
            None => self.node_mut(parent).first_child = Some(id),
        }
        self.nodes.push(Node { origin: Some((parent, mv)), ..Node::default() });
        id
    }

    /// Makes the path to `node` the main line.
    pub fn promote(&mut self, node: NodeId) {
        for step in self.path(node) {
            self.prefer(step);
        }
    }

    /// Makes the move to `node` the first of its alternatives.
    pub fn prefer(&mut self, node: NodeId) {
        if let Some(parent) = self.unlink(node) {
            self.node_mut(node).next_sibling = self.node_mut(parent).first_child.replace(node);
        }
    }

    /// Drops the move to `node` and all that follows it. Other nodes keep their ids.
    pub fn remove(&mut self, node: NodeId) {
        self.unlink(node);
    }

    /// Takes `node` from among its parent's choices, and returns the parent.
    fn unlink(&mut self, node: NodeId) -> Option<NodeId> {
        let parent = self.parent(node)?;
        let previous = self.children(parent).take_while(|&child| child != node).last();
        let next = self.node(node).next_sibling;
        let link = match previous {
            Some(previous) => &mut self.node_mut(previous).next_sibling,
            None => &mut self.node_mut(parent).first_child,
        };
        if *link == Some(node) {
            *link = next;
        }
        Some(parent)
    }

    /// Gives back the room that was kept for more moves.
    pub fn shrink_to_fit(&mut self) {
        self.nodes.shrink_to_fit();
    }

    /// The node before the move to `node`. The root has none.
    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        self.node(node).origin.map(|(parent, _)| parent)
    }

    /// The move that leads to `node`.
    pub fn move_to(&self, node: NodeId) -> Option<Move> {
        self.node(node).origin.map(|(_, mv)| mv)
    }

    /// The choices after `node`: the one that continues its line, then the variations.
    pub fn children(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(self.node(node).first_child, |&child| self.node(child).next_sibling)
    }

    /// The nodes that follow `node` when the first choice is always taken.
    pub fn continuation(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(self.node(node).first_child, |&child| self.node(child).first_child)
    }

    /// The next alternative to the move to `node`.
    pub fn next_sibling(&self, node: NodeId) -> Option<NodeId> {
        self.node(node).next_sibling
    }

    /// Every node from the root on: each, then all that follows it, then its alternatives.
    pub fn nodes(&self) -> impl Iterator<Item = NodeId> {
        successors(Some(NodeId::ROOT), |&node| {
            let mut ancestors = successors(Some(node), |&node| self.parent(node));
            self.node(node).first_child.or_else(|| ancestors.find_map(|up| self.next_sibling(up)))
        })
    }

    /// The moves from the start, always taking the first choice.
    pub fn main_line(&self) -> impl Iterator<Item = Move> {
        self.continuation(NodeId::ROOT).filter_map(|node| self.move_to(node))
    }

    /// The node after `ply` moves of the main line, or the line's end if it is shorter.
    pub fn main_node(&self, ply: usize) -> NodeId {
        self.continuation(NodeId::ROOT).take(ply).last().unwrap_or(NodeId::ROOT)
    }

    /// The nodes from the first move to `node`.
    pub fn path(&self, node: NodeId) -> Vec<NodeId> {
        let mut path: Vec<_> = successors(Some(node), |&node| self.parent(node)).collect();
        path.pop();
        path.reverse();
        path
    }

    /// A judge who has followed the game as far as `node`.
    pub fn judge_at(&self, node: NodeId, limit: MoveLimit) -> Judge {
        let mut judge = Judge::new(self.start, limit);
        for mv in self.path(node).into_iter().filter_map(|node| self.move_to(node)) {
            judge.play(mv).expect("a game holds only legal moves");
        }
        judge
    }

    /// The comment after the move to `node`; the root's comes before the first move.
    pub fn comment(&self, node: NodeId) -> &str {
        self.notes.get(&node).map_or("", |note| &note.comment)
    }

    /// Replaces the comment. An empty one removes it.
    pub fn set_comment(&mut self, node: NodeId, comment: &str) {
        comment.clone_into(&mut self.notes.entry(node).or_default().comment);
    }

    /// Adds `text` to the comment, on a line of its own.
    pub fn extend_comment(&mut self, node: NodeId, text: &str) {
        if !text.is_empty() {
            let comment = &mut self.notes.entry(node).or_default().comment;
            comment.extend((!comment.is_empty()).then_some('\n'));
            comment.push_str(text);
        }
    }

    /// An annotator's marks on the move to `node`, numbered as in PGN: 1 is `!` and 2 is `?`.
    pub fn glyphs(&self, node: NodeId) -> &[u8] {
        self.notes.get(&node).map_or(&[], |note| &note.glyphs)
    }

    /// Adds to [`Self::glyphs`].
    pub fn add_glyph(&mut self, node: NodeId, glyph: u8) {
        self.notes.entry(node).or_default().glyphs.push(glyph);
    }

    /// Moves recorded after `node` that cannot be played, since the first ignores a check, each
    /// with its comment. Other programs allow such lines, so they are kept, but outside the tree.
    pub fn unplayable(&self, node: NodeId) -> &[(Move, String)] {
        self.notes.get(&node).map_or(&[], |note| &note.unplayable)
    }

    /// Adds to [`Self::unplayable`].
    pub fn add_unplayable(&mut self, node: NodeId, mv: Move, comment: &str) {
        self.notes.entry(node).or_default().unplayable.push((mv, comment.into()));
    }

    /// All that a node holds, and how it links on, but not its id.
    fn contents(&self) -> impl Iterator<Item = (Option<Move>, [bool; 2], Option<&Note>)> {
        self.nodes().map(|id| {
            let links = [self.node(id).first_child.is_some(), self.next_sibling(id).is_some()];
            (self.move_to(id), links, self.notes.get(&id).filter(|note| **note != Note::default()))
        })
    }

    fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id.index()]
    }

    fn node_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.nodes[id.index()]
    }
}

/// Games are equal whatever the order in which their lines were added.
impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        (self.start, &self.tags, self.outcome) == (other.start, &other.tags, other.outcome)
            && self.contents().eq(other.contents())
    }
}

impl Eq for Game {}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::samples::moves;

    /// A game of these lines, and the last node of each.
    fn game_of<const N: usize>(lines: [&str; N]) -> (Game, [NodeId; N]) {
        let mut game = Game::new(Position::start());
        let ends = lines.map(|line| {
            let root = (NodeId::ROOT, Position::start());
            moves(line).into_iter().fold(root, |(node, at), mv| game.add(node, &at, mv).unwrap()).0
        });
        (game, ends)
    }

    #[test]
    fn a_promoted_line_comes_first_at_every_fork() {
        let (mut game, ends) = game_of(["h2e2", "c3c4 g6g5", "c3c4 b7c7", "g0e2"]);
        game.promote(ends[2]);
        assert_eq!(game, game_of(["c3c4 b7c7", "c3c4 g6g5", "h2e2", "g0e2"]).0);
    }

    #[test]
    fn a_removed_move_takes_its_lines_and_leaves_the_others() {
        let (mut game, ends) = game_of(["h2e2", "h2e2 h9g7", "c3c4", "g0e2"]);
        for node in [ends[0], ends[2], ends[0], NodeId::ROOT] {
            game.remove(node);
        }
        assert_eq!(game, game_of(["g0e2"]).0);
        assert_eq!(game.nodes().collect::<Vec<_>>(), [NodeId::ROOT, ends[3]]);
    }
}
