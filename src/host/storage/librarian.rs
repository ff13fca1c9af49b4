//! Lists the games, and keeps the folder in order, on a thread of its own.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::games::{self, Games};
use super::held::Held;
use super::indexer::Indexer;
use super::own::Own;
use super::packs::{self, PackName};
use super::worker::Permit;
use super::{bin, first_release};
use crate::controller::context::Now;
use crate::controller::mailbox::Mailbox;
use crate::controller::store::Reply;
use crate::model::library::{Bin, Folder, Gatherer, OwnGame, Query, days_left};
use crate::model::saved::GameId;
use crate::model::study::Key;

pub(super) struct Librarian {
    games: Arc<Games>,
    indexer: Indexer,
    own: Own,
}

/// A batch, and the games of any batch of which the player has a truer copy.
struct Batch<'a> {
    name: PackName,
    changed: &'a BTreeSet<GameId>,
    is_changed: bool,
}

impl Librarian {
    pub(super) fn new(games: Arc<Games>, mailbox: Mailbox) -> Self {
        Self { indexer: Indexer::new(games.clone(), mailbox), games, own: Own::default() }
    }

    /// Does what earlier runs have left to do.
    pub(super) fn begin(&mut self) {
        for subfolder in ["", games::LOOSE, packs::ARCHIVE, packs::IMPORTS, bin::BIN] {
            self.games.folder.sweep(subfolder);
        }
        first_release::migrate_batches(&self.games, &mut |trouble| self.indexer.complain(trouble));
        // Version 1's index.
        let _ = self.games.folder.remove("index.json");
        self.tidy();
    }

    pub(super) fn tidy(&mut self) {
        self.games.tidy();
    }

    fn bin(&mut self, held: &Held) -> Bin {
        held.bin(&self.games, &mut |trouble| self.indexer.complain(trouble))
    }

    /// It gives up between two packs once `permit` is withdrawn. What it has indexed stays.
    pub(super) fn list(&mut self, query: Query, now: Now, held: &Held, permit: &Permit) {
        let (bin, batches) = (self.bin(held), self.games.packs.batches());
        self.indexer.expect(self.games.packs.archives().len() + batches.len());
        let mut gatherer = Gatherer::new(query, &bin, now.unix, now.zone);
        let changed = self.offer_own(&mut gatherer, held);
        self.indexer.report(self.games.check_listings());
        let changed_batches: BTreeSet<_> = changed.iter().filter_map(PackName::batch_of).collect();
        for name in batches {
            if permit.is_withdrawn() {
                return;
            }
            let batch =
                Batch { is_changed: changed_batches.contains(&name), name, changed: &changed };
            match gatherer.position() {
                Some(key) => self.offer_reaching(&mut gatherer, &batch, key),
                None => self.offer_batch(&mut gatherer, &batch),
            }
            self.indexer.step();
        }
        self.indexer.mailbox.send(Reply::Listed(Arc::new(gatherer.finish())));
    }

    /// Returns the ids of those that a batch may have too.
    fn offer_own(&mut self, gatherer: &mut Gatherer, held: &Held) -> BTreeSet<GameId> {
        for game in held.games.values().flatten() {
            gatherer.offer_game(game);
        }
        self.own.refresh(&self.games, &mut self.indexer);
        let reaching = gatherer.position().map(|key| self.own.reaching(key, &mut self.indexer));
        let mut changed: BTreeSet<_> = held.games.keys().cloned().collect();
        for entry in self.own.entries(held) {
            match reaching.as_ref().map(|reaching| reaching.get(&entry.id)) {
                None => gatherer.offer(entry, None),
                Some(Some(&next)) => gatherer.offer(entry, next),
                Some(None) => {}
            }
            if entry.is_imported() {
                changed.insert(entry.id.clone());
            }
        }
        changed
    }

    fn offer_batch(&mut self, gatherer: &mut Gatherer, batch: &Batch) {
        let index = self.indexer.open(&batch.name);
        if let Some(tallies) = index.tallies()
            && !batch.is_changed
            && !tallies.iter().any(|tally| gatherer.looks_into(&tally.folder))
        {
            for tally in tallies {
                gatherer.count(&tally.folder, tally.games, tally.time);
            }
            return;
        }
        for (_, entry) in
            self.indexer.entries(&batch.name, index, |_, line| gatherer.may_find_in(line))
        {
            if !batch.changed.contains(&entry.id) {
                gatherer.offer(&entry, None);
            }
        }
    }

    /// No entry is read where the games need only be counted. With thousands of packs, even the
    /// headings of their indexes would take longer than their positions.
    fn offer_reaching(&mut self, gatherer: &mut Gatherer, batch: &Batch, key: Key) {
        let PackName::Batch(name) = &batch.name else { return };
        let whole = batch.name.collection().map(Folder::whole);
        if whole.as_ref().is_some_and(|whole| gatherer.excludes(whole)) {
            return;
        }
        let hits = self.indexer.hits(&batch.name, key);
        if hits.is_empty() {
            return;
        }
        let only_counts = |folder: &Folder| !batch.is_changed && gatherer.only_counts(folder, name);
        // A game that stands alone is the first of its collection, and is listed by its time.
        if whole.is_some_and(|whole| {
            only_counts(&whole) && whole.collection.game(0).batch() != Some(name)
        }) {
            return gatherer.count_hits(&hits);
        }
        let index = self.indexer.open(&batch.name);
        if let Some(tallies) = index.tallies() {
            if !tallies.iter().any(|tally| gatherer.looks_into(&tally.folder)) {
                return;
            }
            if tallies.iter().all(|tally| only_counts(&tally.folder)) {
                return gatherer.count_hits(&hits);
            }
        }
        let place = |number| hits.binary_search_by_key(&number, |hit| hit.game);
        let is_wanted = |number, line: &str| place(number).is_ok() && gatherer.may_find_in(line);
        for (number, entry) in self.indexer.entries(&batch.name, index, is_wanted) {
            if let (Ok(place), false) = (place(number), batch.changed.contains(&entry.id)) {
                gatherer.offer(&entry, hits[place].next);
            }
        }
    }

    pub(super) fn survey(&mut self, now: Now, held: &Held) {
        let bin = self.bin(held);
        self.indexer.expect(self.games.packs.archives().len());
        self.own.refresh(&self.games, &mut self.indexer);
        let mut games = self.own.survey(&self.games, held, &bin);
        OwnGame::sort(&mut games, now.zone);
        self.indexer.mailbox.send(Reply::Surveyed(games));
    }

    /// Removes for good what has been in the bin for its time at `now`, or with `None` all of it.
    pub(super) fn empty_bin(&mut self, now: Option<u64>, held: &Held) {
        let games = self.games.clone();
        let is_due = |deleted: u64| now.is_none_or(|now| days_left(deleted, now) == 0);
        self.indexer.expect(0);
        self.own.refresh(&games, &mut self.indexer);
        for entry in self.own.entries(held).filter(|entry| entry.deleted.is_some_and(is_due)) {
            // The player may have taken it out since it was listed.
            if games
                .load(&entry.id)
                .is_ok_and(|game| game.is_some_and(|game| game.deleted.is_some()))
            {
                self.indexer.report(games.erase(&entry.id));
            }
        }
        for (collection, deleted) in self.bin(held) {
            if is_due(deleted) {
                self.indexer.report(bin::erase(&games, &collection));
            }
        }
    }
}
