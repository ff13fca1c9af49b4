//! A game or a folder, as a row of a list.

use dioxus::prelude::*;

use super::start;
use crate::controller::event;
use crate::controller::library::{Event, Sheet};
use crate::controller::route::Intent;
use crate::model::board::Side;
use crate::model::library::{Entry, Folder, FolderRow};
use crate::model::saved::date;
use crate::view::parts::{Icon, Ui};
use crate::view::screens::levels::opponent_title;

/// The best name that a game has, and what else is worth a second line.
pub(crate) fn describe(ui: &Ui, entry: &Entry) -> (String, Vec<String>) {
    let [red, black] = &entry.players;
    let mut players = String::new();
    let mut opponent = entry.seats.map(|seats| opponent_title(ui, seats)).unwrap_or_default();
    if !red.is_empty() && !black.is_empty() {
        players = ui.with("versus", &[("red", red.into()), ("black", black.into())]);
        opponent.clear();
    }
    let start = entry.start.map(|position| start::name(ui, &position)).unwrap_or_default();
    let names = [&entry.title, &players, &entry.file, &start, &opponent];
    let mut names = names.into_iter().filter(|name| !name.is_empty()).cloned();
    let (kind, length) = match entry.plies.div_ceil(2) {
        _ if entry.is_page => ("a-page", ui.say("a-page")),
        0 => {
            let turn = entry.start.map_or(Side::Red, |start| start.turn());
            ("a-position", ui.with("editor-turn", &[("side", ui.side(turn).into())]))
        }
        moves => ("a-game", ui.with("move-count", &[("count", moves.into())])),
    };
    let title = names.next().unwrap_or_else(|| ui.say(kind));
    let day = match entry.date.as_str() {
        "" if !entry.is_imported() => date(entry.time, ui.style.zone, '-'),
        given if entry.is_imported() => given.to_owned(),
        given => given.replace('.', "-"),
    };
    let details = [names.next().unwrap_or_default(), length, day];
    (title, details.into_iter().filter(|text| !text.is_empty()).collect())
}

/// A collection has no `name` of its own, and goes by its file's.
pub(crate) fn folder_name(ui: &Ui, name: &str, folder: &Folder) -> String {
    let stem = folder.source.rsplit_once('.').map_or("", |(stem, _)| stem);
    let name = [name, stem, &folder.source].into_iter().find(|name| !name.is_empty());
    name.map_or_else(|| ui.say("pasted-games"), str::to_owned)
}

pub(super) fn game_count(ui: &Ui, folder: &FolderRow) -> String {
    ui.with("library-count", &[("count", folder.games.into())])
}

pub(super) fn label(title: &str, details: &[String]) -> Element {
    rsx! {
        span { class: "grow", b { "{title}" } small { class: "details", for detail in details { span { "{detail}" } } } }
    }
}

pub(super) fn folder(ui: &Ui, folder: &FolderRow) -> Element {
    let menu = ui.action("folder-menu", Event::Show(Sheet::Folder(folder.clone())));
    rsx! {
        li { key: "{folder.opens.collection}/{folder.name}", class: "entry",
            button { class: "row", "data-testid": "folder", onclick: ui.on(Event::Enter(folder.clone()).into()),
                {Icon::FOLDER.draw()}
                {label(&folder_name(ui, &folder.name, &folder.opens), &[game_count(ui, folder)])}
            }
            {ui.icon_button(menu.icon(Icon::MORE))}
        }
    }
}

pub(super) fn game(ui: &Ui, entry: &Entry) -> Element {
    let menu = ui.action("game-menu", Event::Show(Sheet::Game(entry.clone().into())));
    rsx! {
        li { key: "{entry.id}", class: "entry",
            {game_button(ui, entry, Event::Do(entry.id.clone(), Intent::Open).into())}
            {ui.icon_button(menu.icon(Icon::MORE))}
        }
    }
}

/// Its board shows a problem as it is set, and a game as it ended.
pub(crate) fn game_button(ui: &Ui, entry: &Entry, event: event::Event) -> Element {
    let (title, details) = describe(ui, entry);
    let board = entry.start.as_ref().unwrap_or(&entry.last);
    rsx! {
        button { class: "row", "data-testid": "game", onclick: ui.on(event),
            if entry.is_page { {Icon::FILE.draw()} } else { {ui.sketch(board, entry.player.unwrap_or(Side::Red))} }
            span { class: "grow",
                b { "{title}" }
                if let Some(id) = entry.openings.last() { small { class: "one-line", {ui.say(id)} } }
                small { class: "details", for detail in details { span { "{detail}" } } }
            }
            if let Some((class, text)) = result(ui, entry) { span { class, "{text}" } }
        }
    }
}

fn result(ui: &Ui, entry: &Entry) -> Option<(&'static str, String)> {
    if entry.is_unfinished {
        return Some(("chip", ui.say("unfinished")));
    }
    let outcome = entry.outcome?;
    Some(match outcome.winner().zip(entry.player).map(|(winner, player)| winner == player) {
        Some(true) => ("verdict text-good", ui.say("you-won")),
        Some(false) => ("verdict text-bad", ui.say("you-lost")),
        _ => ("verdict soft", ui.outcome(outcome)),
    })
}
