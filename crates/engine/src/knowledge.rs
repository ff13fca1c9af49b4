//! What the engine knows without searching: the opening book and the endgame tables.

use super::score::MATE;
use super::{Line, Task};
use crate::book;
use crate::endgame::{self, Verdict};
use xiangqi_rules::board::{Bitboard, Kind, Move, Position, Side, Square};
use xiangqi_rules::judge::Judge;

/// The move to play without comparing it with others, unless the task is to compare them.
pub(super) fn known_move(judge: &Judge, task: &Task, knows_endings: bool) -> Option<Move> {
    if task.limits.lines > 1 || !task.limits.only.is_empty() {
        return None;
    }
    let is_allowed = |mv| !task.limits.banned.contains(&mv);
    if task.book
        && let Some(mv) = book::pick(judge.position(), task.seed)
        && is_allowed(mv)
        && judge.warning(mv).is_none()
    {
        return Some(mv);
    }
    if !knows_endings {
        return None;
    }
    let (mv, verdict) = endgame::best_move(judge)?;
    (is_allowed(mv) && is_in_time(verdict, judge.plies_left())).then_some(mv)
}

/// The tables' score for a position at `ply` of a search.
#[inline]
pub(super) fn known_score(position: &Position, ply: i32, plies_left: u16) -> Option<i32> {
    let verdict = endgame::probe(position).filter(|&verdict| is_in_time(verdict, plies_left))?;
    Some(match verdict {
        Verdict::Win(plies) => MATE - ply - i32::from(plies),
        Verdict::Draw => 0,
        Verdict::Loss(plies) => ply + i32::from(plies) - MATE,
    })
}

/// An evaluation of an ending that a table would hold, were it not for the stronger side's further
/// guards. They seldom matter, so the table without them shows the way, and the search sees to the
/// times when they block a file.
#[inline]
pub(super) fn guided_evaluation(position: &Position) -> Option<i32> {
    let attackers = position.occupied() & !guards(position) & !position.kind(Kind::General);
    if attackers.into_iter().nth(2).is_some() {
        return None;
    }
    Side::ALL.into_iter().find_map(|side| evaluate_with_fewer_guards(position, side, attackers))
}

#[inline]
fn guards(position: &Position) -> Bitboard {
    position.kind(Kind::Advisor) | position.kind(Kind::Elephant)
}

/// For the side to move, taking `strong` to be the stronger side.
#[cold]
fn evaluate_with_fewer_guards(
    position: &Position,
    strong: Side,
    attackers: Bitboard,
) -> Option<i32> {
    let ours = attackers & position.side(strong);
    let is_opposed = ours != attackers;
    let spare = guards(position) & position.side(strong);
    let has_table = match ours.len() {
        1 => !is_opposed || guards(position) == spare,
        2 => ours == position.kind(Kind::Soldier),
        _ => false,
    };
    if !has_table {
        return None;
    }
    let keeping = |kept: Option<Square>| {
        let mut setup = position.setup();
        for square in spare.into_iter().filter(|&square| Some(square) != kept) {
            setup.board[square.index()] = None;
        }
        endgame::probe(&setup.validate().ok()?)
    };
    // Each ply nearer to mate outweighs the noise of the search's corrections.
    let lead = |plies: u8| (8000 - 100 * i32::from(plies)).max(100);
    let win = |verdict| match verdict {
        Verdict::Win(plies) if position.turn() == strong => Some(lead(plies)),
        Verdict::Loss(plies) if position.turn() != strong => Some(-lead(plies)),
        _ => None,
    };
    if !is_opposed && ours == position.kind(Kind::Cannon) {
        // A cannon needs one guard as its screen. With more it may win what the tables draw.
        let wins = spare.into_iter().filter_map(|screen| win(keeping(Some(screen))?));
        return wins.max_by_key(|lead| lead.abs());
    }
    let verdict = keeping(None)?;
    win(verdict).or((verdict == Verdict::Draw && !is_opposed).then_some(0))
}

/// The tables do not know of the move limit.
fn is_in_time(verdict: Verdict, plies_left: u16) -> bool {
    match verdict {
        Verdict::Win(plies) | Verdict::Loss(plies) => u16::from(plies) <= plies_left,
        Verdict::Draw => true,
    }
}

/// Plays out a mating line that the search left where the tables took over.
pub(super) fn complete(judge: &Judge, line: &mut Line) {
    let Some(moves) = line.score.mate() else { return };
    let mut judge = judge.clone();
    for &mv in &line.moves {
        if judge.play(mv).is_err() {
            return;
        }
    }
    while line.moves.len() < 2 * moves.unsigned_abs() as usize
        && judge.ruling().is_none()
        && let Some((mv, _)) = endgame::best_move(&judge)
        && judge.play(mv).is_ok()
    {
        line.moves.push(mv);
    }
}
