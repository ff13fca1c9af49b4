//! The practice screens.

mod endgame;
mod exercise;
mod lesson;
mod lists;
mod puzzle;
mod rating;

use dioxus::prelude::*;
pub(super) use lesson::title as lesson_title;

use super::parts::Ui;
use crate::controller::practice::{Exercise, Page, Practice};

pub(crate) fn screen(ui: &Ui, practice: &Practice) -> Element {
    let (key, content) = match (&practice.exercise, practice.page) {
        (Some(Exercise::Puzzle(solving)), _) => ("puzzle", puzzle::stage(ui, solving)),
        (Some(Exercise::Lesson(learning)), _) => ("lesson", lesson::stage(ui, learning)),
        (Some(Exercise::Endgame(drilling)), _) => ("endgame", endgame::stage(ui, drilling)),
        (None, Page::Puzzles) => ("puzzles", lists::puzzles(ui)),
        (None, Page::Lessons) => ("lessons", lists::lessons(ui)),
        (None, Page::Endgames) => ("endgames", lists::endgames(ui)),
        (None, Page::Rating) => ("rating", rating::page(ui)),
    };
    // A new key makes a new page, with no scroll position left over.
    rsx! {
        for content in [content] {
            div { key: "{key}", class: "practice", {content} }
        }
    }
}
