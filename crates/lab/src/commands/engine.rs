//! The laboratory's engine commands.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use crate::engine::contest::{self, Conditions, Entrant};
use crate::engine::training::{self, Course, Subject};
use crate::engine::{levels, margins, measure, read_policy, read_weights, selfplay};
use xiangqi_engine::evaluation::Weights;
use xiangqi_engine::{Engine, Limits};

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Play a match, and give the first player's Elo with its 95% interval
    Match(Box<MatchArguments>),
    /// Play the engine against itself, and keep the games with their scores
    Selfplay(Selfplay),
    /// Fit the evaluation's terms to self-play games, with no network
    Tune(Training),
    /// Fit the terms and the network to self-play games
    Train(Training),
    /// Fit the policy to the moves of self-play games
    TrainPolicy(Training),
    /// Fit the search's margins by matches, and print them as a match takes them
    TuneSearch {
        /// The player to start from, written as for a match, such as nodes=5000
        #[arg(value_parser = |text: &str| entrant(text).map(Box::new))]
        player: Box<Entrant>,
        /// Keep the results in this file, and resume from it
        journal: PathBuf,
        /// Pairs of games
        #[arg(long, default_value_t = 5000)]
        pairs: usize,
        /// The share of its step by which a margin moves for each game won, at first
        #[arg(long, default_value_t = 0.015)]
        rate: f64,
        /// Picks the openings
        #[arg(long, default_value_t = 0)]
        seed: u64,
    },
    /// Find the parameters with which each level is as strong as it is in an earlier engine
    FitLevels {
        /// The command that starts that engine
        program: String,
        /// The lowest level to fit
        #[arg(long, default_value_t = 1)]
        bottom: u8,
        /// The highest
        #[arg(long, default_value_t = 11)]
        top: u8,
        /// For each level
        #[arg(long, default_value_t = 400)]
        games: usize,
    },
    /// Run one of the engine's benchmarks
    #[command(subcommand)]
    Measure(Measure),
}

#[derive(clap::Subcommand)]
pub(super) enum Measure {
    /// Perft and search against another engine's, in processor time
    Speed {
        /// The other engine, written as for a match
        #[arg(value_parser = |text: &str| entrant(text).map(Box::new), default_value = FAIRY_STOCKFISH)]
        peer: Box<Entrant>,
    },
    /// The network in vector instructions against the scalar reference
    Inference,
    /// Two threads against one: nodes a second, then a match
    Threads {
        /// The length of the match
        #[arg(long, default_value_t = 200)]
        games: usize,
    },
    /// How many of a table's mates are found
    Mates {
        /// A heading, then a FEN and the moves to mate on each line, between tabs
        table: PathBuf,
        /// Milliseconds for each position
        #[arg(long, default_value_t = 1000)]
        movetime: u64,
        /// Nodes for each position, in place of the time
        #[arg(long, conflicts_with = "movetime")]
        nodes: Option<u64>,
    },
    /// Memory, and the time from start to first move
    Footprint,
    /// How players move and finish, in games against themselves
    Habits {
        /// Each written as for a match, such as level=3,book
        #[arg(value_parser = entrant, required = true)]
        players: Vec<Entrant>,
        /// For each player
        #[arg(long, default_value_t = 100)]
        games: usize,
    },
    /// Level 1 against the novices, and each level against the one below
    Levels {
        /// The length of each match
        #[arg(long, default_value_t = 200)]
        games: usize,
        /// The highest level to measure
        #[arg(long, default_value_t = 12)]
        top: u8,
        /// Level 12's limit
        #[arg(long, default_value = "movetime=1000")]
        thinking: String,
        /// Keep the games in this folder, and resume from it
        #[arg(long)]
        journals: Option<PathBuf>,
    },
}

const FAIRY_STOCKFISH: &str =
    "cmd=/usr/games/fairy-stockfish,ranks=1-10,option.UCI_Variant=xiangqi,depth=1";

#[derive(clap::Args)]
pub(super) struct MatchArguments {
    /// Settings between commas. A limit: nodes=N, depth=N or movetime=MS. For this build: level=N,
    /// elo=N, book, weights=FILE, policy=FILE, margin.NAME=N, threads=N. For a program: cmd=COMMAND, proto=uci|ucci, ranks=0-9|1-10,
    /// option.NAME=VALUE. Or one word: random, beginner
    #[arg(value_parser = entrant)]
    first: Entrant,
    /// The other player, written likewise
    #[arg(value_parser = entrant)]
    second: Entrant,
    /// The most games to play
    #[arg(long, default_value_t = 200)]
    games: usize,
    /// Picks the openings
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Start from made-up street endgames
    #[arg(long, conflicts_with = "journal")]
    street: bool,
    /// Score a loss by perpetual check or chase as a draw
    #[arg(long)]
    perpetuals_draw: bool,
    /// End a game once both players' scores agree on its result
    #[arg(long)]
    cut_short: bool,
    /// Stop once it is clear whether the first player gains this many Elo, and fail unless so
    #[arg(long, value_name = "ELO")]
    sprt: Option<u16>,
    /// Keep the games in this file, and resume from it
    #[arg(long)]
    journal: Option<PathBuf>,
}

#[derive(clap::Args)]
pub(super) struct Selfplay {
    /// Where the games go, after those that it already holds
    file: PathBuf,
    /// How many games the file should hold
    #[arg(long)]
    games: usize,
    /// Nodes after which a move's search begins no further depth
    #[arg(long, default_value_t = 600)]
    nodes: u32,
    /// The percentage of games that start from a made-up street endgame
    #[arg(long, default_value_t = 25, value_parser = clap::value_parser!(u8).range(..=100))]
    street: u8,
    /// Picks the openings: give each file its own
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// A file of weights, or `handwritten` [default: the shipped ones]
    #[arg(long)]
    weights: Option<PathBuf>,
    /// A file of a policy, or `blank` [default: the shipped one]
    #[arg(long)]
    policy: Option<PathBuf>,
}

#[derive(clap::Args)]
pub(super) struct Training {
    /// Files of self-play games
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// Where the weights go
    #[arg(long)]
    output: PathBuf,
    /// The file of weights to go on from [default: the hand-written terms, or a blank policy]
    #[arg(long)]
    from: Option<PathBuf>,
    /// Passes over the games
    #[arg(long, default_value_t = 10)]
    epochs: u32,
    /// The highest learning rate
    #[arg(long, default_value_t = 0.004)]
    rate: f32,
    /// How strongly the network's weights are pulled back to those that they start from
    #[arg(long, default_value_t = 4.0)]
    decay: f32,
    /// How much of a position's label comes from the next one's, from 0 to 1
    #[arg(long, default_value_t = 0.7)]
    hindsight: f32,
}

pub(super) fn entrant(text: &str) -> Result<Entrant, String> {
    text.parse().map_err(|error| format!("{error:#}"))
}

pub(super) fn run(command: Command) -> anyhow::Result<()> {
    let out = &mut io::stdout().lock();
    match command {
        Command::Match(arguments) => play_match(*arguments, out),
        Command::Selfplay(Selfplay { file, games, nodes, street, seed, weights, policy }) => {
            let mut engine = Engine::new(1);
            if let Some(path) = weights {
                engine.set_weights(read_weights(&path)?);
            }
            if let Some(path) = policy {
                engine.set_policy(read_policy(&path)?);
            }
            selfplay::run(
                &mut engine,
                &file,
                games,
                selfplay::Terms { nodes: nodes.into(), street, seed },
            )
        }
        Command::Tune(arguments) => arguments.run(Subject::Terms(&*arguments.weights()?), out),
        Command::Train(arguments) => arguments.run(Subject::Network(&*arguments.weights()?), out),
        Command::TrainPolicy(arguments) => {
            let origin = read_policy(arguments.from.as_deref().unwrap_or("blank".as_ref()))?;
            arguments.run(Subject::Policy(&origin), out)
        }
        Command::TuneSearch { player, journal, pairs, rate, seed } => {
            margins::tune(&player, &journal, margins::Tuning { pairs, rate, seed }, out)
        }
        Command::FitLevels { program, bottom, top, games } => {
            levels::fit(&program, bottom.try_into()?..=top.try_into()?, games, out)
        }
        Command::Measure(benchmark) => run_benchmark(benchmark, out),
    }
}

fn run_benchmark(benchmark: Measure, out: &mut impl Write) -> anyhow::Result<()> {
    match benchmark {
        Measure::Speed { peer } => measure::speed(&peer, out),
        Measure::Inference => measure::inference(out),
        Measure::Threads { games } => measure::threads(games, out),
        Measure::Mates { table, movetime, nodes } => {
            let time = nodes.is_none().then(|| Duration::from_millis(movetime));
            measure::mates(&table, &Limits { time, nodes, ..Limits::default() }, out)
        }
        Measure::Footprint => measure::footprint(out),
        Measure::Habits { players, games } => {
            players.iter().try_for_each(|player| levels::habits(player, games, out))
        }
        Measure::Levels { games, top, thinking, journals } => {
            levels::ladder(games, top.try_into()?, &thinking, journals.as_deref(), out)
        }
    }
}

fn play_match(arguments: MatchArguments, out: &mut impl Write) -> anyhow::Result<()> {
    let MatchArguments {
        first,
        second,
        games,
        seed,
        street,
        perpetuals_draw,
        cut_short,
        sprt,
        journal,
    } = arguments;
    let gain = sprt.map(f64::from);
    let conditions = Conditions { games, seed, street, perpetuals_draw, cut_short, gain, journal };
    let standing = contest::run([&first, &second], &conditions, out)?;
    match gain.map(|gain| standing.proves(gain)) {
        Some(Some(false)) => anyhow::bail!("the test found no gain"),
        Some(None) => anyhow::bail!("the test needs more games"),
        Some(Some(true)) | None => Ok(()),
    }
}

impl Training {
    fn weights(&self) -> anyhow::Result<Arc<Weights>> {
        read_weights(self.from.as_deref().unwrap_or("handwritten".as_ref()))
    }

    fn run(&self, subject: Subject, out: &mut impl Write) -> anyhow::Result<()> {
        let Self { epochs, rate, decay, hindsight, .. } = *self;
        training::run(
            &self.games,
            subject,
            &self.output,
            Course { epochs, rate, decay, hindsight },
            out,
        )
    }
}
