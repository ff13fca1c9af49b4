//! My games: every game played or imported, the collections' folders, and the bin.

mod outcome;
mod shown;

use std::sync::Arc;

pub(crate) use shown::{Shown, Summary};

use super::content::Content;
use super::context::Context;
use super::host::HostRequest;
use super::notice::Notice;
use super::route::{Intent, Route};
use super::screen::{Behaviour, Needs};
use super::store::{Imported, Incoming, Request, Restored, Transfer};
use crate::model::board::Side;
use crate::model::game::NodeId;
use crate::model::library::{Entry, Filter, Folder, FolderRow, Listing, Place, Query, Shelf};
use crate::model::record::Encoding;
use crate::model::saved::{CollectionId, GameId, SavedGame};

/// Rows are listed so many at a time, which keeps the list instant at any size.
const PAGE: usize = 40;

#[derive(Clone, Debug)]
pub(crate) enum Sheet {
    Menu,
    Import,
    Filter,
    Openings,
    Game(Box<Entry>),
    Folder(FolderRow),
    /// With the name as typed so far.
    Rename(GameId, String),
    EmptyBin,
    Report(Arc<Imported>),
    Encodings(Arc<Imported>),
    Restored(Arc<Restored>),
    /// A record that is only text.
    Page(Box<Entry>, Arc<str>),
}

#[derive(Clone, Debug)]
pub(crate) enum Event {
    Search(String),
    Shelf(Shelf),
    Filter(Filter),
    /// To the explorer, whose games are those of the position on its board.
    ChoosePosition,
    EnterGame,
    ShowMore,
    Enter(FolderRow),
    OpenBin,
    Show(Sheet),
    Typed(String),
    Rename,
    Do(GameId, Intent),
    DeleteCollection(CollectionId),
    UndeleteCollection(CollectionId),
    EmptyBin,
    PickFile,
    Paste,
    /// Reads the reported file again.
    Reread(Encoding),
    /// With `None`, all games.
    Export(Option<Folder>),
    PlayAsLadder(Folder),
    BackUp,
    Stop,
}

/// A list that is open, or that Back returns to.
#[derive(Clone, Debug)]
struct Level {
    query: Query,
    /// The name of the row that led here. A collection's is empty.
    name: String,
    /// The last answer, which may be to an earlier search.
    listing: Option<Arc<Listing>>,
}

impl Level {
    fn new(place: Place, name: String) -> Self {
        Self { query: Query { place, rows: PAGE, ..Query::default() }, name, listing: None }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Library {
    level: Level,
    trail: Vec<Level>,
    sheet: Option<Sheet>,
    /// The editor opened it, so a tap on a game takes its position there.
    is_picking: bool,
}

impl Default for Library {
    fn default() -> Self {
        Self {
            level: Level::new(Place::Top, String::new()),
            trail: Vec::new(),
            sheet: None,
            is_picking: false,
        }
    }
}

impl Library {
    pub(super) fn picking_position() -> Self {
        let mut library = Self { is_picking: true, ..Self::default() };
        library.level.query.shelf = Shelf::SetUp;
        library
    }

    pub(super) fn finding(query: Query) -> Self {
        let mut library = Self::default();
        library.level.query = Query { rows: PAGE, ..query };
        library
    }

    /// `name` is empty for pasted text.
    pub(super) fn import(&mut self, name: String, content: Content, cx: &mut Context) {
        self.start(Transfer::Import(Incoming { name, content, encoding: None }), cx);
    }

    pub(super) fn read_page(&mut self, page: &SavedGame) {
        let text = page.game.comment(NodeId::ROOT).into();
        self.sheet = Some(Sheet::Page(Entry::of(page).into(), text));
    }

    pub(super) fn update(&mut self, event: Event, cx: &mut Context) {
        match event {
            Event::Search(search) => {
                self.level.query.search = search;
                self.list_anew(cx);
            }
            Event::Shelf(shelf) => {
                self.level.query.shelf = shelf;
                self.list_anew(cx);
            }
            Event::Filter(filter) => {
                self.sheet.take_if(|sheet| matches!(sheet, Sheet::Openings));
                self.level.query.filter = filter;
                self.list_anew(cx);
            }
            Event::ChoosePosition | Event::EnterGame if cx.transfers.is_restoring() => {}
            Event::ChoosePosition => {
                self.sheet = None;
                cx.open(Route::Explore(Vec::new(), Side::Red));
            }
            Event::EnterGame => cx.open(Route::EnterGame),
            Event::ShowMore => {
                self.level.query.rows += PAGE;
                self.refresh(cx);
            }
            Event::Enter(row) => self.enter(Place::Folder(row.opens), row.name, cx),
            Event::OpenBin => self.enter(Place::Bin, String::new(), cx),
            Event::Show(sheet) => self.sheet = Some(sheet),
            Event::Typed(text) => {
                if let Some(Sheet::Rename(_, name)) = &mut self.sheet {
                    *name = text;
                }
            }
            Event::Rename | Event::Do(..) if cx.transfers.is_restoring() => self.sheet = None,
            Event::Rename => {
                if let Some(Sheet::Rename(id, name)) = self.sheet.take() {
                    cx.fetch(id, Intent::Rename(name));
                }
            }
            Event::Do(id, intent) => {
                self.sheet = None;
                let intent = match (intent, self.level.query.terms().1) {
                    (Intent::Open, _) if self.is_picking => Intent::Edit,
                    (Intent::Open, Some(position)) => Intent::Reach(position.into()),
                    (intent, _) => intent,
                };
                cx.fetch(id, intent);
            }
            Event::DeleteCollection(id) => self.delete_collection(id, cx),
            Event::UndeleteCollection(id) => {
                cx.store(Request::BinCollection(id, None));
                self.refresh(cx);
            }
            Event::EmptyBin => {
                self.sheet = None;
                cx.notices.withdraw_undo(None);
                cx.store(Request::EmptyBin);
                self.refresh(cx);
            }
            Event::PickFile => self.ask_host(HostRequest::PickFile, cx),
            Event::Paste => self.ask_host(HostRequest::Paste, cx),
            Event::Reread(encoding) => {
                if let Some(Sheet::Encodings(imported)) = &self.sheet {
                    let incoming =
                        Incoming { encoding: Some(encoding), ..imported.incoming.clone() };
                    self.start(Transfer::Import(incoming), cx);
                }
            }
            Event::Export(folder) => self.start(Transfer::Export(folder, cx.notation()), cx),
            Event::PlayAsLadder(_) if cx.transfers.is_restoring() => {}
            Event::PlayAsLadder(folder) => {
                self.sheet = None;
                cx.open(Route::Ladder(Some(folder)));
            }
            Event::BackUp => self.start(Transfer::BackUp(cx.profile().into()), cx),
            Event::Stop => cx.store(Request::Stop),
        }
    }

    pub(super) fn refresh(&self, cx: &mut Context) {
        cx.store(Request::List(self.level.query.clone(), cx.now));
    }

    pub(super) fn hear_list(&mut self, listing: Arc<Listing>) {
        let Query { place, filter, .. } = &self.level.query;
        if listing.query.place == *place && listing.query.filter.position == filter.position {
            self.level.listing = Some(listing);
        }
    }

    fn list_anew(&mut self, cx: &mut Context) {
        self.level.query.rows = PAGE;
        self.refresh(cx);
    }

    fn enter(&mut self, place: Place, name: String, cx: &mut Context) {
        self.sheet = None;
        self.trail.push(std::mem::replace(&mut self.level, Level::new(place, name)));
        self.refresh(cx);
    }

    fn go_to_top(&mut self) {
        if let Some(top) = self.trail.drain(..).next() {
            self.level = top;
        }
        // The explorer may have opened a folder with no list behind it.
        self.level.query.place = Place::Top;
    }

    fn delete_collection(&mut self, id: CollectionId, cx: &mut Context) {
        self.sheet = None;
        self.go_to_top();
        cx.store(Request::BinCollection(id.clone(), Some(cx.now.unix)));
        cx.notify(Notice::CollectionDeleted(id));
        self.refresh(cx);
    }

    fn start(&mut self, transfer: Transfer, cx: &mut Context) {
        self.sheet = None;
        cx.transfer(transfer);
    }

    fn ask_host(&mut self, request: HostRequest, cx: &mut Context) {
        self.sheet = None;
        cx.host(request);
    }
}

impl Behaviour for Library {
    fn wake(&mut self, cx: &mut Context) {
        self.show_outcome(cx);
        self.refresh(cx);
    }

    fn back(&mut self, cx: &mut Context) {
        match self.sheet.take() {
            Some(Sheet::Encodings(imported)) => self.sheet = Some(Sheet::Report(imported)),
            Some(Sheet::Openings) => self.sheet = Some(Sheet::Filter),
            Some(_) => self.show_outcome(cx),
            None => match self.trail.pop() {
                Some(level) => {
                    self.level = level;
                    self.refresh(cx);
                }
                None if cx.transfers.is_restoring() => {}
                None => cx.close(),
            },
        }
    }

    /// A phone that went to sleep would hold up a long import.
    fn state_needs(&self, needs: &mut Needs, is_in_view: bool, cx: &Context) {
        needs.lit_screen |= is_in_view && (cx.transfers.headway.is_some() || cx.indexing.is_some());
    }
}
