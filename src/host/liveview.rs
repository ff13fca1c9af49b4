//! Shows a component in a browser, through Dioxus LiveView.

#[cfg(not(target_os = "android"))]
mod socket;

use axum::http::header;
use axum::response::{Html, IntoResponse, Response};
#[cfg(not(target_os = "android"))]
pub(super) use socket::{limited, show};

use crate::view::page;

/// The page needs nothing from elsewhere, and nobody may frame it. LiveView evaluates scripts.
const POLICY: &str = "default-src 'self' data: blob:; connect-src 'self' ws: wss:; \
    script-src 'unsafe-inline' 'unsafe-eval'; style-src 'unsafe-inline'; frame-ancestors 'none'";

const SCRIPTS: &str = concat!(
    include_str!("../../assets/scripts/browser.js"),
    include_str!("../../assets/scripts/reconnect.js")
);

/// The page that connects to `socket_path`, which starts with `/` and is placed in a script as is.
pub(super) fn page(socket_path: &str) -> Response {
    let glue = dioxus_liveview::interpreter_glue(socket_path);
    let scripts = format!("{glue}<script>{SCRIPTS}</script>");
    let headers = [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::REFERRER_POLICY, "no-referrer"),
        (header::CACHE_CONTROL, "no-store"),
    ];
    (headers, Html(page::html(&scripts))).into_response()
}
