//! `xiangqi review`: grades and explains each move of a game.

use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;
use std::sync::atomic::AtomicBool;

use anyhow::{Context, ensure};
use serde::Serialize;
use serde_json::json;

use super::LanguageOption;
use super::record_file::{RecordFile, Remarks};
use crate::model::board::{Move, Side};
use crate::model::coach::{
    Effort, Grade, Moment, Review, Stage, Summary, Viewpoint, name_mate, review,
};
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
    praise: Option<String>,
}

#[derive(Serialize)]
struct Report {
    start: String,
    moves: Vec<Entry>,
    accuracy: serde_json::Value,
    hanging: serde_json::Value,
    story: String,
    turning_points: Vec<usize>,
    mate: Option<&'static str>,
}

pub(super) fn run(Arguments { file, json, language }: Arguments) -> anyhow::Result<()> {
    let mut remarks = Remarks::on(&file);
    let Some(game) = first_game(&file, &mut remarks)? else { return remarks.conclude() };
    ensure!(!is_page(&game), "{file} is a page of text, with no moves to review");
    let recorded = game.outcome;
    let game = &game.judge_at(game.main_node(usize::MAX), MoveLimit::default());
    let words = language.words();
    let coaching = Coaching { words, notation: words.language().notation() };
    let ruling = game.ruling().filter(|_| !game.position().has_legal_move());
    let view =
        Viewpoint { outcome: ruling.map(|r| r.outcome).or(recorded), ..Viewpoint::default() };
    let review = &deep_review(game, coaching);
    let findings = Findings {
        game,
        review,
        summary: review.summary(game, view).context("the review did not finish")?,
        moments: (0..review.moves.len()).filter_map(|ply| review.moment(game, ply, view)).collect(),
        turning_points: review.turning_points(view),
        coaching,
    };
    let out = &mut io::stdout().lock();
    if json { findings.print_json(out) } else { findings.print_text(out) }?;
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

/// Shows how far it has got, if a person is watching.
fn deep_review(game: &Judge, coaching: Coaching) -> Review {
    let is_watched = io::stderr().is_terminal();
    let show = |text: &str| {
        if is_watched {
            eprint!("\r{text:30}\r");
        }
    };
    let stop = AtomicBool::new(false);
    let review = review(game, Review::default(), Effort::full(), &stop, &mut |review| {
        if let Stage::Deepening(work) = &review.stage {
            let percent = ((100.0 * work.headway().share) as u8).into();
            show(&coaching.words.with("reviewing", &[("percent", percent)]));
        }
    });
    show("");
    review
}

/// A finished review, with all that is said of it.
struct Findings<'a> {
    game: &'a Judge,
    review: &'a Review,
    summary: Summary,
    moments: Vec<Moment>,
    turning_points: Vec<usize>,
    coaching: Coaching,
}

impl Findings<'_> {
    fn print_json(self, out: &mut impl Write) -> io::Result<()> {
        let Self { game, review, summary, moments, turning_points, coaching } = self;
        let entries = moments.iter().zip(&review.moves).map(|(moment, reviewed)| {
            let why = moment.fault.as_ref().and_then(|fault| fault.reason.as_ref());
            let first = why.filter(|why| !why.is_instead()).map(|_| moment.played);
            Entry {
                played: moment.played,
                best: moment.best,
                grade: reviewed.grade,
                chance: reviewed.chance,
                text: moment.fault.as_ref().map(|fault| coaching.fault(fault)),
                line: first
                    .into_iter()
                    .chain(why.into_iter().flat_map(|why| why.line().to_vec()))
                    .collect(),
                praise: moment.merit.as_ref().map(|merit| coaching.merit(merit)),
            }
        });
        let ([red, black], [red_hanging, black_hanging]) = (summary.accuracy, &summary.hanging);
        let report = Report {
            start: game.positions()[0].to_string(),
            moves: entries.collect(),
            accuracy: json!({ "red": red, "black": black }),
            hanging: json!({ "red": red_hanging.len(), "black": black_hanging.len() }),
            story: coaching.story(&summary.story, None),
            turning_points,
            mate: name_mate(game).map(|mate| mate.name.id()),
        };
        writeln!(out, "{}", serde_json::to_string(&report)?)
    }

    fn print_text(self, out: &mut impl Write) -> io::Result<()> {
        let (coaching, words) = (self.coaching, self.coaching.words);
        for (moment, reviewed) in self.moments.iter().zip(&self.review.moves) {
            writeln!(out, "{}", row(moment, reviewed.chance, coaching))?;
        }
        let story = Some(coaching.story(&self.summary.story, None)).filter(|text| !text.is_empty());
        let mate = name_mate(self.game).map(|mate| coaching.mate_story(mate.name));
        let tallies = Side::ALL.into_iter().flat_map(|side| {
            let accuracy = self.summary.accuracy[side.index()].map(|percent| {
                let arguments = [("side", words.side(side).into()), ("percent", percent.into())];
                words.with("coach-accuracy", &arguments)
            });
            let kinds = Some(&self.summary.hanging[side.index()]).filter(|kinds| !kinds.is_empty());
            accuracy.into_iter().chain(kinds.map(|kinds| coaching.hanging(side, kinds, None)))
        });
        let points = self.turning_points.iter().map(|&ply| coaching.numbered(&self.moments[ply]));
        let points = Some(points.collect::<Vec<_>>().join(", ")).filter(|list| !list.is_empty());
        let points =
            points.map(|list| words.with("coach-turning-points", &[("moves", list.into())]));
        writeln!(out)?;
        for line in story.into_iter().chain(mate).chain(tallies).chain(points) {
            writeln!(out, "{line}")?;
        }
        Ok(())
    }
}

fn row(moment: &Moment, chance: f32, coaching: Coaching) -> String {
    let indent = " ".repeat(3usize.saturating_sub(moment.before.move_number().to_string().len()));
    let (name, grade) = (coaching.numbered(moment), coaching.grade(moment.label));
    let remarks = [
        moment.merit.as_ref().map(|merit| coaching.merit(merit)),
        moment.fault.as_ref().map(|fault| coaching.fault(fault)),
        (moment.label.grade() > Grade::Good).then(|| coaching.better(&moment.before, moment.best)),
    ];
    let first = format!("{indent}{name}  {:3.0}%  {grade}", 100.0 * chance);
    remarks.into_iter().flatten().fold(first, |row, remark| format!("{row}\n       {remark}"))
}
