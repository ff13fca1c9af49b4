//! Where an imported game came from.

use serde::{Deserialize, Serialize};

use super::{SavedGame, Unknown};
use crate::model::library::Folder;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Origin {
    /// The name of the file that was imported. Pasted text has none.
    pub(crate) source: String,
    /// Its own file within an archive, with `/` after each folder.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(crate) path: String,
    /// It was the only game there, and so is listed as a game and not as a collection.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(crate) alone: bool,
    #[serde(flatten)]
    unknown: Unknown,
}

impl Origin {
    pub(crate) fn new(source: &str, path: &str) -> Self {
        Self { source: source.to_owned(), path: path.to_owned(), ..Self::default() }
    }

    /// The name of the file that held the game.
    pub(crate) fn file(&self) -> &str {
        self.path.rsplit('/').next().filter(|name| !name.is_empty()).unwrap_or(&self.source)
    }
}

impl SavedGame {
    /// `None` for a game that stands alone.
    pub(crate) fn folder(&self) -> Option<Folder> {
        let origin = self.origin.as_ref().filter(|origin| !origin.alone)?;
        let (folders, _file) = origin.path.rsplit_once('/').unwrap_or_default();
        let path = folders.split('/').filter(|name| !name.is_empty()).map(str::to_owned).collect();
        Some(Folder { collection: self.id.collection()?, source: origin.source.clone(), path })
    }
}
