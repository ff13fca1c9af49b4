//! What the list of games knows of one game.

mod folding;

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::model::judge::Outcome;
use crate::model::saved::{GameId, SavedGame, Seat};
pub(crate) use folding::fold;

/// A tag may be any length, and the index holds thousands.
const LONGEST_TEXT: usize = 80;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Entry {
    pub(crate) id: GameId,
    /// The player's name for it, or else the record's.
    pub(crate) title: String,
    /// Red's name and Black's, where the record gives them.
    pub(crate) players: [String; 2],
    /// As the record gives it.
    pub(crate) date: String,
    /// The file that it was imported from.
    pub(crate) source: String,
    /// `None` for a record that was not played here.
    pub(crate) seats: Option<[Seat; 2]>,
    pub(crate) outcome: Option<Outcome>,
    pub(crate) is_unfinished: bool,
    pub(crate) plies: usize,
    /// When it was last played if it is unfinished, or else when it came.
    pub(crate) time: u64,
    /// All that a search looks in. An index that lacks this field is rebuilt.
    pub(crate) folded: String,
}

impl Entry {
    pub(crate) fn of(saved: &SavedGame, source: &str) -> Self {
        let short = |text: &str| text.chars().take(LONGEST_TEXT).collect::<String>();
        let tag = |name| saved.game.tag(name).filter(|&value| value != "?").map(short);
        let title = saved
            .title
            .clone()
            .or_else(|| tag("Title"))
            .or_else(|| tag("Event"))
            .unwrap_or_default();
        let tags = saved.game.tags.iter().map(|(_, value)| short(value));
        let text: Vec<_> = tags.chain([title.clone(), short(source)]).collect();
        Self {
            id: saved.id.clone(),
            title,
            players: ["Red", "Black"].map(|side| tag(side).unwrap_or_default()),
            date: tag("Date").unwrap_or_default(),
            source: short(source),
            seats: saved.table.as_ref().map(|table| table.seats),
            outcome: saved.game.outcome,
            is_unfinished: saved.is_unfinished(),
            plies: saved.plies(),
            time: if saved.is_unfinished() { saved.updated } else { saved.created },
            folded: fold(&text.join("\n")),
        }
    }

    /// An imported collection keeps its own order.
    pub(crate) fn order(&self) -> impl Ord + use<> {
        (!self.is_unfinished, Reverse(self.time), self.id.clone())
    }
}
