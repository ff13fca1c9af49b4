//! A guest's LiveView, reached through channels so that nothing gets to it unchecked.

use std::pin::Pin;
use std::sync::{Arc, LazyLock};
use std::task::{Context, Poll};

use dioxus::prelude::*;
use dioxus_liveview::{LiveViewError, LiveViewPool};
use futures_util::{Sink, Stream};
use serde_json::{Value, json};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::sync::watch;

use crate::controller::guest::Frame;
use crate::controller::mailbox::Mailbox;
use crate::host::use_latest;
use crate::view;

/// What the page sends to learn whether its socket lives, and the frame that LiveView's own script
/// takes for the answer.
pub(super) const PING: &str = "__ping__";
pub(super) const PONG: &[u8] = b"\0__pong__";

/// One end of a pair of channels for frames. The LiveView ends when the other end is dropped.
pub(super) struct Bridge {
    incoming: UnboundedReceiver<Vec<u8>>,
    outgoing: UnboundedSender<Vec<u8>>,
}

impl Bridge {
    /// Draws each of `states`, and sends what the guest does to `mailbox`.
    pub(super) fn to_view_of(states: watch::Receiver<Arc<Frame>>, mailbox: Mailbox) -> Self {
        static POOL: LazyLock<LiveViewPool> = LazyLock::new(LiveViewPool::new);
        let (to_view, from_page) = unbounded_channel();
        let (to_page, from_view) = unbounded_channel();
        let views_end = Self { incoming: from_page, outgoing: to_page };
        tokio::spawn(
            POOL.launch_virtualdom(views_end, || {
                VirtualDom::new_with_props(root, (states, mailbox))
            }),
        );
        Self { incoming: from_view, outgoing: to_view }
    }

    /// Passes on clicks and typing. LiveView trusts its other messages, and some make it panic.
    pub(super) fn offer(&self, text: &str) {
        let message: Value = serde_json::from_str(text).unwrap_or_default();
        if message["method"] == "user_event"
            && matches!(message["params"]["name"].as_str(), Some("click" | "input" | "keydown"))
        {
            let _ = self.outgoing.send(message.to_string().into_bytes());
        }
    }

    pub(super) async fn next_frame(&mut self) -> Option<Vec<u8>> {
        self.incoming.recv().await
    }
}

/// The frame that has LiveView's page run `script`, with no answer expected.
pub(super) fn script_frame(script: &str) -> Vec<u8> {
    format!("\0{}", json!({ "type": "query", "data": script })).into_bytes()
}

fn root((states, mailbox): (watch::Receiver<Arc<Frame>>, Mailbox)) -> Element {
    view::guest::screen(&use_latest(states), &mailbox)
}

impl Stream for Bridge {
    type Item = Result<Vec<u8>, LiveViewError>;

    fn poll_next(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<Option<Self::Item>> {
        self.incoming.poll_recv(context).map(|frame| frame.map(Ok))
    }
}

impl Sink<Vec<u8>> for Bridge {
    type Error = LiveViewError;

    fn poll_ready(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<Result<(), LiveViewError>> {
        Poll::Ready(Ok(()))
    }

    fn start_send(self: Pin<&mut Self>, frame: Vec<u8>) -> Result<(), LiveViewError> {
        self.outgoing.send(frame).map_err(|_| LiveViewError::SendingFailed)
    }

    fn poll_flush(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<Result<(), LiveViewError>> {
        Poll::Ready(Ok(()))
    }

    fn poll_close(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<Result<(), LiveViewError>> {
        Poll::Ready(Ok(()))
    }
}
