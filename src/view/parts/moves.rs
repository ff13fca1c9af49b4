//! The moves of a game, in the player's notation.

use dioxus::prelude::*;

use super::Ui;
use crate::controller::event::Event;
use crate::controller::script::WrittenMove;
use crate::model::board::Side;

impl Ui<'_> {
    /// "12. C2=5" for Red, and "12… H8+7" for Black.
    pub(crate) fn numbered_move(&self, number: u32, side: Side, text: &str) -> String {
        format!("{number}{} {text}", if side == Side::Red { '.' } else { '…' })
    }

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

    /// As many of the latest moves as there is room for, a row for each pair.
    pub(crate) fn recent_moves(&self, moves: &[WrittenMove]) -> Element {
        let pairs = moves.chunk_by(|first, _| first.side == Side::Red);
        // The styles stack the rows from the bottom up, and push out of view those that do not fit.
        let rows = pairs.rev().enumerate().map(|(age, pair)| {
            let cell = |side| {
                let mv = pair.iter().find(|mv| mv.side == side);
                let is_last = age == 0 && mv == pair.last();
                rsx! { span { if let Some(mv) = mv { span { class: if is_last { "last" }, "{mv.text}" } } } }
            };
            rsx! { p { span { "{pair[0].number}." } {cell(Side::Red)} {cell(Side::Black)} } }
        });
        rsx! { div { class: "recent", "aria-hidden": "true", "data-testid": "strip", div { {rows} } } }
    }

    /// Moves in two columns, of which the first `shown` are on the board. Given a number of them,
    /// `go_to` makes any event of a tap on the last, and `mark` anything to show beside it.
    pub(crate) fn move_list(
        &self,
        is_beside_board: bool,
        moves: &[WrittenMove],
        shown: usize,
        go_to: impl Fn(usize) -> Option<Event>,
        mark: impl Fn(usize) -> Option<Element>,
    ) -> Element {
        let entries = moves.iter().zip(1..).map(|(WrittenMove { number, side, text }, ply)| {
            let (is_black, current) = (*side == Side::Black, (ply == shown).to_string());
            rsx! {
                if !is_black || ply == 1 { span { class: "number", "{number}." } }
                if is_black && ply == 1 { span { class: "move", "…" } }
                if let Some(event) = go_to(ply) {
                    // Tab meets the moves around the current one, and so is not held up by a long game.
                    button { class: "move", aria_current: current, tabindex: if ply.abs_diff(shown) > 2 && is_beside_board { "-1" }, onclick: self.on(event), span { "{text}" } {mark(ply)} }
                } else {
                    span { class: "move", aria_current: current, "{text}" }
                }
            }
        });
        rsx! {
            if moves.is_empty() { p { class: "soft", {self.say("no-moves")} } }
            div { class: "move-list", "data-testid": if is_beside_board { "moves-beside" } else { "move-list" }, {entries} }
        }
    }
}
