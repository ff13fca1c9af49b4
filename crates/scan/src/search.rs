//! Looks for the board: at several sizes, and then again in the straightened picture.

use crate::finder::{self, Mark};
use crate::geometry::{Homography, Point, point};
use crate::grid::{Grid, Lines};
use crate::lattice::{self, Lattice};
use crate::picture::Picture;

/// The picture is searched at the size of a square with each of these sides, the likeliest first.
const SIZES: [f32; 5] = [340.0, 520.0, 230.0, 780.0, 1150.0];
/// With so many points marked, no other size is tried.
const CERTAIN: f32 = 78.0;
const FEWEST_POINTS: f32 = 42.0;
/// The side of a square in a straightened picture, in pixels.
pub(crate) const PITCH: f32 = 24.0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Candidate {
    pub(crate) grid: Grid,
    /// How many of its points are marked.
    support: f32,
    pub(crate) lines: Lines,
}

impl Candidate {
    fn of(grid: Grid, picture: &Picture, marks: &[Mark]) -> Self {
        Self { grid, support: grid.support(marks), lines: grid.lines(picture, marks) }
    }

    fn merit(&self) -> f32 {
        let oddness = (self.grid.river - 1.0).abs();
        self.support + 0.25 * self.lines.plain + 0.8 * self.lines.landmarks - 4.0 * oddness
    }

    fn within(self, view: &Homography) -> Self {
        Self { grid: self.grid.within(view), ..self }
    }
}

fn best(candidates: impl IntoIterator<Item = Candidate>) -> Option<Candidate> {
    candidates.into_iter().max_by(|a, b| a.merit().total_cmp(&b.merit()))
}

/// The board seen square on, and what the finder sees there.
pub(crate) struct Straightened {
    pub(crate) picture: Picture,
    /// From this picture to the one that it was taken from.
    pub(crate) source: Homography,
    pub(crate) grid: Grid,
    pub(crate) marks: Vec<Mark>,
}

impl Straightened {
    /// With so many squares of `margin` all round.
    pub(crate) fn new(picture: &Picture, grid: &Grid, margin: f32) -> Self {
        let corner = point(margin, margin) * PITCH;
        let view = Homography::affine(corner, point(PITCH, 0.0), point(0.0, PITCH));
        let source = grid.view.after(&view.inverse());
        let size = view.apply(grid.on_plane(point(8.0, 9.0))) + corner;
        let picture =
            picture.warped(size.x as usize, size.y as usize, |place| source.frame(place, 1.0));
        let marks = finder::marks(&picture);
        Self { picture, source, grid: Grid { view, ..*grid }, marks }
    }
}

pub(crate) fn find(picture: &Picture) -> Option<Candidate> {
    let side = ((picture.width() * picture.height()) as f32).sqrt();
    let mut found = None;
    let mut has_any_sign = false;
    for size in SIZES {
        let factor = size / side;
        let shortest = picture.width().min(picture.height()) as f32 * factor;
        // The last size costs as much as all the others, so it needs a reason.
        if factor > 2.5 || shortest < 80.0 || (size > 1000.0 && !has_any_sign) {
            continue;
        }
        let scaled = picture.scaled(factor);
        let marks = finder::marks(&scaled);
        has_any_sign |= marks.iter().filter(|mark| mark.strength > 0.3).count() >= 10;
        let Some(rough) = among(&scaled, &marks) else { continue };
        let rough = rough.within(&Homography::scaling(factor.recip()));
        // Square on, the finder sees the far side too, and the rows that the grid may have missed.
        let straight = Straightened::new(picture, &rough.grid, 2.5);
        let exact = among(&straight.picture, &straight.marks).map(|c| c.within(&straight.source));
        found = best(found.into_iter().chain(exact));
        if found.is_some_and(|found| found.support >= CERTAIN && found.lines.landmarks > 0.0) {
            break;
        }
    }
    found.filter(|found| found.support >= FEWEST_POINTS)
}

/// The grid that a person means by four corners, given in any order.
pub(crate) fn find_at(picture: &Picture, mut corners: [Point; 4]) -> Option<Grid> {
    let middle = corners.iter().fold(Point::default(), |sum, &corner| sum + corner * 0.25);
    let bearing = |corner: &Point| (corner.y - middle.y).atan2(corner.x - middle.x);
    corners.sort_by(|a, b| bearing(a).total_cmp(&bearing(b)));
    let [a, b, c, d] = corners;
    let candidate = |corners| {
        let Straightened { picture, source, grid, marks } =
            Straightened::new(picture, &Grid::through(corners)?, 1.5);
        let settled = grid.settled(&marks).filter(|grid| grid.support(&marks) >= FEWEST_POINTS);
        Some(Candidate::of(settled.unwrap_or(grid), &picture, &marks).within(&source))
    };
    best([[b, c, d, a], [a, b, c, d]].into_iter().filter_map(candidate)).map(|found| found.grid)
}

fn among(picture: &Picture, marks: &[Mark]) -> Option<Candidate> {
    let mut windows: Vec<_> = lattice::lattices(marks).iter().flat_map(windows).collect();
    windows.sort_by_key(|&(count, _)| std::cmp::Reverse(count));
    let most = windows.first()?.0;
    let likely = windows.iter().take(24).take_while(|&&(count, _)| count + 12 >= most);
    let grids = likely.filter_map(|&(_, view)| {
        // Beyond a wide river the lattice is lost, and either half may be the one that it has.
        let widened = |river: f32, back: f32| {
            let grid = Grid { view, river }.shifted(point(0.0, -back)).settled(marks)?;
            Some((grid.support(marks) - 8.0 * (river - 1.0), grid))
        };
        let tries = [(1.0, 0.0), (1.45, 0.0), (1.45, 0.45)].map(|(w, back)| widened(w, back));
        tries.into_iter().flatten().max_by(|a, b| a.0.total_cmp(&b.0))
    });
    let found = best(grids.map(|(_, grid)| Candidate::of(grid, picture, marks)))?;
    // Captured pieces in a row beside the board may have passed for a file of it.
    let beside = [point(1.0, 0.0), point(-1.0, 0.0), point(0.0, 1.0), point(0.0, -1.0)];
    let grids = beside.into_iter().filter_map(|step| found.grid.shifted(step).settled(marks));
    best(grids.map(|grid| Candidate::of(grid, picture, marks)).chain([found]))
}

/// Each way to lay nine by ten points on a lattice, and how many of the lattice's it takes in.
fn windows(lattice: &Lattice) -> Vec<(usize, Homography)> {
    const STEPS: [(i32, i32); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];
    let mut windows = Vec::new();
    for (a, b) in STEPS {
        for (c, d) in STEPS {
            let handedness = a * d - b * c;
            if handedness.abs() != 1 {
                continue;
            }
            let (c, d) = (c * handedness, d * handedness);
            let places: Vec<_> =
                lattice.points.keys().map(|&(x, y)| (d * x - c * y, a * y - b * x)).collect();
            let (across, down) = (point(a as f32, b as f32), point(c as f32, d as f32));
            for left in -12..=4 {
                for top in -13..=4 {
                    let is_inside = |&&(x, y): &&(i32, i32)| {
                        (left..left + 9).contains(&x) && (top..top + 10).contains(&y)
                    };
                    let origin = across * left as f32 + down * top as f32;
                    let view = lattice.view.after(&Homography::affine(origin, across, down));
                    windows.push((places.iter().filter(is_inside).count(), view));
                }
            }
        }
    }
    windows
}
