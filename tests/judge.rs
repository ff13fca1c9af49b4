//! `xiangqi judge`, as a script sees it.

use std::process::{Command, Output};

use serde_json::{Value, json};

fn run(arguments: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_xiangqi")).arg("judge").args(arguments).output().unwrap()
}

fn report(arguments: &[&str]) -> Value {
    let output = run(arguments);
    assert!(output.status.success(), "{output:?}");
    serde_json::from_slice(&output.stdout).unwrap()
}

fn complaint(arguments: &[&str]) -> String {
    let output = run(arguments);
    assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn an_unfinished_game_is_reported_at_its_last_move() {
    let fen = "rnbakab1r/9/1c4nc1/p1p1p1p1p/9/9/P1P1P1P1P/1C2C4/9/RNBAKABNR w - - 2 2";
    let expected = json!({ "result": "ongoing", "reason": null, "ply": 2, "fen": fen });
    assert_eq!(report(&["h2e2", "h9g7"]), expected);
    assert_eq!(report(&["h2e2 h9g7"]), expected);
}

#[test]
fn the_first_ruling_stands() {
    let moves = "a8a9 e9e8 a9a8 e8e9 ".repeat(2) + "a8b8 e9f9";
    let fen = "4k4/R8/9/9/9/9/9/9/9/3K5 w - - 8 5";
    assert_eq!(
        report(&["--fen", "4k4/R8/9/9/9/9/9/9/9/3K5 w", &moves]),
        json!({ "result": "black-wins", "reason": "perpetual-check", "ply": 8, "fen": fen })
    );
}

#[test]
fn the_first_position_may_already_be_decided() {
    let fen = "3k5/9/3P5/9/9/9/9/9/9/4K4 b - - 0 1";
    let expected = json!({ "result": "red-wins", "reason": "stalemate", "ply": 0, "fen": fen });
    assert_eq!(report(&["--fen", fen]), expected);
}

#[test]
fn bad_input_is_named() {
    assert!(complaint(&["h2e2", "h9f8"]).contains("move 2, h9f8, is illegal: "));
    assert!(complaint(&["h2e2", "炮8平5"]).contains("move 2: \"炮8平5\" is not a move"));
    assert!(complaint(&["--fen", "9/9/9/9/9/9/9/9/9/4K4 w"]).contains("black has no general"));
}

#[test]
fn an_illegal_move_after_the_ruling_is_still_refused() {
    assert!(complaint(&["--fen", "3k5/9/9/9/9/9/9/9/9/4K4 w", "e0e2"]).contains("move 1"));
}
