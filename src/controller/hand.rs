//! Turns touches on a board into moves.

use super::context::Context;
use super::host::{Haptic, Sound};
use crate::model::board::{Move, Piece, Position, Refusal, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Touch {
    Tap(Square),
    /// A drag began on this point.
    Lift(Square),
    Drop(Move),
    /// A drag ended off the board, or the system took it over.
    Cancel,
}

/// A piece on its way across the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Slide {
    pub(crate) mv: Move,
    /// Stays in view until the piece lands on it.
    pub(crate) captured: Option<Piece>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Hand {
    pub(crate) held: Option<Square>,
    /// With "confirm move" on, the move that waits for a second tap.
    pub(crate) pending: Option<Move>,
    pub(crate) refused: Option<(Move, Refusal)>,
    pub(crate) slide: Option<Slide>,
    /// A dragged piece is already where it lands, so it does not slide.
    dropped: Option<Move>,
}

/// Why the last touches have not become a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Hitch {
    Refused(Box<Position>, Move, Refusal),
    Unconfirmed,
}

impl Hand {
    pub(crate) fn hitch(&self, position: &Position) -> Option<Hitch> {
        let refused =
            self.refused.map(|(mv, refusal)| Hitch::Refused(Box::new(*position), mv, refusal));
        refused.or(self.pending.map(|_| Hitch::Unconfirmed))
    }

    /// Returns a legal move once the touches amount to one. Call it only on the player's turn.
    pub(crate) fn touch(
        &mut self,
        position: &Position,
        touch: Touch,
        cx: &mut Context,
    ) -> Option<Move> {
        let is_own = |square| position.side(position.turn()).contains(square);
        let Self { held, pending, .. } = *self;
        self.release();
        match (touch, held) {
            (Touch::Cancel, _) => {}
            (Touch::Tap(square), Some(held)) if square == held => {}
            (Touch::Tap(square) | Touch::Lift(square), _) if is_own(square) => {
                self.held = Some(square);
                cx.sound(Sound::Select);
            }
            (Touch::Tap(to), Some(from)) => {
                return self.try_move(position, Move::new(from, to), pending, cx);
            }
            (Touch::Tap(square) | Touch::Lift(square), _) => {
                let is_enemy = position.occupied().contains(square);
                self.refused =
                    is_enemy.then_some((Move::new(square, square), Refusal::NotYourTurn));
            }
            (Touch::Drop(mv), _) if mv.from() == mv.to() => self.held = held,
            (Touch::Drop(mv), _) => {
                self.dropped = self.try_move(position, mv, None, cx);
                return self.dropped;
            }
        }
        None
    }

    /// A refused piece stays in hand, ready for another try.
    fn try_move(
        &mut self,
        position: &Position,
        mv: Move,
        pending: Option<Move>,
        cx: &mut Context,
    ) -> Option<Move> {
        match position.check_move(mv) {
            Ok(()) if !cx.settings.confirm_move || pending == Some(mv) => return Some(mv),
            Ok(()) => self.pending = Some(mv),
            Err(refusal) => {
                self.refused = Some((mv, refusal));
                cx.sound(Sound::Refusal);
            }
        }
        self.held = position.side(position.turn()).contains(mv.from()).then_some(mv.from());
        None
    }

    /// Puts down whatever is held.
    pub(crate) fn release(&mut self) {
        *self = Self { slide: self.slide, ..Self::default() };
    }

    /// Shows, sounds and feels the legal move `mv`, whoever makes it from `before`.
    pub(crate) fn show(&mut self, before: &Position, mv: Move, cx: &mut Context) {
        let captured = before.piece_at(mv.to());
        let slide = (self.dropped != Some(mv)).then_some(Slide { mv, captured });
        *self = Self { slide, ..Self::default() };
        cx.sound(match captured {
            _ if before.after(mv).in_check() => Sound::Check,
            Some(_) => Sound::Capture,
            None => Sound::Move,
        });
        cx.vibrate(if captured.is_some() { Haptic::Capture } else { Haptic::Move });
    }

    /// Shows `mv` being taken back.
    pub(crate) fn show_undo(&mut self, mv: Move) {
        let slide = Slide { mv: Move::new(mv.to(), mv.from()), captured: None };
        *self = Self { slide: Some(slide), ..Self::default() };
    }
}
