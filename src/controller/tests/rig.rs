//! The app with fakes at its edges: a disk in memory, a clock that is wound by hand, and an
//! engine that thinks only when it is told to.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use crate::controller::app::{App, Screen, Shown};
use crate::controller::context::{Context, Now, Unfinished};
use crate::controller::effect::Effect;
use crate::controller::event::Event;
use crate::controller::hand::Touch;
use crate::controller::host::HostRequest;
use crate::controller::route::Route;
use crate::controller::store::{Cause, Reply, Request, Transfer, Trouble};
use crate::controller::{network, new_game, play, replay, scanning, thinking};
use crate::model::bookmarks::Bookmarks;
use crate::model::coach::Effort;
use crate::model::coach::Progress;
use crate::model::engine::{Engine, Level};
use crate::model::game::{Cursor, Match, TimeControl};
use crate::model::library::{Bin, Entry, Gatherer, OwnGame};
use crate::model::online::Seats;
use crate::model::saved::{GameId, SavedGame};
use crate::model::settings::{Preference, Role, Settings};
use crate::model::study::Repertoire;
use xiangqi_rules::samples::moves;

pub(crate) struct Rig {
    pub(crate) app: App,
    pub(crate) now: Now,
    /// As JSON, so that every test also shows that what is stored can be read.
    pub(crate) games: BTreeMap<GameId, String>,
    pub(crate) asked: Vec<HostRequest>,
    pub(crate) network: Vec<network::Request>,
    pub(crate) job: Option<(u64, thinking::Request)>,
    pub(crate) scans: Vec<(u64, scanning::Request)>,
    pub(crate) transfers: Vec<Transfer>,
    pub(crate) is_disk_full: bool,
    settings: Settings,
    progress: Arc<Progress>,
    bookmarks: Bookmarks,
    repertoire: Repertoire,
    seats: Seats,
    engine: Engine,
}

impl Rig {
    pub(crate) fn new() -> Self {
        Self {
            app: App::new(Context::new(Settings::default(), "en", 1)),
            now: Now { millis: 0, unix: 1_800_000_000, zone: 0 },
            games: BTreeMap::new(),
            asked: Vec::new(),
            network: Vec::new(),
            job: None,
            scans: Vec::new(),
            is_disk_full: false,
            settings: Settings::default(),
            progress: Arc::default(),
            bookmarks: Bookmarks::default(),
            repertoire: Repertoire::default(),
            seats: Seats::default(),
            transfers: Vec::new(),
            engine: Engine::new(1),
        }
    }

    pub(crate) fn against_computer(role: Role) -> Self {
        let mut rig = Self::new();
        rig.send(Route::PlayComputer);
        rig.send(Preference::Level(Level::new(1).unwrap()));
        rig.send(Preference::Role(role));
        rig.send(new_game::Event::Start);
        rig
    }

    pub(crate) fn two_players(line: &str) -> Self {
        let mut rig = Self::new();
        rig.send(Route::TwoPlayers);
        rig.send(new_game::Event::Start);
        rig.tap_moves(line);
        rig
    }

    /// Two players with five minutes, and three seconds a move.
    pub(crate) fn timed() -> Self {
        let mut rig = Self::new();
        rig.send(Route::TwoPlayers);
        rig.send(Preference::Clock(Some(TimeControl { minutes: 5, increment_seconds: 3 })));
        rig.send(new_game::Event::Start);
        rig
    }

    pub(crate) fn send(&mut self, event: impl Into<Event>) {
        let mut replies = Vec::new();
        for effect in self.app.update(event.into(), self.now) {
            match effect {
                Effect::Host(request) => self.asked.push(request),
                Effect::Think(id, request) => self.job = Some((id, *request)),
                Effect::StopThinking => self.job = None,
                Effect::Scan(id, request) => self.scans.push((id, request)),
                Effect::Store(request) => replies.extend(self.store(request)),
                Effect::Network(request) => self.network.push(request),
            }
        }
        for reply in replies {
            self.send(reply);
        }
    }

    fn store(&mut self, request: Request) -> Option<Event> {
        match request {
            Request::SaveGame(_) if self.is_disk_full => {
                return Some(Reply::Trouble(Trouble::CannotWrite(Cause::Full)).into());
            }
            Request::SaveGame(game) => {
                drop(self.games.insert(game.id.clone(), serde_json::to_string(&game).unwrap()))
            }
            Request::SaveSettings(settings) => {
                self.settings = serde_json::from_value(serde_json::json!(settings)).unwrap();
            }
            Request::SaveProgress(progress) => self.progress = progress,
            Request::SaveBookmarks(bookmarks) => self.bookmarks = *bookmarks,
            Request::SaveRepertoire(repertoire) => {
                self.repertoire = serde_json::from_value(serde_json::json!(*repertoire)).unwrap()
            }
            Request::Survey(_) => {
                let games = self.games.keys().map(|id| self.stored(id).unwrap());
                let own = games.filter_map(|game| OwnGame::of(&Entry::of(&game), || game.digest()));
                return Some(Reply::Surveyed(own.collect()).into());
            }
            Request::SaveSeats(seats) => {
                self.seats = serde_json::from_value(serde_json::json!(seats)).unwrap()
            }
            Request::Discard(id) => drop(self.games.remove(&id)),
            Request::Load(id) => {
                return Some(Reply::Loaded(id.clone(), self.stored(&id).map(Box::new)).into());
            }
            Request::List(query, now) => {
                let bin = Bin::new();
                let mut gatherer = Gatherer::new(query, &bin, now.unix, now.zone);
                for id in self.games.keys() {
                    gatherer.offer_game(&self.stored(id).unwrap());
                }
                return Some(Reply::Listed(gatherer.finish().into()).into());
            }
            Request::Transfer(transfer, _) => self.transfers.push(transfer),
            Request::BinCollection(..) | Request::EmptyBin | Request::Stop => {}
        }
        None
    }

    pub(crate) fn stored(&self, id: &GameId) -> Option<SavedGame> {
        self.games.get(id).map(|json| serde_json::from_str(json).unwrap())
    }

    /// Kills the app and starts it again: only what was stored is left.
    pub(crate) fn restart(&mut self) {
        let mut cx = Context::new(self.settings.clone(), "en", self.app.cx.seed());
        cx.progress = self.progress.clone();
        cx.bookmarks = self.bookmarks.clone();
        cx.repertoire = self.repertoire.clone().into();
        cx.seats = self.seats.clone();
        let offered = self.bookmarks.unfinished.last().and_then(|id| self.stored(id));
        cx.unfinished = offered.as_ref().and_then(Unfinished::of);
        self.app = App::new(cx);
        self.job = None;
        self.network.clear();
        self.send(Event::Tick);
    }

    /// Runs the search that is waiting, and returns its replies without delivering them.
    pub(crate) fn search(&mut self, is_stopped: bool) -> Vec<Event> {
        let mut replies = Vec::new();
        if let Some((id, request)) = self.job.take() {
            let reply = |reply| replies.push(Event::Thought(id, reply));
            request.answer(&mut self.engine, Effort::SLIGHT, &AtomicBool::new(is_stopped), reply);
        }
        replies
    }

    /// Lets the search finish, and a second pass.
    pub(crate) fn think(&mut self) {
        for reply in self.search(false) {
            self.send(reply);
        }
        self.wait(1000);
    }

    pub(crate) fn wait(&mut self, millis: u64) {
        self.now.millis += millis;
        self.now.unix += millis / 1000;
        self.send(Event::Tick);
    }

    /// Lets time pass, with a tick at each deadline.
    pub(crate) fn idle(&mut self, millis: u64) {
        let end = self.now.millis + millis;
        while let Some(deadline) = self.app.deadline().filter(|&deadline| deadline < end) {
            self.wait(deadline.saturating_sub(self.now.millis));
        }
        self.now.millis = end;
    }

    pub(crate) fn tap_moves(&mut self, line: &str) {
        for mv in moves(line) {
            self.send(Touch::Tap(mv.from()));
            self.send(Touch::Tap(mv.to()));
        }
    }

    pub(crate) fn shown(&self) -> Shown {
        self.app.frame().screen
    }

    pub(crate) fn play(&self) -> play::Shown {
        let Shown::Play(shown) = self.shown() else { panic!("not on the game screen") };
        *shown
    }

    pub(crate) fn board(&self) -> play::Board {
        let play::Stage::Board(board) = self.play().stage else { panic!("the game has not begun") };
        *board
    }

    pub(crate) fn game(&self) -> &Match {
        let Some(Screen::Play(play)) = self.app.screen() else { panic!("not on the game screen") };
        play.game()
    }

    pub(crate) fn replay(&self) -> replay::Shown {
        let Shown::Replay(shown) = self.shown() else { panic!("not on the replay screen") };
        *shown
    }

    pub(crate) fn cursor(&self) -> &Cursor {
        let Some(Screen::Replay(replay)) = self.app.screen() else { panic!("not in a replay") };
        replay.cursor()
    }

    /// The game that is open, as it is on the disk.
    pub(crate) fn on_disk(&self) -> SavedGame {
        self.stored(&self.open_id()).expect("the game on the screen is stored")
    }

    pub(crate) fn open_id(&self) -> GameId {
        match self.app.screen() {
            Some(Screen::Play(play)) => play.to_saved(&self.app.cx).id,
            Some(Screen::Replay(replay)) => replay.to_saved().id,
            _ => panic!("no game is open"),
        }
    }

    /// The game that Home offers to continue.
    pub(crate) fn offered(&self) -> Option<GameId> {
        self.app.cx.unfinished.as_ref().map(|game| game.id.clone())
    }

    pub(crate) fn go_home(&mut self) {
        while self.app.screen().is_some() {
            self.send(Event::Back);
        }
    }
}
