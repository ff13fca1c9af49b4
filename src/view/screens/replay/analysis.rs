//! The engine's best lines, as it finds them.

use dioxus::prelude::*;

use crate::model::board::Side;
use crate::model::engine::Score;
use crate::view::parts::Ui;

/// From this lead, more than a chariot and a horse, a figure would tell nothing.
const OVERWHELMING: i32 = 1500;
const CERTAIN: i32 = 20_000;

pub(super) fn panel(ui: &Ui, mover: Side, lines: &[(Score, Vec<String>)]) -> Element {
    // It changes many times a second, so it is no live region.
    rsx! {
        div { class: "status", tabindex: "0", role: "group", aria_label: ui.say("analyse"), "data-testid": "analysis",
            div { class: "grow",
                for (score , moves) in lines {
                    p { class: "line", b { {lead(ui, mover, *score)} } span { class: "one-line", {moves.join("  ")} } }
                }
                if lines.is_empty() { {ui.say("status-considering")} }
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
        (_, CERTAIN..) => ui.with("lead-won", &[side]),
        (_, OVERWHELMING..) => ui.with("lead-winning", &[side]),
        (_, centi) => {
            ui.with("lead", &[side, ("lead", format!("{:.1}", f64::from(centi) / 100.0).into())])
        }
    }
}
