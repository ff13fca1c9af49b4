//! The command line: one file for each command.

#[cfg(feature = "app")]
mod app;
mod bench;
mod convert;
mod engine;
mod explore;
mod judge;
#[cfg(feature = "lab")]
mod lab;
mod perft;
mod play;
mod record_file;
mod review;
mod scan;
#[cfg(feature = "app")]
mod serve;
mod solve;
mod terminal;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::model::board::Position;
use crate::model::language::Language;
use crate::view::words::Words;

/// Xiangqi (Chinese chess). With no command, starts the app.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Start the app
    #[cfg(feature = "app")]
    App(app::Arguments),
    /// Play the computer in the terminal
    Play(play::Arguments),
    /// Speak UCI or UCCI on standard input and output
    Engine(engine::Arguments),
    /// Count the move sequences of a given length
    Perft(perft::Arguments),
    /// Time a fixed search
    Bench(bench::Arguments),
    /// Play moves and print the ruling as JSON
    Judge(judge::Arguments),
    /// Read a game record in any format and print it in another
    Convert(convert::Arguments),
    /// Grade and explain each move of a game
    Review(review::Arguments),
    /// Solve a position, and print the verdict as JSON
    Solve(solve::Arguments),
    /// Print what was played in a position, by masters or in some files, as JSON
    Explore(explore::Arguments),
    /// Read the position in a photo, a screenshot or a diagram
    Scan(scan::Arguments),
    /// Run a server for games over the internet
    #[cfg(feature = "app")]
    Serve(serve::Arguments),
    /// Matches, self-play, training, and the generators of assets
    #[cfg(feature = "lab")]
    Lab(lab::Arguments),
}

/// The `--fen` option. A bad FEN is bad input, not a bad command line, so it is read late.
#[derive(clap::Args)]
struct StartOption {
    /// The position to start from [default: the opening position]
    #[arg(long)]
    fen: Option<String>,
}

impl StartOption {
    fn position(&self) -> anyhow::Result<Position> {
        Ok(self.fen.as_deref().map_or(Ok(Position::start()), str::parse)?)
    }
}

/// The `--lang` option.
#[derive(clap::Args)]
struct LanguageOption {
    /// en, zh-Hans, zh-Hant or vi [default: the system's]
    #[arg(long, value_parser = parse_language)]
    lang: Option<Language>,
}

impl LanguageOption {
    fn words(&self) -> Words {
        let system = || Language::for_locale(&sys_locale::get_locale().unwrap_or_default());
        Words::new(self.lang.unwrap_or_else(system))
    }
}

/// The folder that `--data-dir` names, or else the system's folder for app data.
#[cfg(feature = "app")]
fn data_folder(given: Option<std::path::PathBuf>) -> anyhow::Result<std::path::PathBuf> {
    let usual = || Some(directories::ProjectDirs::from("", "", "xiangqi")?.data_dir().to_owned());
    given.or_else(usual).ok_or_else(|| anyhow::anyhow!("no home folder: give --data-dir"))
}

fn parse_language(tag: &str) -> Result<Language, &'static str> {
    let known = Language::ALL.into_iter().find(|language| language.tag().eq_ignore_ascii_case(tag));
    known.ok_or("the languages are en, zh-Hans, zh-Hant and vi")
}

/// Runs the `xiangqi` program with this process's arguments.
pub fn run() -> ExitCode {
    exit_code(dispatch(terminal::arguments::<Arguments>().command))
}

/// Runs the `xiangqi-engine` program, which is `xiangqi engine` for board programs that take only
/// a path.
pub fn run_engine() -> ExitCode {
    exit_code(engine::run(terminal::arguments()))
}

fn exit_code(outcome: anyhow::Result<()>) -> ExitCode {
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    // A reader such as `head` that has seen enough is not a failure.
    if error.downcast_ref::<io::Error>().is_some_and(|e| e.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    let _ = writeln!(io::stderr(), "error: {}", terminal::inert_lines(&format!("{error:#}")));
    ExitCode::FAILURE
}

fn dispatch(command: Option<Command>) -> anyhow::Result<()> {
    match command {
        #[cfg(feature = "app")]
        None => app::run(app::Arguments::parse_from(["xiangqi"])),
        #[cfg(not(feature = "app"))]
        None => anyhow::bail!("this build has no app: see `xiangqi --help` for its commands"),
        #[cfg(feature = "app")]
        Some(Command::App(arguments)) => app::run(arguments),
        Some(Command::Play(arguments)) => play::run(arguments),
        Some(Command::Engine(arguments)) => engine::run(arguments),
        Some(Command::Perft(arguments)) => perft::run(arguments),
        Some(Command::Bench(arguments)) => bench::run(arguments),
        Some(Command::Judge(arguments)) => judge::run(arguments),
        Some(Command::Convert(arguments)) => convert::run(arguments),
        Some(Command::Review(arguments)) => review::run(arguments),
        Some(Command::Solve(arguments)) => solve::run(arguments),
        Some(Command::Explore(arguments)) => explore::run(arguments),
        Some(Command::Scan(arguments)) => scan::run(arguments),
        #[cfg(feature = "app")]
        Some(Command::Serve(arguments)) => serve::run(arguments),
        #[cfg(feature = "lab")]
        Some(Command::Lab(arguments)) => lab::run(arguments),
    }
}
