//! The game screen, in the app and in a guest's browser.

mod menus;
pub(in crate::view) mod outage;
mod qr;
mod remarks;
pub(in crate::view) mod waiting;

use dioxus::prelude::*;

use super::levels::band;
use super::rating;
use crate::controller::play::{Absence, Board, Occupant, SeatShown, Setting, Shown, Stage, Title};
use crate::view::parts::{SeatLabel, Ui};

pub(in crate::view) fn screen(ui: &Ui, shown: &Shown) -> Element {
    let stage = match &shown.stage {
        Stage::Board(shown_board) => board(ui, shown_board, shown.setting),
        Stage::Waiting(room) => waiting::page(ui, room, shown.setting),
    };
    rsx! { {stage} {shown.menu.as_ref().map(|menu| menus::sheet(ui, menu, shown.setting))} }
}

/// A browser has its own way back.
fn bar(ui: &Ui, setting: Setting, title: &str, trailing: Element) -> Element {
    match setting {
        Setting::Browser => ui.backless_bar(title, trailing),
        Setting::App | Setting::Host => ui.bar(title, trailing),
    }
}

fn board(ui: &Ui, board: &Board, setting: Setting) -> Element {
    let title = ui.say(match board.title {
        Title::Computer => "play-computer",
        Title::TwoComputers => "two-computers",
        Title::TwoPlayers => "two-players",
        Title::Friend => "play-online",
        Title::Watching => "online-watching",
    });
    let spectators = rsx! {
        if let Some(stake) = board.stake { small { class: "stake", "data-testid": "stake", {rating::stake(ui, stake)} } }
        if board.spectators > 0 {
            small { class: "spectators", "data-testid": "online-spectators", {ui.with("online-spectators", &[("count", board.spectators.into())])} }
        }
    };
    let ([far, near], is_room) =
        (&board.seats, matches!(board.title, Title::Friend | Title::Watching));
    rsx! {
        div { class: "stage", class: if board.is_closed { "closed" },
            {bar(ui, setting, &title, spectators)}
            {seat(ui, far, is_room, board.scene.faces_far_side)}
            {ui.board(board.scene.clone())}
            {seat(ui, near, is_room, false)}
            {ui.status(remarks::status(ui, &board.status).after_move(ui, board.spoken))}
            {ui.move_strip(&board.strip)}
            {menus::tools(ui, &board.tools)}
            {board.asked.as_ref().map(|asked| remarks::question(ui, asked))}
        }
    }
}

fn seat(ui: &Ui, seat: &SeatShown, is_room: bool, turned: bool) -> Element {
    let side = ui.side(seat.side);
    let (name, about) = match &seat.occupant {
        Occupant::You => (ui.say("seat-you"), Some(side)),
        Occupant::Friend => (ui.say("online-friend"), Some(side)),
        Occupant::Named(name) => (name.as_str().to_owned(), Some(side)),
        Occupant::Someone => (side, None),
        Occupant::Computer(level) => {
            (ui.with("seat-computer", &[("level", level.get().into())]), Some(band(ui, *level)))
        }
    };
    let absence = seat.absence.map(|absence| match absence {
        Absence::Away => ui.say("online-away"),
        Absence::Left => ui.say("online-left"),
    });
    let chip = if seat.is_here { "chip-your-move" } else { "chip-thinking" };
    let label = ui.seat(SeatLabel {
        side: seat.side,
        name,
        detail: about.into_iter().chain(absence).collect::<Vec<_>>().join(" · "),
        chip: seat.is_to_move.then(|| ui.say(chip)),
        time: seat.time,
        turned,
    });
    if !is_room {
        return label;
    }
    rsx! {
        div { class: "player", class: if seat.absence.is_some() { "absent" }, class: if seat.said.is_some() { "speaking" },
            {label}
            div { class: "speech", aria_live: "polite",
                if let Some(phrase) = seat.said {
                    span { "data-testid": "online-said", {ui.say(remarks::phrase_id(phrase))} }
                }
            }
        }
    }
}
