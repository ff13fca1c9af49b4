//! The scrubber, which lies over the graph of winning chances once there is a review.

use std::fmt::Write;

use dioxus::prelude::*;

use crate::controller::replay::{Event, Replay};
use crate::view::parts::{Icon, Ui};

pub(super) fn timeline(ui: &Ui, replay: &Replay) -> Element {
    let (ply, length) = (replay.ply(), replay.line.moves().len());
    let (id, icon) =
        if replay.is_autoplaying() { ("pause", Icon::PAUSE) } else { ("autoplay", Icon::PLAY) };
    let has_graph = !replay.saved.review.moves.is_empty() && replay.departure().is_none();
    let along = |ply: usize| format!("left:{:.2}%", 100.0 * ply as f32 / length.max(1) as f32);
    let turning_points = if has_graph { replay.saved.review.turning_points() } else { Vec::new() };
    let mailbox = ui.mailbox.clone();
    rsx! {
        div { class: "timeline",
            {ui.icon_button(ui.action(id, Event::Autoplay(!replay.is_autoplaying())).icon(icon).enabled(length > 0))}
            div { class: "track", class: if has_graph { "charted" },
                if has_graph { {graph(replay, length)} }
                for point in turning_points {
                    span { class: "turning", style: "{along(point + 1)};top:{100.0 * (1.0 - replay.saved.review.moves[point].chance):.0}%" }
                }
                span { class: "cursor", style: along(ply) }
                input { r#type: "range", min: "0", max: "{length}", value: "{ply}", "data-testid": "scrubber", aria_label: ui.say("scrubber"),
                    oninput: move |event| event.value().parse().into_iter().for_each(|ply| mailbox.send(Event::GoTo(ply))),
                }
            }
            small { "aria-hidden": "true", "{ply}/{length}" }
        }
    }
}

/// Red's chances fill it from below.
fn graph(replay: &Replay, length: usize) -> Element {
    let moves = &replay.saved.review.moves;
    let mut area = format!("M0 1V{}", 1.0 - moves[0].chance);
    for (reviewed, ply) in moves.iter().zip(1..) {
        let _ = write!(area, "L{ply} {:.3}", 1.0 - reviewed.chance);
    }
    rsx! {
        svg { view_box: "0 0 {length.max(1)} 1", preserve_aspect_ratio: "none", "aria-hidden": "true", "data-testid": "graph",
            rect { class: "black-share", width: "{moves.len()}", height: "1" }
            path { class: "red-share", d: "{area}V1Z" }
            path { class: "even", d: "M0 .5H{length}" }
        }
    }
}
