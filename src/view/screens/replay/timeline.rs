//! The scrubber, which lies over the graph of winning chances once there is a review.

use std::fmt::Write;

use dioxus::prelude::*;

use crate::controller::replay::{Event, Timeline};
use crate::view::parts::{Icon, Ui};

pub(super) fn timeline(ui: &Ui, timeline: &Timeline) -> Element {
    let &Timeline { ply, length, is_playing, ref chances, ref turning_points } = timeline;
    let (id, icon) = if is_playing { ("pause", Icon::PAUSE) } else { ("autoplay", Icon::PLAY) };
    let has_graph = !chances.is_empty();
    let along = |ply: usize| format!("left:{:.2}%", 100.0 * ply as f32 / length.max(1) as f32);
    let mailbox = ui.mailbox.clone();
    rsx! {
        div { class: "timeline",
            {ui.icon_button(ui.action(id, Event::Autoplay(!is_playing)).icon(icon).enabled(length > 0))}
            div { class: "track", class: if has_graph { "charted" },
                if has_graph { {graph(chances, length)} }
                for &point in turning_points {
                    span { class: "turning", style: "{along(point + 1)};top:{100.0 * (1.0 - chances[point]):.0}%" }
                }
                span { class: "cursor", style: along(ply) }
                input { r#type: "range", min: "0", max: "{length}", value: "{ply}", "data-testid": "scrubber", aria_label: ui.say("scrubber"),
                    oninput: move |event| if let Ok(ply) = event.value().parse() { mailbox.send(Event::GoTo(ply)) },
                }
            }
            small { "aria-hidden": "true", "{ply}/{length}" }
        }
    }
}

/// Red's chances fill it from below.
pub(super) fn graph(chances: &[f32], length: usize) -> Element {
    let mut area = format!("M0 1V{}", 1.0 - chances[0]);
    for (chance, ply) in chances.iter().zip(1..) {
        let _ = write!(area, "L{ply} {:.3}", 1.0 - chance);
    }
    rsx! {
        svg { view_box: "0 0 {length.max(1)} 1", preserve_aspect_ratio: "none", "aria-hidden": "true", "data-testid": "graph",
            rect { class: "black-share", width: "{chances.len()}", height: "1" }
            path { class: "red-share", d: "{area}V1Z" }
            path { class: "even", d: "M0 .5H{length}" }
        }
    }
}
