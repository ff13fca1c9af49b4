//! Whole files in and out, one game at a time: imports, exports and backups.

mod backup;
mod export;
mod import;
mod numbering;
mod restore;

use std::sync::Arc;

use super::games::Games;
use super::held::Held;
use super::worker::Permit;
use crate::controller::context::Now;
use crate::controller::mailbox::Mailbox;
use crate::controller::store::{Halt, Headway, Reply, Task, Transfer, Transferred, Trouble};
use crate::model::saved::{GameId, SavedGame};

/// What every transfer works with.
pub(super) struct Job {
    pub(super) games: Arc<Games>,
    /// What the disk lacked when the transfer was asked for.
    pub(super) held: Held,
    pub(super) mailbox: Mailbox,
    pub(super) permit: Permit,
    pub(super) now: Now,
    pub(super) told: Option<Headway>,
}

impl Job {
    pub(super) fn run(mut self, transfer: Transfer) {
        let written = |outcome| match outcome {
            Ok(document) => Transferred::Written(document),
            Err(halt) => Transferred::Unwritten(halt),
        };
        let outcome = match transfer {
            Transfer::Import(incoming) if backup::recognises(incoming.content.clone()) => {
                Transferred::Restored(Arc::new(restore::restore(&mut self, &incoming)))
            }
            Transfer::Import(incoming) => {
                Transferred::Imported(Arc::new(import::import(&mut self, incoming)))
            }
            Transfer::Export(folder, notation) => {
                written(export::export(&mut self, folder.as_ref(), notation))
            }
            Transfer::BackUp(profile) => written(backup::write(&mut self, &profile)),
        };
        self.mailbox.send(Reply::Transferred(outcome));
    }

    /// Tells how far the work has come, and fails if the player has stopped it.
    fn reach(&mut self, task: Task, done: u64, total: u64) -> Result<(), Halt> {
        let headway = Headway { task, percent: (done * 100 / total.max(1)).min(100) as u8 };
        if self.told.replace(headway) != Some(headway) {
            self.mailbox.send(Reply::Headway(headway));
        }
        if self.permit.is_withdrawn() { Err(Halt::Stopped) } else { Ok(()) }
    }

    /// The player's copy of a game.
    fn load_own(&self, id: &GameId) -> Result<Option<SavedGame>, Trouble> {
        match self.held.games.get(id) {
            Some(game) => Ok(game.clone()),
            None => self.games.load_own(id),
        }
    }

    fn own_ids(&self) -> std::collections::BTreeSet<GameId> {
        self.games.own_ids().into_iter().chain(self.held.games.keys().cloned()).collect()
    }

    fn complain(&self, trouble: Trouble) {
        self.mailbox.send(Reply::Trouble(trouble));
    }

    /// Tells of a game that cannot be read, so that the work can go on without it.
    fn report<T>(&self, outcome: Result<Option<T>, Trouble>) -> Option<T> {
        outcome.unwrap_or_else(|trouble| {
            self.complain(trouble);
            None
        })
    }
}
