//! The evaluation in floating point, and its gradient.

use super::samples::Sample;
use xiangqi_engine::evaluation::Weights;
use xiangqi_engine::evaluation::network::{
    BIAS_ROW, CUE_WIDTH, Cue, HIDDEN_ONE, OUTPUT_LIMIT, OUTPUT_ONE, OUTPUT_ROWS, OUTPUT_SCALE,
    ROWS, Row, WIDTH, output_row,
};
use xiangqi_engine::evaluation::terms::{OPENING, Tapered, Term};
use xiangqi_engine::{Score, Slot};
use xiangqi_rules::board::{Kind, Piece, Side, Square};

/// Leads are also compared on a curve this many times as wide, so that a won game keeps a slope.
const WIDE: f32 = 4.0;
const WIDE_WEIGHT: f32 = 0.3;

/// Placement terms come first and have no cues, so this turns a cue's number into its term's.
const PLACEMENTS: u16 = (2 * Term::COUNT - Term::CUES) as u16;

/// Samples are turned so that this side is to move.
const MOVER: Side = Side::Red;

pub(super) type Floats = [f32; WIDTH];

/// The numbers of [`Weights`], or a gradient of them. Terms are in hundredths of a soldier.
#[derive(Clone)]
pub(super) struct Model {
    pub(super) terms: Vec<[f32; 2]>,
    pub(super) cues: Vec<[f32; CUE_WIDTH]>,
    pub(super) rows: Vec<Floats>,
}

/// Each piece on each point that it can reach.
pub(super) fn placements() -> impl Iterator<Item = (Piece, Square)> {
    let pieces =
        Side::ALL.into_iter().flat_map(|side| Kind::ALL.map(|kind| Piece::new(side, kind)));
    pieces.flat_map(|piece| {
        Square::all().filter(move |&s| piece.may_stand_on(s)).map(move |s| (piece, s))
    })
}

/// What training needs to know of each slot.
pub(super) struct Atlas {
    /// The placement term, as twice its index, plus one if the waiting side has it.
    terms: Vec<u16>,
    mirrors: Vec<Slot>,
}

impl Atlas {
    pub(super) fn new() -> Self {
        let mut atlas =
            Self { terms: vec![0; Slot::COUNT], mirrors: vec![Slot::default(); Slot::COUNT] };
        for (piece, square) in placements() {
            let slot = Slot::new(piece, square).index();
            atlas.terms[slot] =
                (2 * Term::placement(piece, square).index() + piece.side.index()) as u16;
            atlas.mirrors[slot] = Slot::new(piece, square.mirrored());
        }
        atlas
    }

    /// Exchanges left and right, which changes no term and no label.
    pub(super) fn mirror(&self, sample: &mut Sample) {
        for slot in &mut sample.slots {
            *slot = self.mirrors[slot.index()];
        }
    }

    fn each_term(&self, sample: &Sample, mut visit: impl FnMut(usize, f32)) {
        let placed = sample.slots.iter().map(|slot| self.terms[slot.index()]);
        for term in placed.chain(sample.cues.iter().map(|cue| cue + PLACEMENTS)) {
            visit(usize::from(term / 2), 1.0 - 2.0 * f32::from(term % 2));
        }
    }
}

impl Model {
    pub(super) fn zero(has_network: bool) -> Self {
        let rows = vec![[0.0; WIDTH]; if has_network { ROWS } else { 0 }];
        Self { terms: vec![[0.0; 2]; Term::COUNT], cues: vec![[0.0; CUE_WIDTH]; Term::CUES], rows }
    }

    /// The numbers that [`Self::quantise`] would round to `weights`.
    pub(super) fn of(weights: &Weights, has_network: bool) -> Self {
        let mut model = Self::zero(has_network);
        for (floats, term) in model.terms.iter_mut().zip(weights.terms) {
            *floats = term.stages().map(|weight| weight as f32);
        }
        for (floats, cue) in model.cues.iter_mut().zip(weights.cues.iter()) {
            *floats = cue.0.map(|value| f32::from(value) / f32::from(HIDDEN_ONE));
        }
        for (index, (floats, row)) in model.rows.iter_mut().zip(&weights.rows).enumerate() {
            let one = if index < OUTPUT_ROWS { HIDDEN_ONE } else { OUTPUT_ONE };
            *floats = row.0.map(|value| f32::from(value) / f32::from(one));
        }
        model
    }

    /// The score of `sample`, and the clipped hidden layer from each side's view.
    #[inline]
    pub(super) fn forward(&self, atlas: &Atlas, sample: &Sample) -> (f32, [Floats; 2]) {
        let mut sums = [0.0; 2];
        atlas.each_term(sample, |term, sign| {
            sums = [sums[0] + sign * self.terms[term][0], sums[1] + sign * self.terms[term][1]];
        });
        let [opening, ending] = taper(sample);
        let mut score = opening * sums[0] + ending * sums[1];
        let mut hidden = [[0.0; WIDTH]; 2];
        if self.rows.is_empty() {
            return (score, hidden);
        }
        for side in Side::ALL {
            let mut view = self.rows[BIAS_ROW];
            for slot in &sample.slots {
                add(&mut view, &self.rows[slot.seen_by(side).index()], 1.0);
            }
            if side == MOVER {
                add(&mut view, &self.sum_cues(sample), 1.0);
            }
            let view = view.map(|value| value.clamp(0.0, 1.0));
            let output = &self.rows[output_row(sample.phase.into()) + side.index()];
            score +=
                OUTPUT_SCALE as f32 * sum(&std::array::from_fn(|i| view[i] * view[i] * output[i]));
            hidden[side.index()] = view;
        }
        (score, hidden)
    }

    #[inline(always)]
    fn sum_cues(&self, sample: &Sample) -> [f32; CUE_WIDTH] {
        let mut sum = [0.0; CUE_WIDTH];
        for &cue in &sample.cues {
            add(&mut sum, &self.cues[usize::from(cue)], 1.0);
        }
        sum
    }

    /// Adds the gradient of `sample`'s loss to `gradient`, and returns the loss.
    pub(super) fn backward(&self, atlas: &Atlas, sample: &Sample, gradient: &mut Self) -> f32 {
        let (score, hidden) = self.forward(atlas, sample);
        let (loss, slope) = loss(sample, score);
        let [opening, ending] = taper(sample).map(|share| share * slope);
        atlas.each_term(sample, |term, sign| {
            gradient.terms[term][0] += sign * opening;
            gradient.terms[term][1] += sign * ending;
        });
        if self.rows.is_empty() {
            return loss;
        }
        let slope = slope * OUTPUT_SCALE as f32;
        for side in Side::ALL {
            let view = &hidden[side.index()];
            let row = output_row(sample.phase.into()) + side.index();
            add(&mut gradient.rows[row], &view.map(|value| value * value), slope);
            let output = &self.rows[row];
            let unclipped = |i: usize| if view[i] < 1.0 { view[i] } else { 0.0 };
            let back: Floats = std::array::from_fn(|i| 2.0 * slope * unclipped(i) * output[i]);
            add(&mut gradient.rows[BIAS_ROW], &back, 1.0);
            if side == MOVER {
                for &cue in &sample.cues {
                    add(&mut gradient.cues[usize::from(cue)], &back, 1.0);
                }
            }
            for slot in &sample.slots {
                add(&mut gradient.rows[slot.seen_by(side).index()], &back, 1.0);
            }
        }
        loss
    }

    /// Rounds to the integers that the engine uses.
    pub(super) fn quantise(&self) -> Weights {
        let row = |(index, floats): (usize, &Floats)| {
            let (one, limit) = if index < OUTPUT_ROWS {
                (HIDDEN_ONE, i16::MAX)
            } else {
                (OUTPUT_ONE, OUTPUT_LIMIT)
            };
            Row(floats.map(|value| ((value * f32::from(one)).round() as i16).clamp(-limit, limit)))
        };
        let term = |index: usize| {
            let [opening, ending] = self.terms[index].map(|value| value.round() as i16);
            Tapered::new(opening, ending)
        };
        let cue = |index: usize| {
            Cue(self.cues[index].map(|value| (value * f32::from(HIDDEN_ONE)).round() as i16))
        };
        Weights {
            terms: std::array::from_fn(term),
            cues: Box::new(std::array::from_fn(cue)),
            rows: self.rows.iter().enumerate().map(row).collect(),
        }
    }
}

/// The squared error in the expected result, and the slope of the whole loss against `score`.
#[inline]
pub(super) fn loss(sample: &Sample, score: f32) -> (f32, f32) {
    let curve = |score: f32, width: f32| 1.0 / (1.0 + (-score / (width * Score::ODDS_SCALE)).exp());
    let near = curve(score * sample.fade, 1.0);
    let wide = curve(score * sample.fade, WIDE);
    let error = near - sample.expectation;
    let wide_error = wide - curve(sample.score.into(), WIDE);
    let slope = error * near * (1.0 - near) + WIDE_WEIGHT * wide_error * wide * (1.0 - wide) / WIDE;
    (error * error, slope * sample.fade)
}

#[inline]
fn taper(sample: &Sample) -> [f32; 2] {
    let opening = f32::from(sample.phase) / OPENING as f32;
    [opening, 1.0 - opening]
}

/// Adds as far as the shorter of the two goes.
#[inline(always)]
pub(super) fn add<const N: usize, const M: usize>(sum: &mut [f32; N], row: &[f32; M], times: f32) {
    for (sum, value) in sum.iter_mut().zip(row) {
        *sum += times * value;
    }
}

/// Summed in lanes, since the compiler may not reorder a plain sum of floats to vectorise it.
#[inline(always)]
fn sum(row: &Floats) -> f32 {
    let add_lanes =
        |sums: [f32; 16], lanes: &[f32; 16]| std::array::from_fn(|i| sums[i] + lanes[i]);
    row.as_chunks().0.iter().fold([0.0; 16], add_lanes).iter().sum()
}
