//! The ladder's screens.

mod board;
mod pages;

use dioxus::prelude::*;

use crate::controller::ladder::Shown;
use crate::model::coach::Topic;
use crate::view::parts::Ui;

pub(super) fn screen(ui: &Ui, shown: &Shown) -> Element {
    let (key, content) = match shown {
        Shown::Overview(overview) => ("ladder", pages::overview(ui, overview)),
        Shown::Chapter { row, pattern, grid } => {
            ("chapter", pages::chapter(ui, *row, pattern.as_deref(), grid))
        }
        Shown::Book { folder, grid, done, count, has_more, sheets } => {
            ("book", pages::book(ui, folder, grid.as_ref(), (*done, *count, *has_more), sheets))
        }
        Shown::Board(board) => ("stage", board::board(ui, board)),
    };
    // A new key makes a new page, with no scroll position left over.
    rsx! {
        for content in [content] {
            div { key: "{key}", class: "practice ladder", "data-place": key, {content} }
        }
    }
}

pub(super) fn topic_name(ui: &Ui, topic: Topic) -> String {
    match topic {
        Topic::Pattern(name) => ui.coaching().mate_name(name),
        _ => ui.say(&format!("topic-{}", topic.id())),
    }
}
