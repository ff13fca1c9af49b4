//! My games: every game played or imported.

use std::sync::Arc;

use super::context::Context;
use super::host::{HostRequest, LARGEST_FILE};
use super::notice::Notice;
use super::play::Play;
use super::replay::{self, Replay};
use super::screen::Behaviour;
use super::store::{Imported, Request};
use crate::model::library::{Entry, fold};
use crate::model::saved::{GameId, SavedGame, date};

/// Rows are drawn so many at a time, which keeps the list instant at any size.
const PAGE: usize = 40;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Shelf {
    #[default]
    All,
    Played,
    Imported,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Intent {
    /// Resumes an unfinished game, and replays any other.
    Open,
    Replay,
    Share,
    Rename(String),
    Delete,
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
    Listed(Arc<[Entry]>),
    Loaded(Box<SavedGame>),
    Imported(Arc<Imported>),
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Library {
    /// Unfinished games first, then the newest. `None` until storage has answered.
    pub(crate) entries: Option<Arc<[Entry]>>,
    pub(crate) search: String,
    pub(crate) shelf: Shelf,
    pub(crate) sheet: Option<Sheet>,
    pub(crate) is_importing: bool,
    matches: Arc<[usize]>,
    extra_pages: usize,
    wanted: Option<(GameId, Intent)>,
}

impl Library {
    /// `name` is empty for pasted text.
    pub(super) fn import(&mut self, name: String, bytes: Vec<u8>, cx: &mut Context) {
        if bytes.len() > LARGEST_FILE {
            return cx.notify(Notice::TooLarge);
        }
        (self.is_importing, self.sheet) = (true, None);
        cx.store(Request::Import { name, bytes: bytes.into(), now: cx.now.unix });
    }

    pub(crate) fn match_count(&self) -> usize {
        self.matches.len()
    }

    pub(crate) fn rows(&self) -> impl ExactSizeIterator<Item = &Entry> {
        let entries = self.entries.as_deref().unwrap_or_default();
        self.matches.iter().take(PAGE * (1 + self.extra_pages)).map(|&index| &entries[index])
    }

    pub(super) fn update(&mut self, event: Event, cx: &mut Context) {
        match event {
            Event::Search(search) => {
                (self.search, self.extra_pages) = (search, 0);
                self.filter(cx.now.zone);
            }
            Event::Shelf(shelf) => {
                (self.shelf, self.extra_pages) = (shelf, 0);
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
                (self.wanted, self.sheet) = (Some((id.clone(), intent)), None);
                cx.store(Request::Load(id));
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
            Event::Listed(entries) => {
                self.entries = Some(entries);
                self.filter(cx.now.zone);
            }
            Event::Loaded(saved) => {
                if let Some((_, intent)) = self.wanted.take_if(|(id, _)| *id == saved.id) {
                    act(*saved, intent, cx);
                }
            }
            Event::Imported(imported) => self.hear_import(imported, cx),
        }
    }

    fn ask_host(&mut self, request: HostRequest, cx: &mut Context) {
        self.sheet = None;
        cx.host(request);
    }

    /// One clean game opens at once; anything else is reported.
    fn hear_import(&mut self, imported: Arc<Imported>, cx: &mut Context) {
        self.is_importing = false;
        cx.store(Request::List);
        match imported.only_game.clone().filter(|_| imported.problem_count == 0) {
            Some(id) => self.update(Event::Do(id, Intent::Replay), cx),
            None => self.sheet = Some(Sheet::Report(imported)),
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

fn act(mut saved: SavedGame, intent: Intent, cx: &mut Context) {
    match intent {
        Intent::Open if saved.is_unfinished() => {
            Play::resume(saved).into_iter().for_each(|play| cx.open(play))
        }
        Intent::Open | Intent::Replay => cx.open(Replay::new(saved)),
        Intent::Share => {
            let mut replay = Replay::new(saved);
            replay.update(replay::Event::GoTo(usize::MAX), cx);
            replay.sheet = Some(replay::Sheet::Share);
            cx.open(replay);
        }
        Intent::Rename(name) => {
            saved.title = Some(name.trim().to_owned()).filter(|name| !name.is_empty());
            cx.save(&mut saved);
            cx.store(Request::List);
        }
        Intent::Delete => {
            cx.delete(&saved.id);
            cx.store(Request::List);
            cx.notify(Notice::Deleted(Arc::new(saved)));
        }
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
