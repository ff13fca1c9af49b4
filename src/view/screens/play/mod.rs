//! The game screen, in the app and in a guest's browser.

mod card;
mod material;
mod menus;
pub(in crate::view) mod outage;
mod qr;
mod remarks;
mod seat;
pub(in crate::view) mod waiting;

use dioxus::prelude::*;

use super::levels::{band, level_name};
use super::rating;
use crate::controller::play::{Board, Setting, Shown, Stage, Status, Title};
use crate::view::parts::Ui;

/// Takes any `notice` for which it has a place clear of the board.
pub(in crate::view) fn screen(ui: &Ui, shown: &Shown, notice: &mut Option<Element>) -> Element {
    let stage = match &shown.stage {
        Stage::Board(shown_board) => {
            board(ui, shown_board, shown.setting, notice.take_if(|_| shown.menu.is_none()))
        }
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

fn board(ui: &Ui, board: &Board, setting: Setting, notice: Option<Element>) -> Element {
    let title = match board.title {
        Title::Computer(level) => format!("{} · {}", level_name(ui, level), band(ui, level)),
        Title::TwoComputers => ui.say("two-computers"),
        Title::TwoPlayers => ui.say("two-players"),
        Title::Friend => ui.say("play-online"),
        Title::Watching => ui.say("online-watching"),
    };
    let corner = rsx! {
        if board.spectators > 0 {
            small { class: "spectators", "data-testid": "online-spectators", {ui.with("online-spectators", &[("count", board.spectators.into())])} }
        }
        for control in &board.corner { {ui.icon_button(menus::tool(ui, control))} }
    };
    let ([far, near], is_room) =
        (&board.seats, matches!(board.title, Title::Friend | Title::Watching));
    let is_noticed = notice.is_some();
    let status = remarks::status(ui, &board.status).after_move(ui, board.spoken);
    let (status, is_over) = match &board.status {
        Status::Over { card, .. } => (card::card(ui, card, board.stake, status), true),
        _ => (ui.status(status), false),
    };
    rsx! {
        div { class: "stage game", class: if is_over { "over" }, class: if is_room { "room" }, class: if board.is_closed { "closed" },
            match board.stake {
                Some(stake) if !is_over => ui.subtitled_bar(&title, rsx! { small { "data-testid": "stake", {rating::stake(ui, stake)} } }, corner),
                _ => bar(ui, setting, &title, corner),
            }
            {seat::seat(ui, far, board.title, board.scene.faces_far_side)}
            {ui.board(board.scene.clone())}
            div { class: "desk",
                div { class: "spread {remarks::weight(&board.status)}", class: if board.asked.is_some() { "asking" }, class: if is_noticed { "noticed" },
                    class: if board.addresses_far_side { "to-far-side" },
                    {seat::seat(ui, near, board.title, false)}
                    div { class: "floor",
                        {status}
                        if !board.moves.is_empty() { {material::graph(ui, &board.leads)} }
                        {ui.recent_moves(&board.moves)}
                        {notice}
                        {menus::tools(ui, &board.tools)}
                        {board.asked.as_ref().map(|asked| remarks::question(ui, asked, board.title))}
                    }
                }
            }
        }
    }
}
