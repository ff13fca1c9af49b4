//! The practice screens.

mod exercise;
mod lists;
mod names;
mod rating;
mod remarks;

use dioxus::prelude::*;
pub(super) use names::{goal, lesson_title};

use crate::controller::practice::{Brief, Shown};
use crate::view::parts::Ui;

pub(super) fn screen(ui: &Ui, shown: &Shown) -> Element {
    let (key, content) = match shown {
        Shown::Exercise(stage) => {
            let key = match stage.brief {
                Brief::Puzzle { .. } => "puzzle",
                Brief::Lesson { .. } => "lesson",
                Brief::Endgame(_) => "endgame",
            };
            (key, exercise::stage(ui, stage))
        }
        Shown::Puzzles(list) => ("puzzles", lists::puzzles(ui, list)),
        Shown::Lessons(list) => ("lessons", lists::lessons(ui, list)),
        Shown::Endgames(list) => ("endgames", lists::endgames(ui, list)),
        Shown::Endings(list) => ("endings", lists::endings(ui, list)),
        Shown::Failed(list) => ("failed", lists::failed(ui, list)),
        Shown::Experience => ("experience", rating::question(ui)),
        Shown::Rating(page) => ("rating", rating::page(ui, page)),
    };
    // A new key makes a new page, with no scroll position left over.
    rsx! {
        for content in [content] {
            div { key: "{key}", class: "practice", "data-place": key, {content} }
        }
    }
}
