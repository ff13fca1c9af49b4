//! Carries one WebSocket's messages to and from the hub, and ends it when it misbehaves.

use std::error::Error;
use std::time::Duration;

use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::response::Response;
use tokio::time::{Instant, sleep_until, timeout};
use tokio_tungstenite::tungstenite;

use super::hub::{Channel, Hub};
use crate::limits;
use crate::lobby::Caller;
use crate::protocol::{ClientMessage, Problem, Refused, ServerMessage};

/// How long a refused client is given to read why.
const LINGER: Duration = Duration::from_secs(1);

pub(super) fn accept(upgrade: WebSocketUpgrade, hub: Hub, caller: Caller) -> Response {
    // The default buffers are 128 KB each, which for 10,000 clients is gigabytes.
    upgrade
        .read_buffer_size(limits::MESSAGE_BYTES)
        .write_buffer_size(0)
        .max_frame_size(limits::MESSAGE_BYTES)
        .max_message_size(limits::MESSAGE_BYTES)
        .on_upgrade(move |socket| serve(socket, hub, caller))
}

async fn serve(mut socket: WebSocket, hub: Hub, caller: Caller) {
    if let Err(refused) = converse(&mut socket, hub.connect(caller)).await {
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
async fn converse(socket: &mut WebSocket, mut line: Channel) -> Result<(), Refused> {
    let (mut opened, mut heard) = (false, Instant::now());
    let mut alarm = heard + limits::PATIENCE;
    loop {
        let outgoing = tokio::select! {
            frame = socket.recv() => {
                match frame {
                    Some(Ok(Message::Text(text))) => {
                        line.send(ClientMessage::from_json(&text)?)?;
                        opened = true;
                    }
                    Some(Ok(Message::Ping(_) | Message::Pong(_))) => line.meter()?,
                    Some(Ok(Message::Binary(_))) => return Err(Problem::Malformed.because("not text")),
                    Some(Ok(Message::Close(_))) | None => return Ok(()),
                    Some(Err(error)) => return refusal_for(&error).map_or(Ok(()), Err),
                }
                heard = Instant::now();
                continue;
            }
            message = line.receive() => {
                let message = message.ok_or(Problem::TooSlow)?;
                let text = Message::text(message.to_json());
                if message.closes() {
                    let _ = timeout(LINGER, socket.send(text)).await;
                    return Ok(());
                }
                text
            }
            () = sleep_until(alarm) => {
                if !opened || heard.elapsed() >= limits::SILENCE {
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
