//! Points, and the perspective that takes one plane to another.

use std::ops::{Add, Mul, Sub};

/// A place in a picture, from its top left corner.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    /// To the right.
    pub x: f32,
    /// Down.
    pub y: f32,
}

pub(crate) const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    pub(crate) fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    /// Positive if `other` is clockwise from this.
    pub(crate) fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }

    pub(crate) fn rounded(self) -> Self {
        point(self.x.round(), self.y.round())
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

/// The middle value, or `None` of none.
pub(crate) fn median(values: impl IntoIterator<Item = f32>) -> Option<f32> {
    let mut values = Vec::from_iter(values);
    values.sort_by(f32::total_cmp);
    values.get(values.len() / 2).copied()
}

/// A place on the board, where it is seen, and how much that counts.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sighting {
    pub(crate) place: Point,
    pub(crate) seen: Point,
    pub(crate) weight: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Homography([[f32; 3]; 3]);

impl Homography {
    pub(crate) const fn affine(origin: Point, across: Point, down: Point) -> Self {
        Self([[across.x, down.x, origin.x], [across.y, down.y, origin.y], [0.0, 0.0, 1.0]])
    }

    pub(crate) const fn scaling(factor: f32) -> Self {
        Self::affine(point(0.0, 0.0), point(factor, 0.0), point(0.0, factor))
    }

    pub(crate) fn apply(&self, p: Point) -> Point {
        let [x, y, depth] = self.0.map(|[a, b, c]| a * p.x + b * p.y + c);
        point(x / depth, y / depth)
    }

    /// Whether `p` is on this side of the horizon.
    pub(crate) fn faces(&self, p: Point) -> bool {
        let [a, b, c] = self.0[2];
        a * p.x + b * p.y + c > 0.0
    }

    /// What becomes of `p`, and of steps of `length` across and down from it.
    pub(crate) fn frame(&self, p: Point, length: f32) -> [Point; 3] {
        let here = self.apply(p);
        let step = |way| self.apply(p + way) - here;
        [here, step(point(length, 0.0)), step(point(0.0, length))]
    }

    /// First `inner`, then this.
    pub(crate) fn after(&self, inner: &Self) -> Self {
        Self(self.0.map(|row| [0, 1, 2].map(|j| (0..3).map(|k| row[k] * inner.0[k][j]).sum())))
    }

    pub(crate) fn inverse(&self) -> Self {
        let at = |i: usize, j: usize| self.0[i % 3][j % 3];
        let cofactor = |i: usize, j: usize| {
            at(i + 1, j + 1) * at(i + 2, j + 2) - at(i + 1, j + 2) * at(i + 2, j + 1)
        };
        let determinant: f32 = (0..3).map(|j| at(0, j) * cofactor(0, j)).sum();
        Self([0, 1, 2].map(|i| [0, 1, 2].map(|j| cofactor(j, i) / determinant)))
    }

    /// By least squares. `stiffness` resists perspective, which a few close points cannot tell.
    pub(crate) fn fit(sightings: &[Sighting], stiffness: f64) -> Option<Self> {
        let from = Self::centring(sightings.iter().map(|sighting| sighting.place))?;
        let to = Self::centring(sightings.iter().map(|sighting| sighting.seen))?;
        let mut normal = [[0.0; 9]; 8];
        for sighting in sightings {
            let (place, seen) = (from.apply(sighting.place), to.apply(sighting.seen));
            let [x, y, u, v] = [place.x, place.y, seen.x, seen.y].map(f64::from);
            for row in [
                [x, y, 1.0, 0.0, 0.0, 0.0, -u * x, -u * y, u],
                [0.0, 0.0, 0.0, x, y, 1.0, -v * x, -v * y, v],
            ] {
                for (sums, factor) in normal.iter_mut().zip(row) {
                    for (sum, term) in sums.iter_mut().zip(row) {
                        *sum += f64::from(sighting.weight) * factor * term;
                    }
                }
            }
        }
        normal[6][6] += stiffness;
        normal[7][7] += stiffness;
        let [a, b, c, d, e, f, g, h] = solve(normal)?.map(|value| value as f32);
        Some(to.inverse().after(&Self([[a, b, c], [d, e, f], [g, h, 1.0]])).after(&from))
    }

    /// Brings points to a mean distance of 1 from the origin.
    fn centring(points: impl ExactSizeIterator<Item = Point> + Clone) -> Option<Self> {
        let count = points.len() as f32;
        let middle = points.clone().fold(Point::default(), Add::add) * count.recip();
        let scale = count / points.map(|p| (p - middle).length()).sum::<f32>();
        scale
            .is_finite()
            .then(|| Self::affine(middle * -scale, point(scale, 0.0), point(0.0, scale)))
    }
}

/// Gauss and Jordan's elimination. Normal equations need no pivoting.
fn solve(mut rows: [[f64; 9]; 8]) -> Option<[f64; 8]> {
    for column in 0..8 {
        if rows[column][column] < 1e-7 {
            return None;
        }
        let pivot = rows[column].map(|value| value / rows[column][column]);
        for row in &mut rows {
            let factor = row[column];
            for (value, part) in row.iter_mut().zip(pivot) {
                *value -= factor * part;
            }
        }
        rows[column] = pivot;
    }
    Some(rows.map(|row| row[8]))
}
