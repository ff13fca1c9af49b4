//! Where I go wrong.

mod plots;

use dioxus::prelude::*;

use super::library::{describe, waiting};
use crate::controller::habits::{Event, Reviewing, Shown};
use crate::model::library::Entry;
use crate::model::study::habits::{FEWEST_GAMES, Failing, Findings, Skill, Slip};
use crate::view::parts::{Action, Icon, Ui};

pub(super) fn screen(ui: &Ui, shown: &Shown) -> Element {
    let title = ui.say("habits");
    let (place, page) = match shown {
        Shown::Loading(indexing) => (
            "habits-loading",
            ui.page(&title, rsx! { p { class: "soft", {waiting(ui, *indexing)} } }, rsx! {}),
        ),
        Shown::Overview { findings, unreviewed, reviewing } => {
            let content = rsx! { div { class: "findings", tabindex: "0", role: "group", aria_label: "{title}", {overview(ui, findings)} } };
            ("habits", ui.page(&title, content, footer(ui, findings, *unreviewed, *reviewing)))
        }
        Shown::Positions { failing, slips, count, practised } => {
            let practise = Action::new(
                "habits-practise",
                ui.with("habits-practise", &[("count", practised.into())]),
                Event::Practise,
            );
            (
                ids(*failing).0,
                ui.page(
                    &ui.say(ids(*failing).0),
                    positions(ui, *failing, slips, *count),
                    ui.button(practise),
                ),
            )
        }
    };
    rsx! { for page in [page] { div { key: "{place}", class: "habits", "data-place": place, {page} } } }
}

/// Of its name, and of what to do about it.
const fn ids(failing: Failing) -> (&'static str, &'static str) {
    match failing {
        Failing::HangsPiece => ("failing-hangs", "failing-hangs-advice"),
        Failing::AllowsTactic => ("failing-tactic", "failing-tactic-advice"),
        Failing::AllowsMate => ("failing-mated", "failing-mated-advice"),
        Failing::MissesMaterial => ("failing-material", "failing-material-advice"),
        Failing::MissesMate => ("failing-mate", "failing-mate-advice"),
        Failing::Development => ("failing-development", "failing-development-advice"),
        Failing::Defence => ("failing-defence", "failing-defence-advice"),
        Failing::Trade => ("failing-trade", "failing-trade-advice"),
        Failing::Ground => ("failing-ground", "failing-ground-advice"),
        Failing::Rule => ("failing-rule", "failing-rule-advice"),
        Failing::Other => ("failing-other", "failing-other-advice"),
    }
}

fn overview(ui: &Ui, Findings { games, reviewed, forms, skill }: &Findings) -> Element {
    let counts =
        [("count", games.into()), ("reviewed", reviewed.into()), ("fewest", FEWEST_GAMES.into())];
    let Some(forms) = forms else {
        return rsx! {
            p { class: "empty", "data-testid": "habits-verdict", {Icon::GRAPH.draw()} b { {ui.say("habits-too-few")} } {ui.with("habits-too-few-detail", &counts)} }
        };
    };
    rsx! {
        div { class: "card story", "data-testid": "habits-verdict",
            match skill {
                Some(skill) => verdict(ui, skill),
                None => rsx! { p { {ui.with("habits-too-few-reviews", &counts)} } },
            }
            p { small { {ui.with("habits-basis", &counts)} } }
        }
        if let Some(skill) = skill {
            {failings(ui, skill)}
            {plots::skill(ui, skill)}
        }
        {plots::forms(ui, forms)}
    }
}

fn verdict(ui: &Ui, skill: &Skill) -> Element {
    let habit = skill
        .habit
        .map(|failing| ui.with("habits-commonest", &[("name", ui.say(ids(failing).0).into())]));
    let phase = skill
        .weakest
        .map(|phase| ui.with("habits-weakest", &[("name", plots::phase_name(ui, phase).into())]));
    rsx! {
        if habit.is_none() && phase.is_none() { p { {ui.say("habits-no-pattern")} } }
        for text in [habit, phase].into_iter().flatten() { p { b { "{text}" } } }
    }
}

fn failings(ui: &Ui, skill: &Skill) -> Element {
    let Some(most) = skill.failings.iter().map(|(_, slips)| slips.len()).max() else {
        return rsx! {};
    };
    rsx! {
        h2 { {ui.say("habits-mistakes")} }
        div { class: "card moments",
            for (failing , slips) in &skill.failings {
                button { key: "{ids(*failing).0}", class: "row", "data-testid": "failing", onclick: ui.on(Event::Show(*failing).into()),
                    span { class: "grow",
                        b { {ui.say(ids(*failing).0)} }
                        span { class: "meter", span { style: "width:{100 * slips.len() / most}%" } }
                    }
                    span { class: "count", "{slips.len()}" }
                    {Icon::NEXT.draw()}
                }
            }
        }
    }
}

fn footer(
    ui: &Ui,
    findings: &Findings,
    unreviewed: usize,
    reviewing: Option<Reviewing>,
) -> Element {
    match reviewing {
        Some(Reviewing { number, count, percent }) => {
            let label =
                ui.with("habits-reviewing", &[("number", number.into()), ("count", count.into())]);
            ui.headway(label, percent, Some(ui.action("stop", Event::Stop)))
        }
        None if findings.forms.is_none() => ui.button(ui.action("play-computer", Event::Play)),
        None if unreviewed == 0 => rsx! {},
        None => {
            let label = ui.with("habits-review", &[("count", unreviewed.into())]);
            ui.button(Action::new("habits-review", label, Event::ReviewAll))
        }
    }
}

fn positions(ui: &Ui, failing: Failing, slips: &[(Entry, Slip)], count: usize) -> Element {
    rsx! {
        p { class: "card", {ui.say(ids(failing).1)} }
        if let Some(theme) = failing.theme() { {ui.link_row(ui.action("habits-puzzles", Event::Puzzles(theme)))} }
        ul { for (entry , slip) in slips { {position(ui, entry, slip)} } }
        if count > slips.len() { {ui.line_button(ui.action("show-more", Event::ShowMore))} }
    }
}

fn position(ui: &Ui, entry: &Entry, Slip { ply, before, played, .. }: &Slip) -> Element {
    let (title, details) = describe(ui, entry);
    let written = ui.style.notation.write(before, *played);
    rsx! {
        li { key: "{entry.id}/{ply}", class: "entry",
            button { class: "row", "data-testid": "slip", onclick: ui.on(Event::Visit(entry.id.clone(), ply + 1).into()),
                {ui.sketch(before, before.turn())}
                span { class: "grow",
                    b { {ui.numbered_move(before.move_number().into(), before.turn(), &written)} }
                    small { class: "details", span { "{title}" } span { {details.last().cloned()} } }
                }
                {Icon::NEXT.draw()}
            }
        }
    }
}
