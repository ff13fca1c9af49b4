//! One view for each of the controller's screens.

mod editor;
mod home;
mod levels;
mod library;
mod new_game;
mod notice;
mod play;
mod replay;
mod settings;

use dioxus::prelude::*;

use super::parts::Ui;
use super::{online, practice};
use crate::controller::App;
use crate::controller::mailbox::Mailbox;
use crate::controller::screen::Screen;

pub(crate) fn app(app: &App, mailbox: &Mailbox) -> Element {
    let ui = &Ui::new(&app.cx, mailbox);
    let (key, screen) = match app.screen() {
        None => ("home", home::screen(ui)),
        Some(Screen::NewGame(state)) => ("new-game", new_game::screen(ui, state)),
        Some(Screen::Play(state)) => ("play", play::screen(ui, state)),
        Some(Screen::Library(state)) => ("library", library::screen(ui, state)),
        Some(Screen::Replay(state)) => ("replay", replay::screen(ui, state)),
        Some(Screen::Editor(state)) => ("editor", editor::screen(ui, state)),
        Some(Screen::Settings(state)) => ("settings", settings::screen(ui, *state)),
        Some(Screen::Practice(state)) => ("practice", practice::screen(ui, state)),
        Some(Screen::Online(state)) => ("online", online::screen(ui, state)),
    };
    let notice = app.cx.notices.showing().map(|showing| notice::banner(ui, showing));
    ui.root(key, rsx! { {screen} {notice} })
}
