//! Setting up a position.

use dioxus::prelude::*;

use crate::controller::editor::{Editor, Event, Sheet, Tool};
use crate::model::board::{FenError, Kind, Piece, SetupError, Side};
use crate::view::board::{Scene, Tone, disc};
use crate::view::parts::{Action, Icon, Status, Ui};

pub(super) fn screen(ui: &Ui, editor: &Editor) -> Element {
    let position = editor.setup.validate();
    let mut scene = Scene::of_setup(editor.setup.clone(), editor.flipped);
    scene.mine = editor.setup.pieces().map(|(square, _)| square).collect();
    scene.targets = editor.allowed();
    if let Tool::Hand(held) = editor.tool {
        scene.held = held;
    }
    if let Err(SetupError::Misplaced(_, square)) = position {
        scene.rings.push((square, Tone::Bad));
    }
    let near = if editor.flipped { Side::Black } else { Side::Red };
    let is_playable = position.is_ok_and(|position| position.has_legal_move());
    let turn = ui.with("editor-turn", &[("side", ui.side(editor.setup.turn).into())]);
    let tools = [
        ui.action("editor-undo", Event::Undo).icon(Icon::UNDO).repeats().enabled(editor.can_undo()),
        ui.action("erase", Event::Use(Tool::Erase))
            .icon(Icon::ERASER)
            .chosen(editor.tool == Tool::Erase),
        ui.action("clear", Event::Clear).icon(Icon::BIN),
        Action::new("switch-turn", turn, Event::SwitchTurn).icon(Icon::SWAP),
        ui.action("more", Event::Show(Sheet::More)).icon(Icon::MORE),
    ];
    rsx! {
        div { class: "stage editor",
            {ui.bar(&ui.say("set-up"), rsx! {})}
            {tray(ui, editor, !near)}
            {ui.board(scene)}
            {tray(ui, editor, near)}
            {ui.status(status(ui, editor))}
            div { class: "actions",
                {ui.line_button(ui.action("solve", Event::Solve).enabled(is_playable))}
                {ui.button(ui.action("editor-play", Event::Play).enabled(is_playable))}
            }
            {ui.tools(tools)}
        }
        {editor.sheet.map(|sheet| self::sheet(ui, editor, sheet))}
    }
}

fn status(ui: &Ui, editor: &Editor) -> Status {
    let wrong = |text| Status::marked(Icon::STOP, Tone::Bad, text);
    let side = ("side", ui.side(editor.setup.turn).into());
    match (&editor.refused, editor.setup.validate(), editor.tool) {
        (Some(FenError::Impossible(SetupError::NoGeneral(_))), ..) => {
            wrong(ui.say("editor-generals"))
        }
        (Some(FenError::Impossible(SetupError::Misplaced(piece, _))), ..) => {
            wrong(ui.with("editor-not-there", &[("piece", ui.owned_piece(*piece).into())]))
        }
        (Some(error), ..) => wrong(ui.fen_error(error)),
        // A board that has just been cleared is not yet a mistake.
        (_, Err(_), Tool::Hand(_)) if editor.setup.pieces().count() == 2 => {
            Status::plain(ui.with("editor-help", &[side]))
        }
        (_, Err(error), _) => wrong(ui.setup_error(error)),
        (_, Ok(position), _) if !position.has_legal_move() => {
            wrong(ui.with("editor-no-move", &[side]))
        }
        (.., Tool::Place(piece)) => {
            Status::plain(ui.with("editor-place", &[("piece", ui.owned_piece(piece).into())]))
        }
        (.., Tool::Erase) => Status::plain(ui.say("editor-erase")),
        (.., Tool::Hand(_)) => Status::plain(ui.with("editor-help", &[side])),
    }
}

fn tray(ui: &Ui, editor: &Editor, side: Side) -> Element {
    let kinds =
        [Kind::Chariot, Kind::Horse, Kind::Cannon, Kind::Soldier, Kind::Elephant, Kind::Advisor];
    let slots = kinds.map(|kind| {
        let piece = Piece::new(side, kind);
        let spare = editor.spare(piece);
        let label = ui.with("tray-piece", &[("piece", ui.owned_piece(piece).into()), ("count", spare.into())]);
        rsx! {
            button { "data-testid": "tray-{side.name()}-{kind.name()}", aria_label: label, disabled: spare == 0,
                aria_pressed: "{editor.tool == Tool::Place(piece)}", onclick: ui.on(Event::Use(Tool::Place(piece)).into()),
                {disc(piece, ui.pieces())}
                if spare > 0 { span { class: "spare", "{spare}" } }
            }
        }
    });
    rsx! { div { class: "tray", {slots.into_iter()} } }
}

fn sheet(ui: &Ui, editor: &Editor, sheet: Sheet) -> Element {
    match sheet {
        Sheet::More => ui.sheet(&ui.say("more"), ui.rows([
            ui.action("reset", Event::Reset).icon(Icon::REMATCH),
            ui.action("flip", Event::Flip).icon(Icon::FLIP),
            ui.action("keep-position", Event::Keep).icon(Icon::SAVE).enabled(editor.setup.validate().is_ok()),
            ui.action("copy-fen", Event::CopyFen).icon(Icon::COPY),
            ui.action("paste-fen", Event::PasteFen).icon(Icon::FILE),
            ui.action("type-fen", Event::Show(Sheet::Fen)).icon(Icon::EDIT),
        ])),
        Sheet::Fen => ui.sheet(&ui.say("type-fen"), rsx! {
            {ui.field("fen", &editor.typed, |text| Event::Typed(text).into())}
            p { class: "text-bad", role: "alert", {editor.refused.as_ref().map(|error| ui.fen_error(error))} }
            {ui.button(ui.action("done", Event::ReadTyped))}
        }),
    }
}
