//! Follows a game's moves and says when it is over.

use serde::{Deserialize, Serialize};

use super::{Reason, Ruling, rule_on_repetition};
use crate::model::board::{Kind, Move, Position, Refusal};

/// How many moves each side may make without a capture before the game is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum MoveLimit {
    /// The Asian rules.
    #[default]
    Fifty,
    /// The Chinese association's rules.
    Sixty,
}

impl MoveLimit {
    pub(crate) const fn plies(self) -> u16 {
        match self {
            Self::Fifty => 100,
            Self::Sixty => 120,
        }
    }
}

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
        if let Some(first) = self.first_of_three_occurrences() {
            return Some(rule_on_repetition(&self.positions[first], &self.moves[first..]));
        }
        let attackers = [Kind::Horse, Kind::Chariot, Kind::Cannon, Kind::Soldier];
        if attackers.iter().all(|&kind| position.kind(kind).is_empty()) {
            return Some(Ruling::draw(Reason::InsufficientMaterial));
        }
        (position.quiet_plies() >= self.limit.plies()).then_some(Ruling::draw(Reason::MoveLimit))
    }

    fn first_of_three_occurrences(&self) -> Option<usize> {
        let now = self.position();
        let since_capture = self.moves.len().saturating_sub(now.quiet_plies().into());
        (since_capture..self.moves.len())
            .rev()
            .filter(|&i| self.positions[i].key() == now.key())
            .nth(1)
    }
}
