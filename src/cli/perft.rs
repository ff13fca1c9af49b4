//! `xiangqi perft`: counts move sequences, to test and time the move generator.

use std::io::{self, Write};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The length of the sequences, in plies
    #[arg(value_parser = clap::value_parser!(u32).range(..=20))]
    depth: u32,
    #[command(flatten)]
    start: super::StartOption,
}

pub(super) fn run(Arguments { depth, start }: Arguments) -> anyhow::Result<()> {
    let position = start.position()?;
    let mut out = io::stdout().lock();
    if depth == 0 {
        return Ok(writeln!(out, "1")?);
    }
    let mut total = 0;
    for mv in position.moves() {
        let count = position.after(mv).perft(depth - 1);
        writeln!(out, "{mv}: {count}")?;
        total += count;
    }
    Ok(writeln!(out, "{total}")?)
}
