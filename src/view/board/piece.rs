//! One piece, drawn from the embedded shapes.

use dioxus::prelude::*;

use super::drawing::glyph;
use crate::model::board::Piece;
use crate::model::settings::PieceSet;

/// The id of the shape on a piece's face.
pub(super) fn emblem(piece: Piece, set: PieceSet) -> String {
    let characters = match set {
        PieceSet::Simplified => "帅仕相马车炮兵将士象马车炮卒",
        PieceSet::Traditional => "帥仕相傌俥炮兵將士象馬車砲卒",
        PieceSet::Pictures => return format!("#{}", piece.kind.name()),
    };
    characters.chars().nth(piece.index()).map(glyph).unwrap_or_default()
}

pub(crate) fn disc(piece: Piece, set: PieceSet) -> Element {
    styled_disc(piece, set, "", String::new())
}

pub(super) fn styled_disc(piece: Piece, set: PieceSet, class: &str, style: String) -> Element {
    let face = if set == PieceSet::Pictures { "emblem picture" } else { "emblem" };
    rsx! {
        svg { class: "piece {piece.side.name()} {class}", style, view_box: "-19.5 -19.5 39 39", "aria-hidden": "true",
            r#use { href: "#disc" }
            circle { class: "rim", r: "15.3" }
            r#use { class: face, href: emblem(piece, set) }
        }
    }
}
