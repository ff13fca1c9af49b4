//! Everything that a guest in a browser is shown: a server's front page, a room's door, the room.

use dioxus::prelude::*;

use super::{Room, Setting, menu};
use crate::controller::mailbox::Mailbox;
use crate::controller::online::Event;
use crate::controller::online::guest::{Guest, Standing};
use crate::model::board::Position;
use crate::view::board::Scene;
use crate::view::parts::Ui;

pub(crate) fn screen(guest: &Guest, mailbox: &Mailbox) -> Element {
    let ui = &Ui::new(&guest.cx, mailbox);
    let screen = match (&guest.remote, guest.standing) {
        (Some(remote), _) => Room {
            ui,
            remote,
            invitation: guest.invitation.clone(),
            setting: Setting::Browser,
            is_reviewable: false,
        }
        .screen(),
        _ if guest.invitation.is_none() => front(ui, guest),
        (None, Standing::Founder) => {
            let content = rsx! { {menu::name_field(ui)} {menu::terms(ui, guest.side)} };
            page(
                ui.say("online-create"),
                content,
                ui.button(ui.action("online-start", Event::Create)),
            )
        }
        (None, _) => door(ui),
    };
    ui.root("guest", screen)
}

pub(super) fn bar(title: &str, trailing: Element) -> Element {
    rsx! { div { class: "bar backless", h1 { tabindex: "-1", "{title}" } {trailing} } }
}

fn page(title: String, content: Element, footer: Element) -> Element {
    rsx! {
        div { class: "page",
            {bar(&title, rsx! {})}
            div { class: "scroll", div { class: "column", {content} } }
            div { class: "footer", {footer} }
        }
    }
}

fn welcome(ui: &Ui, id: &str) -> Element {
    rsx! {
        div { class: "welcome", {ui.thumbnail(Scene::new(&Position::start(), None, false))} }
        p { class: "greeting", {ui.say(id)} }
    }
}

fn front(ui: &Ui, guest: &Guest) -> Element {
    let content = rsx! {
        {welcome(ui, "online-guest-front")}
        {ui.button(ui.action("online-create", Event::Create))}
        h2 { {ui.say("online-invited")} }
        div { class: "field-and-button",
            {menu::field(ui, "online-room-code", "", Event::Link, Event::Join)}
            {ui.line_button(ui.action("online-join", Event::Join))}
        }
        {menu::slip(ui, guest.slip)}
    };
    page(ui.say("app-name"), content, rsx! {})
}

/// A seat is taken by a tap, since chat apps open a link by themselves to preview it.
fn door(ui: &Ui) -> Element {
    let footer = rsx! {
        {ui.line_button(ui.action("online-watch", Event::Watch))}
        {ui.button(ui.action("online-join", Event::Join))}
    };
    page(
        ui.say("app-name"),
        rsx! { {welcome(ui, "online-guest-invited")} {menu::name_field(ui)} },
        footer,
    )
}
