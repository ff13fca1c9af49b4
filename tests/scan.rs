//! `xiangqi scan`, as a script sees it.

use std::io::Write;
use std::process::{Command, Output, Stdio};

use serde_json::{Value, json};

const DIAGRAM: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/crates/scan/drawings/diagram.png");
const FEN: &str = "3k5/9/2P6/9/4c4/9/7p1/9/R8/4K2N1 w - - 0 1";

fn run(arguments: &[&str], input: &[u8]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_xiangqi"));
    command.arg("scan").args(arguments).stdin(Stdio::piped());
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    child.wait_with_output().unwrap()
}

#[test]
fn a_picture_is_printed_as_fen_or_as_json() {
    let output = run(&["-"], &std::fs::read(DIAGRAM).unwrap());
    assert_eq!(String::from_utf8(output.stdout).unwrap(), format!("{FEN}\n"));
    let output = run(&[DIAGRAM, "--json", "--corners", "17,15 83,13 81,87 19,85"], b"");
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!((&report["fen"], &report["doubtful"]), (&json!(FEN), &json!([])));
    for corner in report["corners"].as_array().unwrap() {
        let from_middle = |axis: usize| (corner[axis].as_f64().unwrap() - 50.0).abs().round();
        assert_eq!([from_middle(0), from_middle(1)], [32.0, 36.0]);
    }
}

#[test]
fn a_failure_names_its_cause() {
    let diagram = std::fs::read(DIAGRAM).unwrap();
    let blank = xiangqi_scan::Picture::from_samples(100, 100, &[255; 10_000]).unwrap().png();
    for (argument, input, cause) in [
        ("-", &blank[..], "standard input: no board was found"),
        ("-", &diagram[..900], "damaged"),
        ("-", b"GIF89a", "GIF pictures are not read"),
        ("-", b"1. h2e2", "not a picture"),
        ("missing.jpg", b"", "cannot read missing.jpg"),
    ] {
        let output = run(&[argument], input);
        assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
        let complaint = String::from_utf8(output.stderr).unwrap();
        assert!(complaint.contains(cause), "{complaint}");
    }
    assert_eq!(run(&[DIAGRAM, "--corners", "1,2 3,4"], b"").status.code(), Some(2));
}
