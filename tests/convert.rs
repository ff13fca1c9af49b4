//! `xiangqi convert`, as a script sees it.

use std::io::Write;
use std::process::{Command, Output, Stdio};

use serde_json::{Value, json};

const GAME: &str = "[Red \"吕钦\"]\n\n1. 炮二平五 {中炮} 马8进7 (1... 炮8平5) 1-0\n";

fn convert(input: impl AsRef<[u8]>, options: &str) -> Output {
    let mut child = Command::new(env!("CARGO_BIN_EXE_xiangqi"))
        .args(["convert", "-"].into_iter().chain(options.split(' ')))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input.as_ref()).unwrap();
    child.wait_with_output().unwrap()
}

fn text(bytes: &[u8]) -> &str {
    std::str::from_utf8(bytes).unwrap()
}

fn games(output: &Output) -> Vec<Value> {
    serde_json::from_slice(&output.stdout).unwrap()
}

#[test]
fn every_format_reads_back_as_the_same_json() {
    let expected = [json!({
        "start": "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1",
        "moves": ["h2e2", "h9g7"],
        "result": "1-0",
        "tags": { "Red": "吕钦" },
        "nodes": 3,
        "comments": 1,
        "unplayable": 0,
    })];
    let targets = "pgn,pgn --notation wxf,chinese,traditional,wxf,vietnamese,iccs,xqf,dhtmlxq";
    for target in targets.split(',') {
        let written = convert(GAME, &format!("--to {target}"));
        assert!(written.status.success() && written.stderr.is_empty(), "{target}");
        assert_eq!(games(&convert(written.stdout, "--to json")), expected, "{target}");
    }
}

#[test]
fn fen_is_the_final_position_of_the_chosen_game() {
    let output = convert(format!("{GAME}1. c3c4"), "--to fen --game 2");
    let fen = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/2P6/P3P1P1P/1C5C1/9/RNBAKABNR b - - 1 1\n";
    assert_eq!(text(&output.stdout), fen);
    assert!(text(&convert(GAME, "--to fen --game 2").stderr).contains("no game 2"));
}

#[test]
fn good_games_are_printed_and_a_bad_one_fails_the_command() {
    let output = convert(format!("{GAME}[Red \"b\"]\n1. a0a5\n{GAME}"), "--to json");
    assert_eq!((output.status.code(), games(&output).len()), (Some(1), 2));
    assert_eq!(
        text(&output.stderr),
        "error: standard input: game 2, line 5, move 1 for red, \"a0a5\": \
         the piece on a3 is in the way (the game is left out)\n"
    );
}

#[test]
fn advertising_is_only_a_warning() {
    let output = convert(format!("{GAME}Visit our site"), "--to json");
    assert!(output.status.success() && text(&output.stderr).starts_with("warning: "));
}

#[test]
fn the_moves_before_a_bad_one_are_printed_and_the_command_fails() {
    let output = convert("1. h2e2 h9g7 2. a0a5 1-0", "--to json");
    let [game] = &games(&output)[..] else { panic!("{output:?}") };
    assert_eq!((&game["moves"], &game["result"]), (&json!(["h2e2", "h9g7"]), &json!("*")));
    assert_eq!(output.status.code(), Some(1));
}

#[test]
fn a_guessed_encoding_is_named_and_can_be_overridden() {
    let file = b"[Red \"\xcd\xf5\"]\n1. h2e2";
    let guessed = convert(file, "--to json");
    let note =
        "note: standard input: read as GBK, giving \"王\"; if that is wrong, use --encoding\n";
    assert_eq!((text(&guessed.stderr), guessed.status.code()), (note, Some(0)));
    let chosen = convert(file, "--to json --encoding latin1");
    assert_eq!((&games(&chosen)[0]["tags"]["Red"], text(&chosen.stderr)), (&json!("Íõ"), ""));
    assert_eq!(convert("", "--to json --encoding runes").status.code(), Some(2));
}

#[test]
fn a_game_from_an_archive_has_its_path() {
    let output = convert(include_bytes!("fixtures/archive.zip"), "--to json");
    assert_eq!((&games(&output)[0]["path"], output.status.code()), (&json!("club.pgn"), Some(0)));
}

#[test]
fn no_name_or_text_can_command_the_terminal() {
    let hostile = "a\u{1b}[2J\u{9b}31m\u{202e}b";
    let is_inert = |output: &Output| {
        let all = [text(&output.stdout), text(&output.stderr)].concat();
        !all.contains(['\u{1b}', '\u{9b}', '\u{202e}'])
    };
    let name = hostile.replace('\u{1b}', "&#27;");
    let file = format!("[Red \"{name}\"]\n1. h2e2 {{{name}}} *\nAn ad: {hostile}");
    for target in ["json", "pgn", "wxf", "dhtmlxq"] {
        assert!(is_inert(&convert(&file, &format!("--to {target}"))), "{target}");
    }
    assert_eq!(games(&convert(&file, "--to json"))[0]["tags"]["Red"], hostile);
    for arguments in
        [&["convert", hostile, "--to", "pgn"][..], &["review", "a", hostile], &["judge", hostile]]
    {
        let mut command = Command::new(env!("CARGO_BIN_EXE_xiangqi"));
        let output = command.args(arguments).output().unwrap();
        assert!(is_inert(&output) && text(&output.stderr).contains("u{1b}"), "{output:?}");
    }
}

#[test]
fn a_missing_file_is_named() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_xiangqi"));
    let output = command.args(["convert", "nowhere.pgn", "--to", "pgn"]).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(text(&output.stderr).starts_with("error: cannot read nowhere.pgn: "));
}
