//! The engine's best lines, as it finds them.

use dioxus::prelude::*;

use crate::model::board::{Move, Position, Side};
use crate::model::engine::{Analysis, Score};
use crate::view::board::{Scene, Tone};
use crate::view::parts::Ui;

/// More than fit on a line.
const MOVES_OF_A_LINE: usize = 10;

pub(super) fn panel(
    ui: &Ui,
    position: &Position,
    analysis: &Analysis,
    scene: &mut Scene,
) -> Element {
    let tones = [Tone::Good, Tone::Note, Tone::Note];
    scene
        .arrows
        .extend(analysis.lines.iter().zip(tones).rev().map(|(line, tone)| (line.moves[0], tone)));
    let written = |moves: &[Move]| {
        let texts = moves.iter().take(MOVES_OF_A_LINE).scan(*position, |position, &mv| {
            Some(ui.cx.notation().write(&std::mem::replace(position, position.after(mv)), mv))
        });
        texts.collect::<Vec<_>>().join("  ")
    };
    // It changes many times a second, so it is no live region.
    rsx! {
        div { class: "status", tabindex: "0", role: "group", aria_label: ui.say("analyse"), "data-testid": "analysis",
            div { class: "grow",
                for line in &analysis.lines {
                    p { class: "line", b { {lead(ui, position.turn(), line.score)} } span { class: "one-line", {written(&line.moves)} } }
                }
                if analysis.lines.is_empty() { {ui.say("status-considering")} }
            }
        }
    }
}

/// "Red +1.2", in soldiers, or "Black mates in 3".
fn lead(ui: &Ui, mover: Side, score: Score) -> String {
    let side = ("side", ui.side(if score.centi() >= 0 { mover } else { !mover }).into());
    match (score.mate(), score.centi().abs()) {
        (Some(moves), _) => ui.with("lead-mate", &[side, ("count", moves.abs().into())]),
        (_, 0..5) => ui.say("lead-even"),
        (_, 10_000..) => ui.with("lead-won", &[side]),
        (_, centi) => {
            ui.with("lead", &[side, ("lead", format!("{:.1}", f64::from(centi) / 100.0).into())])
        }
    }
}
