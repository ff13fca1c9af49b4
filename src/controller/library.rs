//! My games: every game played or imported.

use std::sync::Arc;

use super::context::Context;
use super::host::{HostRequest, LARGEST_FILE};
use super::notice::Notice;
use super::route::Intent;
use super::screen::Behaviour;
use super::store::{Imported, Request};
use crate::model::library::{Entry, fold};
use crate::model::saved::{GameId, date};

/// Rows are drawn so many at a time, which keeps the list instant at any size.
const PAGE: usize = 40;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Shelf {
    #[default]
    All,
    Played,
    Imported,
}

#[derive(Clone, Debug)]
pub(crate) enum Sheet {
    Import,
    Game(Entry),
    /// With the name as typed so far.
    Rename(GameId, String),
    DeleteCollection(Entry),
    Report(Arc<Imported>),
}

#[derive(Clone, Debug)]
pub(crate) enum Event {
    Search(String),
    Shelf(Shelf),
    ShowMore,
    Show(Sheet),
    Typed(String),
    Rename,
    Do(GameId, Intent),
    DeleteCollection(GameId),
    PickFile,
    Paste,
    ExportAll,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Library {
    /// Unfinished games first, then the newest. `None` until storage has answered.
    entries: Option<Arc<[Entry]>>,
    search: String,
    shelf: Shelf,
    sheet: Option<Sheet>,
    is_importing: bool,
    matches: Arc<[usize]>,
    extra_pages: usize,
}

#[derive(Clone, Debug)]
pub(crate) struct Shown {
    pub(crate) search: String,
    pub(crate) shelf: Shelf,
    pub(crate) summary: Summary,
    pub(crate) rows: Vec<Entry>,
    pub(crate) has_more: bool,
    pub(crate) can_export: bool,
    pub(crate) sheet: Option<Sheet>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Summary {
    Loading,
    Importing,
    /// There are no games at all.
    Empty,
    Matches(usize),
}

impl Library {
    /// `name` is empty for pasted text.
    pub(super) fn import(&mut self, name: String, bytes: Vec<u8>, cx: &mut Context) {
        if bytes.len() > LARGEST_FILE {
            return cx.notify(Notice::TooLarge);
        }
        self.is_importing = true;
        self.sheet = None;
        cx.store(Request::Import { name, bytes: bytes.into(), now: cx.now.unix });
    }

    pub(super) fn show(&self) -> Shown {
        let entries = self.entries.as_deref().unwrap_or_default();
        let listed = self.matches.iter().take(PAGE * (1 + self.extra_pages));
        let rows: Vec<_> = listed.map(|&index| entries[index].clone()).collect();
        Shown {
            search: self.search.clone(),
            shelf: self.shelf,
            summary: match &self.entries {
                _ if self.is_importing => Summary::Importing,
                None => Summary::Loading,
                Some(_) if entries.is_empty() => Summary::Empty,
                Some(_) => Summary::Matches(self.matches.len()),
            },
            has_more: rows.len() < self.matches.len(),
            rows,
            can_export: !entries.is_empty(),
            sheet: self.sheet.clone(),
        }
    }

    pub(super) fn update(&mut self, event: Event, cx: &mut Context) {
        match event {
            Event::Search(search) => {
                self.search = search;
                self.extra_pages = 0;
                self.filter(cx.now.zone);
            }
            Event::Shelf(shelf) => {
                self.shelf = shelf;
                self.extra_pages = 0;
                self.filter(cx.now.zone);
            }
            Event::ShowMore => self.extra_pages += 1,
            Event::Show(sheet) => self.sheet = Some(sheet),
            Event::Typed(text) => {
                if let Some(Sheet::Rename(_, name)) = &mut self.sheet {
                    *name = text;
                }
            }
            Event::Rename => {
                if let Some(Sheet::Rename(id, name)) = self.sheet.take() {
                    self.update(Event::Do(id, Intent::Rename(name)), cx);
                }
            }
            Event::Do(id, intent) => {
                self.sheet = None;
                cx.fetch(id, intent);
            }
            Event::DeleteCollection(id) => {
                self.sheet = None;
                cx.store(Request::DeleteCollection(id));
                cx.store(Request::List);
            }
            Event::PickFile => self.ask_host(HostRequest::PickFile, cx),
            Event::Paste => self.ask_host(HostRequest::Paste, cx),
            Event::ExportAll => {
                self.sheet = None;
                cx.store(Request::ExportAll { notation: cx.notation(), zone: cx.now.zone });
            }
        }
    }

    pub(super) fn hear_list(&mut self, entries: Arc<[Entry]>, cx: &Context) {
        self.entries = Some(entries);
        self.filter(cx.now.zone);
    }

    fn ask_host(&mut self, request: HostRequest, cx: &mut Context) {
        self.sheet = None;
        cx.host(request);
    }

    /// One clean game opens at once; anything else is reported.
    pub(super) fn hear_import(&mut self, imported: Arc<Imported>, cx: &mut Context) {
        self.is_importing = false;
        cx.store(Request::List);
        match &imported.only_game {
            Some(id) if imported.problem_count == 0 => cx.fetch(id.clone(), Intent::Replay),
            _ => self.sheet = Some(Sheet::Report(imported)),
        }
    }

    fn filter(&mut self, zone: i32) {
        let search = fold(&self.search);
        let words: Vec<_> = search.split_whitespace().collect();
        let is_wanted = |entry: &Entry| {
            let is_on_shelf =
                self.shelf == Shelf::All || (self.shelf == Shelf::Played) == entry.seats.is_some();
            // The day of a game played here is as the list shows it, in the present time zone.
            let is_on_day =
                |word| entry.id.batch().is_none() && date(entry.time, zone, '-').contains(word);
            is_on_shelf && words.iter().all(|word| entry.folded.contains(word) || is_on_day(word))
        };
        let entries = self.entries.as_deref().unwrap_or_default();
        self.matches = (0..entries.len()).filter(|&index| is_wanted(&entries[index])).collect();
    }
}

impl Behaviour for Library {
    fn wake(&mut self, cx: &mut Context) {
        cx.store(Request::List);
    }

    fn back(&mut self, cx: &mut Context) {
        if self.sheet.take().is_none() {
            cx.close();
        }
    }
}
