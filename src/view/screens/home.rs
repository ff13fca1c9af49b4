//! Home: continue, play, and the way to everything else.

use dioxus::prelude::*;

use super::levels::opponent_title;
use super::practice::lesson_title;
use crate::controller::home::{Lead, Shown};
use crate::controller::route::Route;
use crate::controller::scene::Scene;
use crate::model::language::Language;
use crate::view::board::glyph;
use crate::view::parts::{Action, Icon, Ui};

pub(super) fn screen(ui: &Ui, shown: &Shown) -> Element {
    let play = ui.action("play-computer", Route::PlayComputer);
    let lead = shown.lead.as_ref().map(|(lead, scene)| card(ui, lead, scene.clone()));
    let continues = matches!(shown.lead, Some((Lead::Continue { .. }, _)));
    let online_detail = if shown.has_seat { "play-online-rejoin" } else { "play-online-detail" };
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
                    if continues { {ui.line_button(play)} } else { {ui.button(play)} }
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
        Lead::Course { next, done, count } => {
            let progress =
                ui.with("welcome-progress", &[("done", done.into()), ("count", count.into())]);
            let texts = [ui.say("welcome-next"), lesson_title(ui, next), progress];
            (texts, to_lessons("lesson-continue", Route::NextLesson))
        }
    };
    rsx! {
        div { class: "card resume",
            {ui.thumbnail(scene)}
            div { class: "grow", small { "{above}" } b { "{title}" } small { "{below}" } {button} }
        }
    }
}
