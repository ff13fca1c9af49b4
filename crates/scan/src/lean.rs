//! How far the top of a piece is seen from its foot.

use crate::geometry::{Point, point};
use crate::grid::number_at;

const MIDDLE: Point = point(4.0, 4.5);

/// The tops lie in a plane above the board, which a camera sees shifted and a little larger.
/// All is in squares.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Lean {
    shift: Point,
    spread: f32,
}

impl Lean {
    pub(crate) fn top(&self, foot: Point) -> Point {
        foot + self.shift + (foot - MIDDLE) * self.spread
    }

    pub(crate) fn foot(&self, top: Point) -> Point {
        MIDDLE + (top - self.shift - MIDDLE) * (1.0 + self.spread).recip()
    }

    /// The lean that best stands `tops` on points where no bare crossing shows. `guess` is the
    /// finder's, from the sides of the pieces, which tells the way better than the length.
    pub(crate) fn fit(tops: &[Point], crossings: &[f32; 90], guess: Point) -> Self {
        let misfit = |lean: &Self| {
            let miss = |&top: &Point| {
                let foot = lean.foot(top);
                let taken = number_at(foot.rounded()).map_or(1.0, |number| crossings[number]);
                ((foot - foot.rounded()).length() / 0.35).powi(2).min(1.0) + taken
            };
            let surprise = (lean.shift - guess).length() / (0.15 + 0.5 * guess.length());
            tops.iter().map(miss).sum::<f32>() + surprise * surprise + 15.0 * lean.spread
        };
        let steps = (-14..=14).map(|step| step as f32 * 0.05);
        let shifts = steps.clone().flat_map(|x| steps.clone().map(move |y| guess + point(x, y)));
        let leans =
            shifts.flat_map(|shift| [0.0, 0.02, 0.04, 0.07].map(|spread| Self { shift, spread }));
        let best = leans.map(|lean| (misfit(&lean), lean)).min_by(|a, b| a.0.total_cmp(&b.0));
        best.map(|(_, lean)| lean).unwrap_or_default()
    }
}
