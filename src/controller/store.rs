//! What the app asks of its storage, and the answers.

use std::sync::Arc;

use super::content::Content;
use super::host::Document;
use super::now::Now;
use crate::model::bookmarks::Bookmarks;
use crate::model::coach::Progress;
use crate::model::library::{Folder, Listing, OwnGame, Query};
use crate::model::notation::Notation;
use crate::model::online::Seats;
use crate::model::profile::Profile;
use crate::model::record::{Decoding, Encoding, Problem};
use crate::model::saved::{CollectionId, GameId, SavedGame};
use crate::model::settings::Settings;
use crate::model::study::Repertoire;

#[derive(Clone, Debug)]
pub(crate) enum Request {
    SaveSettings(Box<Settings>),
    SaveProgress(Arc<Progress>),
    SaveBookmarks(Box<Bookmarks>),
    SaveRepertoire(Arc<Repertoire>),
    SaveSeats(Box<Seats>),
    /// A game goes to the bin, and comes back, by being saved with or without its mark.
    SaveGame(Box<SavedGame>),
    /// Drops a game that holds nothing of the player's.
    Discard(GameId),
    /// Puts a collection in the bin at this time, or with `None` takes it out.
    BinCollection(CollectionId, Option<u64>),
    EmptyBin,
    /// Answered by [`Reply::Loaded`].
    Load(GameId),
    /// Answered by [`Reply::Listed`], unless a later one overtakes it.
    List(Query, Now),
    /// Answered by [`Reply::Surveyed`].
    Survey(Now),
    /// Answered by [`Reply::Headway`] as it goes, and at last by [`Reply::Transferred`].
    /// Transfers take turns.
    Transfer(Transfer, Now),
    /// Stops the transfers that have been asked for so far.
    Stop,
}

/// Work on a whole file.
#[derive(Clone, Debug)]
pub(crate) enum Transfer {
    /// Records, a ZIP of them, or a backup, as the content tells.
    Import(Incoming),
    /// Every game as PGN, or those of one folder.
    Export(Option<Folder>, Notation),
    BackUp(Box<Profile>),
}

#[derive(Clone, Debug)]
pub(crate) struct Incoming {
    /// Empty for pasted text.
    pub(crate) name: String,
    pub(crate) content: Content,
    /// The player's choice. The games of an earlier reading give way to this one's.
    pub(crate) encoding: Option<Encoding>,
}

#[derive(Clone, Debug)]
pub(crate) enum Reply {
    Trouble(Trouble),
    /// Everything that could not be written now has been.
    Recovered,
    /// `None` if there is no such game, or it cannot be read.
    Loaded(GameId, Option<Box<SavedGame>>),
    /// A kept position is there but cannot be read, so it must not be kept anew over its file.
    Unreadable(GameId),
    Listed(Arc<Listing>),
    /// In the order of play.
    Surveyed(Vec<OwnGame>),
    /// A list or a survey is held up by games that have no index, and has come so far, in percent.
    Indexing(u8),
    Headway(Headway),
    Transferred(Transferred),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Task {
    Import,
    Restore,
    Export,
    BackUp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Headway {
    pub(crate) task: Task,
    pub(crate) percent: u8,
}

#[derive(Clone, Debug)]
pub(crate) enum Transferred {
    Imported(Arc<Imported>),
    Restored(Arc<Restored>),
    /// An export or a backup is ready to be saved.
    Written(Document),
    /// An export or a backup came to nothing.
    Unwritten(Halt),
}

/// Why a transfer did not reach its end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Halt {
    Stopped,
    Failed(Trouble),
}

impl From<Trouble> for Halt {
    fn from(trouble: Trouble) -> Self {
        Self::Failed(trouble)
    }
}

/// How an import went.
#[derive(Clone, Debug)]
pub(crate) struct Imported {
    /// To read again in another encoding.
    pub(crate) incoming: Incoming,
    pub(crate) added: usize,
    /// Games that had been imported before.
    pub(crate) known: usize,
    /// `None` if it has no games.
    pub(crate) arrival: Option<Arrival>,
    /// The encodings that were taken, the commonest first.
    pub(crate) decodings: Vec<Decoding>,
    /// The gravest of them, where there are very many.
    pub(crate) problems: Vec<Problem>,
    pub(crate) problem_count: usize,
    pub(crate) halt: Option<Halt>,
}

/// Where the games of an import are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Arrival {
    Game(GameId),
    Folder(Folder),
}

/// How the restoring of a backup went.
#[derive(Clone, Debug, Default)]
pub(crate) struct Restored {
    /// Games that were not here, or were in the bin.
    pub(crate) added: usize,
    /// Games that the backup had in a later state. The earlier one is in the bin.
    pub(crate) updated: usize,
    /// Games that are later here, but lack moves or comments of the backup's, which is in the bin.
    pub(crate) set_aside: usize,
    /// Games that were here, as they were or later.
    pub(crate) known: usize,
    /// Parts of the backup that are damaged, or from a newer version.
    pub(crate) unreadable: usize,
    /// For the app to merge with its own.
    pub(crate) profile: Option<Profile>,
    pub(crate) halt: Option<Halt>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Trouble {
    /// The file could not be understood, and was moved to `kept_as`.
    Damaged { file: String, cause: String, kept_as: String },
    /// A later release wrote the file, so it is left as it is.
    Newer { file: String },
    /// The file is left as it is.
    CannotRead { file: String, cause: Cause },
    /// A change is then held in memory, and tried again until it is written.
    CannotWrite(Cause),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Cause {
    Full,
    ReadOnly,
    /// Another copy of the app has taken the folder.
    InUse,
    Damaged,
    /// The data folder, or one within it, is gone or is no folder.
    NoFolder,
    /// In the system's own words, which are for a report and not for the player.
    Other(String),
}
