//! The twelve levels: their names, and the grid that picks one.

use std::collections::BTreeSet;

use dioxus::prelude::*;

use crate::controller::event::Event;
use crate::model::engine::Level;
use crate::model::saved::Seat;
use crate::view::parts::{Icon, Ui};

const BANDS: [&str; 4] = ["band-beginner", "band-casual", "band-club", "band-master"];

pub(super) fn band(ui: &Ui, level: Level) -> String {
    ui.say(BANDS[usize::from(level.get() - 1) / 3])
}

pub(super) fn level_name(ui: &Ui, level: Level) -> String {
    ui.with("level-name", &[("level", level.get().into())])
}

/// "Against level 5", "Two players".
pub(super) fn opponent_title(ui: &Ui, seats: [Seat; 2]) -> String {
    match seats {
        [Seat::Computer(red), Seat::Computer(black)] => {
            ui.with("title-watch", &[("red", red.get().into()), ("black", black.get().into())])
        }
        [Seat::Computer(level), _] | [_, Seat::Computer(level)] => {
            ui.with("title-computer", &[("level", level.get().into())])
        }
        [Seat::Human, Seat::Human] => ui.say("two-players"),
        _ => ui.say("play-online"),
    }
}

/// The buttons' `data-testid`s are `prefix-1` to `prefix-12`.
pub(super) fn grid(
    ui: &Ui,
    prefix: &str,
    current: Level,
    beaten: &BTreeSet<Level>,
    pick: impl Fn(Level) -> Event,
) -> Element {
    let levels: Vec<_> = Level::all().collect();
    let button = |level: Level| {
        let is_beaten = beaten.contains(&level);
        let label = ui.with(
            if is_beaten { "level-beaten" } else { "level-name" },
            &[("level", level.get().into())],
        );
        rsx! {
            button { class: "level", "data-testid": "{prefix}-{level.get()}", aria_label: label, aria_pressed: "{level == current}",
                onclick: ui.on(pick(level)),
                "{level.get()}"
                if is_beaten { {Icon::CHECK.draw()} }
            }
        }
    };
    rsx! {
        div { class: "levels",
            for three in levels.chunks(3) {
                div { class: "band", b { {band(ui, three[0])} } {three.iter().copied().map(button)} }
            }
        }
        p { class: "card about-level", aria_live: "polite", {ui.say(&format!("about-level-{}", current.get()))} }
    }
}
