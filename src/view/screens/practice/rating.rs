//! The rating and its history.

use dioxus::prelude::*;

use crate::controller::practice::{Event, Page, RatingPage, RatingStep};
use crate::model::coach::{Discipline, Experience};
use crate::view::parts::Ui;
use crate::view::screens::rating::{change, experience};

pub(super) fn page(ui: &Ui, page: &RatingPage) -> Element {
    let RatingPage { discipline, rating, graph: values, steps, joint_steps } = page;
    let tabs = [("rating-games", Discipline::Games), ("rating-puzzles", Discipline::Puzzles)]
        .map(|(id, tab)| ui.action(id, Event::Show(Page::Rating(tab))).chosen(tab == *discipline));
    let (about, explained) = match (discipline, rating.is_provisional()) {
        (Discipline::Games, true) => ("rating-provisional", "rating-explained"),
        (Discipline::Games, false) => ("rating-settled", "rating-explained"),
        (Discipline::Puzzles, true) => ("rating-puzzles-provisional", "rating-puzzles-explained"),
        (Discipline::Puzzles, false) => ("rating-puzzles-settled", "rating-puzzles-explained"),
    };
    let content = rsx! {
        {ui.bare_choices(&ui.say("practice-rating"), tabs)}
        div { class: "card rating",
            div { class: "headline", "data-testid": "rating",
                b { "{rating.value()}" }
                if rating.is_provisional() { span { class: "chip", {ui.say("rating-provisional-mark")} } }
            }
            p { {ui.with(about, &[("level", rating.opponent().level().get().into())])} }
            if !values.is_empty() { {graph(values)} }
        }
        p { class: "soft", {ui.say(explained)} }
        for (heading , steps) in [("rating-history", steps), ("rating-joint-history", joint_steps)] {
            if !steps.is_empty() {
                h2 { {ui.say(heading)} }
                ul { class: "rows", for step in steps { {row(ui, step)} } }
            }
        }
    };
    ui.page(&ui.say("practice-rating"), content, rsx! {})
}

pub(super) fn question(ui: &Ui) -> Element {
    let answers = experience(ui, |answer| Event::Experience(answer).into());
    let skip = ui.action("practice-skip", Event::Experience(Experience::Unsaid));
    ui.page(&ui.say("experience"), answers, ui.line_button(skip))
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
