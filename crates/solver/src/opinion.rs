//! What the engine makes of a position that is not proved.
//!
//! A score alone misjudges fortresses, where a lead never comes to anything. So each look is also
//! played out, and a verdict is given only where the score and the games keep agreeing.

use xiangqi_engine::{Engine, Limits, Line, Score};
use xiangqi_rules::board::{Move, Side};
use xiangqi_rules::judge::{Judge, Outcome};

use crate::Budget;

/// Scores from here up are wins that the engine has seen to their end.
const DECISIVE: i32 = 20_000;
/// The leads, in hundredths of a soldier, that count as none, and as enough to win.
pub(crate) const LEVEL: i32 = 100;
pub(crate) const WINNING: i32 = 400;
/// A lead beyond this is not called a draw, however often it comes to nothing.
const TOO_LARGE_TO_HOLD: i32 = 800;
/// A lead that grows by more from one look to the next is still changing.
const STEADY: i32 = 80;

/// A game is played out for at most so many plies. It is given up earlier when both sides have seen
/// a crushing lead, or a level score, for so many in a row.
const PLAYOUT_PLIES: usize = 200;
pub(crate) const CRUSHING: i32 = 1800;
const DEAD_LEVEL: i32 = 20;
const AGREED_PLIES: usize = 8;

pub(crate) fn is_decisive(score: Score) -> bool {
    score.centi().abs() >= DECISIVE
}

pub(crate) fn plies_to_mate(line: &Line) -> Option<u8> {
    let moves = line.score.mate()?;
    u8::try_from(if moves > 0 { 2 * moves - 1 } else { -2 * moves }).ok()
}

/// One search of the position, and the game that followed from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Look {
    /// Red's.
    pub(crate) lead: i32,
    pub(crate) played_out: Option<Outcome>,
}

/// The likely outcome, from ever longer looks.
pub(crate) fn opinion(looks: &[Look]) -> Option<Outcome> {
    let last = looks.last()?;
    let leader = Outcome::win_for(if last.lead > 0 { Side::Red } else { Side::Black });
    if last.lead.abs() >= DECISIVE {
        return Some(leader);
    }
    let [before, _] = looks.last_chunk()?;
    let (lead, earlier) = (last.lead.abs(), before.lead * if last.lead > 0 { 1 } else { -1 });
    let mut games = looks.iter().rev().filter_map(|look| look.played_out);
    let games = [games.next()?, games.next()?];
    let drawn = games.iter().filter(|&&outcome| outcome == Outcome::Draw).count();
    if lead.min(earlier) >= WINNING && 4 * lead >= 3 * earlier && games == [leader; 2] {
        return Some(leader);
    }
    let is_level = lead.max(earlier.abs()) <= LEVEL && drawn > 0;
    let is_fortress = lead < TOO_LARGE_TO_HOLD && lead <= earlier.abs() + STEADY && drawn == 2;
    (is_level || is_fortress).then_some(Outcome::Draw)
}

/// Plays on from `opening` with so many `nodes` a move. `None` if the budget ends first.
pub(crate) fn play_out(
    engine: &mut Engine,
    game: &Judge,
    opening: &[Move],
    nodes: u64,
    budget: &mut Budget<'_>,
) -> Option<Outcome> {
    let mut game = game.clone();
    let mut opening = opening.iter();
    let mut leads = Vec::new();
    while leads.len() < PLAYOUT_PLIES && !budget.is_spent() {
        if let Some(ruling) = game.ruling() {
            return Some(ruling.outcome);
        }
        if let Some(&mv) = opening.next() {
            game.play(mv).ok()?;
            continue;
        }
        let limits = Limits { nodes: Some(nodes), ..Limits::default() };
        let line = budget.analyse(engine, &game, limits, &mut |_| {}).lines.into_iter().next()?;
        leads.push(reds_lead(&game, &line));
        if let Some(outcome) = foregone(&leads).filter(|_| !budget.is_spent()) {
            return Some(outcome);
        }
        game.play(line.moves[0]).ok()?;
    }
    None
}

pub(crate) fn reds_lead(game: &Judge, line: &Line) -> i32 {
    line.score.centi() * i32::from(game.position().turn().forward())
}

fn foregone(leads: &[i32]) -> Option<Outcome> {
    let last = *leads.last()?;
    let leader = Outcome::win_for(if last > 0 { Side::Red } else { Side::Black });
    if last.abs() >= DECISIVE {
        return Some(leader);
    }
    let leads = leads.last_chunk::<AGREED_PLIES>()?;
    if leads.iter().all(|lead| lead * last.signum() >= CRUSHING) {
        return Some(leader);
    }
    leads.iter().all(|lead| lead.abs() <= DEAD_LEVEL).then_some(Outcome::Draw)
}
