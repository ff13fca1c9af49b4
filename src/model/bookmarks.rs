//! Where the player left off: games to continue, the editor's position, lines being tried, and
//! the ladder.

use serde::{Deserialize, Serialize};

use super::board::Move;
use super::library::Folder;
use super::saved::{GameId, Unknown};

/// Lines that were tried and not kept are remembered for so many games, the latest.
const GAMES_WITH_TRIALS: usize = 200;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Bookmarks {
    /// Home offers the last. With this list, start-up reads one game instead of all.
    pub(crate) unfinished: Vec<GameId>,
    /// What the editor shows, as a FEN. It need not be a possible position.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) setup: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    trials: Vec<Trials>,
    /// The folders that have been played as ladders, the latest last.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) books: Vec<BookMark>,
    #[serde(flatten)]
    unknown: Unknown,
}

/// How far a folder's problems were cleared when it was last open.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct BookMark {
    pub(crate) folder: Folder,
    pub(crate) done: usize,
    pub(crate) count: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Trials {
    /// A game's id, the FEN of a position that is not in My games, or `stage-` and a problem's id.
    of: String,
    /// Each from the start of the game.
    lines: Vec<Vec<Move>>,
}

impl Bookmarks {
    /// Adds what only `other` has, behind what is here, as when a backup is restored.
    pub(crate) fn merge(&mut self, other: &Self) {
        let mut unfinished = other.unfinished.clone();
        unfinished.retain(|id| !self.unfinished.contains(id));
        self.unfinished.splice(..0, unfinished);
        let mut trials = other.trials.clone();
        trials.retain(|theirs| self.trials(&theirs.of).is_empty());
        self.trials.splice(..0, trials);
        let mut books = other.books.clone();
        books.retain(|theirs| self.books.iter().all(|ours| ours.folder != theirs.folder));
        self.books.splice(..0, books);
        self.setup = self.setup.take().or_else(|| other.setup.clone());
    }

    /// A folder with no problems is forgotten.
    pub(crate) fn mark_book(&mut self, mark: BookMark) {
        self.books.retain(|other| other.folder != mark.folder);
        self.books.extend((mark.count > 0).then_some(mark));
    }

    /// The moves of a stage that was left unfinished.
    pub(crate) fn stage_moves(&self, id: &str) -> &[Move] {
        self.trials(&format!("stage-{id}")).first().map_or(&[], Vec::as_slice)
    }

    pub(crate) fn set_stage_moves(&mut self, id: &str, moves: &[Move]) {
        let lines = if moves.is_empty() { Vec::new() } else { vec![moves.to_vec()] };
        self.set_trials(&format!("stage-{id}"), lines);
    }

    pub(crate) fn trials(&self, of: &str) -> &[Vec<Move>] {
        self.trials.iter().find(|trials| trials.of == of).map_or(&[], |trials| &trials.lines)
    }

    pub(crate) fn set_trials(&mut self, of: &str, lines: Vec<Vec<Move>>) {
        if self.trials(of) == lines {
            return;
        }
        self.trials.retain(|trials| trials.of != of);
        if !lines.is_empty() {
            self.trials.push(Trials { of: of.to_owned(), lines });
        }
        self.trials.drain(..self.trials.len().saturating_sub(GAMES_WITH_TRIALS));
    }
}
