//! Who must vary when a position keeps returning.

use super::{Reason, Ruling};
use crate::model::board::{Move, Position, Side};

/// Rules on `moves`, which lead from `start` back to the same position. Allocates nothing, since
/// the search calls it.
pub(crate) fn rule_on_repetition(start: &Position, moves: &[Move]) -> Ruling {
    let mut always_checks = [true; 2];
    let mut position = *start;
    for &mv in moves {
        let mover = position.turn();
        position.make(mv);
        always_checks[mover.index()] &= position.in_check();
    }
    match always_checks {
        [true, false] => Ruling::loss_for(Side::Red, Reason::PerpetualCheck),
        [false, true] => Ruling::loss_for(Side::Black, Reason::PerpetualCheck),
        _ => Ruling::draw(Reason::Repetition),
    }
}
