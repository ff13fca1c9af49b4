//! The ways into a room, and the choices for a new one.

use dioxus::prelude::*;

use crate::controller::online::{Choices, Event, Place, Shown, Slip};
use crate::model::board::Side;
use crate::model::game::TimeControl;
use crate::view::parts::{Action, Icon, Ui};
use xiangqi_online::protocol::{Name, Nearby};

/// Minutes, and seconds added for each move.
const CLOCKS: [(u16, u16); 3] = [(5, 3), (10, 5), (30, 20)];

pub(super) fn screen(ui: &Ui, online: &Shown) -> Element {
    let slip_in = |slips: &[Slip]| slip(ui, online.slip.filter(|slip| slips.contains(slip)));
    let enter_link = match online.link.trim() {
        "" => ui.action("online-paste", Event::Paste),
        _ => ui.action("online-join", Event::Join),
    };
    let content = rsx! {
        {name_field(ui, &online.choices.name)}
        h2 { {ui.say("online-wifi")} }
        {ui.button(ui.action("online-host", Event::Prepare(Place::ThisDevice)))}
        small { class: "centred", {ui.say("online-host-hint")} }
        {nearby(ui, &online.nearby)}
        h2 { {ui.say("online-invited")} }
        div { class: "field-and-button",
            {field(ui, "online-link-or-code", &online.link, Event::Link, Event::Join)}
            {ui.line_button(enter_link)}
        }
        {slip_in(&[Slip::Link, Slip::CodeNeedsServer])}
        h2 { {ui.say("online-internet")} }
        {field(ui, "online-server", &online.server, Event::Server, Event::Prepare(Place::Server))}
        {slip_in(&[Slip::Server])}
        {ui.line_button(ui.action("online-create", Event::Prepare(Place::Server)))}
        small { class: "centred", {ui.say("online-server-hint")} }
    };
    let choices = |place| {
        let title = ui.say(if place == Place::Server { "online-create" } else { "online-host" });
        ui.sheet(
            &title,
            rsx! { {terms(ui, &online.choices)} {ui.button(ui.action("online-start", Event::Create))} },
        )
    };
    rsx! {
        {ui.page(&ui.say("play-online"), content, rsx! {})}
        {online.preparing.map(choices)}
    }
}

fn nearby(ui: &Ui, games: &[Nearby]) -> Element {
    let row = |game: &Nearby| {
        let label = match game.host.as_str() {
            "" => ui.say("online-nearby-unnamed"),
            name => ui.with("online-nearby-game", &[("name", name.into())]),
        };
        ui.link_row(
            Action::new("online-nearby", label, Event::Knock(game.server.clone()))
                .detail(ui.say("online-join")),
        )
    };
    rsx! {
        div { class: "card nearby", class: if games.is_empty() { "searching" }, aria_live: "polite",
            if games.is_empty() {
                p { class: "row soft", {Icon::NETWORK.draw()} {ui.say("online-nearby-none")} }
            }
            {games.iter().map(row)}
        }
    }
}

pub(in crate::view) fn name_field(ui: &Ui, name: &Name) -> Element {
    let mailbox = ui.mailbox.clone();
    rsx! {
        input { class: "field", "data-testid": "online-name", aria_label: ui.say("online-name"), placeholder: ui.say("online-name"),
            maxlength: "{Name::MAX_CHARS}", autocomplete: "nickname", initial_value: name.as_str(),
            oninput: move |event| mailbox.send(Event::Name(event.value())),
        }
    }
}

/// For an address or a code, which a keyboard must not correct. Its Go key sends `entered`.
pub(in crate::view) fn field(
    ui: &Ui,
    id: &str,
    text: &str,
    typed: fn(String) -> Event,
    entered: Event,
) -> Element {
    let (typing, entering) = (ui.mailbox.clone(), ui.mailbox.clone());
    rsx! {
        input { class: "field", "data-testid": id, aria_label: ui.say(id), placeholder: ui.say(id), initial_value: text,
            maxlength: "400", autocomplete: "off", spellcheck: "false", "autocapitalize": "off", inputmode: "url", "enterkeyhint": "go",
            oninput: move |event| typing.send(typed(event.value())),
            onkeydown: move |event| if event.key() == Key::Enter { entering.send(entered.clone()) },
        }
    }
}

pub(in crate::view) fn slip(ui: &Ui, slip: Option<Slip>) -> Element {
    let id = match slip {
        None => return rsx! {},
        Some(Slip::Link) => "online-slip-link",
        Some(Slip::Code) => "online-slip-code",
        Some(Slip::Server) => "online-slip-server",
        Some(Slip::CodeNeedsServer) => "online-slip-code-needs-server",
    };
    rsx! { p { class: "text-bad", role: "alert", "data-testid": "online-slip", {ui.say(id)} } }
}

pub(in crate::view) fn terms(ui: &Ui, choices: &Choices) -> Element {
    let sides = [
        ("side-red", "role-red", Some(Side::Red)),
        ("side-random", "role-random", None),
        ("side-black", "role-black", Some(Side::Black)),
    ]
    .map(|(id, label, side)| {
        Action::new(id, ui.say(label), Event::Side(side)).chosen(side == choices.side)
    });
    let controls =
        CLOCKS.map(|(minutes, increment_seconds)| Some(TimeControl { minutes, increment_seconds }));
    let clocks = [None].into_iter().chain(controls).map(|time| {
        let id = format!("clock-{}", time.map_or(0, |time| time.minutes));
        Action::new(id, ui.short_clock(time), Event::Time(time)).chosen(time == choices.time)
    });
    rsx! {
        {ui.choices(ui.say("you-play"), sides)}
        {ui.choices(ui.say("clock"), clocks)}
        match choices.time {
            Some(time) => ui.dials(time, |adjustment| Event::Adjust(adjustment).into()),
            None => rsx! { small { {ui.say("online-clock-hint")} } },
        }
    }
}
