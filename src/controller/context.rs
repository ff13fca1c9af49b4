//! What all screens share, and their only way to act on the world.

use std::sync::Arc;

use super::host::{Haptic, HostRequest, Sound};
use super::notice::{Notice, Notices};
use super::screen::Screen;
use super::store::Request;
use super::{Effect, thinking};
use crate::model::board::Setup;
use crate::model::coach::{Day, Progress};
use crate::model::language::Language;
use crate::model::notation::Notation;
use crate::model::saved::{GameId, SavedGame};
use crate::model::settings::{Preference, Settings, Theme};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Now {
    /// Since the app started. It never runs backwards, so clocks and delays use it.
    pub(crate) millis: u64,
    /// Seconds since 1970, for dates.
    pub(crate) unix: u64,
    /// Seconds that local time is ahead of UTC.
    pub(crate) zone: i32,
}

impl Now {
    /// Local days since 1970.
    pub(crate) fn day(self) -> Day {
        (self.unix.saturating_add_signed(self.zone.into()) / 86_400) as Day
    }
}

#[derive(Clone, Debug)]
pub(super) enum Navigation {
    Open(Screen),
    Replace(Screen),
    Close,
}

/// What is stored whenever an event changes it.
pub(super) struct Kept {
    settings: Settings,
    progress: Arc<Progress>,
}

#[derive(Clone, Debug)]
pub(crate) struct Context {
    pub(crate) now: Now,
    pub(crate) settings: Settings,
    pub(crate) progress: Arc<Progress>,
    /// The game that Home offers to continue.
    pub(crate) unfinished: Option<SavedGame>,
    /// What the editor last showed, so that a slip of the thumb on Back loses nothing.
    pub(super) last_setup: Option<Setup>,
    pub(crate) notices: Notices,
    pub(crate) visible: bool,
    /// From the command line; it outranks the settings until the player chooses a language.
    pub(crate) forced_language: Option<Language>,
    system_language: Language,
    system_dark: Option<bool>,
    random: fastrand::Rng,
    search_id: u64,
    navigation: Option<Navigation>,
    effects: Vec<Effect>,
}

impl Context {
    pub(crate) fn new(settings: Settings, locale: &str, seed: u64) -> Self {
        Self {
            now: Now::default(),
            settings,
            progress: Arc::default(),
            unfinished: None,
            last_setup: None,
            notices: Notices::default(),
            visible: true,
            forced_language: None,
            system_language: Language::for_locale(locale),
            system_dark: None,
            random: fastrand::Rng::with_seed(seed),
            search_id: 0,
            navigation: None,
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

    pub(crate) fn sound(&mut self, sound: Sound) {
        if self.settings.sound && self.visible {
            self.host(HostRequest::Play(sound));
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

    pub(crate) fn open(&mut self, screen: impl Into<Screen>) {
        self.navigation = Some(Navigation::Open(screen.into()));
    }

    pub(crate) fn replace(&mut self, screen: impl Into<Screen>) {
        self.navigation = Some(Navigation::Replace(screen.into()));
    }

    pub(crate) fn close(&mut self) {
        self.navigation = Some(Navigation::Close);
    }

    /// Stores `game` before the screen shows the event's outcome.
    pub(crate) fn save(&mut self, game: &mut SavedGame) {
        game.updated = self.now.unix;
        self.notices.withdraw_undo(Some(&game.id));
        self.store(Request::SaveGame(Box::new(game.clone())));
        if game.is_unfinished() {
            self.settings.unfinished.retain(|id| *id != game.id);
            self.settings.unfinished.push(game.id.clone());
            self.unfinished = Some(game.clone());
        } else {
            self.stop_offering(&game.id);
        }
    }

    pub(super) fn delete(&mut self, id: &GameId) {
        self.store(Request::Delete(id.clone()));
        self.stop_offering(id);
    }

    /// Home turns to the unfinished game before this one.
    fn stop_offering(&mut self, id: &GameId) {
        let was_offered = self.settings.unfinished.last() == Some(id);
        self.settings.unfinished.retain(|other| other != id);
        if was_offered {
            self.unfinished = None;
            if let Some(earlier) = self.settings.unfinished.last().cloned() {
                self.store(Request::LoadUnfinished(earlier));
            }
        }
    }

    pub(super) fn offer_to_continue(&mut self, id: &GameId, game: Option<Box<SavedGame>>) {
        match game.filter(|game| game.is_unfinished()) {
            Some(game) if self.settings.unfinished.last() == Some(id) => {
                self.unfinished.get_or_insert(*game);
            }
            Some(_) => {}
            None => self.stop_offering(id),
        }
    }

    pub(super) fn prefer(&mut self, preference: Preference) {
        if matches!(preference, Preference::Language(_)) {
            self.forced_language = None;
        }
        self.settings.apply(preference);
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
        self.navigation.take()
    }

    pub(super) fn kept(&self) -> Kept {
        Kept { settings: self.settings.clone(), progress: self.progress.clone() }
    }

    pub(super) fn store_changes_since(&mut self, before: &Kept) {
        if self.settings != before.settings {
            self.store(Request::SaveSettings(Box::new(self.settings.clone())));
        }
        if self.progress != before.progress {
            self.store(Request::SaveProgress(self.progress.clone()));
        }
    }
}
