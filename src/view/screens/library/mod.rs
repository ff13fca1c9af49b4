//! My games.

mod report;

use dioxus::prelude::*;

use super::levels::opponent_title;
use crate::controller::library::{Event, Sheet, Shelf, Shown, Summary};
use crate::controller::route::Intent;
use crate::model::board::Side;
use crate::model::library::Entry;
use crate::model::saved::{Seat, date};
use crate::view::parts::{Icon, Ui};

pub(super) fn screen(ui: &Ui, library: &Shown) -> Element {
    let shelves = [
        ("shelf-all", Shelf::All),
        ("shelf-played", Shelf::Played),
        ("shelf-imported", Shelf::Imported),
    ]
    .map(|(id, shelf)| ui.action(id, Event::Shelf(shelf)).chosen(shelf == library.shelf));
    let summary = match library.summary {
        Summary::Empty => None,
        Summary::Importing => Some(ui.say("library-importing")),
        Summary::Loading => Some(ui.say("library-loading")),
        Summary::Matches(count) => Some(ui.with("library-count", &[("count", count.into())])),
    };
    let export =
        ui.action("export-all", Event::ExportAll).icon(Icon::SHARE).enabled(library.can_export);
    rsx! {
        div { class: "page",
            {ui.bar(&ui.say("my-games"), ui.icon_button(export))}
            div { class: "scroll",
                div { class: "column",
                    if let Some(summary) = summary {
                        {ui.field("search", &library.search, |text| Event::Search(text).into())}
                        {ui.bare_choices(&ui.say("my-games"), shelves)}
                        small { role: "status", "data-testid": "library-count", "{summary}" }
                    } else {
                        p { class: "empty", {Icon::LIST.draw()} {ui.say("library-empty")} }
                    }
                    ul { for entry in &library.rows { {row(ui, entry)} } }
                    if library.has_more { {ui.line_button(ui.action("show-more", Event::ShowMore))} }
                }
            }
            div { class: "footer", {ui.button(ui.action("import", Event::Show(Sheet::Import)))} }
        }
        {library.sheet.as_ref().map(|sheet| self::sheet(ui, sheet))}
    }
}

/// The best name that a game has, and what else is worth a second line.
pub(super) fn describe(ui: &Ui, entry: &Entry) -> (String, Vec<String>) {
    let [red, black] = &entry.players;
    let players = match entry.seats {
        _ if !red.is_empty() && !black.is_empty() => {
            ui.with("versus", &[("red", red.into()), ("black", black.into())])
        }
        Some(seats) => opponent_title(ui, seats),
        None => String::new(),
    };
    let mut names = [&entry.title, &players, &entry.source]
        .into_iter()
        .filter(|name| !name.is_empty())
        .cloned();
    let title = names
        .next()
        .unwrap_or_else(|| ui.say(if entry.plies == 0 { "a-position" } else { "a-game" }));
    let day = if entry.id.batch().is_some() {
        entry.date.clone()
    } else {
        date(entry.time, ui.style.zone, '-')
    };
    let length = ui.with("move-count", &[("count", entry.plies.div_ceil(2).into())]);
    let details = [names.next().unwrap_or_default(), length, day];
    (title, details.into_iter().filter(|text| !text.is_empty()).collect())
}

fn result(ui: &Ui, entry: &Entry) -> Option<(&'static str, String)> {
    if entry.is_unfinished {
        return Some(("chip", ui.say("unfinished")));
    }
    let is_human = |side: Side| entry.seats.is_some_and(|seats| seats[side.index()] == Seat::Human);
    let outcome = entry.outcome?;
    Some(match outcome.winner().map(|winner| (is_human(winner), is_human(!winner))) {
        Some((true, false)) => ("verdict text-good", ui.say("you-won")),
        Some((false, true)) => ("verdict text-bad", ui.say("you-lost")),
        _ => ("verdict soft", ui.outcome(outcome)),
    })
}

fn row(ui: &Ui, entry: &Entry) -> Element {
    let (title, details) = describe(ui, entry);
    rsx! {
        li { key: "{entry.id}", class: "entry",
            button { class: "row", "data-testid": "game", onclick: ui.on(Event::Do(entry.id.clone(), Intent::Open).into()),
                span { class: "grow", b { "{title}" } small { class: "details", for detail in details { span { "{detail}" } } } }
                if let Some((class, text)) = result(ui, entry) { span { class, "{text}" } }
            }
            {ui.icon_button(ui.action("game-menu", Event::Show(Sheet::Game(entry.clone()))).icon(Icon::MORE))}
        }
    }
}

fn sheet(ui: &Ui, sheet: &Sheet) -> Element {
    match sheet {
        Sheet::Import => {
            let actions = [
                ui.action("import-file", Event::PickFile)
                    .icon(Icon::FILE)
                    .detail(ui.say("import-file-detail")),
                ui.action("import-paste", Event::Paste)
                    .icon(Icon::COPY)
                    .detail(ui.say("import-paste-detail")),
            ];
            ui.sheet(&ui.say("import"), ui.rows(actions))
        }
        Sheet::Game(entry) => {
            let act = |id, intent| ui.action(id, Event::Do(entry.id.clone(), intent));
            let mut actions = vec![
                act("replay", Intent::Replay).icon(Icon::PLAY),
                ui.action(
                    "rename",
                    Event::Show(Sheet::Rename(entry.id.clone(), entry.title.clone())),
                )
                .icon(Icon::EDIT),
                act("share", Intent::Share).icon(Icon::SHARE),
                act("delete", Intent::Delete).icon(Icon::BIN),
            ];
            if !entry.source.is_empty() {
                let all = ui.action(
                    "delete-collection",
                    Event::Show(Sheet::DeleteCollection(entry.clone())),
                );
                actions.push(all.icon(Icon::BIN).detail(entry.source.clone()));
            }
            ui.sheet(&describe(ui, entry).0, ui.rows(actions))
        }
        Sheet::Rename(_, name) => ui.sheet(
            &ui.say("rename"),
            rsx! {
                {ui.field("game-name", name, |text| Event::Typed(text).into())}
                {ui.button(ui.action("save", Event::Rename))}
            },
        ),
        Sheet::DeleteCollection(entry) => ui.sheet(
            &ui.say("delete-collection"),
            rsx! {
                p { {ui.with("delete-collection-question", &[("file", (&entry.source).into())])} }
                {ui.button(ui.action("delete", Event::DeleteCollection(entry.id.clone())))}
            },
        ),
        Sheet::Report(imported) => report::sheet(ui, imported),
    }
}
