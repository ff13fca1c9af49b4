//! The evaluation in floating point, and its gradient.

use arrayvec::ArrayVec;
use fastrand::Rng;

use super::layer::{Layer, Link, Manner, RANKS_AND_FILES, add, by_rank_and_file, dot};
use super::lessons::{Lesson, Ply};
use super::{Marks, Pupil};
use xiangqi_engine::evaluation::network::{
    BIAS_ROW, BUCKETS, CUE_WIDTH, Cue, HIDDEN_ONE, OUTPUT_LIMIT, OUTPUT_ONE, OUTPUT_ROWS,
    OUTPUT_SCALE, ROWS, Row, UNREST_ROW, WIDTH, output_row,
};
use xiangqi_engine::evaluation::terms::{self, Holder, OPENING, Tally, Tapered, Term};
use xiangqi_engine::evaluation::{UNFADED, Unrest, Weights, fade};
use xiangqi_engine::{Score, Slot, boxed};
use xiangqi_rules::board::{Piece, Position, Side, Square};

/// Leads are also compared on a curve this many times as wide, so that a won game keeps a slope.
const WIDE: f32 = 4.0;
const WIDE_WEIGHT: f32 = 0.3;
/// A larger change of score says no more of a position's unrest.
const LARGEST_SWING: f32 = 400.0;
/// The hidden layer is there for the score, so only this share of the unrest's slope reaches it.
const UNREST_FLOW: f32 = 0.1;

type Units = [f32; WIDTH];

/// The numbers of [`Weights`]. Terms are in hundredths of a soldier.
pub(super) struct Model {
    terms: Layer,
    cues: Layer,
    rows: Layer,
    has_network: bool,
}

/// Each activity term's cue, its own number, and 1 if the mover has it or -1 if the waiter does.
#[derive(Default)]
struct Active(ArrayVec<(usize, usize, f32), { Term::MOST_ACTIVE }>);

impl Tally for Active {
    #[inline(always)]
    fn add(&mut self, holder: Holder, term: Term) {
        let sign = if holder == Holder::Mover { 1.0 } else { -1.0 };
        self.0.push((term.cue(holder), term.index(), sign));
    }
}

/// A game's hidden layers from each side's view, kept move by move as the engine keeps them.
struct Sums {
    hidden: [Units; 2],
    /// Their slopes, summed since the game began. A piece's row is owed those that come between
    /// its arrival on a point and its leaving.
    slopes: [Units; 2],
    /// The same two for Red's lead in placement terms.
    placement: [f32; 2],
    placement_slopes: [f32; 2],
}

/// One position's way through the network.
struct Pass {
    active: Active,
    /// The clipped hidden layers, the mover's first.
    views: [Units; 2],
    turn: Side,
    phase: i32,
    fade: f32,
    score: f32,
}

impl Pass {
    fn new() -> Self {
        Self {
            active: Active::default(),
            views: [[0.0; WIDTH]; 2],
            turn: Side::Red,
            phase: 0,
            fade: 0.0,
            score: 0.0,
        }
    }

    fn taper(&self) -> [f32; 2] {
        let opening = self.phase as f32 / OPENING as f32;
        [opening, 1.0 - opening]
    }
}

#[inline(always)]
fn squared(units: &Units) -> Units {
    let mut squares = *units;
    squares.iter_mut().for_each(|unit| *unit *= *unit);
    squares
}

impl Model {
    /// Without a network in `origin`, a new one starts from noise.
    pub(super) fn new(origin: &Weights, has_network: bool) -> Self {
        let terms = origin.terms.iter().flat_map(|term| term.stages().map(|stage| stage as f32));
        let cues = origin.cues.iter().flat_map(|cue| cue.0);
        let cues = cues.map(|weight| f32::from(weight) / f32::from(HIDDEN_ONE));
        let row = |index| origin.rows.get(index).unwrap_or(&Row::ZERO).0;
        let rows = (0..ROWS).flat_map(|i| row(i).map(|weight| f32::from(weight) / one(i)));
        // Output layers share one row for the ending and one for the opening, for each view.
        let by_phase = (0..2 * BUCKETS).flat_map(|index| {
            let row = OUTPUT_ROWS + index;
            let source = RANKS_AND_FILES + index % 2;
            let share = (index / 2) as f32 / (BUCKETS - 1) as f32;
            [Link { row, source, share: 1.0 - share }, Link { row, source: source + 2, share }]
        });
        let links = by_rank_and_file(0, 0).chain(by_phase).collect();
        let manner = |rate, decay, floor| Manner { rate, decay, floor, limit: f32::INFINITY };
        let mut model = Self {
            terms: Layer::new(terms.collect(), 2, Vec::new(), manner(100.0, 0.2, 0.02)),
            cues: Layer::new(cues.collect(), CUE_WIDTH, Vec::new(), manner(3.0, 0.5, 3.0)),
            rows: Layer::new(rows.collect(), WIDTH, links, manner(1.0, 1.0, 0.001)),
            has_network,
        };
        if has_network && origin.rows.is_empty() {
            let mut random = Rng::with_seed(1);
            model.rows.seed(|row, is_shared| {
                let (centre, spread) = match (is_shared, row) {
                    (false, BIAS_ROW) => (0.2, 0.0),
                    (false, _) => (0.0, 0.01),
                    (true, ..RANKS_AND_FILES) => (0.0, 0.05),
                    (true, _) => (0.0, 0.03),
                };
                centre + spread * (2.0 * random.f32() - 1.0)
            });
        }
        model
    }

    /// Puts a piece on a point, with a `count` of 1, or takes it off, with -1.
    #[inline(always)]
    fn place(&mut self, sums: &mut Sums, piece: Piece, square: Square, count: f32) {
        let term = Term::placement(piece, square).index();
        let sign = count * f32::from(piece.side.forward());
        add(&mut sums.placement, self.terms.weights.row::<2>(term), sign);
        add(self.terms.slopes.row_mut::<2>(term), &sums.placement_slopes, -sign);
        for side in Side::ALL {
            let row = Slot::new(piece, square).seen_by(side).index();
            add(&mut sums.hidden[side.index()], self.rows.weights.row::<WIDTH>(row), count);
            add(self.rows.slopes.row_mut::<WIDTH>(row), &sums.slopes[side.index()], -count);
        }
    }

    fn place_all(&mut self, sums: &mut Sums, position: &Position, count: f32) {
        for square in position.occupied() {
            if let Some(piece) = position.piece_at(square) {
                self.place(sums, piece, square, count);
            }
        }
    }

    /// Scores `position`, whose sums are `sums`.
    #[inline(never)]
    fn forward(&self, sums: &Sums, position: &Position, pass: &mut Pass) {
        pass.active.0.clear();
        terms::activity(position, &mut pass.active);
        let turn = position.turn();
        let term_weights = self.terms.weights.as_chunks::<2>().0;
        let cue_weights = self.cues.weights.as_chunks::<CUE_WIDTH>().0;
        let mut stages = sums.placement.map(|lead| lead * f32::from(turn.forward()));
        pass.views = [sums.hidden[turn.index()], sums.hidden[(!turn).index()]];
        let mut cues = [0.0; CUE_WIDTH];
        for &(cue, term, sign) in &pass.active.0 {
            add(&mut stages, &term_weights[term], sign);
            add(&mut cues, &cue_weights[cue], 1.0);
        }
        add(&mut pass.views[0], &cues, 1.0);
        pass.turn = turn;
        pass.phase = terms::phase(position);
        let taper = pass.taper();
        let mut score = taper[0] * stages[0] + taper[1] * stages[1];
        for (half, view) in pass.views.iter_mut().enumerate() {
            view.iter_mut().for_each(|unit| *unit = unit.clamp(0.0, 1.0));
            let output = self.rows.weights.row(output_row(pass.phase) + half);
            score += OUTPUT_SCALE as f32 * dot(&squared(view), output);
        }
        pass.fade = fade(position) as f32 / UNFADED as f32;
        pass.score = score * pass.fade;
    }

    /// Adds to the gradient, given the loss's slopes against the score and against the unrest.
    #[inline(never)]
    fn backward(&mut self, sums: &mut Sums, pass: &Pass, slope: f32, unrest_slope: f32) {
        let turn = pass.turn;
        let slope = slope * pass.fade;
        let stage_slopes = pass.taper().map(|share| share * slope);
        add(&mut sums.placement_slopes, &stage_slopes, turn.forward().into());
        let term_slopes = self.terms.slopes.as_chunks_mut::<2>().0;
        for &(_, term, sign) in &pass.active.0 {
            add(&mut term_slopes[term], &stage_slopes, sign);
        }
        if !self.has_network {
            return;
        }
        let slope = slope * OUTPUT_SCALE as f32;
        for (half, side) in [turn, !turn].into_iter().enumerate() {
            let output = output_row(pass.phase) + half;
            let squares = squared(&pass.views[half]);
            add(self.rows.slopes.row_mut::<WIDTH>(output), &squares, slope);
            let mut back = [0.0; WIDTH];
            add(&mut back, self.rows.weights.row::<WIDTH>(output), slope);
            if side == turn {
                add(self.rows.slopes.row_mut::<WIDTH>(UNREST_ROW), &squares, unrest_slope);
                add(
                    &mut back,
                    self.rows.weights.row::<WIDTH>(UNREST_ROW),
                    unrest_slope * UNREST_FLOW,
                );
            }
            for (back, &unit) in back.iter_mut().zip(&pass.views[half]) {
                *back *= if unit < 1.0 { 2.0 * unit } else { 0.0 };
            }
            add(&mut sums.slopes[side.index()], &back, 1.0);
            if side == turn {
                let cue_slopes = self.cues.slopes.as_chunks_mut::<CUE_WIDTH>().0;
                for &(cue, ..) in &pass.active.0 {
                    add(&mut cue_slopes[cue], &back, 1.0);
                }
            }
        }
    }

    /// The slope of the likelihood, under a Laplace distribution, of the change that the search made.
    fn unrest_slope(&self, pass: &Pass, ply: &Ply) -> f32 {
        let grades = dot(&squared(&pass.views[0]), self.rows.weights.row(UNREST_ROW));
        let expected = Unrest::USUAL_SWING * (grades.clamp(-5.0, 6.0) * Unrest::GROWTH.ln()).exp();
        let swing = (f32::from(ply.score) - pass.score).abs().min(LARGEST_SWING);
        (1.0 - swing / expected).max(-10.0)
    }

    /// Calls `visit` with each calm position of `lesson`, its ply, and its faded score.
    pub(super) fn follow(
        &mut self,
        lesson: &Lesson,
        learns: bool,
        mut visit: impl FnMut(&Position, &Ply, f32),
    ) {
        let mut sums = Sums {
            hidden: [*self.rows.weights.row(BIAS_ROW); 2],
            slopes: [[0.0; WIDTH]; 2],
            placement: [0.0; 2],
            placement_slopes: [0.0; 2],
        };
        let pass = &mut Pass::new();
        let mut position = lesson.start;
        self.place_all(&mut sums, &position, 1.0);
        for ply in &lesson.plies {
            if ply.is_calm(&position) {
                self.forward(&sums, &position, pass);
                visit(&position, ply, pass.score);
                if learns {
                    self.backward(
                        &mut sums,
                        pass,
                        slope(ply, pass.score),
                        self.unrest_slope(pass, ply),
                    );
                }
            }
            let (from, to) = (ply.mv.from(), ply.mv.to());
            for (at, square, count) in [(to, to, -1.0), (from, from, -1.0), (from, to, 1.0)] {
                if let Some(piece) = position.piece_at(at) {
                    self.place(&mut sums, piece, square, count);
                }
            }
            position.make(ply.mv);
        }
        self.place_all(&mut sums, &position, -1.0);
        for slopes in &sums.slopes {
            add(self.rows.slopes.row_mut::<WIDTH>(BIAS_ROW), slopes, 1.0);
        }
    }

    /// Rounds to the integers that the engine uses.
    pub(super) fn quantise(&self) -> Weights {
        let row = |index: usize| {
            let limit = if index < OUTPUT_ROWS { i16::MAX } else { OUTPUT_LIMIT };
            let round = |weight: f32| ((weight * one(index)).round() as i16).clamp(-limit, limit);
            Row(self.rows.weights.row(index).map(round))
        };
        let term = |&[opening, ending]: &[f32; 2]| {
            Tapered::new(opening.round() as i16, ending.round() as i16)
        };
        let cue = |cue: &[f32; CUE_WIDTH]| {
            Cue(cue.map(|weight| (weight * f32::from(HIDDEN_ONE)).round() as i16))
        };
        Weights {
            terms: boxed(self.terms.weights.as_chunks().0.iter().map(term)),
            cues: boxed(self.cues.weights.as_chunks().0.iter().map(cue)),
            rows: (0..if self.has_network { ROWS } else { 0 }).map(row).collect(),
        }
    }
}

impl Pupil for Model {
    fn study(&mut self, lesson: &Lesson, learns: bool, marks: &mut Marks) {
        self.follow(lesson, learns, |_, ply, score| {
            marks.add((chance(score, 1.0) - ply.expectation).powi(2));
        });
    }

    fn layers(&mut self) -> Vec<&mut Layer> {
        if self.has_network {
            vec![&mut self.terms, &mut self.cues, &mut self.rows]
        } else {
            vec![&mut self.terms]
        }
    }

    fn to_bytes(&self) -> Vec<u8> {
        self.quantise().to_bytes()
    }
}

/// The integer that stands for 1 in a row.
fn one(row: usize) -> f32 {
    f32::from(if row < OUTPUT_ROWS { HIDDEN_ONE } else { OUTPUT_ONE })
}

#[inline]
fn chance(score: f32, width: f32) -> f32 {
    1.0 / (1.0 + (-score / (width * Score::ODDS_SCALE)).exp())
}

/// The slope, against `score`, of the squared errors in the expected result and on the wide curve.
#[inline]
fn slope(ply: &Ply, score: f32) -> f32 {
    let near = chance(score, 1.0);
    let wide = chance(score, WIDE);
    let wide_error = wide - chance(ply.score.into(), WIDE);
    (near - ply.expectation) * near * (1.0 - near)
        + WIDE_WEIGHT * wide_error * wide * (1.0 - wide) / WIDE
}
