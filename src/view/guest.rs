//! Everything that a guest in a browser is shown: a server's front page, a room's door, the room.

use dioxus::prelude::*;
use xiangqi_online::protocol::{Name, Problem};

use super::parts::{Icon, Ui};
use super::screens::{online as menu, play};
use crate::controller::guest::{Frame, Page, Site};
use crate::controller::mailbox::Mailbox;
use crate::controller::online::{Event, Slip};
use crate::controller::play::{Failure, Outage, Remedy};
use crate::controller::scene::Scene;
use crate::model::board::Position;

pub(crate) fn screen(frame: &Frame, mailbox: &Mailbox) -> Element {
    let ui = &Ui::new(&frame.style, mailbox);
    let screen = match &frame.page {
        Page::Room(shown) => play::screen(ui, shown, &mut None),
        Page::Front(slip) => front(ui, *slip),
        Page::Founding(choices) => {
            let content = rsx! { {menu::name_field(ui, &choices.name)} {menu::terms(ui, choices)} };
            page(ui, "online-create", content, ui.button(ui.action("online-start", Event::Create)))
        }
        Page::Door(name) => door(ui, name),
        Page::Shut { problem, may_pass } => shut(ui, *problem, *may_pass),
    };
    let lost = match frame.site {
        Site::Server => "online-reconnecting",
        Site::Host => "online-host-unreachable",
    };
    // reconnect.js chooses between the two.
    let offline = rsx! {
        span { class: "when-lost", {ui.say(lost)} }
        span { class: "when-full", {ui.say("online-full")} }
    };
    ui.root("guest", screen, offline)
}

fn page(ui: &Ui, title: &str, content: Element, footer: Element) -> Element {
    rsx! {
        div { class: "page",
            {ui.backless_bar(&ui.say(title), rsx! {})}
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

fn front(ui: &Ui, slip: Option<Slip>) -> Element {
    let content = rsx! {
        {welcome(ui, "online-guest-front")}
        {ui.button(ui.action("online-create", Event::Create))}
        h2 { {ui.say("online-invited")} }
        div { class: "field-and-button",
            {menu::field(ui, "online-room-code", "", Event::Link, Event::Join)}
            {ui.line_button(ui.action("online-join", Event::Join))}
        }
        {menu::slip(ui, slip)}
    };
    page(ui, "app-name", content, rsx! {})
}

fn shut(ui: &Ui, problem: Problem, may_pass: bool) -> Element {
    let text = play::outage::text(ui, &Outage::Failed(Failure::Refused(problem)));
    rsx! {
        div { class: "page waiting", class: if !may_pass { "closed" },
            {ui.backless_bar(&ui.say("app-name"), rsx! {})}
            div { class: "scroll", div { class: "column", {play::waiting::message(Icon::WARNING, text)} } }
            div { class: "footer", if may_pass { {play::outage::remedy(ui, Remedy::TryAgain)} } }
        }
    }
}

/// A seat is taken by a tap, since chat apps open a link by themselves to preview it.
fn door(ui: &Ui, name: &Name) -> Element {
    let footer = rsx! {
        {ui.line_button(ui.action("online-watch", Event::Watch))}
        {ui.button(ui.action("online-join", Event::Join))}
    };
    page(
        ui,
        "app-name",
        rsx! { {welcome(ui, "online-guest-invited")} {menu::name_field(ui, name)} },
        footer,
    )
}
