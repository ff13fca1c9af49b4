//! Evaluates the positions of a search, each from its parent's sums.

use super::network::{self, BIAS_ROW, Cue, Row};
use super::terms::{self, Holder, Tally, Tapered, Term};
use super::{Appraisal, Weights};
use crate::Slot;
use xiangqi_rules::board::{Move, Piece, Position, Side, Square};
use xiangqi_rules::processor::Kernel;

/// No evaluation goes beyond this, however odd the position or the weights.
const LARGEST: i32 = 15_000;

/// What depends only on which pieces stand where.
#[derive(Clone)]
struct Sums {
    /// The hidden layer from each side's view.
    hidden: [Row; 2],
    /// Red's lead in placement terms.
    placement: Tapered,
}

#[derive(Clone, Copy)]
struct Change {
    mv: Move,
    mover: Piece,
    captured: Option<Piece>,
}

/// The sums of a position's activity terms.
struct Activity<'a> {
    weights: &'a Weights,
    /// The mover's.
    lead: Tapered,
    cues: Cue,
}

impl Tally for Activity<'_> {
    #[inline(always)]
    fn add(&mut self, holder: Holder, term: Term) {
        let sign = if holder == Holder::Mover { 1 } else { -1 };
        self.lead.add(self.weights.terms[term.index()], sign);
        self.weights.cues[term.cue(holder)].add_to(&mut self.cues.0);
    }
}

pub struct Evaluator {
    kernel: Kernel,
    /// One for each ply, of which the first `ready` are up to date. Many positions are never
    /// evaluated, so the rest wait until they are needed.
    sums: Vec<Sums>,
    ready: usize,
    /// What was played at each ply, or `None` for a null move.
    changes: Vec<Option<Change>>,
}

impl Evaluator {
    /// For lines of at most `plies`.
    pub fn new(plies: usize) -> Self {
        Self::with_kernel(plies, Kernel::fastest())
    }

    pub fn with_kernel(plies: usize, kernel: Kernel) -> Self {
        let sums = vec![Sums { hidden: [Row::ZERO; 2], placement: Tapered::default() }; plies + 1];
        Self { kernel, sums, ready: 0, changes: vec![None; plies] }
    }

    /// Makes `position` ply 0.
    pub fn start(&mut self, weights: &Weights, position: &Position) {
        let bias = weights.rows.get(BIAS_ROW).copied().unwrap_or(Row::ZERO);
        let mut sums = Sums { hidden: [bias; 2], placement: Tapered::default() };
        for square in position.occupied() {
            let Some(piece) = position.piece_at(square) else { continue };
            sums.place(weights, piece, square, 1);
            for (side, hidden) in Side::ALL.into_iter().zip(&mut sums.hidden) {
                if let Some(row) = weights.rows.get(Slot::new(piece, square).seen_by(side).index())
                {
                    hidden.update(&hidden.clone(), row, []);
                }
            }
        }
        self.sums[0] = sums;
        self.ready = 1;
    }

    /// Notes that `mv`, or a null move, is played at `ply`, where the position is `position`.
    #[inline]
    pub fn step(&mut self, ply: usize, position: &Position, mv: Option<Move>) {
        let piece = |side, square| Some(Piece::new(side, position.kind_at(square)?));
        self.ready = self.ready.min(ply + 1);
        self.changes[ply] = mv.and_then(|mv| {
            let captured = piece(!position.turn(), mv.to());
            Some(Change { mv, mover: piece(position.turn(), mv.from())?, captured })
        });
    }

    /// The appraisal of `position`, to which the steps up to `ply` have led.
    #[inline]
    pub fn evaluate(&mut self, weights: &Weights, position: &Position, ply: usize) -> Appraisal {
        self.kernel.run(
            #[inline(always)]
            || {
                let mut activity = Activity { weights, lead: Tapered::default(), cues: Cue::ZERO };
                terms::activity(position, &mut activity);
                let Activity { mut lead, cues, .. } = activity;
                let turn = position.turn();
                let phase = terms::phase(position);
                let learnt = self.infer(weights, turn, &cues, phase, ply);
                lead.add(self.sums[ply].placement, turn.forward().into());
                let score = (learnt.score + lead.at(phase)).clamp(-LARGEST, LARGEST);
                Appraisal { score, ..learnt }
            },
        )
    }

    /// Does the part of [`Self::evaluate`] that the position's children need too.
    #[inline]
    pub(crate) fn prepare(&mut self, weights: &Weights, ply: usize) {
        self.kernel.run(
            #[inline(always)]
            || self.catch_up(weights, ply),
        );
    }

    #[inline(always)]
    fn catch_up(&mut self, weights: &Weights, ply: usize) {
        while self.ready <= ply {
            if let [parent, child, ..] = &mut self.sums[self.ready - 1..] {
                child.follow(parent, weights, self.changes[self.ready - 1]);
            }
            self.ready += 1;
        }
    }

    /// The network's share of the score alone. `cues` is the sum of the position's.
    #[inline(always)]
    pub fn infer(
        &mut self,
        weights: &Weights,
        turn: Side,
        cues: &Cue,
        phase: i32,
        ply: usize,
    ) -> Appraisal {
        self.catch_up(weights, ply);
        if weights.rows.is_empty() {
            return Appraisal::default();
        }
        let view = |side: Side| &self.sums[ply].hidden[side.index()];
        let mut ours = *view(turn);
        cues.add_to(&mut ours.0);
        network::output(self.kernel, &weights.rows, &ours, view(!turn), phase)
    }
}

impl Sums {
    #[inline(always)]
    fn follow(&mut self, parent: &Self, weights: &Weights, change: Option<Change>) {
        let Some(Change { mv, mover, captured }) = change else { return self.clone_from(parent) };
        self.placement = parent.placement;
        self.place(weights, mover, mv.from(), -1);
        self.place(weights, mover, mv.to(), 1);
        if let Some(captured) = captured {
            self.place(weights, captured, mv.to(), -1);
        }
        if weights.rows.is_empty() {
            return;
        }
        for side in Side::ALL {
            let row = |piece, square| &weights.rows[Slot::new(piece, square).seen_by(side).index()];
            let hidden = &mut self.hidden[side.index()];
            let base = &parent.hidden[side.index()];
            let arrives = row(mover, mv.to());
            let leaves = row(mover, mv.from());
            match captured {
                Some(captured) => hidden.update(base, arrives, [leaves, row(captured, mv.to())]),
                None => hidden.update(base, arrives, [leaves]),
            }
        }
    }

    #[inline(always)]
    fn place(&mut self, weights: &Weights, piece: Piece, square: Square, count: i32) {
        let count = count * i32::from(piece.side.forward());
        self.placement.add(weights.terms[Term::placement(piece, square).index()], count);
    }
}
