//! The page on which a review opens: accuracy, the graph, the story and the key moments.

use dioxus::prelude::*;

use super::remarks::{self, symbol};
use super::timeline::graph;
use crate::controller::control::Control;
use crate::controller::replay::{Deepening, Event, Findings, Overview, Sheet};
use crate::model::board::Side;
use crate::model::coach::{Moment, Summary};
use crate::model::library::Entry;
use crate::model::saved::Seat;
use crate::view::coaching::capitalised;
use crate::view::parts::{Action, Icon, Ui};
use crate::view::screens::levels::level_name;
use crate::view::words::isolated;

pub(super) fn page(ui: &Ui, overview: &Overview, entry: &Entry) -> Element {
    let Overview { player, graph, findings, departure, actions } = overview;
    let (summary, mistakes) = match findings {
        Findings::Done(summary, mistakes) => (Some(&**summary), *mistakes),
        _ => (None, 0),
    };
    let share = ui.action("share", Event::Show(Sheet::Share)).icon(Icon::SHARE);
    let near = player.unwrap_or(Side::Red);
    let mut buttons = actions.iter().rev().map(|control| action(ui, control, mistakes));
    let main = buttons.next();
    rsx! {
        div { class: "page review",
            {ui.bar(&ui.say("review"), ui.icon_button(share))}
            div { class: "scroll", tabindex: "0", role: "group", aria_label: ui.say("review"),
                div { class: "column",
                    if !matches!(findings, Findings::Nothing) {
                        div { class: "accuracies", "data-testid": if summary.is_some() { "accuracy" },
                            for side in [near, !near] {
                                {accuracy(ui, side, name(ui, entry, side, *player), summary)}
                            }
                        }
                        {chart(ui, graph, summary.map_or(&[], |summary| &summary.moments))}
                    }
                    match findings {
                        Findings::Nothing => rsx! { p { class: "card", {ui.say("review-nothing")} } },
                        Findings::Pending(deepening) => headway(ui, *deepening),
                        Findings::Done(summary, _) => verdict(ui, summary, *player),
                    }
                    if let Some(left) = departure {
                        div { class: "card moments",
                            button { class: "row", "data-testid": "departure", onclick: ui.on(Event::Visit(left.ply + 1).into()),
                                {Icon::BOOK.draw()}
                                span { class: "grow written", {remarks::departure(ui, left, *player)} }
                                {Icon::NEXT.draw()}
                            }
                        }
                    }
                    for other in buttons { {ui.line_button(other)} }
                }
            }
            div { class: "footer", {main.map(|main| ui.button(main))} }
        }
    }
}

fn action(ui: &Ui, control: &Control<Event>, mistakes: usize) -> Action {
    match control.event {
        Event::RetryMistake => {
            let label = ui.with("retry-mistakes", &[("count", mistakes.into())]);
            Action::new("retry-mistakes", label, Event::RetryMistake)
        }
        Event::NextMistake => ui.control("go-over-mistakes", control),
        _ => ui.control("go-through-game", control),
    }
}

fn name(ui: &Ui, entry: &Entry, side: Side, player: Option<Side>) -> String {
    match (&entry.players[side.index()], entry.seats.map(|seats| seats[side.index()])) {
        _ if player == Some(side) => capitalised(&ui.say("story-you")),
        (_, Some(Seat::Computer(level))) => level_name(ui, level),
        (name, _) if !name.is_empty() => isolated(name),
        _ => ui.side(side),
    }
}

fn accuracy(ui: &Ui, side: Side, name: String, summary: Option<&Summary>) -> Element {
    let percent = summary.and_then(|summary| summary.accuracy[side.index()]);
    rsx! {
        p {
            small { class: "swatch-{side.name()}", "{name}" }
            b { {percent.map_or("–".to_owned(), |percent| format!("{percent}%"))} }
            small { {ui.say("accuracy")} }
        }
    }
}

/// A touch opens the board at that move.
fn chart(ui: &Ui, chances: &[f32], moments: &[Moment]) -> Element {
    let length = chances.len().saturating_sub(1);
    let place = |moment: &Moment| {
        let height = chances.get(moment.ply + 1).copied().unwrap_or(0.5).clamp(0.06, 0.94);
        let along = (moment.ply + 1) as f32 / length.max(1) as f32;
        format!("left:{:.1}%;top:{:.1}%", 100.0 * along.clamp(0.02, 0.98), 100.0 * (1.0 - height))
    };
    let mailbox = ui.mailbox.clone();
    rsx! {
        div { class: "track charted chart",
            if length > 0 {
                {graph(&chances[1..], length)}
                for moment in moments { span { class: "turning", style: place(moment) } }
                input { r#type: "range", min: "0", max: "{length}", initial_value: "0", "data-testid": "chart", aria_label: ui.say("scrubber"),
                    onchange: move |event| if let Ok(ply) = event.value().parse() { mailbox.send(Event::Visit(ply)) },
                }
            }
        }
    }
}

fn headway(ui: &Ui, Deepening { percent, at, is_running }: Deepening) -> Element {
    let text = match at {
        _ if !is_running => ui.say("review-stopped"),
        Some((number, count)) => {
            ui.with("review-deeper", &[("number", number.into()), ("count", count.into())])
        }
        None => ui.say("review-doubtful"),
    };
    let (id, event) =
        if is_running { ("stop", Event::StopStudy) } else { ("carry-on", Event::Review) };
    rsx! {
        div { class: "headway", "data-testid": "deepening",
            div { class: "grow",
                p { class: "soft", "{text}" }
                div { class: "gauge", role: "progressbar", aria_label: ui.say("review"), aria_valuenow: "{percent}", div { style: "width:{percent}%" } }
            }
            {ui.line_button(ui.action(id, event))}
        }
        p { class: "card soft", {ui.say("review-pending")} }
    }
}

fn verdict(ui: &Ui, summary: &Summary, player: Option<Side>) -> Element {
    let coaching = ui.coaching();
    let sides = Side::ALL.into_iter().filter(|&side| player.is_none_or(|own| own == side));
    let hanging = sides.map(|side| (side, &summary.hanging[side.index()]));
    rsx! {
        div { class: "card story", role: "status",
            p { "data-testid": "story", {coaching.story(&summary.story, player)} }
            for (side , kinds) in hanging.filter(|(_, kinds)| !kinds.is_empty()) {
                p { class: "soft", "data-testid": "hanging", {coaching.hanging(side, kinds, player)} }
            }
        }
        if !summary.moments.is_empty() {
            h2 { {ui.say("key-moments")} }
            div { class: "card moments", for moment in &summary.moments { {key_moment(ui, moment)} } }
        }
    }
}

fn key_moment(ui: &Ui, moment: &Moment) -> Element {
    let coaching = ui.coaching();
    rsx! {
        button { class: "row", "data-testid": "moment", onclick: ui.on(Event::Visit(moment.ply + 1).into()),
            span { class: "grade-disc {moment.label.grade().id()}", role: "img", aria_label: coaching.grade(moment.label), {symbol(moment.label)} }
            span { class: "grow", b { {coaching.numbered(moment)} } small { {capitalised(&coaching.gist(moment))} } }
            {Icon::NEXT.draw()}
        }
    }
}
