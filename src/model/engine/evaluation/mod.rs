//! What a calm position is worth to the side to move.

pub(crate) mod terms;

use std::sync::Arc;

use crate::model::board::{Move, Position};
use terms::{Tapered, Term};

pub(crate) struct Weights {
    pub(crate) terms: Vec<Tapered>,
}

impl Weights {
    pub(crate) fn shipped() -> Arc<Self> {
        Arc::new(Self { terms: terms::handwritten() })
    }

    pub(crate) fn evaluate(&self, position: &Position) -> i32 {
        let mut sum = [0, 0];
        let mut add = |side, term: Term| {
            let sign = if side == position.turn() { 1 } else { -1 };
            let Tapered { opening, ending } = self.terms[term.index()];
            sum = [sum[0] + sign * i32::from(opening), sum[1] + sign * i32::from(ending)];
        };
        for square in position.occupied() {
            if let Some(piece) = position.piece_at(square) {
                add(piece.side, Term::placement(piece, square));
            }
        }
        terms::activity(position, &mut add);
        let phase = terms::phase(position);
        (sum[0] * phase + sum[1] * (terms::OPENING - phase)) / terms::OPENING
    }
}

pub(super) struct Evaluator;

impl Evaluator {
    pub(super) fn new() -> Self {
        Self
    }

    pub(super) fn start(&mut self, _: &Weights, _: &Position) {}

    pub(super) fn step(&mut self, _: usize, _: &Position, _: Option<Move>) {}

    pub(super) fn evaluate(&mut self, weights: &Weights, position: &Position, _: usize) -> i32 {
        weights.evaluate(position)
    }
}
