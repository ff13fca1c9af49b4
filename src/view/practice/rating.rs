//! The rating and its history.

use dioxus::prelude::*;

use crate::model::coach::{Entry, Rating};
use crate::view::parts::Ui;

const GRAPHED: usize = 100;
const LISTED: usize = 20;

pub(super) fn page(ui: &Ui) -> Element {
    let (rating, history) = (ui.cx.progress.rating(), ui.cx.progress.history());
    let values: Vec<_> = [Rating::default().value()]
        .into_iter()
        .chain(history.iter().map(|entry| entry.rating))
        .collect();
    let level = ("level", rating.opponent().get().into());
    let about = if rating.is_provisional() { "rating-provisional" } else { "rating-settled" };
    let content = rsx! {
        div { class: "card rating",
            div { class: "headline", "data-testid": "rating",
                b { "{rating.value()}" }
                if rating.is_provisional() { span { class: "chip", {ui.say("rating-provisional-mark")} } }
            }
            p { {ui.with(about, &[level])} }
            if !history.is_empty() { {graph(&values[values.len().saturating_sub(GRAPHED)..])} }
        }
        p { class: "soft", {ui.say("rating-explained")} }
        if !history.is_empty() { h2 { {ui.say("rating-history")} } }
        ul { class: "rows",
            for (entry , &before) in history.iter().zip(&values).rev().take(LISTED) {
                {row(ui, entry, before)}
            }
        }
    };
    ui.page(&ui.say("practice-rating"), content, rsx! {})
}

/// "+12" or "−12", or nothing for no change.
pub(super) fn change(points: i32) -> Element {
    rsx! {
        if points > 0 { b { class: "change text-good", "+{points}" } }
        if points < 0 { b { class: "change text-bad", "−{points.unsigned_abs()}" } }
    }
}

fn row(ui: &Ui, entry: &Entry, before: i32) -> Element {
    let game = entry.level.map(|level| ui.with("rating-game", &[("level", level.into())]));
    let days = ui.cx.now.day().saturating_sub(entry.day);
    rsx! {
        li { class: "row",
            span { class: "grow",
                {game.unwrap_or_else(|| ui.say("puzzles"))}
                small { {ui.with("rating-days-ago", &[("days", days.into())])} }
            }
            {change(entry.rating.saturating_sub(before))}
            span { class: "figure", "{entry.rating}" }
        }
    }
}

/// At least two values, drawn between the round hundreds that enclose them.
fn graph(values: &[i32]) -> Element {
    let hundreds = || values.iter().map(|&value| i64::from(value).div_euclid(100));
    let low = hundreds().min().unwrap_or_default() * 100;
    let high = hundreds().max().unwrap_or_default() * 100 + 100;
    let point = |(index, &value): (usize, &i32)| {
        let height = (i64::from(value) - low) as f32 / (high - low) as f32;
        format!(
            "{:.1},{:.1} ",
            100.0 * index as f32 / (values.len() - 1) as f32,
            100.0 - 100.0 * height
        )
    };
    let points: String = values.iter().enumerate().map(point).collect();
    rsx! {
        div { class: "rating-graph", "aria-hidden": "true",
            div { small { "{high}" } small { "{low}" } }
            svg { view_box: "0 0 100 100", preserve_aspect_ratio: "none",
                polygon { points: "0,100 {points}100,100" }
                polyline { points }
            }
        }
    }
}
