//! How a game ends: one judge for the app, the search, the server and the match runner.

mod chase;
mod limit;
mod repetition;
mod ruling;
mod warning;

#[cfg(test)]
mod tests;

pub use chase::follow_back;
pub use limit::{CheckTally, MoveLimit};
pub use repetition::rule_on_repetition;
pub use ruling::{Outcome, Reason, Ruling};
pub use warning::Warning;

use crate::board::{Move, Position, Refusal};

/// A line of play from its first position. It accepts legal moves after a ruling too, since
/// recorded games often go on past one.
///
/// ```
/// use xiangqi_rules::judge::{Judge, MoveLimit, Reason, Ruling};
/// use xiangqi_rules::Position;
///
/// let mut judge = Judge::new(Position::start(), MoveLimit::Fifty);
/// for mv in ["h0g2", "h9g7", "g2h0", "g7h9"].repeat(2) {
///     judge.play(mv.parse()?)?;
/// }
/// assert_eq!(judge.ruling(), Some(Ruling::draw(Reason::Repetition)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Judge {
    positions: Vec<Position>,
    moves: Vec<Move>,
    limit: MoveLimit,
}

impl Judge {
    /// A line with no moves yet.
    pub fn new(start: Position, limit: MoveLimit) -> Self {
        Self { positions: vec![start], moves: Vec::new(), limit }
    }

    /// The position after the last move.
    pub fn position(&self) -> &Position {
        &self.positions[self.moves.len()]
    }

    /// The first position, then the one after each move.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// The moves so far.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The limit that it rules by.
    pub fn limit(&self) -> MoveLimit {
        self.limit
    }

    /// Adds a move, or says why it is illegal and changes nothing.
    pub fn play(&mut self, mv: Move) -> Result<(), Refusal> {
        self.positions.push(self.position().play(mv)?);
        self.moves.push(mv);
        Ok(())
    }

    /// Takes back the last move, if there is one.
    pub fn undo(&mut self) -> Option<Move> {
        let mv = self.moves.pop()?;
        self.positions.pop();
        Some(mv)
    }

    /// The ruling that falls in the current position, if one does.
    pub fn ruling(&self) -> Option<Ruling> {
        // A position that has been left before has a move, so no mate is passed over here.
        match self.first_of_three_occurrences(self.position(), self.moves.len()) {
            Some(first) => Some(rule_on_repetition(&self.positions[first], &self.moves[first..])),
            None => self.ruling_but_repetition(),
        }
    }

    /// The same, for players who have waived the rules of repetition.
    pub fn ruling_but_repetition(&self) -> Option<Ruling> {
        let position = self.position();
        if !position.has_legal_move() {
            let reason = if position.in_check() { Reason::Checkmate } else { Reason::Stalemate };
            return Some(Ruling::loss_for(position.turn(), reason));
        }
        if !position.has_attackers() {
            return Some(Ruling::draw(Reason::InsufficientMaterial));
        }
        (self.plies_left() == 0).then_some(Ruling::draw(Reason::MoveLimit))
    }

    /// The checks since the last capture, from which a search counts on.
    pub fn checks(&self) -> CheckTally {
        let last_capture = self.moves.len().saturating_sub(self.position().quiet_plies().into());
        self.positions[last_capture + 1..].iter().fold(CheckTally::default(), CheckTally::after)
    }

    /// How many more plies without a capture or a check draw the game.
    pub fn plies_left(&self) -> u16 {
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
