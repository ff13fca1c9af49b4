//! `xiangqi convert`: reads a record in any format and prints it in another.

use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use serde::Serialize;

use crate::model::board::{Move, Position};
use crate::model::game::Game;
use crate::model::notation::Notation;
use crate::model::record::{self, Format, Import, Limit, Loss, Problem};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The record, whose format is told by its content; - is standard input
    file: PathBuf,
    /// What to print
    #[arg(long, ignore_case = true)]
    to: Target,
    /// The notation of the moves in PGN
    #[arg(long, ignore_case = true, default_value = "chinese")]
    notation: Spelling,
    /// Print only this game, counted from 1 among those that could be read
    #[arg(long, value_name = "N")]
    game: Option<NonZeroUsize>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Target {
    /// A list with each game's start, main line, result, tags and counts
    Json,
    /// PGN in UTF-8, which holds everything
    Pgn,
    /// A list of moves such as 炮二平五 马８进７
    Chinese,
    /// A list of moves such as 炮二平五 馬８進７
    Traditional,
    /// A list of moves such as C2=5 H8+7
    Wxf,
    /// A list of moves such as P2-5 M8.7
    Vietnamese,
    /// A list of moves such as h2e2 h9g7
    Iccs,
    /// The position at the end of each game's main line
    Fen,
    /// XQStudio's binary format, which holds one game
    Xqf,
    /// The fields that forums and web pages embed
    Dhtmlxq,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Spelling {
    Chinese,
    Traditional,
    Wxf,
    Vietnamese,
    Iccs,
}

impl From<Spelling> for Notation {
    fn from(spelling: Spelling) -> Self {
        match spelling {
            Spelling::Chinese => Self::Simplified,
            Spelling::Traditional => Self::Traditional,
            Spelling::Wxf => Self::Wxf,
            Spelling::Vietnamese => Self::Vietnamese,
            Spelling::Iccs => Self::Iccs,
        }
    }
}

pub(super) fn run(Arguments { file, to, notation, game }: Arguments) -> anyhow::Result<()> {
    let Import { games, mut problems } = import(&file)?;
    let chosen = match game {
        Some(number) => games.get(number.get() - 1..number.get()).unwrap_or_default(),
        None => &games,
    };
    let printed = print(chosen, to, notation.into()).map(|more| problems.extend(more));
    report(&file, &problems)?;
    if let Some(number) = game.filter(|_| chosen.is_empty()) {
        anyhow::bail!("there is no game {number}: the last is game {}", games.len());
    }
    Ok(printed?)
}

/// Reads the record at `path`, or on standard input if that is `-`.
pub(super) fn import(path: &Path) -> anyhow::Result<Import> {
    // One byte past the limit is enough to be refused, however long the input.
    let most = Limit::Bytes.most() as u64;
    let mut bytes = Vec::new();
    if path == "-" {
        io::stdin().take(most + 1).read_to_end(&mut bytes).context("cannot read standard input")?;
    } else {
        let context = || format!("cannot read {}", path.display());
        let file = File::open(path).with_context(context)?;
        let size = file.metadata().with_context(context)?.len();
        ensure!(size <= most, "{} is too large: the limit is {}", path.display(), Limit::Bytes);
        file.take(most + 1).read_to_end(&mut bytes).with_context(context)?;
    }
    Ok(record::read(&bytes))
}

/// Names each problem on standard error, and fails if moves or games were lost.
pub(super) fn report(path: &Path, problems: &[Problem]) -> anyhow::Result<()> {
    let name = if path == "-" { "standard input".into() } else { path.to_string_lossy() };
    let failure = problems.iter().rposition(|problem| problem.loss >= Loss::Moves);
    let mut stderr = BufWriter::new(io::stderr().lock());
    for (_, problem) in problems.iter().enumerate().filter(|&(index, _)| Some(index) != failure) {
        let level = if problem.loss >= Loss::Moves { "error" } else { "warning" };
        let _ = writeln!(stderr, "{level}: {name}: {problem}");
    }
    failure.map_or(Ok(()), |index| anyhow::bail!("{name}: {}", problems[index]))
}

/// Returns what the format had no room for.
fn print(games: &[Game], to: Target, notation: Notation) -> io::Result<Vec<Problem>> {
    let mut out = BufWriter::new(io::stdout().lock());
    let format = match to {
        Target::Json => return print_json(&mut out, games).map(|()| Vec::new()),
        Target::Fen => return print_fens(&mut out, games).map(|()| Vec::new()),
        Target::Pgn => Format::Pgn(notation),
        Target::Chinese => Format::Text(Notation::Simplified),
        Target::Traditional => Format::Text(Notation::Traditional),
        Target::Wxf => Format::Text(Notation::Wxf),
        Target::Vietnamese => Format::Text(Notation::Vietnamese),
        Target::Iccs => Format::Text(Notation::Iccs),
        Target::Xqf => Format::Xqf,
        Target::Dhtmlxq => Format::DhtmlXq,
    };
    let export = record::write(games, format);
    out.write_all(&export.bytes)?;
    out.flush().map(|()| export.problems)
}

fn print_fens(out: &mut impl Write, games: &[Game]) -> io::Result<()> {
    for game in games {
        writeln!(out, "{}", game.main_line().fold(*game.start(), |at, mv| at.after(mv)))?;
    }
    out.flush()
}

#[derive(Serialize)]
struct Summary<'a> {
    start: &'a Position,
    moves: Vec<Move>,
    result: &'static str,
    tags: serde_json::Map<String, serde_json::Value>,
    /// The recorded moves of all lines, the unplayable among them.
    nodes: usize,
    comments: usize,
    unplayable: usize,
}

impl<'a> From<&'a Game> for Summary<'a> {
    fn from(game: &'a Game) -> Self {
        let unplayable = || game.nodes().flat_map(|node| game.unplayable(node));
        let comments = (game.nodes().map(|node| game.comment(node)))
            .chain(unplayable().map(|(_, comment)| comment.as_str()));
        Self {
            start: game.start(),
            moves: game.main_line().collect(),
            result: record::result_code(game.outcome),
            tags: game.tags.iter().map(|(name, value)| (name.clone(), (&**value).into())).collect(),
            nodes: game.nodes().count() - 1 + unplayable().count(),
            comments: comments.filter(|comment| !comment.is_empty()).count(),
            unplayable: unplayable().count(),
        }
    }
}

/// One game to a line.
fn print_json(out: &mut impl Write, games: &[Game]) -> io::Result<()> {
    write!(out, "[")?;
    for (index, game) in games.iter().enumerate() {
        writeln!(out, "{}", if index == 0 { "" } else { "," })?;
        serde_json::to_writer(&mut *out, &Summary::from(game))?;
    }
    writeln!(out, "\n]")?;
    out.flush()
}
