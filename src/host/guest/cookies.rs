//! What a guest's browser keeps, in cookies that only its room's path receives.

use axum::http::{HeaderMap, header};
use cookie::time::Duration;
use cookie::{Cookie, SameSite};

use crate::controller::guest::Keepsake;
use xiangqi_online::protocol::{Code, Secret};
use xiangqi_online::random;

const SEAT: &str = "seat";
const KEEPSAKE: &str = "kept";
/// As long as a room is kept.
const LIFETIME: Duration = Duration::days(8);

/// The secret that the browser has, or else a new one.
pub(super) fn secret(headers: &HeaderMap) -> Secret {
    read(headers, SEAT).try_into().unwrap_or_else(|_| random::secret())
}

pub(super) fn keepsake(headers: &HeaderMap) -> Keepsake {
    Keepsake::read(&read(headers, KEEPSAKE))
}

pub(super) fn for_secret(code: Code, secret: &Secret, is_secure: bool) -> String {
    let mut cookie = in_room(code, SEAT, secret.reveal().to_owned());
    cookie.set_http_only(true);
    cookie.set_secure(is_secure);
    cookie.to_string()
}

pub(super) fn for_keepsake(code: Code, keepsake: Keepsake) -> String {
    in_room(code, KEEPSAKE, keepsake.write()).to_string()
}

/// Another program on the same host may have left cookies that are not ASCII.
fn read(headers: &HeaderMap, name: &str) -> String {
    let fields = headers.get_all(header::COOKIE).iter();
    let mut cookies = fields
        .flat_map(|field| Cookie::split_parse(String::from_utf8_lossy(field.as_bytes())))
        .flatten();
    let found = cookies.find(|cookie| cookie.name() == name);
    found.map(|cookie| cookie.value().to_owned()).unwrap_or_default()
}

fn in_room(code: Code, name: &'static str, value: String) -> Cookie<'static> {
    let cookie = Cookie::build((name, value)).path(format!("/r/{code}/"));
    cookie.max_age(LIFETIME).same_site(SameSite::Lax).build()
}

#[cfg(test)]
mod tests {
    use axum::http::HeaderValue;

    use super::*;

    #[test]
    fn a_seat_is_found_among_other_programs_cookies() {
        let own = Secret::from_entropy(7);
        let field = format!("name=兰; odd; seat={}", own.reveal());
        let field = HeaderValue::from_bytes(field.as_bytes()).unwrap();
        assert_eq!(secret(&HeaderMap::from_iter([(header::COOKIE, field)])), own);
    }
}
