//! What the pieces in one picture tell of each other.

use crate::faces::{Face, normalised};

/// Faces that are less alike than this are not twins.
const ALIKE: f32 = 0.8;
/// Inks whose redness differs by less than this are one ink.
const LEAST_GAP: f32 = 0.1;

pub(crate) struct Set {
    faces: Vec<Face>,
    inks: Option<Inks>,
}

/// The redness of the two sides.
struct Inks {
    red: f32,
    dark: f32,
    variance: f32,
    /// How far short of red the network finds the point halfway between them.
    dullness: f32,
}

fn mean(faces: &[Face], of: impl Fn(&Face) -> f32) -> f32 {
    faces.iter().map(of).sum::<f32>() / faces.len() as f32
}

impl Set {
    pub(crate) fn of(mut faces: Vec<Face>) -> Self {
        faces.sort_by(|a, b| a.redness.total_cmp(&b.redness));
        let splits = (1..faces.len()).filter_map(|at| Inks::of(faces.split_at(at)));
        let inks = splits.min_by(|a, b| a.variance.total_cmp(&b.variance));
        Self { faces, inks }
    }

    /// A set is carved alike, so a piece that is plain to read speaks for its twins. And a red that
    /// is dull by itself is plain beside the other side's ink.
    pub(crate) fn advise(&self, face: &mut Face) {
        let (mut sums, mut weights) = (face.characters.map(|log| log * 0.01), 0.01);
        for other in &self.faces {
            let likeness: f32 = face.look.iter().zip(&other.look).map(|(a, b)| a * b).sum();
            let weight = ((likeness - ALIKE) / (1.0 - ALIKE)).max(0.0);
            for (sum, log) in sums.iter_mut().zip(other.characters) {
                *sum += weight * log;
            }
            weights += weight;
        }
        face.characters = normalised(sums.map(|sum| sum / weights));
        if let Some(Inks { red, dark, variance, dullness }) = self.inks {
            let odds = (face.redness - red.midpoint(dark)) * (red - dark) / (2.0 * variance);
            face.colourings[0] += odds.clamp(-7.0, 7.0) + dullness;
            face.colourings = normalised(face.colourings);
        }
    }
}

impl Inks {
    /// `None` unless the groups are well apart, and the network too finds the second the redder.
    fn of((darks, reds): (&[Face], &[Face])) -> Option<Self> {
        let [dark, red] = [darks, reds].map(|faces| mean(faces, |face| face.redness));
        let scatter = |faces: &[Face], middle: f32| -> f32 {
            faces.iter().map(|face| (face.redness - middle).powi(2)).sum()
        };
        let count = (darks.len() + reds.len()) as f32;
        let variance = (scatter(darks, dark) + scatter(reds, red)) / count + 0.025 * 0.025;
        let odds_of_red =
            |Face { colourings: [red, dark, filled], .. }: &Face| red - dark.max(*filled);
        let [low, high] = [darks, reds].map(|faces| mean(faces, odds_of_red));
        let is_clear = red - dark > LEAST_GAP.max(3.5 * variance.sqrt()) && high > low + 1.0;
        is_clear.then_some(Self { red, dark, variance, dullness: -low.midpoint(high).min(0.0) })
    }
}
