//! `xiangqi review`, as a script and a reader see it.

use std::io::Write;
use std::process::{Command, Output, Stdio};

use serde_json::{Value, json};

/// Red's cannon takes the guarded central soldier, and is taken.
const GREEDY_CANNON: &str = "h2e2 b9c7 e2e6 c7e6 h0g2";
/// Black walks into the double cannons.
const QUICK_MATE: &str = "h2e2 a6a5 e2e6 i6i5 b2b4 i5i4 b4e4";

fn run(record: &str, arguments: &[&str]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_xiangqi"));
    command.args(["review", "-"]).args(arguments);
    let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = piped.spawn().unwrap();
    child.stdin.take().unwrap().write_all(record.as_bytes()).unwrap();
    child.wait_with_output().unwrap()
}

fn printed(record: &str, arguments: &[&str]) -> String {
    let output = run(record, arguments);
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn report(record: &str) -> Value {
    serde_json::from_str(&printed(record, &["--json", "--lang", "en"])).unwrap()
}

#[test]
fn json_grades_every_ply_and_proves_what_it_says() {
    let report = report(GREEDY_CANNON);
    let moves = report["moves"].as_array().unwrap();
    let played: Vec<_> = moves.iter().map(|entry| entry["move"].as_str().unwrap()).collect();
    assert_eq!(played.join(" "), GREEDY_CANNON);
    assert_eq!(moves[2]["line"], json!(["e2e6", "c7e6"]));
    assert_eq!(
        moves[2]["text"],
        "The cannon is not safe there: the black horse takes it. Red loses a cannon for a soldier."
    );
    assert_eq!((&moves[3]["grade"], &moves[3]["text"]), (&json!("best"), &Value::Null));
    assert_eq!(report["turning_points"], json!([2]));
}

#[test]
fn the_mate_is_named_and_the_move_that_allowed_it_is_a_blunder() {
    let report = report(QUICK_MATE);
    assert_eq!(report["mate"], "double-cannons");
    assert_eq!(report["moves"][5]["grade"], "blunder");
    assert_eq!(report["moves"][5]["text"], "This allows C8=5, which is mate (Double cannons).");
}

#[test]
fn the_text_is_in_the_chosen_language() {
    for (language, words) in [
        ("en", "Turning points: 2. C5+4"),
        ("zh-Hans", "炮走到这里不安全，会被黑马吃掉。红方丢炮，只换回一卒。"),
        ("zh-Hant", "轉折點：2. 炮五進四"),
        ("vi", "Mã đen sẽ ăn"),
    ] {
        let text = printed(GREEDY_CANNON, &["--lang", language]);
        assert!(text.contains(words), "{text}");
    }
}

#[test]
fn a_record_that_cannot_be_read_is_an_error() {
    for record in ["", "no game at all", "h2e2 h9g7 a0a9"] {
        let output = run(record, &["--json"]);
        assert_eq!(output.status.code(), Some(1), "{record}");
        assert!(output.stderr.starts_with(b"error: "), "{output:?}");
    }
}
