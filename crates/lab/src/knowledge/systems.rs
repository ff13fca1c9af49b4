//! Reads the classical opening systems, whose file explains its own format.

use std::collections::{HashMap, HashSet};

use anyhow::{Context, ensure};

use xiangqi_rules::board::{Move, Position};
use xiangqi_rules::notation::Notation;

/// The same for a position and its mirror image.
pub(super) fn image_key(position: &Position) -> u64 {
    position.key().min(position.mirrored().key())
}

#[derive(Default)]
pub(super) struct Systems {
    /// The positions that follow each position, in the order of their first mention.
    sequels: HashMap<u64, Vec<u64>>,
    names: HashMap<u64, String>,
}

impl Systems {
    pub(super) fn read(text: &str) -> anyhow::Result<Self> {
        let mut systems = Self::default();
        let mut open_lines: Vec<(usize, Vec<Position>)> = Vec::new();
        for (number, line) in (1..).zip(text.lines()) {
            let words = line.trim_start();
            if words.is_empty() || words.starts_with('#') {
                continue;
            }
            let indent = line.len() - words.len();
            open_lines.retain(|&(outer, _)| outer < indent);
            let starts =
                open_lines.last().map_or(vec![Position::start()], |(_, ends)| ends.clone());
            let ends = words.split_whitespace().try_fold(starts, |at, word| systems.add(at, word));
            open_lines.push((indent, ends.with_context(|| format!("line {number}"))?));
        }
        Ok(systems)
    }

    /// Applies a name, or a choice of moves, to `positions`, and returns the positions reached.
    fn add(&mut self, positions: Vec<Position>, word: &str) -> anyhow::Result<Vec<Position>> {
        if let Some(name) = word.strip_prefix('@') {
            for position in &positions {
                self.names.entry(image_key(position)).or_insert_with(|| format!("opening-{name}"));
            }
            return Ok(positions);
        }
        let mut reached = Vec::new();
        for text in word.split('|') {
            let before = reached.len();
            for position in &positions {
                let Ok(mv) = Notation::Wxf.read(position, text) else { continue };
                let next = position.after(mv);
                let sequels = self.sequels.entry(image_key(position)).or_default();
                if !sequels.contains(&image_key(&next)) {
                    sequels.push(image_key(&next));
                }
                reached.push(next);
            }
            ensure!(reached.len() > before, "{text} is not a legal move");
        }
        let mut seen = HashSet::new();
        let mut distinct = Vec::new();
        for position in reached {
            if seen.insert(position.key()) {
                distinct.push(position);
            }
        }
        Ok(distinct)
    }

    /// The classical moves of `position`, the main one first.
    pub(super) fn moves(&self, position: &Position) -> Vec<Move> {
        let leading_to = |&key| position.moves().find(|&mv| image_key(&position.after(mv)) == key);
        self.sequels
            .get(&image_key(position))
            .into_iter()
            .flatten()
            .filter_map(leading_to)
            .collect()
    }

    pub(super) fn name(&self, position: &Position) -> Option<&str> {
        self.names.get(&image_key(position)).map(String::as_str)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use xiangqi_rules::samples::{moves, mv};

    #[test]
    fn indented_lines_continue_every_choice_of_their_parent() {
        let systems = Systems::read("C2=5|P7+1\n  H8+7 @horse\n  C8=5\nE3+5").unwrap();
        let cannon = Position::start().after(mv("b2e2"));
        assert_eq!(systems.moves(&Position::start()).len(), 3);
        assert_eq!(systems.moves(&cannon), moves("b9c7 b7e7"));
        assert_eq!(systems.name(&cannon.after(mv("b9c7"))), Some("opening-horse"));
    }

    #[test]
    fn an_impossible_move_is_named_with_its_line() {
        let error = Systems::read("# Cannons\nC2=5\n  H8+7|R9=8").err().unwrap();
        assert_eq!(format!("{error:#}"), "line 3: R9=8 is not a legal move");
    }
}
