//! The app: a stack of screens above Home, and the way of each event to one of them.

mod custody;
mod frame;
mod stack;

pub(crate) use frame::{Frame, Shown};
pub(crate) use stack::Screen;
use xiangqi_online::protocol::Invitation;

use super::context::{Context, Now};
use super::effect::Effect;
use super::event::Event;
use super::host::{HostEvent, HostRequest};
use super::library::Library;
use super::notice::Notice;
use super::photo::Photo;
use super::route::{Intent, Navigation, Route};
use super::screen::Needs;
use super::{network, store};
use crate::model::language::Language;

#[derive(Clone, Debug)]
pub(crate) struct App {
    pub(crate) cx: Context,
    screens: Vec<Screen>,
    wanted: Vec<custody::Wanted>,
    /// What the device was last told to do, and in which language to say so.
    needs: (Needs, Language),
}

impl App {
    pub(crate) fn new(mut cx: Context) -> Self {
        if !cx.seats.partings.is_empty() {
            cx.deliver_partings();
        }
        if let (None, Some(id)) = (&cx.unfinished, cx.bookmarks.unfinished.last()) {
            cx.fetch(id.clone(), Intent::Offer);
        }
        let needs = (Needs::default(), cx.language());
        Self { cx, screens: Vec::new(), wanted: Vec::new(), needs }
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
        self.follow_navigation();
        self.meet_needs();
        self.cx.store_changes_since(&before);
        let effects = self.cx.take_effects();
        self.note_writes(&effects);
        effects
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
            (Event::Open(route), None) => cx.open(route),
            (Event::Touch(touch), Some(screen)) => screen.behaviour_mut().touch(touch, cx),
            (Event::Tick, screen) => {
                cx.notices.expire(cx.now.millis);
                if let Some(screen) = screen {
                    screen.behaviour_mut().tick(cx);
                }
            }
            (Event::Host(event), _) => self.hear_host(event),
            (Event::Store(reply), _) => self.hear_store(reply),
            (Event::Network(reply), _) => self.hear_network(reply),
            (Event::Prefer(preference), screen) => {
                cx.prefer(preference);
                if let Some(screen) = screen {
                    screen.behaviour_mut().preference_changed(preference, cx);
                }
            }
            (Event::Ask(request), _) => cx.host(request),
            (Event::DismissNotice, _) => cx.notices.dismiss(),
            (Event::Restore, _) => self.restore(),
            (Event::ShowOutcome, _) => self.in_library(Library::show_outcome),
            (Event::About(page), Some(Screen::Settings(screen))) => screen.showing = Some(page),
            (Event::NewGame(event), Some(Screen::NewGame(screen))) => screen.update(event, cx),
            (Event::Play(event), Some(Screen::Play(screen))) => screen.update(event, cx),
            (Event::Library(event), Some(Screen::Library(screen))) => screen.update(event, cx),
            (Event::Replay(event), Some(Screen::Replay(screen))) => screen.update(event, cx),
            (Event::Repertoire(event), Some(Screen::Repertoire(screen))) => {
                screen.update(event, cx)
            }
            (Event::Guess(event), Some(Screen::Guess(screen))) => screen.update(event, cx),
            (Event::Habits(event), Some(Screen::Habits(screen))) => screen.update(event, cx),
            (Event::Editor(event), Some(Screen::Editor(screen))) => screen.update(event, cx),
            (Event::Photo(event), Some(Screen::Photo(screen))) => screen.update(event, cx),
            (Event::Scanned(id, reply), Some(Screen::Photo(screen))) => {
                screen.hear_scan(id, reply, cx)
            }
            (Event::Practice(event), Some(Screen::Practice(screen))) => screen.update(event, cx),
            (Event::Ladder(event), Some(Screen::Ladder(screen))) => screen.update(event, cx),
            (Event::Solver(event), Some(Screen::Solver(screen))) => screen.update(event, cx),
            (Event::Online(event), Some(Screen::Online(screen))) => screen.update(event, cx),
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
            HostEvent::Opened { name, content } => {
                self.in_library(|library, cx| library.import(name, content, cx))
            }
            HostEvent::Picture(content) => self.restack(|screens, cx| {
                screens.retain(|screen| !matches!(screen, Screen::Photo(_)));
                screens.push(Screen::Photo(Photo::reading(content, cx).into()));
            }),
            HostEvent::TooLarge => self.cx.notify(Notice::TooLarge),
            HostEvent::Pasted(text) => self.paste(text),
            HostEvent::Saved => self.cx.notify(Notice::Saved),
            HostEvent::Copied => self.cx.notify(Notice::Copied),
            HostEvent::Failed(cause) => self.cx.notify(Notice::HostFailed(cause)),
            HostEvent::Crashed(report) => self.cx.notify(Notice::Crashed(report)),
        }
    }

    fn paste(&mut self, text: String) {
        if text.trim().is_empty() && !matches!(self.screen(), Some(Screen::Photo(_))) {
            return self.cx.notify(Notice::NothingPasted);
        }
        if self.screens.is_empty() && Invitation::find(&text).is_some() {
            self.navigate(Navigation::Open(Route::Online));
            // A seat that the player holds comes before an invitation to another.
            if self.cx.seats.ticket.is_some() {
                return;
            }
        }
        let screen = self.screens.last_mut().map(Screen::behaviour_mut);
        if !screen.is_some_and(|screen| screen.paste(&text, &mut self.cx)) {
            self.in_library(|library, cx| {
                library.import(String::new(), text.into_bytes().into(), cx)
            });
        }
    }

    fn hear_store(&mut self, reply: store::Reply) {
        match reply {
            store::Reply::Trouble(trouble) => self.cx.notify(Notice::Storage(trouble)),
            store::Reply::Recovered => self.cx.notices.withdraw_write_failures(),
            store::Reply::Unreadable(id) => self.forget_wish(&id),
            store::Reply::Loaded(id, game) => self.receive(&id, game.map(|game| *game)),
            store::Reply::Listed(listing) => {
                self.cx.indexing = None;
                match self.screens.last_mut() {
                    Some(Screen::Library(library)) => library.hear_list(listing),
                    Some(Screen::Ladder(ladder)) => ladder.hear_list(&listing, &mut self.cx),
                    Some(Screen::Replay(replay)) => replay.hear_list(listing, &mut self.cx),
                    _ => {}
                }
            }
            store::Reply::Surveyed(games) => {
                self.cx.indexing = None;
                if let Some(Screen::Habits(habits)) = self.screens.last_mut() {
                    habits.hear_survey(games, &mut self.cx);
                }
            }
            store::Reply::Indexing(percent) => self.cx.indexing = Some(percent),
            store::Reply::Headway(headway) => self.cx.transfers.headway = Some(headway),
            store::Reply::Transferred(outcome) => self.hear_transfer(outcome),
        }
    }

    /// The outcome waits for My games, so that it breaks into no game.
    fn hear_transfer(&mut self, outcome: store::Transferred) {
        if let store::Transferred::Restored(restored) = &outcome {
            if restored.updated > 0 {
                self.drop_stale_copies();
            }
            if let Some(profile) = &restored.profile {
                self.cx.merge(profile);
            }
        }
        self.cx.transfers.finish(outcome);
        match self.screens.last_mut() {
            Some(Screen::Library(library)) if self.cx.visible => library.show_outcome(&mut self.cx),
            _ => self.cx.notify(Notice::Transferred),
        }
    }

    fn hear_network(&mut self, reply: network::Reply) {
        let cx = &mut self.cx;
        match (reply, self.screens.last_mut()) {
            // The connection outlives any screen that is opened above the game.
            (network::Reply::Report(id, report), _) => self.hear_room(id, report),
            (network::Reply::Parted(parting, word), _) => {
                // A game that was left open may yet get a result, so the next start asks again.
                if !(parting.keeps_open && word.as_ref().is_some_and(|word| word.ruling.is_none()))
                {
                    cx.seats.partings.retain(|other| other.code != parting.code);
                }
                if let Some(((number, id), word)) = parting.game.zip(word)
                    && number == word.game
                {
                    cx.fetch(id, Intent::Conclude(word));
                }
            }
            (network::Reply::Nearby(games), Some(Screen::Online(online))) => online.list(games),
            (network::Reply::Secret(plan, code, secret), Some(Screen::Online(online))) => {
                online.set_out(plan, code, secret, cx)
            }
            _ => {}
        }
    }

    fn hear_room(&mut self, id: u64, report: network::Report) {
        let in_room = self.screens.iter_mut().zip(1..).find_map(|(screen, height)| match screen {
            Screen::Play(play) if play.connection() == Some(id) => Some((play, height)),
            _ => None,
        });
        let Some((play, height)) = in_room else { return };
        let was_over = play.game().is_over();
        play.hear_room(report, &mut self.cx);
        // A rematch must not begin, and its clock run, beneath a review.
        if was_over && !play.game().is_over() && height < self.screens.len() {
            self.restack(|screens, _| screens.truncate(height));
        }
    }

    /// Brings My games into view, and acts on it.
    fn in_library(&mut self, act: impl FnOnce(&mut Library, &mut Context)) {
        if !matches!(self.screen(), Some(Screen::Library(_))) {
            // A picture that is being read would never hear the outcome from beneath.
            self.restack(|screens, _| {
                screens.retain(|screen| !matches!(screen, Screen::Library(_) | Screen::Photo(_)));
                screens.push(Screen::Library(Box::default()));
            });
        }
        if let Some(Screen::Library(library)) = self.screens.last_mut() {
            act(library, &mut self.cx);
        }
    }

    fn meet_needs(&mut self) {
        let mut needs = Needs { staying_alive: self.cx.keeps_room, ..Needs::default() };
        for (screen, height) in self.screens.iter().zip(1..) {
            let is_in_view = self.cx.visible && height == self.screens.len();
            screen.behaviour().state_needs(&mut needs, is_in_view, &self.cx);
        }
        let (cx, (met, spoken)) = (&mut self.cx, &self.needs);
        let language = cx.language();
        if needs.lit_screen != met.lit_screen {
            cx.host(HostRequest::KeepAwake(needs.lit_screen));
        }
        let notification = needs.staying_alive.then_some(language);
        if notification != met.staying_alive.then_some(*spoken) {
            cx.host(HostRequest::StayAlive(notification));
        }
        let multicasts = |needs: &Needs| needs.browsing || needs.announcing.is_some();
        if multicasts(&needs) != multicasts(met) {
            cx.host(HostRequest::Multicast(multicasts(&needs)));
        }
        if needs.browsing != met.browsing {
            cx.network(network::Request::Browse(needs.browsing));
        }
        if needs.announcing != met.announcing {
            cx.network(network::Request::Announce(needs.announcing.clone()));
        }
        self.needs = (needs, language);
    }
}
