//! The data folder: settings, progress and games. `docs/storage.md` gives the formats.

mod folder;
pub(crate) mod format;
mod imports;
mod index;
mod librarian;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, HashSet};
use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;

use crate::controller::library;
use folder::Folder;
use librarian::{Errand, Librarian};
use serde::de::DeserializeOwned;

use crate::controller::mailbox::Mailbox;
use crate::controller::saved::{GameId, SavedGame};
use crate::controller::settings::Settings;
use crate::controller::store::{Reply, Request, Trouble};
use crate::model::coach::Progress;

const PROGRESS: &str = "progress.json";
const SETTINGS: &str = "settings.json";

#[derive(Debug, thiserror::Error)]
#[error("another copy of Xiangqi is already using {}; close it first, or give --data-dir", .0.display())]
pub(crate) struct InUse(PathBuf);

pub(crate) struct Storage {
    folder: Folder,
    mailbox: Mailbox,
    librarian: Sender<Errand>,
    /// Files that hold something we could not read, and so must never replace.
    untouchable: HashSet<String>,
    /// What the disk refused, tried again with every later write.
    unwritten: BTreeMap<String, Vec<u8>>,
    /// The system lets go of it however the process ends.
    _lock: Option<File>,
}

impl Storage {
    /// A folder that cannot be written is no error here: play goes on, and each failure is told.
    pub(crate) fn open(path: PathBuf, mailbox: Mailbox) -> Result<Self, InUse> {
        let lock = std::fs::create_dir_all(&path).and_then(|()| File::create(path.join("lock")));
        match lock.as_ref().map(File::try_lock) {
            Ok(Err(TryLockError::WouldBlock)) => return Err(InUse(path)),
            Err(error) => mailbox.send(Reply::Trouble(folder::cannot_write(error))),
            Ok(_) => {}
        }
        let (untouchable, unwritten) = Default::default();
        let folder = Folder(path);
        let librarian = Librarian::hire(folder.clone(), mailbox.clone());
        Ok(Self { folder, mailbox, librarian, untouchable, unwritten, _lock: lock.ok() })
    }

    pub(crate) fn folder(&self) -> &Path {
        &self.folder.0
    }

    /// The settings, and the latest unfinished game that can be read.
    pub(crate) fn load(&mut self) -> (Settings, Option<SavedGame>) {
        let mut settings = self.read(SETTINGS).unwrap_or_else(|| {
            let mut settings = Settings::default();
            settings.unfinished = self.find_unfinished();
            settings
        });
        while let Some(id) = settings.unfinished.last() {
            if let Some(game) = self.read_game(id).filter(SavedGame::is_unfinished) {
                return (settings, Some(game));
            }
            settings.unfinished.pop();
        }
        (settings, None)
    }

    pub(crate) fn load_progress(&mut self) -> Progress {
        self.read(PROGRESS).unwrap_or_default()
    }

    /// Only needed when the settings, which list them, are gone.
    fn find_unfinished(&mut self) -> Vec<GameId> {
        let ids = self.folder.list("games").filter_map(|(name, _)| GameId::try_from(name).ok());
        let games = ids.filter_map(|id| self.read_game(&id)).filter(SavedGame::is_unfinished);
        let mut found: Vec<_> = games.map(|game| (game.updated, game.id)).collect();
        found.sort();
        found.into_iter().map(|(_, id)| id).collect()
    }

    pub(super) fn perform(&mut self, request: Request) {
        match request {
            Request::SaveSettings(settings) => {
                self.write(SETTINGS.to_owned(), format::encode(&settings))
            }
            // Progress holds its own version.
            Request::SaveProgress(progress) => {
                self.write(PROGRESS.to_owned(), format::json(&*progress))
            }
            Request::SaveGame(game) => match imports::file_of(&game.id) {
                Some(file) => {
                    self.report(imports::store(&self.folder, &file, &game.id.clone(), Some(*game)))
                }
                None => self.write(game_file(&game.id), format::encode(&game)),
            },
            Request::Delete(id) => self.delete(&id),
            Request::DeleteCollection(id) => {
                self.report(imports::delete_collection(&self.folder, &id))
            }
            Request::Load(id) => match self.read_game(&id) {
                Some(game) => self.mailbox.send(library::Event::Loaded(Box::new(game))),
                None => self.delegate(Librarian::list),
            },
            Request::List => self.delegate(Librarian::list),
            Request::Import { name, bytes, now } => {
                self.delegate(move |librarian| librarian.import(&name, &bytes, now))
            }
            Request::ExportAll { notation, zone } => {
                self.delegate(move |librarian| librarian.export_all(notation, zone))
            }
            Request::LoadUnfinished(id) => {
                let game = self.read_game(&id).map(Box::new);
                self.mailbox.send(Reply::Unfinished(id, game));
            }
        }
    }

    fn read_game(&mut self, id: &GameId) -> Option<SavedGame> {
        match imports::file_of(id) {
            Some(file) => self.report(imports::load(&self.folder, &file, id)),
            None => self.read(&game_file(id)).map(|game: SavedGame| game.named(id.clone())),
        }
    }

    fn delete(&mut self, id: &GameId) {
        self.unwritten.remove(&game_file(id));
        self.report(match imports::file_of(id) {
            Some(file) => imports::store(&self.folder, &file, id, None),
            None => {
                self.folder.remove(&game_file(id)).map_err(|error| folder::cannot_write(&error))
            }
        });
    }

    fn delegate(&self, errand: impl FnOnce(&mut Librarian) + Send + 'static) {
        let _ = self.librarian.send(Box::new(errand));
    }

    fn report<T: Default>(&self, outcome: Result<T, Trouble>) -> T {
        outcome.map_err(|trouble| self.mailbox.send(Reply::Trouble(trouble))).unwrap_or_default()
    }

    fn read<T: DeserializeOwned>(&mut self, file: &str) -> Option<T> {
        if let Some(bytes) = self.unwritten.get(file) {
            return format::decode(bytes).ok();
        }
        self.folder.read(file).unwrap_or_else(|trouble| {
            if !matches!(trouble, Trouble::Damaged { .. }) {
                self.untouchable.insert(file.to_owned());
            }
            self.mailbox.send(Reply::Trouble(trouble));
            None
        })
    }

    fn write(&mut self, file: String, bytes: Vec<u8>) {
        if self.untouchable.contains(&file) {
            return;
        }
        let was_failing = !self.unwritten.is_empty();
        self.unwritten.insert(file, bytes);
        let mut failure = None;
        self.unwritten.retain(|file, bytes| {
            self.folder.write(file, bytes).map_err(|error| failure = Some(error)).is_err()
        });
        match failure {
            Some(error) if !was_failing => {
                self.mailbox.send(Reply::Trouble(folder::cannot_write(&error)))
            }
            None if was_failing => self.mailbox.send(Reply::Recovered),
            _ => {}
        }
    }
}

fn game_file(id: &GameId) -> String {
    format!("games/{id}.json")
}
