//! Setting up a position.

use dioxus::prelude::*;

use crate::controller::control::Control;
use crate::controller::editor::{self, Event, Sheet, Shown, Slot, Tool};
use crate::controller::scene::Tone;
use crate::model::board::{FenError, Kind, Piece, SetupError, Side};
use crate::view::board::disc;
use crate::view::parts::{Action, Icon, Status, Ui};

pub(super) fn screen(ui: &Ui, shown: &Shown) -> Element {
    let ([far, near], turn) = (&shown.trays, shown.scene.setup.turn);
    rsx! {
        div { class: "stage editor",
            {ui.bar(&ui.say("set-up"), rsx! {})}
            {tray(ui, far)}
            {ui.board(shown.scene.clone())}
            {tray(ui, near)}
            {ui.status(status(ui, &shown.status, turn))}
            div { class: "actions",
                {ui.line_button(ui.action("solve", Event::Solve).enabled(shown.is_playable))}
                {ui.button(ui.action("editor-play", Event::Play).enabled(shown.is_playable))}
            }
            {ui.tools(shown.tools.iter().map(|control| action(ui, control, turn)))}
        }
        {shown.sheet.map(|sheet| self::sheet(ui, shown, sheet))}
    }
}

fn action(ui: &Ui, control: &Control<Event>, turn: Side) -> Action {
    let action = |id, icon| ui.control(id, control).icon(icon);
    match control.event {
        Event::Undo => action("editor-undo", Icon::UNDO).repeats(),
        Event::Use(_) => action("erase", Icon::ERASER),
        Event::Clear => action("clear", Icon::BIN),
        Event::SwitchTurn => {
            let label = ui.with("editor-turn", &[("side", ui.side(turn).into())]);
            Action::new("switch-turn", label, Event::SwitchTurn).icon(Icon::SWAP)
        }
        Event::Reset => action("reset", Icon::REMATCH),
        Event::Flip => action("flip", Icon::FLIP),
        Event::Keep => action("keep-position", Icon::SAVE),
        Event::OpenKept => action("open-position", Icon::LIST),
        Event::CopyFen => action("copy-fen", Icon::COPY),
        Event::PasteFen => action("paste-fen", Icon::FILE),
        Event::Show(Sheet::Fen) => action("type-fen", Icon::EDIT),
        _ => action("more", Icon::MORE),
    }
}

fn status(ui: &Ui, status: &editor::Status, turn: Side) -> Status {
    use editor::Status::*;
    let wrong = |text| Status::marked(Icon::STOP, Tone::Bad, text);
    let side = ("side", ui.side(turn).into());
    match status {
        Refused(FenError::Impossible(SetupError::NoGeneral(_))) => wrong(ui.say("editor-generals")),
        Refused(FenError::Impossible(SetupError::Misplaced(piece, _))) => {
            wrong(ui.with("editor-not-there", &[("piece", ui.owned_piece(*piece).into())]))
        }
        Refused(error) => wrong(ui.fen_error(error)),
        Impossible(error) => wrong(ui.setup_error(*error)),
        NoMove => wrong(ui.with("editor-no-move", &[side])),
        DoubledSoldiers(owner) => {
            let piece = ui.owned_piece(Piece::new(*owner, Kind::Soldier));
            Status::marked(
                Icon::WARNING,
                Tone::Note,
                ui.with("editor-doubled", &[("piece", piece.into())]),
            )
        }
        Using(Tool::Place(piece)) => {
            Status::plain(ui.with("editor-place", &[("piece", ui.owned_piece(*piece).into())]))
        }
        Using(Tool::Erase) => Status::plain(ui.say("editor-erase")),
        Using(Tool::Hand(_)) => Status::plain(ui.with("editor-help", &[side])),
    }
}

fn tray(ui: &Ui, slots: &[Slot]) -> Element {
    let slots = slots.iter().map(|&Slot { piece, spare, is_in_hand }| {
        let label = ui.with("tray-piece", &[("piece", ui.owned_piece(piece).into()), ("count", spare.into())]);
        rsx! {
            button { "data-testid": "tray-{piece.side.name()}-{piece.kind.name()}", aria_label: label, disabled: spare == 0,
                aria_pressed: "{is_in_hand}", onclick: ui.on(Event::Use(Tool::Place(piece)).into()),
                {disc(piece, ui.style.pieces)}
                if spare > 0 { span { class: "spare", "{spare}" } }
            }
        }
    });
    rsx! { div { class: "tray", {slots} } }
}

fn sheet(ui: &Ui, shown: &Shown, sheet: Sheet) -> Element {
    let rows = shown.more.iter().map(|control| action(ui, control, shown.scene.setup.turn));
    match sheet {
        Sheet::More => ui.sheet(&ui.say("more"), ui.rows(rows)),
        Sheet::Fen => ui.sheet(&ui.say("type-fen"), rsx! {
            {ui.field("fen", &shown.typed, |text| Event::Typed(text).into())}
            p { class: "text-bad", role: "alert", if let editor::Status::Refused(error) = &shown.status { {ui.fen_error(error)} } }
            {ui.button(ui.action("done", Event::ReadTyped))}
        }),
    }
}
