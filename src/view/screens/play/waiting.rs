//! A room before its game: the invitation to show, or the way in so far.

use dioxus::prelude::*;
use xiangqi_online::protocol::{Invitation, Knock};

use super::outage;
use super::qr::Qr;
use crate::controller::event::Event as AppEvent;
use crate::controller::play::{Event, Outage, Progress, Setting, Waiting};
use crate::view::parts::{Icon, Ui};

pub(super) fn page(ui: &Ui, waiting: &Waiting, setting: Setting) -> Element {
    let on_the_way =
        |icon, text| ("play-online", message(icon, text), ways_out(ui, waiting, setting));
    let (title, content, footer) = match &waiting.progress {
        Progress::Inviting { invitation, can_share, outage } => {
            let footer = if *can_share {
                sharing(ui, invitation)
            } else {
                rsx! {}
            };
            ("online-start", invite(ui, invitation, outage.as_ref(), setting), footer)
        }
        Progress::NoNetwork => {
            ("online-start", message(Icon::NETWORK, ui.say("online-no-wifi")), rsx! {})
        }
        Progress::Cut(outage) => on_the_way(Icon::WARNING, outage::text(ui, outage)),
        Progress::Knocked => on_the_way(Icon::NETWORK, ui.say("online-knocked")),
        Progress::Early => on_the_way(Icon::TWO, ui.say("online-waiting-players")),
        Progress::Connecting => on_the_way(Icon::NETWORK, ui.say("online-connecting")),
    };
    rsx! {
        div { class: "page waiting",
            {super::bar(ui, setting, &ui.say(title), rsx! {})}
            div { class: "scroll", div { class: "column", {content} } }
            div { class: "footer", {footer} }
            {waiting.knock.as_ref().map(|knock| self::knock(ui, knock))}
        }
    }
}

fn invite(ui: &Ui, invitation: &Invitation, outage: Option<&Outage>, setting: Setting) -> Element {
    let is_host = setting == Setting::Host;
    let doing = outage.map_or_else(|| ui.say("online-waiting"), |outage| outage::text(ui, outage));
    rsx! {
        p { {ui.say(if is_host { "online-scan-wifi" } else { "online-scan-internet" })} }
        Qr { text: invitation.to_string(), label: ui.say("online-qr") }
        if !is_host {
            p { small { {ui.say("online-room-code")} } b { class: "code selectable", "data-testid": "online-code", "{invitation.code}" } }
        }
        p { class: "soft selectable", "data-testid": "online-link", "{invitation}" }
        p { class: "pending", role: "status", "data-testid": "status", "{doing}" }
    }
}

fn sharing(ui: &Ui, invitation: &Invitation) -> Element {
    let link = invitation.to_string();
    let text = ui.with("online-share-text", &[("link", link.as_str().into())]);
    rsx! {
        {ui.line_button(ui.action("online-copy", Event::Copy(link)).icon(Icon::COPY))}
        {ui.button(ui.action("online-share", Event::Share(text)).icon(Icon::SHARE))}
    }
}

fn ways_out(ui: &Ui, waiting: &Waiting, setting: Setting) -> Element {
    let has_failed = matches!(waiting.progress, Progress::Cut(Outage::Failed(_)));
    let id = if has_failed { "online-back" } else { "online-cancel" };
    rsx! {
        if setting != Setting::Browser { {ui.line_button(ui.action(id, AppEvent::Back))} }
        {waiting.remedy.map(|remedy| outage::remedy(ui, remedy))}
    }
}

fn knock(ui: &Ui, knock: &Knock) -> Element {
    let name = match knock.name.as_str() {
        "" => ui.say("online-someone"),
        name => name.to_owned(),
    };
    let admit = |accept| Event::Admit(knock.id, accept);
    ui.question(
        &ui.with("online-knock", &[("name", name.into())]),
        [ui.action("decline", admit(false)), ui.action("accept", admit(true)).chosen(true)],
    )
}

pub(in crate::view) fn message(icon: Icon, text: String) -> Element {
    rsx! { div { class: "message", role: "status", "data-testid": "status", {icon.draw()} p { "{text}" } } }
}
