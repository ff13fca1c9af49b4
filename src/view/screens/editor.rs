//! Setting up a position.

use dioxus::prelude::*;

use crate::controller::control::Control;
use crate::controller::editor::{self, Checking, Event, Mending, Sheet, Shown, Slot, Tool};
use crate::controller::scene::Tone;
use crate::model::board::{FenError, Kind, Piece, SetupError, Side};
use crate::view::board::{close_up, disc};
use crate::view::parts::{Action, Icon, Status, Ui};

/// So many of a point's choices show beside its close-up, and the rest in a sheet.
const NEAREST_CHOICES: usize = 4;

pub(super) fn screen(ui: &Ui, shown: &Shown) -> Element {
    let ([far, near], turn) = (&shown.trays, shown.scene.setup.turn);
    let checking = shown.checking.as_ref();
    let title = ui.say(if checking.is_some() { "check-title" } else { "set-up" });
    let camera = ui.action("from-photo", Event::Photograph).icon(Icon::CAMERA);
    rsx! {
        div { class: "stage editor", class: if checking.is_some() { "checking" },
            class: if checking.is_some_and(|check| check.is_comparing) { "comparing" },
            {ui.bar(&title, ui.icon_button(camera))}
            if checking.is_none() { {tray(ui, far)} }
            {ui.board_over(shown.scene.clone(), checking.map(|check| check.picture.clone()))}
            match checking {
                Some(checking) => mending(ui, checking, shown.scene.flipped),
                None => tray(ui, near),
            }
            {ui.status(status(ui, &shown.status, turn))}
            div { class: "actions",
                // A position is mostly photographed for its solution.
                {ui.answer(ui.action("solve", Event::Solve).enabled(shown.is_playable).chosen(checking.is_some()))}
                {ui.answer(ui.action("editor-play", Event::Play).enabled(shown.is_playable).chosen(checking.is_none()))}
            }
            {ui.tools(shown.tools.iter().map(|control| action(ui, control, shown)))}
        }
        {shown.sheet.map(|sheet| self::sheet(ui, shown, sheet))}
    }
}

fn action(ui: &Ui, control: &Control<Event>, shown: &Shown) -> Action {
    let action = |id, icon| ui.control(id, control).icon(icon);
    match control.event {
        // One step too many would take the picture away.
        Event::Undo if shown.checking.is_some() => action("editor-undo", Icon::UNDO),
        Event::Undo => action("editor-undo", Icon::UNDO).repeats(),
        Event::Use(_) => action("erase", Icon::ERASER),
        Event::Clear => action("clear", Icon::BIN),
        Event::SwitchTurn => {
            let label = ui.with("editor-turn", &[("side", ui.side(shown.scene.setup.turn).into())]);
            Action::new("switch-turn", label, Event::SwitchTurn).icon(Icon::SWAP)
        }
        Event::Compare => action("compare", Icon::PICTURE),
        Event::PlaceCorners => action("place-corners", Icon::CORNERS),
        Event::EndCheck => action("end-check", Icon::EDIT),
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
        Checking(0) => Status::marked(Icon::CHECK, Tone::Good, ui.say("check-clear")),
        &Checking(count) => {
            let text = ui.with("check-doubtful", &[("count", count.into())]);
            Status::marked(Icon::EDIT, Tone::Note, text)
        }
        Comparing => Status::plain(ui.say("check-comparing")),
        GeneralChosen => Status::plain(ui.say("check-general")),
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

/// A close-up of the point in question, and what it most likely has.
fn mending(ui: &Ui, Checking { picture, mending, .. }: &Checking, flipped: bool) -> Element {
    let Some(mending @ Mending { square, choices }) = mending else {
        return rsx! { div { class: "tray mending", small { {ui.say("check-hold")} } } };
    };
    // Whatever else shows, a point can be emptied.
    let (nearest, rest) = choices.split_at(choices.len().min(NEAREST_CHOICES));
    let mut nearest = nearest.to_vec();
    if rest.contains(&None) {
        nearest[NEAREST_CHOICES - 1] = None;
    }
    let more = ui.action("other-pieces", Event::Show(Sheet::Choices)).icon(Icon::MORE);
    rsx! {
        div { class: "tray mending", role: "group", aria_label: ui.with("check-point", &[("point", square.to_string().into())]),
            {close_up(picture, *square, flipped)}
            for content in nearest { {choice(ui, "mend", mending, content)} }
            if !rest.is_empty() { {ui.icon_button(more)} }
        }
    }
}

fn choice(ui: &Ui, prefix: &str, mending: &Mending, content: Option<Piece>) -> Element {
    let Mending { square, choices } = mending;
    let (id, label, face) = match content {
        Some(piece) => (
            format!("{prefix}-{}-{}", piece.side.name(), piece.kind.name()),
            ui.owned_piece(piece),
            disc(piece, ui.style.pieces),
        ),
        None => (format!("{prefix}-nothing"), ui.say("check-nothing"), Icon::ERASER.draw()),
    };
    rsx! {
        button { key: "{square}-{id}", "data-testid": "{id}", aria_label: label, aria_pressed: "{content == choices[0]}",
            onclick: ui.on(Event::Mend(*square, content).into()),
            {face}
        }
    }
}

fn all_choices(ui: &Ui, mending: &Mending) -> Element {
    let mut choices = mending.choices.clone();
    choices.sort_by_key(|choice| choice.map_or(Piece::COUNT, Piece::index));
    let title = ui.with("check-point", &[("point", mending.square.to_string().into())]);
    let side = |side: Side| {
        let is_its =
            |choice: &&Option<Piece>| choice.map_or(Side::Black, |piece| piece.side) == side;
        rsx! { div { class: "tray mending all", for &content in choices.iter().filter(is_its) { {choice(ui, "choose", mending, content)} } } }
    };
    ui.sheet(&title, rsx! { {side(Side::Red)} {side(Side::Black)} })
}

fn sheet(ui: &Ui, shown: &Shown, sheet: Sheet) -> Element {
    let rows = shown.more.iter().map(|control| action(ui, control, shown));
    match sheet {
        Sheet::More => ui.sheet(&ui.say("more"), ui.rows(rows)),
        Sheet::Choices => {
            let mending = shown.checking.as_ref().and_then(|check| check.mending.as_ref());
            rsx! { {mending.map(|mending| all_choices(ui, mending))} }
        }
        Sheet::Fen => ui.sheet(&ui.say("type-fen"), rsx! {
            {ui.field("fen", &shown.typed, |text| Event::Typed(text).into())}
            p { class: "text-bad", role: "alert", if let editor::Status::Refused(error) = &shown.status { {ui.fen_error(error)} } }
            {ui.button(ui.action("done", Event::ReadTyped))}
        }),
    }
}
