//! Stores the games of a file as a collection, a batch at a time.
//!
//! A collection is named by its bytes, so importing a file again adds only what is missing: what
//! has been deleted since, or what a stop or a kill kept out.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::hash::Hasher;
use std::io::{self, BufRead, BufReader};
use std::ops::ControlFlow;

use fnv::FnvHasher;

use super::Job;
use super::numbering::{Known, Numbering};
use crate::controller::content::Content;
use crate::controller::store::{Arrival, Halt, Imported, Incoming, Task, Trouble};
use crate::host::storage::folder::cannot_read;
use crate::host::storage::index::Index;
use crate::host::storage::pack::Changes;
use crate::host::storage::packs::PackName;
use crate::host::storage::{bin, format};
use crate::model::game::Game;
use crate::model::library::Folder;
use crate::model::record::{self, Found, Item, Limit, Options, Problem};
use crate::model::saved::{CollectionId, GameId, Origin, SavedGame};

/// A report lists so many problems, and counts the rest.
const PROBLEMS_LISTED: usize = 200;
/// A batch of large games is written in several parts.
const MOST_BYTES_WAITING: usize = 4 << 20;

pub(super) fn import(job: &mut Job, incoming: Incoming) -> Imported {
    let mut report = Imported {
        incoming,
        added: 0,
        known: 0,
        arrival: None,
        decodings: Vec::new(),
        problems: Vec::new(),
        problem_count: 0,
        halt: None,
    };
    report.halt = Import::begin(job, &mut report).and_then(Import::read).err();
    report
}

struct Import<'a> {
    job: &'a mut Job,
    report: &'a mut Imported,
    collection: CollectionId,
    numbering: Numbering,
    /// The collection was in the bin, so its games are new to the list.
    was_deleted: bool,
    /// Those of its games that are in the bin.
    deleted: BTreeSet<GameId>,
    /// The first game waits, since how it is listed depends on whether another follows.
    first: Option<(Game, Origin)>,
    games_found: usize,
    /// Games of one batch, and how many of them are new.
    waiting: Changes,
    waiting_added: usize,
}

impl<'a> Import<'a> {
    fn begin(job: &'a mut Job, report: &'a mut Imported) -> Result<Self, Halt> {
        job.reach(Task::Import, 0, 1)?;
        let Incoming { name, content, .. } = &report.incoming;
        let hash = hash(content.clone()).map_err(|error| cannot_read(name, &error))?;
        let collection = CollectionId::new(hash);
        let mut numbering = Numbering::new(collection.clone());
        for name in job.games.packs.batches_of(&collection) {
            job.reach(Task::Import, 0, 1)?;
            let Some(mut pack) = job.report(job.games.packs.open(&name)) else { continue };
            for id in pack.ids() {
                numbering.add(&id, pack.game(&id).ok().as_ref().map(|saved| &saved.game), true);
            }
        }
        let mut deleted = BTreeSet::new();
        for id in job.own_ids().iter().filter(|id| id.collection().as_ref() == Some(&collection)) {
            let own = job.report(job.load_own(id));
            numbering.add(id, own.as_ref().map(|saved| &saved.game), false);
            if own.is_some_and(|saved| saved.deleted.is_some()) {
                deleted.insert(id.clone());
            }
        }
        let was_deleted = bin::read(&job.games.folder, &mut drop).contains_key(&collection);
        bin::mark(&job.games.folder, &collection, None)?;
        Ok(Self {
            job,
            report,
            collection,
            numbering,
            was_deleted,
            deleted,
            first: None,
            games_found: 0,
            waiting: Changes::new(),
            waiting_added: 0,
        })
    }

    fn read(mut self) -> Result<(), Halt> {
        let Incoming { name, content, encoding } = self.report.incoming.clone();
        let mut outcome = Ok(());
        let summary = record::read_each(content, Options { encoding, name: &name }, |found| {
            outcome = self.take(found);
            if outcome.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        self.report.decodings = summary.decodings;
        if let Some((game, mut origin)) = self.first.take() {
            origin.alone = outcome.is_ok();
            self.store(game, origin)?;
        }
        self.write_waiting()?;
        outcome?;
        // A choice that reads nothing must not cost what was read before.
        if encoding.is_some() && self.games_found >= self.numbering.unmet().count() {
            self.drop_earlier_reading()?;
        }
        Ok(())
    }

    fn take(&mut self, found: Found) -> Result<(), Halt> {
        match found.item {
            Item::Problem(problem) => self.note(problem),
            Item::Game(game) => {
                let origin = Origin::new(&self.report.incoming.name, found.path.unwrap_or(""));
                self.games_found += 1;
                if self.games_found == 1 {
                    self.first = Some((game, origin));
                } else {
                    if let Some((game, origin)) = self.first.take() {
                        self.store(game, origin)?;
                    }
                    self.store(game, origin)?;
                }
            }
        }
        self.job.reach(Task::Import, found.progress.done, found.progress.total)
    }

    /// The gravest come first, in case not all are listed.
    fn note(&mut self, problem: Problem) {
        let problems = &mut self.report.problems;
        let place = problems.partition_point(|other| Reverse(other.loss) <= Reverse(problem.loss));
        problems.insert(place, problem);
        problems.truncate(PROBLEMS_LISTED);
        self.report.problem_count += 1;
    }

    fn store(&mut self, game: Game, origin: Origin) -> Result<(), Trouble> {
        let (id, known) = self.numbering.assign(&game);
        let mut saved = SavedGame::new(id.clone(), game, None, self.job.now.unix);
        saved.origin = Some(origin);
        self.arrive(&saved);
        let is_other_batch = self.waiting.keys().next().is_some_and(|o| o.batch() != id.batch());
        let bytes_waiting: usize = self.waiting.values().flatten().map(Vec::len).sum();
        if is_other_batch || bytes_waiting > MOST_BYTES_WAITING {
            self.write_waiting()?;
        }
        if known != Known::InBatch || self.report.incoming.encoding.is_some() {
            self.waiting.insert(id.clone(), Some(format::encode(&saved)));
        }
        if known == Known::No {
            self.waiting_added += 1;
        } else if self.take_out_of_bin(&id)? || self.was_deleted {
            self.report.added += 1;
        } else {
            self.report.known += 1;
        }
        Ok(())
    }

    /// Widens the report's folder to hold `saved` too.
    fn arrive(&mut self, saved: &SavedGame) {
        match (&mut self.report.arrival, saved.folder()) {
            (Some(Arrival::Folder(all)), Some(Folder { path, .. })) => all.widen_to(&path),
            (arrival, Some(folder)) => *arrival = Some(Arrival::Folder(folder)),
            (arrival, None) => *arrival = Some(Arrival::Game(saved.id.clone())),
        }
    }

    fn take_out_of_bin(&mut self, id: &GameId) -> Result<bool, Trouble> {
        if !self.deleted.remove(id) {
            return Ok(false);
        }
        let Some(mut game) = self.job.load_own(id)? else { return Ok(false) };
        game.deleted = None;
        self.job.games.save(&game)?;
        Ok(true)
    }

    fn write_waiting(&mut self) -> Result<(), Trouble> {
        let changes = std::mem::take(&mut self.waiting);
        let added = std::mem::take(&mut self.waiting_added);
        let Some(name) = changes.keys().next().and_then(PackName::batch_of) else { return Ok(()) };
        self.job.games.packs.edit(&name, changes)?;
        self.report.added += added;
        // Indexed now, the collection is listed at once when the import ends.
        Index::of(&self.job.games, &name, &mut |trouble| self.job.complain(trouble));
        Ok(())
    }

    /// Removes what only the wrong encoding made of the file. A changed game has its own copy.
    fn drop_earlier_reading(&self) -> Result<(), Trouble> {
        let unmet: BTreeSet<_> = self.numbering.unmet().collect();
        for name in self.job.games.packs.batches_of(&self.collection) {
            let in_batch = unmet.iter().filter(|id| PackName::batch_of(id).as_ref() == Some(&name));
            self.job.games.packs.edit(&name, in_batch.map(|id| (id.clone(), None)).collect())?;
        }
        Ok(())
    }
}

/// FNV-1a, which unlike the standard library's hash never changes. A file that the reader will
/// refuse for its size is not read here either.
fn hash(content: Content) -> io::Result<u64> {
    let mut hasher = FnvHasher::default();
    if content.size() <= Limit::Bytes.most() as u64 {
        let mut reader = BufReader::with_capacity(1 << 16, content);
        while let bytes @ [_, ..] = reader.fill_buf()? {
            hasher.write(bytes);
            let length = bytes.len();
            reader.consume(length);
        }
    }
    Ok(hasher.finish())
}
