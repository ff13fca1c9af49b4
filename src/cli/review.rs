//! `xiangqi review`: grades and explains each move of a game.

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::ensure;
use serde::Serialize;
use serde_json::json;

use super::LanguageOption;
use super::record_file::{RecordFile, Remarks};
use crate::model::board::{Move, Side};
use crate::model::coach::{Grade, Review, name_mate, review};
use crate::model::engine::Engine;
use crate::model::game::Game;
use crate::model::judge::{Judge, MoveLimit};
use crate::model::record::{Item, Loss, is_page};
use crate::view::coaching::Coaching;

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[command(flatten)]
    file: RecordFile,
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
    let mut remarks = Remarks::on(&file);
    let Some(game) = first_game(&file, &mut remarks)? else { return remarks.conclude() };
    ensure!(!is_page(&game), "{file} is a page of text, with no moves to review");
    let game = game.judge_at(game.main_node(usize::MAX), MoveLimit::default());
    let words = language.words();
    let coaching = Coaching { words, notation: words.language().notation() };
    let out = &mut io::stdout().lock();
    if json { print_json(out, &game, coaching) } else { print_text(out, &game, coaching) }?;
    remarks.conclude()
}

/// Stops at the next game, whether that is sound or lost.
fn first_game(file: &RecordFile, remarks: &mut Remarks) -> anyhow::Result<Option<Game>> {
    let mut first = None;
    file.read(|found| {
        match found.item {
            Item::Game(game) if first.is_none() => first = Some(game),
            Item::Problem(problem) if first.is_none() || problem.loss < Loss::Game => {
                remarks.add(problem);
            }
            _ => return ControlFlow::Break(()),
        }
        ControlFlow::Continue(())
    })?;
    Ok(first)
}

fn print_json(out: &mut impl Write, game: &Judge, coaching: Coaching) -> io::Result<()> {
    let stop = AtomicBool::new(false);
    let review = review(&mut Engine::new(16), game, Review::default(), &stop, &mut |_| {});
    let entries = review.moves.iter().enumerate().map(|(ply, reviewed)| {
        let played = reviewed.played;
        let why = review.explanation(game, ply);
        let mut line = Vec::new();
        if let Some(why) = &why {
            if !why.is_instead() {
                line.push(played);
            }
            line.extend(why.line());
        }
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
    let stop = AtomicBool::new(false);
    let mut so_far = Review::default();
    let mut printed = Ok(());
    review(&mut Engine::new(16), game, Review::default(), &stop, &mut |reviewed| {
        so_far.moves.push(reviewed.clone());
        printed = writeln!(out, "{}", last_row(game, &so_far, coaching));
        stop.store(printed.is_err(), Ordering::Relaxed);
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
    for line in mate.into_iter().chain(accuracies).chain(points) {
        writeln!(out, "{line}")?;
    }
    Ok(())
}

/// "12. C2=5" for Red, and "12… H8+7" for Black.
fn numbered(game: &Judge, ply: usize, coaching: Coaching) -> String {
    let before = &game.positions()[ply];
    let mark = if before.turn() == Side::Red { '.' } else { '…' };
    format!("{}{mark} {}", before.move_number(), coaching.notation.write(before, game.moves()[ply]))
}

fn last_row(game: &Judge, review: &Review, coaching: Coaching) -> String {
    let ply = review.moves.len() - 1;
    let reviewed = &review.moves[ply];
    let before = &game.positions()[ply];
    let name = numbered(game, ply, coaching);
    let percent = 100.0 * reviewed.chance;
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
