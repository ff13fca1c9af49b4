//! What all screens share, and their only way to act on the world.

use std::collections::VecDeque;
use std::sync::Arc;

use super::effect::Effect;
use super::host::{Call, Haptic, HostRequest, Sound};
use super::notice::{Notice, Notices};
pub(crate) use super::now::Now;
use super::route::{Intent, Navigation, Route};
use super::store::{Request, Transfer};
use super::transfers::Transfers;
use super::{network, scanning, thinking};
use crate::model::bookmarks::Bookmarks;
use crate::model::coach::{Discipline, Experience, Progress};
use crate::model::judge::Judge;
use crate::model::language::Language;
use crate::model::notation::Notation;
use crate::model::online::Seats;
use crate::model::profile::Profile;
use crate::model::saved::{GameId, SavedGame, Table};
use crate::model::settings::{Preference, Settings, Theme};
use crate::model::study::Repertoire;

/// A glance at the game that Home offers to continue.
#[derive(Clone, Debug)]
pub(crate) struct Unfinished {
    pub(crate) id: GameId,
    pub(super) updated: u64,
    pub(super) table: Table,
    pub(super) judge: Judge,
}

impl Unfinished {
    pub(crate) fn of(game: &SavedGame) -> Option<Self> {
        if !game.is_unfinished() || game.table.as_ref()?.is_watched() || game.deleted.is_some() {
            return None;
        }
        Some(Self {
            id: game.id.clone(),
            updated: game.updated,
            table: game.table.clone()?,
            judge: game.judge_at(game.current_node()),
        })
    }
}

/// What is stored whenever an event changes it.
pub(super) struct Kept {
    profile: Profile,
    seats: Seats,
}

#[derive(Clone, Debug)]
pub(crate) struct Context {
    pub(crate) now: Now,
    pub(crate) settings: Settings,
    pub(crate) progress: Arc<Progress>,
    pub(crate) bookmarks: Bookmarks,
    pub(crate) repertoire: Arc<Repertoire>,
    pub(crate) seats: Seats,
    pub(super) transfers: Transfers,
    /// How far the storage has come with the index for which a list waits, in percent.
    pub(super) indexing: Option<u8>,
    pub(crate) unfinished: Option<Unfinished>,
    /// This device goes on serving its room while the player is away from it.
    pub(super) keeps_room: bool,
    pub(crate) notices: Notices,
    pub(crate) visible: bool,
    pub(crate) has_camera: bool,
    /// From the command line; it outranks the settings until the player chooses a language.
    pub(crate) forced_language: Option<Language>,
    system_language: Language,
    system_dark: Option<bool>,
    random: fastrand::Rng,
    search_id: u64,
    navigation: VecDeque<Navigation>,
    effects: Vec<Effect>,
}

impl Context {
    pub(crate) fn new(settings: Settings, locale: &str, seed: u64) -> Self {
        Self {
            now: Now::default(),
            settings,
            progress: Arc::default(),
            bookmarks: Bookmarks::default(),
            repertoire: Arc::default(),
            indexing: None,
            seats: Seats::default(),
            transfers: Transfers::default(),
            unfinished: None,
            keeps_room: false,
            notices: Notices::default(),
            visible: true,
            has_camera: false,
            forced_language: None,
            system_language: Language::for_locale(locale),
            system_dark: None,
            random: fastrand::Rng::with_seed(seed),
            search_id: 0,
            navigation: VecDeque::new(),
            effects: Vec::new(),
        }
    }

    pub(crate) fn language(&self) -> Language {
        self.forced_language.or(self.settings.language).unwrap_or(self.system_language)
    }

    pub(crate) fn notation(&self) -> Notation {
        self.settings.notation.unwrap_or(self.language().notation())
    }

    /// [`Theme::System`] only where the page must find out for itself.
    pub(crate) fn theme(&self) -> Theme {
        match (self.settings.theme, self.system_dark) {
            (Theme::System, Some(true)) => Theme::Dark,
            (Theme::System, Some(false)) => Theme::Light,
            (theme, _) => theme,
        }
    }

    /// Any change is stored.
    pub(crate) fn progress_mut(&mut self) -> &mut Progress {
        Arc::make_mut(&mut self.progress)
    }

    /// Any change is stored.
    pub(super) fn repertoire_mut(&mut self) -> &mut Repertoire {
        Arc::make_mut(&mut self.repertoire)
    }

    /// Starts the ratings. A player who has chosen no level yet is offered one that suits.
    pub(super) fn tell_experience(&mut self, experience: Experience) {
        self.progress_mut().ratings.set_experience(experience);
        let has_chosen =
            self.progress.has_played || self.settings.level != Settings::default().level;
        if !has_chosen && experience != Experience::Unsaid {
            self.settings.level = self.progress.ratings.get(Discipline::Games).opponent().level();
        }
    }

    /// A fresh random number. Not for secrets.
    pub(crate) fn seed(&mut self) -> u64 {
        self.random.u64(..)
    }

    pub(crate) fn fresh_id(&mut self) -> GameId {
        GameId::new(self.now.unix, self.random.u64(..) as u32)
    }

    pub(crate) fn emit(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub(crate) fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    pub(crate) fn host(&mut self, request: HostRequest) {
        self.emit(Effect::Host(request));
    }

    pub(crate) fn store(&mut self, request: Request) {
        self.emit(Effect::Store(request));
    }

    pub(super) fn transfer(&mut self, transfer: Transfer) {
        self.transfers.begin(&transfer);
        self.store(Request::Transfer(transfer, self.now));
    }

    pub(crate) fn network(&mut self, request: network::Request) {
        self.emit(Effect::Network(request));
    }

    pub(crate) fn sound(&mut self, sound: Sound) {
        if self.settings.sound && self.visible {
            self.host(HostRequest::Play(sound));
        }
    }

    pub(super) fn call(&mut self, call: Option<Call>) {
        if let Some(call) = call
            && self.settings.sound
            && self.settings.calls
            && self.visible
        {
            self.host(HostRequest::Speak(call, self.language()));
        }
    }

    pub(crate) fn vibrate(&mut self, haptic: Haptic) {
        if self.settings.haptics && self.visible {
            self.host(HostRequest::Vibrate(haptic));
        }
    }

    pub(crate) fn notify(&mut self, notice: Notice) {
        self.notices.add(notice, self.now.millis);
    }

    /// Sends `request` to the engine's thread. Replies to any earlier one are dropped from now on.
    pub(crate) fn think(&mut self, request: thinking::Request) {
        self.search_id += 1;
        self.emit(Effect::Think(self.search_id, Box::new(request)));
    }

    pub(crate) fn stop_thinking(&mut self) {
        self.search_id += 1;
        self.emit(Effect::StopThinking);
    }

    /// Has a picture read, and returns the id under which the reply will come.
    pub(super) fn scan(&mut self, request: scanning::Request) -> u64 {
        let id = self.seed();
        self.emit(Effect::Scan(id, request));
        id
    }

    pub(crate) fn open(&mut self, route: Route) {
        self.navigation.push_back(Navigation::Open(route));
    }

    pub(crate) fn replace(&mut self, route: Route) {
        self.navigation.push_back(Navigation::Replace(route));
    }

    pub(crate) fn close(&mut self) {
        self.navigation.push_back(Navigation::Close);
    }

    /// Has the app get a game from its owner, a screen or the storage, for this purpose.
    pub(crate) fn fetch(&mut self, id: GameId, intent: Intent) {
        self.navigation.push_back(Navigation::Fetch(id, intent));
    }

    /// Stores `game` before the screen shows the event's outcome. Only its owner may.
    pub(crate) fn save(&mut self, mut game: SavedGame) {
        game.updated = self.now.unix;
        self.notices.withdraw_undo(Some(&game.id));
        if !game.is_unfinished() {
            self.stop_offering(&game.id);
        } else if self.bookmarks.unfinished.last() == Some(&game.id) {
            self.unfinished = Unfinished::of(&game);
        }
        self.store(Request::SaveGame(Box::new(game)));
    }

    /// Has Home offer a game from its next saving on: before all others, or only after them.
    pub(super) fn bookmark(&mut self, id: &GameId, is_foremost: bool) {
        let unfinished = &mut self.bookmarks.unfinished;
        if is_foremost {
            unfinished.retain(|other| other != id);
            unfinished.push(id.clone());
        } else if !unfinished.contains(id) {
            unfinished.insert(0, id.clone());
        }
    }

    /// Home turns to the unfinished game before this one.
    pub(super) fn stop_offering(&mut self, id: &GameId) {
        let unfinished = &mut self.bookmarks.unfinished;
        let was_offered = unfinished.last() == Some(id);
        unfinished.retain(|other| other != id);
        if was_offered {
            self.unfinished = None;
            if let Some(earlier) = unfinished.last().cloned() {
                self.fetch(earlier, Intent::Offer);
            }
        }
    }

    /// Tries to reach the rooms in which the player gave up a seat.
    pub(super) fn deliver_partings(&mut self) {
        self.network(network::Request::Part(self.seats.partings.clone()));
    }

    pub(super) fn prefer(&mut self, preference: Preference) {
        if matches!(preference, Preference::Language(_)) {
            self.forced_language = None;
        }
        let before = self.settings.clone();
        self.settings.apply(preference);
        // A choice is on the disk even where it is the default, which a later version may change.
        if self.settings == before {
            self.store(Request::SaveSettings(before.into()));
        }
        if matches!(preference, Preference::Theme(_)) {
            self.colour_bars();
        }
    }

    pub(super) fn set_locale(&mut self, locale: &str) {
        self.system_language = Language::for_locale(locale);
    }

    pub(super) fn set_system_dark(&mut self, dark: bool) {
        self.system_dark = Some(dark);
        self.colour_bars();
    }

    fn colour_bars(&mut self) {
        self.host(HostRequest::DarkBars(self.theme() == Theme::Dark));
    }

    pub(super) fn is_current_search(&self, id: u64) -> bool {
        id == self.search_id
    }

    pub(super) fn take_navigation(&mut self) -> Option<Navigation> {
        self.navigation.pop_front()
    }

    pub(super) fn profile(&self) -> Profile {
        Profile {
            settings: self.settings.clone(),
            progress: self.progress.clone(),
            bookmarks: self.bookmarks.clone(),
            repertoire: self.repertoire.clone(),
        }
    }

    /// Takes in a backup's profile. The game that Home offers may have changed, and is read again.
    pub(super) fn merge(&mut self, profile: &Profile) {
        self.settings.merge(&profile.settings);
        self.progress_mut().merge(&profile.progress);
        self.bookmarks.merge(&profile.bookmarks);
        self.repertoire_mut().merge(&profile.repertoire);
        self.colour_bars();
        if let Some(id) = self.bookmarks.unfinished.last().cloned() {
            self.unfinished = None;
            self.fetch(id, Intent::Offer);
        }
    }

    pub(super) fn kept(&self) -> Kept {
        Kept { profile: self.profile(), seats: self.seats.clone() }
    }

    pub(super) fn store_changes_since(&mut self, Kept { profile, seats }: &Kept) {
        if self.seats != *seats {
            self.store(Request::SaveSeats(Box::new(self.seats.clone())));
        }
        if self.bookmarks != profile.bookmarks {
            self.store(Request::SaveBookmarks(Box::new(self.bookmarks.clone())));
        }
        if self.settings != profile.settings {
            self.settings.date_changes(&profile.settings, self.now.unix);
            self.store(Request::SaveSettings(Box::new(self.settings.clone())));
        }
        if self.repertoire != profile.repertoire {
            self.store(Request::SaveRepertoire(self.repertoire.clone()));
        }
        if self.progress != profile.progress {
            self.store(Request::SaveProgress(self.progress.clone()));
        }
    }
}
