//! What the app does: events in, effects out, and no input or output of its own.
//!
//! [`App`] holds a stack of screens above Home. Each screen is a small state machine that acts on
//! the world only through the [`Context`].

pub(crate) mod about;
pub(crate) mod context;
pub(crate) mod editor;
pub(crate) mod hand;
pub(crate) mod host;
pub(crate) mod library;
pub(crate) mod mailbox;
pub(crate) mod new_game;
pub(crate) mod notice;
pub(crate) mod online;
pub(crate) mod play;
pub(crate) mod practice;
pub(crate) mod replay;
pub(crate) mod screen;
pub(crate) mod store;
pub(crate) mod thinking;

#[cfg(test)]
pub(crate) mod tests;

use context::{Context, Navigation, Now};
use hand::Touch;
use host::{HostEvent, HostRequest};
use library::Library;
use notice::Notice;
use screen::{Route, Screen};

use crate::model::settings::Preference;
use xiangqi_online::protocol::Invitation;

#[derive(Clone, Debug)]
pub(crate) enum Event {
    Back,
    Open(Route),
    /// A touch on the board of whichever screen is showing.
    Touch(Touch),
    /// The time that [`App::deadline`] asked for has come.
    Tick,
    /// What the search with this id has found.
    Thought(u64, thinking::Reply),
    Host(HostEvent),
    Store(store::Reply),
    Prefer(Preference),
    /// Something for the device that needs no decision, such as text to copy.
    Ask(HostRequest),
    DismissNotice,
    /// Puts back what the notice says was deleted.
    Restore,
    About(about::Page),
    NewGame(new_game::Event),
    Play(play::Event),
    Library(library::Event),
    Replay(replay::Event),
    Editor(editor::Event),
    Practice(practice::Event),
    Online(online::Event),
}

#[derive(Clone, Debug)]
pub(crate) enum Effect {
    Host(HostRequest),
    Store(store::Request),
    /// Stops any search, and starts this one under this id.
    Think(u64, Box<thinking::Request>),
    StopThinking,
    Online(online::Effect),
}

#[derive(Clone, Debug)]
pub(crate) struct App {
    pub(crate) cx: Context,
    screens: Vec<Screen>,
}

impl App {
    pub(crate) fn new(cx: Context) -> Self {
        Self { cx, screens: Vec::new() }
    }

    /// The screen that shows, or `None` for Home.
    pub(crate) fn screen(&self) -> Option<&Screen> {
        self.screens.last()
    }

    /// When the app next needs an [`Event::Tick`]. With `None` it can sleep for ever.
    pub(crate) fn deadline(&self) -> Option<u64> {
        let screen = self.screen().and_then(|screen| screen.behaviour().deadline(&self.cx));
        screen.into_iter().chain(self.cx.notices.deadline()).min()
    }

    pub(crate) fn update(&mut self, event: Event, now: Now) -> Vec<Effect> {
        self.cx.now = now;
        let before = self.cx.kept();
        self.handle(event);
        while let Some(navigation) = self.cx.take_navigation() {
            self.navigate(navigation);
        }
        self.cx.store_changes_since(&before);
        self.cx.take_effects()
    }

    fn handle(&mut self, event: Event) {
        let cx = &mut self.cx;
        match (event, self.screens.last_mut()) {
            // A screen that leaves the view has its search stopped, so the one that shows has asked.
            (Event::Thought(id, reply), Some(screen)) if cx.is_current_search(id) => {
                screen.behaviour_mut().hear(reply, cx)
            }
            (Event::Back, None) => cx.host(HostRequest::Leave),
            (Event::Back, Some(screen)) => screen.behaviour_mut().back(cx),
            (Event::Open(route), None) => route.open(cx),
            (Event::Touch(touch), Some(screen)) => screen.behaviour_mut().touch(touch, cx),
            (Event::Tick, screen) => {
                cx.notices.expire(cx.now.millis);
                if let Some(screen) = screen {
                    screen.behaviour_mut().tick(cx);
                }
            }
            (Event::Host(event), _) => self.hear_host(event),
            (Event::Store(reply), _) => self.hear_store(reply),
            (Event::Prefer(preference), screen) => {
                cx.prefer(preference);
                if let Some(screen) = screen {
                    screen.behaviour_mut().preference_changed();
                }
            }
            (Event::Ask(request), screen) => {
                cx.host(request);
                if let Some(Screen::Replay(screen)) = screen {
                    screen.sheet = None;
                }
            }
            (Event::Restore, _) => self.restore(),
            (Event::Library(event), Some(Screen::Library(screen))) => screen.update(event, cx),
            // An import goes on when its screen is left, and its report must not be missed.
            (Event::Library(event @ library::Event::Imported(_)), _) => {
                self.in_library(|library, cx| library.update(event, cx))
            }
            (Event::Replay(event), Some(Screen::Replay(screen))) => screen.update(event, cx),
            (Event::Editor(event), Some(Screen::Editor(screen))) => screen.update(event, cx),
            (Event::DismissNotice, _) => cx.notices.dismiss(),
            (Event::About(page), Some(Screen::Settings(screen))) => screen.showing = Some(page),
            (Event::NewGame(event), Some(Screen::NewGame(screen))) => screen.update(event, cx),
            (Event::Play(event), Some(Screen::Play(screen))) => screen.update(event, cx),
            (Event::Practice(event), Some(Screen::Practice(screen))) => screen.update(event, cx),
            (Event::Online(online::Event::Parted(code)), _) => {
                cx.settings.online.forget_parting(code)
            }
            // The connection outlives any screen that is opened above the game.
            (Event::Online(event), _) => {
                if let Some(Screen::Online(screen)) = self.screens.first_mut() {
                    screen.update(event, cx);
                }
            }
            // A stale search, or a touch that was under way when the screen changed.
            _ => {}
        }
    }

    fn hear_host(&mut self, event: HostEvent) {
        match event {
            HostEvent::Back => self.handle(Event::Back),
            HostEvent::Visible(visible) if visible == self.cx.visible => {}
            HostEvent::Visible(true) => {
                self.cx.visible = true;
                self.wake();
            }
            HostEvent::Visible(false) => {
                self.sleep();
                self.cx.visible = false;
                self.cx.host(HostRequest::Silence);
            }
            HostEvent::Locale(locale) => self.cx.set_locale(&locale),
            HostEvent::Dark(dark) => self.cx.set_system_dark(dark),
            HostEvent::Opened { name, bytes } => {
                self.in_library(|library, cx| library.import(name, bytes, cx))
            }
            HostEvent::Pasted(text) if text.trim().is_empty() => {
                self.cx.notify(Notice::NothingPasted)
            }
            HostEvent::Pasted(text) => {
                if self.screens.is_empty() && Invitation::find(&text).is_some() {
                    let online = Screen::Online(Box::new(online::Online::new(&mut self.cx)));
                    self.navigate(Navigation::Open(online));
                }
                let screen = self.screens.last_mut().map(Screen::behaviour_mut);
                if !screen.is_some_and(|screen| screen.paste(&text, &mut self.cx)) {
                    self.in_library(|library, cx| {
                        library.import(String::new(), text.into_bytes(), cx)
                    });
                }
            }
            HostEvent::Saved => self.cx.notify(Notice::Saved),
            HostEvent::Copied => self.cx.notify(Notice::Copied),
            HostEvent::Failed(cause) => self.cx.notify(Notice::HostFailed(cause)),
            HostEvent::Crashed(report) => self.cx.notify(Notice::Crashed(report)),
        }
    }

    fn hear_store(&mut self, reply: store::Reply) {
        match reply {
            store::Reply::Trouble(trouble) => self.cx.notify(Notice::Storage(trouble)),
            store::Reply::Exported(document) => self.cx.host(HostRequest::SaveFile(document)),
            store::Reply::Recovered => self.cx.notices.withdraw_write_failures(),
            store::Reply::Unfinished(id, game) => self.cx.offer_to_continue(&id, game),
        }
    }

    /// Opens My games, unless it shows, and acts on it. A screen that holds a copy of a saved game
    /// is closed, since the copy could go stale.
    fn in_library(&mut self, act: impl FnOnce(&mut Library, &mut Context)) {
        if !matches!(self.screen(), Some(Screen::Library(_))) {
            self.sleep();
            self.screens.retain(|screen| {
                !matches!(screen, Screen::Play(_) | Screen::Replay(_) | Screen::Library(_))
            });
            self.screens.push(Screen::Library(Box::default()));
            self.wake();
        }
        if let Some(Screen::Library(library)) = self.screens.last_mut() {
            act(library, &mut self.cx);
        }
    }

    fn restore(&mut self) {
        let Some(Notice::Deleted(saved)) = self.cx.notices.showing().cloned() else { return };
        self.cx.save(&mut (*saved).clone());
        match self.screens.last_mut() {
            Some(Screen::Replay(replay)) => {
                self.cx.stop_thinking();
                replay.restore(&saved);
            }
            _ => self.cx.store(store::Request::List),
        }
    }

    fn navigate(&mut self, navigation: Navigation) {
        self.cx.notices.withdraw_undo(None);
        self.sleep();
        match navigation {
            Navigation::Open(screen) => self.screens.push(screen),
            Navigation::Replace(screen) => {
                self.screens.pop();
                self.screens.push(screen);
            }
            Navigation::Close => drop(self.screens.pop()),
        }
        self.wake();
    }

    fn sleep(&mut self) {
        self.cx.stop_thinking();
        if let Some(screen) = self.screens.last_mut().filter(|_| self.cx.visible) {
            screen.behaviour_mut().sleep(&mut self.cx);
        }
    }

    fn wake(&mut self) {
        if let Some(screen) = self.screens.last_mut().filter(|_| self.cx.visible) {
            screen.behaviour_mut().wake(&mut self.cx);
        }
    }
}

/// Lets a view name an event without naming its screen twice.
macro_rules! wrap_events {
    ($($variant:ident($inner:ty)),* $(,)?) => {$(
        impl From<$inner> for Event {
            fn from(inner: $inner) -> Self {
                Self::$variant(inner)
            }
        }
    )*};
}

wrap_events!(
    Host(HostEvent),
    Store(store::Reply),
    Open(Route),
    Touch(Touch),
    Prefer(Preference),
    About(about::Page),
    NewGame(new_game::Event),
    Play(play::Event),
    Library(library::Event),
    Replay(replay::Event),
    Editor(editor::Event),
    Practice(practice::Event),
    Online(online::Event),
);
