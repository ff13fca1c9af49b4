//! What a board shows: points, pieces and marks, with no rules.

use super::hand::{Hand, Slide};
use crate::model::board::{Bitboard, Move, Position, Setup, Side, Square};
use crate::model::coach::{self, Marks, MateName};
use crate::model::judge::{Judge, Warning};

/// The meaning of an arrow or a ring, and so its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    Good,
    Bad,
    Note,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Scene {
    pub(crate) setup: Setup,
    /// Black is at the bottom.
    pub(crate) flipped: bool,
    /// The far side's pieces face its player.
    pub(crate) faces_far_side: bool,
    /// The pieces that may be picked up.
    pub(crate) mine: Bitboard,
    pub(crate) held: Option<Square>,
    /// Where the held piece may go.
    pub(crate) targets: Bitboard,
    pub(crate) pending: Option<Move>,
    pub(crate) refused: Option<Square>,
    pub(crate) last: Option<Move>,
    pub(crate) checked: Option<Square>,
    pub(crate) slide: Option<Slide>,
    pub(crate) arrows: Vec<(Move, Tone)>,
    pub(crate) rings: Vec<(Square, Tone)>,
}

impl Scene {
    pub(crate) fn of_setup(setup: Setup, flipped: bool) -> Self {
        Self {
            setup,
            flipped,
            faces_far_side: false,
            mine: Bitboard::EMPTY,
            held: None,
            targets: Bitboard::EMPTY,
            pending: None,
            refused: None,
            last: None,
            checked: None,
            slide: None,
            arrows: Vec::new(),
            rings: Vec::new(),
        }
    }

    pub(crate) fn new(position: &Position, last: Option<Move>, flipped: bool) -> Self {
        let checked = position.in_check().then(|| position.general(position.turn()));
        Self { last, checked, ..Self::of_setup(position.setup(), flipped) }
    }

    /// The position that a line of play has reached.
    pub(crate) fn after(judge: &Judge, flipped: bool) -> Self {
        Self::new(judge.position(), judge.moves().last().copied(), flipped)
    }

    /// Adds what the player's hand is doing. `may_move` is whether it is the player's turn.
    pub(crate) fn with_hand(mut self, position: &Position, hand: &Hand, may_move: bool) -> Self {
        self.slide = hand.slide;
        if !may_move {
            return self;
        }
        self.mine = position.side(position.turn());
        self.held = hand.held;
        self.pending = hand.pending;
        self.targets =
            position.moves().filter(|mv| Some(mv.from()) == hand.held).map(Move::to).collect();
        if let Some((mv, refusal)) = hand.refused {
            self.refused = (mv.from() != mv.to()).then_some(mv.to());
            self.rings.extend(refusal.culprit().map(|square| (square, Tone::Bad)));
        }
        self
    }

    /// Adds what the coach points at.
    pub(crate) fn mark(&mut self, marks: &Marks) {
        self.arrows.extend(marks.dangers.iter().map(|&mv| (mv, Tone::Bad)));
        self.arrows.extend(marks.advice.iter().map(|&mv| (mv, Tone::Good)));
        self.rings.extend(marks.points.iter().map(|&point| (point, Tone::Note)));
    }

    /// If the game ends in a classic mate: marks the pieces that make it, and names it.
    pub(crate) fn mark_mate(&mut self, judge: &Judge) -> Option<MateName> {
        let mate = coach::name_mate(judge)?;
        self.rings.extend(mate.points.into_iter().map(|point| (point, Tone::Note)));
        Some(mate.name)
    }

    /// Shows which piece would check or chase which, after `mv`.
    pub(crate) fn mark_repetition(&mut self, mv: Move, warning: &Warning) {
        self.pending = Some(mv);
        for &(attacker, victim) in &warning.attacks {
            // The attack is made from where the piece would land.
            let from = if attacker == mv.from() { mv.to() } else { attacker };
            self.arrows.push((Move::new(from, victim), Tone::Bad));
            self.rings.extend([(attacker, Tone::Note), (victim, Tone::Bad)]);
        }
    }

    pub(crate) fn far_side(&self) -> Side {
        if self.flipped { Side::Red } else { Side::Black }
    }
}
