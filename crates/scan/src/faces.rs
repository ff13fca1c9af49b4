//! Reads the character and the colours on the top of one piece, however it is turned.

use std::f32::consts::TAU;
use std::sync::LazyLock;

use xiangqi_rules::{Kind, Side};

use crate::geometry::Point;
use crate::network::{self, Layer, Planes, Sides};
use crate::picture::Picture;

static LAYERS: LazyLock<Vec<Layer>> =
    LazyLock::new(|| network::load(include_bytes!("../data/reader.bin")));

/// A face is unrolled along these circles, in radii, so that to turn it is only to shift it.
const RINGS: [f32; 16] =
    [0.06, 0.12, 0.18, 0.24, 0.3, 0.36, 0.42, 0.48, 0.54, 0.6, 0.66, 0.72, 0.78, 0.84, 0.95, 1.1];
const SPOKES: usize = 64;
/// So many of the samples lie where the character is.
const INNER: usize = 12 * SPOKES;

/// The network's outputs in order: each character's kind, and the side that usually has it.
pub(crate) const CHARACTERS: [(char, Kind, Option<Side>); 19] = [
    ('帥', Kind::General, Some(Side::Red)),
    ('帅', Kind::General, Some(Side::Red)),
    ('將', Kind::General, Some(Side::Black)),
    ('将', Kind::General, Some(Side::Black)),
    ('仕', Kind::Advisor, Some(Side::Red)),
    ('士', Kind::Advisor, None),
    ('相', Kind::Elephant, Some(Side::Red)),
    ('象', Kind::Elephant, Some(Side::Black)),
    ('馬', Kind::Horse, None),
    ('马', Kind::Horse, None),
    ('傌', Kind::Horse, Some(Side::Red)),
    ('車', Kind::Chariot, None),
    ('车', Kind::Chariot, None),
    ('俥', Kind::Chariot, Some(Side::Red)),
    ('炮', Kind::Cannon, None),
    ('砲', Kind::Cannon, None),
    ('包', Kind::Cannon, Some(Side::Black)),
    ('兵', Kind::Soldier, Some(Side::Red)),
    ('卒', Kind::Soldier, Some(Side::Black)),
];
const NO_PIECE: usize = CHARACTERS.len();

/// What the network makes of a face. All are logarithms of probabilities.
#[derive(Clone, Debug)]
pub(crate) struct Face {
    /// Given that it is a piece.
    pub(crate) characters: [f32; CHARACTERS.len()],
    /// The odds that it is one.
    pub(crate) piece: f32,
    /// Red, dark on light, and light on dark.
    pub(crate) colourings: [f32; 3],
    /// How much redder its dark parts are than its light ones, which no light or camera changes much.
    pub(crate) redness: f32,
    /// What the last hidden layer saw, whichever way up, at a length of 1. Twins look alike here.
    pub(crate) look: Vec<f32>,
}

pub(crate) fn log_sum(logs: impl Iterator<Item = f32> + Clone) -> f32 {
    let most = logs.clone().fold(f32::MIN, f32::max);
    most + logs.map(|log| (log - most).exp()).sum::<f32>().ln()
}

pub(crate) fn normalised<const N: usize>(logs: [f32; N]) -> [f32; N] {
    let total = log_sum(logs.into_iter());
    logs.map(|log| log - total)
}

/// `disc` is the face's centre, and two radii at right angles. It is read at three sizes, since its
/// edge is seldom sharp.
pub(crate) fn read(picture: &Picture, disc: [Point; 3]) -> Face {
    const SIZES: [f32; 3] = [0.92, 1.0, 1.08];
    let (hidden, last) = LAYERS.split_at(LAYERS.len() - 1);
    let (mut scores, mut look) = ([0.0; NO_PIECE + 4], Vec::new());
    let mut redness = 0.0;
    for (turn, size) in SIZES.into_iter().enumerate() {
        let colours = unrolled(picture, disc, size, turn as f32 * 4.0 / 3.0);
        redness += redness_of(&colours[..INNER]) / SIZES.len() as f32;
        let features = network::run(hidden, input(&colours), Sides::Joined);
        look.resize(features.cell(0, 0).len(), 0.0);
        let turns = network::run(last, features.clone(), Sides::Joined);
        let over_turns = |output| (0..turns.width).map(move |x| (x, output));
        let score = |(x, output): (usize, usize)| turns.cell(x, 0)[output];
        let all = log_sum((0..NO_PIECE).flat_map(over_turns).map(score));
        for x in 0..turns.width {
            let upright = (log_sum(turns.cell(x, 0)[..NO_PIECE].iter().copied()) - all).exp();
            for (sum, feature) in look.iter_mut().zip(features.cell(x, 0)) {
                *sum += upright * feature;
            }
        }
        for (output, sum) in scores.iter_mut().enumerate() {
            let each = over_turns(output).map(score);
            let whole = if output <= NO_PIECE {
                log_sum(each)
            } else {
                each.sum::<f32>() / turns.width as f32
            };
            *sum += whole / SIZES.len() as f32;
        }
    }
    let length = look.iter().map(|value| value * value).sum::<f32>().sqrt().max(f32::EPSILON);
    Face {
        characters: normalised(std::array::from_fn(|index| scores[index])),
        piece: log_sum(scores[..NO_PIECE].iter().copied()) - scores[NO_PIECE],
        colourings: normalised(std::array::from_fn(|index| scores[NO_PIECE + 1 + index])),
        redness,
        look: look.into_iter().map(|value| value / length).collect(),
    }
}

/// Ring after ring. `turn` is in spokes.
fn unrolled(picture: &Picture, disc: [Point; 3], size: f32, turn: f32) -> Vec<[f32; 3]> {
    let [centre, across, down] = disc;
    let mut colours = Vec::with_capacity(RINGS.len() * SPOKES);
    for radius in RINGS {
        colours.extend((0..SPOKES).map(|spoke| {
            let (sin, cos) = ((spoke as f32 + turn) * TAU / SPOKES as f32).sin_cos();
            let place = centre + (across * cos + down * sin) * (radius * size);
            picture.patch([place, across * 0.05, down * 0.05])
        }));
    }
    colours
}

fn lightness([red, green, blue]: [f32; 3]) -> f32 {
    0.2 * red + 0.6 * green + 0.2 * blue
}

fn redness_of(colours: &[[f32; 3]]) -> f32 {
    let mut colours = colours.to_vec();
    colours.sort_by(|&a, &b| lightness(a).total_cmp(&lightness(b)));
    let count = colours.len() / 5;
    let warmth = |part: &[[f32; 3]]| {
        let level = |channel: usize| part.iter().map(|colour| colour[channel] + 0.1).sum::<f32>();
        (level(0) / level(1)).ln()
    };
    warmth(&colours[..count]) - warmth(&colours[colours.len() - count..])
}

/// Lightness, at a standard contrast, and two channels of colour.
fn input(colours: &[[f32; 3]]) -> Planes {
    let middle = colours[..INNER].iter().copied().map(lightness);
    let count = middle.len() as f32;
    let mean = middle.clone().sum::<f32>() / count;
    let spread = (middle.map(|light| (light - mean).powi(2)).sum::<f32>() / count).sqrt();
    let strength = 2.0 / (mean + 0.3);
    let mut planes = Planes::zeros(SPOKES, RINGS.len(), 3);
    for (index, colour @ [red, green, blue]) in colours.iter().copied().enumerate() {
        let shade = ((lightness(colour) - mean) / (spread + 0.02)).clamp(-3.0, 3.0);
        let channels = [shade, (red - green) * strength, (green - blue) * strength];
        planes.cell_mut(index % SPOKES, index / SPOKES).copy_from_slice(&channels);
    }
    planes
}
