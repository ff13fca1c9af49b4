//! The pages that a server or a hosting phone shows to guests in a browser.

mod bridge;
mod cookies;
mod tab;

use axum::Router;
use axum::extract::{Path, State, WebSocketUpgrade};
use axum::http::{HeaderMap, HeaderName, StatusCode, header};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use url::{Position, Url};

use super::liveview;
use crate::controller::guest::{Guest, Keepsake, Site, Standing};
use crate::controller::host::Sound;
use crate::host::sounds;
use crate::model::language::Language;
use crate::view::words::Words;
use xiangqi_online::protocol::{Code, Invitation, ServerAddress};
use xiangqi_online::random;
use xiangqi_online::server::{Rooms, Visitor};

/// A click or a few typed words, with all that LiveView says about them.
const LARGEST_EVENT: usize = 8 << 10;

/// The pages of rooms, which is all that a phone serves.
pub(crate) fn room_pages() -> Router<Rooms> {
    Router::new()
        .route("/r/{code}", get(to_room))
        .route("/r/{code}/", get(room))
        .route("/r/{code}/socket", get(socket))
        .route("/r/{code}/sounds/{name}", get(sound))
}

/// Those, and a front page on which a browser can make a room or type a code.
pub(crate) fn server_pages() -> Router<Rooms> {
    room_pages().route("/", get(front)).route("/socket", get(socket)).route("/new", get(new_room))
}

fn field(headers: &HeaderMap, name: HeaderName) -> &str {
    headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or("")
}

fn refusal(status: StatusCode, message: &str, headers: &HeaderMap) -> Response {
    let language = Language::for_locale(field(headers, header::ACCEPT_LANGUAGE));
    (status, Words::new(language).say(message)).into_response()
}

/// The page's own requests are relative to its path, and its cookies belong to one spelling.
async fn to_room(Path(code): Path<String>, headers: HeaderMap) -> Response {
    match code.parse::<Code>() {
        Ok(code) => Redirect::to(&format!("/r/{code}/")).into_response(),
        Err(_) => refusal(StatusCode::NOT_FOUND, "online-no-such-room", &headers),
    }
}

/// The same page for every code: only the room itself, which counts guesses, says if one exists.
async fn room(
    State(rooms): State<Rooms>,
    Path(spelling): Path<String>,
    headers: HeaderMap,
) -> Response {
    let Some(code) = spelling.parse().ok().filter(|code: &Code| code.as_str() == spelling) else {
        return to_room(Path(spelling), headers).await;
    };
    let secret = cookies::secret(&headers);
    if !rooms.has_place_for_stranger() && !rooms.holds_seat(code, secret.clone()).await {
        return full(&headers);
    }
    let is_secure = field(&headers, HeaderName::from_static("x-forwarded-proto")) == "https";
    let seat = [(header::SET_COOKIE, cookies::for_secret(code, &secret, is_secure))];
    (seat, liveview::page(&format!("/r/{code}/socket"))).into_response()
}

async fn front(State(rooms): State<Rooms>, headers: HeaderMap) -> Response {
    if rooms.has_place_for_stranger() { liveview::page("/socket") } else { full(&headers) }
}

fn full(headers: &HeaderMap) -> Response {
    refusal(StatusCode::SERVICE_UNAVAILABLE, "online-full", headers)
}

/// The room is made from its own page, which a proxy sends to the server that owns the code.
async fn new_room() -> impl IntoResponse {
    let code = random::code();
    let kept = Keepsake { standing: Standing::Founder, ..Keepsake::default() };
    (
        [(header::SET_COOKIE, cookies::for_keepsake(code, kept))],
        Redirect::to(&format!("/r/{code}/")),
    )
}

async fn sound(Path((_, sound)): Path<(String, Sound)>) -> impl IntoResponse {
    (
        [(header::CONTENT_TYPE, "audio/wav"), (header::CACHE_CONTROL, "max-age=86400")],
        sounds::wav(sound),
    )
}

/// This server as the browser knows it, unless the request comes from another site's page, which
/// could otherwise play with the guest's cookie.
fn own_origin(headers: &HeaderMap) -> Option<ServerAddress> {
    let origin = field(headers, header::ORIGIN);
    let authority = &Url::parse(origin).ok()?[Position::BeforeHost..Position::AfterPort];
    let is_own = authority.eq_ignore_ascii_case(field(headers, header::HOST));
    if is_own { origin.parse().ok() } else { None }
}

async fn socket(
    State(rooms): State<Rooms>,
    code: Option<Path<Code>>,
    visitor: Visitor,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let Some(server) = own_origin(&headers) else {
        return (StatusCode::FORBIDDEN, "the request's Origin is another site\n").into_response();
    };
    let code = code.map(|Path(code)| code);
    let secret = cookies::secret(&headers);
    let mut kept = cookies::keepsake(&headers);
    let mut refusal = None;
    let pass = match code {
        // The room knows better than the keepsake, whose last change may have been cut off.
        Some(code) if rooms.holds_seat(code, secret.clone()).await => {
            kept.standing = Standing::Player;
            rooms.admit_player(visitor)
        }
        Some(code) if kept.standing == Standing::Invited => {
            refusal = rooms.look_for(&visitor, code).await.err();
            rooms.admit_stranger(visitor)
        }
        _ => rooms.admit_stranger(visitor),
    };
    let Some(pass) = pass else { return full(&headers) };
    let site = if rooms.is_hosted() { Site::Host } else { Site::Server };
    let invitation = code.map(|code| Invitation { server, code });
    let locale = field(&headers, header::ACCEPT_LANGUAGE);
    let mut guest = Guest::arrive(site, invitation, secret, kept, locale, fastrand::u64(..));
    if let Some(problem) = refusal {
        guest.turn_away(problem);
    }
    let upgrade = upgrade.read_buffer_size(LARGEST_EVENT).write_buffer_size(0);
    let upgrade = upgrade.max_frame_size(LARGEST_EVENT).max_message_size(LARGEST_EVENT);
    upgrade.on_upgrade(async move |socket| {
        tab::run(guest, socket, pass).await;
    })
}
