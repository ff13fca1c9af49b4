//! Home: continue, play, and the way to everything else.

use dioxus::prelude::*;

use super::levels::opponent_title;
use crate::controller::screen::Route;
use crate::model::board::Position;
use crate::model::coach::Lesson;
use crate::model::language::Language;
use crate::model::saved::{SavedGame, Seat};
use crate::view::board::{Scene, glyph};
use crate::view::parts::{Action, Icon, Ui};
use crate::view::practice::lesson_title;

pub(super) fn screen(ui: &Ui) -> Element {
    let play = ui.action("play-computer", Route::PlayComputer);
    let lead = match &ui.cx.unfinished {
        Some(saved) => Some(resume(ui, saved)),
        None => ui
            .cx
            .progress
            .next_lesson()
            .filter(|_| !ui.cx.settings.has_played)
            .map(|next| course(ui, next)),
    };
    let has_seat = ui.cx.settings.online.ticket.is_some();
    let online_detail = if has_seat { "play-online-rejoin" } else { "play-online-detail" };
    let tiles = [
        ("two-players", "two-players-detail", Icon::TWO, Route::TwoPlayers),
        ("play-online", online_detail, Icon::NETWORK, Route::Online),
        ("puzzles", "puzzles-detail", Icon::AIM, Route::Puzzles),
        ("set-up", "set-up-detail", Icon::EDIT, Route::Editor),
        ("my-games", "my-games-detail", Icon::LIST, Route::Library),
        ("learn", "learn-detail", Icon::BOOK, Route::Lessons),
    ];
    rsx! {
        div { class: "page home",
            div { class: "bar",
                {title(ui)}
                {ui.icon_button(ui.action("settings", Route::Settings).icon(Icon::SETTINGS))}
            }
            div { class: "scroll",
                div { class: "column",
                    {lead}
                    if ui.cx.unfinished.is_some() { {ui.line_button(play)} } else { {ui.button(play)} }
                    div { class: "tiles",
                        for (id , detail , icon , route) in tiles {
                            {ui.tile(ui.action(id, route).icon(icon).detail(ui.say(detail)))}
                        }
                    }
                }
            }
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

fn resume(ui: &Ui, saved: &SavedGame) -> Element {
    let Some(table) = &saved.table else { return rsx! {} };
    let judge = saved.judge_at(saved.current_node());
    let position = judge.position();
    let is_yours = table.lone_player().is_some() && table.seat(position.turn()) == Seat::Human;
    let arguments =
        [("number", position.move_number().into()), ("side", ui.side(position.turn()).into())];
    let progress = ui.with(if is_yours { "resume-your-turn" } else { "resume-turn" }, &arguments);
    let scene = Scene::new(position, judge.moves().last().copied(), table.flipped);
    let button = ui.button(ui.action("continue", Route::Continue));
    card(ui, scene, [ui.say("unfinished-game"), opponent_title(ui, table.seats), progress], button)
}

/// The way into the lessons, or on to the one with the index `next`.
fn course(ui: &Ui, next: usize) -> Element {
    let all = Lesson::all();
    let done = all.iter().filter(|lesson| ui.cx.progress.has_finished_lesson(lesson.id)).count();
    if done == 0 {
        return welcome(ui);
    }
    let progress =
        ui.with("welcome-progress", &[("done", done.into()), ("count", all.len().into())]);
    let texts = [ui.say("welcome-next"), lesson_title(ui, &all[next]), progress];
    let button =
        ui.line_button(Action::new("welcome", ui.say("lesson-continue"), Route::NextLesson));
    card(ui, Scene::new(&all[next].steps[0].position, None, false), texts, button)
}

fn welcome(ui: &Ui) -> Element {
    let button = ui.line_button(Action::new("welcome", ui.say("welcome-button"), Route::Lessons));
    let texts = ["welcome-question", "welcome-title", "welcome-detail"].map(|id| ui.say(id));
    card(ui, Scene::new(&Position::start(), None, false), texts, button)
}

fn card(ui: &Ui, scene: Scene, [above, title, below]: [String; 3], button: Element) -> Element {
    rsx! {
        div { class: "card resume",
            {ui.thumbnail(scene)}
            div { class: "grow", small { "{above}" } b { "{title}" } small { "{below}" } {button} }
        }
    }
}
