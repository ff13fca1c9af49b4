//! The envelope of every stored value: a JSON object with a format version.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// Raise it only with a migration, and a fixture of the old format in `tests/fixtures`.
const VERSION: u64 = 1;

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Unreadable {
    Newer,
    Damaged(String),
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u64,
    #[serde(flatten)]
    value: T,
}

pub(crate) fn encode(value: &impl Serialize) -> Vec<u8> {
    json(&Versioned { version: VERSION, value })
}

pub(super) fn json(value: &impl Serialize) -> Vec<u8> {
    let mut bytes = serde_json::to_vec(value).expect("stored types have only string keys");
    bytes.push(b'\n');
    bytes
}

pub(crate) fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Unreadable> {
    #[derive(Deserialize)]
    struct Header {
        version: u64,
    }
    // Some editors add a byte-order mark to a file that they save.
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let damaged = |error: serde_json::Error| Unreadable::Damaged(error.to_string());
    if serde_json::from_slice::<Header>(bytes).map_err(damaged)?.version > VERSION {
        return Err(Unreadable::Newer);
    }
    Ok(serde_json::from_slice::<Versioned<T>>(bytes).map_err(damaged)?.value)
}
