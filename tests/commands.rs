//! `perft` and `play`, and the exit codes that every command shares.

use std::io::Write;
use std::process::{Command, Stdio};

/// The exit code, standard output and standard error.
fn run(arguments: &[&str], input: &[u8]) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_xiangqi"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[test]
fn perft_ends_with_the_count_alone() {
    for (depth, count) in [("0", "1"), ("3", "79666")] {
        assert_eq!(run(&["perft", depth], b"").1.lines().last(), Some(count));
    }
}

#[test]
fn bad_input_exits_with_1_and_a_bad_command_line_with_2() {
    for command in [&["perft", "1"][..], &["play"], &["judge"]] {
        let (code, _, error) =
            run(&[command, &["--fen", "4k4/9/9/9/9/9/9/9/9/4K4 w"]].concat(), b"");
        assert!(code == 1 && error.contains("generals face"), "{command:?}: {error}");
    }
    for arguments in
        [&["perft", "deep"][..], &["play", "--level", "13"], &["play", "--lang", "xx"], &["fly"]]
    {
        assert_eq!(run(arguments, b"").0, 2, "{arguments:?}");
    }
}

#[test]
fn a_terminal_game_takes_any_notation_and_explains_refusals() {
    let typed = [b"b0d1\n\xff\xfe\n", "炮二平五\nundo\nC8=5\nresign\n".as_bytes()].concat();
    let (code, output, _) = run(&["play", "--level", "1", "--lang", "en"], &typed);
    assert_eq!((code, output.matches("The computer plays").count()), (0, 2));
    for expected in ["blocks its leg", "not a move", "Black wins: Red resigned"] {
        assert!(output.contains(expected), "{expected}:\n{output}");
    }
    assert!(!output.contains('\x1b'), "a pipe gets no colours");
}

#[test]
fn a_terminal_game_ends_in_mate() {
    let fen = "3k5/R8/9/9/9/9/9/9/9/1R2K4 w";
    let (_, output, _) = run(&["play", "--fen", fen, "--lang", "zh-Hans"], b"b0d0\n");
    assert!(output.ends_with("红方胜：黑方被将死\n"), "{output}");
}

#[test]
fn explore_counts_masters_or_the_files_that_it_is_given() {
    let explore = |arguments: &[&str], input: &str| {
        let (code, output, _) =
            run(&[&["explore", "--lang", "en"], arguments].concat(), input.as_bytes());
        (code, serde_json::from_str::<serde_json::Value>(&output).unwrap())
    };
    let fen = "rnbakabnr/9/1c2c4/p1p1p1p1p/9/9/P1P1P1P1P/1C2C4/9/RNBAKABNR w";
    let (code, masters) = explore(&["--fen", fen], "");
    assert_eq!(
        (code, &masters["name"], &masters["moves"][0]["move"]),
        (0, &"Same-Direction Cannons".into(), &"h0g2".into())
    );

    let games = "[Event \"A\"]\n1. b2e2 1-0\n\n[Event \"B\"]\n1. b2e2 0-1\n\n[Event \"C\"]\n1. h2e2 h9h0 *\n";
    let row = serde_json::json!({"move": "b2e2", "games": 3, "red": 1, "draws": 0, "black": 1});
    assert_eq!(explore(&["-"], games), (1, serde_json::json!({"name": null, "moves": [row]})));
}
