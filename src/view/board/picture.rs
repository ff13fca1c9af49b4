//! The board as a PNG, for sharing. The renderer knows no CSS, so this has colours of its own.

use std::fmt::Write;

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

use super::{Look, Scene, drawing, piece};
use crate::model::board::Side;
use crate::model::settings::PieceSet;
use crate::view::page::SHAPES;

const SCALE: u16 = 3;

pub(super) fn png(scene: &Scene, look: Look) -> Option<Vec<u8>> {
    let tree =
        Tree::from_str(&svg(scene, look), &Options::default(), &Resolvers::default()).ok()?;
    let size = tree.size().to_int_size().scale_by(SCALE.into())?;
    let mut pixmap = Pixmap::new(size.width(), size.height())?;
    resvg::render(&tree, Transform::from_scale(SCALE.into(), SCALE.into()), &mut pixmap.as_mut());
    pixmap.encode_png().ok()
}

fn svg(scene: &Scene, look: Look) -> String {
    let surface =
        drawing::surface(scene.flipped, look.notation, look.pieces == PieceSet::Traditional);
    let place = |square| drawing::centre(drawing::cell(square, scene.flipped));
    let mut svg = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{}" color="#5a3615">{SHAPES}<rect width="100%" height="100%" fill="#ecc98f"/>{surface}"##,
        drawing::VIEW_BOX
    );
    for (square, piece) in scene.setup.pieces() {
        let ((x, y), emblem) = (place(square), piece::emblem(piece, look.pieces));
        let (ink, rim) = if piece.side == Side::Red { ("#b3261e", 0.9) } else { ("#1f1b18", 2.1) };
        let weight = if look.pieces == PieceSet::Pictures { 0 } else { 20 };
        let _ = write!(
            svg,
            r##"<g transform="translate({x} {y})"><use href="#disc"/><circle r="15.3" fill="none" stroke="{ink}" stroke-width="{rim}"/><use href="{emblem}" fill="{ink}" stroke="{ink}" stroke-width="{weight}" transform="scale(.0225)"/></g>"##
        );
    }
    for (square, radius) in scene.last.into_iter().flat_map(|mv| [(mv.from(), 7), (mv.to(), 20)]) {
        let (x, y) = place(square);
        let _ = write!(
            svg,
            r##"<circle cx="{x}" cy="{y}" r="{radius}" fill="none" stroke="#1e5aa8" stroke-width="2.6"/>"##
        );
    }
    svg + "</svg>"
}
