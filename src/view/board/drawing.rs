//! The board's lines, lettering and arrows, as SVG in a space of 360 by 424.

use std::fmt::Write;

use crate::model::board::{Move, Side, Square};
use crate::model::notation::Notation;

const PITCH: i32 = 39;
const LEFT: i32 = 24;
const TOP: i32 = 36;
pub(super) const VIEW_BOX: &str = "0 0 360 424";

/// The column and row, from the top left.
pub(super) fn cell(square: Square, flipped: bool) -> (i32, i32) {
    let (file, rank) = (i32::from(square.file()), i32::from(square.rank()));
    if flipped { (8 - file, rank) } else { (file, 9 - rank) }
}

pub(super) fn centre((column, row): (i32, i32)) -> (i32, i32) {
    (LEFT + column * PITCH, TOP + row * PITCH)
}

/// The id of a character's outline in `glyphs.svg`.
pub(crate) fn glyph(character: char) -> String {
    format!("#u{:x}", u32::from(character))
}

fn lines() -> String {
    let mut path = String::new();
    let mut line = |from, to| {
        let ((x1, y1), (x2, y2)) = (centre(from), centre(to));
        let _ = write!(path, "M{x1} {y1}L{x2} {y2}");
    };
    for row in 0..10 {
        line((0, row), (8, row));
    }
    for column in 0..9 {
        // Only the edge files cross the river.
        line((column, 0), (column, if column % 8 == 0 { 5 } else { 4 }));
        line((column, 5), (column, 9));
    }
    for row in [0, 7] {
        line((3, row), (5, row + 2));
        line((5, row), (3, row + 2));
    }
    // Corner marks show where cannons and soldiers start.
    let soldiers = (0..5).flat_map(|n| [(2 * n, 3), (2 * n, 6)]);
    for (column, row) in soldiers.chain([(1, 2), (7, 2), (1, 7), (7, 7)]) {
        let (x, y) = centre((column, row));
        for (u, v) in [(-1, -1), (-1, 1), (1, -1), (1, 1)] {
            if (0..9).contains(&(column + u)) {
                let _ = write!(path, "M{} {}v{}h{}", x + 3 * u, y + 9 * v, -6 * v, 6 * u);
            }
        }
    }
    path
}

/// Each side numbers the files from its own right. Chinese notation gives Red Chinese numerals,
/// and ICCS letters have no use for these, so they keep the digits.
fn lettering(flipped: bool, notation: Notation, traditional: bool) -> String {
    let mut svg = String::new();
    let mut letter = |character, x: i32, y: i32, size: f32| {
        let _ = write!(
            svg,
            r#"<use href="{}" transform="translate({x} {y}) scale({size})"/>"#,
            glyph(character)
        );
    };
    let river = if traditional { "楚河漢界" } else { "楚河汉界" };
    for (character, x) in river.chars().zip([80, 124, 236, 280]) {
        letter(character, x, TOP + 9 * PITCH / 2, 0.022);
    }
    let is_chinese = matches!(notation, Notation::Simplified | Notation::Traditional);
    for side in Side::ALL {
        let numerals = if is_chinese && side == Side::Red {
            "一二三四五六七八九"
        } else {
            "123456789"
        };
        let is_near = (side == Side::Red) != flipped;
        for (numeral, n) in numerals.chars().zip(0..) {
            let (column, y) = if is_near { (8 - n, 416) } else { (n, 9) };
            letter(numeral, LEFT + column * PITCH, y, 0.012);
        }
    }
    svg
}

/// Everything that is painted on the wood, in the current colour.
pub(super) fn surface(flipped: bool, notation: Notation, traditional: bool) -> String {
    let (x, y, width, height) = (LEFT - 4, TOP - 4, 8 * PITCH + 8, 9 * PITCH + 8);
    format!(
        r#"<g fill="none" stroke="currentColor"><path d="{}"/><rect x="{x}" y="{y}" width="{width}" height="{height}" stroke-width="2"/></g><g fill="currentColor">{}</g>"#,
        lines(),
        lettering(flipped, notation, traditional)
    )
}

/// Whether two pieces stand so close that they would hide an arrow under them.
pub(super) fn is_cramped(mv: Move, onto_piece: bool) -> bool {
    let (from, to) = (mv.from(), mv.to());
    onto_piece && from.file().abs_diff(to.file()) + from.rank().abs_diff(to.rank()) == 1
}

/// The path and the transform of an arrow. It stops at the rim of a piece that it points to.
pub(super) fn arrow(mv: Move, flipped: bool, onto_piece: bool) -> (String, String) {
    let ((x1, y1), (x2, y2)) = (centre(cell(mv.from(), flipped)), centre(cell(mv.to(), flipped)));
    let (dx, dy) = (f64::from(x2 - x1), f64::from(y2 - y1));
    let tip = dx.hypot(dy) - if onto_piece { 12.0 } else { 0.0 };
    let (neck, tail) = (tip - 15.0, if is_cramped(mv, onto_piece) { 8 } else { 0 });
    (
        format!("M{tail}-3.5H{neck:.1}V-10L{tip:.1} 0 {neck:.1} 10V3.5H{tail}Z"),
        format!("translate({x1} {y1}) rotate({:.1})", dy.atan2(dx).to_degrees()),
    )
}
