//! A connection to a room that comes back by itself.

mod dialling;

use std::ops::ControlFlow;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::time::{Instant, sleep, sleep_until, timeout};
use tokio_tungstenite::tungstenite::Message;

use super::limits;
use super::protocol::{ClientMessage, Code, Link, ServerAddress, ServerMessage, Trouble};
pub use dialling::{Socket, dial};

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
    async fn run(mut self) {
        while let Some(trouble) = self.attempt().await {
            (self.report)(Link::Down(trouble));
            if self.rest().await.is_break() {
                return;
            }
        }
    }

    /// Returns why there is no connection now, or `None` if there is to be no other.
    async fn attempt(&mut self) -> Option<Trouble> {
        let (socket, found) = match dialling::find(&self.server, self.code, &[]).await {
            Ok(connected) => connected,
            Err(trouble) => return Some(trouble),
        };
        if found != self.server {
            (self.report)(Link::Found(found.clone()));
            self.server = found;
        }
        self.converse(socket).await
    }

    /// The pause is uneven, so that a server's clients do not all return in the same instant.
    async fn rest(&mut self) -> ControlFlow<()> {
        let mut pause = std::pin::pin!(sleep(self.pause.mul_f32(0.5 + fastrand::f32() / 2.0)));
        self.pause = LONGEST_PAUSE.min(self.pause * 2);
        loop {
            tokio::select! {
                () = &mut pause => return ControlFlow::Continue(()),
                order = self.orders.recv() => match order {
                    Some(Order::Hurry) => return ControlFlow::Continue(()),
                    Some(Order::Send(_)) => {}
                    None => return ControlFlow::Break(()),
                },
            }
        }
    }

    async fn converse(&mut self, mut socket: Socket) -> Option<Trouble> {
        (self.report)(Link::Up);
        let mut greeted = false;
        let mut deadline = Instant::now() + limits::SILENCE;
        loop {
            let outgoing = tokio::select! {
                frame = socket.next() => {
                    deadline = Instant::now() + limits::SILENCE;
                    match frame {
                        Some(Ok(Message::Text(text))) => self.hear(&text).continue_value()?,
                        Some(Ok(Message::Close(_)) | Err(_)) | None => return Some(Trouble::Lost),
                        Some(Ok(_)) => {}
                    }
                    continue;
                }
                order = self.orders.recv() => match order {
                    Some(Order::Send(message)) => {
                        // What comes before the greeting was meant for the last connection.
                        greeted |= matches!(message, ClientMessage::Open(_));
                        if !greeted {
                            continue;
                        }
                        Message::text(message.to_json())
                    }
                    Some(Order::Hurry) => {
                        deadline = deadline.min(Instant::now() + PROOF);
                        Message::Ping(Default::default())
                    }
                    None => {
                        take_leave(socket).await;
                        return None;
                    }
                },
                () = sleep_until(deadline) => return Some(Trouble::Lost),
            };
            if !matches!(timeout(limits::PATIENCE, socket.send(outgoing)).await, Ok(Ok(()))) {
                return Some(Trouble::Lost);
            }
        }
    }

    /// Breaks after a refusal that is final.
    fn hear(&mut self, text: &str) -> ControlFlow<()> {
        let Some(message) = ServerMessage::from_json(text) else {
            return ControlFlow::Continue(());
        };
        if let ServerMessage::State(state) = &message {
            self.code = Some(state.code);
            self.pause = FIRST_PAUSE;
        }
        let is_final = matches!(&message, ServerMessage::Refused(r) if r.reason.is_final());
        (self.report)(Link::Message(message));
        if is_final { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

/// Waits for the server's own close, by which time it has read all that was sent.
async fn take_leave(mut socket: Socket) {
    let closing = async {
        let _ = socket.close(None).await;
        while let Some(Ok(_)) = socket.next().await {}
    };
    let _ = timeout(PROOF, closing).await;
}
