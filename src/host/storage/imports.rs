//! Imported collections. They are kept apart from the player's own games, which Android backs up,
//! and a hundred to a file, so that neither an import nor a change to one game writes much.

use std::sync::{Mutex, PoisonError};

use serde::{Deserialize, Serialize};

use super::folder::{Folder, cannot_write};
use super::format;
use crate::controller::store::{Imported, Trouble};
use crate::model::record;
use crate::model::saved::{GameId, SavedGame, Unknown};

const GAMES_PER_FILE: usize = 100;
/// A report lists so many problems, and counts the rest.
const PROBLEMS_LISTED: usize = 200;

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Batch {
    /// The name of the file that the games came from.
    pub(super) source: String,
    pub(super) games: Vec<SavedGame>,
    #[serde(flatten)]
    unknown: Unknown,
}

/// A batch is named `COLLECTION-NUMBER`.
pub(super) fn file_of(id: &GameId) -> Option<String> {
    id.batch().map(|batch| format!("imports/{batch}.json"))
}

/// Reads, changes and writes one batch. An empty one is removed.
fn edit(folder: &Folder, file: &str, change: impl FnOnce(&mut Batch)) -> Result<(), Trouble> {
    // An import runs on another thread than the saving of a comment.
    static EDITING: Mutex<()> = Mutex::new(());
    let _editing = EDITING.lock().unwrap_or_else(PoisonError::into_inner);
    let mut batch: Batch = folder.read(file)?.unwrap_or_default();
    change(&mut batch);
    let written = if batch.games.is_empty() {
        folder.remove(file)
    } else {
        folder.write(file, &format::encode(&batch))
    };
    written.map_err(|error| cannot_write(&error))
}

pub(super) fn load(folder: &Folder, file: &str, id: &GameId) -> Result<Option<SavedGame>, Trouble> {
    let batch: Batch = folder.read(file)?.unwrap_or_default();
    Ok(batch.games.into_iter().find(|game| game.id == *id))
}

/// Replaces the game `id` with `game`, or deletes it.
pub(super) fn store(
    folder: &Folder,
    file: &str,
    id: &GameId,
    game: Option<SavedGame>,
) -> Result<(), Trouble> {
    edit(folder, file, |batch| {
        batch.games.retain(|other| other.id != *id);
        batch.games.extend(game);
    })
}

/// Deletes every game that was imported together with `id`.
pub(super) fn delete_collection(folder: &Folder, id: &GameId) -> Result<(), Trouble> {
    let id = id.to_string();
    let collection = |name: &str| name.split_once('-').map(|(collection, _)| collection.to_owned());
    let mut batches =
        folder.list("imports").filter(|(name, _)| collection(name) == collection(&id));
    let removed = batches.try_for_each(|(name, _)| folder.remove(&format!("imports/{name}.json")));
    removed.map_err(|error| cannot_write(&error))
}

/// A collection is named by its bytes, so importing a file again adds only the games that have
/// been deleted since. Returns the report, and the trouble that cut it short if any did.
pub(super) fn import(
    folder: &Folder,
    source: &str,
    bytes: &[u8],
    now: u64,
) -> (Imported, Option<Trouble>) {
    let record::Import { games, mut problems } = record::read(bytes);
    let (found, problem_count, collection) = (games.len(), problems.len(), fingerprint(bytes));
    // The gravest come first, in case not all are listed.
    problems.sort_by_key(|problem| std::cmp::Reverse(problem.loss));
    problems.truncate(PROBLEMS_LISTED);
    let mut report =
        Imported { found, added: 0, known: 0, only_game: None, problems, problem_count };
    let mut games = games.into_iter().enumerate().peekable();
    while let Some(&(first, _)) = games.peek() {
        let name = format!("{collection:016x}-{:05}", first / GAMES_PER_FILE);
        let mut fresh: Vec<_> = (games.by_ref().take(GAMES_PER_FILE))
            .filter_map(|(n, game)| {
                Some(SavedGame::new(format!("{name}+{n:07}").try_into().ok()?, game, None, now))
            })
            .collect();
        let (count, first_id, mut added) =
            (fresh.len(), fresh.first().map(|game| game.id.clone()), 0);
        let written = edit(folder, &format!("imports/{name}.json"), |batch| {
            fresh.retain(|game| batch.games.iter().all(|known| known.id != game.id));
            (batch.source, added) = (source.to_owned(), fresh.len());
            batch.games.append(&mut fresh);
        });
        if let Err(trouble) = written {
            return (report, Some(trouble));
        }
        (report.added, report.known) = (report.added + added, report.known + count - added);
        report.only_game = first_id.filter(|_| found == 1);
    }
    (report, None)
}

/// FNV-1a. It names stored files, so unlike the standard library's hash it must never change.
fn fingerprint(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, |hash, &byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    })
}
