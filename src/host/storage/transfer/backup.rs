//! Writes a backup: a ZIP of the data folder, without its secrets and its index.

use std::io::{self, BufWriter, IntoInnerError, Read, Write};

use serde::{Deserialize, Serialize};
use tempfile::SpooledTempFile;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::Job;
use crate::controller::content::Content;
use crate::controller::host::Document;
use crate::controller::store::{Halt, Task, Trouble};
use crate::host::spool::spool;
use crate::host::storage::folder::cannot_write;
use crate::host::storage::profile::Part;
use crate::host::storage::{bin, format, games};
use crate::model::profile::Profile;
use crate::model::saved::date;

/// The first entry, by which a backup is told from a ZIP of records.
pub(super) const LABEL: &str = "xiangqi-backup.json";
/// Where a ZIP has the name of its first entry.
const NAME_OFFSET: usize = 30;

#[derive(Serialize, Deserialize)]
pub(super) struct Label {
    created: u64,
}

/// It looks only at the start, so a backup that is cut short is still known for one.
pub(super) fn recognises(mut content: Content) -> bool {
    let mut start = [0; NAME_OFFSET + LABEL.len()];
    content.read_exact(&mut start).is_ok()
        && start.starts_with(b"PK")
        && start.ends_with(LABEL.as_bytes())
}

struct Backup(ZipWriter<BufWriter<SpooledTempFile>>);

impl Backup {
    fn add(&mut self, file: &str, bytes: &[u8]) -> Result<(), Trouble> {
        self.0.start_file(file, SimpleFileOptions::default()).map_err(cannot_write)?;
        self.0.write_all(bytes).map_err(cannot_write)
    }

    /// A pack is compressed already.
    fn add_pack(&mut self, file: &str, mut content: Content) -> io::Result<()> {
        let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        self.0.start_file(file, options)?;
        io::copy(&mut content, &mut self.0).map(drop)
    }

    fn finish(self) -> io::Result<Content> {
        Content::new(self.0.finish()?.into_inner().map_err(IntoInnerError::into_error)?)
    }
}

pub(super) fn write(job: &mut Job, profile: &Profile) -> Result<Document, Halt> {
    let games = job.games.clone();
    job.reach(Task::BackUp, 0, 1)?;
    games.check_listings()?;
    let mut backup = Backup(ZipWriter::new(BufWriter::new(spool())));
    backup.add(LABEL, &format::encode(&Label { created: job.now.unix }))?;
    backup.add(Part::Settings.file(), &format::encode(&profile.settings))?;
    backup.add(Part::Progress.file(), &format::encode(&*profile.progress))?;
    backup.add(Part::Bookmarks.file(), &format::encode(&profile.bookmarks))?;
    backup.add(Part::Repertoire.file(), &format::encode(&*profile.repertoire))?;
    for (collection, deleted) in job.held.bin(&games, &mut |trouble| job.complain(trouble)) {
        backup.add(&bin::file_of(&collection), &format::encode(&bin::Mark { deleted }))?;
    }
    for game in job.held.games.values().flatten() {
        backup.add(&games::loose_file(&game.id), &format::encode(game))?;
    }
    // Loose games come before the packs, so one that is archived meanwhile is not missed.
    for id in games.loose_ids().iter().filter(|id| !job.held.games.contains_key(id)) {
        let file = games::loose_file(id);
        if let Some(bytes) = games.folder.read_bytes(&file)? {
            backup.add(&file, &bytes)?;
        }
    }
    let names = [games.packs.archives(), games.packs.batches()].concat();
    for (done, name) in (0..).zip(&names) {
        job.reach(Task::BackUp, done, names.len() as u64)?;
        let pack = match games.packs.open(name) {
            // A backup that lacks sound games must not pass for a whole one.
            Err(trouble @ Trouble::CannotRead { .. }) => return Err(trouble.into()),
            opened => job.report(opened),
        };
        if let Some(pack) = pack {
            let added = pack.into_content().and_then(|pack| backup.add_pack(&name.file(), pack));
            added.map_err(cannot_write)?;
        }
    }
    Ok(Document {
        name: format!("xiangqi-backup-{}.zip", date(job.now.unix, job.now.zone, '-')),
        media_type: "application/zip",
        content: backup.finish().map_err(cannot_write)?,
    })
}
