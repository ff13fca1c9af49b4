//! The replay's tools and sheets.

use dioxus::prelude::*;

use super::remarks::grade_class;
use super::{analysis, entering, explorer};
use crate::controller::control::Control;
use crate::controller::replay::{Choice, Draft, Event, Listing, Mark, Menu, Share, Sheet};
use crate::controller::scene::Scene;
use crate::model::board::Side;
use crate::view::parts::{Action, Icon, Ui};

/// Keeps one event within what Android's WebView passes on.
const LONGEST_PAGE: usize = 4000;

pub(super) fn tool(ui: &Ui, control: &Control<Event>) -> Action {
    let action = |id, icon| ui.control(id, control).icon(icon);
    match control.event {
        Event::Previous => action("previous", Icon::BACK).repeats(),
        Event::Next => action("next", Icon::NEXT).repeats(),
        Event::Review => action("review", Icon::GRAPH),
        Event::NextMistake => action("mistakes", Icon::AIM),
        Event::Analyse | Event::CloseTabs => action("analyse", Icon::LENS),
        Event::Show(Sheet::Prepare) => action("prepare-short", Icon::BOOK),
        Event::Games => action("explorer-games", Icon::LIST),
        Event::TakeBack => action("take-back", Icon::UNDO),
        Event::Flip => action("flip", Icon::FLIP),
        Event::Show(Sheet::Details) => action("done", Icon::CHECK),
        _ => action("more", Icon::MORE),
    }
}

/// An action under the board, or a row of the list of variations.
pub(super) fn choice(ui: &Ui, choice: &Choice) -> Action {
    match choice {
        Choice::Do(control) => ui.control(name(&control.event).0, control),
        Choice::Follow(node, mv, text) => {
            Action::new(format!("choice-{mv}"), text.clone(), Event::Choose(*node))
        }
        Choice::Variations(count) => {
            let label = ui.with("variation-count", &[("count", count.into())]);
            Action::new("variations", label, Event::Show(Sheet::Variations))
        }
    }
}

fn name(event: &Event) -> (&'static str, Icon) {
    match event {
        Event::MainLine => ("main-line", Icon::BACK),
        Event::GiveUp => ("give-up", Icon::HINT),
        Event::Retry => ("try-again", Icon::REMATCH),
        Event::NextMistake => ("go-over-mistakes", Icon::AIM),
        Event::RetryMistake => ("next-mistake", Icon::AIM),
        Event::PlayBestLine => ("play-best-line", Icon::PLAY),
        Event::WhatElse => ("what-else", Icon::FORK),
        Event::AllMoves => ("all-moves", Icon::UNDO),
        Event::GoTo(_) => ("explorer-restart", Icon::UNDO),
        Event::Tab(_) => ("explorer", Icon::FORK),
        Event::Games => ("explorer-games", Icon::LIST),
        Event::Repertoire => ("repertoire", Icon::BOOK),
        Event::Guess => ("guess", Icon::HINT),
        Event::Enter => ("enter-more", Icon::PLUS),
        Event::Show(Sheet::Moves) => ("moves", Icon::LIST),
        Event::Show(Sheet::Prepare) => ("prepare", Icon::BOOK),
        Event::Show(Sheet::Details) => ("edit-details", Icon::EDIT),
        Event::Show(Sheet::TypeMoves) => ("type-moves", Icon::EDIT),
        Event::PlayFromHere => ("play-from-here", Icon::PLAY),
        Event::Edit => ("edit-position", Icon::AIM),
        Event::Flip => ("flip", Icon::FLIP),
        Event::KeepLine => ("keep-line", Icon::SAVE),
        Event::PromoteLine => ("promote-line", Icon::SWAP),
        Event::DeleteLine => ("delete-line", Icon::BIN),
        Event::CutLine => ("cut-line", Icon::ERASER),
        Event::Show(Sheet::Comment) => ("edit-comment", Icon::SPEECH),
        Event::Show(Sheet::Variations) => ("variations", Icon::FORK),
        _ => ("details", Icon::FILE),
    }
}

pub(super) fn sheet(ui: &Ui, menu: &Menu, ply: usize) -> Element {
    let (title, content) = match menu {
        Menu::More(controls) => {
            let rows = controls.iter().map(|control| {
                let (id, icon) = name(&control.event);
                ui.control(id, control).icon(icon)
            });
            ("more", ui.rows(rows))
        }
        Menu::Variations(choices) => ("variations", ui.rows(choices.iter().map(|c| choice(ui, c)))),
        Menu::Moves(listing) => ("moves", moves(ui, listing, ply, false)),
        Menu::Share(scene) => ("share", share(ui, scene)),
        Menu::Tags(tags) => (
            "details",
            rsx! {
                for (name , value) in tags { p { class: "selectable", small { {tag_name(ui, name)} } br {} "{value}" } }
            },
        ),
        Menu::Details(details) => ("details", entering::details(ui, details)),
        Menu::TypeMoves(typing) => ("type-moves", entering::moves(ui, typing)),
        Menu::Prepare(controls) => ("prepare", explorer::prepare(ui, controls)),
        Menu::Credit => ("explorer-credit", explorer::credit(ui)),
        Menu::Scopes(scopes) => ("explorer-scope", explorer::scopes(ui, scopes)),
        Menu::AnalysisLines(count) => ("analysis-lines", analysis::line_counts(ui, *count)),
        Menu::Comment(draft) => ("edit-comment", comment(ui, draft)),
    };
    ui.sheet(&ui.say(title), content)
}

fn comment(ui: &Ui, Draft { pages, open }: &Draft) -> Element {
    let (mailbox, page) = (ui.mailbox.clone(), *open);
    let back = ui.action("page-back", Event::TurnPage(page.saturating_sub(1))).enabled(page > 0);
    let on = ui.action("page-on", Event::TurnPage(page + 1)).enabled(page + 1 < pages.len());
    rsx! {
        for mailbox in [mailbox] {
            textarea { key: "{page}", class: "field", rows: "5", "data-testid": "comment-field", "data-autofocus": true, aria_label: ui.say("edit-comment"),
                maxlength: "{LONGEST_PAGE}", initial_value: "{pages[page]}",
                oninput: move |event| mailbox.send(Event::Typed(page, event.value())),
            }
        }
        if pages.len() > 1 {
            div { class: "pager",
                {ui.icon_button(back.icon(Icon::BACK).repeats())}
                span { role: "status", "{page + 1} / {pages.len()}" }
                {ui.icon_button(on.icon(Icon::NEXT).repeats())}
            }
        }
        {ui.button(ui.action("save", Event::SaveComment))}
    }
}

/// PGN's common tags in the player's language, and any other as the record has it.
fn tag_name(ui: &Ui, name: &str) -> String {
    ui.say(match name {
        "Red" => return ui.side(Side::Red),
        "Black" => return ui.side(Side::Black),
        "Event" => "tag-event",
        "Site" => "tag-site",
        "Date" => "tag-date",
        "Round" => "tag-round",
        "RedTeam" => "tag-red-team",
        "BlackTeam" => "tag-black-team",
        "Opening" => "tag-opening",
        _ => return name.to_owned(),
    })
}

pub(super) fn moves(ui: &Ui, listing: &Listing, ply: usize, is_beside_board: bool) -> Element {
    let Listing { skipped, moves, marks } = listing;
    let go_to = |count| Some(Event::GoTo(skipped + count).into());
    let mark = |count: usize| Some(mark(ui, *marks.get(count - 1)?));
    ui.move_list(is_beside_board, moves, ply - skipped, go_to, mark)
}

fn mark(ui: &Ui, Mark { label, forks, has_comment }: Mark) -> Element {
    rsx! {
        if let Some(label) = label { small { class: grade_class(label.grade()), {ui.coaching().grade(label)} } }
        if forks { {Icon::FORK.draw()} }
        if has_comment { {Icon::SPEECH.draw()} }
    }
}

fn share(ui: &Ui, scene: &Scene) -> Element {
    let (draw, mailbox) = (ui.picture(scene.clone()), ui.mailbox.clone());
    let share_picture = move |_| {
        if let Some(png) = draw() {
            mailbox.send(Event::Share(Share::Picture(png)));
        }
    };
    let actions = [
        ui.action("share-text", Event::Share(Share::Text)).icon(Icon::SPEECH),
        ui.action("share-pgn", Event::Share(Share::Pgn)).icon(Icon::FILE),
        ui.action("share-xqf", Event::Share(Share::Xqf)).icon(Icon::FILE),
        ui.action("copy-dhtmlxq", Event::Share(Share::DhtmlXq)).icon(Icon::COPY),
        ui.action("copy-fen", Event::Share(Share::Fen)).icon(Icon::COPY),
    ];
    // Elsewhere, sharing a file is saving it.
    let save = cfg!(target_os = "android")
        .then(|| ui.action("save-pgn", Event::Share(Share::SavePgn)).icon(Icon::SAVE));
    rsx! {
        div {
            button { class: "row", "data-testid": "share-picture", onclick: share_picture,
                {Icon::PICTURE.draw()}
                span { class: "grow", {ui.say("share-picture")} }
            }
            {ui.rows(actions.into_iter().chain(save))}
        }
    }
}
