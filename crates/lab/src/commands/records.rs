//! The laboratory's records commands.

use std::fs::File;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Context;

use crate::records::read_repeatedly;

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Read a record file and print only its number of games, for benches/records.py to time
    ReadRecord {
        file: PathBuf,
        #[arg(long, default_value_t = 1)]
        times: u32,
    },
}

pub(super) fn run(Command::ReadRecord { file, times }: Command) -> anyhow::Result<()> {
    let source = File::open(&file).with_context(|| format!("cannot read {}", file.display()))?;
    Ok(writeln!(io::stdout(), "{}", read_repeatedly(source, times))?)
}
