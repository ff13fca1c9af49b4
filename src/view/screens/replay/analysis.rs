//! The engine's best lines, as it finds them.

use dioxus::prelude::*;

use crate::controller::replay::{EngineLines, Event, MOST_LINES};
use crate::model::board::Side;
use crate::model::engine::Score;
use crate::view::parts::{Action, Icon, Ui};

/// From this lead, more than a chariot and a horse, a figure would tell nothing.
const OVERWHELMING: i32 = 1500;
const CERTAIN: i32 = 20_000;

pub(super) fn panel(ui: &Ui, engine: &EngineLines) -> Element {
    // It changes many times a second, so it is no live region.
    rsx! {
        div { class: "status engine", tabindex: "0", role: "group", aria_label: ui.say("analyse"), "data-testid": "analysis",
            div { class: "grow",
                {depth(ui, engine)}
                for (score , moves) in &engine.lines {
                    p { class: "line", b { {lead(ui, engine.mover, *score)} } span { class: "one-line", {moves.join("  ")} } }
                }
            }
        }
    }
}

/// The best line alone, above the explorer's moves.
pub(super) fn beside(ui: &Ui, engine: &EngineLines) -> Element {
    rsx! {
        div { class: "engine-line", "data-testid": "engine-line",
            span { class: "one-line grow",
                match engine.lines.first() {
                    Some((score, moves)) => rsx! { b { {lead(ui, engine.mover, *score)} } {moves.join(" ")} },
                    None => rsx! { {ui.say("status-considering")} },
                }
            }
            {ui.icon_button(ui.action("analysis-stop", Event::StopStudy).icon(Icon::CLOSE))}
        }
    }
}

fn depth(ui: &Ui, EngineLines { after, depth, is_running, left_out, .. }: &EngineLines) -> Element {
    rsx! {
        p { class: "depth soft", "data-testid": "depth",
            if let Some(mv) = after { span { {ui.numbered_move(mv.number, mv.side, &mv.text)} } }
            if *depth > 0 { span { {ui.with("analysis-depth", &[("depth", depth.into())])} } }
            if *is_running { span { class: "running", {ui.say("analysis-running")} } } else { span { {ui.say("analysis-finished")} } }
            if !left_out.is_empty() { span { {ui.with("analysis-without", &[("moves", left_out.join(" ").into())])} } }
        }
    }
}

pub(super) fn line_counts(ui: &Ui, chosen: u8) -> Element {
    let action = |count: u8| {
        Action::new(format!("lines-{count}"), count.to_string(), Event::AnalysisLines(count))
            .chosen(count == chosen)
    };
    rsx! {
        p { class: "soft", {ui.say("analysis-lines-detail")} }
        div { class: "counts", {ui.bare_choices(&ui.say("analysis-lines"), (1..=MOST_LINES).map(action))} }
    }
}

/// "Red +1.2", in soldiers, or "Black mates in 3".
pub(crate) fn lead(ui: &Ui, mover: Side, score: Score) -> String {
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
