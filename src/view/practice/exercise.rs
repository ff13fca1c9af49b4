//! What puzzles, lessons and endgames show alike.

use dioxus::prelude::*;

use crate::controller::practice::{Desk, Event, Help};
use crate::model::board::Side;
use crate::view::board::{Scene, Tone};
use crate::view::parts::{Action, Icon, Status, Ui};

pub(super) fn scene(desk: &Desk, player: Side, may_move: bool) -> Scene {
    let last = desk.judge.moves().last().copied();
    let mut scene = Scene::new(desk.position(), last, player == Side::Black).with_hand(
        desk.position(),
        &desk.hand,
        may_move,
    );
    match desk.help {
        Some(Help::Piece(mv)) => scene.rings.push((mv.from(), Tone::Note)),
        Some(Help::Move(mv)) => scene.arrows.push((mv, Tone::Good)),
        None => {}
    }
    scene
}

/// A refusal or a hint, which outranks whatever the exercise has to say. The hinted move is
/// written out only for a player who `reads_moves`.
pub(super) fn interruption(ui: &Ui, desk: &Desk, reads_moves: bool) -> Option<Status> {
    let hint = desk.help.map(|help| match help {
        Help::Piece(mv) => ui.coaching().look_at(desk.position(), mv),
        Help::Move(_) if !reads_moves => ui.say("lesson-follow-arrow"),
        Help::Move(mv) => {
            let written = ui.cx.notation().write(desk.position(), mv);
            ui.with("practice-follow-arrow", &[("move", written.into())])
        }
    });
    let hint = hint.map(|text| Status::marked(Icon::HINT, Tone::Good, text));
    ui.hand_status(desk.position(), &desk.hand).or(hint)
}

pub(super) fn success(heading: String, text: String) -> Status {
    Status { result: Some(heading), ..Status::marked(Icon::CHECK, Tone::Good, text) }
}

/// What the player can do about an exercise.
pub(super) enum Controls {
    Open,
    Wrong,
    /// With the way on.
    Done(Box<Action>),
}

/// One row, of one height in every state, so that the board never moves.
pub(super) fn controls(ui: &Ui, controls: Controls) -> Element {
    let hint = ui.action("hint", Event::Hint).icon(Icon::HINT);
    let restart = ui.action("practice-restart", Event::Retry).icon(Icon::REMATCH);
    let skip = ui.action("practice-skip", Event::Next).icon(Icon::STEP);
    let (minor, major) = match controls {
        Controls::Open => return ui.tools([hint, restart, skip]),
        Controls::Wrong => (hint, ui.action("practice-retry", Event::Retry)),
        Controls::Done(next) => (restart, *next),
    };
    rsx! {
        div { class: "tools way-on", {ui.icon_button(minor)} {ui.button(major)} }
    }
}
