//! The data folder: settings, progress and games. `docs/storage.md` gives the formats.
//!
//! [`Storage`] runs on the controller's thread, and does only what takes as long as one game. The
//! librarian's thread lists and tidies, and a third carries whole files in and out.

mod bin;
mod first_release;
mod folder;
mod format;
mod games;
mod held;
mod index;
mod indexer;
mod librarian;
mod own;
mod pack;
mod packs;
mod profile;
#[cfg(test)]
mod tests;
mod transfer;
mod worker;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use folder::DataFolder;
use games::Games;
use held::Held;
use librarian::Librarian;
pub(super) use profile::Loaded;
use profile::Part;
use transfer::Job;
use worker::Worker;

use crate::controller::context::Now;
use crate::controller::mailbox::Mailbox;
use crate::controller::store::{Cause, Reply, Request, Transfer, Trouble};
use crate::model::library::Query;
use crate::model::saved::{GameId, SavedGame};

/// The loose games are counted again after so many saves.
const SAVES_PER_TIDYING: usize = 200;

#[derive(Debug, thiserror::Error)]
#[error("another copy of Xiangqi is already using {}; close it first, or give --data-dir", .0.display())]
pub(crate) struct InUse(PathBuf);

pub(crate) struct Storage {
    games: Arc<Games>,
    mailbox: Mailbox,
    librarian: Worker<Librarian>,
    porter: Worker<()>,
    untouchable: Vec<Part>,
    held: Held,
    is_failing: bool,
    has_begun: bool,
    saves: usize,
}

impl Storage {
    /// A folder that cannot be written is no error here: play goes on, and each failure is told.
    pub(crate) fn open(path: PathBuf, mailbox: Mailbox) -> Result<Self, InUse> {
        let folder = Arc::new(DataFolder::new(path.clone()));
        let refusal = folder.claim().err();
        match &refusal {
            Some(Trouble::CannotWrite(Cause::InUse)) => return Err(InUse(path)),
            Some(trouble) => mailbox.send(Reply::Trouble(trouble.clone())),
            None => {}
        }
        let games = Arc::new(Games::new(folder));
        Ok(Self {
            librarian: Worker::new(Librarian::new(games.clone(), mailbox.clone())),
            porter: Worker::new(()),
            games,
            mailbox,
            untouchable: Vec::new(),
            held: Held::default(),
            is_failing: refusal.is_some(),
            has_begun: false,
            saves: 0,
        })
    }

    pub(crate) fn folder(&self) -> &Path {
        self.games.folder.root()
    }

    pub(super) fn perform(&mut self, request: Request) {
        match request {
            Request::SaveSettings(settings) => self.hold(Part::Settings, &settings),
            Request::SaveProgress(progress) => self.hold(Part::Progress, &*progress),
            Request::SaveBookmarks(bookmarks) => self.hold(Part::Bookmarks, &bookmarks),
            Request::SaveRepertoire(repertoire) => self.hold(Part::Repertoire, &*repertoire),
            Request::SaveSeats(seats) => self.hold(Part::Seats, &seats),
            Request::SaveGame(game) => self.hold_game(*game),
            Request::Discard(id) => drop(self.held.games.insert(id, None)),
            Request::BinCollection(id, deleted) => drop(self.held.marks.insert(id, deleted)),
            Request::EmptyBin => self.empty_bin(),
            Request::Load(id) => self.mailbox.send(self.answer_load(id)),
            Request::List(query, now) => self.list(query, now),
            Request::Survey(now) => self.survey(now),
            Request::Transfer(transfer, now) => self.transfer(transfer, now),
            Request::Stop => self.porter.call_off(),
        }
        self.flush();
        self.begin();
    }

    /// Whether the disk has refused something, so that [`flush`](Self::flush) has work to do.
    pub(super) fn is_holding(&self) -> bool {
        !self.held.is_empty()
    }

    /// Writes what is held. Tells of the first failure, and of the recovery.
    pub(super) fn flush(&mut self) {
        if self.held.is_empty() {
            return;
        }
        let was_failing = self.is_failing;
        self.is_failing = false;
        for trouble in self.held.write(&self.games) {
            let is_refusal = !matches!(trouble, Trouble::Newer { .. });
            if !(is_refusal && (was_failing || self.is_failing)) {
                self.tell(trouble);
            }
            self.is_failing |= is_refusal;
        }
        if was_failing && !self.is_failing {
            self.mailbox.send(Reply::Recovered);
        }
    }

    /// The chores read every folder, so they wait for the first request and do not delay start-up.
    fn begin(&mut self) {
        if !std::mem::replace(&mut self.has_begun, true) {
            self.librarian.send(Librarian::begin);
        }
    }

    fn hold_game(&mut self, game: SavedGame) {
        self.held.games.insert(game.id.clone(), Some(game));
        self.saves += 1;
        if self.saves.is_multiple_of(SAVES_PER_TIDYING) {
            self.librarian.send(Librarian::tidy);
        }
    }

    /// The other threads read the disk, so each errand is also given what the disk lacks.
    fn list(&mut self, query: Query, now: Now) {
        self.begin();
        self.librarian.call_off();
        let permit = self.librarian.permit();
        let held = self.held.clone();
        self.librarian.send(move |librarian| {
            if !permit.is_withdrawn() {
                librarian.list(query, now, &held, &permit);
                librarian.empty_bin(Some(now.unix), &held);
            }
        });
    }

    fn survey(&mut self, now: Now) {
        self.begin();
        // A list that is still indexing would hold it up, and its screen has gone.
        self.librarian.call_off();
        let held = self.held.clone();
        self.librarian.send(move |librarian| librarian.survey(now, &held));
    }

    fn empty_bin(&mut self) {
        for game in self.held.games.values_mut() {
            game.take_if(|game| game.deleted.is_some());
        }
        let held = self.held.clone();
        self.librarian.send(move |librarian| librarian.empty_bin(None, &held));
    }

    fn transfer(&mut self, transfer: Transfer, now: Now) {
        self.begin();
        let job = Job {
            games: self.games.clone(),
            held: self.held.clone(),
            mailbox: self.mailbox.clone(),
            permit: self.porter.permit(),
            now,
            told: None,
        };
        // It must not meet a migration, or add to a collection that is being erased.
        let chores = self.librarian.finished();
        self.porter.send(move |()| {
            let _ = chores.recv();
            job.run(transfer);
        });
    }

    fn answer_load(&self, id: GameId) -> Reply {
        match self.read_game(&id) {
            Ok(game) => Reply::Loaded(id, game.map(Box::new)),
            // A damaged file has been set aside, so its place is free.
            Err(Trouble::Newer { .. } | Trouble::CannotRead { .. }) if id.is_position() => {
                Reply::Unreadable(id)
            }
            Err(_) => Reply::Loaded(id, None),
        }
    }

    /// Tells of any trouble too.
    fn read_game(&self, id: &GameId) -> Result<Option<SavedGame>, Trouble> {
        let read =
            self.held.games.get(id).map_or_else(|| self.games.load(id), |game| Ok(game.clone()));
        if let Err(trouble) = &read {
            self.tell(trouble.clone());
        }
        read
    }

    fn tell(&self, trouble: Trouble) {
        self.mailbox.send(Reply::Trouble(trouble));
    }
}

impl Drop for Storage {
    /// Gives the disk a last chance, and lets go of the folder once no thread is using it.
    fn drop(&mut self) {
        self.flush();
        self.porter.call_off();
        self.librarian.call_off();
        let _ = self.porter.finished().recv();
        let _ = self.librarian.finished().recv();
        self.games.folder.release();
    }
}
