//! My games, prepared for drawing.

use std::sync::Arc;

use super::{Library, Sheet};
use crate::controller::context::Context;
use crate::controller::store::Headway;
use crate::model::library::{Filter, Listing, Place, Shelf};

#[derive(Clone, Debug)]
pub(crate) struct Shown {
    pub(crate) place: Place,
    /// A folder's, within a collection.
    pub(crate) name: String,
    /// How many lists lie behind this one.
    pub(crate) depth: usize,
    /// A tap takes a position to the editor.
    pub(crate) is_picking: bool,
    pub(crate) search: String,
    /// `None` where there is no choice.
    pub(crate) shelf: Option<Shelf>,
    pub(crate) filter: Filter,
    pub(crate) summary: Summary,
    /// How far the index has come, in percent, while the list waits for it.
    pub(crate) indexing: Option<u8>,
    pub(crate) listing: Arc<Listing>,
    pub(crate) headway: Option<Headway>,
    pub(crate) can_export: bool,
    pub(crate) can_back_up: bool,
    /// Seconds since 1970, for the days that the bin has left.
    pub(crate) now: u64,
    pub(crate) sheet: Option<Sheet>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Summary {
    Loading,
    /// There are no games here at all.
    Empty,
    Matches(usize),
}

impl Library {
    pub(in crate::controller) fn show(&self, cx: &Context) -> Shown {
        let query = &self.level.query;
        let is_narrowed = |listing: &Listing| query.is_narrowed() || listing.query.is_narrowed();
        let summary = match &self.level.listing {
            None => Summary::Loading,
            Some(listing) if listing.matches == 0 && !is_narrowed(listing) => Summary::Empty,
            Some(listing) => Summary::Matches(listing.matches),
        };
        let headway = cx.transfers.headway;
        Shown {
            place: query.place.clone(),
            name: self.level.name.clone(),
            depth: self.trail.len(),
            is_picking: self.is_picking,
            search: query.search.clone(),
            shelf: (query.place == Place::Top).then_some(query.shelf),
            filter: query.filter.clone(),
            summary,
            indexing: cx.indexing,
            listing: self.level.listing.clone().unwrap_or_default(),
            headway,
            can_export: matches!(summary, Summary::Matches(_)) && headway.is_none(),
            can_back_up: headway.is_none(),
            now: cx.now.unix,
            sheet: self.sheet.clone(),
        }
    }
}
