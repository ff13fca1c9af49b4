//! Carries one WebSocket's messages to and from the hub, and ends it when it misbehaves.

use std::error::Error;
use std::time::Duration;

use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::response::Response;
use tokio::time::{Instant, sleep_until, timeout};
use tokio_tungstenite::tungstenite;

use super::Visitor;
use super::hub::{Channel, Hub};
use crate::limits;
use crate::lobby::Caller;
use crate::protocol::{ClientMessage, Code, Problem, Refused, ServerMessage};

/// How long a refused client is given to read why.
const LINGER: Duration = Duration::from_secs(1);

pub(super) fn accept(
    upgrade: WebSocketUpgrade,
    hub: Hub,
    visitor: Visitor,
    code: Option<Code>,
) -> Response {
    // The default buffers are 128 KB each, which for 10,000 clients is gigabytes.
    upgrade
        .read_buffer_size(limits::MESSAGE_BYTES)
        .write_buffer_size(0)
        .max_frame_size(limits::MESSAGE_BYTES)
        .max_message_size(limits::MESSAGE_BYTES)
        .on_upgrade(move |socket| serve(socket, hub, visitor, code))
}

async fn serve(mut socket: WebSocket, hub: Hub, visitor: Visitor, code: Option<Code>) {
    let caller = Caller { address: visitor.address, code };
    let channel = hub.connect(caller, vec![visitor.connection]);
    if let Err(refused) = converse(&mut socket, channel).await {
        hub.metrics.count_refusal(refused.reason);
        tracing::info!(address = %caller.address, reason = %refused.reason, "dropped a client");
        let last_word = Message::text(ServerMessage::Refused(refused).to_json());
        let _ = timeout(LINGER, socket.send(last_word)).await;
    }
    // Closing on unread input would reset the connection, and the refusal could be lost with it.
    let _ = timeout(LINGER, async {
        let _ = socket.send(Message::Close(None)).await;
        while let Some(Ok(frame)) = socket.recv().await {
            if matches!(frame, Message::Close(_)) {
                return;
            }
        }
        std::future::pending().await
    })
    .await;
}

/// Fails with what the client has still to be told.
async fn converse(socket: &mut WebSocket, mut channel: Channel) -> Result<(), Refused> {
    let mut greeted = false;
    let mut heard = Instant::now();
    let mut alarm = heard + limits::PATIENCE;
    loop {
        let outgoing = tokio::select! {
            frame = socket.recv() => {
                match frame {
                    Some(Ok(Message::Text(text))) => {
                        channel.send(ClientMessage::from_json(&text)?)?;
                        greeted = true;
                    }
                    Some(Ok(Message::Ping(_) | Message::Pong(_))) => channel.meter()?,
                    Some(Ok(Message::Binary(_))) => return Err(Problem::Malformed.because("not text")),
                    Some(Ok(Message::Close(_))) | None => return Ok(()),
                    Some(Err(error)) => return refusal_for(&error).map_or(Ok(()), Err),
                }
                heard = Instant::now();
                continue;
            }
            message = channel.receive() => {
                let message = message.ok_or(Problem::TooSlow)?;
                let text = Message::text(message.to_json());
                if message.closes() {
                    let _ = timeout(LINGER, socket.send(text)).await;
                    return Ok(());
                }
                text
            }
            () = sleep_until(alarm) => {
                if !greeted || heard.elapsed() >= limits::SILENCE {
                    return Err(Problem::Idle.into());
                }
                alarm = (Instant::now() + limits::PING).min(heard + limits::SILENCE);
                Message::Ping(Default::default())
            }
        };
        let sent = timeout(limits::PATIENCE, socket.send(outgoing)).await;
        if sent.map_err(|_| Problem::TooSlow)?.is_err() {
            return Ok(());
        }
    }
}

/// `None` if the connection has simply broken.
fn refusal_for(error: &axum::Error) -> Option<Refused> {
    use tungstenite::Error::{Capacity, Protocol, Utf8};
    use tungstenite::error::ProtocolError::ResetWithoutClosingHandshake;
    match error.source()?.downcast_ref()? {
        Capacity(cause) => Some(Problem::TooLarge.because(cause)),
        Protocol(ResetWithoutClosingHandshake) => None,
        Protocol(_) | Utf8(_) => Some(Problem::Malformed.because(error)),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use std::net::Ipv4Addr;

    use futures_util::{SinkExt, StreamExt};
    use tokio_tungstenite::tungstenite::Message;

    use super::*;
    use crate::client::{Socket, dial};
    use crate::protocol::{Greeting, Name, Secret, ServerAddress, Terms};
    use crate::server::{Options, Server};
    use xiangqi_rules::board::Side;

    async fn until(socket: &mut Socket, wanted: impl Fn(&ServerMessage) -> bool) {
        loop {
            if let Message::Text(text) = socket.next().await.unwrap().unwrap()
                && wanted(&ServerMessage::from_json(&text).unwrap())
            {
                return;
            }
        }
    }

    /// The clerk's thread keeps the paused time from running on by itself.
    #[tokio::test(start_paused = true)]
    async fn a_client_that_falls_silent_is_dropped_and_shown_as_away() {
        let folder = tempfile::tempdir().unwrap();
        let code = Code::from_entropy(1);
        let options = Options::for_one_room((Ipv4Addr::LOCALHOST, 0).into(), folder.path(), code);
        let server = Server::open(options).unwrap();
        let address = ServerAddress::plain(server.address());
        tokio::spawn(server.run(axum::Router::new(), std::future::pending()));
        tokio::task::yield_now().await;
        let enter = async |greeting| {
            let mut socket = dial(&address, Some(code), &[]).await.unwrap();
            socket.send(Message::text(ClientMessage::Open(greeting).to_json())).await.unwrap();
            until(&mut socket, |message| matches!(message, ServerMessage::State(_))).await;
            socket
        };
        let secret = Secret::from_entropy;
        let name = Name::default;
        let terms = Terms::default();
        let mut silent =
            enter(Greeting::Create { secret: secret(1), name: name(), side: Side::Red, terms })
                .await;
        tokio::time::advance(limits::SILENCE / 2).await;
        let mut other = enter(Greeting::Join { secret: secret(2), name: name() }).await;
        tokio::time::advance(limits::SILENCE / 2 + Duration::from_secs(1)).await;
        until(&mut other, |message| {
            matches!(message, ServerMessage::State(state) if !state.red.as_ref().unwrap().present)
        })
        .await;
        until(&mut silent, |message| *message == ServerMessage::Refused(Problem::Idle.into()))
            .await;
    }
}
