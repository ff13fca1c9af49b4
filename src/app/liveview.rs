//! Shows a component in a browser, through Dioxus LiveView.

use std::future::ready;
use std::sync::LazyLock;

use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::http::header;
use axum::response::{Html, IntoResponse, Response};
use dioxus::prelude::VirtualDom;
use dioxus_liveview::{LiveViewError, LiveViewPool};
use futures_util::{SinkExt, StreamExt};

use crate::view::page;

/// A page sends only small events. LiveView itself would take a message of any size.
const LARGEST_MESSAGE: usize = 64 << 10;
/// The page needs nothing from elsewhere, and nobody may frame it. LiveView evaluates scripts.
const POLICY: &str = "default-src 'self' data: blob:; connect-src 'self' ws: wss:; \
    script-src 'unsafe-inline' 'unsafe-eval'; style-src 'unsafe-inline'; frame-ancestors 'none'";

/// The page that connects to `socket_path`, which starts with `/` and is placed in a script as is.
pub(super) fn page(socket_path: &str) -> Response {
    let glue = dioxus_liveview::interpreter_glue(socket_path);
    let scripts =
        format!("{glue}<script>{}</script>", include_str!("../../assets/scripts/browser.js"));
    let headers = [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::REFERRER_POLICY, "no-referrer"),
        (header::CACHE_CONTROL, "no-store"),
    ];
    (headers, Html(page::html(&scripts))).into_response()
}

pub(super) fn limited(upgrade: WebSocketUpgrade) -> WebSocketUpgrade {
    upgrade.max_message_size(LARGEST_MESSAGE).max_frame_size(LARGEST_MESSAGE)
}

/// Runs the component that `make` builds, until the page goes away.
pub(super) async fn show(socket: WebSocket, make: impl FnOnce() -> VirtualDom + Send + 'static) {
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
