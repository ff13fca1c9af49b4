//! What pieces are worth to a learner, and what captures alone can win.

use xiangqi_rules::board::{Bitboard, Kind, Move, MoveList, Position, Side, Square};

/// The least that counts as "a piece": a horse or cannon, even at the cost of a soldier.
pub(super) const PIECE: i32 = 300;

/// Captures are followed this many plies, which settles any exchange that a person would count.
const CAPTURE_PLIES: u8 = 8;

/// The values that primers teach, so that a player who counts along reaches the same sum.
pub const fn worth(kind: Kind) -> i32 {
    match kind {
        Kind::General => 10_000,
        Kind::Chariot => 900,
        Kind::Cannon | Kind::Horse => 425,
        Kind::Advisor | Kind::Elephant => 200,
        Kind::Soldier => 100,
    }
}

/// How far `side` is ahead in material.
pub fn lead(position: &Position, side: Side) -> i32 {
    let count = |side, kind| position.pieces(side, kind).len() as i32;
    Kind::ALL.into_iter().map(|kind| worth(kind) * (count(side, kind) - count(!side, kind))).sum()
}

pub(super) fn taken(position: &Position, mv: Move) -> i32 {
    position.kind_at(mv.to()).map_or(0, worth)
}

/// The legal captures on `targets`, the cheapest capturer first.
pub(super) fn captures(position: &Position, targets: Bitboard) -> MoveList {
    let mut moves = MoveList::new();
    position.generate(targets & position.occupied(), |mv| moves.push(mv));
    moves.sort_by_key(|&mv| (-taken(position, mv), position.kind_at(mv.from()).map(worth)));
    moves
}

/// What `mv` nets once both sides have recaptured on its point for as long as it pays.
pub(super) fn exchange(position: &Position, mv: Move) -> i32 {
    let next = position.after(mv);
    let recaptures = captures(&next, Bitboard::of(mv.to()));
    let answer = recaptures.iter().map(|&recapture| exchange(&next, recapture)).max();
    taken(position, mv) - answer.unwrap_or(0).max(0)
}

/// The capture of `target` that nets most, if any nets something.
pub(super) fn winning_capture(position: &Position, target: Square) -> Option<Move> {
    let options = captures(position, Bitboard::of(target)).into_iter().rev();
    let best = options.map(|mv| (exchange(position, mv), mv)).max_by_key(|&(gain, _)| gain);
    best.filter(|&(gain, _)| gain > 0).map(|(_, mv)| mv)
}

/// The most that the side to move can net by captures anywhere on the board.
pub(super) fn plunder(position: &Position) -> i32 {
    fn search(position: &Position, mut floor: i32, ceiling: i32, plies: u8) -> i32 {
        floor = floor.max(0);
        for mv in captures(position, Bitboard::FULL) {
            let gain = taken(position, mv);
            if plies == 0 || floor >= ceiling || gain <= floor {
                break;
            }
            let answer = search(&position.after(mv), gain - ceiling, gain - floor, plies - 1);
            floor = floor.max(gain - answer);
        }
        floor
    }
    search(position, 0, worth(Kind::General), CAPTURE_PLIES)
}

/// The capture that would win each of `side`'s hanging pieces if the other side were to move,
/// the dearest piece first. Soldiers that have not crossed the river are left out: they hang
/// in most openings, and marking them would teach a learner to guard the wrong things.
pub fn hanging(position: &Position, side: Side) -> Vec<Move> {
    let exposed = if position.turn() == side { position.passed() } else { Some(*position) };
    let Some(exposed) = exposed else { return Vec::new() };
    let at_home = exposed.pieces(side, Kind::Soldier) & Bitboard::half(side);
    let targets = exposed.side(side) & !at_home;
    let mut found: Vec<_> =
        targets.into_iter().filter_map(|target| winning_capture(&exposed, target)).collect();
    found.sort_by_key(|&mv| -taken(&exposed, mv));
    found
}
