//! Grows lattices through the finder's marks, as a crystal grows from a seed.

use std::collections::BTreeMap;

use crate::finder::Mark;
use crate::geometry::{Homography, Point, Sighting, point};

const MOST_SEEDS: usize = 40;
const MOST_LATTICES: usize = 3;
const FEWEST_POINTS: usize = 20;
/// Fainter marks may join a lattice, but start none.
const FIRM: f32 = 0.3;

/// Its steps need not be the board's: one may be a diagonal.
pub(crate) struct Lattice {
    pub(crate) view: Homography,
    /// Each point, with the number of its mark.
    pub(crate) points: BTreeMap<(i32, i32), usize>,
}

impl Mark {
    /// How far off its point it may be, in squares. Players are careless, and printers are not.
    pub(crate) fn slack(&self) -> f32 {
        if self.top.is_some() { 0.36 } else { 0.22 }
    }

    pub(crate) fn sighted_at(&self, place: Point) -> Sighting {
        let exactness = if self.top.is_some() { 0.2 } else { 1.0 };
        Sighting { place, seen: self.foot, weight: self.strength * exactness }
    }
}

/// The largest few.
pub(crate) fn lattices(marks: &[Mark]) -> Vec<Lattice> {
    let mut seeds: Vec<_> = (0..marks.len()).filter_map(|index| seed(marks, index)).collect();
    seeds.sort_by(|a, b| b.0.total_cmp(&a.0));
    // Two seeds may grow differently, but a third in the same place is time lost.
    let mut visits = vec![0; marks.len()];
    let mut grown: Vec<Lattice> = Vec::new();
    let mut tries = 0;
    for (_, index, view) in seeds {
        if visits[index] >= 2 || tries == MOST_SEEDS {
            continue;
        }
        tries += 1;
        let Some(lattice) = grow(marks, view) else { continue };
        for &mark in lattice.points.values() {
            visits[mark] += 1;
        }
        grown.push(lattice);
    }
    grown.sort_by_key(|lattice| std::cmp::Reverse(lattice.points.len()));
    grown.dedup_by(|a, b| a.marks() == b.marks());
    grown.truncate(MOST_LATTICES);
    grown
}

impl Lattice {
    fn marks(&self) -> Vec<usize> {
        let mut marks: Vec<_> = self.points.values().copied().collect();
        marks.sort_unstable();
        marks
    }
}

/// The two steps from a mark that best explain its eight neighbours, and how well they do.
fn seed(marks: &[Mark], index: usize) -> Option<(f32, usize, Homography)> {
    let origin = marks[index];
    if origin.strength < FIRM {
        return None;
    }
    let mut near: Vec<_> = (marks.iter().filter(|mark| mark.strength >= FIRM))
        .map(|mark| mark.foot - origin.foot)
        .map(|step| (step.length(), step))
        .filter(|&(length, _)| (6.0..90.0).contains(&length))
        .collect();
    near.sort_by(|a, b| a.0.total_cmp(&b.0));
    near.truncate(14);
    let nearest = &near[..near.len().min(6)];
    let mut best: Option<(f32, usize, Homography)> = None;
    for &(first, across) in nearest {
        for &(second, down) in nearest {
            if across.cross(down) < 0.6 * first * second {
                continue;
            }
            let back = Homography::affine(Point::default(), across, down).inverse();
            let fit = |&(_, step): &(f32, Point)| {
                let place = back.apply(step);
                let (whole, miss) = (place.rounded(), (place - place.rounded()).length());
                let is_neighbour = (0.5..1.5).contains(&whole.length());
                if is_neighbour { (1.0 - miss / 0.25).max(-0.5) } else { 0.0 }
            };
            let score: f32 = near.iter().map(fit).sum();
            if score > best.map_or(3.0, |best| best.0) {
                best = Some((score, index, Homography::affine(origin.foot, across, down)));
            }
        }
    }
    best
}

fn grow(marks: &[Mark], mut view: Homography) -> Option<Lattice> {
    let mut points = BTreeMap::new();
    for reach in [1.5, 2.3, 3.2, 4.3, 5.5, 7.0, 9.0, 13.0, 13.0] {
        let back = view.inverse();
        points.clear();
        // The strongest mark comes last, and so keeps its point.
        for (index, mark) in marks.iter().enumerate().rev() {
            let place = back.apply(mark.foot);
            let whole = place.rounded();
            if whole.length() <= reach
                && (place - whole).length() < mark.slack()
                && view.faces(whole)
            {
                points.insert((whole.x as i32, whole.y as i32), index);
            }
        }
        drop_strays(&mut points);
        let sightings: Vec<_> = (points.iter())
            .map(|(&(x, y), &index)| marks[index].sighted_at(point(x as f32, y as f32)))
            .collect();
        view = Homography::fit(&sightings, 0.3)?;
    }
    (points.len() >= FEWEST_POINTS).then_some(Lattice { view, points })
}

/// Far from the board, anything may lie on the lattice by chance, and would bend it.
fn drop_strays(points: &mut BTreeMap<(i32, i32), usize>) {
    let all = points.clone();
    points.retain(|&(x, y), _| {
        (x - 1..=x + 1).map(|x| all.range((x, y - 1)..=(x, y + 1)).count()).sum::<usize>() > 2
    });
}
