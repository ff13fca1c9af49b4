//! The laboratory's solver commands.

use std::io;
use std::path::PathBuf;
use std::time::Duration;

use super::engine::entrant;
use crate::engine::contest::Entrant;
use crate::solver::ladder;
use crate::solver::measure::{self, Allowance};

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// How many of a table's mates the solver proves
    SolveMates {
        /// A heading, then a name, a FEN and the moves of a known mate on each line, between tabs
        table: PathBuf,
        #[command(flatten)]
        limit: Limit,
        /// Another engine to try them, written as for a match
        #[arg(long, value_parser = |text: &str| entrant(text).map(Box::new))]
        peer: Option<Box<Entrant>>,
    },
    /// How many of a table's positions the solver calls drawn
    SolveDraws {
        /// A heading, then a name, a FEN and the book's first move on each line, between tabs
        table: PathBuf,
        #[command(flatten)]
        limit: Limit,
    },
    /// Replay the solver's proofs of random positions against every defence
    CheckProofs {
        #[arg(long, default_value_t = 1000)]
        proofs: usize,
        #[arg(long, default_value_t = 0)]
        seed: u64,
        #[command(flatten)]
        limit: Limit,
    },
    /// Compose the ladder, going on from the stages that the file holds
    Compose {
        file: PathBuf,
        #[arg(long, default_value_t = 0)]
        seed: u64,
    },
    /// Prove every stage of the ladder again, and look for other first moves
    ExamineLadder,
}

#[derive(clap::Args)]
#[group(required = true)]
pub(super) struct Limit {
    /// Seconds for each position
    #[arg(long)]
    seconds: Option<u64>,
    /// Nodes for each position
    #[arg(long)]
    nodes: Option<u64>,
}

impl From<Limit> for Allowance {
    fn from(Limit { seconds, nodes }: Limit) -> Self {
        Self { nodes, time: seconds.map(Duration::from_secs) }
    }
}

pub(super) fn run(command: Command) -> anyhow::Result<()> {
    let out = &mut io::stdout().lock();
    match command {
        Command::SolveMates { table, limit, peer } => {
            measure::mates(&table, limit.into(), peer.as_deref(), out)
        }
        Command::SolveDraws { table, limit } => measure::draws(&table, limit.into(), out),
        Command::Compose { file, seed } => ladder::compose(&file, seed),
        Command::ExamineLadder => ladder::examine(out),
        Command::CheckProofs { proofs, seed, limit } => {
            measure::proofs(proofs, seed, limit.into(), out)
        }
    }
}
