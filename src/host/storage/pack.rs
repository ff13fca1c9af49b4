//! A pack: a ZIP of games, each the same `ID.json` that it would be on its own. A game is read
//! without the others, and damage to one spares the rest.

use std::collections::BTreeMap;
use std::io::{self, BufReader, BufWriter, Read, Seek, Write};

use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::format::{self, Unreadable};
use crate::controller::content::Content;
use crate::model::saved::{GameId, SavedGame};

/// Above any game that a release has stored. A backup may come from a stranger.
pub(super) const LARGEST_GAME: u64 = 64 << 20;

/// Games to put in a pack, as they are stored. `None` takes one out.
pub(super) type Changes = BTreeMap<GameId, Option<Vec<u8>>>;

pub(super) struct Pack(ZipArchive<BufReader<Content>>);

impl Pack {
    pub(super) fn new(content: Content) -> ZipResult<Self> {
        ZipArchive::new(BufReader::new(content)).map(Self)
    }

    pub(super) fn into_content(self) -> io::Result<Content> {
        let mut content = self.0.into_inner().into_inner();
        content.rewind()?;
        Ok(content)
    }

    /// In order.
    pub(super) fn ids(&self) -> Vec<GameId> {
        let mut ids: Vec<_> = self.0.file_names().flatten().filter_map(|n| id_of(&n)).collect();
        ids.sort();
        ids
    }

    pub(super) fn has(&self, id: &GameId) -> bool {
        self.0.index_for_name(&name_of(id)).is_some()
    }

    pub(super) fn game(&mut self, id: &GameId) -> Result<SavedGame, Unreadable> {
        let bytes = self.bytes(id).map_err(|error| Unreadable::Damaged(error.to_string()))?;
        Ok(format::decode::<SavedGame>(&bytes)?.named(id.clone()))
    }

    pub(super) fn is_newer(&mut self, id: &GameId) -> bool {
        self.bytes(id).is_ok_and(|bytes| format::is_newer(&bytes))
    }

    pub(super) fn bytes(&mut self, id: &GameId) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.0.by_name(&name_of(id))?.take(LARGEST_GAME).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// Whether `changes` would leave nothing in it.
    pub(super) fn is_emptied_by(&self, changes: &Changes) -> bool {
        let removed = changes.keys().filter(|id| self.has(id)).count();
        changes.values().all(Option::is_none) && removed == self.0.len()
    }

    /// Writes `old` with `changes`. What stays is copied as it is, understood or not.
    pub(super) fn write(
        old: Option<&mut Self>,
        changes: &Changes,
        out: impl Write + Seek,
    ) -> io::Result<()> {
        let mut writer = ZipWriter::new(BufWriter::new(out));
        if let Some(Self(old)) = old {
            for index in 0..old.len() {
                let name = old.name_for_index(index).and_then(Result::ok);
                if !name.and_then(|name| id_of(&name)).is_some_and(|id| changes.contains_key(&id)) {
                    writer.raw_copy_file(old.by_index_raw(index)?)?;
                }
            }
        }
        for (id, bytes) in changes {
            if let Some(bytes) = bytes {
                writer.start_file(name_of(id), SimpleFileOptions::default())?;
                writer.write_all(bytes)?;
            }
        }
        writer.finish()?.flush()
    }
}

pub(super) fn name_of(id: &GameId) -> String {
    format!("{id}.json")
}

pub(super) fn id_of(name: &str) -> Option<GameId> {
    name.strip_suffix(".json")?.to_owned().try_into().ok()
}
