//! What is said of the position on the board: by the record or the review.

use dioxus::prelude::*;

use crate::controller::replay::{Aside, Attempt, End, Notes, Panel, Verdict};
use crate::controller::scene::Tone;
use crate::model::board::Side;
use crate::model::coach::{Grade, Label, Moment};
use crate::model::study::Departure;
use crate::view::parts::{Icon, Status, Ui};

pub(super) fn panel(ui: &Ui, panel: &Panel, ply: usize) -> Element {
    match panel {
        Panel::Hitch(hitch) => ui.status(ui.hitch_status(hitch)),
        Panel::Analysis(engine) => super::analysis::panel(ui, engine),
        Panel::Figures(figures) => super::explorer::panel(ui, figures, ply),
        Panel::Retry(attempt) => ui.status(retry(ui, attempt)),
        Panel::Notes(notes) => {
            let spoken = Status::default().after_move(ui, notes.spoken).spoken;
            let content = rsx! {
                span { class: "unseen", "{spoken} " }
                {notes.verdict.as_ref().map(|verdict| review(ui, verdict))}
                {record(ui, notes)}
                if let Some(left) = &notes.departure { p { {departure(ui, left, Some(left.before.turn()))} } }
                // Hidden from the live region, which would read out every step.
                if let Some(percent) = notes.reviewing {
                    p { class: "soft", "aria-hidden": "true", {ui.with("reviewing", &[("percent", percent.into())])} }
                }
            };
            ui.panel(None, content)
        }
    }
}

fn review(ui: &Ui, Verdict { moment, better, is_secret }: &Verdict) -> Element {
    let Moment { before, played, label, fault, merit, .. } = moment;
    let coaching = ui.coaching();
    let is_unexplained = fault.as_ref().is_none_or(|fault| fault.reason.is_none());
    let texts = [
        merit.as_ref().map(|merit| coaching.merit(merit)),
        fault.as_ref().map(|fault| coaching.fault(fault)).filter(|text| !text.is_empty()),
        (*is_secret && is_unexplained).then(|| ui.say("review-better-exists")),
    ];
    rsx! {
        b { class: grade_class(label.grade()), "data-testid": "grade", {coaching.verdict(before, *played, *label)} }
        for text in texts.into_iter().flatten() { p { "{text}" } }
        if let Some(better) = better { b { class: "text-good", {coaching.better(before, *better)} } }
    }
}

/// Where a game left the repertoire of `player`.
pub(super) fn departure(ui: &Ui, left: &Departure, player: Option<Side>) -> String {
    let write = |mv| ui.style.notation.write(&left.before, mv);
    let id = match left.prepared[..] {
        [] => "left-at-end",
        _ if player == Some(left.before.turn()) => "left-by-you",
        _ => "left-by-opponent",
    };
    let prepared: Vec<_> = left.prepared.iter().copied().map(write).collect();
    ui.with(
        id,
        &[
            ("number", left.before.move_number().into()),
            ("played", write(left.played).into()),
            ("prepared", prepared.join(" / ").into()),
        ],
    )
}

pub(super) fn grade_class(grade: Grade) -> &'static str {
    match grade {
        Grade::Best | Grade::Good => "text-good",
        Grade::Inaccuracy => "text-warn",
        Grade::Mistake | Grade::Blunder => "text-bad",
    }
}

/// As annotators write it after a move.
pub(super) fn symbol(label: Label) -> &'static str {
    match label.grade() {
        Grade::Best | Grade::Good => "!",
        Grade::Inaccuracy => "?!",
        Grade::Mistake => "?",
        Grade::Blunder => "??",
    }
}

/// The move, its comment, and how the game ended.
fn record(ui: &Ui, notes: &Notes) -> Element {
    let result = notes.end.map(|end| match end {
        End::Ruled(ruling) => ui.ruling(ruling),
        End::Recorded(outcome) => ui.outcome(outcome),
    });
    let aside = notes.aside.map(|aside| match aside {
        Aside::Trying => "trying-a-line",
        Aside::Variation => "in-a-variation",
        Aside::TakenBack => "taken-back",
        Aside::Entering => "enter-help",
        Aside::Help => "replay-help",
        Aside::Opening(id) => id,
    });
    rsx! {
        if let Some(mv) = &notes.heading { b { "{mv.number}. {ui.side(mv.side)} {mv.text}" } }
        if let Some(result) = result { b { "data-testid": "result", "{result}" } }
        if let Some(name) = notes.mate { p { {ui.coaching().mate_story(name)} } }
        if !notes.comment.is_empty() {
            div { "data-testid": "comment", for piece in &notes.comment { p { class: "selectable", "{piece}" } } }
        }
        if !notes.unplayable.is_empty() {
            p { class: "soft", {ui.say("unplayable")} for (mv , comment) in &notes.unplayable { " {mv} {comment}" } }
        }
        if let Some(id) = aside { p { class: "soft", {ui.say(id)} } }
    }
}

fn retry(ui: &Ui, attempt: &Attempt) -> Status {
    match attempt {
        Attempt::Awaited(side, played) => {
            let arguments = [("side", ui.side(*side).into()), ("move", played.into())];
            Status::marked(Icon::AIM, Tone::Note, ui.with("retry-prompt", &arguments))
        }
        Attempt::Judging => Status::plain(ui.say("status-considering")),
        Attempt::Right => Status::marked(Icon::CHECK, Tone::Good, ui.say("retry-solved")),
        Attempt::Wrong(Some(why)) => {
            Status::marked(Icon::STOP, Tone::Bad, ui.coaching().explanation(why))
        }
        Attempt::Wrong(None) => Status::marked(Icon::STOP, Tone::Bad, ui.say("retry-wrong")),
    }
}
