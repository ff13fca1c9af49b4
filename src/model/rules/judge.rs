//! Follows a game's moves and says when it is over.

use super::{CheckTally, MoveLimit, Reason, Ruling, rule_on_repetition};
use crate::model::board::{Move, Position, Refusal};

/// A line of play from its first position. It accepts legal moves after a ruling too, since
/// recorded games often go on past one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Judge {
    positions: Vec<Position>,
    moves: Vec<Move>,
    limit: MoveLimit,
}

impl Judge {
    pub(crate) fn new(start: Position, limit: MoveLimit) -> Self {
        Self { positions: vec![start], moves: Vec::new(), limit }
    }

    pub(crate) fn position(&self) -> &Position {
        &self.positions[self.moves.len()]
    }

    /// The first position, then the one after each move.
    pub(crate) fn positions(&self) -> &[Position] {
        &self.positions
    }

    pub(crate) fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub(crate) fn limit(&self) -> MoveLimit {
        self.limit
    }

    pub(crate) fn play(&mut self, mv: Move) -> Result<(), Refusal> {
        self.positions.push(self.position().play(mv)?);
        self.moves.push(mv);
        Ok(())
    }

    pub(crate) fn undo(&mut self) -> Option<Move> {
        let mv = self.moves.pop()?;
        self.positions.pop();
        Some(mv)
    }

    /// The ruling that falls in the current position, if one does.
    pub(crate) fn ruling(&self) -> Option<Ruling> {
        let position = self.position();
        if !position.has_legal_move() {
            let reason = if position.in_check() { Reason::Checkmate } else { Reason::Stalemate };
            return Some(Ruling::loss_for(position.turn(), reason));
        }
        if let Some(first) = self.first_of_three_occurrences(position, self.moves.len()) {
            return Some(rule_on_repetition(&self.positions[first], &self.moves[first..]));
        }
        if !position.has_attackers() {
            return Some(Ruling::draw(Reason::InsufficientMaterial));
        }
        (self.plies_left() == 0).then_some(Ruling::draw(Reason::MoveLimit))
    }

    /// The checks since the last capture, from which a search counts on.
    pub(crate) fn checks(&self) -> CheckTally {
        let last_capture = self.moves.len().saturating_sub(self.position().quiet_plies().into());
        self.positions[last_capture + 1..].iter().fold(CheckTally::default(), CheckTally::after)
    }

    /// How many more plies without a capture or a check draw the game.
    pub(crate) fn plies_left(&self) -> u16 {
        self.limit.plies_left(self.position(), self.checks())
    }

    /// If `position`, arising at `ply`, has occurred twice before: the ply of the earlier one.
    pub(super) fn first_of_three_occurrences(
        &self,
        position: &Position,
        ply: usize,
    ) -> Option<usize> {
        let last_capture = ply.saturating_sub(position.quiet_plies().into());
        (last_capture..ply.min(self.positions.len()))
            .rev()
            .filter(|&earlier| self.positions[earlier].key() == position.key())
            .nth(1)
    }
}
