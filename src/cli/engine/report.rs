//! Writes a search's findings in UCI or UCCI.

use std::io::{self, Write};
use std::time::Duration;

use super::Dialect;
use crate::cli::terminal;
use crate::model::engine::Analysis;

/// Writes one whole line, whichever thread is speaking.
pub(super) fn say(line: &str) -> io::Result<()> {
    writeln!(io::stdout().lock(), "{line}")
}

pub(super) fn complain(error: &anyhow::Error) -> io::Result<()> {
    say(&format!("info string error: {}", terminal::inert(&format!("{error:#}"))))
}

pub(super) fn progress(dialect: Dialect, analysis: &Analysis, elapsed: Duration) -> io::Result<()> {
    let Analysis { depth, nodes, lines } = analysis;
    let speed = u128::from(*nodes) * 1_000_000 / elapsed.as_micros().max(1);
    let effort = format!("nodes {nodes} nps {speed} time {}", elapsed.as_millis());
    for (number, line) in (1..).zip(lines) {
        let score = match (dialect, line.score.mate()) {
            (Dialect::Uci, Some(moves)) => format!("mate {moves}"),
            (Dialect::Uci, None) => format!("cp {}", line.score.centi()),
            (Dialect::Ucci, _) => line.score.centi().to_string(),
        };
        let rank = if lines.len() > 1 { format!(" multipv {number}") } else { String::new() };
        let moves: Vec<_> = line.moves.iter().map(ToString::to_string).collect();
        say(&format!("info depth {depth}{rank} score {score} {effort} pv {}", moves.join(" ")))?;
    }
    Ok(())
}

pub(super) fn best_move(dialect: Dialect, analysis: &Analysis) -> io::Result<()> {
    match (analysis.lines.first().map_or(&[][..], |line| &line.moves), dialect) {
        ([best, reply, ..], _) => say(&format!("bestmove {best} ponder {reply}")),
        ([best], _) => say(&format!("bestmove {best}")),
        ([], Dialect::Uci) => say("bestmove (none)"),
        ([], Dialect::Ucci) => say("nobestmove"),
    }
}
