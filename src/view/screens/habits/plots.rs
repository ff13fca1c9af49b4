//! The plots of results and of accuracy.

use dioxus::prelude::*;

use crate::model::study::habits::{Form, Forms, Phase, Skill};
use crate::view::parts::Ui;
use crate::view::screens::levels::level_name;

/// The line through the games is the mean of so many.
const SMOOTHING: usize = 5;

pub(super) fn phase_name(ui: &Ui, phase: Phase) -> String {
    ui.say(match phase {
        Phase::Opening => "phase-opening",
        Phase::Middlegame => "phase-middlegame",
        Phase::Endgame => "phase-endgame",
    })
}

pub(super) fn skill(ui: &Ui, skill: &Skill) -> Element {
    let phases = skill
        .by_phase
        .iter()
        .filter_map(|(phase, accuracy)| Some((*phase, accuracy.moves, accuracy.percent()?)));
    rsx! {
        h2 { {ui.say("habits-by-phase")} }
        div { class: "card plot", "data-testid": "by-phase",
            for (phase , moves , percent) in phases {
                div {
                    p { span { class: "grow", {phase_name(ui, phase)} " " small { {ui.with("habits-moves", &[("count", moves.into())])} } } b { "{percent}%" } }
                    span { class: "meter", span { style: "width:{percent}%" } }
                }
            }
        }
        if skill.over_time.len() > 1 {
            h2 { {ui.say("habits-over-time")} }
            div { class: "card", "data-testid": "over-time", {over_time(ui, &skill.over_time)} }
        }
    }
}

/// A dot for each game, and a line for their running mean.
fn over_time(ui: &Ui, percents: &[u8]) -> Element {
    let along = |index: usize| 100.0 * index as f32 / (percents.len() - 1) as f32;
    let mean = |index: usize| {
        let latest = &percents[(index + 1).saturating_sub(SMOOTHING)..=index];
        latest.iter().copied().map(f32::from).sum::<f32>() / latest.len() as f32
    };
    let games = 0..percents.len();
    let dots: String = games
        .clone()
        .map(|n| format!("M{:.1} {}h0", along(n), 100 - percents[n].min(100)))
        .collect();
    let line: String = games.map(|n| format!("{:.1},{:.1} ", along(n), 100.0 - mean(n))).collect();
    let arguments = [
        ("count", percents.len().into()),
        ("latest", SMOOTHING.min(percents.len()).into()),
        ("percent", mean(percents.len() - 1).round().into()),
    ];
    rsx! {
        div { class: "trend", "aria-hidden": "true",
            div { small { "100%" } small { "0%" } }
            svg { view_box: "0 0 100 100", preserve_aspect_ratio: "none",
                path { class: "grid", d: "M0 0h100M0 50h100M0 100h100" }
                polyline { points: line }
                path { class: "dots", d: dots }
            }
        }
        small { {ui.with("habits-trend", &arguments)} }
    }
}

pub(super) fn forms(ui: &Ui, forms: &Forms) -> Element {
    let playing = |side| ui.with("filter-as", &[("side", ui.side(side).into())]);
    let levels = forms.by_level.iter().map(|(level, form)| {
        (level.map_or_else(|| ui.say("habits-people"), |level| level_name(ui, level)), *form)
    });
    let sides = forms.by_side.iter().map(|(side, form)| (playing(*side), *form));
    let openings = forms
        .by_opening
        .iter()
        .map(|(id, side, form)| (format!("{} · {}", ui.say(id), playing(*side)), *form));
    rsx! {
        {results(ui, "habits-by-level", levels.collect())}
        {results(ui, "habits-by-side", sides.collect())}
        {results(ui, "habits-by-opening", openings.collect())}
    }
}

fn results(ui: &Ui, id: &str, rows: Vec<(String, Form)>) -> Element {
    let bar = |Form { won, drawn, lost }| {
        let label = ui.with(
            "habits-form",
            &[("won", won.into()), ("drawn", drawn.into()), ("lost", lost.into())],
        );
        let parts = [("won", won, won), ("drawn", drawn, drawn), ("lost", lost, lost)];
        (label.clone(), ui.shares(parts, label))
    };
    rsx! {
        if !rows.is_empty() {
            h2 { {ui.say(id)} }
            div { class: "card plot", "data-testid": id,
                for (name , (label , shares)) in rows.into_iter().map(|(name, form)| (name, bar(form))) {
                    div { p { span { class: "grow", "{name}" } small { "aria-hidden": "true", "{label}" } } {shares} }
                }
            }
        }
    }
}
