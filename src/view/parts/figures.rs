//! Small pictures for rows: a board as dots, and a bar of results.

use std::fmt::Write;

use dioxus::prelude::*;

use super::Ui;
use crate::model::board::{Position, Side};

/// A narrower part of a bar has no room for its figure.
const LEAST_LABELLED: u32 = 15;

impl Ui<'_> {
    /// A dot for each piece. A list has too many rows for whole boards.
    pub(crate) fn sketch(&self, position: &Position, near: Side) -> Element {
        let dots = |side| {
            position.side(side).into_iter().fold(String::new(), |mut path, point| {
                let (file, rank) = (point.file(), point.rank());
                let (x, y) = if near == Side::Red { (file, 9 - rank) } else { (8 - file, rank) };
                let _ = write!(path, "M{x} {y}h0");
                path
            })
        };
        rsx! {
            svg { class: "sketch", view_box: "-1 -1 10 11", "aria-hidden": "true",
                path { class: "lines", d: "M0 0h8v9h-8zM0 4h8M0 5h8M3 0l2 2M5 0l-2 2M3 7l2 2M5 7l-2 2" }
                for side in Side::ALL { path { class: side.name(), d: dots(side) } }
            }
        }
    }

    /// Three counts side by side, each with its class and the figure to show in it. `label` says
    /// the same to a screen reader.
    pub(crate) fn shares(&self, parts: [(&str, u32, u32); 3], label: String) -> Element {
        let total: u32 = parts.iter().map(|(_, count, _)| count).sum();
        rsx! {
            span { class: "shares", role: "img", aria_label: label,
                for (class , count , figure) in parts.into_iter().filter(|(_, count, _)| *count > 0) {
                    span { class, style: "flex-grow:{count}", if 100 * count >= LEAST_LABELLED * total { "{figure}" } }
                }
            }
        }
    }
}
