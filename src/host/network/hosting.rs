//! This device as the server of one room.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::Path;
use std::time::Duration;

use axum::Router;
use tokio::sync::oneshot;
use tokio::task::JoinHandle;
use tokio::time::sleep;

use crate::controller::mailbox::Mailbox;
use crate::controller::network::Report;
use crate::controller::store::{Reply, Trouble};
use xiangqi_online::nearby;
use xiangqi_online::protocol::{Code, ServerAddress};
use xiangqi_online::server::{HOSTED_FILE, Options, Rooms, Server, ServerError, StoreError};

/// How often to look whether the device has joined a network, or changed it.
const ADDRESS_CHECK: Duration = Duration::from_secs(2);
/// Time for the host's last action to be stored, and for the guest to hear of it.
const LAST_WORDS: Duration = Duration::from_millis(600);

/// The addresses on which this device may host.
#[derive(Clone, Copy)]
pub(super) struct Reach(IpAddr);

impl Reach {
    /// A value that cannot be read was still meant to narrow the reach, so it gives loopback.
    pub(super) fn from_environment() -> Self {
        let Some(text) = std::env::var_os("XIANGQI_HOST_ADDRESS") else {
            return Self(Ipv4Addr::UNSPECIFIED.into());
        };
        Self(text.to_str().and_then(|text| text.parse().ok()).unwrap_or(Ipv4Addr::LOCALHOST.into()))
    }

    pub(super) fn uses_multicast(self) -> bool {
        !self.0.is_loopback()
    }

    /// Takes `port` if it can, since that is where a guest of an interrupted game will look.
    pub(super) fn open(
        self,
        folder: &Path,
        code: Code,
        port: u16,
        mailbox: &Mailbox,
    ) -> Result<Server, ServerError> {
        let on =
            |port| Server::open(Options::for_one_room(SocketAddr::new(self.0, port), folder, code));
        let opened = match on(port) {
            Err(ServerError::Listen(..)) => on(0),
            opened => opened,
        };
        if let Some(trouble) = trouble_with_file(&opened) {
            mailbox.send(Reply::Trouble(trouble));
        }
        opened
    }
}

fn trouble_with_file(opened: &Result<Server, ServerError>) -> Option<Trouble> {
    let file = HOSTED_FILE.to_owned();
    match opened {
        Ok(server) => {
            let set_aside = server.set_aside()?;
            let kept_as = set_aside.kept_as.file_name()?.to_string_lossy().into_owned();
            Some(Trouble::Damaged { file, cause: set_aside.cause.clone(), kept_as })
        }
        Err(ServerError::Store(_, StoreError::Newer(_))) => Some(Trouble::Newer { file }),
        Err(_) => None,
    }
}

pub(super) struct Hosting {
    address: SocketAddr,
    stop: oneshot::Sender<()>,
    serving: JoinHandle<()>,
}

impl Hosting {
    pub(super) fn start(
        server: Server,
        pages: Router<Rooms>,
        report: impl Fn(Report) + Clone + Send + 'static,
    ) -> Self {
        let address = server.address();
        let (stop, stopped) = oneshot::channel();
        let watching = watch_address(address, report.clone());
        let serving = tokio::spawn(async move {
            let until = async {
                tokio::select! {
                    _ = stopped => {}
                    () = watching => {}
                }
            };
            if let Err(error) = server.run(pages, until).await {
                report(Report::CannotHost(error.to_string()));
            }
        });
        Self { address, stop, serving }
    }

    pub(super) fn port(&self) -> u16 {
        self.address.port()
    }

    /// Where the host's own player connects.
    pub(super) fn own_address(&self) -> ServerAddress {
        let ip = Some(self.address.ip()).filter(|ip| !ip.is_unspecified());
        ServerAddress::plain(SocketAddr::new(ip.unwrap_or(Ipv4Addr::LOCALHOST.into()), self.port()))
    }

    /// Returns once the port and the database are free.
    pub(super) async fn stop(self) {
        sleep(LAST_WORDS).await;
        drop(self.stop);
        let _ = self.serving.await;
    }
}

async fn watch_address(bound: SocketAddr, report: impl Fn(Report)) {
    let mut told = None;
    loop {
        let ip = if bound.ip().is_unspecified() { nearby::own_address() } else { Some(bound.ip()) };
        if told.replace(ip) != Some(ip) {
            report(Report::Reachable(
                ip.map(|ip| ServerAddress::plain(SocketAddr::new(ip, bound.port()))),
            ));
        }
        sleep(ADDRESS_CHECK).await;
    }
}
