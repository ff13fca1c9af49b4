//! The explorer: its tabs, each move with its games and their results, and what goes with a tab.

use dioxus::prelude::*;

use super::analysis;
use crate::controller::control::Control;
use crate::controller::replay::{Event, Figures, MoveRow, Scope, Sheet, Tab};
use crate::model::study::Results;
use crate::view::parts::{Action, Icon, Ui};
use crate::view::screens::library::{folder_name, game_button, waiting};

pub(super) fn tabs(ui: &Ui, open: Tab) -> Element {
    let all =
        [("tab-masters", Tab::Masters), ("tab-library", Tab::Library), ("tab-engine", Tab::Engine)];
    let (label, icon) = match open {
        Tab::Masters => ("explorer-credit", Icon::INFO),
        Tab::Library => ("explorer-scope", Icon::FILTER),
        Tab::Engine => ("analysis-lines", Icon::SETTINGS),
    };
    rsx! {
        div { class: "tabs",
            {ui.bare_choices(&ui.say("explorer"), all.map(|(id, tab)| ui.action(id, Event::Tab(tab)).chosen(tab == open)))}
            {ui.icon_button(Action::new("tab-options", ui.say(label), Event::Show(Sheet::Options)).icon(icon))}
        }
    }
}

pub(super) fn panel(ui: &Ui, figures: &Figures, ply: usize) -> Element {
    let Figures { scope, name, count, indexing, rows, games, engine } = figures;
    let counted = count
        .filter(|&count| count > 0)
        .map(|count| ui.with("library-count", &[("count", count.into())]));
    let narrowed =
        scope.as_ref().filter(|scope| **scope != Scope::All).map(|scope| scope_name(ui, scope));
    let heading: Vec<_> = [narrowed, counted].into_iter().flatten().collect();
    let content = rsx! {
        {engine.as_ref().map(|engine| analysis::beside(ui, engine))}
        p { class: "caption", "data-testid": "explorer-count",
            small { class: "one-line grow",
                if let Some(id) = name { span { class: "opening", {ui.say(id)} if !heading.is_empty() { " · " } } }
                {heading.join(" · ")}
            }
            if !rows.is_empty() { small { "aria-hidden": "true", {ui.say("explorer-legend")} } }
        }
        match count {
            None => rsx! { p { class: "soft", {waiting(ui, *indexing)} } },
            Some(0) => rsx! { p { class: "soft", {ui.say(if scope.is_some() { "explorer-no-games" } else { "explorer-no-masters" })} } },
            Some(_) => rsx! {},
        }
        for row in rows { {move_row(ui, row)} }
        ul {
            for entry in games {
                li { key: "{entry.id}", class: "entry", {game_button(ui, entry, Event::OpenGame(entry.id.clone()).into())} }
            }
        }
    };
    rsx! {
        // Each position begins at the top of its list.
        for content in [content] {
            div { key: "{ply}{scope.is_some()}", class: "figures scroll", tabindex: "0", role: "group", aria_label: ui.say("explorer"), "data-testid": "figures", {content} }
        }
    }
}

fn move_row(ui: &Ui, MoveRow { mv, text, results, is_next, is_prepared }: &MoveRow) -> Element {
    let Results { games, red, draws, black } = *results;
    let percent = |count: u32| {
        (100.0 * f64::from(count) / f64::from((red + draws + black).max(1))).round() as u32
    };
    let label = ui.with(
        "explorer-results",
        &[
            ("red", percent(red).into()),
            ("draws", percent(draws).into()),
            ("black", percent(black).into()),
        ],
    );
    let parts = [("red", red), ("drawn", draws), ("black", black)]
        .map(|(class, count)| (class, count, percent(count)));
    rsx! {
        button { key: "{mv}", class: "row played", aria_current: if *is_next { "true" }, "data-testid": "explore-{mv}", onclick: ui.on(Event::Try(*mv).into()),
            b { "{text}" if *is_prepared { span { role: "img", aria_label: ui.say("prepared-already"), {Icon::BOOK.draw()} } } }
            small { "{games}" }
            {ui.shares(parts, label)}
        }
    }
}

fn scope_name(ui: &Ui, scope: &Scope) -> String {
    match scope {
        Scope::All => ui.say("scope-all"),
        Scope::Played => ui.say("scope-played"),
        Scope::PlayedAs(side) => ui.with("scope-played-as", &[("side", ui.side(*side).into())]),
        Scope::Collection(folder) => folder_name(ui, "", folder),
    }
}

pub(super) fn scopes(ui: &Ui, scopes: &[Control<Scope>]) -> Element {
    ui.rows(scopes.iter().map(|Control { event: scope, stressed, .. }| {
        let icon = if matches!(scope, Scope::Collection(_)) { Icon::FOLDER } else { Icon::LIST };
        Action::new("scope", scope_name(ui, scope), Event::Scope(scope.clone()))
            .icon(icon)
            .chosen(*stressed)
    }))
}

pub(super) fn credit(ui: &Ui) -> Element {
    rsx! {
        p { {ui.say("explorer-how")} }
        p { class: "selectable", "data-testid": "credit", {ui.say("explorer-source")} }
    }
}

/// Each side's way to add the line that leads to the board, and any to add the whole record.
pub(super) fn prepare(ui: &Ui, controls: &[Control<Event>]) -> Element {
    let action = |control: &Control<Event>| {
        let (id, side) = match control.event {
            Event::Prepare(side) => ("prepare-line", side),
            Event::PrepareAll(side) => ("prepare-all", side),
            _ => return None,
        };
        let label = ui.with(id, &[("side", ui.side(side).into())]);
        let action = Action::new(format!("{id}-{}", side.name()), label, control.event.clone());
        let action = action.icon(Icon::BOOK).enabled(control.enabled);
        Some(if control.stressed { action.detail(ui.say("prepared-already")) } else { action })
    };
    rsx! {
        p { class: "soft", {ui.say("prepare-help")} }
        {ui.rows(controls.iter().filter_map(action))}
    }
}
