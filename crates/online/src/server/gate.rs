//! Accepts TCP connections, within limits that hold before any HTTP is spoken.

use std::collections::HashMap;
use std::io;
use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::pin::Pin;
use std::sync::{Arc, Mutex, PoisonError};
use std::task::{Context, Poll};
use std::time::Duration;

use axum::extract::connect_info::Connected;
use axum::serve::{IncomingStream, Listener};
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{Instant, Sleep, sleep};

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

#[derive(Default)]
struct Census {
    total: usize,
    by_address: HashMap<IpAddr, usize>,
}

pub(super) struct Gate {
    listener: TcpListener,
    most: usize,
    most_per_address: usize,
    census: Arc<Mutex<Census>>,
}

impl Gate {
    pub(super) fn new(listener: TcpListener, most: usize, most_per_address: usize) -> Self {
        Self { listener, most, most_per_address, census: Arc::default() }
    }

    fn count_in(&self, address: IpAddr) -> bool {
        let mut census = self.census.lock().unwrap_or_else(PoisonError::into_inner);
        let present = census.by_address.get(&address).copied().unwrap_or(0);
        let has_room = census.total < self.most && present < self.most_per_address;
        if has_room {
            census.total += 1;
            census.by_address.insert(address, present + 1);
        }
        has_room
    }
}

impl Listener for Gate {
    type Io = Admitted;
    type Addr = SocketAddr;

    async fn accept(&mut self) -> (Admitted, SocketAddr) {
        loop {
            let (stream, peer) = Listener::accept(&mut self.listener).await;
            let address = subscriber(peer.ip());
            if self.count_in(address) {
                let _ = stream.set_nodelay(true);
                let (census, deadline) = (self.census.clone(), Box::pin(sleep(STALLED)));
                return (Admitted { stream, address, census, deadline }, peer);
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

/// The address at the other end of a connection.
#[derive(Clone, Copy)]
pub(super) struct Peer(pub(super) IpAddr);

impl Connected<IncomingStream<'_, Gate>> for Peer {
    fn connect_info(stream: IncomingStream<'_, Gate>) -> Self {
        Self(stream.remote_addr().ip())
    }
}

/// A stream that holds its place in the census, and fails when its peer stalls.
pub(super) struct Admitted {
    stream: TcpStream,
    address: IpAddr,
    census: Arc<Mutex<Census>>,
    deadline: Pin<Box<Sleep>>,
}

impl Admitted {
    fn unless_stalled<T>(
        &mut self,
        context: &mut Context<'_>,
        progress: Poll<io::Result<T>>,
    ) -> Poll<io::Result<T>> {
        if progress.is_ready() {
            return progress;
        }
        self.deadline.as_mut().poll(context).map(|()| Err(io::ErrorKind::TimedOut.into()))
    }
}

impl Drop for Admitted {
    fn drop(&mut self) {
        let mut census = self.census.lock().unwrap_or_else(PoisonError::into_inner);
        census.total -= 1;
        if let Some(present @ 2..) = census.by_address.remove(&self.address) {
            census.by_address.insert(self.address, present - 1);
        }
    }
}

impl AsyncRead for Admitted {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        let progress = Pin::new(&mut self.stream).poll_read(context, buffer);
        if progress.is_ready() {
            self.deadline.as_mut().reset(Instant::now() + STALLED);
        }
        self.unless_stalled(context, progress)
    }
}

impl AsyncWrite for Admitted {
    fn poll_write(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        let progress = Pin::new(&mut self.stream).poll_write(context, bytes);
        self.unless_stalled(context, progress)
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(context)
    }
}
