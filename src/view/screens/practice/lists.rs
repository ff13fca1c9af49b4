//! The pages from which an exercise is chosen.

use dioxus::prelude::*;

use super::names;
use crate::controller::practice::{
    EndgameList, EndingList, Event, FailedList, LessonList, Page, PuzzleList, Revision, Source,
};
use crate::model::board::{Piece, Side};
use crate::model::coach::{Discipline, Theme};
use crate::model::settings::{PieceSet, Preference};
use crate::view::board::disc;
use crate::view::parts::{Action, Icon, Ui};

pub(super) fn puzzles(ui: &Ui, list: &PuzzleList) -> Element {
    let drills = format!("{} / {}", list.endgames.0, list.endgames.1);
    let rating = match list.rating {
        rating if rating.is_provisional() => {
            ui.with("practice-provisional-rating", &[("rating", rating.value().into())])
        }
        rating => rating.value().to_string(),
    };
    let content = rsx! {
        {daily(ui, list)}
        div { class: "rows",
            {mistakes(ui, list.revision)}
            if list.failed > 0 {
                {ui.link_row(ui.action("practice-failed", Event::Show(Page::Failed)).detail(list.failed.to_string()))}
            }
            {ui.link_row(ui.action("ladder", Event::Ladder))}
            {ui.link_row(ui.action("practice-endgames", Event::Show(Page::Endgames)).detail(drills))}
            {ui.link_row(ui.action("practice-puzzle-rating", Event::Show(Page::Rating(Discipline::Puzzles))).detail(rating))}
        }
        h2 { {ui.say("practice-themes")} }
        div { class: "tiles themes", for &theme in &list.themes { {theme_tile(ui, theme)} } }
    };
    let rated = ui.action("practice-rated", Event::Solve(Source::Rated(None)));
    ui.page(&ui.say("puzzles"), content, ui.button(rated))
}

fn daily(ui: &Ui, list: &PuzzleList) -> Element {
    let ((scene, side, goal), is_solved) = (list.daily.clone(), list.has_solved_daily);
    let label = ui.say(if is_solved { "practice-solve-again" } else { "practice-solve" });
    rsx! {
        div { class: "card resume",
            {ui.thumbnail(scene)}
            div { class: "grow",
                small { {ui.say("practice-daily")} }
                b { {names::goal(ui, side, goal)} }
                small { class: if is_solved { "text-good" }, "data-testid": "streak",
                    {ui.with("practice-streak", &[("days", list.streak.into())])}
                }
                {ui.line_button(Action::new("practice-daily", label, Event::Solve(Source::Daily)))}
            }
        }
    }
}

fn mistakes(ui: &Ui, revision: Revision) -> Element {
    let note = match revision {
        Revision::Due(count) => {
            let detail = ui.with("practice-mistakes-due", &[("count", count.into())]);
            let action = ui.action("practice-mistakes", Event::Solve(Source::Mistakes));
            return ui.link_row(action.detail(detail));
        }
        Revision::InDays(days) => ui.with("practice-mistakes-later", &[("days", days.into())]),
        Revision::Nothing => ui.say("practice-mistakes-none"),
    };
    rsx! {
        div { class: "row", "data-testid": "practice-mistakes",
            span { class: "grow",
                {ui.say("practice-mistakes")}
                small { "{note}" }
            }
        }
    }
}

pub(super) fn failed(ui: &Ui, FailedList { first, more }: &FailedList) -> Element {
    let content = rsx! {
        p { class: "soft", {ui.say(if first.is_empty() { "practice-failed-none" } else { "practice-failed-about" })} }
        div { class: "tiles failed",
            for (place , ((scene , side , goal) , difficulty)) in first.iter().enumerate() {
                button { class: "card tile", "data-testid": "failed-{place}", onclick: ui.on(Event::Solve(Source::Failed(place)).into()),
                    {ui.thumbnail(scene.clone())}
                    b { {names::goal(ui, *side, *goal)} }
                    small { {ui.with("puzzle-difficulty", &[("rating", difficulty.into())])} }
                }
            }
        }
        if *more > 0 { p { class: "soft", {ui.with("practice-failed-more", &[("count", more.into())])} } }
    };
    ui.page(&ui.say("practice-failed"), content, rsx! {})
}

fn theme_tile(ui: &Ui, (theme, solved, count): (Theme, usize, usize)) -> Element {
    let action = ui.action(&names::theme_id(theme), Event::Solve(Source::Rated(Some(theme))));
    ui.tile(action.detail(format!("{solved} / {count}")))
}

pub(super) fn lessons(ui: &Ui, list: &LessonList) -> Element {
    let content = rsx! {
        p { class: "soft", {ui.say("lesson-introduction")} }
        if !ui.language().is_chinese() { {piece_offer(ui)} }
        div { class: "rows",
            for (index , &(lesson , left)) in list.lessons.iter().enumerate() {
                button { class: "row course", "data-testid": "lesson-{lesson.id}", "data-done": left == 0,
                    onclick: ui.on(Event::Learn(index).into()),
                    match names::subject(lesson) {
                        Some(kind) => disc(Piece::new(Side::Red, kind), ui.style.pieces),
                        None => rsx! { span { class: "ordinal", "{index + 1}" } },
                    }
                    span { class: "grow", {names::lesson_title(ui, lesson)} }
                    if (1..lesson.steps.len()).contains(&left) { small { "{lesson.steps.len() - left} / {lesson.steps.len()}" } }
                    {tick(ui, left == 0)}
                }
            }
        }
    };
    let next = match list.next {
        Some(0) => ui.action("lesson-begin", Event::Learn(0)),
        Some(index) => ui.action("lesson-continue", Event::Learn(index)),
        None => ui.action("lesson-first-game", Event::FirstGame),
    };
    ui.page(&ui.say("learn"), content, ui.button(next))
}

fn piece_offer(ui: &Ui) -> Element {
    let has_pictures = ui.style.pieces == PieceSet::Pictures;
    let characters = if has_pictures { ui.style.characters } else { ui.style.pieces };
    let sets = [
        ui.action("lesson-characters", Preference::Pieces(characters)).chosen(!has_pictures),
        ui.action("pieces-pictures", Preference::Pieces(PieceSet::Pictures)).chosen(has_pictures),
    ];
    rsx! {
        div { class: "card offer",
            p { {ui.say("lesson-pieces")} }
            {ui.sample_pieces()}
            {ui.bare_choices(&ui.say("pieces"), sets)}
        }
    }
}

pub(super) fn endgames(ui: &Ui, list: &EndgameList) -> Element {
    let content = rsx! {
        p { class: "soft", {ui.say("drill-introduction")} }
        for (heading , drills) in [("drill-to-win", &list.to_win), ("drill-to-hold", &list.to_hold)] {
            h2 { {ui.say(heading)} }
            div { class: "rows",
                for &(index , drill , is_done) in drills {
                    button { class: "row course", "data-testid": "drill-{drill.id}", "data-done": is_done,
                        onclick: ui.on(Event::Drill(index).into()),
                        span { class: "grow", {names::drill_title(ui, drill)} }
                        {tick(ui, is_done)}
                    }
                }
            }
        }
    };
    ui.page(
        &ui.say("practice-endgames"),
        content,
        ui.line_button(ui.action("practice-endings", Event::Show(Page::Endings))),
    )
}

pub(super) fn endings(ui: &Ui, list: &EndingList) -> Element {
    let label = |sides: &[Vec<Piece>; 2]| {
        let [strong, weak] = sides.each_ref().map(|pieces| {
            pieces.iter().map(|&piece| ui.piece(piece)).collect::<Vec<_>>().join(", ")
        });
        ui.with("ending-name", &[("strong", strong.into()), ("weak", weak.into())])
    };
    let content = rsx! {
        p { class: "soft", {ui.say("endings-introduction")} }
        div { class: "tiles endings",
            for (name , sides , is_done) in list {
                button { class: "card tile course", "data-testid": "ending-{name}", "data-done": *is_done, aria_label: label(sides),
                    onclick: ui.on(Event::Ending(name).into()),
                    for &piece in &sides[0] { {disc(piece, ui.style.pieces)} }
                    span { class: "against", "–" }
                    for &piece in &sides[1] { {disc(piece, ui.style.pieces)} }
                    if *is_done { {Icon::CHECK.draw()} }
                }
            }
        }
    };
    ui.page(&ui.say("practice-endings"), content, rsx! {})
}

fn tick(ui: &Ui, is_done: bool) -> Element {
    rsx! {
        if is_done { span { class: "unseen", {ui.say("practice-finished")} } }
        {if is_done { Icon::CHECK } else { Icon::NEXT }.draw()}
    }
}
