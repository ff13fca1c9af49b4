//! The rating and its history.

use dioxus::prelude::*;

use crate::controller::practice::{RatingPage, RatingStep};
use crate::view::parts::Ui;

pub(super) fn page(ui: &Ui, RatingPage { rating, graph: values, steps }: &RatingPage) -> Element {
    let level = ("level", rating.opponent().get().into());
    let about = if rating.is_provisional() { "rating-provisional" } else { "rating-settled" };
    let content = rsx! {
        div { class: "card rating",
            div { class: "headline", "data-testid": "rating",
                b { "{rating.value()}" }
                if rating.is_provisional() { span { class: "chip", {ui.say("rating-provisional-mark")} } }
            }
            p { {ui.with(about, &[level])} }
            if !values.is_empty() { {graph(values)} }
        }
        p { class: "soft", {ui.say("rating-explained")} }
        if !steps.is_empty() { h2 { {ui.say("rating-history")} } }
        ul { class: "rows",
            for step in steps { {row(ui, step)} }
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

fn row(ui: &Ui, step: &RatingStep) -> Element {
    let game = step.level.map(|level| ui.with("rating-game", &[("level", level.into())]));
    rsx! {
        li { class: "row",
            span { class: "grow",
                {game.unwrap_or_else(|| ui.say("puzzles"))}
                small { {ui.with("rating-days-ago", &[("days", step.days_ago.into())])} }
            }
            {change(step.change)}
            span { class: "figure", "{step.rating}" }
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
