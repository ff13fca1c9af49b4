//! The bin.

use dioxus::prelude::*;

use super::rows;
use crate::controller::library::{Event, Sheet, Shown, Summary};
use crate::controller::route::Intent;
use crate::model::library::{BIN_DAYS, days_left};
use crate::view::parts::{Icon, Ui};

pub(super) fn page(ui: &Ui, library: &Shown) -> Element {
    let listing = &library.listing;
    let left = |deleted: Option<u64>| {
        let days = days_left(deleted.unwrap_or(library.now), library.now);
        ui.with("bin-days-left", &[("count", days.into())])
    };
    let row = |key: String, icon: Option<Icon>, label: Element, event: Event| {
        rsx! {
            li { key: "{key}", class: "entry deleted", "data-testid": "deleted",
                div { class: "row", {icon.map(Icon::draw)} {label} }
                {ui.line_button(ui.action("put-back", event))}
            }
        }
    };
    let folders = listing.folders.iter().map(|folder| {
        let id = &folder.opens.collection;
        let name = rows::folder_name(ui, &folder.name, &folder.opens);
        let label = rows::label(&name, &[rows::game_count(ui, folder), left(folder.deleted)]);
        row(id.to_string(), Some(Icon::FOLDER), label, Event::UndeleteCollection(id.clone()))
    });
    let games = listing.games.iter().map(|entry| {
        let (title, mut details) = rows::describe(ui, entry);
        details.push(left(entry.deleted));
        let put_back = Event::Do(entry.id.clone(), Intent::Undelete);
        row(entry.id.to_string(), None, rows::label(&title, &details), put_back)
    });
    let rule = ui.with("bin-rule", &[("days", BIN_DAYS.into())]);
    rsx! {
        {ui.bar(&ui.say("bin"), rsx! {})}
        div { class: "scroll", "data-place": "bin",
            div { class: "column",
                if library.summary == Summary::Empty {
                    p { class: "empty", {Icon::BIN.draw()} b { {ui.say("bin-empty")} } "{rule}" }
                } else {
                    small { "{rule}" }
                }
                ul { {folders} {games} }
                if listing.has_more { {ui.line_button(ui.action("show-more", Event::ShowMore))} }
            }
        }
        div { class: "footer",
            if listing.matches > 0 { {ui.line_button(ui.action("empty-bin", Event::Show(Sheet::EmptyBin)))} }
        }
    }
}

pub(super) fn question(ui: &Ui, library: &Shown) -> Element {
    let content = rsx! {
        p { {ui.with("empty-bin-question", &[("count", library.listing.matches.into())])} }
        {ui.button(ui.action("delete-for-good", Event::EmptyBin))}
    };
    ui.sheet(&ui.say("empty-bin"), content)
}
