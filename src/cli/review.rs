//! `xiangqi review`: grades and explains each move of a game.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use serde::Serialize;
use serde_json::json;

use super::{LanguageOption, convert};
use crate::model::board::{Move, Side};
use crate::model::coach::{Grade, Review, name_mate, review};
use crate::model::engine::Engine;
use crate::model::judge::{Judge, MoveLimit};
use crate::view::coaching::Coaching;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The record, of which the first game is reviewed; - is standard input
    file: PathBuf,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    language: LanguageOption,
}

#[derive(Serialize)]
struct Entry {
    #[serde(rename = "move")]
    played: Move,
    best: Move,
    grade: Grade,
    /// Red's winning chances after the move.
    chance: f32,
    text: Option<String>,
    /// The moves that prove `text`, from the position before the move.
    line: Vec<Move>,
}

#[derive(Serialize)]
struct Report {
    start: String,
    moves: Vec<Entry>,
    accuracy: serde_json::Value,
    turning_points: Vec<usize>,
    mate: Option<&'static str>,
}

pub(super) fn run(Arguments { file, json, language }: Arguments) -> anyhow::Result<()> {
    let mut import = convert::import(&file)?;
    if let Some(game) = import.games.first() {
        let end = game.main_node(usize::MAX);
        let (game, words) = (game.judge_at(end, MoveLimit::default()), language.words());
        let coaching = Coaching { words, notation: words.language().notation() };
        let out = &mut io::stdout().lock();
        if json { print_json(out, &game, coaching) } else { print_text(out, &game, coaching) }?;
        import.problems.retain(|problem| problem.game.is_none_or(|number| number == 1));
    }
    convert::report(&file, &import.problems)
}

fn print_json(out: &mut impl Write, game: &Judge, coaching: Coaching) -> io::Result<()> {
    let stop = AtomicBool::new(false);
    let review = review(&mut Engine::new(16), game, Review::default(), &stop, &mut |_| {});
    let entries = review.moves.iter().enumerate().map(|(ply, reviewed)| {
        let (played, why) = (reviewed.played, review.explanation(game, ply));
        let lead_in = why.iter().filter(|why| !why.is_instead()).map(|_| played);
        let line = lead_in.chain(why.iter().flat_map(|why| why.line().iter().copied())).collect();
        let text = why.map(|why| coaching.explanation(&why));
        Entry {
            played,
            best: reviewed.best,
            grade: reviewed.grade,
            chance: reviewed.chance,
            text,
            line,
        }
    });
    let report = Report {
        start: game.positions()[0].to_string(),
        moves: entries.collect(),
        accuracy: json!({ "red": review.accuracy(Side::Red), "black": review.accuracy(Side::Black) }),
        turning_points: review.turning_points(),
        mate: name_mate(game).map(|mate| mate.name.id()),
    };
    writeln!(out, "{}", serde_json::to_string(&report)?)
}

/// Prints each move as soon as it is graded, and stops if nobody is reading.
fn print_text(out: &mut impl Write, game: &Judge, coaching: Coaching) -> io::Result<()> {
    let (stop, mut so_far, mut printed) = (AtomicBool::new(false), Review::default(), Ok(()));
    review(&mut Engine::new(16), game, Review::default(), &stop, &mut |reviewed| {
        so_far.moves.push(reviewed.clone());
        printed = writeln!(out, "{}", last_row(game, &so_far, coaching));
        stop.store(printed.is_err(), std::sync::atomic::Ordering::Relaxed);
    });
    printed?;
    let words = coaching.words;
    let mate = name_mate(game).map(|mate| coaching.mate_story(mate.name));
    let accuracies = Side::ALL.into_iter().filter_map(|side| {
        let percent = so_far.accuracy(side)?.into();
        Some(
            words
                .with("coach-accuracy", &[("side", words.side(side).into()), ("percent", percent)]),
        )
    });
    let points = so_far.turning_points().into_iter().map(|ply| numbered(game, ply, coaching));
    let points = Some(points.collect::<Vec<_>>().join(", ")).filter(|list| !list.is_empty());
    let points = points.map(|list| words.with("coach-turning-points", &[("moves", list.into())]));
    writeln!(out)?;
    mate.into_iter().chain(accuracies).chain(points).try_for_each(|line| writeln!(out, "{line}"))
}

/// "12. C2=5" for Red, and "12… H8+7" for Black.
fn numbered(game: &Judge, ply: usize, coaching: Coaching) -> String {
    let before = &game.positions()[ply];
    let mark = if before.turn() == Side::Red { '.' } else { '…' };
    format!("{}{mark} {}", before.move_number(), coaching.notation.write(before, game.moves()[ply]))
}

fn last_row(game: &Judge, review: &Review, coaching: Coaching) -> String {
    let ply = review.moves.len() - 1;
    let (reviewed, before) = (&review.moves[ply], &game.positions()[ply]);
    let (name, percent) = (numbered(game, ply, coaching), 100.0 * reviewed.chance);
    let indent = " ".repeat(3usize.saturating_sub(before.move_number().to_string().len()));
    let mut row = format!("{indent}{name}  {percent:3.0}%  {}", coaching.grade(reviewed.grade));
    if reviewed.grade > Grade::Good {
        let why = review.explanation(game, ply).map(|why| coaching.explanation(&why));
        for remark in why.into_iter().chain([coaching.better(before, reviewed.best)]) {
            row += &format!("\n       {remark}");
        }
    }
    row
}
