//! The moves of a game, in the player's notation.

use dioxus::prelude::*;

use super::Ui;
use crate::controller::event::Event;
use crate::controller::script::WrittenMove;
use crate::model::board::Side;

impl Ui<'_> {
    /// The latest moves, on one line.
    pub(crate) fn move_strip(&self, moves: &[WrittenMove]) -> Element {
        let entries = moves.iter().zip(1..).map(|(mv, count)| {
            let text = match mv.side {
                Side::Red => format!("{}. {}", mv.number, mv.text),
                Side::Black => mv.text.clone(),
            };
            if count == moves.len() {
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
        moves: &[WrittenMove],
        shown: usize,
        go_to: Option<fn(usize) -> Event>,
        mark: impl Fn(usize) -> Option<Element>,
    ) -> Element {
        let entries = moves.iter().zip(1..).map(|(WrittenMove { number, side, text }, ply)| {
            let (is_black, current) = (*side == Side::Black, (ply == shown).to_string());
            rsx! {
                if !is_black || ply == 1 { span { class: "number", "{number}." } }
                if is_black && ply == 1 { span { class: "move", "…" } }
                if let Some(go_to) = go_to {
                    button { class: "move", aria_current: current, onclick: self.on(go_to(ply)), span { "{text}" } {mark(ply)} }
                } else {
                    span { class: "move", aria_current: current, "{text}" }
                }
            }
        });
        rsx! {
            if moves.is_empty() { p { class: "soft", {self.say("no-moves")} } }
            div { class: "move-list", "data-testid": "move-list", {entries} }
        }
    }
}
