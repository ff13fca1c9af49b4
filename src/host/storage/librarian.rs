//! Lists the games, and keeps the folder in order, on a thread of its own.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::sync::Arc;

use super::folder::Stamp;
use super::games::{self, Games};
use super::held::Held;
use super::index::Index;
use super::packs::{self, PackName};
use super::{bin, first_release};
use crate::controller::context::Now;
use crate::controller::mailbox::Mailbox;
use crate::controller::store::{Reply, Trouble};
use crate::model::library::{Entry, Gatherer, Query, days_left};
use crate::model::saved::GameId;

pub(super) struct Librarian {
    games: Arc<Games>,
    mailbox: Mailbox,
    /// Each list meets the same troubles, and the player is told once.
    told: HashSet<Trouble>,
    /// The entries of the player's own games, by the file that holds them. A collection's are
    /// never all in memory.
    own: BTreeMap<String, (Option<Stamp>, Vec<Entry>)>,
}

impl Librarian {
    pub(super) fn new(games: Arc<Games>, mailbox: Mailbox) -> Self {
        Self { games, mailbox, told: HashSet::new(), own: BTreeMap::new() }
    }

    /// Does what earlier runs have left to do.
    pub(super) fn begin(&mut self) {
        let games = self.games.clone();
        for subfolder in ["", games::LOOSE, packs::ARCHIVE, packs::IMPORTS, bin::BIN] {
            games.folder.sweep(subfolder);
        }
        first_release::migrate_batches(&games, &mut |trouble| self.complain(trouble));
        // Version 1's index.
        let _ = games.folder.remove("index.json");
        self.tidy();
    }

    pub(super) fn tidy(&mut self) {
        self.games.tidy();
    }

    pub(super) fn list(&mut self, query: Query, now: Now, held: &Held) {
        let games = self.games.clone();
        let bin = held.bin(&games, &mut |trouble| self.complain(trouble));
        let mut gatherer = Gatherer::new(query, &bin, now.unix, now.zone);
        let mut changed: BTreeSet<_> = held.games.keys().cloned().collect();
        for game in held.games.values().flatten() {
            gatherer.offer(&Entry::of(game));
        }
        for entry in self.own_entries(held) {
            gatherer.offer(entry);
            if entry.is_imported() {
                changed.insert(entry.id.clone());
            }
        }
        self.report(games.check_listings());
        let changed_batches: BTreeSet<_> = changed.iter().filter_map(PackName::batch_of).collect();
        for name in games.packs.batches() {
            let index = Index::of(&games, &name, &mut |trouble| self.complain(trouble));
            if let Some(tallies) = index.tallies()
                && !changed_batches.contains(&name)
                && !tallies.iter().any(|tally| gatherer.looks_into(&tally.folder))
            {
                for tally in tallies {
                    gatherer.count(&tally.folder, tally.games, tally.time);
                }
                continue;
            }
            for entry in self.entries(&name, index, |line| gatherer.may_find_in(line)) {
                if !changed.contains(&entry.id) {
                    gatherer.offer(&entry);
                }
            }
        }
        self.mailbox.send(Reply::Listed(Arc::new(gatherer.finish())));
    }

    /// Removes for good what has been in the bin for its time at `now`, or with `None` all of it.
    pub(super) fn empty_bin(&mut self, now: Option<u64>, held: &Held) {
        let games = self.games.clone();
        let is_due = |deleted: u64| now.is_none_or(|now| days_left(deleted, now) == 0);
        let entries = self.own_entries(held).into_iter();
        let due = entries.filter(|entry| entry.deleted.is_some_and(is_due));
        for id in due.map(|entry| entry.id.clone()).collect::<Vec<_>>() {
            // The player may have taken it out since it was listed.
            if games.load(&id).is_ok_and(|game| game.is_some_and(|game| game.deleted.is_some())) {
                self.report(games.erase(&id));
            }
        }
        for (collection, deleted) in held.bin(&games, &mut |trouble| self.complain(trouble)) {
            if is_due(deleted) {
                self.report(bin::erase(&games, &collection));
            }
        }
    }

    /// One for each of the player's games on the disk, but for those that `held` has later.
    fn own_entries(&mut self, held: &Held) -> Vec<&Entry> {
        let games = self.games.clone();
        let loose = games.loose_ids();
        let mut known = std::mem::take(&mut self.own);
        let mut unchanged = |file: &str| {
            let stamp = games.folder.stamp(file);
            (stamp, known.remove(file).filter(|(old, _)| *old == stamp).map(|(_, entries)| entries))
        };
        let mut read_loose = HashSet::new();
        for id in loose {
            let file = games::loose_file(&id);
            let (stamp, entries) = unchanged(&file);
            let entries = entries.unwrap_or_else(|| self.loose_entry(&id).into_iter().collect());
            if !entries.is_empty() {
                read_loose.insert(id);
            }
            self.own.insert(file, (stamp, entries));
        }
        for name in games.packs.archives() {
            let (stamp, entries) = unchanged(&name.file());
            let entries = entries.unwrap_or_else(|| {
                let index = Index::of(&games, &name, &mut |trouble| self.complain(trouble));
                self.entries(&name, index, |_| true)
            });
            self.own.insert(name.file(), (stamp, entries));
        }
        let mut found = Vec::new();
        for (file, (_, entries)) in &self.own {
            let is_true = |id| file.starts_with(games::LOOSE) || !read_loose.contains(id);
            found.extend(
                entries.iter().filter(|e| is_true(&e.id) && !held.games.contains_key(&e.id)),
            );
        }
        found
    }

    fn loose_entry(&mut self, id: &GameId) -> Option<Entry> {
        let game = self.games.load_loose(id);
        self.report(game)?.as_ref().map(Entry::of)
    }

    fn entries(
        &mut self,
        name: &PackName,
        index: Index,
        is_wanted: impl Fn(&str) -> bool,
    ) -> Vec<Entry> {
        index.entries(&is_wanted).unwrap_or_else(|| {
            let games = self.games.clone();
            let stamp = games.packs.stamp(name);
            let rebuilt = Index::build(&games, name, stamp, &mut |trouble| self.complain(trouble));
            rebuilt.entries(&is_wanted).unwrap_or_default()
        })
    }

    fn report<T>(&mut self, outcome: Result<T, Trouble>) -> Option<T> {
        match outcome {
            Ok(value) => return Some(value),
            // Nothing is held, and so nothing would withdraw the notice. The next list tries again.
            Err(Trouble::CannotWrite(_)) => {}
            Err(trouble) => self.complain(trouble),
        }
        None
    }

    fn complain(&mut self, trouble: Trouble) {
        if self.told.insert(trouble.clone()) {
            self.mailbox.send(Reply::Trouble(trouble));
        }
    }
}
