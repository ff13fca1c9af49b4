//! Home: continue and play, what is worth doing today, and the way to everything else.

use dioxus::prelude::*;

use super::ladder::topic_name;
use super::levels::opponent_title;
use super::practice::{goal, lesson_title};
use crate::controller::home::{Course, Errand, Lead, Shown};
use crate::controller::route::Route;
use crate::controller::scene::Scene;
use crate::model::board::Side;
use crate::model::coach::Rating;
use crate::model::language::Language;
use crate::view::board::glyph;
use crate::view::parts::{Action, Icon, Ui};

pub(super) fn screen(ui: &Ui, shown: &Shown) -> Element {
    let (lead, scene) = &shown.lead;
    let online = ui.action("play-online", Route::Online).icon(Icon::NETWORK);
    let tiles = [
        ui.action("two-players", Route::TwoPlayers).icon(Icon::TWO),
        if shown.has_seat { online.detail(ui.say("play-online-rejoin")) } else { online },
        ui.action("from-photo", Route::Photo).icon(Icon::CAMERA),
        ui.action("set-up", Route::Editor).icon(Icon::EDIT),
        ui.action("my-games", Route::Library).icon(Icon::LIST),
        ui.action("puzzles", Route::Puzzles).icon(Icon::AIM),
        ui.action("learn", Route::Lessons).icon(Icon::BOOK),
        ui.action("explorer", Route::Explore(Vec::new(), Side::Red)).icon(Icon::FORK),
        ui.action("repertoire", Route::Repertoire).icon(Icon::REMATCH),
        ui.action("habits", Route::Habits).icon(Icon::GRAPH),
    ];
    rsx! {
        div { class: "page home",
            div { class: "bar",
                {title(ui)}
                {shown.rating.map(|rating| self::rating(ui, rating))}
                {ui.icon_button(ui.action("settings", Route::Settings).icon(Icon::SETTINGS))}
            }
            div { class: "scroll",
                div { class: "column",
                    {card(ui, lead, scene.clone())}
                    match lead {
                        Lead::Continue { .. } => ui.line_button(play(ui)),
                        Lead::Welcome | Lead::Course(_) => ui.button(play(ui)),
                        Lead::NextGame { .. } => rsx! {},
                    }
                    div { class: "card today", role: "group", aria_label: ui.say("home-today"),
                        for errand in &shown.today { {self::errand(ui, errand)} }
                    }
                    div { class: "tiles", for tile in tiles { {ui.tile(tile)} } }
                }
            }
        }
    }
}

fn play(ui: &Ui) -> Action {
    ui.action("play-computer", Route::PlayComputer)
}

fn rating(ui: &Ui, rating: Rating) -> Element {
    let id = if rating.is_provisional() { "home-rating-provisional" } else { "home-rating" };
    rsx! {
        button { class: "home-rating", "data-testid": "home-rating", onclick: ui.on(Route::Rating.into()),
            {ui.with(id, &[("rating", rating.value().into())])}
        }
    }
}

fn title(ui: &Ui) -> Element {
    let name = if ui.language() == Language::Traditional { "中國象棋" } else { "中国象棋" };
    rsx! {
        h1 { tabindex: "-1", aria_label: ui.say("app-name"),
            svg { class: "title", view_box: "-500 -500 4000 1000", "aria-hidden": "true",
                for (character , n) in name.chars().zip(0..) {
                    r#use { href: glyph(character), "x": "{n * 1000}" }
                }
            }
            if !ui.language().is_chinese() { small { {ui.say("app-name")} } }
        }
    }
}

fn card(ui: &Ui, lead: &Lead, scene: Scene) -> Element {
    let to_lessons = |id, route| ui.line_button(Action::new("welcome", ui.say(id), route));
    let ([above, title, below], button) = match *lead {
        Lead::Continue { seats, move_number, turn, is_yours } => {
            let arguments = [("number", move_number.into()), ("side", ui.side(turn).into())];
            let progress =
                ui.with(if is_yours { "resume-your-turn" } else { "resume-turn" }, &arguments);
            let texts = [ui.say("unfinished-game"), opponent_title(ui, seats), progress];
            (texts, ui.button(ui.action("continue", Route::Continue)))
        }
        Lead::Welcome => {
            let texts =
                ["welcome-question", "welcome-title", "welcome-detail"].map(|id| ui.say(id));
            (texts, to_lessons("welcome-button", Route::Lessons))
        }
        Lead::Course(Course { next, done, count, .. }) => {
            let progress =
                ui.with("welcome-progress", &[("done", done.into()), ("count", count.into())]);
            let texts = [ui.say("welcome-next"), lesson_title(ui, next), progress];
            (texts, to_lessons("lesson-continue", Route::NextLesson))
        }
        Lead::NextGame { level, best } => {
            let title = ui.with("title-computer", &[("level", level.get().into())]);
            let record = best.map_or_else(
                || ui.say("home-no-win"),
                |best| ui.with("home-best-win", &[("level", best.get().into())]),
            );
            ([ui.say("home-next-game"), title, record], ui.button(play(ui)))
        }
    };
    rsx! {
        div { class: "card resume",
            {ui.thumbnail(scene)}
            div { class: "grow", small { "{above}" } b { "{title}" } small { "{below}" } {button} }
        }
    }
}

fn errand(ui: &Ui, errand: &Errand) -> Element {
    let (id, icon, route) = match errand {
        Errand::Daily { .. } => ("home-daily", Icon::FIRE, Route::DailyPuzzle),
        Errand::Lesson(_) => ("home-lesson", Icon::BOOK, Route::NextLesson),
        Errand::Ladder(_) => ("home-ladder", Icon::FLAG, Route::Ladder(None)),
        Errand::Mistakes(_) => ("home-mistakes", Icon::UNDO, Route::Mistakes),
        Errand::Lines(_) => ("home-lines", Icon::REMATCH, Route::Drill),
        Errand::Puzzles => ("home-puzzles", Icon::AIM, Route::RatedPuzzle),
        Errand::Experience => ("experience", Icon::TROPHY, Route::Experience),
    };
    let (title, detail, share) = match *errand {
        Errand::Daily { side, goal: aim, is_solved, streak } => {
            let task = if is_solved { ui.say("puzzle-solved") } else { goal(ui, side, aim) };
            let streak =
                (streak > 0).then(|| ui.with("practice-streak", &[("days", streak.into())]));
            let detail: Vec<_> = [task].into_iter().chain(streak).collect();
            (ui.say("practice-daily"), detail.join(" · "), None)
        }
        Errand::Lesson(Course { next, number, done, count }) => {
            let title = ui.with(id, &[("number", number.into()), ("count", count.into())]);
            (title, lesson_title(ui, next), Some(100 * done / count))
        }
        Errand::Ladder(Course { next, number, done, count }) => (
            ui.with(id, &[("number", number.into())]),
            topic_name(ui, next),
            Some(100 * done / count),
        ),
        Errand::Mistakes(count) => {
            (ui.with(id, &[("count", count.into())]), ui.say("home-mistakes-detail"), None)
        }
        Errand::Lines(count) => {
            (ui.with(id, &[("count", count.into())]), ui.say("repertoire"), None)
        }
        Errand::Puzzles => (ui.say("practice-rated"), ui.say("home-puzzles-detail"), None),
        Errand::Experience => (ui.say(id), ui.say("experience-detail"), None),
    };
    let is_done = matches!(errand, Errand::Daily { is_solved: true, .. });
    rsx! {
        button { class: "row", class: if is_done { "done" }, "data-testid": id, onclick: ui.on(route.into()),
            {icon.draw()}
            span { class: "grow",
                b { "{title}" }
                small { "{detail}" }
                if let Some(percent) = share { span { class: "meter", span { style: "width:{percent}%" } } }
            }
            {if is_done { Icon::CHECK.draw() } else { Icon::NEXT.draw() }}
        }
    }
}
