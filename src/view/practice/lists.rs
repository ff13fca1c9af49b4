//! The pages from which an exercise is chosen.

use dioxus::prelude::*;

use super::{endgame, lesson, puzzle};
use crate::controller::practice::{Event, Page, Source};
use crate::model::board::{Piece, Side};
use crate::model::coach::{Drill, Lesson, Puzzle, Theme};
use crate::model::settings::{PieceSet, Preference};
use crate::view::board::{Scene, disc};
use crate::view::parts::{Action, Icon, Ui};

pub(super) fn puzzles(ui: &Ui) -> Element {
    let progress = &ui.cx.progress;
    let drills = Drill::all().iter().filter(|drill| progress.has_finished_endgame(drill.id));
    let drills = format!("{} / {}", drills.count(), Drill::all().len());
    let rating = match progress.rating() {
        rating if rating.is_provisional() => {
            ui.with("practice-provisional-rating", &[("rating", rating.value().into())])
        }
        rating => rating.value().to_string(),
    };
    let content = rsx! {
        {daily(ui)}
        div { class: "rows",
            {mistakes(ui)}
            {ui.link_row(ui.action("practice-endgames", Event::Show(Page::Endgames)).detail(drills))}
            {ui.link_row(ui.action("practice-rating", Event::Show(Page::Rating)).detail(rating))}
        }
        h2 { {ui.say("practice-themes")} }
        div { class: "tiles themes", for theme in Theme::ALL { {theme_tile(ui, theme)} } }
    };
    let rated = ui.action("practice-rated", Event::Solve(Source::Rated(None)));
    ui.page(&ui.say("puzzles"), content, ui.button(rated))
}

fn daily(ui: &Ui) -> Element {
    let (today, progress) = (ui.cx.now.day(), &ui.cx.progress);
    let daily = Puzzle::daily(today);
    let scene = Scene::new(&daily.position, None, daily.position.turn() == Side::Black);
    let is_solved = progress.has_solved_daily(today);
    let label = ui.say(if is_solved { "practice-solve-again" } else { "practice-solve" });
    rsx! {
        div { class: "card resume",
            {ui.thumbnail(scene)}
            div { class: "grow",
                small { {ui.say("practice-daily")} }
                b { {puzzle::goal(ui, daily)} }
                small { class: if is_solved { "text-good" }, "data-testid": "streak",
                    {ui.with("practice-streak", &[("days", progress.streak(today).into())])}
                }
                {ui.line_button(Action::new("practice-daily", label, Event::Solve(Source::Daily)))}
            }
        }
    }
}

fn mistakes(ui: &Ui) -> Element {
    let (today, progress) = (ui.cx.now.day(), &ui.cx.progress);
    let due = progress.mistakes_due(today).count();
    if due > 0 {
        let detail = ui.with("practice-mistakes-due", &[("count", due.into())]);
        return ui.link_row(
            ui.action("practice-mistakes", Event::Solve(Source::Mistakes)).detail(detail),
        );
    }
    let days = progress.next_mistake_day().map(|day| day.saturating_sub(today));
    let later = days.map(|days| ui.with("practice-mistakes-later", &[("days", days.into())]));
    rsx! {
        div { class: "row", "data-testid": "practice-mistakes",
            span { class: "grow",
                {ui.say("practice-mistakes")}
                small { {later.unwrap_or_else(|| ui.say("practice-mistakes-none"))} }
            }
        }
    }
}

fn theme_tile(ui: &Ui, theme: Theme) -> Element {
    let puzzles = || Puzzle::all().iter().filter(|puzzle| puzzle.themes.contains(&theme));
    let solved = puzzles().filter(|puzzle| ui.cx.progress.has_solved(puzzle)).count();
    let id = format!("puzzle-theme-{}", theme.id());
    let action = ui.action(&id, Event::Solve(Source::Rated(Some(theme))));
    ui.tile(action.detail(format!("{solved} / {}", puzzles().count())))
}

pub(super) fn lessons(ui: &Ui) -> Element {
    let is_done = |lesson: &Lesson| ui.cx.progress.has_finished_lesson(lesson.id);
    let content = rsx! {
        p { class: "soft", {ui.say("lesson-introduction")} }
        if !ui.language().is_chinese() { {piece_offer(ui)} }
        div { class: "rows",
            for (index , lesson) in Lesson::all().iter().enumerate() {
                button { class: "row course", "data-testid": "lesson-{lesson.id}", "data-done": is_done(lesson),
                    onclick: ui.on(Event::Learn(index).into()),
                    match lesson::subject(lesson) {
                        Some(kind) => disc(Piece::new(Side::Red, kind), ui.pieces()),
                        None => rsx! { span { class: "ordinal", "{index + 1}" } },
                    }
                    span { class: "grow", {lesson::title(ui, lesson)} }
                    {tick(ui, is_done(lesson))}
                }
            }
        }
    };
    let next = match ui.cx.progress.next_lesson() {
        Some(0) => ui.action("lesson-begin", Event::Learn(0)),
        Some(index) => ui.action("lesson-continue", Event::Learn(index)),
        None => ui.action("lesson-first-game", Event::FirstGame),
    };
    ui.page(&ui.say("learn"), content, ui.button(next))
}

fn piece_offer(ui: &Ui) -> Element {
    let has_pictures = ui.pieces() == PieceSet::Pictures;
    let characters = if has_pictures { ui.characters() } else { ui.pieces() };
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

pub(super) fn endgames(ui: &Ui) -> Element {
    let is_done = |drill: &Drill| ui.cx.progress.has_finished_endgame(drill.id);
    let content = rsx! {
        p { class: "soft", {ui.say("drill-introduction")} }
        for (heading , is_defence) in [("drill-to-win", false), ("drill-to-hold", true)] {
            h2 { {ui.say(heading)} }
            div { class: "rows",
                for (index , drill) in Drill::all().iter().enumerate().filter(|(_, d)| d.is_defence() == is_defence) {
                    button { class: "row course", "data-testid": "drill-{drill.id}", "data-done": is_done(drill),
                        onclick: ui.on(Event::Drill(index).into()),
                        span { class: "grow", {endgame::title(ui, drill)} }
                        {tick(ui, is_done(drill))}
                    }
                }
            }
        }
    };
    ui.page(&ui.say("practice-endgames"), content, rsx! {})
}

fn tick(ui: &Ui, is_done: bool) -> Element {
    rsx! {
        if is_done { span { class: "unseen", {ui.say("practice-finished")} } }
        {if is_done { Icon::CHECK } else { Icon::NEXT }.draw()}
    }
}
