//! Exact results of the basic endings.

mod ending;
mod pressure;
mod tables;
mod verdict;

#[cfg(test)]
mod tests;

pub use ending::Ending;
use pressure::{is_attacker, pressure};
pub use tables::{names, pack};
pub use verdict::Verdict;

use xiangqi_rules::board::{Move, Position};
use xiangqi_rules::judge::Judge;

/// No table has more pieces, generals included.
const MOST_PIECES: u32 = 7;
/// In a drawn ending, traps are laid and the attackers kept safe this many moves ahead.
const PRESSING_MOVES: u8 = 2;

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

/// The quickest win, the longest defence, or the draw that gives nothing away and leaves the opponent
/// the most ways to go wrong, with its verdict. `None` if no table holds the ending or there is no move.
pub fn best_move(judge: &Judge) -> Option<(Move, Verdict)> {
    let position = judge.position();
    let is_drawn = probe(position)? == Verdict::Draw;
    let can_win = position
        .side(position.turn())
        .into_iter()
        .filter_map(|at| position.kind_at(at))
        .any(is_attacker);
    let rated = position.moves().filter_map(|mv| {
        let next = position.after(mv);
        let repetition = judge.warning(mv).map(|warning| warning.ruling.outcome.winner());
        let by_table = probe(&next)?.before_move();
        let verdict = match (repetition, by_table) {
            (Some(Some(_)), _) => Verdict::Loss(0),
            (Some(None), _) => Verdict::Draw,
            (None, Verdict::Win(_)) if lets_reply_draw(judge, mv) => Verdict::Draw,
            (None, verdict) => verdict,
        };
        let pressure = match verdict {
            Verdict::Win(_) => Some(usize::from(only_checks_hold_out(&next))),
            Verdict::Draw if is_drawn && can_win => pressure(position, mv, PRESSING_MOVES),
            Verdict::Draw => position.kind_at(mv.to()).map(|_| 0),
            Verdict::Loss(_) => None,
        };
        // A defender who has met one position well is tried in another.
        let is_new = !is_drawn || occurrences(judge, &next) == 0;
        // Among equals a quiet move comes first, so that no run of checks becomes perpetual.
        let rank = (pressure.is_some(), repetition.is_none(), is_new, pressure, !next.in_check());
        // Where every way to win repeats, that is still better than to give the win up.
        Some((verdict, by_table, rank, mv))
    });
    rated.max().map(|(verdict, .., mv)| (mv, verdict))
}

/// Whether some reply to `mv` draws by repetition.
pub fn lets_reply_draw(judge: &Judge, mv: Move) -> bool {
    let next = judge.position().after(mv);
    let mut repeating = next.moves().filter(|&reply| occurrences(judge, &next.after(reply)) >= 2);
    repeating.any(|reply| {
        let mut judge = judge.clone();
        let is_played = judge.play(mv).is_ok() && judge.play(reply).is_ok();
        is_played && judge.ruling().is_some_and(|ruling| ruling.outcome.winner().is_none())
    })
}

fn occurrences(judge: &Judge, position: &Position) -> usize {
    judge.positions().iter().filter(|earlier| earlier.key() == position.key()).count()
}

/// Whether each longest defence is a check. A win by perpetual check must go through such positions.
fn only_checks_hold_out(position: &Position) -> bool {
    let longest = probe(position);
    let mut replies = position.moves().map(|mv| position.after(mv));
    replies.all(|next| next.in_check() || probe(&next).map(Verdict::before_move) < longest)
}
