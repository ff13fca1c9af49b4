//! Carries out the effects of network play, on a thread that starts when first needed.

mod hosting;
mod parting;
mod reporter;

use std::path::{Path, PathBuf};
use std::time::Duration;

use axum::Router;
use hosting::{Hosting, Reach};
use reporter::Reporter;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::task::JoinSet;
use tokio::time::timeout;

use crate::controller::host::HostEvent;
use crate::controller::mailbox::Mailbox;
use crate::controller::network::{Reply, Report, Request};
use crate::model::online::{Parting, Ticket};
use xiangqi_online::client::Client;
use xiangqi_online::nearby::Beacon;
use xiangqi_online::protocol::{Code, ServerAddress};
use xiangqi_online::random;
use xiangqi_online::server::{Rooms, ServerError};

/// How long a hosted room is given to take its host's leave before it closes.
const HOSTS_PARTING: Duration = Duration::from_secs(5);

/// What a hosted room serves to browsers.
pub(crate) type Pages = fn() -> Router<Rooms>;

pub(super) struct Network {
    effects: UnboundedSender<Request>,
    unstarted: Option<(Worker, UnboundedReceiver<Request>)>,
}

impl Network {
    pub(super) fn new(data_dir: &Path, mailbox: Mailbox, pages: Pages) -> Self {
        let (effects, queue) = unbounded_channel();
        let worker = Worker {
            folder: data_dir.to_owned(),
            hosts_reporter: Reporter::new(mailbox.clone()),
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

    pub(super) fn perform(&mut self, effect: Request) {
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
    hosting: Option<(Code, Hosting)>,
    hosts_reporter: Reporter,
    announcing: Option<Beacon>,
    browsing: Option<Beacon>,
    partings: JoinSet<()>,
}

impl Worker {
    async fn run(mut self, mut queue: UnboundedReceiver<Request>) {
        while let Some(effect) = queue.recv().await {
            self.perform(effect).await;
        }
    }

    /// Discovery that fails is not reported: links and codes work without it.
    async fn perform(&mut self, request: Request) {
        let mailbox = self.mailbox.clone();
        match request {
            Request::Browse(true) if self.reach.uses_multicast() => {
                self.browsing =
                    Beacon::browse(move |games| mailbox.send(Reply::Nearby(games))).ok();
            }
            Request::Browse(_) => self.browsing = None,
            Request::Announce(Some(name)) if self.reach.uses_multicast() => {
                let port = self.hosting.as_ref().map(|(_, hosting)| hosting.port());
                self.announcing = port.and_then(|port| Beacon::announce(&name, port).ok());
            }
            Request::Announce(_) => self.announcing = None,
            Request::MakeSecret(plan) => {
                mailbox.send(Reply::Secret(plan, random::code(), random::secret()))
            }
            Request::Connect { id, ticket } => self.connect(id, *ticket).await,
            Request::Send(message) => {
                if let Some(client) = &self.client {
                    client.send(message);
                }
            }
            Request::Hurry => {
                if let Some(client) = &self.client {
                    client.hurry();
                }
            }
            Request::StepAway => self.client = None,
            Request::Close(parting) => self.close(parting).await,
            Request::Part(partings) => {
                let deliver = |parting| parting::deliver(parting, mailbox.clone());
                self.partings = partings.into_iter().map(deliver).collect();
            }
        }
    }

    async fn connect(&mut self, id: u64, mut ticket: Ticket) {
        self.client = None;
        let to_host = if ticket.hosting { ticket.code } else { None };
        if self.hosting.as_ref().map(|(code, _)| *code) != to_host {
            self.close(None).await;
        }
        self.hosts_reporter.follow(id);
        let mailbox = self.mailbox.clone();
        let report = move |report| mailbox.send(Reply::Report(id, report));
        if let Some(code) = to_host {
            match self.host(code, ticket.server.port()) {
                Ok(address) => ticket.server = address,
                Err(error) => return report(Report::CannotHost(error.to_string())),
            }
            report(Report::Listening(ticket.server.clone()));
        }
        self.client =
            Some(Client::start(ticket.server, ticket.code, move |link| report(Report::Link(link))));
    }

    /// Returns where this device reaches the room. One that is up already stays up.
    fn host(&mut self, code: Code, port: u16) -> Result<ServerAddress, ServerError> {
        if let Some((_, hosting)) = &self.hosting {
            self.hosts_reporter.repeat();
            return Ok(hosting.own_address());
        }
        let server = self.reach.open(&self.folder, code, port, &self.mailbox)?;
        let reporter = self.hosts_reporter.clone();
        let hosting = Hosting::start(server, (self.pages)(), move |report| reporter.tell(report));
        Ok(self.hosting.insert((code, hosting)).1.own_address())
    }

    async fn close(&mut self, parting: Option<Parting>) {
        self.client = None;
        self.announcing = None;
        let Some((_, hosting)) = self.hosting.take() else { return };
        if let Some(parting) = parting {
            let parting = Parting { server: hosting.own_address(), ..parting };
            let _ = timeout(HOSTS_PARTING, parting::deliver(parting, self.mailbox.clone())).await;
        }
        hosting.stop().await;
    }
}
