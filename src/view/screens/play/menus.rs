//! The game's tools and sheets.

use dioxus::prelude::*;
use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use xiangqi_online::protocol::Phrase;

use super::outage;
use super::remarks::phrase_id;
use crate::controller::control::Control;
use crate::controller::event::Event as AppEvent;
use crate::controller::play::{Event, Menu, Setting, Sheet, Tools};
use crate::model::board::Side;
use crate::model::saved::Seat;
use crate::model::settings::{PieceSet, Preference, Switch};
use crate::view::parts::{Action, Icon, Ui};
use crate::view::screens::levels;

pub(super) fn tools(ui: &Ui, tools: &Tools) -> Element {
    match tools {
        Tools::Row(controls) => ui.tools(controls.iter().map(|control| tool(ui, control))),
        Tools::Card(controls, pgn) => rsx! {
            div { class: "buttons ways-on",
                for control in controls { {ui.answer(way_on(ui, control))} }
                {pgn.as_ref().map(|pgn| download(ui, pgn))}
            }
        },
        Tools::Closed(pgn, remedy) => rsx! {
            div { class: "footer",
                match pgn {
                    Some(pgn) => download(ui, pgn),
                    None => ui.line_button(ui.action("online-leave", AppEvent::Back).icon(Icon::DOOR)),
                }
                {remedy.map(|remedy| outage::remedy(ui, remedy))}
            }
        },
    }
}

fn way_on(ui: &Ui, control: &Control<Event>) -> Action {
    match control.event {
        Event::NextLevel(level) => {
            let label = ui.with("next-level", &[("level", level.get().into())]);
            Action::new("next-level", label, control.event.clone()).chosen(control.stressed)
        }
        Event::Review => ui.control("review", control),
        _ => ui.control("rematch", control),
    }
}

pub(super) fn tool(ui: &Ui, control: &Control<Event>) -> Action {
    let action = |id, icon| ui.control(id, control).icon(icon);
    match control.event {
        Event::Undo => action("undo", Icon::UNDO).repeats(),
        Event::Redo => action("redo", Icon::REDO).repeats(),
        Event::Step => action("step", Icon::STEP).repeats(),
        Event::Hint if control.stressed => action("hint", Icon::HINT).label(ui.say("hint-more")),
        Event::Hint => action("hint", Icon::HINT),
        Event::Flip => action("flip", Icon::FLIP),
        Event::Pause(true) => action("pause", Icon::PAUSE),
        Event::Pause(false) => action("resume", Icon::PLAY),
        Event::OfferDraw(_) => action("online-draw", Icon::DRAW),
        Event::Show(Sheet::Phrases) => action("online-say", Icon::SPEECH),
        Event::Show(Sheet::Moves) => action("moves", Icon::LIST),
        _ => action("more", Icon::MORE),
    }
}

/// The file is in the link itself, so it can still be had after the host has gone.
fn download(ui: &Ui, pgn: &[u8]) -> Element {
    let href = format!("data:application/x-chess-pgn,{}", percent_encode(pgn, NON_ALPHANUMERIC));
    rsx! {
        a { class: "button line", href, download: "xiangqi.pgn", "data-testid": "online-download", {Icon::SAVE.draw()} span { {ui.say("online-download")} } }
    }
}

pub(super) fn sheet(ui: &Ui, menu: &Menu, setting: Setting) -> Element {
    let stay = |id| Action::new("online-stay", ui.say(id), AppEvent::Back).icon(Icon::PLAY);
    let (title, content) = match menu {
        Menu::More { controls, seats, turn } => {
            let rows = controls.iter().map(|control| row(ui, control, *seats, *turn));
            match setting {
                Setting::Browser => ("more", guests_rows(ui, rows)),
                Setting::App | Setting::Host => ("more", ui.rows(rows)),
            }
        }
        Menu::Moves(moves) => {
            ("moves", ui.move_list(false, moves, moves.len(), |_| None, |_| None))
        }
        Menu::Level { side, current, beaten, would_unrate } => {
            let pick = |level| Event::SetLevel(*side, level).into();
            let content = rsx! {
                if *would_unrate { p { class: "soft", {ui.say("change-level-unrates")} } }
                {levels::grid(ui, "level", *current, beaten, pick)}
            };
            ("change-level", content)
        }
        Menu::Phrases => {
            let say = |phrase| ui.line_button(ui.action(phrase_id(phrase), Event::Say(phrase)));
            ("online-say", rsx! { div { class: "phrases", {Phrase::ALL.into_iter().map(say)} } })
        }
        Menu::Leave { is_invitation, controls } => {
            let (title, stay) = match is_invitation {
                true => ("online-leave-invitation", stay("online-wait-on")),
                false => ("online-leave-question", stay("online-stay")),
            };
            let ways = controls.iter().map(|control| way_out(ui, control, *is_invitation, setting));
            (title, ui.rows([stay].into_iter().chain(ways)))
        }
    };
    ui.sheet(&ui.say(title), content)
}

fn row(ui: &Ui, control: &Control<Event>, seats: [Seat; 2], turn: Side) -> Action {
    let action = |id, icon| ui.control(id, control).icon(icon);
    // Where two people share the device, each has a row of their own.
    let either = |id: &'static str, named, side: Side, icon| match seats {
        [Seat::Human, Seat::Human] => {
            let label = ui.with(named, &[("side", ui.side(side).into())]);
            let id = if side == turn { id.to_owned() } else { format!("{id}-other") };
            Action::new(id, label, control.event.clone()).icon(icon).enabled(control.enabled)
        }
        _ => action(id, icon),
    };
    match &control.event {
        Event::Show(Sheet::Level(side)) => {
            let id = match (seats, side) {
                ([Seat::Computer(_), Seat::Computer(_)], Side::Red) => "red-level",
                ([Seat::Computer(_), Seat::Computer(_)], Side::Black) => "black-level",
                _ => "change-level",
            };
            match seats[side.index()] {
                Seat::Computer(level) => {
                    action(id, Icon::LEVEL).detail(levels::level_name(ui, level))
                }
                _ => action(id, Icon::LEVEL),
            }
        }
        Event::OfferDraw(side) => either("offer-draw", "offer-draw-side", *side, Icon::DRAW),
        Event::Show(Sheet::Resign(side)) => either("resign", "resign-side", *side, Icon::FLAG),
        Event::StartOver => action("start-over", Icon::REMATCH).detail(ui.say("start-over-detail")),
        Event::Copy(link) => action("online-copy-link", Icon::COPY).detail(link.clone()),
        Event::Settings => action("settings", Icon::SETTINGS),
        _ => tool(ui, control),
    }
}

/// A browser has no settings screen, so its two preferences are here.
fn guests_rows(ui: &Ui, rows: impl Iterator<Item = Action>) -> Element {
    let (id, other_set) = match ui.style.pieces {
        PieceSet::Pictures => ("online-pieces-characters", ui.style.characters),
        _ => ("online-pieces-pictures", PieceSet::Pictures),
    };
    let pieces = ui.action(id, Preference::Pieces(other_set)).icon(Icon::AIM);
    rsx! { {ui.rows(rows.chain([pieces]))} {ui.switch("sound", None, Switch::Sound)} }
}

fn way_out(ui: &Ui, control: &Control<Event>, is_invitation: bool, setting: Setting) -> Action {
    let action = |id, icon| ui.control(id, control).icon(icon);
    match control.event {
        Event::StepAway => {
            action("online-leave-for-now", Icon::DOOR).detail(ui.say(match setting {
                Setting::Host => "online-away-as-host",
                _ if is_invitation => "online-away-inviting",
                Setting::App | Setting::Browser => "online-away-as-guest",
            }))
        }
        Event::Abandon => {
            action("online-leave-unfinished", Icon::SAVE).detail(ui.say("online-unfinished-detail"))
        }
        _ if is_invitation => action("online-close-room", Icon::CLOSE),
        _ => action("online-leave-resign", Icon::FLAG),
    }
}
