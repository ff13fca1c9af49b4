//! The repertoire's lines, and a drill.

use dioxus::prelude::*;

use crate::controller::event;
use crate::controller::repertoire::{Cue, Drilling, Event, LineRow, List, Shown};
use crate::controller::scene::Tone;
use crate::controller::script::WrittenMove;
use crate::model::board::Side;
use crate::view::parts::{Action, Icon, Status, Ui};

pub(super) fn screen(ui: &Ui, shown: &Shown) -> Element {
    match shown {
        Shown::List(shown) => list(ui, shown),
        Shown::Drill(shown) => drill(ui, shown),
    }
}

fn list(ui: &Ui, List { side, size, due, rows, has_more }: &List) -> Element {
    let tabs = Side::ALL.map(|tab| {
        let label = ui.with("filter-as", &[("side", ui.side(tab).into())]);
        Action::new(format!("lines-{}", tab.name()), label, Event::Side(tab)).chosen(tab == *side)
    });
    let add = ui.action("add-lines", Event::Explore(Vec::new()));
    let content = rsx! {
        {ui.bare_choices(&ui.say("repertoire"), tabs)}
        if rows.is_empty() {
            p { class: "empty", {Icon::BOOK.draw()} b { {ui.say("repertoire-empty")} } {ui.say("repertoire-help")} }
        } else {
            small { role: "status", "data-testid": "repertoire-count", {ui.with("repertoire-count", &[("count", size.into()), ("due", due.into())])} }
        }
        ul { for row in rows { {line(ui, row)} } }
        if *has_more { {ui.line_button(ui.action("show-more", Event::ShowMore))} }
    };
    let footer = match rows.is_empty() {
        true => ui.button(add),
        false => rsx! { {ui.line_button(add)} {ui.button(ui.action("begin-drill", Event::Drill))} },
    };
    rsx! { div { class: "repertoire", "data-place": "repertoire", {ui.page(&ui.say("repertoire"), content, footer)} } }
}

fn line(ui: &Ui, LineRow { line, name, last, moves, days }: &LineRow) -> Element {
    let written = |WrittenMove { number, side, text }: &WrittenMove| match side {
        Side::Red => format!("{number}.\u{a0}{text}"),
        Side::Black => text.clone(),
    };
    let remove = ui.action("remove-line", Event::Remove(line.clone())).icon(Icon::BIN);
    rsx! {
        li { key: "{line.moves():?}", class: "entry",
            button { class: "row", "data-testid": "line", onclick: ui.on(Event::Explore(line.moves().to_vec()).into()),
                {ui.sketch(last, line.side())}
                span { class: "grow",
                    b { {ui.say(name.unwrap_or("unnamed-opening"))} }
                    small { class: "written", {moves.iter().map(written).collect::<Vec<_>>().join(" ")} }
                    small { class: if *days == 0 { "due" }, {ui.with("line-due", &[("days", days.into())])} }
                }
            }
            {ui.icon_button(remove)}
        }
    }
}

fn drill(ui: &Ui, shown: &Drilling) -> Element {
    let Drilling { side, name, due, scene, cue, spoken, strip, can_hint, moves } = shown;
    let explore = ui.action("explore", Event::Explore(moves.clone())).icon(Icon::GRAPH);
    let left = rsx! {
        if *due > 0 { span { class: "own-rating", "data-testid": "drill-due", {ui.with("lines-due", &[("count", due.into())])} } }
    };
    let tools = match cue {
        Cue::Over { .. } if *due > 0 => rsx! {
            div { class: "tools way-on", {ui.icon_button(explore)} {ui.button(ui.action("next-line", Event::Drill))} }
        },
        Cue::Over { .. } => rsx! {
            div { class: "tools way-on",
                {ui.icon_button(explore)}
                {ui.icon_button(ui.action("next-line", Event::Drill).icon(Icon::REMATCH))}
                {ui.button(ui.action("done", event::Event::Back))}
            }
        },
        _ => ui.tools([
            ui.action("give-up", Event::Hint).icon(Icon::HINT).enabled(*can_hint),
            ui.action("practice-skip", Event::Drill).icon(Icon::STEP),
        ]),
    };
    rsx! {
        div { class: "practice",
            div { class: "stage drill",
                {ui.bar(&ui.say("begin-drill"), left)}
                {ui.board(scene.clone())}
                p { class: "caption", small { class: "one-line", {name.map(|id| ui.say(id))} } }
                {ui.status(status(ui, cue, *side).after_move(ui, *spoken))}
                {ui.move_strip(strip)}
                {tools}
            }
        }
    }
}

fn status(ui: &Ui, cue: &Cue, side: Side) -> Status {
    match cue {
        Cue::Hitch(hitch) => ui.hitch_status(hitch),
        Cue::YourMove => Status::marked(
            Icon::AIM,
            Tone::Note,
            ui.with("line-your-move", &[("side", ui.side(side).into())]),
        ),
        Cue::Right => Status::marked(Icon::CHECK, Tone::Good, ui.say("line-right")),
        Cue::OpponentBegins => Status::plain(ui.say("line-opponent-begins")),
        Cue::PlayTheOther => Status::marked(Icon::FORK, Tone::Note, ui.say("line-other")),
        Cue::Answer(Some(tried), answer) => Status::marked(
            Icon::STOP,
            Tone::Bad,
            ui.with("line-wrong", &[("tried", tried.into()), ("move", answer.into())]),
        ),
        Cue::Answer(None, answer) => Status::marked(
            Icon::HINT,
            Tone::Note,
            ui.with("line-answer", &[("move", answer.into())]),
        ),
        Cue::Over { slips, days } => {
            let result = Some(ui.with("line-over", &[("count", slips.into())]));
            Status {
                result,
                ..Status::marked(
                    Icon::FLAG,
                    Tone::Good,
                    ui.with("line-next-day", &[("days", days.into())]),
                )
            }
        }
    }
}
