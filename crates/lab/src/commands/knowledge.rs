//! The commands that make the opening book, the masters' figures and the endgame tables.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::Context;

use crate::knowledge::{book, endgames, masters};
use xiangqi_records::Format;
use xiangqi_rules::notation::Notation;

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
    /// Count the master games of the Chinese Chess Practical Dataset, for the explorer
    Masters {
        /// The dataset's repository as a ZIP
        dataset: PathBuf,
        #[arg(long, default_value = "crates/study/data/masters.bin")]
        output: PathBuf,
        /// Leave out the positions from which fewer games went on
        #[arg(long, default_value_t = 3)]
        fewest: usize,
        /// Also write each different game to this PGN file
        #[arg(long)]
        games: Option<PathBuf>,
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
        Command::Masters { dataset, output, fewest, games: pgn } => {
            let place = || format!("cannot read {}", dataset.display());
            let (records, games) =
                masters::different_games(fs::File::open(&dataset).with_context(place)?);
            anyhow::ensure!(records > 0, "{} holds no master games", dataset.display());
            let (table, positions) = masters::table(&games, fewest);
            write(&output, &table)?;
            if let Some(pgn) = pgn {
                write(&pgn, &xiangqi_records::write(&games, Format::Pgn(Notation::Iccs)).bytes)?;
            }
            let (games, bytes) = (games.len(), table.len());
            let report = format!(
                "{records} records, {games} different games, {positions} positions, {bytes} bytes"
            );
            Ok(writeln!(io::stdout(), "{report}")?)
        }
        Command::Endgames { output } => write(&output, &endgames::make(&mut io::stdout())?),
    }
}

fn write(path: &Path, contents: &[u8]) -> anyhow::Result<()> {
    fs::write(path, contents).with_context(|| format!("cannot write {}", path.display()))
}
