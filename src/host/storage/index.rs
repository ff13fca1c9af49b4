//! The list of all games. `index.json` only spares reading files that have not changed, so it can
//! be deleted at any time.

use std::collections::BTreeMap;
use std::fs::DirEntry;
use std::time::UNIX_EPOCH;

use serde::{Deserialize, Serialize};

use super::folder::{Folder, SUBFOLDERS};
use super::format;
use super::imports::Batch;
use crate::controller::store::Trouble;
use crate::model::library::Entry;
use crate::model::saved::SavedGame;

const FILE: &str = "index.json";

/// A file's time of change, in nanoseconds, and its length.
type Stamp = (u64, u64);

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Index {
    files: BTreeMap<String, (Stamp, Vec<Entry>)>,
}

impl Index {
    pub(super) fn open(folder: &Folder) -> Self {
        let bytes = std::fs::read(folder.0.join(FILE)).unwrap_or_default();
        serde_json::from_slice(&bytes).unwrap_or_default()
    }

    /// Brings the index up to date with the folder, and returns whether that changed it.
    pub(super) fn refresh(&mut self, folder: &Folder, complain: &mut dyn FnMut(Trouble)) -> bool {
        let (mut old, mut has_changed) = (std::mem::take(&mut self.files), false);
        for (file, entry) in game_files(folder) {
            let stamp = stamp(&entry).unwrap_or_default();
            let known = old
                .remove(&file)
                .filter(|(known, _)| *known == stamp)
                .map(|(_, entries)| Ok(entries));
            has_changed |= known.is_none();
            let read = || {
                let (source, games) = read_games(folder, &file)?;
                Ok(games.iter().map(|game| Entry::of(game, &source)).collect())
            };
            match known.unwrap_or_else(read) {
                Ok(entries) => drop(self.files.insert(file, (stamp, entries))),
                Err(trouble) => complain(trouble),
            }
        }
        has_changed || !old.is_empty()
    }

    pub(super) fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.files.values().flat_map(|(_, entries)| entries)
    }

    /// If this fails, the next start only reads more.
    pub(super) fn keep(&self, folder: &Folder) {
        let _ = folder.write(FILE, &format::json(self));
    }
}

pub(super) fn game_files(folder: &Folder) -> impl Iterator<Item = (String, DirEntry)> {
    SUBFOLDERS.into_iter().flat_map(|subfolder| {
        folder.list(subfolder).map(move |(name, entry)| (format!("{subfolder}/{name}.json"), entry))
    })
}

/// The games in one of [`game_files`], and the name of the file that they were imported from.
pub(super) fn read_games(folder: &Folder, file: &str) -> Result<(String, Vec<SavedGame>), Trouble> {
    let Some(name) = file.strip_prefix("games/").and_then(|name| name.strip_suffix(".json")) else {
        let batch: Batch = folder.read(file)?.unwrap_or_default();
        return Ok((batch.source, batch.games));
    };
    let game = folder.read::<SavedGame>(file)?.zip(name.to_owned().try_into().ok());
    Ok((String::new(), game.map(|(game, id)| game.named(id)).into_iter().collect()))
}

fn stamp(entry: &DirEntry) -> Option<Stamp> {
    let metadata = entry.metadata().ok()?;
    Some((
        metadata.modified().ok()?.duration_since(UNIX_EPOCH).ok()?.as_nanos() as u64,
        metadata.len(),
    ))
}
