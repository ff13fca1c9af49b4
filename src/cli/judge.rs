//! `xiangqi judge`: plays moves and prints the first ruling as JSON.

use std::io::{self, Write};

use anyhow::Context;
use serde::Serialize;

use crate::model::board::{Move, Position};
use crate::model::judge::{Judge, MoveLimit, Outcome, Reason};

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[command(flatten)]
    start: super::StartOption,
    /// Moves in ICCS, such as h2e2
    #[arg(value_name = "MOVE")]
    moves: Vec<String>,
}

#[derive(Serialize)]
struct Report {
    result: &'static str,
    reason: Option<Reason>,
    ply: usize,
    fen: Position,
}

impl Report {
    fn of(judge: &Judge) -> Self {
        let ruling = judge.ruling();
        let result = match ruling.map(|ruling| ruling.outcome) {
            None => "ongoing",
            Some(Outcome::RedWins) => "red-wins",
            Some(Outcome::BlackWins) => "black-wins",
            Some(Outcome::Draw) => "draw",
        };
        let reason = ruling.map(|ruling| ruling.reason);
        Self { result, reason, ply: judge.moves().len(), fen: *judge.position() }
    }
}

pub(super) fn run(Arguments { start, moves }: Arguments) -> anyhow::Result<()> {
    let mut judge = Judge::new(start.position()?, MoveLimit::default());
    let mut report = Report::of(&judge);
    for (ply, text) in (1..).zip(moves.iter().flat_map(|moves| moves.split_whitespace())) {
        let mv: Move = text.parse().with_context(|| format!("move {ply}"))?;
        judge.play(mv).with_context(|| format!("move {ply}, {mv}, is illegal"))?;
        if report.reason.is_none() {
            report = Report::of(&judge);
        }
    }
    Ok(writeln!(io::stdout(), "{}", serde_json::to_string(&report)?)?)
}
