//! What a board shows: points, pieces and marks, with no rules.

use crate::controller::hand::{Hand, Slide};
use crate::model::board::{Bitboard, Move, Position, Setup, Side, Square};
use crate::model::coach::Marks;
use crate::view::words::rules::culprit;

/// The meaning of an arrow or a ring, and so its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    Good,
    Bad,
    Note,
}

impl Tone {
    pub(crate) const fn class(self) -> &'static str {
        ["good", "bad", "note"][self as usize]
    }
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

    /// Adds what the player's hand is doing. `may_move` is whether it is the player's turn.
    pub(crate) fn with_hand(mut self, position: &Position, hand: &Hand, may_move: bool) -> Self {
        self.slide = hand.slide;
        if !may_move {
            return self;
        }
        self.mine = position.side(position.turn());
        (self.held, self.pending) = (hand.held, hand.pending);
        self.targets =
            position.moves().filter(|mv| Some(mv.from()) == hand.held).map(Move::to).collect();
        if let Some((mv, refusal)) = hand.refused {
            self.refused = (mv.from() != mv.to()).then_some(mv.to());
            self.rings.extend(culprit(refusal).map(|square| (square, Tone::Bad)));
        }
        self
    }

    /// Adds what the coach points at.
    pub(crate) fn mark(&mut self, marks: &Marks) {
        self.arrows.extend(marks.dangers.iter().map(|&mv| (mv, Tone::Bad)));
        self.arrows.extend(marks.advice.iter().map(|&mv| (mv, Tone::Good)));
        self.rings.extend(marks.points.iter().map(|&point| (point, Tone::Note)));
    }

    pub(super) fn far_side(&self) -> Side {
        if self.flipped { Side::Red } else { Side::Black }
    }
}
