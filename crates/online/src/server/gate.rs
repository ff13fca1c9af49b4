//! Accepts TCP connections, within limits that hold before any HTTP is spoken.

use std::io;
use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::pin::Pin;
use std::task::{Context, Poll};
use std::time::Duration;

use axum::extract::connect_info::Connected;
use axum::serve::{IncomingStream, Listener};
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{Instant, Sleep, sleep};

use super::places::{Badge, Place, Places, Status};

/// Longer than any WebSocket goes without a pong, so only a stalled HTTP request meets it.
const STALLED: Duration = Duration::from_secs(40);
const BUSY: &[u8] = b"HTTP/1.1 503 Service Unavailable\r\nconnection: close\r\n\
    content-length: 21\r\n\r\ntoo many connections\n";

/// Whom limits are counted against: one subscriber has a whole IPv6 /64.
pub(super) fn subscriber(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

pub(super) struct Gate {
    pub(super) listener: TcpListener,
    pub(super) places: Places,
    pub(super) behind_proxy: bool,
}

impl Listener for Gate {
    type Io = Admitted;
    type Addr = SocketAddr;

    async fn accept(&mut self) -> (Admitted, SocketAddr) {
        loop {
            let (stream, peer) = Listener::accept(&mut self.listener).await;
            let source = (!self.behind_proxy).then(|| subscriber(peer.ip()));
            if let Some(place) = self.places.claim(source, Status::Stranger) {
                let _ = stream.set_nodelay(true);
                let deadline = Box::pin(sleep(STALLED));
                return (Admitted { stream: Some(stream), place, deadline }, peer);
            }
            if let Ok(mut stream) = stream.into_std() {
                let _ = io::Write::write(&mut stream, BUSY);
            }
        }
    }

    fn local_addr(&self) -> io::Result<SocketAddr> {
        self.listener.local_addr()
    }
}

/// The other end of a connection.
#[derive(Clone)]
pub(super) struct Peer {
    pub(super) address: IpAddr,
    pub(super) connection: Badge,
}

impl Connected<IncomingStream<'_, Gate>> for Peer {
    fn connect_info(stream: IncomingStream<'_, Gate>) -> Self {
        Self {
            address: subscriber(stream.remote_addr().ip()),
            connection: stream.io().place.badge(),
        }
    }
}

/// A stream that holds a place, and fails when it loses that place or its peer stalls.
pub(super) struct Admitted {
    /// Closed as soon as the place is lost, however long its reader lingers.
    stream: Option<TcpStream>,
    place: Place,
    deadline: Pin<Box<Sleep>>,
}

impl Admitted {
    fn drive<T>(
        &mut self,
        context: &mut Context<'_>,
        step: impl FnOnce(Pin<&mut TcpStream>, &mut Context<'_>) -> Poll<io::Result<T>>,
    ) -> Poll<io::Result<T>> {
        if self.place.poll_lost(context).is_ready() {
            self.stream = None;
        }
        let stream = self.stream.as_mut().ok_or(io::ErrorKind::ConnectionAborted)?;
        let progress = step(Pin::new(stream), context);
        if progress.is_ready() {
            return progress;
        }
        self.deadline.as_mut().poll(context).map(|()| Err(io::ErrorKind::TimedOut.into()))
    }
}

impl AsyncRead for Admitted {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        let progress = self.drive(context, |stream, context| stream.poll_read(context, buffer));
        if matches!(progress, Poll::Ready(Ok(()))) {
            self.deadline.as_mut().reset(Instant::now() + STALLED);
        }
        progress
    }
}

impl AsyncWrite for Admitted {
    fn poll_write(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        self.drive(context, |stream, context| stream.poll_write(context, bytes))
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        self.drive(context, AsyncWrite::poll_flush)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        self.drive(context, AsyncWrite::poll_shutdown)
    }
}
