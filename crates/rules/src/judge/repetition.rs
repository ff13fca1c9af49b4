//! Who must vary when a position keeps returning.

use super::chase::{chases, follow};
use super::{Reason, Ruling};
use crate::board::{Bitboard, Move, Position, Side};

/// What one side does with every one of its moves in a repetition.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Conduct {
    /// Anything else, such as waiting, threatening mate, or checking and chasing by turns.
    Lawful,
    /// It chases the pieces that end the cycle on these points.
    Chasing(Bitboard),
    Checking,
}

/// Rules on `moves`, which lead from `start` back to the same position. Allocates nothing, since
/// the search calls it.
pub fn rule_on_repetition(start: &Position, moves: &[Move]) -> Ruling {
    use Conduct::{Chasing, Checking, Lawful};
    match conduct(start, moves) {
        [Lawful, Lawful] | [Chasing(_), Chasing(_)] | [Checking, Checking] => {
            Ruling::draw(Reason::Repetition)
        }
        [Checking, _] => Ruling::loss_for(Side::Red, Reason::PerpetualCheck),
        [_, Checking] => Ruling::loss_for(Side::Black, Reason::PerpetualCheck),
        [Chasing(_), _] => Ruling::loss_for(Side::Red, Reason::PerpetualChase),
        [_, Chasing(_)] => Ruling::loss_for(Side::Black, Reason::PerpetualChase),
    }
}

/// Red's conduct and Black's. Against a perpetual check, chases are not looked for.
pub(super) fn conduct(start: &Position, moves: &[Move]) -> [Conduct; 2] {
    let checking = always_checking(start, moves);
    if checking != [false; 2] {
        return checking.map(|checks| if checks { Conduct::Checking } else { Conduct::Lawful });
    }
    always_chased(start, moves)
        .map(|victims| if victims.any() { Conduct::Chasing(victims) } else { Conduct::Lawful })
}

fn always_checking(start: &Position, moves: &[Move]) -> [bool; 2] {
    let mut checking = [true; 2];
    // The last move leads back to `start`.
    checking[(!start.turn()).index()] = start.in_check();
    let mut position = *start;
    for &mv in moves {
        let mover = position.turn();
        position.make(mv);
        checking[mover.index()] &= position.in_check();
        if checking == [false; 2] {
            break;
        }
    }
    checking
}

/// The pieces that every move of Red chases, and those that every move of Black does.
fn always_chased(start: &Position, moves: &[Move]) -> [Bitboard; 2] {
    let mut victims = Side::ALL.map(|side| start.side(!side));
    let mut position = *start;
    for (&mv, &reply) in moves.iter().zip(moves.iter().cycle().skip(1)) {
        let mover = position.turn().index();
        let waiting = (!position.turn()).index();
        let after = position.after(mv);
        if victims[mover].any() {
            let chases = chases(&position, mv, &after, reply, victims[mover]);
            victims[mover] = chases.map(Move::to).collect();
        }
        victims[waiting] = victims[waiting].into_iter().map(|point| follow(point, mv)).collect();
        if victims == [Bitboard::EMPTY; 2] {
            break;
        }
        position = after;
    }
    victims
}
