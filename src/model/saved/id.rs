//! The names of games and collections. They name files too, so none has a character that could
//! leave a folder.

use std::fmt;
use std::hash::Hasher;

use fnv::FnvHasher;
use serde::{Deserialize, Serialize};

use crate::model::board::{Position, Setup};

/// A collection's games are stored so many to a batch. Their ids say which, so it cannot change.
const GAMES_PER_BATCH: usize = 100;
const POSITION_PREFIX: &str = "position-";

#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct GameId(String);

impl GameId {
    pub(crate) fn new(unix: u64, random: u32) -> Self {
        Self(format!("{unix}-{random:08x}"))
    }

    /// A kept position is named by its pieces and its turn, so it cannot be kept twice.
    pub(crate) fn of_position(position: &Position) -> Self {
        let fen = Setup { quiet_plies: 0, move_number: 1, ..position.setup() }.to_string();
        let mut hasher = FnvHasher::default();
        hasher.write(fen.as_bytes());
        Self(format!("{POSITION_PREFIX}{:016x}", hasher.finish()))
    }

    pub(crate) fn is_position(&self) -> bool {
        self.0.starts_with(POSITION_PREFIX)
    }

    /// The id of one of a series of games, such as a room's.
    pub(crate) fn numbered(&self, number: u32) -> Self {
        Self(format!("{self}-{number}"))
    }

    /// An imported game's id is `COLLECTION-BATCH+NUMBER`. This is the part before the `+`.
    pub(crate) fn batch(&self) -> Option<&str> {
        self.0.split_once('+').map(|(batch, _)| batch)
    }

    pub(crate) fn number(&self) -> Option<usize> {
        self.0.split_once('+')?.1.parse().ok()
    }

    pub(crate) fn collection(&self) -> Option<CollectionId> {
        CollectionId::of_batch(self.batch()?)
    }
}

impl TryFrom<String> for GameId {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        if is_plain(&name) { Ok(Self(name)) } else { Err("a game's id must be a plain file name") }
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Names the games of one imported file, by a hash of its bytes.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct CollectionId(String);

impl CollectionId {
    pub(crate) fn new(hash: u64) -> Self {
        Self(format!("{hash:016x}"))
    }

    pub(crate) fn of_batch(batch: &str) -> Option<Self> {
        batch.split_once('-')?.0.to_owned().try_into().ok()
    }

    /// The id of its game with this number, from 0.
    pub(crate) fn game(&self, number: usize) -> GameId {
        GameId(format!("{self}-{:05}+{number:07}", number / GAMES_PER_BATCH))
    }
}

impl TryFrom<String> for CollectionId {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        let is_hash = name.len() == 16 && name.bytes().all(|byte| byte.is_ascii_hexdigit());
        if is_hash { Ok(Self(name)) } else { Err("a collection's id must be a hash") }
    }
}

impl fmt::Display for CollectionId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

fn is_plain(name: &str) -> bool {
    !name.is_empty() && !name.starts_with('.') && !name.contains(['/', '\\', ':', '\0'])
}
