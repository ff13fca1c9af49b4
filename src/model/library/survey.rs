//! The player's own finished games, for the page that looks across them.

use std::sync::Arc;

use super::Entry;
use crate::model::record::normal_date;
use crate::model::saved::{SavedGame, Seat, date};
use crate::model::study::habits::{Digest, Sample};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct OwnGame {
    pub(crate) entry: Entry,
    pub(crate) sample: Sample,
}

impl OwnGame {
    /// `None` unless the player had one side, both sides moved, and there is a result. `digest` is
    /// asked only of a game with a review.
    pub(crate) fn of(entry: &Entry, digest: impl FnOnce() -> Option<Arc<Digest>>) -> Option<Self> {
        let (side, outcome) = entry.player.zip(entry.outcome)?;
        if entry.plies < 2 || entry.deleted.is_some() {
            return None;
        }
        let level = match entry.seats.map(|seats| seats[(!side).index()]) {
            Some(Seat::Computer(level)) => Some(level),
            _ => None,
        };
        let digest = if entry.is_reviewed { digest() } else { None };
        let sample =
            Sample { side, level, opening: entry.openings.last().cloned(), outcome, digest };
        Some(Self { entry: entry.clone(), sample })
    }

    /// Puts games in the order of play, which for an entered one is that of its date.
    pub(crate) fn sort(games: &mut [Self], zone: i32) {
        games.sort_by_cached_key(|Self { entry, .. }| {
            (normal_date(&entry.date).unwrap_or_else(|| date(entry.time, zone, '-')), entry.time)
        });
    }
}

impl SavedGame {
    /// `None` until it has a deep review.
    pub(crate) fn digest(&self) -> Option<Arc<Digest>> {
        let first_ply = self.table.as_ref().map_or(0, |table| table.start_ply);
        Digest::of(&self.judge_at(self.current_node()), &self.review, self.own_side()?, first_ply)
            .map(Arc::new)
    }
}
