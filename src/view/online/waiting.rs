//! A room before its game: the invitation to show, or the way in so far.

use dioxus::prelude::*;

use super::qr::Qr;
use super::{Room, Setting};
use crate::controller;
use crate::controller::online::{Event, remote};
use crate::view::parts::Icon;
use xiangqi_online::protocol::{Invitation, Knock};

impl Room<'_> {
    pub(super) fn waiting(&self) -> Element {
        let (ui, remote) = (self.ui, self.remote);
        let invites = remote.side().is_some() && remote.failure.is_none();
        let (title, content, footer) = match &self.invitation {
            Some(invitation) if invites => {
                ("online-start", self.invite(invitation), self.sharing(invitation))
            }
            None if invites => {
                ("online-start", message(Icon::NETWORK, ui.say("online-no-wifi")), rsx! {})
            }
            _ => ("play-online", self.progress(), self.ways_out()),
        };
        let knock = remote.state().and_then(|state| state.knocks.first());
        rsx! {
            div { class: "page waiting",
                {self.bar(&ui.say(title), rsx! {})}
                div { class: "scroll", div { class: "column", {content} } }
                div { class: "footer", {footer} }
                {knock.map(|knock| self.knock(knock))}
            }
        }
    }

    fn invite(&self, invitation: &Invitation) -> Element {
        let (ui, is_host) = (self.ui, self.setting == Setting::Host);
        let doing = self
            .remote
            .trouble
            .map_or_else(|| ui.say("online-waiting"), |trouble| self.trouble_text(trouble));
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

    fn sharing(&self, invitation: &Invitation) -> Element {
        let (ui, link) = (self.ui, invitation.to_string());
        let text = ui.with("online-share-text", &[("link", link.as_str().into())]);
        // A browser shares and copies only for a secure page.
        let can_share = self.setting != Setting::Browser || invitation.server.is_secure();
        rsx! {
            if can_share {
                {ui.line_button(ui.action("online-copy", Event::Copy(link)).icon(Icon::COPY))}
                {ui.button(ui.action("online-share", Event::Share(text)).icon(Icon::SHARE))}
            }
        }
    }

    fn progress(&self) -> Element {
        let (ui, remote) = (self.ui, self.remote);
        match (&remote.failure, remote.trouble) {
            (Some(failure), _) => message(Icon::WARNING, self.failure_text(failure)),
            (None, Some(trouble)) => message(Icon::WARNING, self.trouble_text(trouble)),
            _ if remote.knocked => message(Icon::NETWORK, ui.say("online-knocked")),
            _ if remote.state().is_some() => message(Icon::TWO, ui.say("online-waiting-players")),
            _ => message(Icon::NETWORK, ui.say("online-connecting")),
        }
    }

    fn ways_out(&self) -> Element {
        let ui = self.ui;
        let id = if self.remote.failure.is_some() { "online-back" } else { "online-cancel" };
        rsx! {
            if self.setting != Setting::Browser { {ui.line_button(ui.action(id, controller::Event::Back))} }
            {self.remedy().map(|action| ui.button(action))}
        }
    }

    fn knock(&self, knock: &Knock) -> Element {
        let ui = self.ui;
        let name = Some(knock.name.as_str().to_owned()).filter(|name| !name.is_empty());
        let name = name.unwrap_or_else(|| ui.say("online-someone"));
        let admit = |accept| Event::Game(remote::Event::Admit(knock.id, accept));
        ui.question(
            &ui.with("online-knock", &[("name", name.into())]),
            [ui.action("decline", admit(false)), ui.action("accept", admit(true)).chosen(true)],
        )
    }
}

fn message(icon: Icon, text: String) -> Element {
    rsx! { div { class: "message", role: "status", "data-testid": "status", {icon.draw()} p { "{text}" } } }
}
