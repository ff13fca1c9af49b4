//! Where the ninety points are in a picture, and how well the picture bears that out.

use crate::finder::Mark;
use crate::geometry::{Homography, Point, Sighting, median, point};
use crate::picture::Picture;

/// A place on the grid is in squares: across the files from 0 to 8, and along them from 0 to 9.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Grid {
    /// From the board's own plane, in which the river has its true width.
    pub(crate) view: Homography,
    /// In squares. A folding board's is often wide.
    pub(crate) river: f32,
}

pub(crate) const CORNERS: [Point; 4] =
    [point(0.0, 0.0), point(8.0, 0.0), point(8.0, 9.0), point(0.0, 9.0)];

/// The place of the point with this number, counted row by row.
pub(crate) fn place_of(number: usize) -> Point {
    point((number % 9) as f32, (number / 9) as f32)
}

/// The number of the point at a place that is whole, if the board has one.
pub(crate) fn number_at(place: Point) -> Option<usize> {
    let is_inside = (0.0..9.0).contains(&place.x) && (0.0..10.0).contains(&place.y);
    is_inside.then(|| place.y as usize * 9 + place.x as usize)
}

impl Grid {
    /// `corners` go clockwise, and the first two are the ends of a back rank.
    pub(crate) fn through(corners: [Point; 4]) -> Option<Self> {
        let sightings =
            [0, 1, 2, 3].map(|n| Sighting { place: CORNERS[n], seen: corners[n], weight: 1.0 });
        let grid = Self { view: Homography::fit(&sightings, 0.0)?, river: 1.0 };
        grid.is_sound().then_some(grid)
    }

    pub(crate) fn on_plane(&self, place: Point) -> Point {
        point(place.x, place.y + (place.y - 4.0).clamp(0.0, 1.0) * (self.river - 1.0))
    }

    pub(crate) fn seen(&self, place: Point) -> Point {
        self.view.apply(self.on_plane(place))
    }

    /// The way from the picture back to the grid.
    pub(crate) fn placing(&self) -> impl Fn(Point) -> Point + use<> {
        let (back, river) = (self.view.inverse(), self.river);
        move |seen| {
            let Point { x, y } = back.apply(seen);
            point(x, y - ((y - 4.0) / river).clamp(0.0, 1.0) * (river - 1.0))
        }
    }

    /// The same grid in the picture that `view` leads to.
    pub(crate) fn within(&self, view: &Homography) -> Self {
        Self { view: view.after(&self.view), ..*self }
    }

    /// Moved by so many squares.
    pub(crate) fn shifted(&self, step: Point) -> Self {
        let shift = Homography::affine(step, point(1.0, 0.0), point(0.0, 1.0));
        Self { view: self.view.after(&shift), ..*self }
    }

    /// Whether a camera could see a board so: whole, from above, and not edge on.
    fn is_sound(&self) -> bool {
        CORNERS.iter().all(|&corner| {
            let [_, across, down] = self.view.frame(corner, 0.1);
            let longer = across.length().max(down.length());
            self.view.faces(corner) && across.cross(down) > 0.12 * longer * longer
        })
    }

    /// The mark that best fits each point, and how well, from 0 to 1.
    fn matches<'a>(&self, marks: &'a [Mark], slack: f32) -> [Option<(&'a Mark, f32)>; 90] {
        let (placing, mut matches) = (self.placing(), [None; 90]);
        for mark in marks {
            let place = placing(mark.foot);
            let miss = (place - place.rounded()).length() / (mark.slack() * slack);
            let fit = (mark.strength * 2.0).min(1.0) * (1.0 - miss.powi(4));
            if let Some(number) = number_at(place.rounded())
                && miss < 1.0
                && matches[number].is_none_or(|(_, best)| fit > best)
            {
                matches[number] = Some((mark, fit));
            }
        }
        matches
    }

    /// How many of the ninety points are marked.
    pub(crate) fn support(&self, marks: &[Mark]) -> f32 {
        self.matches(marks, 1.0).iter().flatten().map(|(_, fit)| fit).sum()
    }

    /// Drawn onto the marks that are near its points.
    pub(crate) fn settled(mut self, marks: &[Mark]) -> Option<Self> {
        for slack in [1.5, 1.2, 1.0] {
            let matches = self.matches(marks, slack);
            let fitted = |river: f32| {
                let plane = Self { river, ..self };
                let sighting = |(number, found): (usize, &Option<(&Mark, f32)>)| {
                    Some(found.as_ref()?.0.sighted_at(plane.on_plane(place_of(number))))
                };
                let sightings: Vec<_> = matches.iter().enumerate().filter_map(sighting).collect();
                let view = Homography::fit(&sightings, 0.001)?;
                let miss = |s: &Sighting| s.weight * (view.apply(s.place) - s.seen).length();
                // With nothing seen beyond the river, every width fits alike.
                let oddness = 1.0 + 0.3 * (river - 1.0).abs();
                Some((sightings.iter().map(miss).sum::<f32>() * oddness, Self { view, river }))
            };
            let widths = [-0.06, 0.0, 0.06].map(|change| self.river + change);
            self = widths.into_iter().filter_map(fitted).min_by(|a, b| a.0.total_cmp(&b.0))?.1;
        }
        self.is_sound().then_some(self)
    }

    /// How well the picture's lines are a board's, laid this way.
    pub(crate) fn lines(&self, picture: &Picture, marks: &[Mark]) -> Lines {
        let placing = self.placing();
        let firm = marks.iter().filter(|mark| mark.strength > 0.4);
        let tops: Vec<_> = firm.filter_map(|mark| Some(placing(mark.top?.centre))).collect();
        let boldness = |(from, to): (Point, Point)| self.boldness(picture, &tops, from, to);
        let (mut plain, mut river, mut palace) = (Vec::new(), Vec::new(), Vec::new());
        for from in (0..90).map(place_of) {
            if from.x < 8.0 {
                plain.extend(boldness((from, from + point(1.0, 0.0))));
            }
            if from.y < 9.0 {
                let is_river = from.y == 4.0 && from.x % 8.0 != 0.0;
                let kind = if is_river { &mut river } else { &mut plain };
                kind.extend(boldness((from, from + point(0.0, 1.0))));
            }
        }
        for centre in [point(4.0, 1.0), point(4.0, 8.0)] {
            let ways = [point(1.0, 1.0), point(-1.0, 1.0), point(1.0, -1.0), point(-1.0, -1.0)];
            palace.extend(ways.map(|way| (centre, centre + way)).into_iter().filter_map(boldness));
        }
        let usual = median(plain.iter().copied()).unwrap_or(0.0).max(0.008);
        let votes = |lines: &[f32]| -> f32 {
            lines.iter().map(|bold| (bold / usual * 3.0 - 1.3).clamp(-1.0, 1.0)).sum()
        };
        Lines { plain: votes(&plain), landmarks: votes(&palace) - votes(&river) }
    }

    /// How much a line stands out from both its sides, where no piece hides it.
    fn boldness(&self, picture: &Picture, tops: &[Point], from: Point, to: Point) -> Option<f32> {
        let along = to - from;
        let aside = point(-along.y, along.x) * (0.045 / along.length());
        let is_open = |place: &Point| {
            picture.holds(self.seen(*place)) && tops.iter().all(|&t| (t - *place).length() > 0.52)
        };
        let places = [0.3, 0.4, 0.5, 0.6, 0.7].map(|share| from + along * share);
        let (mut profile, mut count) = ([0.0; 11], 0.0);
        for place in places.into_iter().filter(is_open) {
            for (step, sum) in profile.iter_mut().enumerate() {
                let seen = self.seen(place + aside * (step as f32 - 5.0));
                let [red, green, blue] = picture.patch([seen, Point::default(), Point::default()]);
                *sum += 0.25 * red + 0.55 * green + 0.2 * blue;
            }
            count += 1.0;
        }
        let ridge = |at: usize| {
            let (left, right) = (profile[at] - profile[at - 3], profile[at] - profile[at + 3]);
            left.min(right).max((-left).min(-right))
        };
        (count >= 2.0).then(|| (3..8).map(ridge).fold(0.0, f32::max) / count)
    }
}

/// One vote for each line that is as it should be, and one against for each that is not.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lines {
    /// Of the 154 sides of squares.
    pub(crate) plain: f32,
    /// Of the palaces' 8 diagonals, and the 7 files that stop at the river.
    pub(crate) landmarks: f32,
}
