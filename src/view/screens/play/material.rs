//! The graph of material beside the board. Unlike the engine's verdict, it gives nothing away.

use std::fmt::Write;

use dioxus::prelude::*;

use crate::view::parts::Ui;

/// The lead that fills it, in hundredths of a soldier.
const FULL: i32 = 1500;

/// Red's lead rises from the middle, and Black's sinks.
pub(super) fn graph(ui: &Ui, leads: &[i32]) -> Element {
    let mut area = format!("M0 {FULL}");
    for lead in leads {
        let _ = write!(area, "V{}h1", -lead.clamp(&-FULL, &FULL));
    }
    rsx! {
        div { class: "material", "aria-hidden": "true", "data-testid": "material",
            small { {ui.say("material")} }
            svg { view_box: "0 {-FULL} {leads.len()} {2 * FULL}", preserve_aspect_ratio: "none",
                rect { class: "black-share", y: "{-FULL}", width: "{leads.len()}", height: "{2 * FULL}" }
                path { class: "red-share", d: "{area}V{FULL}Z" }
                path { class: "even", d: "M0 0H{leads.len()}" }
            }
        }
    }
}
