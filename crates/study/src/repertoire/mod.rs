//! The lines that a player has prepared for each side, and when each move is next to be drilled.

mod drill;
mod stored;

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

pub use drill::Recall;

use crate::key::{Key, walk};
use xiangqi_coach::Day;
use xiangqi_rules::board::{Move, Position, Side};
use xiangqi_rules::judge::Judge;

/// Legal moves from the opening position, which end with one of `side`'s.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prepared {
    side: Side,
    moves: Vec<Move>,
}

impl Prepared {
    /// Nobody learns more by heart.
    pub const MOST_PLIES: usize = 50;

    /// As much of `moves` as makes a line, if any does.
    pub fn new(side: Side, moves: impl IntoIterator<Item = Move>) -> Option<Self> {
        let (mut position, mut line) = (Position::start(), Vec::new());
        let mut passed = HashSet::from([Key::of(&position).hash]);
        for mv in moves.into_iter().take(Self::MOST_PLIES) {
            position = position.play(mv).ok()?;
            // A drill never goes back to a position, so it would never ask for this move.
            if !passed.insert(Key::of(&position).hash) {
                break;
            }
            line.push(mv);
        }
        if line.len() % 2 == side.index() {
            line.pop();
        }
        (!line.is_empty()).then_some(Self { side, moves: line })
    }

    pub const fn side(&self) -> Side {
        self.side
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }
}

/// The moves of each position in one side's lines, oriented, with the hashes that they lead to. A
/// line's last position is there with no moves.
type Tree = HashMap<u64, Vec<(Move, u64)>>;

/// How well the player knows their move in one position. With no card it is new, and due.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Card {
    fen: String,
    /// How many times in a row it has been recalled when it was due.
    streak: usize,
    due: Day,
    /// The day on which it last changed.
    seen: Day,
    #[serde(flatten)]
    unknown: Map<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "stored::Stored", into = "stored::Stored")]
pub struct Repertoire {
    lines: Vec<Prepared>,
    /// Those of a removed line stay, in case it comes back.
    cards: BTreeMap<u64, Card>,
    /// Red's and Black's.
    trees: [Arc<Tree>; 2],
    /// The positions in which each side has a move to recall.
    asked: [Arc<Vec<u64>>; 2],
    unknown: Map<String, Value>,
}

/// Where a game left the player's lines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Departure {
    /// From 0, of the first move that is not in them.
    pub ply: usize,
    pub before: Position,
    pub played: Move,
    /// What the lines have there. None if the game followed one to its end.
    pub prepared: Vec<Move>,
}

impl Repertoire {
    pub fn lines(&self) -> &[Prepared] {
        &self.lines
    }

    /// Whether all its moves are there, be they in several lines.
    pub fn has(&self, line: &Prepared) -> bool {
        walk(&Position::start(), line.moves.iter().copied())
            .all(|visit| visit.next.is_none_or(|mv| self.has_step(line.side, visit.key, mv)))
    }

    /// A line takes the place of those that it carries on. Returns whether it was new.
    pub fn add(&mut self, line: Prepared) -> bool {
        if self.has(&line) {
            return false;
        }
        let is_carried_on = |old: &Prepared| {
            let mirrored = old.moves.iter().map(|mv| mv.mirrored());
            let head = &line.moves[..old.moves.len().min(line.moves.len())];
            old.side == line.side && (old.moves == head || mirrored.eq(head.iter().copied()))
        };
        self.lines.retain(|old| !is_carried_on(old));
        self.plant(&line);
        self.lines.push(line);
        true
    }

    pub fn remove(&mut self, line: &Prepared) {
        let mut lines = std::mem::take(&mut self.lines);
        lines.retain(|other| other != line);
        self.replant(lines);
    }

    fn replant(&mut self, lines: Vec<Prepared>) {
        self.trees = Default::default();
        self.asked = Default::default();
        for line in &lines {
            self.plant(line);
        }
        self.lines = lines;
    }

    fn plant(&mut self, line: &Prepared) {
        let tree = Arc::make_mut(&mut self.trees[line.side.index()]);
        let visits: Vec<_> = walk(&Position::start(), line.moves.iter().copied()).collect();
        for (visit, after) in visits.iter().zip(&visits[1..]) {
            let Some(mv) = visit.next else { continue };
            let step = (visit.key.orient(mv), after.key.hash);
            tree.entry(after.key.hash).or_default();
            let moves = tree.entry(visit.key.hash).or_default();
            if moves.is_empty() && visit.ply % 2 == line.side.index() {
                Arc::make_mut(&mut self.asked[line.side.index()]).push(visit.key.hash);
            }
            if moves.iter().all(|&(_, next)| next != after.key.hash) {
                moves.push(step);
            }
        }
    }

    /// Adds the lines that only `other` has, and takes the later of two cards, as when a backup is
    /// restored. Doing so again changes nothing.
    pub fn merge(&mut self, other: &Self) {
        for line in &other.lines {
            self.add(line.clone());
        }
        for (&hash, theirs) in &other.cards {
            let age = |card: &Card| (card.seen, card.due);
            if self.cards.get(&hash).is_none_or(|ours| age(ours) < age(theirs)) {
                self.cards.insert(hash, theirs.clone());
            }
        }
    }

    /// What `side`'s lines have in `position`, whoever is to move there.
    pub fn moves(&self, side: Side, position: &Position) -> Vec<Move> {
        let key = Key::of(position);
        self.steps(side, key).iter().map(|&(mv, _)| key.orient(mv)).collect()
    }

    pub fn contains(&self, side: Side, position: &Position, mv: Move) -> bool {
        self.has_step(side, Key::of(position), mv)
    }

    fn has_step(&self, side: Side, key: Key, mv: Move) -> bool {
        self.steps(side, key).iter().any(|&(known, _)| key.fold(key.orient(known)) == key.fold(mv))
    }

    fn steps(&self, side: Side, key: Key) -> &[(Move, u64)] {
        self.trees[side.index()].get(&key.hash).map_or(&[], Vec::as_slice)
    }

    /// Where `game` left `side`'s lines for good. `None` if it never was in them, or still is.
    pub fn departure(&self, side: Side, game: &Judge) -> Option<Departure> {
        let tree = &self.trees[side.index()];
        let visits = walk(&game.positions()[0], game.moves().iter().copied());
        let last = visits.filter(|visit| tree.contains_key(&visit.key.hash)).last()?;
        let before = game.positions()[last.ply];
        Some(Departure {
            ply: last.ply,
            before,
            played: last.next?,
            prepared: self.moves(side, &before),
        })
    }
}
