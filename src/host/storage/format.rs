//! The envelope of every stored value: a JSON object with a format version.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// Raise it only with a migration, and a fixture of the old format in `tests/fixtures`.
const VERSION: u64 = 2;

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Unreadable {
    Newer,
    Damaged(String),
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u64,
    #[serde(flatten)]
    value: T,
}

pub(super) fn encode(value: &impl Serialize) -> Vec<u8> {
    json(&Versioned { version: VERSION, value })
}

pub(super) fn json(value: &impl Serialize) -> Vec<u8> {
    let mut bytes = serde_json::to_vec(value).expect("stored types have only string keys");
    bytes.push(b'\n');
    bytes
}

pub(super) fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Unreadable> {
    match serde_json::from_slice(without_mark(bytes)) {
        Ok(Versioned { version: ..=VERSION, value }) => Ok(value),
        Ok(_) => Err(Unreadable::Newer),
        // A later version may have any shape.
        Err(_) if is_newer(bytes) => Err(Unreadable::Newer),
        Err(error) => Err(Unreadable::Damaged(error.to_string())),
    }
}

pub(super) fn is_newer(bytes: &[u8]) -> bool {
    #[derive(Deserialize)]
    struct Envelope {
        version: u64,
    }
    serde_json::from_slice(without_mark(bytes)).is_ok_and(|Envelope { version }| version > VERSION)
}

/// Some editors add a byte-order mark to a file that they save.
fn without_mark(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug, PartialEq, Deserialize)]
    struct Choice {
        level: u8,
    }

    #[test]
    fn a_later_version_is_newer_whether_or_not_its_shape_is_known() {
        let decode = |text: &str| decode::<Choice>(text.as_bytes());
        assert_eq!(decode(r#"{"level":3,"version":1}"#), Ok(Choice { level: 3 }));
        for text in [r#"{"level":3,"version":3}"#, r#"{"level":"high","version":3}"#] {
            assert_eq!(decode(text), Err(Unreadable::Newer), "{text}");
        }
        for text in [r#"{"level":3}"#, r#"{"level":"high","version":1}"#, r#"{"version":3"#] {
            assert!(matches!(decode(text), Err(Unreadable::Damaged(_))), "{text}");
        }
    }
}
