//! `xiangqi solve`, as a script sees it.

use std::process::{Command, Output};

use serde_json::{Value, json};

fn run(arguments: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_xiangqi")).args(arguments).output().unwrap()
}

fn printed(arguments: &[&str]) -> Value {
    serde_json::from_slice(&run(arguments).stdout).unwrap()
}

#[test]
fn the_line_of_a_proved_mate_is_ruled_a_mate() {
    let fen = "3k1a3/2P1a1R2/2P1b4/5N3/9/9/2C6/9/2r4r1/5K3 w";
    let solved = printed(&["solve", "--fen", fen, "--seconds", "60"]);
    assert_eq!(
        [&solved["verdict"], &solved["proved"], &solved["mate_in"]],
        [&json!("red-wins"), &json!(true), &json!(5)]
    );
    assert_eq!(
        [&solved["only_moves"][0], &solved["trap"]["verdict"]],
        [&json!(0), &json!("black-wins")]
    );
    let line = solved["line"].as_array().unwrap().iter().map(|mv| mv.as_str().unwrap());
    let judged = printed(&["judge", "--fen", fen].into_iter().chain(line).collect::<Vec<_>>());
    assert_eq!([&judged["reason"], &judged["ply"]], [&json!("checkmate"), &json!(9)]);
}

#[test]
fn the_opening_position_is_not_proved() {
    let fen = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w";
    let solved = printed(&["solve", "--fen", fen, "--seconds", "0.05"]);
    assert_eq!([&solved["proved"], &solved["mate_in"]], [&json!(false), &Value::Null]);
    assert!(solved["line"][0].is_string());
}

#[test]
fn a_bad_position_is_bad_input_and_a_bad_time_a_bad_command_line() {
    let no_general = run(&["solve", "--fen", "9/9/9/9/9/9/9/9/9/4K4 w"]);
    assert_eq!(no_general.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&no_general.stderr).contains("no general"));
    for seconds in ["0", "NaN", "1e99", "soon"] {
        assert_eq!(
            run(&["solve", "--fen", "3k5/9/9/9/9/9/9/9/9/4K4 w", "--seconds", seconds])
                .status
                .code(),
            Some(2)
        );
    }
}
