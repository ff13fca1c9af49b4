//! One screenful of a library of any size. Games are offered one at a time, and only those that
//! will show are kept.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::search::Search;
use super::{Entry, Filter, Folder, Place, Query, Shelf, days_left};
use crate::model::board::Move;
use crate::model::saved::{CollectionId, SavedGame};
use crate::model::study::index::Hit;
use crate::model::study::{Key, Results, Row, Tally, first_visit};

/// The deleted collections, and when each went.
pub(crate) type Bin = BTreeMap<CollectionId, u64>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FolderRow {
    /// A collection's is empty: it goes by its source.
    pub(crate) name: String,
    /// The innermost folder that holds all of its games, so that no tap leads to a lone folder.
    pub(crate) opens: Folder,
    pub(crate) games: usize,
    /// When it went to the bin.
    pub(crate) deleted: Option<u64>,
    time: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Listing {
    pub(crate) query: Query,
    pub(crate) folders: Vec<FolderRow>,
    pub(crate) games: Vec<Entry>,
    /// Whether a query for more rows would list more.
    pub(crate) has_more: bool,
    /// The games that the query finds, those in folders included.
    pub(crate) matches: usize,
    /// What they played in the position that it asks for.
    pub(crate) moves: Vec<Row>,
}

pub(crate) struct Gatherer<'a> {
    listing: Listing,
    search: Search,
    /// Whether there are words, or a filter other than the position.
    is_sifting: bool,
    /// Of the position that is asked for.
    tally: Option<Tally>,
    bin: &'a Bin,
    now: u64,
    folders: BTreeMap<(CollectionId, String), FolderRow>,
}

impl<'a> Gatherer<'a> {
    pub(crate) fn new(query: Query, bin: &'a Bin, now: u64, zone: i32) -> Self {
        let (words, position) = query.terms();
        let (search, tally) = (Search::new(words, zone), position.as_ref().map(Tally::new));
        let is_sifting = !search.is_empty()
            || Filter { position: None, ..query.filter.clone() } != Filter::default();
        let listing = Listing { query, ..Listing::default() };
        Self { listing, search, is_sifting, tally, bin, now, folders: BTreeMap::new() }
    }

    /// If there is one, only the games that reached it may be offered.
    pub(crate) fn position(&self) -> Option<Key> {
        self.tally.as_ref().map(Tally::key)
    }

    /// Whether an imported game could be found, judging by any text that quotes its entry.
    pub(crate) fn may_find_in(&self, text: &str) -> bool {
        self.search.is_in(text)
            && self.listing.query.filter.opening.is_none_or(|id| text.contains(id))
    }

    /// Whether the games of `folder` must be offered one by one. If not, it is enough to
    /// [`count`](Self::count) them.
    pub(crate) fn looks_into(&self, folder: &Folder) -> bool {
        self.reaches(folder)
            && (self.is_sifting || self.tally.is_some() || self.row_name(folder).is_none())
    }

    /// Whether no game of a `whole` collection can be found as it was imported.
    pub(crate) fn excludes(&self, whole: &Folder) -> bool {
        let Query { place, shelf, .. } = &self.listing.query;
        matches!(shelf, Shelf::Played | Shelf::SetUp)
            || matches!(place, Place::Folder(open) if !whole.holds(open))
    }

    /// Whether all of the games of `folder` in `batch` that reached the position are found, and
    /// none will show, so that it is enough to [`count_hits`](Self::count_hits).
    pub(crate) fn only_counts(&self, folder: &Folder, batch: &str) -> bool {
        let Listing { query, games, .. } = &self.listing;
        let comes_before = |last: &Entry| last.folder.is_none() || last.id.batch() < Some(batch);
        !self.is_sifting
            && self.reaches(folder)
            && games.len() == query.rows
            && games.last().is_none_or(comes_before)
    }

    pub(crate) fn count_hits(&mut self, hits: &[Hit]) {
        self.listing.matches += hits.len();
        self.listing.has_more |= !hits.is_empty();
        let Some(tally) = &mut self.tally else { return };
        for hit in hits {
            if let Some(mv) = hit.next {
                tally.add(mv, Results::of(hit.outcome));
            }
        }
    }

    /// For a game that no index has.
    pub(crate) fn offer_game(&mut self, game: &SavedGame) {
        match self.position().map(|key| first_visit(game.game.start(), game.moves(), key)) {
            Some(None) => {}
            visit => self.offer(&Entry::of(game), visit.flatten().and_then(|visit| visit.next)),
        }
    }

    /// `next` is its move in the [`position`](Self::position).
    pub(crate) fn offer(&mut self, entry: &Entry, next: Option<Move>) {
        let is_played = entry.seats.is_some() || entry.player.is_some();
        let Query { place, shelf, filter, .. } = &self.listing.query;
        let is_on_shelf = match shelf {
            Shelf::All => true,
            Shelf::Played => is_played,
            Shelf::Imported => entry.is_imported() || !(is_played || entry.id.is_position()),
            Shelf::SetUp => {
                !entry.is_imported() && (entry.start.is_some() || entry.id.is_position())
            }
        };
        if !is_on_shelf || !self.search.finds(entry, filter) {
            return;
        }
        let is_collection_deleted =
            entry.id.collection().is_some_and(|collection| self.bin.contains_key(&collection));
        let is_listed = match (entry.deleted, &entry.folder) {
            (Some(deleted), _) => {
                *place == Place::Bin && !is_collection_deleted && days_left(deleted, self.now) > 0
            }
            (None, Some(_)) if *shelf == Shelf::Played => !is_collection_deleted,
            (None, Some(folder)) if self.looks_into(folder) => true,
            (None, Some(folder)) => return self.count(folder, 1, entry.time),
            (None, None) => *place == Place::Top,
        };
        if is_listed {
            self.list(entry);
            if let (Some(tally), Some(mv)) = (&mut self.tally, next) {
                tally.add(mv, Results::of(entry.outcome));
            }
        }
    }

    /// Adds `games` of `folder`, which came at `time`, to the row that leads to them.
    pub(crate) fn count(&mut self, folder: &Folder, games: usize, time: u64) {
        if !self.reaches(folder) {
            return;
        }
        let Some(name) = self.row_name(folder) else { return };
        self.listing.matches += games;
        let deleted = self.bin.get(&folder.collection).copied();
        let key = (folder.collection.clone(), name.clone());
        let row = self.folders.entry(key).or_insert_with(|| FolderRow {
            name,
            opens: folder.clone(),
            games: 0,
            deleted,
            time,
        });
        row.games += games;
        row.time = row.time.max(time);
        row.opens.widen_to(&folder.path);
    }

    pub(crate) fn finish(self) -> Listing {
        let mut listing = self.listing;
        listing.moves = self.tally.as_ref().map(Tally::rows).unwrap_or_default();
        listing.folders = self.folders.into_values().collect();
        if !matches!(listing.query.place, Place::Folder(_)) {
            listing.folders.sort_by_key(|row| Reverse((row.deleted, row.time)));
        }
        listing.has_more |= listing.folders.len() > listing.query.rows;
        listing.folders.truncate(listing.query.rows);
        listing
    }

    fn reaches(&self, folder: &Folder) -> bool {
        let Query { place, shelf, .. } = &self.listing.query;
        match (place, self.bin.get(&folder.collection)) {
            (Place::Top, None) => matches!(shelf, Shelf::All | Shelf::Imported),
            (Place::Folder(open), None) => open.holds(folder),
            (Place::Bin, Some(&deleted)) => days_left(deleted, self.now) > 0,
            _ => false,
        }
    }

    /// The row that leads towards `folder`, or `None` if that is the folder that is open.
    fn row_name(&self, folder: &Folder) -> Option<String> {
        match &self.listing.query.place {
            Place::Folder(open) => folder.path.get(open.path.len()).cloned(),
            Place::Top | Place::Bin => Some(String::new()),
        }
    }

    fn list(&mut self, entry: &Entry) {
        let Listing { query, games, has_more, matches, .. } = &mut self.listing;
        *matches += 1;
        *has_more |= games.len() == query.rows;
        let place = games.partition_point(|listed| listed.rank() < entry.rank());
        if place < query.rows {
            games.insert(place, entry.clone());
            games.truncate(query.rows);
        }
    }
}
