//! What several screens say of the rating.

use dioxus::prelude::*;

use crate::controller::event::Event;
use crate::model::coach::{Experience, RatingChange};
use crate::model::saved::{Counted, Stake, Unrated};
use crate::view::parts::Ui;

/// "+12" or "−12", or nothing for no change.
pub(super) fn change(points: i32) -> Element {
    rsx! {
        if points > 0 { b { class: "change text-good", "+{points}" } }
        if points < 0 { b { class: "change text-bad", "−{points.unsigned_abs()}" } }
    }
}

/// What a game means for the rating: what would forfeit it, its change, or why there is none.
pub(super) fn stake(ui: &Ui, stake: Stake) -> Element {
    let id = match stake {
        Stake::Open => "stake-open",
        Stake::Counted(Counted {
            change: RatingChange { points, rating, is_provisional }, ..
        }) => {
            let id =
                if is_provisional { "practice-provisional-rating" } else { "practice-your-rating" };
            return rsx! { {ui.with(id, &[("rating", rating.into())])} {change(points)} };
        }
        Stake::Unrated(Unrated::Hint) => "stake-hint",
        Stake::Unrated(Unrated::Undo) => "stake-undo",
        Stake::Unrated(Unrated::Warning) => "stake-warning",
        Stake::Unrated(Unrated::LevelChanged) => "stake-level-changed",
        Stake::Unrated(Unrated::Odds) => "stake-odds",
        Stake::Unrated(Unrated::SetPosition) => "stake-set-position",
        Stake::Unrated(Unrated::TooShort) => "stake-too-short",
        Stake::Unrated(Unrated::AlreadyCounted) => "stake-already-counted",
        Stake::Unrated(Unrated::Unknown) => "stake-unknown",
    };
    rsx! { {ui.say(id)} }
}

/// The answers to the question that starts both ratings.
pub(super) fn experience(ui: &Ui, answer: fn(Experience) -> Event) -> Element {
    let answers = [
        ("experience-new", "experience-new-detail", Experience::New),
        ("experience-occasional", "experience-occasional-detail", Experience::Occasional),
        ("experience-regular", "experience-regular-detail", Experience::Regular),
        ("experience-club", "experience-club-detail", Experience::Club),
    ]
    .map(|(id, detail, experience)| ui.action(id, answer(experience)).detail(ui.say(detail)));
    rsx! {
        p { class: "soft", {ui.say("experience-why")} }
        div { class: "experience", for answer in answers { {ui.tile(answer)} } }
    }
}
