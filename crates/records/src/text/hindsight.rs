//! Settles a move that could be made by either of two pieces, by the moves that follow it.

use super::sheet::Item;
use xiangqi_rules::board::{Move, Position};
use xiangqi_rules::notation::{Dialect, Written};

/// How many readings of a line are followed at once.
const MOST_READINGS: usize = 64;
/// How many items and moves are looked at for one game, so that time stays in proportion.
const EFFORT: usize = 200_000;

pub(super) struct Hindsight {
    dialect: Dialect,
    effort_left: usize,
}

impl Hindsight {
    pub(super) const fn new(dialect: Dialect) -> Self {
        Self { dialect, effort_left: EFFORT }
    }

    /// The one meaning of `written` under which the rest of its line, in `later`, can be played
    /// further than under any other.
    pub(super) fn settle(
        &mut self,
        position: &Position,
        written: Written,
        later: &[(Item, &str)],
    ) -> Option<Move> {
        let meanings = written.meanings(position, self.dialect);
        let mut readings: Vec<_> =
            meanings.into_iter().map(|mv| (mv, position.after(mv))).collect();
        let mut depth = 0_usize;
        for (item, _) in later {
            self.effort_left = self.effort_left.checked_sub(readings.len())?;
            match item {
                Item::Open => depth += 1,
                Item::Close => depth = depth.checked_sub(1)?,
                Item::Move(next) if depth == 0 => readings = self.extend(&readings, next),
                Item::Unreadable if depth == 0 => return None,
                _ => {}
            }
            let &(choice, _) = readings.first()?;
            if readings.iter().all(|&(other, _)| other == choice) {
                return Some(choice);
            } else if readings.len() > MOST_READINGS {
                return None;
            }
        }
        None
    }

    fn extend(&self, readings: &[(Move, Position)], next: &Written) -> Vec<(Move, Position)> {
        let mut extended = Vec::new();
        for &(choice, position) in readings {
            for mv in next.meanings(&position, self.dialect) {
                let reading = (choice, position.after(mv));
                if !extended.contains(&reading) {
                    extended.push(reading);
                }
            }
        }
        extended
    }
}
