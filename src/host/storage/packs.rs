//! The packs of the data folder: which one a game belongs in, and how one is changed.

use std::collections::BTreeSet;
use std::hash::Hasher;
use std::io;
use std::sync::{Arc, Mutex};

use fnv::FnvHasher;
use zip::result::ZipError;

use super::first_release;
use super::folder::{DataFolder, Stamp, cannot_read, hold};
use super::format::Unreadable;
use super::pack::{self, Changes, Pack};
use crate::controller::content::Content;
use crate::controller::store::{Cause, Trouble};
use crate::model::saved::{CollectionId, GameId, SavedGame};

pub(super) const ARCHIVE: &str = "archive";
pub(super) const IMPORTS: &str = "imports";

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum PackName {
    /// One of 256 for the player's own games, which a hash of their ids spreads evenly.
    Archive(u8),
    /// Up to 100 games of a collection, as they were imported.
    Batch(String),
}

impl PackName {
    pub(super) fn archive_of(id: &GameId) -> Self {
        let mut hasher = FnvHasher::default();
        hasher.write(id.to_string().as_bytes());
        Self::Archive(hasher.finish() as u8)
    }

    pub(super) fn batch_of(id: &GameId) -> Option<Self> {
        Some(Self::Batch(id.batch()?.to_owned()))
    }

    pub(super) fn collection(&self) -> Option<CollectionId> {
        match self {
            Self::Archive(_) => None,
            Self::Batch(batch) => CollectionId::of_batch(batch),
        }
    }

    /// Its path without an extension.
    fn stem(&self) -> String {
        match self {
            Self::Archive(number) => format!("{ARCHIVE}/{number:02x}"),
            Self::Batch(batch) => format!("{IMPORTS}/{batch}"),
        }
    }

    pub(super) fn file(&self) -> String {
        format!("{}.zip", self.stem())
    }

    pub(super) fn index_file(&self) -> String {
        format!("index/{}.jsonl", self.stem().replace('/', "-"))
    }

    pub(super) fn positions_file(&self) -> String {
        format!("index/{}.positions", self.stem().replace('/', "-"))
    }

    /// Where version 1 kept the same games.
    fn old_file(&self) -> String {
        format!("{}.json", self.stem())
    }
}

pub(super) struct Packs {
    folder: Arc<DataFolder>,
    editing: Mutex<()>,
}

impl Packs {
    pub(super) fn new(folder: Arc<DataFolder>) -> Self {
        Self { folder, editing: Mutex::default() }
    }

    pub(super) fn archives(&self) -> Vec<PackName> {
        let numbers = self.folder.list(ARCHIVE, ".zip").into_iter();
        numbers
            .filter_map(|name| u8::from_str_radix(&name, 16).ok())
            .map(PackName::Archive)
            .collect()
    }

    pub(super) fn batches(&self) -> Vec<PackName> {
        let files = self.folder.list(IMPORTS, "");
        let names = files
            .iter()
            .filter_map(|file| file.strip_suffix(".zip").or_else(|| file.strip_suffix(".json")));
        names
            .collect::<BTreeSet<_>>()
            .into_iter()
            .map(|name| PackName::Batch(name.to_owned()))
            .collect()
    }

    pub(super) fn batches_of(&self, collection: &CollectionId) -> Vec<PackName> {
        let mut batches = self.batches();
        batches.retain(|name| name.collection().as_ref() == Some(collection));
        batches
    }

    /// Whether it is still as version 1 stored it.
    pub(super) fn is_old(&self, name: &PackName) -> bool {
        self.folder.path(&name.old_file()).exists()
    }

    pub(super) fn stamp(&self, name: &PackName) -> Option<Stamp> {
        self.folder.stamp(&name.old_file()).or_else(|| self.folder.stamp(&name.file()))
    }

    /// The ids in one of the archive's packs. One that cannot be read has none, and is left alone.
    pub(super) fn peek(&self, name: &PackName) -> Vec<GameId> {
        let content = self.folder.open(&name.file()).ok().flatten().map(Content::new);
        let pack = content.and_then(|content| Pack::new(content.ok()?).ok());
        pack.map(|pack| pack.ids()).unwrap_or_default()
    }

    /// One that is no ZIP is set aside.
    pub(super) fn open(&self, name: &PackName) -> Result<Option<Pack>, Trouble> {
        if let Some(pack) = first_release::read_batch(&self.folder, &name.old_file())? {
            return Ok(Some(pack));
        }
        let file = name.file();
        let Some(opened) = self.folder.open(&file)? else { return Ok(None) };
        match Content::new(opened).map_err(ZipError::Io).and_then(Pack::new) {
            Ok(pack) => Ok(Some(pack)),
            Err(ZipError::Io(error)) if error.kind() != io::ErrorKind::UnexpectedEof => {
                Err(cannot_read(&file, &error))
            }
            Err(error) => Err(self.folder.set_aside(&file, error.to_string())),
        }
    }

    pub(super) fn load(&self, name: &PackName, id: &GameId) -> Result<Option<SavedGame>, Trouble> {
        let Some(mut pack) = self.open(name)?.filter(|pack| pack.has(id)) else { return Ok(None) };
        match pack.game(id) {
            Ok(game) => Ok(Some(game)),
            Err(Unreadable::Newer) => Err(Trouble::Newer { file: place_of(name, id) }),
            Err(Unreadable::Damaged(cause)) => Err(self.set_aside(name, vec![id.clone()], cause)),
        }
    }

    /// Hands over each game that can be read, in order, and returns the troubles with the others.
    pub(super) fn read_each(
        &self,
        name: &PackName,
        mut take: impl FnMut(SavedGame),
    ) -> Vec<Trouble> {
        let mut pack = match self.open(name) {
            Ok(Some(pack)) => pack,
            Ok(None) => return Vec::new(),
            Err(trouble) => return vec![trouble],
        };
        let mut troubles = Vec::new();
        let mut damaged = Vec::new();
        let mut first_cause = None;
        for id in pack.ids() {
            match pack.game(&id) {
                Ok(game) => take(game),
                Err(Unreadable::Newer) => {
                    troubles.push(Trouble::Newer { file: place_of(name, &id) })
                }
                Err(Unreadable::Damaged(cause)) => {
                    damaged.push(id);
                    first_cause.get_or_insert(cause);
                }
            }
        }
        if let Some(cause) = first_cause {
            troubles.push(self.set_aside(name, damaged, cause));
        }
        troubles
    }

    /// Takes damaged games out of their pack, once a copy of it is safe.
    fn set_aside(&self, name: &PackName, ids: Vec<GameId>, cause: String) -> Trouble {
        let file = ids.first().map_or_else(|| name.file(), |id| place_of(name, id));
        let kept_as = self.folder.name_for_damaged(&name.file());
        let moved = self.open(name).and_then(|pack| {
            let Some(pack) = pack else { return Ok(()) };
            self.folder
                .replace(&kept_as, |out| io::copy(&mut pack.into_content()?, out).map(drop))?;
            self.edit(name, ids.into_iter().map(|id| (id, None)).collect())
        });
        match moved {
            Ok(()) => Trouble::Damaged { file, cause, kept_as },
            Err(_) => Trouble::CannotRead { file, cause: Cause::Other(cause) },
        }
    }

    pub(super) fn edit(&self, name: &PackName, changes: Changes) -> Result<(), Trouble> {
        self.edit_with(name, || changes)
    }

    /// As [`edit`](Self::edit), with changes that are worked out while no other edit can be made.
    ///
    /// A game of a newer version stays, and so a pack that has one is never removed. To write over
    /// one fails.
    pub(super) fn edit_with(
        &self,
        name: &PackName,
        changes: impl FnOnce() -> Changes,
    ) -> Result<(), Trouble> {
        let _editing = hold(&self.editing);
        let mut changes = changes();
        let mut old = self.open(name)?;
        if let Some(old) = &mut old {
            let newer: Vec<_> = changes.keys().filter(|id| old.is_newer(id)).cloned().collect();
            for id in newer {
                if changes.remove(&id).flatten().is_some() {
                    return Err(Trouble::Newer { file: place_of(name, &id) });
                }
            }
        }
        let has_additions = changes.values().any(Option::is_some);
        let has_removals = old.as_ref().is_some_and(|old| changes.keys().any(|id| old.has(id)));
        if old.as_ref().is_some_and(|old| old.is_emptied_by(&changes)) {
            self.folder.remove(&name.file())?;
            self.folder.remove(&name.index_file())?;
            self.folder.remove(&name.positions_file())?;
        } else if has_additions || has_removals || self.is_old(name) {
            self.folder.replace(&name.file(), |out| Pack::write(old.as_mut(), &changes, out))?;
        }
        self.folder.remove(&name.old_file())
    }
}

fn place_of(name: &PackName, id: &GameId) -> String {
    format!("{}/{}", name.file(), pack::name_of(id))
}
