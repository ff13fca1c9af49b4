//! Rooms on disk.

use std::fs::{File, OpenOptions};
use std::io;
use std::path::Path;

use redb::{Database, ReadableTable, TableDefinition};

use super::protocol::Code;
use super::room::Room;

const FORMAT: u32 = 1;
const CACHE_BYTES: usize = 16 << 20;

const ABOUT: TableDefinition<&str, u32> = TableDefinition::new("about");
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

pub(super) struct Store(Database);

impl Store {
    pub(super) fn open(path: &Path) -> Result<Self, StoreError> {
        create_private(path)?;
        let database = Database::builder().set_cache_size(CACHE_BYTES).create(path);
        let store = Self(database.map_err(redb::Error::from)?);
        match store.format()? {
            FORMAT => Ok(store),
            other => Err(StoreError::Newer(other)),
        }
    }

    #[cfg(test)]
    pub(super) fn in_memory() -> Self {
        let backend = redb::backends::InMemoryBackend::new();
        Self(Database::builder().create_with_backend(backend).unwrap())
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

    /// A room that cannot be read is set aside, and costs no other.
    pub(super) fn load(&self) -> Result<Vec<(Code, Room)>, redb::Error> {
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

    /// Returns once all of `writes` are on the disk.
    pub(super) fn commit(&self, writes: &[Write]) -> Result<(), redb::Error> {
        let transaction = self.0.begin_write()?;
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

/// The file holds the seats' secrets, so only its owner may read it.
fn create_private(path: &Path) -> io::Result<File> {
    path.parent().map(std::fs::create_dir_all).transpose()?;
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.create(true).append(true).open(path)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A room as the first release stored it.
    const FIRST_FORMAT: &str = r#"{"seats":[{"secret":"00000000000000000000000000000001",
        "name":"Lan","acked":1,"left":false},{"secret":"00000000000000000000000000000002",
        "name":"","acked":0,"left":false}],"game":1,"step":1,"line":{"moves":["h2e2"],
        "limit":"fifty"},"clock":{"control":{"minutes":5,"increment_seconds":0},
        "left":[300000,300000]},"request":null,"declined":[],"result":null,"used_at":5}"#;

    #[test]
    fn a_damaged_room_is_set_aside_and_the_others_load() {
        let store = Store::in_memory();
        let row = |n, json: &str| Write { code: Code::from_entropy(n), json: Some(json.into()) };
        let illegal = FIRST_FORMAT.replace("h2e2", "h2h8");
        store.commit(&[row(1, FIRST_FORMAT), row(2, &illegal), row(3, "{")]).unwrap();
        let rooms = store.load().unwrap();
        assert_eq!((rooms.len(), rooms[0].1.moves().len()), (1, 1));
        let transaction = store.0.begin_write().unwrap();
        assert_eq!(transaction.open_table(SET_ASIDE).unwrap().iter().unwrap().count(), 2);
    }

    #[test]
    fn a_file_from_a_later_version_or_of_another_kind_is_refused() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("rooms.redb");
        {
            let store = Store::open(&path).unwrap();
            let transaction = store.0.begin_write().unwrap();
            transaction.open_table(ABOUT).unwrap().insert("format", 2).unwrap();
            transaction.commit().unwrap();
        }
        assert!(matches!(Store::open(&path), Err(StoreError::Newer(2))));
        std::fs::write(&path, "not a database").unwrap();
        assert!(Store::open(&path).is_err());
        assert_eq!(std::fs::read(&path).unwrap(), b"not a database");
    }
}
