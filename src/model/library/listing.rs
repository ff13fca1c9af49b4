//! One screenful of a library of any size. Games are offered one at a time, and only those that
//! will show are kept.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::search::Search;
use super::{Entry, Folder, days_left};
use crate::model::saved::CollectionId;

/// The deleted collections, and when each went.
pub(crate) type Bin = BTreeMap<CollectionId, u64>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Shelf {
    #[default]
    All,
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
pub(crate) struct Query {
    pub(crate) place: Place,
    pub(crate) shelf: Shelf,
    /// With any words, the games of all folders within the place are listed together.
    pub(crate) search: String,
    /// The most folders to list, and the most games.
    pub(crate) rows: usize,
}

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
}

pub(crate) struct Gatherer<'a> {
    listing: Listing,
    search: Search,
    bin: &'a Bin,
    now: u64,
    folders: BTreeMap<(CollectionId, String), FolderRow>,
}

impl<'a> Gatherer<'a> {
    pub(crate) fn new(query: Query, bin: &'a Bin, now: u64, zone: i32) -> Self {
        let search = Search::new(&query.search, zone);
        let listing = Listing { query, ..Listing::default() };
        Self { listing, search, bin, now, folders: BTreeMap::new() }
    }

    /// Whether an imported game could be found, judging by any text that quotes its entry.
    pub(crate) fn may_find_in(&self, text: &str) -> bool {
        self.search.is_in(text)
    }

    /// Whether the games of `folder` must be offered one by one. If not, it is enough to
    /// [`count`](Self::count) them.
    pub(crate) fn looks_into(&self, folder: &Folder) -> bool {
        self.reaches(folder) && (!self.search.is_empty() || self.row_name(folder).is_none())
    }

    pub(crate) fn offer(&mut self, entry: &Entry) {
        let Query { place, shelf, .. } = &self.listing.query;
        let is_on_shelf = match shelf {
            Shelf::All => true,
            Shelf::Played => entry.seats.is_some(),
            Shelf::Imported => entry.seats.is_none() && !entry.id.is_position(),
            Shelf::SetUp => {
                !entry.is_imported() && (entry.start.is_some() || entry.id.is_position())
            }
        };
        if !is_on_shelf || !self.search.finds(entry) {
            return;
        }
        let is_collection_deleted =
            entry.id.collection().is_some_and(|collection| self.bin.contains_key(&collection));
        let is_listed = match (entry.deleted, &entry.folder) {
            (Some(deleted), _) => {
                *place == Place::Bin && !is_collection_deleted && days_left(deleted, self.now) > 0
            }
            (None, Some(folder)) if self.looks_into(folder) => true,
            (None, Some(folder)) => return self.count(folder, 1, entry.time),
            (None, None) => *place == Place::Top,
        };
        if is_listed {
            self.list(entry);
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
