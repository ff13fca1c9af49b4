use proptest::prelude::*;

use super::*;
use xiangqi_rules::samples::{moves, seeded};

const MANUAL: &str = include_str!("../../../../docs/protocol.md");

fn examples(arrow: &'static str) -> impl Iterator<Item = &'static str> {
    MANUAL.lines().filter_map(move |line| line.strip_prefix(arrow))
}

fn json(text: &str) -> serde_json::Value {
    serde_json::from_str(text).unwrap()
}

fn first_state() -> State {
    match examples("← ").find_map(ServerMessage::from_json) {
        Some(ServerMessage::State(state)) => *state,
        other => panic!("the manual starts with {other:?}"),
    }
}

#[test]
fn every_example_in_the_manual_is_read_and_written_as_printed() {
    for text in examples("→ ") {
        assert_eq!(json(&ClientMessage::from_json(text).unwrap().to_json()), json(text));
    }
    for text in examples("← ") {
        assert_eq!(json(&ServerMessage::from_json(text).expect(text).to_json()), json(text));
    }
    assert!(examples("→ ").count() >= 12 && examples("← ").count() >= 5);
}

#[test]
fn a_bad_message_is_refused_with_its_cause() {
    for (text, reason, cause) in [
        ("{", Problem::Malformed, "EOF"),
        ("[]", Problem::Malformed, "`type`"),
        (r#"{"type":"watch"}"#, Problem::Malformed, "`version`"),
        (r#"{"type":"teleport","version":2}"#, Problem::UnknownVersion, "version 1"),
        (r#"{"type":"join","version":1,"secret":"abc"}"#, Problem::Malformed, "32 to 64"),
        (r#"{"type":"resign","seq":0}"#, Problem::Malformed, "`seq`"),
        (r#"{"type":"move","seq":1,"step":0,"move":"z9z9"}"#, Problem::Malformed, "not a move"),
        (r#"{"type":"say","phrase":"<b>"}"#, Problem::Malformed, "good-move"),
    ] {
        let refused = ClientMessage::from_json(text).unwrap_err();
        assert_eq!(refused.reason, reason, "{text}");
        assert!(refused.detail.contains(cause), "{text}: {}", refused.detail);
    }
}

#[test]
fn a_name_is_one_short_line_and_keeps_its_markup_as_text() {
    assert_eq!(Name::new(" <b>Lan</b>\n\u{202e}\u{200f}& 兰 ").as_str(), "<b>Lan</b>& 兰");
    assert_eq!(Name::new(&"象".repeat(99)).as_str().chars().count(), Name::MAX_CHARS);
}

#[test]
fn a_link_is_found_inside_a_chat_message() {
    for (text, link) in [
        ("来下棋：http://192.168.1.7:4000/r/k7m2qx。", "http://192.168.1.7:4000/r/K7M2QX"),
        ("Play:https://Example.org:443/r/K7M2QX?from=chat.", "https://example.org/r/K7M2QX"),
        ("example.org/r/K7M2QX", "https://example.org/r/K7M2QX"),
        ("(http://[::1]:81/r/K7M2QX/)", "http://[::1]:81/r/K7M2QX"),
    ] {
        assert_eq!(Invitation::find(text).expect(text).to_string(), link);
    }
    for text in ["", "https://example.org", "https://example.org/r/K7M2Q0", "ftp://a/r/K7M2QX"] {
        assert_eq!(Invitation::find(text), None, "{text}");
    }
}

#[test]
fn an_address_is_secure_unless_it_says_otherwise() {
    let socket = |text: &str| text.parse::<ServerAddress>().map(|server| server.socket_url(None));
    assert_eq!(socket(" example.org/ ").unwrap(), "wss://example.org/knock");
    assert_eq!(socket("http://localhost:81").unwrap(), "ws://localhost:81/knock");
    assert_eq!(socket("例子.cn").unwrap(), "wss://xn--fsqu00a.cn/knock");
    for bad in [
        "",
        "a b",
        "https://",
        "a{b",
        "example.org?a",
        "https://user@example.org",
        "example.org:99999",
        "example.org/path",
    ] {
        assert!(socket(bad).is_err(), "{bad}");
    }
}

#[test]
fn only_a_host_and_port_alone_leave_the_scheme_open() {
    for (text, scheme, stored) in [
        ("Example.org:8710/", Scheme::Unstated, "example.org:8710"),
        ("[::1]:80", Scheme::Unstated, "[::1]:80"),
        ("example.org:443", Scheme::Https, "https://example.org"),
        ("HTTPS://example.org:8710", Scheme::Https, "https://example.org:8710"),
        ("ws://example.org:80", Scheme::Http, "http://example.org"),
    ] {
        let server: ServerAddress = text.parse().unwrap();
        assert_eq!((server.scheme(), server.to_string().as_str()), (scheme, stored));
        assert_eq!(stored.parse(), Ok(server));
    }
}

#[test]
fn a_replica_rejects_a_state_whose_moves_make_no_game() {
    for (from, line) in [(0, "h2e2 h2e2"), (5, "")] {
        let mut replica = Replica::new(Greeting::Watch);
        let state = State { from, moves: moves(line), ..first_state() };
        let news = replica.receive(ServerMessage::State(state.into()));
        assert_eq!(news, Some(News::Refused(Problem::Malformed)));
        assert!(replica.state().is_none() && replica.judge().moves().is_empty());
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn codes_read_back_in_either_case(entropy: u128) {
        let code = Code::from_entropy(entropy);
        prop_assert_eq!(code.as_str().to_lowercase().parse(), Ok(code));
    }

    #[test]
    fn a_link_that_is_found_reads_back(text in "(http://|\\PC){0,3}[a-z:.\\[\\]]{0,6}/r/K7M2QX\\PC?") {
        if let Some(found) = Invitation::find(&text) {
            prop_assert_eq!(Invitation::find(&found.to_string()), Some(found));
        }
    }

    #[test]
    fn a_damaged_message_is_read_or_refused(pick in 0..12usize, at: usize, with in "\\PC{0,3}") {
        let mut letters: Vec<char> = examples("→ ").nth(pick).unwrap().chars().collect();
        let at = at % letters.len();
        letters.splice(at..=at, with.chars());
        match ClientMessage::from_json(&String::from_iter(letters)) {
            Ok(message) => prop_assert_eq!(ClientMessage::from_json(&message.to_json()), Ok(message)),
            Err(refused) => prop_assert!(refused.reason.is_final()),
        }
    }
}
