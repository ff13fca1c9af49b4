//! A puzzle, a step of a lesson or an endgame on the board.

use dioxus::prelude::*;

use super::{names, remarks};
use crate::controller::practice::{
    Brief, Controls, Event, PuzzleStake, Remark, Source, Stage, WayOn,
};
use crate::model::board::{Move, Piece, Side};
use crate::model::coach::{Goal, Lesson, Rating};
use crate::model::notation::Notation;
use crate::view::board::disc;
use crate::view::parts::{Action, Icon, Ui};
use crate::view::screens::rating::change;

pub(super) fn stage(ui: &Ui, stage: &Stage) -> Element {
    let board = ui.board(stage.scene.clone());
    let mut status = remarks::status(ui, &stage.remark);
    if matches!(stage.brief, Brief::Puzzle { stake: PuzzleStake::Open, .. })
        && matches!(stage.remark, Remark::MateIn(_) | Remark::WinMaterial)
    {
        status.text = ui.with("puzzle-rated", &[("prompt", status.text.into())]);
    }
    let status = ui.status(status.after_move(ui, stage.spoken));
    let controls = controls(ui, stage.controls);
    match &stage.brief {
        Brief::Puzzle { source, side, goal, difficulty, rating, stake, strip } => {
            let title = ui.say(&match *source {
                Source::Daily => "practice-daily".to_owned(),
                Source::Rated(None) => "puzzles".to_owned(),
                Source::Rated(Some(theme)) => names::theme_id(theme),
                Source::Mistakes => "practice-mistakes".to_owned(),
                Source::Failed(_) => "practice-failed".to_owned(),
            });
            let detail = match goal {
                Goal::Improve { .. } => ui.say("puzzle-from-your-game"),
                _ => {
                    let id = match stake {
                        PuzzleStake::Open | PuzzleStake::Counted(_) => "puzzle-difficulty",
                        PuzzleStake::Hinted => "puzzle-hinted",
                        PuzzleStake::Unrated => "puzzle-unrated",
                    };
                    ui.with(id, &[("rating", difficulty.into())])
                }
            };
            let (side, name) = (*side, names::goal(ui, *side, *goal));
            let corner =
                rsx! { if *source != Source::Mistakes { {own_rating(ui, *rating, *stake)} } };
            rsx! {
                div { class: "stage",
                    {ui.bar(&title, corner)}
                    {ui.seat(side, &name, rsx! { small { "{detail}" } }, rsx! {})}
                    {board}
                    {status}
                    {ui.move_strip(strip)}
                    {controls}
                }
            }
        }
        Brief::Lesson { lesson, step, reading } => {
            let steps = lesson.steps.len();
            let count =
                rsx! { if steps > 1 { span { class: "own-rating", "{step + 1} / {steps}" } } };
            let is_unprompted = stage.remark == Remark::YourMove;
            rsx! {
                div { class: "stage", class: if is_unprompted { "unprompted" },
                    {ui.bar(&names::lesson_title(ui, lesson), count)}
                    {board}
                    div { class: "brief", tabindex: "0", aria_live: "polite", "data-testid": "brief",
                        if let Some(kind) = names::subject(lesson) {
                            div { class: "pair",
                                for side in Side::ALL { {disc(Piece::new(side, kind), ui.style.pieces)} }
                            }
                        }
                        p { class: "grow", {lesson_text(ui, lesson, *step, reading.as_ref())} }
                    }
                    {status}
                    {controls}
                }
            }
        }
        Brief::Endgame(drill) => rsx! {
            div { class: "stage",
                {ui.bar(&names::drill_title(ui, drill), rsx! {})}
                {board}
                div { class: "brief", tabindex: "0", "data-testid": "brief",
                    p { class: "grow", {ui.say(&format!("drill-{}-how", drill.id))} }
                }
                {status}
                {controls}
            }
        },
    }
}

fn own_rating(ui: &Ui, rating: Rating, stake: PuzzleStake) -> Element {
    let id = if rating.is_provisional() {
        "practice-provisional-rating"
    } else {
        "practice-your-rating"
    };
    rsx! {
        span { class: "own-rating", "data-testid": "rating",
            {ui.with(id, &[("rating", rating.value().into())])}
            if let PuzzleStake::Counted(points) = stake { {change(points)} }
        }
    }
}

/// A move that is to be read is taken apart in the player's own notation.
fn lesson_text(ui: &Ui, lesson: &Lesson, step: usize, reading: Option<&(Move, String)>) -> String {
    let id = format!("lesson-{}-{}", lesson.id, step + 1);
    let Some((mv, written)) = reading else { return ui.say(&id) };
    let whole = ("move", written.as_str().into());
    if ui.style.notation == Notation::Iccs {
        let (from, to) = (mv.from().to_string(), mv.to().to_string());
        return ui.with("lesson-coordinates", &[whole, ("from", from.into()), ("to", to.into())]);
    }
    let signs = written.chars().map(|sign| sign.to_string().into());
    let parts = ["piece", "from", "way", "to"].into_iter().zip(signs);
    ui.with(&id, &parts.chain([whole]).collect::<Vec<_>>())
}

/// One row, of one height in every state, so that the board never moves.
fn controls(ui: &Ui, controls: Controls) -> Element {
    let hint = ui.action("hint", Event::Hint).icon(Icon::HINT);
    let restart = ui.action("practice-restart", Event::Retry).icon(Icon::REMATCH);
    let skip = ui.action("practice-skip", Event::Next).icon(Icon::STEP);
    let (minor, major) = match controls {
        Controls::Open => return ui.tools([hint, restart, skip]),
        Controls::Wrong => (hint, ui.action("practice-retry", Event::Retry)),
        Controls::Done(way) => (restart, way_on(ui, way)),
    };
    rsx! {
        div { class: "tools way-on", {ui.icon_button(minor)} {ui.button(major)} }
    }
}

fn way_on(ui: &Ui, way: WayOn) -> Action {
    match way {
        WayOn::Next => ui.action("practice-next", Event::Next),
        WayOn::NextPuzzle => ui.action("practice-next-puzzle", Event::Next),
        WayOn::NextLesson(next) => {
            let label = ui.with("lesson-next", &[("lesson", names::lesson_title(ui, next).into())]);
            Action::new("practice-next", label, Event::Next)
        }
        WayOn::FirstGame => ui.action("lesson-first-game", Event::FirstGame),
    }
}
