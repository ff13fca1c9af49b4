//! `xiangqi bench`: a fixed search, whose node count is the engine's signature on every machine.

use std::io::{self, Write};
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use crate::model::engine::{Engine, Limits};
use crate::model::judge::{Judge, MoveLimit};

/// From the opening to the ending.
pub(super) const POSITIONS: [&str; 8] = [
    "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w",
    "r1bakabr1/9/1cn3nc1/p1p1p3p/6p2/2P6/P3P1P1P/1C2C1N2/9/RNBAKABR1 w",
    "2bakab2/4r4/1cn1c1n2/p1p1p3p/6p2/2P4R1/P3P1P1P/1CN1C1N2/3r5/R1BAKAB2 w",
    "2baka3/9/2n1b1c2/p3p3p/2p2n3/7R1/P2rP3P/2N1C1N2/4A4/2BAK1B2 b",
    "3ak1b2/4a4/4b1n2/p3C3p/2p3r2/9/P1P1P3P/1c2B1N2/3RA4/4KAB2 w",
    "2b1ka3/4a4/4b4/p7p/4N4/2P3n2/P3c3P/3CB4/4A4/3AK1B2 w",
    "3ak4/4a4/4b4/4P4/2b6/1R7/6r1p/4B4/4A4/2BAK4 b",
    "4k4/4a4/3a5/2N3P2/9/9/9/4B4/9/3K5 w",
];

#[derive(clap::Parser)]
pub(super) struct Arguments {
    /// How deeply to search each position
    #[arg(long, default_value_t = 14, value_parser = clap::value_parser!(u32).range(1..=40))]
    depth: u32,
}

pub(super) fn run(Arguments { depth }: Arguments) -> anyhow::Result<()> {
    let mut out = io::stdout().lock();
    let mut engine = Engine::new(16);
    let limits = Limits { depth: Some(depth), ..Limits::default() };
    let mut nodes = 0;
    let mut elapsed = Duration::ZERO;
    for fen in POSITIONS {
        let judge = Judge::new(fen.parse()?, MoveLimit::default());
        engine.clear();
        let began = Instant::now();
        let analysis = engine.analyse(&judge, &limits, &AtomicBool::new(false), &mut |_| {});
        elapsed += began.elapsed();
        nodes += analysis.nodes;
        if let Some(line) = analysis.lines.first() {
            writeln!(
                out,
                "{:>9} {} {:>+6} {fen}",
                analysis.nodes,
                line.moves[0],
                line.score.centi()
            )?;
        }
    }
    Ok(writeln!(out, "{nodes} nodes {:.0} nps", nodes as f64 / elapsed.as_secs_f64())?)
}
