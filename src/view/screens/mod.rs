//! One view for each of the controller's screens.

mod editor;
mod guess;
mod habits;
mod home;
mod ladder;
mod levels;
mod library;
mod new_game;
mod notice;
pub(super) mod online;
mod photo;
pub(super) mod play;
mod practice;
mod rating;
mod repertoire;
mod replay;
mod settings;
mod solver;

use dioxus::prelude::*;

use super::parts::Ui;
use crate::controller::app::{Frame, Shown};
use crate::controller::mailbox::Mailbox;

pub(crate) fn app(frame: &Frame, mailbox: &Mailbox) -> Element {
    let ui = &Ui::new(&frame.style, mailbox);
    let mut notice = frame.notice.as_ref().map(|notice| notice::banner(ui, notice));
    let (key, screen) = match &frame.screen {
        Shown::Home(shown) => ("home", home::screen(ui, shown)),
        Shown::NewGame(shown) => ("new-game", new_game::screen(ui, shown)),
        Shown::Play(shown) => ("play", play::screen(ui, shown, &mut notice)),
        Shown::Library(shown) => ("library", library::screen(ui, shown)),
        Shown::Replay(shown) if shown.overview.is_some() => {
            ("review", replay::screen(ui, shown, &mut notice))
        }
        Shown::Replay(shown) => ("replay", replay::screen(ui, shown, &mut notice)),
        Shown::Repertoire(shown) => ("repertoire", repertoire::screen(ui, shown)),
        Shown::Guess(shown) => ("guess", guess::screen(ui, shown)),
        Shown::Habits(shown) => ("habits", habits::screen(ui, shown)),
        Shown::Editor(shown) => ("editor", editor::screen(ui, shown)),
        Shown::Photo(shown) => ("photo", photo::screen(ui, shown)),
        Shown::Settings(shown) => ("settings", settings::screen(ui, shown)),
        Shown::Practice(shown) => ("practice", practice::screen(ui, shown)),
        Shown::Ladder(shown) => ("ladder", ladder::screen(ui, shown)),
        Shown::Solver(shown) => ("solver", solver::screen(ui, shown)),
        Shown::Online(shown) => ("online", online::screen(ui, shown)),
    };
    ui.root(key, rsx! { {screen} {notice} }, rsx! { {ui.say("disconnected")} })
}
