//! Exact results of the basic endings.

mod ending;
mod tables;
mod verdict;

#[cfg(test)]
mod tests;

pub use ending::Ending;
pub use tables::pack;
pub use verdict::Verdict;

use xiangqi_rules::board::{Move, Position};
use xiangqi_rules::judge::Judge;

/// No table has more pieces, generals included.
const MOST_PIECES: u32 = 7;

/// The result of perfect play from `position`, if a table holds its ending. The move limit and
/// the moves that led here are not considered. A table is unpacked when it is first needed.
#[inline]
pub fn probe(position: &Position) -> Option<Verdict> {
    if position.occupied().len() > MOST_PIECES { None } else { look_up(position) }
}

fn look_up(position: &Position) -> Option<Verdict> {
    if !position.has_attackers() {
        return Some(if position.has_legal_move() { Verdict::Draw } else { Verdict::Loss(0) });
    }
    let stored = tables::stored(position);
    if stored.is_some() || !tables::exists(position, !position.turn()) {
        return stored;
    }
    // Only the stronger side's turn is stored, which halves the tables.
    position.moves().try_fold(Verdict::Loss(0), |best, mv| {
        Some(best.max(look_up(&position.after(mv))?.before_move()))
    })
}

/// The quickest win, the longest defence, or the draw that gives the opponent the most ways to go
/// wrong, with its verdict. `None` if no table holds the ending or there is no move.
pub fn best_move(judge: &Judge) -> Option<(Move, Verdict)> {
    let position = judge.position();
    probe(position)?;
    let rated = position.moves().filter_map(|mv| {
        let next = position.after(mv);
        let repetition = judge.warning(mv).map(|warning| warning.ruling.outcome.winner());
        let verdict = match repetition {
            Some(Some(_)) => Verdict::Loss(0),
            Some(None) => Verdict::Draw,
            None => probe(&next)?.before_move(),
        };
        let pressure = match verdict {
            Verdict::Win(_) => usize::from(only_checks_hold_out(&next)),
            Verdict::Draw => losing_moves(&next),
            Verdict::Loss(_) => 0,
        };
        // Among equals a quiet move comes first, so that no run of checks becomes perpetual.
        Some((verdict, repetition.is_none(), pressure, !next.in_check(), mv))
    });
    rated.max().map(|(verdict, .., mv)| (mv, verdict))
}

/// Whether each longest defence is a check. A win by perpetual check must go through such positions.
fn only_checks_hold_out(position: &Position) -> bool {
    let longest = probe(position);
    let mut replies = position.moves().map(|mv| position.after(mv));
    replies.all(|next| next.in_check() || probe(&next).map(Verdict::before_move) < longest)
}

fn losing_moves(position: &Position) -> usize {
    let loses = |&mv: &Move| matches!(probe(&position.after(mv)), Some(Verdict::Win(_)));
    position.moves().filter(loses).count()
}
