//! Rooms on disk, and the time that they have run for.
//!
//! *Room time* is milliseconds that pass only while a server is up. Each room is stored with the
//! moment of its clocks' reading, and each commit stores the present moment once. So one small
//! write brings the stored clocks of all rooms up to date.

mod file;
#[cfg(test)]
mod tests;

use std::io;
use std::path::Path;

use redb::{Builder, Database, ReadableTable, TableDefinition};

use super::protocol::Code;
use super::room::Room;
pub use file::SetAside;

/// A release that changes redb's own format must take another file name, since that cannot be
/// told from damage.
const FORMAT: u32 = 1;
const CACHE_BYTES: usize = 16 << 20;

const ABOUT: TableDefinition<&str, u32> = TableDefinition::new("about");
/// The room time of the last commit.
const TIME: TableDefinition<(), u64> = TableDefinition::new("time");
/// Each room as JSON, under its code.
const ROOMS: TableDefinition<&str, &[u8]> = TableDefinition::new("rooms");
/// Rows of `ROOMS` that could not be read.
const SET_ASIDE: TableDefinition<&str, &[u8]> = TableDefinition::new("set-aside");

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error(transparent)]
    File(#[from] io::Error),
    #[error(transparent)]
    Database(#[from] redb::Error),
    #[error("it is damaged: {0}")]
    Damaged(String),
    #[error("it is in format {0}, from a later version of this program")]
    Newer(u32),
}

#[derive(Debug)]
pub(super) struct Write {
    code: Code,
    json: Option<Vec<u8>>,
}

impl Write {
    pub(super) fn of(code: Code, room: &Room) -> Self {
        Self { code, json: Some(serde_json::to_vec(room).expect("a room is plain data")) }
    }

    pub(super) fn removal(code: Code) -> Self {
        Self { code, json: None }
    }
}

/// What a server starts from.
pub(super) struct Loaded {
    pub(super) rooms: Vec<(Code, Room)>,
    /// The room time to go on from.
    pub(super) now: u64,
}

pub(super) struct Store(Database);

impl Store {
    /// A file that is damaged, or from a later version, keeps every byte.
    pub(super) fn open(path: &Path) -> Result<Self, StoreError> {
        let copy = file::copy_in_memory(file::open_private(path)?)?;
        let trial = builder().create_with_backend(copy).map_err(redb::Error::from);
        match trial.and_then(|database| Self(database).format()) {
            Ok(FORMAT) => {}
            Ok(later) => return Err(StoreError::Newer(later)),
            Err(error) => return Err(StoreError::Damaged(error.to_string())),
        }
        let store = Self(builder().create(path).map_err(redb::Error::from)?);
        store.format()?;
        Ok(store)
    }

    /// Moves a damaged file out of the way, and starts a new one.
    pub(super) fn open_or_renew(path: &Path) -> Result<(Self, Option<SetAside>), StoreError> {
        let cause = if path.metadata().is_ok_and(|file| file.len() == 0) {
            io::ErrorKind::UnexpectedEof.to_string()
        } else {
            match Self::open(path) {
                Err(StoreError::Damaged(cause)) => cause,
                opened => return Ok((opened?, None)),
            }
        };
        let set_aside = file::set_aside(path, cause)?;
        Ok((Self::open(path)?, Some(set_aside)))
    }

    #[cfg(any(test, feature = "bot"))]
    pub(super) fn in_memory() -> Self {
        Self(builder().create_with_backend(redb::backends::InMemoryBackend::new()).unwrap())
    }

    /// A new file is marked with the present format.
    fn format(&self) -> Result<u32, redb::Error> {
        let transaction = self.0.begin_write()?;
        if let Some(format) = transaction.open_table(ABOUT)?.get("format")? {
            return Ok(format.value());
        }
        transaction.open_table(ABOUT)?.insert("format", FORMAT)?;
        transaction.commit()?;
        Ok(FORMAT)
    }

    /// Room time starts at `first_time` in a file that has none yet.
    pub(super) fn load(&self, first_time: u64) -> Result<Loaded, redb::Error> {
        let stored_time = self.0.begin_write()?.open_table(TIME)?.get(())?.map(|time| time.value());
        let now = stored_time.unwrap_or(first_time);
        let mut rooms = self.read_rooms()?;
        let mut writes = Vec::new();
        for (code, room) in &mut rooms {
            // A release without room time stored this room, so its clocks start as they stand.
            if stored_time.is_none_or(|time| room.used_at() > time) {
                room.touch(now);
                writes.push(Write::of(*code, room));
            }
        }
        self.commit(&writes, now)?;
        Ok(Loaded { rooms, now })
    }

    /// A room that cannot be read is set aside, and costs no other.
    fn read_rooms(&self) -> Result<Vec<(Code, Room)>, redb::Error> {
        let transaction = self.0.begin_write()?;
        let mut rooms = Vec::new();
        {
            let mut table = transaction.open_table(ROOMS)?;
            let mut unreadable = Vec::new();
            for row in table.iter()? {
                let (key, json) = row?;
                match (key.value().parse(), serde_json::from_slice(json.value())) {
                    (Ok(code), Ok(room)) => rooms.push((code, room)),
                    _ => unreadable.push((key.value().to_owned(), json.value().to_vec())),
                }
            }
            for (key, json) in unreadable {
                tracing::warn!(room = key, "set aside a room that cannot be read");
                transaction.open_table(SET_ASIDE)?.insert(key.as_str(), json.as_slice())?;
                table.remove(key.as_str())?;
            }
        }
        transaction.commit()?;
        Ok(rooms)
    }

    /// Returns once all of `writes`, and the room time `now`, are on the disk.
    pub(super) fn commit(&self, writes: &[Write], now: u64) -> Result<(), redb::Error> {
        let transaction = self.0.begin_write()?;
        transaction.open_table(TIME)?.insert((), now)?;
        {
            let mut table = transaction.open_table(ROOMS)?;
            for Write { code, json } in writes {
                match json {
                    Some(json) => table.insert(code.as_str(), json.as_slice())?,
                    None => table.remove(code.as_str())?,
                };
            }
        }
        Ok(transaction.commit()?)
    }
}

/// Without the check, redb may panic on a damaged page.
fn builder() -> Builder {
    let mut builder = Database::builder();
    builder.set_cache_size(CACHE_BYTES).set_check_integrity_on_open(true);
    builder
}
