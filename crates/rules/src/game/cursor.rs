//! A place in a game's tree.

use super::{Game, NodeId};
use crate::board::{Move, Position, Refusal};
use crate::judge::{Judge, MoveLimit, Outcome};

/// A game, one node of it, and a judge who has followed the moves to that node. They always agree.
///
/// ```
/// use xiangqi_rules::{Cursor, Game, MoveLimit, Position};
///
/// let mut cursor = Cursor::new(Game::new(Position::start()), MoveLimit::Fifty);
/// cursor.play("h2e2".parse()?)?;
/// cursor.play("h9g7".parse()?)?;
/// cursor.back();
/// let variation = cursor.play("h7e7".parse()?)?;
/// assert_eq!((cursor.ply(), cursor.game().main_line().last()), (2, Some("h9g7".parse()?)));
/// cursor.remove(variation);
/// assert_eq!((cursor.ply(), cursor.last_move()), (1, Some("h2e2".parse()?)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Cursor {
    game: Game,
    node: NodeId,
    judge: Judge,
}

impl Cursor {
    /// Stands before the first move.
    pub fn new(game: Game, limit: MoveLimit) -> Self {
        Self { judge: Judge::new(*game.start(), limit), node: NodeId::ROOT, game }
    }

    /// The whole tree.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Where it stands.
    pub fn node(&self) -> NodeId {
        self.node
    }

    /// The line from the start to here.
    pub fn judge(&self) -> &Judge {
        &self.judge
    }

    /// The position here.
    pub fn position(&self) -> &Position {
        self.judge.position()
    }

    /// The number of moves that lead here.
    pub fn ply(&self) -> usize {
        self.judge.moves().len()
    }

    /// The move that leads here.
    pub fn last_move(&self) -> Option<Move> {
        self.game.move_to(self.node)
    }

    /// The node before this one.
    pub fn parent(&self) -> Option<NodeId> {
        self.game.parent(self.node)
    }

    /// The choices from here: the one that continues this line, then the variations.
    pub fn children(&self) -> impl Iterator<Item = NodeId> {
        self.game.children(self.node)
    }

    /// Goes to any node of this game.
    pub fn go_to(&mut self, node: NodeId) {
        let (from, to) = (self.game.path(self.node), self.game.path(node));
        let shared = from.iter().zip(&to).take_while(|(a, b)| a == b).count();
        for _ in shared..from.len() {
            self.judge.undo();
        }
        for mv in to[shared..].iter().filter_map(|&step| self.game.move_to(step)) {
            self.judge.play(mv).expect("a game holds only legal moves");
        }
        self.node = node;
    }

    /// Steps back over the last move, which stays in the game.
    pub fn back(&mut self) -> Option<Move> {
        self.node = self.parent()?;
        self.judge.undo()
    }

    /// Follows `mv`, adding it as the last choice if the game does not have it here.
    pub fn play(&mut self, mv: Move) -> Result<NodeId, Refusal> {
        let (node, _) = self.game.add(self.node, self.judge.position(), mv)?;
        self.judge.play(mv)?;
        self.node = node;
        Ok(node)
    }

    /// Makes the path to here the main line.
    pub fn promote(&mut self) {
        self.game.promote(self.node);
    }

    /// Makes the move to `node` the first of its alternatives.
    pub fn prefer(&mut self, node: NodeId) {
        self.game.prefer(node);
    }

    /// Drops the move to `node` and all that follows it, first stepping out of that line.
    pub fn remove(&mut self, node: NodeId) {
        if let Some(parent) = self.game.parent(node)
            && self.game.path(self.node).contains(&node)
        {
            self.go_to(parent);
        }
        self.game.remove(node);
    }

    /// Replaces the comment here.
    pub fn set_comment(&mut self, comment: &str) {
        self.game.set_comment(self.node, comment);
    }

    /// Replaces the game's result.
    pub fn set_outcome(&mut self, outcome: Option<Outcome>) {
        self.game.outcome = outcome;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_judge_follows_any_walk_through_the_tree() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut cursor = Cursor::new(Game::new(Position::start()), MoveLimit::Sixty);
        for _ in 0..1500 {
            let anywhere = random.choice(cursor.game().nodes().collect::<Vec<_>>()).unwrap();
            match (random.u8(..20), random.choice(cursor.position().legal_moves())) {
                (0, _) => cursor.remove(anywhere),
                (1, _) => cursor.promote(),
                (2..5, _) => cursor.go_to(anywhere),
                (5..8, _) | (_, None) => drop(cursor.back()),
                (_, Some(mv)) => drop(cursor.play(mv).unwrap()),
            }
            assert!(cursor.game().nodes().any(|node| node == cursor.node()));
            assert_eq!(*cursor.judge(), cursor.game().judge_at(cursor.node(), MoveLimit::Sixty));
        }
    }
}
