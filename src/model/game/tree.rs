//! The tree of moves, kept flat so that its depth costs no stack.

use std::iter::successors;

use crate::model::board::{Move, Position, Refusal};
use crate::model::rules::{Judge, MoveLimit, Outcome};

/// A place in one game: the start, or the position after one of its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct NodeId(u32);

impl NodeId {
    pub(crate) const ROOT: Self = Self(0);
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Node {
    /// The parent and the move from it; the root has neither.
    origin: Option<(NodeId, Move)>,
    first_child: Option<NodeId>,
    next_sibling: Option<NodeId>,
    comment: Box<str>,
}

/// Every move is legal. A node's first child continues its line, and the others are variations.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Game {
    start: Position,
    nodes: Vec<Node>,
    /// Names as in PGN (`Event`, `Red`, `Black`, `Date`), without `FEN` and `Result`.
    pub(crate) tags: Vec<(String, String)>,
    pub(crate) outcome: Option<Outcome>,
}

impl Game {
    pub(crate) fn new(start: Position) -> Self {
        Self { start, nodes: vec![Node::default()], tags: Vec::new(), outcome: None }
    }

    /// A game with no variations.
    pub(crate) fn from_line(judge: &Judge) -> Self {
        let mut game = Self::new(judge.positions()[0]);
        judge.moves().iter().fold(NodeId::ROOT, |node, &mv| game.add_legal(node, mv));
        game
    }

    pub(crate) fn start(&self) -> &Position {
        &self.start
    }

    pub(crate) fn tag(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    /// Adds `mv` as the last choice after `parent`, whose position is `position`, unless it is
    /// already there. Returns its node and the position after it.
    pub(crate) fn add(
        &mut self,
        parent: NodeId,
        position: &Position,
        mv: Move,
    ) -> Result<(NodeId, Position), Refusal> {
        let next = position.play(mv)?;
        let known = self.children(parent).find(|&child| self.move_to(child) == Some(mv));
        Ok((known.unwrap_or_else(|| self.add_legal(parent, mv)), next))
    }

    fn add_legal(&mut self, parent: NodeId, mv: Move) -> NodeId {
        let id = NodeId(self.nodes.len() as u32);
        match self.children(parent).last() {
            Some(sibling) => self.node_mut(sibling).next_sibling = Some(id),
            None => self.node_mut(parent).first_child = Some(id),
        }
        self.nodes.push(Node { origin: Some((parent, mv)), ..Node::default() });
        id
    }

    pub(crate) fn parent(&self, node: NodeId) -> Option<NodeId> {
        self.node(node).origin.map(|(parent, _)| parent)
    }

    /// The move that leads to `node`.
    pub(crate) fn move_to(&self, node: NodeId) -> Option<Move> {
        self.node(node).origin.map(|(_, mv)| mv)
    }

    pub(crate) fn children(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(self.node(node).first_child, |&child| self.node(child).next_sibling)
    }

    /// The nodes that follow `node` when the first choice is always taken.
    pub(crate) fn continuation(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(self.node(node).first_child, |&child| self.node(child).first_child)
    }

    pub(crate) fn main_line(&self) -> impl Iterator<Item = Move> {
        self.continuation(NodeId::ROOT).filter_map(|node| self.move_to(node))
    }

    /// The nodes from the first move to `node`.
    pub(crate) fn path(&self, node: NodeId) -> Vec<NodeId> {
        let mut path: Vec<_> = successors(Some(node), |&node| self.parent(node)).collect();
        path.pop();
        path.reverse();
        path
    }

    /// A judge who has followed the game as far as `node`.
    pub(crate) fn judge_at(&self, node: NodeId, limit: MoveLimit) -> Judge {
        let mut judge = Judge::new(self.start, limit);
        for mv in self.path(node).into_iter().filter_map(|node| self.move_to(node)) {
            judge.play(mv).expect("a game holds only legal moves");
        }
        judge
    }

    /// The comment after the move to `node`; the root's comes before the first move.
    pub(crate) fn comment(&self, node: NodeId) -> &str {
        &self.node(node).comment
    }

    pub(crate) fn set_comment(&mut self, node: NodeId, comment: &str) {
        self.node_mut(node).comment = comment.into();
    }

    fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id.0 as usize]
    }

    fn node_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.nodes[id.0 as usize]
    }
}
