//! The sheets of My games.

use dioxus::prelude::*;

use super::{bin, filter, report, rows};
use crate::controller::library::{Event, Sheet, Shown};
use crate::controller::route::Intent;
use crate::model::library::{BIN_DAYS, Entry, Folder, FolderRow, Place};
use crate::model::record::Limit;
use crate::view::parts::{Action, Icon, Ui};

pub(super) fn sheet(ui: &Ui, library: &Shown, sheet: &Sheet) -> Element {
    match sheet {
        Sheet::Menu => menu(ui, library),
        Sheet::Import => {
            let most = Limit::Bytes.most() >> 20;
            let formats = ui.with("import-file-detail", &[("most", most.into())]);
            let actions = [
                ui.action("import-file", Event::PickFile).icon(Icon::FILE).detail(formats),
                ui.action("import-paste", Event::Paste)
                    .detail(ui.say("import-paste-detail"))
                    .icon(Icon::COPY),
                restore(ui),
            ];
            ui.sheet(&ui.say("import"), ui.rows(actions))
        }
        Sheet::Filter => filter::sheet(ui, library),
        Sheet::Openings => filter::openings(ui, &library.filter),
        Sheet::Game(entry) => game(ui, entry),
        Sheet::Folder(row) => folder(ui, library, row),
        Sheet::Rename(_, name) => ui.sheet(
            &ui.say("rename"),
            rsx! {
                {ui.field("game-name", name, |text| Event::Typed(text).into())}
                {ui.button(ui.action("save", Event::Rename))}
            },
        ),
        Sheet::EmptyBin => bin::question(ui, library),
        Sheet::Report(imported) => report::imported(ui, imported),
        Sheet::Encodings(imported) => report::encodings(ui, imported),
        Sheet::Restored(restored) => report::restored(ui, restored),
        Sheet::Page(entry, text) => {
            let content = rsx! {
                article { class: "prose page-text selectable", "data-testid": "page-text",
                    for paragraph in text.lines().filter(|line| !line.trim().is_empty()) { p { "{paragraph}" } }
                }
            };
            ui.sheet(&rows::describe(ui, entry).0, content)
        }
    }
}

fn restore(ui: &Ui) -> Action {
    ui.action("restore-backup", Event::PickFile)
        .detail(ui.say("restore-backup-detail"))
        .icon(Icon::REMATCH)
}

fn ladder(ui: &Ui, folder: &Folder) -> Action {
    ui.action("play-as-ladder", Event::PlayAsLadder(folder.clone())).icon(Icon::FLAG)
}

fn delete_collection(ui: &Ui, folder: &Folder) -> Action {
    let action = ui.action("delete-collection", Event::DeleteCollection(folder.collection.clone()));
    action.icon(Icon::BIN).detail(rows::folder_name(ui, "", folder))
}

fn menu(ui: &Ui, library: &Shown) -> Element {
    let bin_rule = ui.with("bin-rule", &[("days", BIN_DAYS.into())]);
    let mut actions = vec![
        ui.action("back-up", Event::BackUp)
            .detail(ui.say("back-up-detail"))
            .icon(Icon::SAVE)
            .enabled(library.can_back_up),
        restore(ui),
        ui.action("bin", Event::OpenBin).icon(Icon::BIN).detail(bin_rule),
    ];
    if let Place::Folder(folder) = &library.place {
        actions.insert(0, ladder(ui, folder));
        actions.push(delete_collection(ui, folder));
    }
    ui.sheet(&ui.say("my-games"), ui.rows(actions))
}

fn game(ui: &Ui, entry: &Entry) -> Element {
    let act = |id, intent| ui.action(id, Event::Do(entry.id.clone(), intent));
    let rename = Event::Show(Sheet::Rename(entry.id.clone(), entry.title.clone()));
    let mut actions = vec![ui.action("rename", rename).icon(Icon::EDIT)];
    if !entry.is_page {
        actions.insert(0, act("replay", Intent::Replay).icon(Icon::PLAY));
        actions.push(act("edit-details", Intent::Details).icon(Icon::FILE));
        if entry.plies > 1 {
            actions.push(act("guess", Intent::Guess).icon(Icon::HINT));
        }
        if entry.start.is_some() || entry.id.is_position() {
            actions.push(act("edit-position", Intent::Edit).icon(Icon::AIM));
        }
        actions.push(act("share", Intent::Share).icon(Icon::SHARE));
    }
    actions.push(act("delete", Intent::Delete).icon(Icon::BIN));
    actions.extend(entry.folder.as_ref().map(|folder| delete_collection(ui, folder)));
    ui.sheet(&rows::describe(ui, entry).0, ui.rows(actions))
}

fn folder(ui: &Ui, library: &Shown, row: &FolderRow) -> Element {
    let export = ui.action("export-folder", Event::Export(Some(row.opens.clone())));
    let export = export.icon(Icon::SHARE).detail(rows::game_count(ui, row));
    let actions = [
        ladder(ui, &row.opens),
        export.enabled(library.can_export),
        delete_collection(ui, &row.opens),
    ];
    ui.sheet(&rows::folder_name(ui, &row.name, &row.opens), ui.rows(actions))
}
