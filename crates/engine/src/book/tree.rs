//! The book's moves, found by position.

use std::collections::HashMap;

use xiangqi_rules::board::{Move, Position};

/// Holds each position in one of its two mirror images.
pub(super) struct Tree {
    /// A position's key, a move and its weight, in the order of the keys.
    moves: Vec<(u64, Move, u32)>,
    names: HashMap<u64, &'static str>,
}

impl Tree {
    /// Each line has a move in ICCS, its weight, and perhaps the name of the position after it.
    /// It is indented by one space for each move before it.
    pub(super) fn read(text: &'static str) -> Option<Self> {
        let mut tree = Self { moves: Vec::new(), names: HashMap::new() };
        let mut path = vec![Position::start()];
        for line in text.lines().filter(|line| !line.starts_with('#')) {
            let ply = line.len() - line.trim_ascii_start().len();
            let mut fields = line.split_ascii_whitespace();
            let mv = fields.next()?.parse().ok()?;
            let weight = fields.next()?.parse().ok()?;
            let position = path.get(ply).filter(|position| position.is_legal(mv))?;
            let next = position.after(mv);
            tree.moves.push((position.key(), mv, weight));
            tree.names.extend(fields.next().map(|name| (next.key(), name)));
            path.truncate(ply + 1);
            path.push(next);
        }
        tree.moves.sort_unstable();
        Some(tree)
    }

    /// The moves of `position` with their weights. A symmetrical one gets both images of each.
    pub(super) fn moves(&self, position: &Position) -> impl Iterator<Item = (Move, u32)> {
        let mirrored = self.stored(position.mirrored().key());
        self.stored(position.key()).chain(mirrored.map(|(mv, weight)| (mv.mirrored(), weight)))
    }

    fn stored(&self, key: u64) -> impl Iterator<Item = (Move, u32)> {
        let first = self.moves.partition_point(|entry| entry.0 < key);
        let entries = self.moves[first..].iter().take_while(move |entry| entry.0 == key);
        entries.map(|&(_, mv, weight)| (mv, weight))
    }

    pub(super) fn name(&self, position: &Position) -> Option<&'static str> {
        let named = |position: &Position| self.names.get(&position.key()).copied();
        named(position).or_else(|| named(&position.mirrored()))
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &'static str> {
        self.names.values().copied()
    }
}
