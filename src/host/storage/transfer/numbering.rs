//! Gives each game of a file its id. One that an earlier import stored gets the same again, even
//! if this reading finds more games before it, or fewer.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::{DefaultHasher, Hash, Hasher};

use crate::model::game::Game;
use crate::model::saved::{CollectionId, GameId};

pub(super) struct Numbering {
    collection: CollectionId,
    /// The stored games that have not been met again, by their moves.
    unmet: BTreeSet<(u64, usize)>,
    /// Every number in use, and whether its game is in its batch.
    taken: BTreeMap<usize, bool>,
    next: usize,
}

/// What is stored of a game already.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Known {
    No,
    /// As after Android has restored its backup, which has no batches.
    OnlyAsChanged,
    InBatch,
}

impl Numbering {
    pub(super) fn new(collection: CollectionId) -> Self {
        Self { collection, unmet: BTreeSet::new(), taken: BTreeMap::new(), next: 0 }
    }

    /// Notes a stored game, or with `None` one that cannot be read. The first of an id counts.
    pub(super) fn add(&mut self, id: &GameId, game: Option<&Game>, is_in_batch: bool) {
        let Some(number) = id.number().filter(|n| !self.taken.contains_key(n)) else { return };
        self.taken.insert(number, is_in_batch);
        self.unmet.extend(game.map(|game| (fingerprint(game), number)));
    }

    pub(super) fn assign(&mut self, game: &Game) -> (GameId, Known) {
        let moves = fingerprint(game);
        if let Some(&(_, number)) = self.unmet.range((moves, 0)..=(moves, usize::MAX)).next() {
            self.unmet.remove(&(moves, number));
            let known = if self.taken[&number] { Known::InBatch } else { Known::OnlyAsChanged };
            return (self.collection.game(number), known);
        }
        while self.taken.contains_key(&self.next) {
            self.next += 1;
        }
        self.next += 1;
        (self.collection.game(self.next - 1), Known::No)
    }

    /// The stored games that this reading did not find.
    pub(super) fn unmet(&self) -> impl Iterator<Item = GameId> {
        self.unmet.iter().map(|&(_, number)| self.collection.game(number))
    }
}

/// No text counts, since another encoding changes it.
fn fingerprint(game: &Game) -> u64 {
    let mut hasher = DefaultHasher::new();
    game.start().to_string().hash(&mut hasher);
    for mv in game.main_line() {
        mv.hash(&mut hasher);
    }
    hasher.finish()
}
