//! Gives the librarian each pack's index, and tells the player what holds that up.

use std::collections::HashSet;
use std::sync::Arc;

use super::games::Games;
use super::index::Index;
use super::packs::PackName;
use crate::controller::mailbox::Mailbox;
use crate::controller::store::{Reply, Trouble};
use crate::model::library::Entry;
use crate::model::study::Key;
use crate::model::study::index::Hit;

pub(super) struct Indexer {
    games: Arc<Games>,
    pub(super) mailbox: Mailbox,
    /// Each list meets the same troubles, and the player is told once.
    told: HashSet<Trouble>,
    /// How many packs the errand has been through, and how many there are.
    done: usize,
    total: usize,
    told_percent: Option<u8>,
}

impl Indexer {
    pub(super) fn new(games: Arc<Games>, mailbox: Mailbox) -> Self {
        Self { games, mailbox, told: HashSet::new(), done: 0, total: 0, told_percent: None }
    }

    /// An errand begins that goes through so many packs. With none, it tells no headway.
    pub(super) fn expect(&mut self, packs: usize) {
        self.done = 0;
        self.total = packs;
        self.told_percent = None;
    }

    pub(super) fn step(&mut self) {
        self.done += 1;
    }

    pub(super) fn open(&mut self, name: &PackName) -> Index {
        Index::read(&self.games, name).unwrap_or_else(|| self.rebuild(name))
    }

    /// As [`Index::entries`], where an index that is ruined is made again.
    pub(super) fn entries(
        &mut self,
        name: &PackName,
        index: Index,
        is_wanted: impl Fn(usize, &str) -> bool,
    ) -> Vec<(usize, Entry)> {
        index
            .entries(&is_wanted)
            .or_else(|| self.rebuild(name).entries(&is_wanted))
            .unwrap_or_default()
    }

    /// The games of a pack that reached a position.
    pub(super) fn hits(&mut self, name: &PackName, key: Key) -> Vec<Hit> {
        Index::read_hits(&self.games, name, key)
            .or_else(|| self.rebuild(name).hits(key))
            .unwrap_or_default()
    }

    fn rebuild(&mut self, name: &PackName) -> Index {
        let percent =
            (100 * self.done).checked_div(self.total).map(|percent| percent.min(99) as u8);
        if let Some(percent) = percent
            && self.told_percent.replace(percent) != Some(percent)
        {
            self.mailbox.send(Reply::Indexing(percent));
        }
        Index::build(&self.games.clone(), name, &mut |trouble| self.complain(trouble))
    }

    pub(super) fn report<T>(&mut self, outcome: Result<T, Trouble>) -> Option<T> {
        match outcome {
            Ok(value) => return Some(value),
            // Nothing is held, and so nothing would withdraw the notice. The next list tries again.
            Err(Trouble::CannotWrite(_)) => {}
            Err(trouble) => self.complain(trouble),
        }
        None
    }

    pub(super) fn complain(&mut self, trouble: Trouble) {
        if self.told.insert(trouble.clone()) {
            self.mailbox.send(Reply::Trouble(trouble));
        }
    }
}
