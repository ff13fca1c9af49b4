//! Carries out the controller's effects, on a thread of its own: Dioxus tasks stall while an
//! Android app is in the background, and saving, clocks and the network must not.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant, SystemTime};

use tokio::sync::watch;

use super::device::Host;
use super::network;
use super::scanner::Scanner;
use super::storage::Storage;
use super::thinker::Thinker;
use crate::controller::app::{App, Frame};
use crate::controller::context::Now;
use crate::controller::effect::Effect;
use crate::controller::event::Event;
use crate::controller::mailbox::Mailbox;

/// How often what the disk has refused is tried again, when nothing else happens.
const RETRY: Duration = Duration::from_secs(2);

pub(super) enum Message {
    Event(Event),
    /// Answered once all that came before it has been carried out.
    #[cfg_attr(target_os = "android", allow(dead_code, reason = "nothing there waits to exit"))]
    Confirm(Sender<()>),
}

pub(crate) struct Runtime {
    app: App,
    storage: Storage,
    thinker: Thinker,
    scanner: Scanner,
    network: network::Network,
    host: Box<dyn Host>,
    started: Instant,
}

impl Runtime {
    pub(crate) fn new(
        app: App,
        storage: Storage,
        host: Box<dyn Host>,
        mailbox: &Mailbox,
        pages: network::Pages,
    ) -> Self {
        let thinker = Thinker::new(mailbox.clone());
        let scanner = Scanner::new(mailbox.clone());
        let network = network::Network::new(storage.folder(), mailbox.clone(), pages);
        Self { app, storage, thinker, scanner, network, host, started: Instant::now() }
    }

    /// Handles events for as long as any can come, publishing what to show after each.
    pub(super) fn run(mut self, messages: &Receiver<Message>, states: &watch::Sender<Arc<Frame>>) {
        while let Some(message) = self.next_message(messages) {
            let event = match message {
                Message::Event(event) => event,
                Message::Confirm(done) => {
                    let _ = done.send(());
                    continue;
                }
            };
            // The effects come first, so that no move is shown before it is on the disk.
            for effect in self.app.update(event, self.now()) {
                self.carry_out(effect);
            }
            self.storage.flush();
            states.send_replace(Arc::new(self.app.frame()));
        }
    }

    fn next_message(&self, messages: &Receiver<Message>) -> Option<Message> {
        let until =
            |deadline| Duration::from_millis(deadline).saturating_sub(self.started.elapsed());
        let retry = self.storage.is_holding().then_some(RETRY);
        let wait = self.app.deadline().map(until).into_iter().chain(retry).min();
        let Some(wait) = wait else { return messages.recv().ok() };
        match messages.recv_timeout(wait) {
            Ok(message) => Some(message),
            Err(RecvTimeoutError::Timeout) => Some(Message::Event(Event::Tick)),
            Err(RecvTimeoutError::Disconnected) => None,
        }
    }

    fn now(&self) -> Now {
        let unix = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
        let zone = chrono::Local::now().offset().local_minus_utc();
        Now { millis: self.started.elapsed().as_millis() as u64, unix, zone }
    }

    fn carry_out(&mut self, effect: Effect) {
        match effect {
            Effect::Host(request) => self.host.perform(request),
            Effect::Store(request) => self.storage.perform(request),
            Effect::Think(id, request) => self.thinker.start(id, *request),
            Effect::StopThinking => self.thinker.stop(),
            Effect::Scan(id, request) => self.scanner.start(id, request),
            Effect::Network(effect) => self.network.perform(effect),
        }
    }
}
