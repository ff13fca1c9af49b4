//! A step of a lesson on the board.

use dioxus::prelude::*;

use super::exercise::{self, Controls};
use crate::controller::practice::{Event, Learning};
use crate::model::board::{Kind, Piece, Side};
use crate::model::coach::{Answer, Lesson, Task, targets};
use crate::model::notation::Notation;
use crate::view::board::{Scene, Tone, disc};
use crate::view::parts::{Action, Icon, Status, Ui};

pub(in crate::view) fn title(ui: &Ui, lesson: &Lesson) -> String {
    ui.say(&format!("lesson-{}", lesson.id))
}

/// The piece that a lesson is about, as Red has it, if it is about one.
pub(super) fn subject(lesson: &Lesson) -> Option<Kind> {
    Kind::ALL.into_iter().find(|kind| kind.name() == lesson.id)
}

pub(super) fn stage(ui: &Ui, learning: &Learning) -> Element {
    let (lesson, desk) = (learning.lesson(), &learning.desk);
    let mut scene = exercise::scene(desk, Side::Red, learning.may_move());
    if learning.step().task == Task::Collect {
        let prey = desk.position().side(Side::Black) & !desk.position().kind(Kind::General);
        scene.rings.extend(prey.into_iter().map(|point| (point, Tone::Note)));
    }
    let status =
        exercise::interruption(ui, desk, false).unwrap_or_else(|| status(ui, learning, &mut scene));
    let is_unprompted = status.icon.is_none() && learning.step().task != Task::Collect;
    let controls = match learning.answer {
        Some(Answer::Done) => Controls::Done(Box::new(way_on(ui, learning))),
        Some(Answer::Wrong) => Controls::Wrong,
        _ => Controls::Open,
    };
    let (number, steps) = (learning.number + 1, lesson.steps.len());
    let count = rsx! { if steps > 1 { span { class: "own-rating", "{number} / {steps}" } } };
    rsx! {
        div { class: "stage", class: if is_unprompted { "unprompted" },
            {ui.bar(&title(ui, lesson), count)}
            {ui.board(scene)}
            div { class: "brief", tabindex: "0", aria_live: "polite", "data-testid": "brief",
                if let Some(kind) = subject(lesson) {
                    div { class: "pair",
                        for side in Side::ALL { {disc(Piece::new(side, kind), ui.pieces())} }
                    }
                }
                p { class: "grow", {brief(ui, learning)} }
            }
            {ui.status(status.after_move(ui, &desk.judge))}
            {exercise::controls(ui, controls)}
        }
    }
}

/// A move that is to be read is taken apart in the player's own notation.
fn brief(ui: &Ui, learning: &Learning) -> String {
    let id = format!("lesson-{}-{}", learning.lesson().id, learning.number + 1);
    let Task::Read(mv) = learning.step().task else { return ui.say(&id) };
    let written = ui.cx.notation().write(&learning.step().position, mv);
    let whole = ("move", written.as_str().into());
    if ui.cx.notation() == Notation::Iccs {
        let (from, to) = (mv.from().to_string(), mv.to().to_string());
        return ui.with("lesson-coordinates", &[whole, ("from", from.into()), ("to", to.into())]);
    }
    let signs = written.chars().map(|sign| sign.to_string().into());
    let parts = ["piece", "from", "way", "to"].into_iter().zip(signs);
    ui.with(&id, &parts.chain([whole]).collect::<Vec<_>>())
}

fn way_on(ui: &Ui, learning: &Learning) -> Action {
    match learning.next_lesson() {
        _ if !learning.is_last_step() => ui.action("practice-next", Event::Next),
        Some(next) => {
            let label = ui.with("lesson-next", &[("lesson", title(ui, next).into())]);
            Action::new("practice-next", label, Event::Next)
        }
        None => ui.action("lesson-first-game", Event::FirstGame),
    }
}

fn status(ui: &Ui, learning: &Learning, scene: &mut Scene) -> Status {
    let (task, position) = (learning.step().task, learning.desk.position());
    match (learning.answer, task) {
        (Some(Answer::Done), _) => {
            let story = ui.name_mate(&learning.desk.judge, scene);
            let story = story.filter(|_| matches!(task, Task::Mate(_)));
            exercise::success(ui.say("lesson-done"), story.unwrap_or_default())
        }
        (Some(Answer::Wrong), _) => {
            let text = match task {
                Task::Collect => ui.say("lesson-stranded"),
                Task::Check => ui.say("lesson-no-check"),
                Task::Mate(_) => ui.say("lesson-no-mate"),
                Task::Any | Task::Play(_) => ui.say("lesson-other-move"),
                Task::Read(_) => {
                    let played = learning.desk.judge.moves().last();
                    let written =
                        played.map(|&mv| ui.cx.notation().write(&learning.step().position, mv));
                    ui.with("lesson-misread", &[("move", written.unwrap_or_default().into())])
                }
            };
            // Seeing the way out teaches more than being told that there is one.
            let escape = position.moves().next().filter(|_| task == Task::Mate(1));
            scene.arrows.extend(escape.map(|mv| (mv, Tone::Bad)));
            Status::marked(Icon::CLOSE, Tone::Bad, text)
        }
        (_, Task::Collect) => {
            Status::plain(ui.with("lesson-collect", &[("count", targets(position).into())]))
        }
        (Some(Answer::Again(_)), _) => {
            Status::marked(Icon::CHECK, Tone::Good, ui.say("puzzle-continues"))
        }
        (None, _) => Status::plain(ui.say("lesson-your-move")),
    }
}
