//! My games.

mod bin;
mod filter;
mod menus;
mod report;
mod rows;
mod start;

use dioxus::prelude::*;
pub(super) use filter::RESULTS;
pub(super) use rows::{describe, folder_name, game_button};

use crate::controller::library::{Event, Sheet, Shown, Summary};
use crate::controller::store::{Headway, Task};
use crate::model::library::{Place, Shelf};
use crate::view::parts::{Icon, Ui};

pub(super) fn screen(ui: &Ui, library: &Shown) -> Element {
    let page = if library.place == Place::Bin { bin::page(ui, library) } else { page(ui, library) };
    let is_named = matches!(library.place, Place::Folder(_));
    rsx! {
        // Each list has its own search and its own scroll position.
        for page in [page] { div { key: "{library.depth}", class: "page", class: if is_named { "named" }, {page} } }
        {library.sheet.as_ref().map(|sheet| menus::sheet(ui, library, sheet))}
    }
}

fn page(ui: &Ui, library: &Shown) -> Element {
    let (title, export) = match &library.place {
        Place::Folder(folder) => (
            rows::folder_name(ui, &library.name, folder),
            ui.action("export-folder", Event::Export(Some(folder.clone()))),
        ),
        _ => {
            let title = if library.is_picking { "open-position" } else { "my-games" };
            (ui.say(title), ui.action("export-all", Event::Export(None)))
        }
    };
    let tools = rsx! {
        {ui.icon_button(export.icon(Icon::SHARE).enabled(library.can_export))}
        {ui.icon_button(ui.action("library-menu", Event::Show(Sheet::Menu)).icon(Icon::MORE))}
    };
    let listing = &library.listing;
    rsx! {
        {ui.bar(&title, tools)}
        div { class: "scroll", "data-place": "library-{library.depth}",
            div { class: "column",
                match library.summary {
                    Summary::Empty => empty(ui, library),
                    summary => finder(ui, library, summary),
                }
                ul {
                    for folder in &listing.folders { {rows::folder(ui, folder)} }
                    for entry in &listing.games { {rows::game(ui, entry)} }
                }
                if listing.has_more { {ui.line_button(ui.action("show-more", Event::ShowMore))} }
            }
        }
        div { class: "footer",
            if let Some(headway) = library.headway {
                {progress(ui, headway)}
            } else if let Some(percent) = library.indexing {
                {ui.headway(ui.say("library-indexing"), percent, None)}
            } else {
                if library.place == Place::Top && !library.is_picking { {ui.line_button(ui.action("enter-game", Event::EnterGame))} }
                {ui.button(ui.action("import", Event::Show(Sheet::Import)))}
            }
        }
    }
}

fn empty(ui: &Ui, library: &Shown) -> Element {
    let is_top = library.place == Place::Top;
    rsx! {
        p { class: "empty", {Icon::LIST.draw()} {ui.say(if is_top { "library-empty" } else { "folder-empty" })} }
    }
}

fn finder(ui: &Ui, library: &Shown, summary: Summary) -> Element {
    let shelves = |chosen| {
        let all = [
            ("shelf-all", Shelf::All),
            ("shelf-played", Shelf::Played),
            ("shelf-set-up", Shelf::SetUp),
            ("shelf-imported", Shelf::Imported),
        ];
        let actions =
            all.map(|(id, shelf)| ui.action(id, Event::Shelf(shelf)).chosen(shelf == chosen));
        ui.bare_choices(&ui.say("my-games"), actions)
    };
    let count = match summary {
        Summary::Matches(count) => ui.with("library-count", &[("count", count.into())]),
        _ => ui.say("library-loading"),
    };
    rsx! {
        div { class: "finder",
            {ui.field("search", &library.search, |text| Event::Search(text).into())}
            {ui.icon_button(ui.action("filter", Event::Show(Sheet::Filter)).icon(Icon::FILTER))}
        }
        {filter::chips(ui, &library.filter)}
        {library.shelf.map(shelves)}
        small { role: "status", "data-testid": "library-count", "{count}" }
    }
}

fn progress(ui: &Ui, Headway { task, percent }: Headway) -> Element {
    let label = ui.say(match task {
        Task::Import => "library-importing",
        Task::Restore => "library-restoring",
        Task::Export => "library-exporting",
        Task::BackUp => "library-backing-up",
    });
    ui.headway(label, percent, Some(ui.action("stop", Event::Stop)))
}

/// What to say until the storage has answered. `indexing` is in percent.
pub(super) fn waiting(ui: &Ui, indexing: Option<u8>) -> String {
    match indexing {
        Some(percent) => format!("{} {percent}%", ui.say("library-indexing")),
        None => ui.say("library-loading"),
    }
}
