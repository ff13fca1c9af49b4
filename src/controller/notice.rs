//! Messages that concern the whole app, shown one at a time above any screen.

use super::store::Trouble;
use crate::model::saved::{CollectionId, GameId};
use crate::model::study::Prepared;

/// How long a mere confirmation stays.
const BRIEF_MILLIS: u64 = 2500;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Notice {
    Storage(Trouble),
    HostFailed(String),
    Crashed(String),
    Saved,
    /// The editor's position is in My games as it is.
    AlreadyKept,
    Copied,
    NothingPasted,
    /// A file is too large to import.
    TooLarge,
    /// A format had no room for all of a game.
    LeftOut,
    Deleted(GameId),
    CollectionDeleted(CollectionId),
    /// So many lines were new to the repertoire.
    Prepared(usize),
    Unprepared(Prepared),
    /// A transfer has finished while My games was out of view.
    Transferred,
    /// An export or a backup has failed.
    Unwritten(Trouble),
    /// The screen that made the change can undo it.
    Changed(LineChange),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LineChange {
    Deleted,
    Promoted,
    /// In a game that is being entered. So many of the moves after it no longer fitted.
    Corrected(usize),
    /// The change would have altered moves that were played, so it was made in a copy.
    Copied,
}

impl Notice {
    pub(crate) fn is_brief(&self) -> bool {
        matches!(
            self,
            Self::Saved
                | Self::Prepared(_)
                | Self::AlreadyKept
                | Self::Copied
                | Self::NothingPasted
        )
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Notices {
    /// The newest shows first.
    stack: Vec<Notice>,
    brief_until: Option<u64>,
    /// Lasts until writing works again, even if its notice is dismissed.
    write_failure: Option<Notice>,
}

impl Notices {
    pub(crate) fn showing(&self) -> Option<&Notice> {
        self.stack.last()
    }

    pub(super) fn add(&mut self, notice: Notice, now: u64) {
        if matches!(notice, Notice::Storage(Trouble::CannotWrite(_))) {
            self.write_failure = Some(notice.clone());
        }
        if notice.is_brief() {
            self.brief_until = Some(now + BRIEF_MILLIS);
        }
        self.stack.retain(|older| *older != notice);
        self.stack.push(notice);
    }

    pub(super) fn dismiss(&mut self) {
        self.stack.pop();
    }

    pub(super) fn withdraw(&mut self, notice: &Notice) {
        self.stack.retain(|other| other != notice);
    }

    /// A deletion can be undone until its game changes in some other way, or the screen does.
    pub(super) fn withdraw_undo(&mut self, game: Option<&GameId>) {
        self.stack.retain(|notice| match notice {
            Notice::Deleted(deleted) => game.is_some_and(|id| id != deleted),
            Notice::CollectionDeleted(_) | Notice::Unprepared(_) | Notice::Changed(_) => {
                game.is_some()
            }
            _ => true,
        });
    }

    pub(super) fn withdraw_change(&mut self) {
        self.stack.retain(|notice| !matches!(notice, Notice::Changed(_)));
    }

    /// What to say when the player has asked for something to be kept.
    pub(super) fn after_saving(&self) -> Notice {
        self.write_failure.clone().unwrap_or(Notice::Saved)
    }

    pub(super) fn withdraw_write_failures(&mut self) {
        self.write_failure = None;
        self.stack.retain(|notice| !matches!(notice, Notice::Storage(Trouble::CannotWrite(_))));
    }

    pub(super) fn deadline(&self) -> Option<u64> {
        self.brief_until
    }

    pub(super) fn expire(&mut self, now: u64) {
        if self.brief_until.take_if(|until| *until <= now).is_some() {
            self.stack.retain(|notice| !notice.is_brief());
        }
    }
}
