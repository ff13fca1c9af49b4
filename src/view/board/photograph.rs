//! A player's picture, held in the page itself so that no host has to serve it.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use dioxus::prelude::*;

use super::drawing;
use crate::controller::scanning::Png;
use crate::model::board::Square;

/// A component, so that the bytes are encoded and sent only when they change.
#[component]
pub(crate) fn Photograph(png: Png) -> Element {
    let source = format!("data:image/png;base64,{}", BASE64_STANDARD.encode(&png.0));
    rsx! { img { class: "photograph", alt: "", draggable: "false", src: source } }
}

/// One point of a picture that is as large as the board.
pub(crate) fn close_up(png: &Png, square: Square, flipped: bool) -> Element {
    let (x, y) = drawing::centre(drawing::cell(square, false));
    rsx! {
        span { class: "close-up", class: if flipped { "turned" }, style: "--x:{x};--y:{y}",
            Photograph { png: png.clone() }
        }
    }
}
