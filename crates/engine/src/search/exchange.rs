//! Static exchange evaluation (SEE): what a run of captures on one point wins or loses.

use xiangqi_rules::board::{Bitboard, Kind, Move, Position, Side, Square};

/// Rough worth, by [`Kind::index`].
const WORTH: [i32; 7] = [10_000, 170, 170, 440, 1000, 460, 110];

const CHEAPEST_FIRST: [Kind; 7] = [
    Kind::Soldier,
    Kind::Advisor,
    Kind::Elephant,
    Kind::Horse,
    Kind::Cannon,
    Kind::Chariot,
    Kind::General,
];

#[inline]
pub(super) fn worth(kind: Option<Kind>) -> i32 {
    kind.map_or(0, |kind| WORTH[kind.index()])
}

/// Whether `mv` gains at least `threshold` if both sides then capture on its point for as long as
/// that pays. Attackers are found afresh after each capture, since a piece that leaves may give a
/// cannon its screen or take it away, or free a horse's leg.
#[inline]
pub(super) fn see_at_least(position: &Position, mv: Move, threshold: i32) -> bool {
    let mut balance = worth(position.kind_at(mv.to())) - threshold;
    if balance < 0 {
        return false;
    }
    balance -= worth(position.kind_at(mv.from()));
    if balance >= 0 {
        return true;
    }
    let mut occupied = position.occupied() & !Bitboard::of(mv.from()) & !Bitboard::of(mv.to());
    let mut side = !position.turn();
    // `side` loses the exchange unless it captures, and `balance` is from the other's view.
    while let Some((kind, from)) = cheapest_capturer(position, side, mv.to(), occupied) {
        occupied ^= Bitboard::of(from);
        side = !side;
        balance = -balance - 1 - worth(Some(kind));
        if balance >= 0 {
            break;
        }
    }
    side != position.turn()
}

/// The least of `side`'s pieces that may take on `target`, when only those on `occupied` are left.
/// Guards are so often pinned by a cannon that it pays to ask.
#[inline(always)]
fn cheapest_capturer(
    position: &Position,
    side: Side,
    target: Square,
    occupied: Bitboard,
) -> Option<(Kind, Square)> {
    let mut attackers = position.attackers_of(side, target, occupied) & occupied;
    while attackers.any() {
        let first = |&kind: &Kind| Some((kind, (attackers & position.kind(kind)).first()?));
        let (kind, from) = CHEAPEST_FIRST.iter().find_map(first)?;
        let general = if kind == Kind::General { target } else { position.general(side) };
        let after = occupied ^ Bitboard::of(from) | Bitboard::of(target);
        if (position.checks_on(general, !side, after) & occupied).is_empty() {
            return Some((kind, from));
        }
        attackers ^= Bitboard::of(from);
    }
    None
}

#[cfg(test)]
mod tests {
    use super::see_at_least;
    use xiangqi_rules::samples::{mv, position};

    fn exchange(fen: &str, capture: &str) -> i32 {
        (-2000..2000).rfind(|&worth| see_at_least(&position(fen), mv(capture), worth)).unwrap()
    }

    #[test]
    fn a_cannon_defends_only_over_a_screen() {
        assert_eq!(exchange("c3k4/9/9/p8/9/9/9/9/9/R2K5 w", "a0a6"), 110);
        assert_eq!(exchange("c3k4/9/b8/p8/9/9/9/9/9/R2K5 w", "a0a6"), 110 - 1000);
    }

    #[test]
    fn a_guard_that_a_cannon_pins_defends_nothing() {
        assert_eq!(exchange("4ka3/4a4/4b4/9/2p6/2R6/9/3C5/9/3K5 w", "c4c5"), 110 - 1000);
        assert_eq!(exchange("4ka3/4a4/4b4/9/2p6/2R6/9/4C4/9/3K5 w", "c4c5"), 110);
    }

    #[test]
    fn a_piece_that_captures_stops_being_a_screen() {
        assert_eq!(exchange("r3k4/9/9/n8/9/9/9/R8/9/C2K5 w", "a2a6"), 440 - 1000);
        assert_eq!(exchange("r3k4/9/9/n8/9/9/9/R8/N8/C2K5 w", "a2a6"), 440);
    }
}
