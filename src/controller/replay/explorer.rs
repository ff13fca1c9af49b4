//! The tabs under the board: what masters play here, what the library's games do, and the engine.

use std::sync::Arc;

use super::{EngineLines, Mode, Probe, Replay, Sheet, Study};
use crate::controller::context::Context;
use crate::controller::control::Control;
use crate::controller::store::Request;
use crate::model::board::{Move, Position, Side};
use crate::model::game::Game;
use crate::model::library::{Entry, Filter, Folder, Listing, Place, Query, Shelf};
use crate::model::saved::SavedGame;
use crate::model::study::masters::Masters;
use crate::model::study::{Results, Row, opening};

/// The rest are a tap away, in My games.
const GAMES_SHOWN: usize = 5;
const COLLECTIONS_SHOWN: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tab {
    Masters,
    Library,
    Engine,
}

/// Which of the library's games are counted.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Scope {
    #[default]
    All,
    Played,
    PlayedAs(Side),
    Collection(Folder),
}

#[derive(Clone, Debug, Default)]
pub(super) struct Explorer {
    tab: Option<Tab>,
    scope: Scope,
    /// The last answer, which may be of another position.
    listing: Option<Arc<Listing>>,
    collections: Vec<Folder>,
}

impl Explorer {
    pub(super) fn at(tab: Tab) -> Self {
        Self { tab: Some(tab), ..Self::default() }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Figures {
    /// `None` for the masters'.
    pub(crate) scope: Option<Scope>,
    /// The id of the opening's name.
    pub(crate) name: Option<&'static str>,
    /// The games that reached the position. `None` until the storage has answered.
    pub(crate) count: Option<usize>,
    /// How far the index has come, in percent, while the answer waits for it.
    pub(crate) indexing: Option<u8>,
    pub(crate) rows: Vec<MoveRow>,
    /// The first few.
    pub(crate) games: Vec<Entry>,
    /// While analysis is on.
    pub(crate) engine: Option<EngineLines>,
}

#[derive(Clone, Debug)]
pub(crate) struct MoveRow {
    pub(crate) mv: Move,
    pub(crate) text: String,
    pub(crate) results: Results,
    /// The line on the board goes on with it.
    pub(crate) is_next: bool,
    pub(crate) is_prepared: bool,
}

impl Replay {
    /// With no `moves`, the line that was last explored lies ahead.
    pub(in crate::controller) fn exploring(moves: &[Move], near: Side, cx: &mut Context) -> Self {
        let saved = SavedGame::new(cx.fresh_id(), Game::new(Position::start()), None, cx.now.unix);
        let flipped = near == Side::Black;
        let mut replay = Self { mode: Mode::Exploring, flipped, ..Self::open(saved, false, cx) };
        for &mv in moves {
            if let Some(node) = replay.try_moves(&[mv], false) {
                replay.stand_at(node);
            }
        }
        replay
    }

    pub(super) fn tab(&self) -> Option<Tab> {
        self.explorer.tab.or((self.mode == Mode::Exploring).then_some(Tab::Masters))
    }

    /// Analysis goes on beside the other tabs.
    pub(super) fn open_tab(&mut self, tab: Tab, cx: &mut Context) {
        if self.mode == Mode::Entering {
            return;
        }
        match self.study {
            Study::Analysing(_) => {}
            _ if tab == Tab::Engine => self.begin_study(Study::Analysing(Probe::default()), cx),
            Study::Retrying { .. } => self.begin_study(Study::Idle, cx),
            Study::Idle | Study::Reviewing => {}
        }
        self.explorer.tab = Some(tab);
        self.look_up_games(cx);
    }

    pub(super) fn close_tabs(&mut self, cx: &mut Context) {
        self.explorer.tab = None;
        if matches!(self.study, Study::Analysing(_)) {
            self.begin_study(Study::Idle, cx);
        }
    }

    pub(super) fn fit_tabs_to_study(&mut self) {
        match self.study {
            Study::Analysing(_) => {}
            Study::Idle if self.explorer.tab != Some(Tab::Engine) => {}
            _ => self.explorer.tab = None,
        }
    }

    /// The scope counts only in its own tab, which names it.
    pub(super) fn query(&self) -> Query {
        let (place, shelf, side) = match &self.explorer.scope {
            _ if self.tab() != Some(Tab::Library) => (Place::Top, Shelf::All, None),
            Scope::All => (Place::Top, Shelf::All, None),
            Scope::Played => (Place::Top, Shelf::Played, None),
            Scope::PlayedAs(side) => (Place::Top, Shelf::Played, Some(*side)),
            Scope::Collection(folder) => (Place::Folder(folder.clone()), Shelf::All, None),
        };
        let position = Some((*self.cursor().position()).into());
        let filter = Filter { position, side, ..Filter::default() };
        Query { place, shelf, filter, rows: GAMES_SHOWN, ..Query::default() }
    }

    pub(super) fn look_up_games(&self, cx: &mut Context) {
        if self.tab() == Some(Tab::Library) {
            cx.store(Request::List(self.query(), cx.now));
        }
    }

    pub(super) fn open_options(&mut self, cx: &mut Context) {
        self.sheet = self.tab().map(|_| Sheet::Options);
        if self.tab() == Some(Tab::Library) {
            cx.store(Request::List(Query { rows: COLLECTIONS_SHOWN, ..Query::default() }, cx.now));
        }
    }

    pub(in crate::controller) fn hear_list(&mut self, listing: Arc<Listing>, cx: &mut Context) {
        if listing.query.filter.position.is_some() {
            self.explorer.listing = Some(listing);
        } else {
            self.explorer.collections =
                listing.folders.iter().map(|row| row.opens.clone()).collect();
            // This list may have overtaken the position's.
            self.look_up_games(cx);
        }
    }

    pub(super) fn scopes(&self) -> Vec<Control<Scope>> {
        let own =
            [Scope::All, Scope::Played, Scope::PlayedAs(Side::Red), Scope::PlayedAs(Side::Black)];
        let all =
            own.into_iter().chain(self.explorer.collections.iter().cloned().map(Scope::Collection));
        all.map(|scope| Control::new(scope.clone()).stressed(scope == self.explorer.scope))
            .collect()
    }

    pub(super) fn choose_scope(&mut self, scope: Scope, cx: &mut Context) {
        self.explorer.scope = scope;
        self.look_up_games(cx);
    }

    pub(super) fn figures(&self, tab: Tab, engine: Option<EngineLines>, cx: &Context) -> Figures {
        let name = opening::name(self.cursor().judge());
        let mut figures = Figures {
            scope: None,
            name,
            count: None,
            indexing: None,
            rows: Vec::new(),
            games: Vec::new(),
            engine,
        };
        if tab != Tab::Library {
            let rows = Masters::shipped().rows(self.cursor().position());
            figures.count = Some(rows.iter().map(|row| row.results.games as usize).sum());
            figures.rows = self.move_rows(&rows, cx);
            return figures;
        }
        figures.scope = Some(self.explorer.scope.clone());
        match &self.explorer.listing {
            Some(listing) if listing.query == self.query() => {
                figures.count = Some(listing.matches);
                figures.rows = self.move_rows(&listing.moves, cx);
                figures.games = listing.games.clone();
            }
            _ => figures.indexing = cx.indexing,
        }
        figures
    }

    fn move_rows(&self, rows: &[Row], cx: &Context) -> Vec<MoveRow> {
        let position = self.cursor().position();
        let next = self.after(self.node()).and_then(|node| self.game().move_to(node));
        let row = |&Row { mv, results }: &Row| MoveRow {
            mv,
            text: cx.notation().write(position, mv),
            results,
            is_next: next == Some(mv),
            is_prepared: Side::ALL
                .into_iter()
                .any(|side| cx.repertoire.contains(side, position, mv)),
        };
        // An index knows a position only by its hash.
        rows.iter().filter(|row| position.is_legal(row.mv)).map(row).collect()
    }
}
