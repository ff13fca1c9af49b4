//! Which games a screen asks for.

use super::Folder;
use crate::model::board::{Position, Side};
use crate::model::judge::Outcome;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Shelf {
    #[default]
    All,
    /// Here, or elsewhere with the player on one side.
    Played,
    Imported,
    /// The player's own positions, and games that began from one.
    SetUp,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Place {
    /// The collections, and the games that stand alone.
    #[default]
    Top,
    Folder(Folder),
    Bin,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Filter {
    /// The id of a name that the game has had, be it a broader one than its last.
    pub(crate) opening: Option<&'static str>,
    /// By any order of moves, or in its mirror image.
    pub(crate) position: Option<Box<Position>>,
    pub(crate) outcome: Option<Outcome>,
    /// The player had it, or someone whom the search names did.
    pub(crate) side: Option<Side>,
    /// It begins from a set position.
    pub(crate) is_problem: bool,
}

/// With any words or filter, the games of all folders within the place are listed together.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Query {
    pub(crate) place: Place,
    pub(crate) shelf: Shelf,
    /// Words, or a FEN.
    pub(crate) search: String,
    pub(crate) filter: Filter,
    /// The most folders to list, and the most games.
    pub(crate) rows: usize,
}

impl Query {
    pub(crate) fn is_narrowed(&self) -> bool {
        self.shelf != Shelf::All || !self.search.is_empty() || self.filter != Filter::default()
    }

    /// The words to look for, and the position.
    pub(crate) fn terms(&self) -> (&str, Option<Position>) {
        match self.search.trim().parse() {
            Ok(position) => ("", Some(position)),
            Err(_) => (&self.search, self.filter.position.as_deref().copied()),
        }
    }
}
