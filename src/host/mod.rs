//! Runs the controller and shows the view: storage, threads, the network, and each kind of device.

#[cfg(all(feature = "mobile", target_os = "android"))]
mod android;
#[cfg(not(target_os = "android"))]
pub(crate) mod browser;
#[cfg(feature = "desktop")]
pub(crate) mod desktop;
mod device;
pub(crate) mod guest;
mod liveview;
mod network;
mod runtime;
mod scanner;
pub(crate) mod signal;
mod sounds;
#[cfg(any(feature = "desktop", all(feature = "mobile", target_os = "android")))]
mod speaker;
mod spool;
mod storage;
mod thinker;
mod voice;
#[cfg(any(feature = "desktop", all(feature = "mobile", target_os = "android")))]
pub(crate) mod window;

use std::path::PathBuf;
use std::sync::{Arc, mpsc};

use dioxus::prelude::*;
use tokio::sync::watch;

use self::device::{Host, HostSender};
use self::runtime::{Message, Runtime};
use self::storage::{Loaded, Storage};

use crate::controller::app::{App, Frame};
use crate::controller::context::{Context, Unfinished};
use crate::controller::event::Event;
use crate::controller::mailbox::Mailbox;
use crate::model::language::Language;
use crate::view;

pub(crate) struct Options {
    pub(crate) data_dir: PathBuf,
    /// The system's, as a BCP 47 tag.
    pub(crate) locale: String,
    /// Outranks the settings.
    pub(crate) language: Option<Language>,
}

/// A running app, which any number of pages may show.
#[derive(Clone)]
pub(crate) struct Instance {
    mailbox: Mailbox,
    #[cfg_attr(
        target_os = "android",
        allow(dead_code, reason = "an app there is hidden, and then killed")
    )]
    messages: mpsc::Sender<Message>,
    states: watch::Receiver<Arc<Frame>>,
}

impl Instance {
    pub(crate) fn start(
        options: Options,
        make_host: impl FnOnce(HostSender) -> Box<dyn Host>,
    ) -> anyhow::Result<Self> {
        let (sender, messages) = mpsc::channel();
        let events = sender.clone();
        let mailbox = Mailbox::new(move |event| drop(events.send(Message::Event(event))));
        let mut storage = Storage::open(options.data_dir, mailbox.clone())?;
        let Loaded { profile, seats, unfinished } = storage.load();
        let mut cx = Context::new(profile.settings, &options.locale, fastrand::u64(..));
        cx.progress = profile.progress;
        cx.bookmarks = profile.bookmarks;
        cx.repertoire = profile.repertoire;
        cx.seats = seats;
        cx.unfinished = unfinished.as_ref().and_then(Unfinished::of);
        cx.has_camera = cfg!(target_os = "android");
        cx.forced_language = options.language;
        let app = App::new(cx);
        let (publisher, states) = watch::channel(Arc::new(app.frame()));
        let host = make_host(HostSender(mailbox.clone()));
        // The first event also brings out what the app asked for on starting.
        mailbox.send(Event::Tick);
        let runtime = Runtime::new(app, storage, host, &mailbox, guest::room_pages);
        let thread = std::thread::Builder::new().name("controller".into());
        thread.spawn(move || runtime.run(&messages, &publisher))?;
        Ok(Self { mailbox, messages: sender, states })
    }

    /// Returns once the app has saved what it can, so that the process may end.
    #[cfg(not(target_os = "android"))]
    fn close(&self) {
        let (done, closed) = mpsc::channel();
        self.mailbox.send(crate::controller::host::HostEvent::Visible(false));
        let _ = self.messages.send(Message::Confirm(done));
        let _ = closed.recv();
    }
}

/// The component at the root of every host.
fn root(instance: Instance) -> Element {
    view::screens::app(&use_latest(instance.states), &instance.mailbox)
}

/// The state that a controller last published. The component is drawn again at each new one.
fn use_latest<T: 'static>(states: watch::Receiver<Arc<T>>) -> Arc<T> {
    let mut latest = use_signal(|| states.borrow().clone());
    use_future(move || {
        let mut states = states.clone();
        async move {
            while states.changed().await.is_ok() {
                latest.set(states.borrow_and_update().clone());
            }
        }
    });
    latest()
}
