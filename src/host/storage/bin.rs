//! The bin. A deleted game carries its own mark, and a deleted collection has a small file here,
//! so either goes, and comes back, in one write.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::folder::DataFolder;
use super::format;
use super::games::Games;
use crate::controller::store::Trouble;
use crate::model::library::Bin;
use crate::model::saved::{CollectionId, GameId};

pub(super) const BIN: &str = "bin";

#[derive(Serialize, Deserialize)]
pub(super) struct Mark {
    pub(super) deleted: u64,
}

pub(super) fn file_of(collection: &CollectionId) -> String {
    format!("{BIN}/{collection}.json")
}

pub(super) fn read(folder: &DataFolder, complain: &mut dyn FnMut(Trouble)) -> Bin {
    let mut bin = Bin::new();
    for collection in folder.list(BIN, ".json").into_iter().filter_map(|n| n.try_into().ok()) {
        match folder.read(&file_of(&collection)) {
            Ok(Some(Mark { deleted })) => drop(bin.insert(collection, deleted)),
            Ok(None) => {}
            Err(trouble) => complain(trouble),
        }
    }
    bin
}

pub(super) fn mark(
    folder: &DataFolder,
    collection: &CollectionId,
    deleted: Option<u64>,
) -> Result<(), Trouble> {
    match deleted {
        Some(deleted) => folder.write(&file_of(collection), &format::encode(&Mark { deleted })),
        None => folder.remove(&file_of(collection)),
    }
}

/// Removes a collection for good, but for what a newer version wrote. The mark goes last, so that
/// no kill brings back a part.
pub(super) fn erase(games: &Games, collection: &CollectionId) -> Result<(), Trouble> {
    let mut own = games.own_ids();
    own.retain(|id| id.collection().as_ref() == Some(collection));
    let batches = games.packs.batches_of(collection);
    // A game that came alone is listed by itself, and is no part of the collection that followed it.
    let first = batches.first().map(|name| games.packs.peek(name)).unwrap_or_default();
    let is_alone =
        |id: &&GameId| matches!(games.load(id), Ok(Some(game)) if game.folder().is_none());
    let spared: BTreeSet<_> = own.iter().chain(&first).filter(is_alone).cloned().collect();
    own.retain(|id| !spared.contains(id));
    for name in batches {
        let erased = games.packs.open(&name).and_then(|pack| {
            let mut ids = pack.map(|pack| pack.ids()).unwrap_or_default();
            ids.retain(|id| !spared.contains(id));
            games.packs.edit(&name, ids.into_iter().map(|id| (id, None)).collect())
        });
        unless_spared(erased)?;
    }
    for id in own {
        unless_spared(games.erase(&id))?;
    }
    mark(&games.folder, collection, None)
}

fn unless_spared(outcome: Result<(), Trouble>) -> Result<(), Trouble> {
    match outcome {
        Err(Trouble::Newer { .. }) => Ok(()),
        outcome => outcome,
    }
}
