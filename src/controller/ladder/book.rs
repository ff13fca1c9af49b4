//! An imported collection, as a ladder.

use std::sync::Arc;

use crate::controller::context::Context;
use crate::controller::store::Request;
use crate::model::board::{Move, Position};
use crate::model::bookmarks::BookMark;
use crate::model::coach::board_id;
use crate::model::judge::Outcome;
use crate::model::library::{Filter, Folder, Listing, Place, Query};
use crate::model::saved::{GameId, SavedGame};

/// A collection with more problems is played a folder at a time.
pub(crate) const MOST_PROBLEMS: usize = 5000;

#[derive(Clone, Debug)]
pub(super) struct Book {
    pub(super) folder: Folder,
    /// `None` until storage has listed them.
    pub(super) items: Option<Arc<[Item]>>,
    pub(super) has_more: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Item {
    pub(super) game: GameId,
    pub(super) title: String,
    pub(super) position: Position,
    /// As progress knows it.
    pub(super) id: String,
}

/// What a record says of its problem.
#[derive(Clone, Debug)]
pub(super) struct Record {
    pub(super) line: Vec<Move>,
    pub(super) result: Option<Outcome>,
}

impl From<&SavedGame> for Record {
    fn from(saved: &SavedGame) -> Self {
        Self { line: saved.moves().collect(), result: saved.game.outcome }
    }
}

impl Book {
    pub(super) fn new(folder: Folder) -> Self {
        Self { folder, items: None, has_more: false }
    }

    fn query(&self) -> Query {
        let filter = Filter { is_problem: true, ..Filter::default() };
        Query {
            place: Place::Folder(self.folder.clone()),
            filter,
            rows: MOST_PROBLEMS,
            ..Query::default()
        }
    }

    pub(super) fn list(&self, cx: &mut Context) {
        if self.items.is_none() {
            cx.store(Request::List(self.query(), cx.now));
        }
    }

    pub(super) fn hear_list(&mut self, listing: &Listing, cx: &mut Context) {
        if listing.query != self.query() {
            return;
        }
        let items = listing.games.iter().filter_map(|entry| {
            let position = entry.start?;
            let title = if entry.title.is_empty() { &entry.file } else { &entry.title };
            Some(Item {
                game: entry.id.clone(),
                title: title.clone(),
                position,
                id: board_id(&position),
            })
        });
        (self.items, self.has_more) = (Some(items.collect()), listing.has_more);
        self.mark(cx);
    }

    pub(super) fn items(&self) -> &[Item] {
        self.items.as_deref().unwrap_or_default()
    }

    pub(super) fn cleared(&self, cx: &Context) -> Vec<bool> {
        self.items().iter().map(|item| cx.progress.has_cleared(&item.id)).collect()
    }

    /// Notes its count for the ladder's first page.
    pub(super) fn mark(&self, cx: &mut Context) {
        let done = self.cleared(cx).into_iter().filter(|&is_cleared| is_cleared).count();
        cx.bookmarks.mark_book(BookMark {
            folder: self.folder.clone(),
            done,
            count: self.items().len(),
        });
    }
}
