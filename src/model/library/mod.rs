//! The list of games: what it knows of each, and which of them a screen asks for.

mod entry;
mod folding;
mod listing;
pub(crate) mod openings;
mod query;
mod search;
mod survey;

use serde::{Deserialize, Serialize};

use crate::model::saved::CollectionId;
pub(crate) use entry::Entry;
pub(crate) use listing::{Bin, FolderRow, Gatherer, Listing};
pub(crate) use query::{Filter, Place, Query, Shelf};
pub(crate) use survey::OwnGame;

/// How long the bin keeps what was deleted.
pub(crate) const BIN_DAYS: u64 = 30;
const DAY: u64 = 86_400;

/// The days, begun or whole, until what was deleted at `deleted` goes for good.
pub(crate) fn days_left(deleted: u64, now: u64) -> u64 {
    deleted.saturating_add(BIN_DAYS * DAY).saturating_sub(now).div_ceil(DAY).min(BIN_DAYS)
}

/// A collection, or a folder within it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Folder {
    pub(crate) collection: CollectionId,
    /// The name of the file that the collection came from. Pasted games have none.
    pub(crate) source: String,
    /// From the outermost folder in.
    pub(crate) path: Vec<String>,
}

impl Folder {
    /// All of a collection, without its name.
    pub(crate) const fn whole(collection: CollectionId) -> Self {
        Self { collection, source: String::new(), path: Vec::new() }
    }

    /// Whether `other` is this folder, or lies anywhere within it.
    pub(crate) fn holds(&self, other: &Self) -> bool {
        self.collection == other.collection && other.path.starts_with(&self.path)
    }

    /// Becomes the innermost folder that holds both itself and the one at `path`.
    pub(crate) fn widen_to(&mut self, path: &[String]) {
        let shared = self.path.iter().zip(path).take_while(|(a, b)| a == b).count();
        self.path.truncate(shared);
    }
}
