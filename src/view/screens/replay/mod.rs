//! Replay, review, analysis, the explorer and entering a game: one screen.

mod analysis;
mod entering;
mod explorer;
mod menus;
mod remarks;
mod summary;
mod timeline;

use dioxus::prelude::*;

pub(super) use analysis::lead;

use super::library::describe;
use crate::controller::replay::{Event, Sheet, Shown, Title};
use crate::view::parts::{Icon, Ui};

/// Takes any `notice` for which it has a place clear of the board.
pub(super) fn screen(ui: &Ui, shown: &Shown, notice: &mut Option<Element>) -> Element {
    let menu = shown.menu.as_ref().map(|menu| menus::sheet(ui, menu, shown.timeline.ply));
    if let Some(overview) = &shown.overview {
        return rsx! { {summary::page(ui, overview, &shown.entry)} {menu} };
    }
    let (title, is_explorer) = match shown.title {
        Title::Game => (describe(ui, &shown.entry).0, false),
        Title::Explorer(name) => (ui.say(name.unwrap_or("explorer")), true),
        Title::Entering => (ui.say("enter-game"), false),
    };
    let corner = rsx! {
        if !is_explorer { {ui.icon_button(ui.action("moves", Event::Show(Sheet::Moves)).icon(Icon::LIST))} }
        {ui.icon_button(ui.action("share", Event::Show(Sheet::Share)).icon(Icon::SHARE))}
    };
    rsx! {
        div { class: "stage replay", class: if is_explorer { "explorer" },
            {ui.bar(&title, corner)}
            {ui.board(shown.scene.clone())}
            match shown.tab {
                Some(tab) => explorer::tabs(ui, tab),
                None => timeline::timeline(ui, &shown.timeline),
            }
            {remarks::panel(ui, &shown.panel, shown.timeline.ply)}
            if shown.actions.is_empty() {
                div { class: "onward bare", {notice.take_if(|_| shown.menu.is_none())} }
            } else {
                div { class: "onward", class: if shown.actions.len() > 1 { "crowded" },
                    if !shown.moves.moves.is_empty() {
                        div { class: "following", role: "group", aria_label: ui.say("moves"), {menus::moves(ui, &shown.moves, shown.timeline.ply, true)} }
                    }
                    div { class: "actions",
                        for choice in &shown.actions { {ui.line_button(menus::choice(ui, choice))} }
                    }
                    {notice.take_if(|_| shown.menu.is_none())}
                }
            }
            {ui.tools(shown.tools.iter().map(|control| menus::tool(ui, control)))}
        }
        {menu}
    }
}
