//! What the engine knows without searching: the opening book and the endgame tables.

use super::score::MATE;
use super::{Line, Task};
use crate::book;
use crate::endgame::{self, Verdict};
use xiangqi_rules::board::{Kind, Move, Position, Side};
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

/// An evaluation of a lone horse, chariot or soldier whose side still has guards, which no table
/// holds. The guards seldom matter, so the table without them shows the way, and the search sees
/// to the times when they block a file.
#[inline]
pub(super) fn guided_evaluation(position: &Position) -> Option<i32> {
    let attackers =
        position.kind(Kind::Chariot) | position.kind(Kind::Horse) | position.kind(Kind::Soldier);
    let mut attackers = attackers.into_iter();
    match (attackers.next(), attackers.next()) {
        (Some(square), None) if position.kind(Kind::Cannon).is_empty() => {
            evaluate_without_guards(position, position.piece_at(square)?.side)
        }
        _ => None,
    }
}

#[cold]
fn evaluate_without_guards(position: &Position, side: Side) -> Option<i32> {
    // Each ply nearer to mate outweighs the noise of the search's corrections.
    let lead = |plies: u8| (8000 - 100 * i32::from(plies)).max(100);
    let mut setup = position.setup();
    for square in position.pieces(side, Kind::Advisor) | position.pieces(side, Kind::Elephant) {
        setup.board[square.index()] = None;
    }
    Some(match endgame::probe(&setup.validate().ok()?)? {
        Verdict::Win(plies) => lead(plies),
        Verdict::Draw => 0,
        Verdict::Loss(plies) => -lead(plies),
    })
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
