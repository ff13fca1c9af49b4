//! A link as a QR code.

use std::fmt::Write;

use dioxus::prelude::*;
use qrcode::{Color, QrCode};

/// The light border that scanners need, in modules.
const QUIET_ZONE: usize = 4;

#[component]
pub(super) fn Qr(text: String, label: String) -> Element {
    let Ok(code) = QrCode::new(&text) else { return rsx! {} };
    let (width, mut dark) = (code.width(), String::new());
    for (index, _) in
        code.into_colors().iter().enumerate().filter(|&(_, &colour)| colour == Color::Dark)
    {
        let _ =
            write!(dark, "M{} {}h1v1h-1z", index % width + QUIET_ZONE, index / width + QUIET_ZONE);
    }
    let side = width + 2 * QUIET_ZONE;
    rsx! {
        svg { class: "qr", view_box: "0 0 {side} {side}", role: "img", "aria-label": label, "data-testid": "online-qr", path { d: dark } }
    }
}
