//! Merges a backup into the folder, adding nothing twice and overwriting nothing newer.
//!
//! A backup may be anyone's, so every game is checked, and is put where its id says and not where
//! the backup had it.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::Hasher;
use std::io::{self, BufReader, Read};
use std::sync::Arc;

use fnv::FnvHasher;
use serde::de::DeserializeOwned;
use zip::ZipArchive;

use super::Job;
use super::backup::{LABEL, Label};
use crate::controller::content::Content;
use crate::controller::store::{Cause, Halt, Incoming, Restored, Task, Trouble};
use crate::host::spool::spool;
use crate::host::storage::format::{self, Unreadable};
use crate::host::storage::index::Index;
use crate::host::storage::pack::{self, Changes, LARGEST_GAME, Pack};
use crate::host::storage::packs::{ARCHIVE, IMPORTS, PackName};
use crate::host::storage::profile::Part;
use crate::host::storage::{bin, games};
use crate::model::game::{Game, NodeId};
use crate::model::library::{Bin, days_left};
use crate::model::profile::Profile;
use crate::model::saved::{CollectionId, GameId, SavedGame};

const MOST_BYTES_WAITING: usize = 4 << 20;
/// A JSON value takes some 32 bytes while it is read, however short it is in the file.
const MOST_VALUES: usize = 2_000_000;

pub(super) fn restore(job: &mut Job, incoming: &Incoming) -> Restored {
    let mut report = Restored::default();
    report.halt = Restore::begin(job, incoming, &mut report).and_then(Restore::run).err();
    report
}

struct Backup(ZipArchive<BufReader<Content>>);

impl Backup {
    /// The names of the entries of `subfolder`, without it.
    fn list(&self, subfolder: &str) -> Vec<String> {
        let within = |name: &str| Some(name.strip_prefix(subfolder)?.strip_prefix('/')?.to_owned());
        self.0.file_names().flatten().filter_map(|name| within(&name)).collect()
    }

    fn read<T: DeserializeOwned>(&mut self, file: &str) -> Result<T, Unreadable> {
        let mut bytes = Vec::new();
        let entry = self.0.by_name(file).map_err(io::Error::from);
        let read = entry.and_then(|entry| entry.take(LARGEST_GAME).read_to_end(&mut bytes));
        read.map_err(|error| Unreadable::Damaged(error.to_string()))?;
        decode(&bytes)
    }

    /// Packs are stored as they are, so none is larger than `most`, the size of the backup.
    fn pack(&mut self, file: &str, most: u64) -> io::Result<Pack> {
        let mut copy = spool();
        let copied = io::copy(&mut self.0.by_name(file)?.take(most), &mut copy);
        // A wrong checksum is found at the end, and each game has one of its own.
        match copied {
            Err(error) if error.kind() != io::ErrorKind::InvalidData => Err(error),
            _ => Ok(Pack::new(Content::new(copy)?)?),
        }
    }
}

fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Unreadable> {
    if bytes.iter().filter(|byte| b",[{".contains(byte)).count() > MOST_VALUES {
        return Err(Unreadable::Damaged("it holds too many values".to_owned()));
    }
    format::decode(bytes)
}

fn is_bare_position(saved: &SavedGame) -> bool {
    saved.id.is_position() && saved.title.is_none() && saved.game == Game::new(*saved.game.start())
}

/// Whether `saved` has the tags, the result and the player's side of `other`, where that has any.
fn has_details_of(saved: &SavedGame, other: &SavedGame) -> bool {
    other.game.tags.iter().all(|tag| saved.game.tags.contains(tag))
        && other.game.outcome.is_none_or(|outcome| saved.game.outcome == Some(outcome))
        && other.player.is_none_or(|side| saved.player == Some(side))
}

/// Whether `game` has every move and comment of `other`.
fn includes(game: &Game, other: &Game) -> bool {
    if game == other {
        return true;
    }
    let mut pending = vec![(NodeId::ROOT, NodeId::ROOT)];
    while let Some((here, there)) = pending.pop() {
        if !game.comment(here).contains(other.comment(there)) {
            return false;
        }
        for wanted in other.children(there) {
            let same =
                game.children(here).find(|&child| game.move_to(child) == other.move_to(wanted));
            let Some(same) = same else { return false };
            pending.push((same, wanted));
        }
    }
    true
}

struct Restore<'a> {
    job: &'a mut Job,
    report: &'a mut Restored,
    backup: Backup,
    size: u64,
    /// The player's own games here, and those of the backup that have been merged.
    own_here: BTreeSet<GameId>,
    own_met: BTreeSet<GameId>,
    /// The collections that the backup has in its bin, and those that it brings out of ours.
    their_bin: Bin,
    our_bin: Bin,
    revived: BTreeSet<CollectionId>,
    waiting: BTreeMap<PackName, Changes>,
    waiting_added: usize,
}

impl<'a> Restore<'a> {
    fn begin(
        job: &'a mut Job,
        incoming: &Incoming,
        report: &'a mut Restored,
    ) -> Result<Self, Halt> {
        job.reach(Task::Restore, 0, 1)?;
        let file = incoming.name.clone();
        let damaged = Trouble::CannotRead { file: file.clone(), cause: Cause::Damaged };
        let archive = ZipArchive::new(BufReader::new(incoming.content.clone()));
        let mut backup = Backup(archive.map_err(|_| damaged.clone())?);
        match backup.read::<Label>(LABEL) {
            Ok(_) => {}
            Err(Unreadable::Newer) => return Err(Trouble::Newer { file }.into()),
            Err(Unreadable::Damaged(_)) => return Err(damaged.into()),
        }
        Ok(Self {
            own_here: job.own_ids(),
            our_bin: bin::read(&job.games.folder, &mut |trouble| job.complain(trouble)),
            job,
            report,
            backup,
            size: incoming.content.size(),
            own_met: BTreeSet::new(),
            their_bin: Bin::new(),
            revived: BTreeSet::new(),
            waiting: BTreeMap::new(),
            waiting_added: 0,
        })
    }

    fn run(mut self) -> Result<(), Halt> {
        self.restore_bin()?;
        for id in self.backup.list(games::LOOSE).iter().filter_map(|name| pack::id_of(name)) {
            self.job.reach(Task::Restore, 0, 1)?;
            if let Some(game) = self.read::<SavedGame>(&games::loose_file(&id)) {
                self.merge_own(game.named(id))?;
                self.write_if_many_wait()?;
            }
        }
        self.write_waiting()?;
        let in_folder = |folder| self.backup.list(folder).into_iter().map(move |n| (folder, n));
        let packs: Vec<_> = [ARCHIVE, IMPORTS].into_iter().flat_map(in_folder).collect();
        for (done, (folder, name)) in (0..).zip(&packs) {
            self.job.reach(Task::Restore, done, packs.len() as u64)?;
            self.merge_pack(&format!("{folder}/{name}"), *folder == ARCHIVE)?;
        }
        // An older backup has none.
        let file = Some(Part::Repertoire.file())
            .filter(|file| self.backup.0.index_for_name(file).is_some());
        self.report.profile = Some(Profile {
            repertoire: Arc::new(file.and_then(|file| self.read(file)).unwrap_or_default()),
            settings: self.read(Part::Settings.file()).unwrap_or_default(),
            progress: Arc::new(self.read(Part::Progress.file()).unwrap_or_default()),
            bookmarks: self.read(Part::Bookmarks.file()).unwrap_or_default(),
        });
        Ok(())
    }

    fn read<T: DeserializeOwned>(&mut self, file: &str) -> Option<T> {
        let value = self.backup.read(file).ok();
        self.report.unreadable += usize::from(value.is_none());
        value
    }

    /// A collection in the backup's bin goes to ours, unless it is in use here.
    fn restore_bin(&mut self) -> Result<(), Trouble> {
        for name in self.backup.list(bin::BIN) {
            let id = name.trim_end_matches(".json").to_owned();
            let Ok(collection) = CollectionId::try_from(id) else { continue };
            let Some(bin::Mark { deleted }) = self.read(&bin::file_of(&collection)) else {
                continue;
            };
            let is_here = !self.job.games.packs.batches_of(&collection).is_empty()
                || self.own_here.iter().any(|id| id.collection().as_ref() == Some(&collection));
            if !is_here && days_left(deleted, self.job.now.unix) > 0 {
                bin::mark(&self.job.games.folder, &collection, Some(deleted))?;
            }
            self.their_bin.insert(collection, deleted);
        }
        Ok(())
    }

    fn merge_pack(&mut self, file: &str, is_own: bool) -> Result<(), Trouble> {
        let Ok(mut pack) = self.backup.pack(file, self.size) else {
            self.report.unreadable += 1;
            return Ok(());
        };
        let mut batches_here = BTreeMap::new();
        for id in pack.ids() {
            let bytes = pack.bytes(&id).unwrap_or_default();
            let game = decode::<SavedGame>(&bytes).map(|game| game.named(id.clone()));
            match (game, PackName::batch_of(&id)) {
                (Ok(game), _) if is_own => self.merge_own(game)?,
                (Ok(game), Some(batch)) => {
                    let here = batches_here
                        .entry(batch.clone())
                        .or_insert_with(|| self.job.report(self.job.games.packs.open(&batch)));
                    let is_here = here.as_ref().is_some_and(|here| here.has(&id));
                    self.merge_imported(game, batch, is_here)?;
                }
                _ => self.report.unreadable += 1,
            }
            self.write_if_many_wait()?;
        }
        self.write_waiting()
    }

    fn merge_own(&mut self, mut theirs: SavedGame) -> Result<(), Trouble> {
        // A loose copy comes first, and is truer than one in the archive.
        if !self.own_met.insert(theirs.id.clone()) || self.has_expired(&theirs) {
            return Ok(());
        }
        let ours = match self.job.load_own(&theirs.id) {
            Err(Trouble::Newer { .. }) => {
                self.report.known += 1;
                return Ok(());
            }
            Err(trouble @ Trouble::Damaged { .. }) => self.job.report(Err(trouble)),
            loaded => loaded?,
        };
        let is_revived = self.revive(&theirs)?;
        let is_listed = self.is_listed(&theirs);
        let Some(mut ours) = ours else {
            let untouched = self.job.report(self.job.games.load(&theirs.id));
            match untouched {
                // It was deleted before the backup was made, and has been imported again since.
                Some(ours) if theirs.deleted.is_some_and(|time| time <= ours.created) => {
                    theirs.deleted = None
                }
                // What is in use here stays in use.
                Some(_) if theirs.deleted.is_some() => return Ok(()),
                Some(_) if is_listed && !is_revived => self.report.updated += 1,
                _ => self.waiting_added += usize::from(is_listed),
            }
            self.wait(PackName::archive_of(&theirs.id), &theirs);
            return Ok(());
        };
        let comes_back = ours.deleted.is_some() && theirs.deleted.is_none();
        let is_discarded = ours.deleted.is_none() && theirs.deleted.is_some();
        // One position may have been kept on both devices, and worked on at only one.
        let is_later = match [&ours, &theirs].map(is_bare_position) {
            [true, false] => true,
            [false, true] => false,
            _ => theirs.updated > ours.updated,
        };
        if is_later && !is_discarded {
            if !is_bare_position(&ours) {
                self.set_aside(ours)?;
            }
            self.job.games.save(&theirs)?;
            self.report.updated += usize::from(is_listed);
            return Ok(());
        }
        if is_listed
            && !(includes(&ours.game, &theirs.game) && has_details_of(&ours, &theirs))
            && self.set_aside(theirs)?
        {
            self.report.set_aside += 1;
        }
        if comes_back {
            ours.deleted = None;
            self.job.games.save(&ours)?;
            self.report.added += 1;
        } else if is_revived {
            self.report.added += 1;
        } else {
            self.report.known += usize::from(is_listed);
        }
        Ok(())
    }

    /// Two devices may each have gone on with a game, so the state that gives way goes to the bin.
    /// Its id follows from that state, so no restore adds it twice. Returns whether this one did.
    fn set_aside(&self, game: SavedGame) -> Result<bool, Trouble> {
        let mut hasher = FnvHasher::default();
        hasher.write(&format::encode(&game));
        let id = GameId::new(game.created, hasher.finish() as u32);
        if self.job.load_own(&id)?.is_some() {
            return Ok(false);
        }
        let mut aside = game.named(id);
        aside.deleted = Some(self.job.now.unix);
        self.job.games.save(&aside)?;
        Ok(true)
    }

    fn merge_imported(
        &mut self,
        theirs: SavedGame,
        batch: PackName,
        is_here: bool,
    ) -> Result<(), Trouble> {
        if !is_here && !self.has_expired(&theirs) {
            self.wait(batch, &theirs);
        }
        if self.own_met.contains(&theirs.id) || !self.is_listed(&theirs) {
            return Ok(());
        }
        let is_revived = self.revive(&theirs)?;
        let ours = match self.own_here.contains(&theirs.id) {
            true => self.job.report(self.job.load_own(&theirs.id)),
            false => None,
        };
        match ours {
            Some(mut ours) if ours.deleted.is_some() => {
                ours.deleted = None;
                self.job.games.save(&ours)?;
                self.report.added += 1;
            }
            None if !is_here => self.waiting_added += 1,
            _ if is_revived => self.report.added += 1,
            _ => self.report.known += 1,
        }
        Ok(())
    }

    /// Whether its collection was in the backup's bin, and has had its time there since.
    fn has_expired(&self, theirs: &SavedGame) -> bool {
        let deleted = theirs.folder().and_then(|folder| self.their_bin.get(&folder.collection));
        deleted.is_some_and(|&deleted| days_left(deleted, self.job.now.unix) == 0)
    }

    /// Whether the backup has it in My games, and not in the bin.
    fn is_listed(&self, theirs: &SavedGame) -> bool {
        let is_in_bin = theirs.folder().is_some_and(|f| self.their_bin.contains_key(&f.collection));
        theirs.deleted.is_none() && !is_in_bin
    }

    /// Takes the collection of a listed game out of our bin, and returns whether it was there.
    fn revive(&mut self, theirs: &SavedGame) -> Result<bool, Trouble> {
        let (Some(collection), true) = (theirs.id.collection(), self.is_listed(theirs)) else {
            return Ok(false);
        };
        if self.our_bin.remove(&collection).is_some() {
            bin::mark(&self.job.games.folder, &collection, None)?;
            self.revived.insert(collection.clone());
        }
        Ok(self.revived.contains(&collection))
    }

    fn wait(&mut self, name: PackName, game: &SavedGame) {
        self.waiting.entry(name).or_default().insert(game.id.clone(), Some(format::encode(game)));
    }

    fn write_if_many_wait(&mut self) -> Result<(), Trouble> {
        let waiting = self.waiting.values().flat_map(Changes::values).flatten();
        if waiting.map(Vec::len).sum::<usize>() > MOST_BYTES_WAITING {
            self.write_waiting()?;
        }
        Ok(())
    }

    fn write_waiting(&mut self) -> Result<(), Trouble> {
        for (name, changes) in std::mem::take(&mut self.waiting) {
            self.job.games.packs.edit(&name, changes)?;
            Index::of(&self.job.games, &name, &mut |trouble| self.job.complain(trouble));
        }
        self.report.added += std::mem::take(&mut self.waiting_added);
        Ok(())
    }
}
