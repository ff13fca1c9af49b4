//! The sheets in which a game's moves and details are typed.

use dioxus::prelude::*;

use crate::controller::replay::{Event, Typing};
use crate::model::board::Side;
use crate::model::saved::{Detail, Details, Field};
use crate::model::typed::Misread;
use crate::view::parts::{Action, Ui};
use crate::view::screens::library::RESULTS;

/// Keeps one event within what Android's WebView passes on.
const LONGEST_TEXT: usize = 4000;

pub(super) fn moves(ui: &Ui, Typing { text, count, fault, example }: &Typing) -> Element {
    let mailbox = ui.mailbox.clone();
    let remark = match fault {
        Some(Misread { word, number, side, error }) => {
            let place =
                [("number", number.into()), ("side", ui.side(*side).into()), ("text", word.into())];
            ui.with(
                "typed-fault",
                &[&place[..], &[("why", ui.read_error(error, *side).into())]].concat(),
            )
        }
        None if *count > 0 => ui.with("typed-count", &[("count", count.into())]),
        None => ui.with("typed-help", &[("example", example.into())]),
    };
    rsx! {
        textarea { class: "field", rows: "3", "data-testid": "typed-moves", "data-autofocus": true, "data-enter": true, aria_label: ui.say("type-moves"),
            maxlength: "{LONGEST_TEXT}", autocomplete: "off", spellcheck: "false", "enterkeyhint": "done", initial_value: "{text}",
            oninput: move |event| mailbox.send(Event::TypedMoves(event.value())),
        }
        p { class: if fault.is_some() { "typed text-bad" } else { "typed soft" }, role: "status", "data-testid": "typed-remark", "{remark}" }
        {ui.button(ui.action("add-moves", Event::AddMoves))}
    }
}

pub(super) fn details(ui: &Ui, details: &Details) -> Element {
    let results = RESULTS.map(|(id, outcome)| (id, Some(outcome))).into_iter();
    let results = results.chain(details.may_lack_result.then_some(("score-none", None)));
    let results = results.map(|(id, outcome)| {
        ui.action(id, Event::Detail(Detail::Outcome(outcome))).chosen(outcome == details.outcome)
    });
    let sides = [Some(Side::Red), Some(Side::Black), None].map(|side| {
        let label = side.map_or_else(|| ui.say("played-neither"), |side| ui.side(side));
        let id = format!("played-{}", side.map_or("neither", Side::name));
        Action::new(id, label, Event::Detail(Detail::Player(side))).chosen(side == details.player)
    });
    rsx! {
        div { class: "labelled",
            for (field , text) in Field::ALL.into_iter().zip(&details.texts) { {self::field(ui, field, text)} }
        }
        {ui.choices(ui.say("score"), results)}
        if details.may_choose_side { {ui.choices(ui.say("played-side"), sides)} }
        {ui.button(ui.action("save", Event::SaveDetails))}
    }
}

fn field(ui: &Ui, field: Field, text: &str) -> Element {
    let (id, label) = match field {
        Field::Red => ("red", ui.side(Side::Red)),
        Field::Black => ("black", ui.side(Side::Black)),
        Field::Event => ("event", ui.say("tag-event")),
        Field::Date => ("date", ui.say("tag-date")),
    };
    let mailbox = ui.mailbox.clone();
    rsx! {
        label {
            small { "{label}" }
            input { class: "field", "data-testid": "detail-{id}", maxlength: "200", autocomplete: "off", spellcheck: "false", initial_value: text,
                oninput: move |event| mailbox.send(Event::Detail(Detail::Text(field, event.value()))),
            }
        }
    }
}
