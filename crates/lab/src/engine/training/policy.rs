//! The policy in floating point, and its gradient: a softmax over a position's quiet moves.

use arrayvec::ArrayVec;
use fastrand::Rng;

use super::layer::{Layer, Link, Manner, RANKS_AND_FILES, add, by_rank_and_file, dot};
use super::lessons::Lesson;
use super::{Marks, Pupil};
use xiangqi_engine::policy::{
    ATTACKED_ROWS, CLIP, LIMIT, LastMoves, MOTIVE_ROWS, MOTIVES, MOVED_ROWS, ONE, POINT_ROWS,
    Policy, ROWS, Row, Scene, UNITS,
};
use xiangqi_engine::{Slot, boxed};
use xiangqi_rules::board::{Move, Position};

type Units = [f32; UNITS];

pub(super) struct Model(Layer);

/// A quiet move, with its three rows, their sum, and its promise.
struct Choice {
    mv: Move,
    rows: [usize; 3],
    sum: Units,
    promise: f32,
}

impl Model {
    /// With a blank `origin`, it starts from noise.
    pub(super) fn new(origin: &Policy) -> Self {
        let weights = origin.0.iter().flat_map(|row| row.0).map(|w| f32::from(w) / f32::from(ONE));
        let whole = |row, source| Link { row, source, share: 1.0 };
        let groups = [0, ATTACKED_ROWS, MOVED_ROWS, POINT_ROWS].into_iter().enumerate();
        let mut links: Vec<_> =
            groups.flat_map(|(n, first)| by_rank_and_file(first, n * RANKS_AND_FILES)).collect();
        // An attacked piece is still that piece, and a motive means much the same for every kind.
        links.extend(by_rank_and_file(ATTACKED_ROWS, 0));
        let first = 4 * RANKS_AND_FILES;
        for row in MOTIVE_ROWS..ROWS {
            let motive = (row - MOTIVE_ROWS) % MOTIVES;
            links.push(whole(row, first + motive % 16));
            links.push(whole(row, first + 16 + motive / 16));
        }
        let limit = f32::from(LIMIT) / f32::from(ONE);
        let manner = Manner { rate: 1.0, decay: 1.0, floor: 0.1, limit };
        let mut layer = Layer::new(weights.collect(), UNITS, links, manner);
        if *origin == Policy::blank() {
            let mut random = Rng::with_seed(1);
            layer.seed(|row, is_shared| {
                let centre = if !is_shared && row < MOVED_ROWS { 0.015 } else { 0.0 };
                centre + 0.03 * (2.0 * random.f32() - 1.0)
            });
        }
        Self(layer)
    }

    /// The loss: how surprised it is that `best` was chosen, in nats.
    pub(super) fn guess(
        &mut self,
        position: &Position,
        last_moves: LastMoves,
        best: Move,
        learns: bool,
    ) -> f32 {
        let weights = self.0.weights.as_chunks::<UNITS>().0;
        let scene = Scene::new(position, last_moves);
        let mut inputs = ArrayVec::<usize, 34>::new();
        scene.inputs(|row| inputs.push(row));
        let mut units = [0.0; UNITS];
        for &row in &inputs {
            add(&mut units, &weights[row], 1.0);
        }
        let clip = f32::from(CLIP) / f32::from(ONE);
        let units = units.map(|unit| unit.clamp(0.0, clip));

        let mut choices = ArrayVec::<Choice, 128>::new();
        position.quiet_moves(|kind, from, points| {
            let leaves = scene.leaving(kind, from);
            let landing = scene.landing(kind, from);
            for to in points {
                let [lands, motive] = landing(to);
                let mut sum = weights[leaves];
                add(&mut sum, &weights[lands], 1.0);
                add(&mut sum, &weights[motive], 1.0);
                let promise = dot(&units, &sum);
                choices.push(Choice {
                    mv: Move::new(from, to),
                    rows: [leaves, lands, motive],
                    sum,
                    promise,
                });
            }
        });
        let highest = choices.iter().map(|choice| choice.promise).fold(f32::MIN, f32::max);
        let odds: ArrayVec<_, 128> =
            choices.iter().map(|choice| (choice.promise - highest).max(-30.0).exp()).collect();
        let total: f32 = odds.iter().sum();

        let slopes = self.0.slopes.as_chunks_mut::<UNITS>().0;
        let mut back = [0.0; UNITS];
        let mut loss = 0.0;
        for (choice, odds) in choices.iter().zip(odds) {
            let mut slope = odds / total;
            if choice.mv == best {
                loss = -slope.ln();
                slope -= 1.0;
            }
            if learns {
                add(&mut back, &choice.sum, slope);
                for row in choice.rows {
                    add(&mut slopes[row], &units, slope);
                }
            }
        }
        let back: Units =
            std::array::from_fn(|i| if units[i] > 0.0 && units[i] < clip { back[i] } else { 0.0 });
        for row in inputs {
            add(&mut slopes[row], &back, 1.0);
        }
        loss
    }

    /// Rounds to the integers that the engine uses.
    pub(super) fn quantise(&self) -> Policy {
        let row = |row: &Units| Row(row.map(|weight| (weight * f32::from(ONE)).round() as i16));
        Policy(boxed(self.0.weights.as_chunks().0.iter().map(row)))
    }
}

impl Pupil for Model {
    fn study(&mut self, lesson: &Lesson, learns: bool, marks: &mut Marks) {
        let mut position = lesson.start;
        let mut last_moves = LastMoves::default();
        for ply in &lesson.plies {
            if ply.is_calm(&position) {
                marks.add(self.guess(&position, last_moves, ply.mv, learns));
            }
            last_moves = [Slot::landing(&position, ply.mv), last_moves[0]];
            position.make(ply.mv);
        }
    }

    fn layers(&mut self) -> Vec<&mut Layer> {
        vec![&mut self.0]
    }

    fn to_bytes(&self) -> Vec<u8> {
        self.quantise().to_bytes()
    }
}
