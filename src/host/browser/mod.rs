//! The app in the user's browser, served on loopback.

mod device;
mod files;
mod guard;

use std::net::{Ipv4Addr, TcpListener};
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::Context as _;
use axum::Router;
use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, Path, Query, State, WebSocketUpgrade};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::serve::ListenerExt;
use dioxus::prelude::*;
use guard::Guard;
use tokio::sync::broadcast::error::RecvError;

use super::signal::stop_signal;
use super::{Instance, Options, liveview};
use crate::controller::host::{HostEvent, Sound};
use crate::host::browser::device::Browser;
use crate::host::{HostSender, sounds};

/// What is pasted is held in memory, so anything longer has to come as a file.
const LARGEST_TEXT: usize = 32 << 20;

#[derive(Clone)]
struct Site {
    instance: Instance,
    browser: Browser,
    events: HostSender,
    guard: Arc<Guard>,
    open_pages: Arc<Mutex<usize>>,
}

/// Serves until the process is told to end. `ready` is given the URL once it can be opened.
pub(crate) fn serve(options: Options, port: u16, ready: impl FnOnce(&str)) -> anyhow::Result<()> {
    let browser = Browser::new();
    let instance = Instance::start(options, |_| Box::new(browser.clone()))?;
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))
        .with_context(|| format!("cannot listen on port {port}"))?;
    listener.set_nonblocking(true)?;
    let guard = Guard::new(listener.local_addr()?.port());
    ready(&guard.url());
    let events = HostSender(instance.mailbox.clone());
    let site =
        Site { instance, browser, events, guard: Arc::new(guard), open_pages: Arc::default() };
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        // Without this, a small update can wait 40 ms for the last one's acknowledgement.
        let listener =
            tokio::net::TcpListener::from_std(listener)?.tap_io(|tcp| drop(tcp.set_nodelay(true)));
        let instance = site.instance.clone();
        tokio::select! {
            outcome = axum::serve(listener, routes(site)) => outcome?,
            () = stop_signal()? => instance.close(),
        }
        Ok(())
    })
}

fn routes(site: Site) -> Router {
    Router::new()
        .route("/{secret}/", get(page))
        .route("/{secret}/socket", get(socket))
        .route("/{secret}/sounds/{name}", get(sound))
        .route("/{secret}/download", get(files::download))
        .route("/{secret}/upload", post(files::upload))
        .route("/{secret}/tell", post(tell).layer(DefaultBodyLimit::max(LARGEST_TEXT)))
        .layer(axum::middleware::from_fn_with_state(site.guard.clone(), guard::check))
        .with_state(site)
}

async fn page(State(site): State<Site>, headers: HeaderMap) -> Response {
    if let Some(Ok(languages)) = headers.get(header::ACCEPT_LANGUAGE).map(|value| value.to_str()) {
        site.events.send(HostEvent::Locale(languages.to_owned()));
    }
    liveview::page(&format!("/{}/socket", site.guard.secret.reveal()))
}

async fn socket(State(site): State<Site>, upgrade: WebSocketUpgrade) -> Response {
    liveview::limited(upgrade).on_upgrade(move |socket| async move {
        site.count_page(1);
        let props = site.clone();
        liveview::show(socket, move || VirtualDom::new_with_props(root, props)).await;
        site.count_page(-1);
    })
}

impl Site {
    /// With no page open, the engine and the clocks stop.
    fn count_page(&self, change: isize) {
        let mut pages = self.open_pages.lock().unwrap_or_else(PoisonError::into_inner);
        *pages = pages.saturating_add_signed(change);
        self.events.send(HostEvent::Visible(*pages > 0));
    }
}

fn root(site: Site) -> Element {
    use_future(move || {
        let mut commands = site.browser.commands();
        async move {
            loop {
                match commands.recv().await {
                    Ok(command) => drop(document::eval(&format!("window.perform({command})"))),
                    Err(RecvError::Lagged(_)) => {}
                    Err(RecvError::Closed) => break,
                }
            }
        }
    });
    super::root(site.instance)
}

async fn sound(Path((_, sound)): Path<(String, Sound)>) -> impl IntoResponse {
    ([(header::CONTENT_TYPE, "audio/wav")], sounds::wav(sound))
}

/// What the page's script has to tell. A LiveView event cannot carry long text.
#[derive(serde::Deserialize)]
#[serde(tag = "what", rename_all = "lowercase")]
enum Tale {
    #[serde(rename = "too-large")]
    TooLarge,
    Pasted,
    Copied,
    Failed,
}

async fn tell(State(site): State<Site>, Query(tale): Query<Tale>, body: Bytes) -> StatusCode {
    let text = || String::from_utf8_lossy(&body).into_owned();
    site.events.send(match tale {
        Tale::TooLarge => HostEvent::TooLarge,
        Tale::Pasted => HostEvent::Pasted(text()),
        Tale::Copied => HostEvent::Copied,
        Tale::Failed => HostEvent::Failed(text()),
    });
    StatusCode::NO_CONTENT
}
