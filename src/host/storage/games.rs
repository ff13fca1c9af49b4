//! Where each game lies.
//!
//! A game is saved to a small file of its own in `games`, and later moved into the archive. An
//! imported one stays in its batch, and gets a copy like any other once the player changes it. So
//! the first of those three places that has a game has the true one.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use super::folder::{DataFolder, hold};
use super::format;
use super::pack::{self, Changes};
use super::packs::{ARCHIVE, IMPORTS, PackName, Packs};
use crate::controller::store::Trouble;
use crate::model::saved::{GameId, SavedGame};

pub(super) const LOOSE: &str = "games";
/// Past so many, the loose games are archived.
const MOST_LOOSE: usize = 100;
/// These, the latest, stay loose even then, since they are the likeliest to change again.
const KEPT_LOOSE: usize = 20;

pub(super) struct Games {
    pub(super) folder: Arc<DataFolder>,
    pub(super) packs: Packs,
    /// Held to change a loose file, and never for longer, since a move waits for it.
    changing_loose: Mutex<()>,
}

impl Games {
    pub(super) fn new(folder: Arc<DataFolder>) -> Self {
        Self { packs: Packs::new(folder.clone()), folder, changing_loose: Mutex::default() }
    }

    /// Fails if any of the places cannot be listed, so that its games would be missed.
    pub(super) fn check_listings(&self) -> Result<(), Trouble> {
        [LOOSE, ARCHIVE, IMPORTS].into_iter().try_for_each(|place| self.folder.check_listing(place))
    }

    pub(super) fn loose_ids(&self) -> Vec<GameId> {
        self.folder.list(LOOSE, "").iter().filter_map(|name| pack::id_of(name)).collect()
    }

    pub(super) fn load_loose(&self, id: &GameId) -> Result<Option<SavedGame>, Trouble> {
        Ok(self.folder.read::<SavedGame>(&loose_file(id))?.map(|game| game.named(id.clone())))
    }

    /// The player's copy, and not an import's.
    pub(super) fn load_own(&self, id: &GameId) -> Result<Option<SavedGame>, Trouble> {
        match self.load_loose(id)? {
            Some(game) => Ok(Some(game)),
            None => self.packs.load(&PackName::archive_of(id), id),
        }
    }

    pub(super) fn load(&self, id: &GameId) -> Result<Option<SavedGame>, Trouble> {
        match (self.load_own(id)?, PackName::batch_of(id)) {
            (None, Some(batch)) => self.packs.load(&batch, id),
            (own, _) => Ok(own),
        }
    }

    /// The ids of all the player's copies, readable or not, in order.
    pub(super) fn own_ids(&self) -> Vec<GameId> {
        let mut ids = self.loose_ids();
        for name in self.packs.archives() {
            ids.extend(self.packs.peek(&name));
        }
        ids.sort();
        ids.dedup();
        ids
    }

    pub(super) fn save(&self, game: &SavedGame) -> Result<(), Trouble> {
        let bytes = format::encode(game);
        let _changing = hold(&self.changing_loose);
        self.folder.write(&loose_file(&game.id), &bytes)
    }

    /// Removes every copy, the truest last, so that a kill cannot bring an earlier one back.
    pub(super) fn erase(&self, id: &GameId) -> Result<(), Trouble> {
        if let Some(batch) = PackName::batch_of(id) {
            self.packs.edit(&batch, [(id.clone(), None)].into())?;
        }
        self.packs.edit(&PackName::archive_of(id), [(id.clone(), None)].into())?;
        let _changing = hold(&self.changing_loose);
        self.folder.remove(&loose_file(id))
    }

    /// Moves loose games into the archive, if there are many. Android's backup counts a kilobyte
    /// for each file, and compresses nothing before it counts.
    pub(super) fn tidy(&self) {
        let mut ids = self.loose_ids();
        if ids.len() <= MOST_LOOSE {
            return;
        }
        ids.sort_by_cached_key(|id| self.folder.stamp(&loose_file(id)));
        ids.truncate(ids.len() - KEPT_LOOSE);
        let mut by_pack: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for id in ids {
            by_pack.entry(PackName::archive_of(&id)).or_default().push(id);
        }
        for (name, ids) in by_pack {
            // A game that cannot be archived is as safe where it is.
            if let Err(Trouble::CannotWrite(_)) = self.archive(&name, &ids) {
                return;
            }
        }
    }

    fn archive(&self, name: &PackName, ids: &[GameId]) -> Result<(), Trouble> {
        // The list tells of a damaged pack when it sets it aside, which this would do in silence.
        if self.packs.stamp(name).is_some() && self.packs.peek(name).is_empty() {
            return Ok(());
        }
        let mut moved = Vec::new();
        self.packs.edit_with(name, || {
            let mut changes = Changes::new();
            for id in ids {
                let Ok(Some(bytes)) = self.folder.read_bytes(&loose_file(id)) else { continue };
                let Ok(game) = format::decode::<SavedGame>(&bytes) else { continue };
                changes.insert(id.clone(), Some(format::encode(&game.named(id.clone()))));
                moved.push((loose_file(id), bytes));
            }
            changes
        })?;
        for (file, archived) in moved {
            let _changing = hold(&self.changing_loose);
            if self.folder.read_bytes(&file)? == Some(archived) {
                self.folder.remove(&file)?;
            }
        }
        Ok(())
    }
}

pub(super) fn loose_file(id: &GameId) -> String {
    format!("{LOOSE}/{}", pack::name_of(id))
}
