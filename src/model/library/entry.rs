//! What the list of games knows of one game.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Folder, search};
use crate::model::board::{Position, Side};
use crate::model::judge::Outcome;
use crate::model::record::is_page;
use crate::model::saved::{GameId, SavedGame, Seat};
use crate::model::study::opening;

/// A tag may be any length, and the index holds thousands.
const LONGEST_TEXT: usize = 80;
const MOST_TAGS: usize = 30;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Entry {
    pub(crate) id: GameId,
    /// The player's name for it, or else the record's.
    pub(crate) title: String,
    /// Red's name and Black's, where the record gives them.
    pub(crate) players: [String; 2],
    /// As the record gives it.
    pub(crate) date: String,
    /// The name of the file that held it.
    pub(crate) file: String,
    /// `None` for a game that stands alone.
    pub(crate) folder: Option<Folder>,
    /// `None` for a record that was not played here.
    pub(crate) seats: Option<[Seat; 2]>,
    /// Where it began, unless that is the opening position.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) start: Option<Position>,
    /// Where it stands or ended.
    pub(crate) last: Position,
    /// The ids of the names that its opening has had, from the broadest to the last.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) openings: Vec<String>,
    /// The side that the player had.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) player: Option<Side>,
    /// Its review is deep.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) is_reviewed: bool,
    pub(crate) outcome: Option<Outcome>,
    pub(crate) is_unfinished: bool,
    pub(crate) plies: usize,
    /// It is only text.
    pub(crate) is_page: bool,
    /// When it was last played if it is unfinished, or else when it came.
    pub(crate) time: u64,
    /// When it went to the bin.
    pub(crate) deleted: Option<u64>,
    /// All that a search looks in.
    pub(super) folded: String,
}

impl Entry {
    pub(crate) fn of(saved: &SavedGame) -> Self {
        let short = |text: &str| text.chars().take(LONGEST_TEXT).collect::<String>();
        let tag = |name| saved.game.tag(name).filter(|&value| value != "?").map(short);
        let title = saved.title.clone().or_else(|| tag("Title")).or_else(|| tag("Event"));
        let title = title.unwrap_or_default();
        let date = tag("Date").unwrap_or_default();
        let folder = saved.folder();
        let file = saved.origin.as_ref().map(|origin| short(origin.file())).unwrap_or_default();

        let tags = saved.game.tags.iter().take(MOST_TAGS).map(|(_, value)| short(value));
        let mut texts: Vec<_> = tags.collect();
        texts.extend(saved.title.clone());
        texts.push(file.clone());
        if let Some(folder) = &folder {
            texts.push(short(&folder.source));
            texts.extend(folder.path.iter().map(|name| short(name)));
        }
        let start = saved.first_position();
        let is_page = is_page(&saved.game);
        Self {
            id: saved.id.clone(),
            players: ["Red", "Black"].map(|side| tag(side).unwrap_or_default()),
            folded: search::searchable(&texts, &date),
            title,
            date,
            file,
            folder,
            seats: saved.table.as_ref().map(|table| table.seats),
            start: (start.key() != Position::start().key() && !is_page).then_some(start),
            last: saved.moves().fold(*saved.game.start(), |position, mv| position.after(mv)),
            openings: opening::names(saved.game.start(), saved.moves())
                .into_iter()
                .map(str::to_owned)
                .collect(),
            player: saved.own_side(),
            is_reviewed: saved.review.is_deep(),
            outcome: saved.game.outcome,
            is_unfinished: saved.is_unfinished(),
            plies: saved.plies(),
            is_page,
            time: if saved.is_unfinished() { saved.updated } else { saved.created },
            deleted: saved.deleted,
        }
    }

    pub(crate) fn is_imported(&self) -> bool {
        self.id.collection().is_some()
    }

    /// Unfinished games come first, and then the newest. A collection keeps its own order, and
    /// the bin shows what came to it last.
    pub(super) fn rank(&self) -> impl Ord + '_ {
        let time = if self.folder.is_some() { 0 } else { self.time };
        (Reverse(self.deleted), !self.is_unfinished, Reverse(time), &self.id)
    }
}
