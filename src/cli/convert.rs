//! `xiangqi convert`: reads a record in any format and prints it in another.

use std::io::{self, BufWriter, Write};
use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use serde::Serialize;

use super::record_file::{RecordFile, Remarks};
use super::terminal;
use crate::model::board::{Move, Position};
use crate::model::game::Game;
use crate::model::notation::Notation;
use crate::model::record::{self, Format, Item, Problem, Writer};

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[command(flatten)]
    file: RecordFile,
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

pub(super) fn run(Arguments { file, to, notation, game: only }: Arguments) -> anyhow::Result<()> {
    let mut printer = Printer::new(BufWriter::new(io::stdout().lock()), to, notation.into());
    let mut remarks = Remarks::on(&file);
    let mut games = 0;
    let mut printed = Ok(());
    let summary = file.read(|found| {
        match found.item {
            Item::Problem(problem) => remarks.add(problem),
            Item::Game(game) => {
                games += 1;
                if only.is_none_or(|only| only.get() == games) {
                    match printer.print(&game, found.path) {
                        Ok(Some(problem)) => remarks.add(problem),
                        Ok(None) => {}
                        Err(error) => printed = Err(error),
                    }
                }
            }
        }
        if printed.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })?;
    let printed = printed.and_then(|()| printer.finish());
    remarks.add_guesses(&summary);
    remarks.conclude()?;
    if let Some(number) = only
        && number.get() > games
    {
        anyhow::bail!("there is no game {number}: the last is game {games}");
    }
    Ok(printed?)
}

enum Printer<W> {
    /// One game to a line.
    Json {
        out: W,
        is_begun: bool,
    },
    Fen(W),
    Record(Writer<W>),
}

impl<W: Write> Printer<W> {
    fn new(out: W, to: Target, notation: Notation) -> Self {
        let format = match to {
            Target::Json => return Self::Json { out, is_begun: false },
            Target::Fen => return Self::Fen(out),
            Target::Pgn => Format::Pgn(notation),
            Target::Chinese => Format::Text(Notation::Simplified),
            Target::Traditional => Format::Text(Notation::Traditional),
            Target::Wxf => Format::Text(Notation::Wxf),
            Target::Vietnamese => Format::Text(Notation::Vietnamese),
            Target::Iccs => Format::Text(Notation::Iccs),
            Target::Xqf => Format::Xqf,
            Target::Dhtmlxq => Format::DhtmlXq,
        };
        Self::Record(Writer::new(out, format))
    }

    /// Returns what the format had no room for.
    fn print(&mut self, game: &Game, path: Option<&str>) -> io::Result<Option<Problem>> {
        match self {
            Self::Json { out, is_begun } => {
                let json = serde_json::to_string(&Summary::of(game, path))?;
                write!(
                    out,
                    "{}\n{}",
                    if *is_begun { ',' } else { '[' },
                    terminal::inert_json(&json)
                )?;
                *is_begun = true;
            }
            Self::Fen(out) => {
                writeln!(out, "{}", game.main_line().fold(*game.start(), |at, mv| at.after(mv)))?;
            }
            Self::Record(writer) => return writer.write(game),
        }
        Ok(None)
    }

    fn finish(self) -> io::Result<()> {
        match self {
            Self::Json { mut out, is_begun } => {
                writeln!(out, "{}\n]", if is_begun { "" } else { "[" })?;
                out.flush()
            }
            Self::Fen(mut out) => out.flush(),
            Self::Record(writer) => writer.into_inner().flush(),
        }
    }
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
    /// Within an archive.
    #[serde(skip_serializing_if = "Option::is_none")]
    path: Option<&'a str>,
}

impl<'a> Summary<'a> {
    fn of(game: &'a Game, path: Option<&'a str>) -> Self {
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
            path,
        }
    }
}
