//! Keeps the browser host to its own user.
//!
//! Other users of the machine lack the secret. A web page that found it out would still come with
//! its own `Origin`, or, by rebinding its name to loopback, with its own `Host`.

use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::{StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use url::{Position, Url};

use xiangqi_online::protocol::Secret;
use xiangqi_online::random;

pub(super) struct Guard {
    pub(super) secret: Secret,
    port: u16,
}

impl Guard {
    pub(super) fn new(port: u16) -> Self {
        Self { secret: random::secret(), port }
    }

    pub(super) fn url(&self) -> String {
        format!("http://127.0.0.1:{}/{}/", self.port, self.secret.reveal())
    }

    fn is_ours(&self, origin: &str) -> bool {
        Url::parse(origin).is_ok_and(|url| {
            let is_bare =
                url[..Position::BeforeHost] == *"http://" && url[Position::AfterPort..] == *"/";
            is_bare
                && matches!(url.host_str(), Some("127.0.0.1" | "localhost"))
                && url.port_or_known_default() == Some(self.port)
        })
    }

    fn refusal(&self, request: &Request) -> Option<&'static str> {
        let field = |name| request.headers().get(name).map(|value| value.to_str().unwrap_or(""));
        let secret = request.uri().path().split('/').nth(1).unwrap_or("");
        if !field(header::HOST).is_some_and(|host| self.is_ours(&format!("http://{host}"))) {
            Some("Refused: the Host header does not name this machine's loopback address.\n")
        } else if !field(header::ORIGIN).is_none_or(|origin| self.is_ours(origin)) {
            Some("Refused: the request's Origin is another site.\n")
        } else if Secret::try_from(secret.to_owned()).as_ref() != Ok(&self.secret) {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_loopback_on_our_port_is_our_origin() {
        let guard = Guard::new(4000);
        assert!(guard.is_ours("http://localhost:4000") && guard.is_ours("http://127.0.0.1:4000"));
        for origin in [
            "null",
            "http://localhost",
            "https://localhost:4000",
            "http://localhost.example.org:4000",
            "http://example.org@localhost:4000",
            "http://localhost:4000/path",
        ] {
            assert!(!guard.is_ours(origin), "{origin}");
        }
    }

    #[test]
    fn only_the_present_secret_is_let_in() {
        let guard = Guard::new(4000);
        let earlier = Guard::new(4000);
        let is_let_in = |url: &str| {
            let request = Request::get(url).header(header::HOST, "127.0.0.1:4000");
            guard.refusal(&request.body(Default::default()).unwrap()).is_none()
        };
        assert!(is_let_in(&guard.url()));
        for url in [&earlier.url(), "/", &format!("/{}/", &guard.secret.reveal()[1..])] {
            assert!(!is_let_in(url), "{url}");
        }
    }
}
