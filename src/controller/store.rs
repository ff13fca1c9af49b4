//! What the app asks of its storage, and the answers.

use std::sync::Arc;

use super::saved::{GameId, SavedGame};
use super::settings::Settings;
use crate::model::coach::Progress;

#[derive(Clone, Debug)]
pub(crate) enum Request {
    SaveSettings(Box<Settings>),
    SaveProgress(Arc<Progress>),
    SaveGame(Box<SavedGame>),
    /// Answered by [`Reply::Unfinished`].
    LoadUnfinished(GameId),
}

#[derive(Clone, Debug)]
pub(crate) enum Reply {
    Trouble(Trouble),
    /// Everything that could not be written now has been.
    Recovered,
    Unfinished(GameId, Option<Box<SavedGame>>),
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
