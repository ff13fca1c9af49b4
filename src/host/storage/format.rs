//! The envelope of every stored value: a JSON object with a format version.

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

/// Raise it only with a migration, and a fixture of the old format in `tests/fixtures`.
const VERSION: u64 = 1;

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
    // Some editors add a byte-order mark to a file that they save.
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    match serde_json::from_slice(bytes) {
        Ok(Versioned { version: ..=VERSION, value }) => Ok(value),
        Ok(_) => Err(Unreadable::Newer),
        // A later version may have any shape.
        Err(error) => match serde_json::from_slice(bytes) {
            Ok(Versioned { version, value: IgnoredAny }) if version > VERSION => {
                Err(Unreadable::Newer)
            }
            _ => Err(Unreadable::Damaged(error.to_string())),
        },
    }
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
        for text in [r#"{"level":3,"version":2}"#, r#"{"level":"high","version":2}"#] {
            assert_eq!(decode(text), Err(Unreadable::Newer), "{text}");
        }
        for text in [r#"{"level":3}"#, r#"{"level":"high","version":1}"#, r#"{"version":2"#] {
            assert!(matches!(decode(text), Err(Unreadable::Damaged(_))), "{text}");
        }
    }
}
