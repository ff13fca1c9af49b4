//! A connection to a room that comes back by itself.

use std::io;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use tokio::net::TcpStream;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::time::{Instant, sleep, sleep_until, timeout};
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Error, Message};
use tokio_tungstenite::{Connector, MaybeTlsStream, WebSocketStream};

use super::protocol::{ClientMessage, Code, Link, ServerAddress, ServerMessage, Trouble};
use super::{limits, tls};

pub type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

/// The longest game that the move limit allows takes a quarter of this.
const LARGEST_MESSAGE: usize = 128 << 10;
const FIRST_PAUSE: Duration = Duration::from_millis(200);
const LONGEST_PAUSE: Duration = Duration::from_secs(4);
/// How long a socket has to prove itself after the device wakes.
const PROOF: Duration = Duration::from_secs(3);

enum Order {
    Send(ClientMessage),
    Hurry,
}

/// Connects again and again until it is dropped, or is turned away for good.
pub struct Client(UnboundedSender<Order>);

impl Client {
    /// Must be called inside a Tokio runtime. Without a `code` it knocks, and uses the code once
    /// it has learnt it.
    pub fn start(
        server: ServerAddress,
        code: Option<Code>,
        report: impl FnMut(Link) + Send + 'static,
    ) -> Self {
        let (sender, orders) = unbounded_channel();
        tokio::spawn(Courier { server, code, orders, report, pause: FIRST_PAUSE }.run());
        Self(sender)
    }

    /// What is sent while the link is down is dropped: the replica sends it again.
    pub fn send(&self, message: ClientMessage) {
        let _ = self.0.send(Order::Send(message));
    }

    /// The device has woken: tries again at once, or makes sure that the socket still lives.
    pub fn hurry(&self) {
        let _ = self.0.send(Order::Hurry);
    }
}

struct Courier<F> {
    server: ServerAddress,
    code: Option<Code>,
    orders: UnboundedReceiver<Order>,
    report: F,
    pause: Duration,
}

impl<F: FnMut(Link)> Courier<F> {
    async fn run(mut self) -> Option<()> {
        loop {
            let trouble = match dial(&self.server, self.code, &[]).await {
                Ok(socket) => self.converse(socket).await?,
                Err(trouble) => trouble,
            };
            (self.report)(Link::Down(trouble));
            self.rest().await?;
        }
    }

    /// The pause is uneven, so that a server's clients do not all return in the same instant.
    async fn rest(&mut self) -> Option<()> {
        let mut pause = std::pin::pin!(sleep(self.pause.mul_f32(0.5 + fastrand::f32() / 2.0)));
        self.pause = LONGEST_PAUSE.min(self.pause * 2);
        loop {
            tokio::select! {
                () = &mut pause => return Some(()),
                order = self.orders.recv() => if matches!(order?, Order::Hurry) {
                    return Some(());
                },
            }
        }
    }

    /// Returns why the connection ended, or `None` if there is to be no other.
    async fn converse(&mut self, mut socket: Socket) -> Option<Trouble> {
        (self.report)(Link::Up);
        let (mut opened, mut deadline) = (false, Instant::now() + limits::SILENCE);
        loop {
            let outgoing = tokio::select! {
                frame = socket.next() => {
                    deadline = Instant::now() + limits::SILENCE;
                    match frame {
                        Some(Ok(Message::Text(text))) => self.hear(&text)?,
                        Some(Ok(Message::Close(_)) | Err(_)) | None => return Some(Trouble::Lost),
                        Some(Ok(_)) => {}
                    }
                    continue;
                }
                order = self.orders.recv() => match order {
                    Some(Order::Send(message)) => {
                        // What comes before the greeting was meant for the last connection.
                        opened |= matches!(message, ClientMessage::Open(_));
                        if !opened {
                            continue;
                        }
                        Message::text(message.to_json())
                    }
                    Some(Order::Hurry) => {
                        deadline = deadline.min(Instant::now() + PROOF);
                        Message::Ping(Default::default())
                    }
                    None => return take_leave(socket).await,
                },
                () = sleep_until(deadline) => return Some(Trouble::Lost),
            };
            if !matches!(timeout(limits::PATIENCE, socket.send(outgoing)).await, Ok(Ok(()))) {
                return Some(Trouble::Lost);
            }
        }
    }

    /// `None` after a refusal that is final.
    fn hear(&mut self, text: &str) -> Option<()> {
        let Some(message) = ServerMessage::from_json(text) else { return Some(()) };
        if let ServerMessage::State(state) = &message {
            (self.code, self.pause) = (Some(state.code), FIRST_PAUSE);
        }
        let is_final = matches!(&message, ServerMessage::Refused(r) if r.reason.is_final());
        (self.report)(Link::Message(message));
        (!is_final).then_some(())
    }
}

/// Waits for the server's own close, by which time it has read all that was sent.
async fn take_leave(mut socket: Socket) -> Option<Trouble> {
    let closing = async {
        let _ = socket.close(None).await;
        while let Some(Ok(_)) = socket.next().await {}
    };
    let _ = timeout(PROOF, closing).await;
    None
}

/// Makes one attempt at a connection.
pub async fn dial(
    server: &ServerAddress,
    code: Option<Code>,
    headers: &[(&'static str, String)],
) -> Result<Socket, Trouble> {
    let connector = match server.is_secure() {
        true => Connector::Rustls(tls::configuration()?),
        false => Connector::Plain,
    };
    let mut request = server.socket_url(code).into_client_request().map_err(trouble_from)?;
    for (name, value) in headers {
        request.headers_mut().insert(*name, value.parse().map_err(|_| Trouble::Unreachable)?);
    }
    let config = WebSocketConfig::default()
        .read_buffer_size(limits::MESSAGE_BYTES)
        .max_frame_size(Some(LARGEST_MESSAGE))
        .max_message_size(Some(LARGEST_MESSAGE));
    let connecting = async {
        let stream = TcpStream::connect((server.host(), server.port())).await?;
        stream.set_nodelay(true)?;
        tokio_tungstenite::client_async_tls_with_config(
            request,
            stream,
            Some(config),
            Some(connector),
        )
        .await
    };
    let connected =
        timeout(limits::PATIENCE, connecting).await.map_err(|_| Trouble::Unreachable)?;
    connected.map(|(socket, _)| socket).map_err(trouble_from)
}

fn trouble_from(error: Error) -> Trouble {
    let tls_error = |error: &io::Error| error.get_ref()?.downcast_ref::<rustls::Error>().cloned();
    match error {
        Error::Io(error) => match tls_error(&error) {
            Some(rustls::Error::InvalidCertificate(_)) => Trouble::Certificate,
            Some(_) => Trouble::NotAServer,
            None => Trouble::Unreachable,
        },
        // A proxy answers thus while its server is down or busy.
        Error::Http(response) if matches!(response.status().as_u16(), 429 | 500..) => {
            Trouble::Unreachable
        }
        Error::Http(_) | Error::HttpFormat(_) => Trouble::NotAServer,
        _ => Trouble::Unreachable,
    }
}
