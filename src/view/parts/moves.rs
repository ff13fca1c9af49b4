//! The moves of a game, in the player's notation.

use dioxus::prelude::*;

use super::Ui;
use crate::controller::Event;
use crate::model::board::Side;
use crate::model::judge::Judge;

/// More than ever fit on the strip.
const STRIP_MOVES: usize = 8;

impl Ui<'_> {
    /// The latest moves, on one line.
    pub(crate) fn move_strip(&self, judge: &Judge) -> Element {
        let count = judge.moves().len();
        let played = judge.positions().iter().zip(judge.moves()).enumerate();
        let entries = played.skip(count.saturating_sub(STRIP_MOVES)).map(|(ply, (before, &mv))| {
            let mut text = self.cx.notation().write(before, mv);
            if before.turn() == Side::Red {
                text = format!("{}. {text}", before.move_number());
            }
            if ply + 1 == count {
                rsx! { b { "{text}" } }
            } else {
                rsx! { span { "{text}" } }
            }
        });
        rsx! { div { class: "strip", "aria-hidden": "true", "data-testid": "strip", {entries} } }
    }

    /// Every move in two columns. `shown` counts the moves on the board. Given a number of moves,
    /// `go_to` makes the event of a tap on the last, and `mark` anything to show beside it.
    pub(crate) fn move_list(
        &self,
        judge: &Judge,
        shown: usize,
        go_to: Option<fn(usize) -> Event>,
        mark: impl Fn(usize) -> Option<Element>,
    ) -> Element {
        let entries = judge.positions().iter().zip(judge.moves()).zip(1..).map(|((before, &mv), ply)| {
            let (text, current) = (self.cx.notation().write(before, mv), (ply == shown).to_string());
            let is_black = before.turn() == Side::Black;
            rsx! {
                if !is_black || ply == 1 { span { class: "number", "{before.move_number()}." } }
                if is_black && ply == 1 { span { class: "move", "…" } }
                if let Some(go_to) = go_to {
                    button { class: "move", aria_current: current, onclick: self.on(go_to(ply)), span { "{text}" } {mark(ply)} }
                } else {
                    span { class: "move", aria_current: current, "{text}" }
                }
            }
        });
        rsx! {
            if judge.moves().is_empty() { p { class: "soft", {self.say("no-moves")} } }
            div { class: "move-list", "data-testid": "move-list", {entries} }
        }
    }
}
