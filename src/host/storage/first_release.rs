//! Brings a folder of version 1 up to date.
//!
//! Each step writes the new before it removes the old, and can be taken again, so a kill at any
//! moment loses nothing. Until the disk allows a step, the old file is read in place of the new.

use std::io::{Cursor, Seek};

use serde::Deserialize;
use serde_json::{Value, json};

use super::folder::{DataFolder, cannot_read};
use super::format;
use super::games::Games;
use super::pack::{Changes, Pack};
use super::packs::PackName;
use crate::controller::content::Content;
use crate::controller::store::Trouble;
use crate::model::saved::{GameId, SavedGame, Unknown};

/// The fields that `settings.json` had, by the file that has them now.
#[derive(Default)]
pub(super) struct Moved {
    pub(super) progress: Unknown,
    pub(super) bookmarks: Unknown,
    pub(super) seats: Unknown,
}

impl Moved {
    pub(super) fn take_from(settings: &mut Unknown) -> Self {
        let take = |fields: &mut Unknown, names: &[&str]| -> Unknown {
            names.iter().filter_map(|name| fields.remove_entry(*name)).collect()
        };
        let online = settings.get_mut("online").and_then(Value::as_object_mut);
        Self {
            seats: online.map(|online| take(online, &["ticket", "partings"])).unwrap_or_default(),
            progress: take(settings, &["levels_beaten", "has_played"]),
            bookmarks: take(settings, &["unfinished", "setup", "trials"]),
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.progress.is_empty() && self.bookmarks.is_empty() && self.seats.is_empty()
    }
}

/// Up to 100 imported games in one JSON file.
#[derive(Deserialize)]
struct Batch {
    games: Vec<Value>,
    /// Its `source`, and anything else that was said of all its games.
    #[serde(flatten)]
    origin: Unknown,
}

/// The batch in `file` as a pack in memory. A bad game goes in too, to be found as any other is.
pub(super) fn read_batch(folder: &DataFolder, file: &str) -> Result<Option<Pack>, Trouble> {
    let Some(Batch { games, mut origin }) = folder.read(file)? else { return Ok(None) };
    let batch = file.rsplit('/').next().unwrap_or(file).trim_end_matches(".json");
    let is_alone = games.len() == 1 && batch.ends_with("-00000");
    origin.insert("alone".to_owned(), json!(is_alone));
    let mut changes = Changes::new();
    for (index, mut game) in games.into_iter().enumerate() {
        let stored_id = GameId::deserialize(&game["id"]).ok();
        let id = stored_id.filter(|id| id.batch() == Some(batch) && !changes.contains_key(id));
        let Some(id) = id.or(format!("{batch}+stray-{index}").try_into().ok()) else { continue };
        if let Some(fields) = game.as_object_mut() {
            fields.insert("origin".to_owned(), json!(origin));
            fields.insert("version".to_owned(), json!(1));
        }
        let stored = format::json(&game);
        let current = format::decode::<SavedGame>(&stored).map(|game| format::encode(&game));
        changes.insert(id, Some(current.unwrap_or(stored)));
    }
    let mut bytes = Cursor::new(Vec::new());
    let written = Pack::write(None, &changes, &mut bytes).and_then(|()| bytes.rewind());
    let pack = written.and_then(|()| Ok(Pack::new(Content::new(bytes)?)?));
    pack.map(Some).map_err(|error| cannot_read(file, &error))
}

/// Turns old batches into packs. A game that the player had changed gets a copy among their own
/// first, so that Android's backup takes it.
pub(super) fn migrate_batches(games: &Games, complain: &mut dyn FnMut(Trouble)) {
    for name in games.packs.batches().iter().filter(|name| games.packs.is_old(name)) {
        match migrate_batch(games, name) {
            Ok(()) => {}
            Err(Trouble::CannotWrite(_)) => return,
            Err(trouble) => complain(trouble),
        }
    }
}

fn migrate_batch(games: &Games, name: &PackName) -> Result<(), Trouble> {
    let Some(mut pack) = games.packs.open(name)? else { return Ok(()) };
    for id in pack.ids() {
        let Ok(game) = pack.game(&id) else { continue };
        let is_changed =
            game.updated != game.created || game.title.is_some() || !game.review.moves.is_empty();
        // In the archive it cannot replace a copy that the player has saved meanwhile.
        if is_changed && games.load_own(&id)?.is_none() {
            let copy = [(id.clone(), Some(format::encode(&game)))];
            games.packs.edit(&PackName::archive_of(&id), copy.into())?;
        }
    }
    games.packs.edit(name, Changes::new())
}
