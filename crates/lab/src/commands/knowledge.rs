//! The commands that make the opening book and the endgame tables.

use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::Context;

use crate::knowledge::{book, endgames};

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Check and widen the classical opening systems, and write the book
    Book {
        #[arg(long, default_value = "crates/engine/data/book/systems.txt")]
        systems: PathBuf,
        #[arg(long, default_value = "crates/engine/data/book/moves.txt")]
        output: PathBuf,
        /// The engine's effort on each move
        #[arg(long, default_value_t = 20_000)]
        #[arg(value_parser = clap::value_parser!(u64).range(1000..1 << 40))]
        nodes: u64,
    },
    /// Solve the basic endings and write their tables
    Endgames {
        #[arg(long, default_value = "crates/engine/data/endgames.bin")]
        output: PathBuf,
    },
}

pub(super) fn run(command: Command) -> anyhow::Result<()> {
    match command {
        Command::Book { systems, output, nodes } => {
            let place = || format!("cannot read {}", systems.display());
            let text = fs::read_to_string(&systems).with_context(place)?;
            write(&output, book::make(&text, nodes).with_context(place)?.as_bytes())
        }
        Command::Endgames { output } => write(&output, &endgames::make(&mut io::stdout())?),
    }
}

fn write(path: &Path, contents: &[u8]) -> anyhow::Result<()> {
    fs::write(path, contents).with_context(|| format!("cannot write {}", path.display()))
}
