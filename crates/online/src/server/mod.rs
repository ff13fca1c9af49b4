//! The room server, as `xiangqi serve` runs it for everyone and a phone for one guest.

mod gate;
mod hub;
mod metrics;
mod places;
mod rooms;
mod socket;

use std::io;
use std::net::SocketAddr;
use std::path::{Path as FilePath, PathBuf};
use std::time::{Duration, SystemTime};

use axum::Router;
use axum::extract::{Path, State, WebSocketUpgrade};
use axum::http::header;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use tokio::net::{TcpListener, TcpSocket};
use tokio::sync::watch;

use super::limits;
pub use super::lobby::Capacity;
use super::lobby::Lobby;
use super::protocol::Code;
use super::store::{Loaded, Store, Write};
pub use super::store::{SetAside, StoreError};
use gate::{Gate, Peer};
pub use hub::Channel;
use hub::Hub;
use places::{Places, Quota};
pub use rooms::{BrowserPass, Expiry, Rooms, Visitor};

/// Where a phone keeps its room, in its data folder.
pub const HOSTED_FILE: &str = "hosted.redb";
/// Time for the last words to reach the clients.
const FAREWELL: Duration = Duration::from_millis(300);

#[derive(Clone, Debug)]
pub struct Options {
    pub listen: SocketAddr,
    pub database: PathBuf,
    pub capacity: Capacity,
    pub connections: usize,
    pub browsers: usize,
    /// Take a client's address from `X-Real-IP`.
    pub behind_proxy: bool,
}

impl Options {
    /// What a phone serves: one room, for a table of people.
    pub fn for_one_room(listen: SocketAddr, folder: &FilePath, code: Code) -> Self {
        Self {
            listen,
            database: folder.join(HOSTED_FILE),
            capacity: Capacity::Only(code),
            connections: 4 * limits::STRANGERS_PER_ADDRESS,
            browsers: 12,
            behind_proxy: false,
        }
    }

    fn connection_quota(&self) -> Quota {
        Quota {
            places: self.connections,
            reserve: 0,
            seats_per_address: limits::SEATS_PER_ADDRESS,
            strangers_per_address: limits::STRANGERS_PER_ADDRESS,
        }
    }

    /// Each page also has a connection, by which strangers are limited.
    fn page_quota(&self) -> Quota {
        Quota {
            places: self.browsers,
            reserve: self.browsers,
            seats_per_address: limits::SEATED_PAGES_PER_ADDRESS,
            strangers_per_address: usize::MAX,
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum ServerError {
    #[error("cannot listen on {0}: {1}")]
    Listen(SocketAddr, io::Error),
    #[error("cannot keep rooms in {path}: {1}", path = .0.display())]
    Store(PathBuf, StoreError),
    #[error("the thread that keeps the rooms has failed")]
    Crashed,
}

/// A server that has its port and its rooms, and has yet to answer.
pub struct Server {
    options: Options,
    listener: TcpListener,
    store: Store,
    loaded: Loaded,
    set_aside: Option<SetAside>,
}

impl Server {
    /// Must be called inside a Tokio runtime.
    pub fn open(mut options: Options) -> Result<Self, ServerError> {
        let (listener, address) =
            listen(options.listen).map_err(|error| ServerError::Listen(options.listen, error))?;
        options.listen = address;
        let (store, loaded, set_aside) = load(&options.database, options.capacity)
            .map_err(|error| ServerError::Store(options.database.clone(), error))?;
        Ok(Self { options, listener, store, loaded, set_aside })
    }

    /// The damaged file that a host's one room was to be read from, if there was one.
    pub fn set_aside(&self) -> Option<&SetAside> {
        self.set_aside.as_ref()
    }

    pub fn address(&self) -> SocketAddr {
        self.options.listen
    }

    /// Serves the protocol and `pages` until `stop` resolves, or until a write fails: a server
    /// that cannot store a move must not go on as if it had.
    pub async fn run(
        self,
        pages: Router<Rooms>,
        stop: impl Future<Output = ()>,
    ) -> Result<(), ServerError> {
        let Self { options, listener, store, loaded, .. } = self;
        tracing::info!(address = %options.listen, rooms = loaded.rooms.len(), "listening");
        let (hub, clerk) = Hub::new(Lobby::new(options.capacity, loaded.rooms), store, loaded.now);
        let mut clerk = tokio::task::spawn_blocking(clerk);
        let behind_proxy = options.behind_proxy;
        let (runs, running) = watch::channel(());
        let rooms = Rooms {
            hub: hub.clone(),
            pages: Places::new(options.page_quota()),
            behind_proxy,
            is_hosted: matches!(options.capacity, Capacity::Only(_)),
            running,
        };
        let service = routes(options.capacity).merge(pages).with_state(rooms);
        let gate = Gate { listener, places: Places::new(options.connection_quota()), behind_proxy };
        let serving = axum::serve(gate, service.into_make_service_with_connect_info::<Peer>());
        let failed = tokio::select! {
            outcome = &mut clerk => Some(outcome),
            _ = serving.into_future() => None,
            () = stop => None,
        };
        hub.stop();
        let outcome = match failed {
            Some(outcome) => outcome,
            None => clerk.await,
        };
        drop(runs);
        tokio::time::sleep(FAREWELL).await;
        tracing::info!("stopped");
        let stored = outcome.map_err(|_| ServerError::Crashed)?;
        stored.map_err(|error| ServerError::Store(options.database, error.into()))
    }
}

fn listen(address: SocketAddr) -> io::Result<(TcpListener, SocketAddr)> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // After a restart the port is wanted back at once, and every client returns together.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    let address = socket.local_addr()?;
    Ok((socket.listen(4096)?, address))
}

/// A server's damaged file may hold thousands of games, so what becomes of it is its keeper's choice.
fn load(
    path: &FilePath,
    capacity: Capacity,
) -> Result<(Store, Loaded, Option<SetAside>), StoreError> {
    let (store, set_aside) = match capacity {
        Capacity::Only(_) => Store::open_or_renew(path)?,
        Capacity::Rooms(_) => (Store::open(path)?, None),
    };
    let since_1970 = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    let mut loaded = store.load(since_1970.as_millis() as u64)?;
    if let Capacity::Only(only) = capacity {
        let earlier = loaded.rooms.extract_if(.., |&mut (code, _)| code != only);
        let removals: Vec<_> = earlier.map(|(code, _)| Write::removal(code)).collect();
        store.commit(&removals, loaded.now)?;
    }
    Ok((store, loaded, set_aside))
}

fn routes(capacity: Capacity) -> Router<Rooms> {
    let routes = Router::new().route("/r/{code}/ws", get(enter));
    match capacity {
        Capacity::Only(_) => routes.route("/knock", get(knock)),
        Capacity::Rooms(_) => {
            routes.route("/healthz", get(async || "ok\n")).route("/metrics", get(metrics))
        }
    }
}

async fn enter(
    State(rooms): State<Rooms>,
    Path(code): Path<Code>,
    visitor: Visitor,
    upgrade: WebSocketUpgrade,
) -> Response {
    socket::accept(upgrade, rooms.hub, visitor, Some(code))
}

async fn knock(
    State(rooms): State<Rooms>,
    visitor: Visitor,
    upgrade: WebSocketUpgrade,
) -> Response {
    socket::accept(upgrade, rooms.hub, visitor, None)
}

async fn metrics(State(rooms): State<Rooms>) -> impl IntoResponse {
    rooms.hub.metrics.browsers.set(rooms.pages.taken() as i64);
    ([(header::CONTENT_TYPE, metrics::CONTENT_TYPE)], rooms.hub.metrics.to_string())
}
