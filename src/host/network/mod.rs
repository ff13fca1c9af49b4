//! Carries out the effects of network play, on a thread that starts when first needed.

mod hosting;
mod parting;

use std::path::{Path, PathBuf};

use axum::Router;
use hosting::{Hosting, Reach};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::task::JoinSet;

use crate::controller::host::HostEvent;
use crate::controller::mailbox::Mailbox;
use crate::controller::online::{Effect, Event, Report};
use crate::model::online::Ticket;
use crate::view::words::Words;
use xiangqi_online::client::Client;
use xiangqi_online::nearby::Beacon;
use xiangqi_online::random;
use xiangqi_online::server::Rooms;

/// What a hosted room serves to browsers.
pub(crate) type Pages = fn() -> Router<Rooms>;

pub(super) struct Network {
    effects: UnboundedSender<Effect>,
    unstarted: Option<(Worker, UnboundedReceiver<Effect>)>,
}

impl Network {
    pub(super) fn new(data_dir: &Path, mailbox: Mailbox, pages: Pages) -> Self {
        let (effects, queue) = unbounded_channel();
        let worker = Worker {
            folder: data_dir.to_owned(),
            mailbox,
            pages,
            reach: Reach::from_environment(),
            client: None,
            hosting: None,
            announcing: None,
            browsing: None,
            partings: JoinSet::new(),
        };
        Self { effects, unstarted: Some((worker, queue)) }
    }

    pub(super) fn perform(&mut self, effect: Effect) {
        if let Some((worker, queue)) = self.unstarted.take() {
            let mailbox = worker.mailbox.clone();
            let started = tokio::runtime::Builder::new_current_thread()
                .enable_all()
                .build()
                .and_then(|runtime| {
                    let thread = std::thread::Builder::new().name("network".into());
                    thread.spawn(move || runtime.block_on(worker.run(queue)))
                });
            if let Err(error) = started {
                mailbox.send(HostEvent::Failed(error.to_string()));
            }
        }
        let _ = self.effects.send(effect);
    }
}

struct Worker {
    folder: PathBuf,
    mailbox: Mailbox,
    pages: Pages,
    reach: Reach,
    client: Option<Client>,
    hosting: Option<Hosting>,
    announcing: Option<Beacon>,
    browsing: Option<Beacon>,
    partings: JoinSet<()>,
}

impl Worker {
    async fn run(mut self, mut queue: UnboundedReceiver<Effect>) {
        while let Some(effect) = queue.recv().await {
            self.perform(effect).await;
        }
    }

    /// Discovery that fails is not reported: links and codes work without it.
    async fn perform(&mut self, effect: Effect) {
        let mailbox = self.mailbox.clone();
        match effect {
            Effect::Browse(true) if self.reach.uses_multicast() => {
                self.browsing =
                    Beacon::browse(move |games| mailbox.send(Event::Nearby(games))).ok();
            }
            Effect::Browse(_) => self.browsing = None,
            Effect::Announce(name) => {
                let offer = name.zip(self.hosting.as_ref()).filter(|_| self.reach.uses_multicast());
                self.announcing =
                    offer.and_then(|(name, host)| Beacon::announce(&name, host.port()).ok());
            }
            Effect::Draw(plan) => {
                mailbox.send(Event::Drawn(plan, random::code(), random::secret()))
            }
            Effect::Connect { id, ticket, language } => {
                self.disconnect().await;
                let report = move |report| mailbox.send(Event::Report(id, report));
                report(Report::Started(Words::new(language).say("online-running")));
                self.connect(ticket, report);
            }
            Effect::Send(message) => {
                self.client.iter().for_each(|client| client.send(message.clone()))
            }
            Effect::Hurry => self.client.iter().for_each(Client::hurry),
            Effect::Disconnect => self.disconnect().await,
            Effect::Part(partings) => {
                let deliver = |parting| parting::deliver(parting, mailbox.clone());
                self.partings = partings.into_iter().map(deliver).collect();
            }
        }
    }

    fn connect(&mut self, mut ticket: Ticket, report: impl Fn(Report) + Clone + Send + 'static) {
        if let Some(code) = ticket.code.filter(|_| ticket.hosting) {
            let opened = self.reach.open(&self.folder, code, ticket.server.port());
            let hosting = match opened {
                Ok(server) => Hosting::start(server, (self.pages)(), report.clone()),
                Err(error) => return report(Report::CannotHost(error.to_string())),
            };
            ticket.server = self.hosting.insert(hosting).own_address();
            report(Report::Listening(ticket.server.clone()));
        }
        self.client =
            Some(Client::start(ticket.server, ticket.code, move |link| report(Report::Link(link))));
    }

    async fn disconnect(&mut self) {
        (self.client, self.announcing) = (None, None);
        if let Some(hosting) = self.hosting.take() {
            hosting.stop().await;
        }
    }
}
