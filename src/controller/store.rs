//! What the app asks of its storage, and the answers.

use std::sync::Arc;

use super::host::Document;
use crate::model::coach::Progress;
use crate::model::library::Entry;
use crate::model::notation::Notation;
use crate::model::record::Problem;
use crate::model::saved::{GameId, SavedGame};
use crate::model::settings::Settings;

#[derive(Clone, Debug)]
pub(crate) enum Request {
    SaveSettings(Box<Settings>),
    SaveProgress(Arc<Progress>),
    SaveGame(Box<SavedGame>),
    Delete(GameId),
    /// Drops a game that holds nothing of the player's.
    Discard(GameId),
    /// Deletes every game that was imported together with this one.
    DeleteCollection(GameId),
    /// Answered by [`Reply::Loaded`].
    Load(GameId),
    /// Answered by [`Reply::Listed`].
    List,
    /// Answered by [`Reply::Imported`].
    Import {
        name: String,
        bytes: Arc<[u8]>,
        now: u64,
    },
    /// Answered by [`Reply::Exported`].
    ExportAll {
        notation: Notation,
        zone: i32,
    },
}

#[derive(Clone, Debug)]
pub(crate) enum Reply {
    Trouble(Trouble),
    /// Everything that could not be written now has been.
    Recovered,
    /// `None` if there is no such game, or it cannot be read.
    Loaded(GameId, Option<Box<SavedGame>>),
    /// Unfinished games first, then the newest.
    Listed(Arc<[Entry]>),
    Imported(Arc<Imported>),
    Exported(Document),
}

/// How an import went.
#[derive(Clone, Debug)]
pub(crate) struct Imported {
    /// The good games in the file. Those that are neither added nor known could not be stored.
    pub(crate) found: usize,
    pub(crate) added: usize,
    /// Games that had been imported before.
    pub(crate) known: usize,
    pub(crate) only_game: Option<GameId>,
    /// The gravest of them, where there are very many.
    pub(crate) problems: Vec<Problem>,
    pub(crate) problem_count: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Trouble {
    /// The file could not be understood, and was moved to `kept_as`.
    Damaged { file: String, cause: String, kept_as: String },
    /// A later release wrote the file, so it is left as it is.
    Newer { file: String },
    /// The file is left as it is.
    CannotRead { file: String, cause: Cause },
    /// The change is held in memory, and tried again with every later one.
    CannotWrite(Cause),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    Full,
    ReadOnly,
    /// In the system's own words.
    Other(String),
}
