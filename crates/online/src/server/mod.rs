//! The room server, as `xiangqi serve` runs it for everyone and a phone for one guest.

mod gate;
mod hub;
mod metrics;
mod socket;

use std::io;
use std::net::{IpAddr, SocketAddr};
use std::path::{Path as FilePath, PathBuf};
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use axum::Router;
use axum::extract::{ConnectInfo, FromRequestParts, Path, State, WebSocketUpgrade};
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use tokio::net::{TcpListener, TcpSocket};
use tokio::sync::watch;

use super::limits;
pub use super::lobby::Capacity;
use super::lobby::{Caller, Lobby};
use super::protocol::Code;
use super::store::{Store, StoreError, Write};
use gate::{Gate, Peer};
pub use hub::Channel;
use hub::Hub;

/// Time for the last words to reach the clients.
const FAREWELL: Duration = Duration::from_millis(300);

#[derive(Clone, Debug)]
pub struct Options {
    pub listen: SocketAddr,
    pub database: PathBuf,
    pub capacity: Capacity,
    pub connections: usize,
    pub browsers: u64,
    /// Take a client's address from `X-Real-IP`, and leave counting its connections to the proxy.
    pub behind_proxy: bool,
}

impl Options {
    /// What a phone serves: one room, for a table of people.
    pub fn for_one_room(listen: SocketAddr, folder: &FilePath, code: Code) -> Self {
        Self {
            listen,
            database: folder.join("hosted.redb"),
            capacity: Capacity::Only(code),
            connections: 4 * limits::CONNECTIONS_PER_ADDRESS,
            browsers: 12,
            behind_proxy: false,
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

/// What a route may do with the rooms.
#[derive(Clone)]
pub struct Rooms {
    hub: Hub,
    browsers: u64,
    behind_proxy: bool,
    /// Its sender is dropped when the server stops.
    running: watch::Receiver<()>,
}

impl Rooms {
    pub async fn stopped(&self) {
        let _ = self.running.clone().changed().await;
    }

    pub fn connect(&self, visitor: Visitor, code: Code) -> Channel {
        self.hub.connect(Caller { address: visitor.0, code: Some(code) })
    }

    pub fn has_place_for_browser(&self) -> bool {
        self.hub.metrics.browsers.load(Relaxed) < self.browsers
    }

    /// A page costs far more than a protocol client, so pages have a limit of their own.
    pub fn admit_browser(&self) -> Option<BrowserPass> {
        let before = self.hub.metrics.browsers.fetch_add(1, Relaxed);
        Some(BrowserPass(self.hub.clone())).filter(|_| before < self.browsers)
    }
}

/// Holds one of the places for browsers.
pub struct BrowserPass(Hub);

impl Drop for BrowserPass {
    fn drop(&mut self) {
        self.0.metrics.browsers.fetch_sub(1, Relaxed);
    }
}

/// The address that a request is counted against.
#[derive(Clone, Copy)]
pub struct Visitor(IpAddr);

impl FromRequestParts<Rooms> for Visitor {
    type Rejection = StatusCode;

    async fn from_request_parts(parts: &mut Parts, rooms: &Rooms) -> Result<Self, StatusCode> {
        let header = parts.headers.get("x-real-ip").filter(|_| rooms.behind_proxy);
        let forwarded = header.and_then(|value| value.to_str().ok()?.parse().ok());
        let peer = parts.extensions.get().map(|&ConnectInfo(Peer(address))| address);
        let address = forwarded.or(peer).ok_or(StatusCode::INTERNAL_SERVER_ERROR)?;
        Ok(Self(gate::subscriber(address)))
    }
}

/// A server that has its port and its rooms, and has yet to answer.
pub struct Server {
    options: Options,
    listener: TcpListener,
    store: Store,
    lobby: Lobby,
}

impl Server {
    /// Must be called inside a Tokio runtime.
    pub fn open(mut options: Options) -> Result<Self, ServerError> {
        let (listener, address) =
            listen(options.listen).map_err(|error| ServerError::Listen(options.listen, error))?;
        options.listen = address;
        let (store, lobby) = load(&options.database, options.capacity)
            .map_err(|error| ServerError::Store(options.database.clone(), error))?;
        Ok(Self { options, listener, store, lobby })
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
        let Self { options, listener, store, lobby } = self;
        tracing::info!(address = %options.listen, rooms = lobby.rooms().len(), "listening");
        let (hub, clerk) = Hub::new(lobby, store);
        let mut clerk = tokio::task::spawn_blocking(clerk);
        let Options { browsers, behind_proxy, connections, .. } = options;
        let (runs, running) = watch::channel(());
        let rooms = Rooms { hub: hub.clone(), browsers, behind_proxy, running };
        let service = routes(options.capacity).merge(pages).with_state(rooms);
        let per_address = if behind_proxy { connections } else { limits::CONNECTIONS_PER_ADDRESS };
        let gate = Gate::new(listener, connections, per_address);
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

fn load(path: &FilePath, capacity: Capacity) -> Result<(Store, Lobby), StoreError> {
    let store = Store::open(path)?;
    let mut rooms = store.load()?;
    if let Capacity::Only(only) = capacity {
        let earlier = rooms.extract_if(.., |&mut (code, _)| code != only);
        store.commit(&earlier.map(|(code, _)| Write::removal(code)).collect::<Vec<_>>())?;
    }
    Ok((store, Lobby::new(capacity, rooms)))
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
    Visitor(address): Visitor,
    upgrade: WebSocketUpgrade,
) -> Response {
    socket::accept(upgrade, rooms.hub, Caller { address, code: Some(code) })
}

async fn knock(
    State(rooms): State<Rooms>,
    Visitor(address): Visitor,
    upgrade: WebSocketUpgrade,
) -> Response {
    socket::accept(upgrade, rooms.hub, Caller { address, code: None })
}

async fn metrics(State(rooms): State<Rooms>) -> impl IntoResponse {
    ([(header::CONTENT_TYPE, "text/plain; version=0.0.4")], rooms.hub.metrics.to_string())
}
