//! Keeps the browser host to its own user.
//!
//! Other users of the machine lack the secret. A web page that found it out would still come with
//! its own `Origin`, or, by rebinding its name to loopback, with its own `Host`.

use std::fmt::Write;
use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::{StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use subtle::ConstantTimeEq;

pub(super) struct Guard {
    pub(super) secret: String,
    port: u16,
}

impl Guard {
    pub(super) fn new(port: u16) -> Result<Self, getrandom::Error> {
        let mut bytes = [0; 16];
        getrandom::fill(&mut bytes)?;
        let mut secret = String::new();
        for byte in bytes {
            let _ = write!(secret, "{byte:02x}");
        }
        Ok(Self { secret, port })
    }

    pub(super) fn url(&self) -> String {
        format!("http://127.0.0.1:{}/{}/", self.port, self.secret)
    }

    fn is_ours(&self, authority: &str) -> bool {
        let (name, port) = authority.split_once(':').unwrap_or((authority, "80"));
        matches!(name, "127.0.0.1" | "localhost") && port.parse() == Ok(self.port)
    }

    fn refusal(&self, request: &Request) -> Option<&'static str> {
        let field = |name| request.headers().get(name).map(|value| value.to_str().unwrap_or(""));
        let is_our_origin =
            |origin: &str| origin.strip_prefix("http://").is_some_and(|o| self.is_ours(o));
        let secret = request.uri().path().split('/').nth(1).unwrap_or("");
        if !field(header::HOST).is_some_and(|host| self.is_ours(host)) {
            Some("Refused: the Host header does not name this machine's loopback address.\n")
        } else if !field(header::ORIGIN).is_none_or(is_our_origin) {
            Some("Refused: the request's Origin is another site.\n")
        } else if secret.as_bytes().ct_ne(self.secret.as_bytes()).into() {
            Some("Refused: the secret is missing or old. Open the address that xiangqi printed.\n")
        } else {
            None
        }
    }
}

pub(super) async fn check(
    State(guard): State<Arc<Guard>>,
    request: Request,
    next: Next,
) -> Response {
    match guard.refusal(&request) {
        Some(reason) => (StatusCode::FORBIDDEN, reason).into_response(),
        None => next.run(request).await,
    }
}
