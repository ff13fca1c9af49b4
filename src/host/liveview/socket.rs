//! The socket of the player's own page. A guest's is guarded more closely, in `host::guest`.

use std::future::ready;
use std::sync::LazyLock;

use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use dioxus::prelude::VirtualDom;
use dioxus_liveview::{LiveViewError, LiveViewPool};
use futures_util::{SinkExt, StreamExt};

/// A page sends only small events. LiveView itself would take a message of any size.
const LARGEST_MESSAGE: usize = 64 << 10;

pub(in crate::host) fn limited(upgrade: WebSocketUpgrade) -> WebSocketUpgrade {
    upgrade.max_message_size(LARGEST_MESSAGE).max_frame_size(LARGEST_MESSAGE)
}

/// Runs the component that `make` builds, until the page goes away.
pub(in crate::host) async fn show(
    socket: WebSocket,
    make: impl FnOnce() -> VirtualDom + Send + 'static,
) {
    static POOL: LazyLock<LiveViewPool> = LazyLock::new(LiveViewPool::new);
    // LiveView ignores errors and would read on for ever, so the stream ends at the first.
    let socket = socket
        .take_while(|message| ready(message.is_ok()))
        .map(|message| {
            message.map(|m| m.into_data().to_vec()).map_err(|_| LiveViewError::SendingFailed)
        })
        .with(|bytes: Vec<u8>| ready(Ok::<_, axum::Error>(Message::Binary(bytes.into()))))
        .sink_map_err(|_| LiveViewError::SendingFailed);
    let _ = POOL.launch_virtualdom(socket, make).await;
}
