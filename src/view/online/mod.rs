//! The screens of network play.

mod failure;
mod game;
pub(crate) mod guest;
mod menu;
mod qr;
mod remarks;
mod tools;
mod waiting;

use dioxus::prelude::*;

use super::parts::Ui;
use crate::controller::online::Online;
use crate::controller::online::remote::Remote;
use xiangqi_online::protocol::Invitation;

/// Where a room is being shown, which decides what surrounds the game.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Setting {
    App,
    /// The app, on the device that serves the room.
    Host,
    Browser,
}

/// A room as one of its members sees it.
struct Room<'a> {
    ui: &'a Ui<'a>,
    remote: &'a Remote,
    invitation: Option<Invitation>,
    setting: Setting,
    is_reviewable: bool,
}

pub(crate) fn screen(ui: &Ui, online: &Online) -> Element {
    let Some(visit) = &online.visit else { return menu::screen(ui, online) };
    let setting = if visit.ticket.hosting { Setting::Host } else { Setting::App };
    Room {
        ui,
        remote: &visit.remote,
        invitation: visit.invitation(),
        setting,
        is_reviewable: visit.reviewable().is_some(),
    }
    .screen()
}

impl Room<'_> {
    fn screen(&self) -> Element {
        let screen = match self.remote.state().filter(|state| state.has_begun()) {
            Some(state) => self.game(state),
            None => self.waiting(),
        };
        rsx! { {screen} {self.remote.sheet.map(|sheet| self.sheet(sheet))} }
    }

    /// A browser has its own way back.
    fn bar(&self, title: &str, trailing: Element) -> Element {
        match self.setting {
            Setting::Browser => guest::bar(title, trailing),
            Setting::App | Setting::Host => self.ui.bar(title, trailing),
        }
    }
}
