//! `xiangqi solve`: prints the verdict on a position as JSON.

use std::io::{self, Write};
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use serde::Serialize;

use crate::model::board::{Move, Position};
use crate::model::engine::Engine;
use crate::model::judge::{Judge, MoveLimit, Outcome};
use crate::model::solver::{Budget, Solution, Solver, Trap};

const HASH_MEGABYTES: usize = 32;
const LONGEST_SECONDS: f64 = 86_400.0;
/// The only moves and the trap are looked for in what is left of the time, up to so many nodes.
const POINTER_NODES: u64 = 3_000_000;
const VERDICT_SHARE: f32 = 0.95;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The position to solve
    #[arg(long)]
    fen: String,
    /// The most time to take. A proof ends the search sooner
    #[arg(long, default_value = "10", value_parser = seconds)]
    seconds: Duration,
}

fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|&seconds| seconds > 0.0 && seconds <= LONGEST_SECONDS);
    seconds
        .map(Duration::from_secs_f64)
        .ok_or(format!("give a number above 0, and at most {LONGEST_SECONDS}"))
}

#[derive(Serialize)]
struct Verdict {
    verdict: &'static str,
    proved: bool,
    mate_in: Option<u16>,
    line: Vec<Move>,
}

impl From<Solution> for Verdict {
    fn from(Solution { outcome, is_proved, mate_in, line, .. }: Solution) -> Self {
        let verdict = match outcome {
            Some(Outcome::RedWins) => "red-wins",
            Some(Outcome::BlackWins) => "black-wins",
            Some(Outcome::Draw) => "draw",
            None => "unclear",
        };
        Self { verdict, proved: is_proved, mate_in, line }
    }
}

#[derive(Serialize)]
struct Try {
    ply: usize,
    #[serde(rename = "move")]
    tried: Move,
    #[serde(flatten)]
    refutation: Verdict,
}

#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    verdict: Verdict,
    only_moves: Vec<usize>,
    trap: Option<Try>,
}

pub(super) fn run(Arguments { fen, seconds }: Arguments) -> anyhow::Result<()> {
    let game = Judge::new(fen.parse::<Position>()?, MoveLimit::default());
    let (mut engine, stop) = (Engine::new(HASH_MEGABYTES), AtomicBool::new(false));
    let mut budget = Budget::new(None, Some(seconds), &stop);
    let mut solver = Solver::new(&mut engine);
    let (solution, _) =
        budget.within_share(VERDICT_SHARE, |budget| solver.solve(&game, budget, &mut |_| {}));
    let pointers =
        budget.within(POINTER_NODES, |budget| solver.point_out(&game, &solution, budget));
    let trap = pointers.trap.map(|Trap { ply, tried, refutation }| Try {
        ply,
        tried,
        refutation: refutation.into(),
    });
    let report = Report { verdict: solution.into(), only_moves: pointers.only_moves, trap };
    Ok(writeln!(io::stdout(), "{}", serde_json::to_string(&report)?)?)
}
