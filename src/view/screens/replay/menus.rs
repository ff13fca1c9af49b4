//! The replay's tools and sheets.

use dioxus::prelude::*;

use super::remarks::grade_class;
use crate::controller;
use crate::controller::host::{Document, HostRequest};
use crate::controller::replay::{Event, Replay, Share, Sheet, Study};
use crate::model::board::Side;
use crate::model::coach::Grade;
use crate::view::parts::{Action, Icon, Ui};

/// Keeps one event within what Android's WebView passes on.
const LONGEST_COMMENT: usize = 4000;

pub(super) fn tools(ui: &Ui, replay: &Replay) -> [Action; 5] {
    let review = match replay.study {
        Study::Reviewing => ui.action("stop", Event::StopStudy).icon(Icon::CLOSE).chosen(true),
        _ if replay.is_reviewed() => ui
            .action("mistakes", Event::NextMistake)
            .icon(Icon::AIM)
            .enabled(!replay.mistakes().is_empty()),
        _ => ui.action("review", Event::Review).icon(Icon::GRAPH),
    };
    let is_analysing = matches!(replay.study, Study::Analysing(_));
    [
        ui.action("previous", Event::Previous).icon(Icon::BACK).repeats().enabled(replay.ply() > 0),
        ui.action("next", Event::Next)
            .icon(Icon::NEXT)
            .repeats()
            .enabled(replay.ply() < replay.line.moves().len()),
        review,
        ui.action("analyse", if is_analysing { Event::StopStudy } else { Event::Analyse })
            .icon(Icon::LENS)
            .chosen(is_analysing),
        ui.action("more", Event::Show(Sheet::More)).icon(Icon::MORE),
    ]
}

/// The record's moves from this position, the main one first.
pub(super) fn choices(ui: &Ui, replay: &Replay) -> impl Iterator<Item = Action> {
    let game = &replay.saved.game;
    game.children(replay.node).filter_map(|node| {
        let mv = game.move_to(node)?;
        Some(Action::new(
            format!("choice-{mv}"),
            ui.cx.notation().write(replay.position(), mv),
            Event::Choose(node),
        ))
    })
}

pub(super) fn sheet(ui: &Ui, replay: &Replay, sheet: &Sheet) -> Element {
    match sheet {
        Sheet::More => ui.sheet(&ui.say("more"), ui.rows(more(ui, replay))),
        Sheet::Variations => ui.sheet(&ui.say("variations"), ui.rows(choices(ui, replay))),
        Sheet::Moves => {
            let list = ui.move_list(&replay.line, replay.ply(), Some(|ply| Event::GoTo(ply).into()), marks(ui, replay));
            ui.sheet(&ui.say("moves"), list)
        }
        Sheet::Share => ui.sheet(&ui.say("share"), share(ui, replay)),
        Sheet::Tags => ui.sheet(&ui.say("details"), rsx! {
            for (name , value) in &replay.saved.game.tags { p { class: "selectable", small { {tag_name(ui, name)} } br {} "{value}" } }
        }),
        Sheet::Comment(text) => {
            let mailbox = ui.mailbox.clone();
            ui.sheet(&ui.say("edit-comment"), rsx! {
                textarea { class: "field", rows: "5", "data-testid": "comment-field", "data-autofocus": true, aria_label: ui.say("edit-comment"),
                    maxlength: "{LONGEST_COMMENT}", initial_value: "{text}",
                    oninput: move |event| mailbox.send(Event::Typed(event.value())),
                }
                {ui.button(ui.action("save", Event::SaveComment))}
            })
        }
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

/// Beside a move in the list: its grade if it is poor, and whether it has variations or a comment.
fn marks(ui: &Ui, replay: &Replay) -> impl Fn(usize) -> Option<Element> {
    let game = &replay.saved.game;
    let line: Vec<_> =
        game.path(replay.node).into_iter().chain(game.continuation(replay.node)).collect();
    let graded =
        line.iter().position(|&node| Some(node) == replay.departure()).unwrap_or(line.len());
    move |ply| {
        let node = *line.get(ply - 1)?;
        let grade = replay
            .saved
            .review
            .moves
            .get(ply - 1)
            .filter(|_| ply <= graded)
            .map(|reviewed| reviewed.grade);
        let forks = game.parent(node).is_some_and(|parent| game.children(parent).nth(1).is_some());
        Some(rsx! {
            if let Some(grade) = grade.filter(|&grade| grade >= Grade::Inaccuracy) {
                small { class: grade_class(grade), {ui.coaching().grade(grade)} }
            }
            if forks { {Icon::FORK.draw()} }
            if !game.comment(node).is_empty() { {Icon::SPEECH.draw()} }
        })
    }
}

fn more(ui: &Ui, replay: &Replay) -> Vec<Action> {
    let game = &replay.saved.game;
    let comment = Event::Show(Sheet::Comment(game.comment(replay.node).to_owned()));
    let mut actions = vec![
        ui.action("play-from-here", Event::PlayFromHere)
            .icon(Icon::PLAY)
            .enabled(replay.position().has_legal_move()),
        ui.action("edit-comment", comment)
            .icon(Icon::SPEECH)
            .enabled(!replay.is_trying() || replay.can_keep_line()),
        ui.action("flip", Event::Flip).icon(Icon::FLIP),
    ];
    if game.children(replay.node).nth(1).is_some() {
        actions.push(ui.action("variations", Event::Show(Sheet::Variations)).icon(Icon::FORK));
    }
    if replay.can_keep_line() {
        actions.push(ui.action("keep-line", Event::KeepLine).icon(Icon::SAVE));
    } else if replay.departure().is_some() && !replay.is_trying() {
        actions.push(ui.action("delete-line", Event::DeleteLine).icon(Icon::BIN));
    }
    if !game.tags.is_empty() {
        actions.push(ui.action("details", Event::Show(Sheet::Tags)).icon(Icon::FILE));
    }
    actions
}

fn share(ui: &Ui, replay: &Replay) -> Element {
    let (draw, mailbox) = (ui.picture(super::scene(replay)), ui.mailbox.clone());
    let name = format!("{}.png", replay.saved.file_stem(ui.cx.now.zone));
    let share_picture = move |_| {
        if let Some(png) = draw() {
            let document =
                Document { name: name.clone(), media_type: "image/png", bytes: png.into() };
            mailbox.send(controller::Event::Ask(HostRequest::ShareFile(document)));
        }
    };
    let fen = controller::Event::Ask(HostRequest::Copy(replay.position().to_string()));
    let actions = [
        ui.action("share-text", Event::Share(Share::Text)).icon(Icon::SPEECH),
        ui.action("share-pgn", Event::Share(Share::Pgn)).icon(Icon::FILE),
        ui.action("share-xqf", Event::Share(Share::Xqf)).icon(Icon::FILE),
        ui.action("copy-dhtmlxq", Event::Share(Share::DhtmlXq)).icon(Icon::COPY),
        ui.action("copy-fen", fen).icon(Icon::COPY),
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
