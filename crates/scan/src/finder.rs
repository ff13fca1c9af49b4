//! Marks the bare crossings and the pieces in a picture whose squares are 14 to 36 pixels wide.

use std::sync::LazyLock;

use crate::geometry::{Point, point};
use crate::network::{self, Layer, Planes, Sides};
use crate::picture::Picture;

static LAYERS: LazyLock<Vec<Layer>> =
    LazyLock::new(|| network::load(include_bytes!("../data/finder.bin")));

/// The network answers once for each square of so many pixels.
const STRIDE: f32 = 4.0;
/// A pixel is compared with those this near it.
const SURROUNDINGS: usize = 7;
const FAINTEST: f32 = 0.1;
/// A sheet of graph paper must not cost more time than a board.
const MOST_MARKS: usize = 700;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Mark {
    /// A crossing, or the middle of where a piece touches the board.
    pub(crate) foot: Point,
    /// From 0 to 1.
    pub(crate) strength: f32,
    pub(crate) top: Option<Top>,
}

/// The face of a piece.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Top {
    pub(crate) centre: Point,
    /// Half its width, and half its height.
    pub(crate) radii: Point,
}

/// The strongest first.
pub(crate) fn marks(picture: &Picture) -> Vec<Mark> {
    let mut fine = network::run(&LAYERS[..3], detail(picture), Sides::Blank);
    let coarse = network::run(&LAYERS[3..7], fine.clone(), Sides::Blank);
    for y in 0..fine.height {
        for x in 0..fine.width {
            for (value, wider) in fine.cell_mut(x, y).iter_mut().zip(coarse.cell(x / 2, y / 2)) {
                *value += wider;
            }
        }
    }
    let found = network::run(&LAYERS[7..], fine, Sides::Blank);
    let mut marks = Vec::new();
    for y in 0..found.height {
        for x in 0..found.width {
            marks.extend([false, true].into_iter().filter_map(|piece| peak(&found, x, y, piece)));
        }
    }
    marks.sort_by(|a, b| b.strength.total_cmp(&a.strength));
    marks.truncate(MOST_MARKS);
    marks
}

/// Only what differs from its surroundings counts, and a faint line nearly as much as a bold one.
fn detail(picture: &Picture) -> Planes {
    let (width, height) = (picture.width(), picture.height());
    let around = |middle: usize, length: usize| {
        (0..=2 * SURROUNDINGS)
            .map(move |n| (middle + n).saturating_sub(SURROUNDINGS).min(length - 1))
    };
    let add = |a: [u16; 3], b: [u16; 3]| [0, 1, 2].map(|channel| a[channel] + b[channel]);
    let mut planes = Planes::zeros(width, height, 3);
    for y in 0..height {
        let mut columns = vec![[0; 3]; width];
        for row in around(y, height) {
            for (x, sum) in columns.iter_mut().enumerate() {
                *sum = add(*sum, picture.pixel(x, row).map(u16::from));
            }
        }
        for x in 0..width {
            let sums = around(x, width).map(|column| columns[column]).fold([0; 3], add);
            for (channel, value) in planes.cell_mut(x, y).iter_mut().enumerate() {
                let mean = f32::from(sums[channel]) / (2 * SURROUNDINGS + 1).pow(2) as f32;
                let difference = (f32::from(picture.pixel(x, y)[channel]) - mean) / 255.0;
                *value = difference / (difference.abs() + 0.1);
            }
        }
    }
    planes
}

/// The mark at this cell, if no neighbour is likelier to have it.
fn peak(found: &Planes, x: usize, y: usize, is_piece: bool) -> Option<Mark> {
    let heat = |x, y| 1.0 / (1.0 + (-found.cell(x, y)[usize::from(is_piece)]).exp());
    let own = heat(x, y);
    if own < FAINTEST {
        return None;
    }
    // The neighbours all point at the same place, and their mean is the more exact.
    let (mut sums, mut weights, mut mass) = ([0.0; 6], 0.0, 0.0);
    for row in y.saturating_sub(1)..found.height.min(y + 2) {
        for column in x.saturating_sub(1)..found.width.min(x + 2) {
            let heat = heat(column, row);
            if (heat, row, column) > (own, y, x) {
                return None;
            }
            let origin = [column as f32 + 0.5, row as f32 + 0.5, 0.0, 0.0, 0.0, 0.0];
            for ((sum, value), origin) in
                sums.iter_mut().zip(&found.cell(column, row)[2..]).zip(origin)
            {
                *sum += heat * heat * (origin + value);
            }
            weights += heat * heat;
            mass += heat;
        }
    }
    let [x, y, width, height, across, down] = sums.map(|sum| sum / weights);
    let centre = point(x, y) * STRIDE;
    let top = Top { centre, radii: point(width.exp(), height.exp()) * STRIDE };
    Some(Mark {
        foot: if is_piece { centre + point(across, down) * STRIDE } else { centre },
        // That is the heat which a certain mark spreads over its nine cells.
        strength: (mass / 2.7).min(1.0),
        top: is_piece.then_some(top),
    })
}
