//! Changes on their way to the disk. What it refuses waits here, and is tried again.

use std::collections::BTreeMap;

use super::games::Games;
use super::{bin, profile};
use crate::controller::store::Trouble;
use crate::model::library::Bin;
use crate::model::saved::{CollectionId, GameId, SavedGame};

#[derive(Clone, Default)]
pub(super) struct Held {
    /// `None` is a removal.
    pub(super) games: BTreeMap<GameId, Option<SavedGame>>,
    pub(super) marks: BTreeMap<CollectionId, Option<u64>>,
    pub(super) files: BTreeMap<profile::Part, Vec<u8>>,
}

impl Held {
    pub(super) fn is_empty(&self) -> bool {
        self.games.is_empty() && self.marks.is_empty() && self.files.is_empty()
    }

    /// The deleted collections, as they will be once all is written.
    pub(super) fn bin(&self, games: &Games, complain: &mut dyn FnMut(Trouble)) -> Bin {
        let mut bin = bin::read(&games.folder, complain);
        for (collection, deleted) in &self.marks {
            match deleted {
                Some(deleted) => bin.insert(collection.clone(), *deleted),
                None => bin.remove(collection),
            };
        }
        bin
    }

    /// Writes all that it can, and returns the troubles. Only a change that would destroy a newer
    /// version's file is given up.
    pub(super) fn write(&mut self, games: &Games) -> Vec<Trouble> {
        let mut troubles = Vec::new();
        let mut must_wait = |outcome: Result<(), Trouble>| {
            let must_wait = !matches!(outcome, Ok(()) | Err(Trouble::Newer { .. }));
            troubles.extend(outcome.err());
            must_wait
        };
        for (id, game) in std::mem::take(&mut self.games) {
            let outcome = game.as_ref().map_or_else(|| games.erase(&id), |game| games.save(game));
            if must_wait(outcome) {
                self.games.insert(id, game);
            }
        }
        for (collection, deleted) in std::mem::take(&mut self.marks) {
            if must_wait(bin::mark(&games.folder, &collection, deleted)) {
                self.marks.insert(collection, deleted);
            }
        }
        for (part, bytes) in std::mem::take(&mut self.files) {
            // Old settings hold what the other files take over, until those are written.
            let is_early = part == profile::Part::Settings && !self.files.is_empty();
            if is_early || must_wait(part.write(&games.folder, &bytes)) {
                self.files.insert(part, bytes);
            }
        }
        troubles
    }
}
