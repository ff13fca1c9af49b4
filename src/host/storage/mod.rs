//! The data folder: settings, progress and games. `docs/storage.md` gives the formats.

mod folder;
mod format;
mod imports;
mod index;
mod librarian;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;
use std::time::SystemTime;

use folder::Folder;
use librarian::{Errand, Librarian};
use serde::de::DeserializeOwned;

use crate::controller::mailbox::Mailbox;
use crate::controller::store::{Reply, Request, Trouble};
use crate::model::coach::Progress;
use crate::model::saved::{GameId, SavedGame};
use crate::model::settings::Settings;

const PROGRESS: &str = "progress.json";
const SETTINGS: &str = "settings.json";

/// Games as they should be on the disk. `None` is a deletion.
type Unwritten = BTreeMap<GameId, Option<SavedGame>>;

#[derive(Debug, thiserror::Error)]
#[error("another copy of Xiangqi is already using {}; close it first, or give --data-dir", .0.display())]
pub(crate) struct InUse(PathBuf);

pub(crate) struct Storage {
    folder: Folder,
    mailbox: Mailbox,
    librarian: Sender<Errand>,
    untouchable: Vec<&'static str>,
    /// What the disk refused, tried again with every later write.
    unwritten_files: BTreeMap<&'static str, Vec<u8>>,
    unwritten_games: Unwritten,
    is_failing: bool,
    /// When this run began, by the disk's own clock, until the folder has been swept.
    unswept: Option<SystemTime>,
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
        let (untouchable, unwritten_files, unwritten_games) = Default::default();
        let folder = Folder(path);
        let librarian = Librarian::hire(folder.clone(), mailbox.clone());
        Ok(Self {
            folder,
            mailbox,
            librarian,
            untouchable,
            unwritten_files,
            unwritten_games,
            is_failing: lock.is_err(),
            unswept: lock.as_ref().ok().and_then(|lock| lock.metadata().ok()?.modified().ok()),
            _lock: lock.ok(),
        })
    }

    pub(crate) fn folder(&self) -> &Path {
        &self.folder.0
    }

    /// The settings, and the latest unfinished game that can be read.
    pub(crate) fn load(&mut self) -> (Settings, Option<SavedGame>) {
        let mut settings = self.read(SETTINGS).unwrap_or_else(|| {
            let mut settings = Settings::default();
            settings.bookmarks.unfinished = self.find_unfinished();
            settings
        });
        while let Some(id) = settings.bookmarks.unfinished.last() {
            if let Some(game) = self.read_game(id).filter(SavedGame::is_unfinished) {
                return (settings, Some(game));
            }
            settings.bookmarks.unfinished.pop();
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
            Request::SaveSettings(settings) => self.write(SETTINGS, format::encode(&settings)),
            Request::SaveProgress(progress) => self.write(PROGRESS, format::encode(&*progress)),
            Request::SaveGame(game) => self.write_game(game.id.clone(), Some(*game)),
            Request::Delete(id) | Request::Discard(id) => self.write_game(id, None),
            Request::DeleteCollection(id) => {
                self.report(imports::delete_collection(&self.folder, &id))
            }
            Request::Load(id) => {
                let game = self.read_game(&id).map(Box::new);
                self.mailbox.send(Reply::Loaded(id, game));
            }
            Request::List => self.delegate(Librarian::list),
            Request::Import { name, bytes, now } => {
                self.delegate(move |librarian, _| librarian.import(&name, &bytes, now))
            }
            Request::ExportAll { notation, zone } => {
                self.delegate(move |librarian, unwritten| {
                    librarian.export_all(unwritten, notation, zone)
                });
            }
        }
    }

    /// The librarian reads the disk, so it is also given what the disk lacks.
    fn delegate(&self, errand: impl FnOnce(&mut Librarian, &Unwritten) + Send + 'static) {
        let unwritten = self.unwritten_games.clone();
        let _ = self.librarian.send(Box::new(move |librarian| errand(librarian, &unwritten)));
    }

    fn report<T: Default>(&self, outcome: Result<T, Trouble>) -> T {
        outcome.map_err(|trouble| self.mailbox.send(Reply::Trouble(trouble))).unwrap_or_default()
    }

    fn read_game(&mut self, id: &GameId) -> Option<SavedGame> {
        let stored = match (self.unwritten_games.get(id), imports::file_of(id)) {
            (Some(game), _) => return game.clone(),
            (None, Some(file)) => imports::load(&self.folder, &file, id),
            (None, None) => self.folder.read(&game_file(id)),
        };
        self.report(stored).map(|game| game.named(id.clone()))
    }

    /// Defaults take the place of a file that cannot be read, but must never be written over it.
    fn read<T: DeserializeOwned>(&mut self, file: &'static str) -> Option<T> {
        let outcome = self.folder.read(file);
        if matches!(outcome, Err(Trouble::Newer { .. } | Trouble::CannotRead { .. })) {
            self.untouchable.push(file);
        }
        self.report(outcome)
    }

    fn write(&mut self, file: &'static str, bytes: Vec<u8>) {
        if !self.untouchable.contains(&file) {
            self.unwritten_files.insert(file, bytes);
            self.flush();
        }
    }

    fn write_game(&mut self, id: GameId, game: Option<SavedGame>) {
        self.unwritten_games.insert(id, game);
        self.flush();
    }

    /// Sweeping lists every game, so it waits for the first write and does not delay start-up.
    fn sweep_once(&mut self) {
        if let Some(started) = self.unswept.take() {
            let folder = self.folder.clone();
            self.delegate(move |_, _| folder.sweep(started));
        }
    }

    /// Tells of the first failure, and of the recovery.
    fn flush(&mut self) {
        self.sweep_once();
        let (folder, mut failure) = (&self.folder, None);
        let mut fails = |outcome: Result<(), Trouble>| {
            outcome.map_err(|trouble| failure = Some(trouble)).is_err()
        };
        self.unwritten_games.retain(|id, game| fails(store_game(folder, id, game.as_ref())));
        self.unwritten_files.retain(|file, bytes| {
            fails(folder.write(file, bytes).map_err(|e| folder::cannot_write(&e)))
        });
        match (std::mem::replace(&mut self.is_failing, failure.is_some()), failure) {
            (false, Some(trouble)) => self.mailbox.send(Reply::Trouble(trouble)),
            (true, None) => self.mailbox.send(Reply::Recovered),
            _ => {}
        }
    }
}

fn store_game(folder: &Folder, id: &GameId, game: Option<&SavedGame>) -> Result<(), Trouble> {
    let written = match (imports::file_of(id), game) {
        (Some(file), _) => return imports::store(folder, &file, id, game.cloned()),
        (None, Some(game)) => folder.write(&game_file(id), &format::encode(game)),
        (None, None) => folder.remove(&game_file(id)),
    };
    written.map_err(|error| folder::cannot_write(&error))
}

fn game_file(id: &GameId) -> String {
    format!("games/{id}.json")
}
