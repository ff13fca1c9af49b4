//! What the engine makes of a position that is not proved.
//!
//! A score alone misjudges fortresses, where a lead never comes to anything. So each look is also
//! played out, and a verdict is given only where the score and the games keep agreeing.

use xiangqi_engine::{Analysis, Engine, Limits, Line, Score};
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
/// A search's later depths are those of its second half, and at least so many.
const LATE_DEPTHS: usize = 3;

/// A game is played out for at most so many plies. It is given up earlier when both sides have seen
/// a crushing lead, or a level score, for so many in a row.
const PLAYOUT_PLIES: usize = 200;
pub(crate) const CRUSHING: i32 = 1800;
const DEAD_LEVEL: i32 = 10;
const AGREED_PLIES: usize = 8;

pub(crate) fn is_decisive(score: Score) -> bool {
    score.centi().abs() >= DECISIVE
}

pub(crate) fn plies_to_mate(line: &Line) -> Option<u8> {
    let moves = line.score.mate()?;
    u8::try_from(if moves > 0 { 2 * moves - 1 } else { -2 * moves }).ok()
}

/// One search of the position, and the game that followed from it. Leads are Red's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Look {
    pub(crate) lead: i32,
    /// The least and the greatest lead of its later depths.
    pub(crate) span: [i32; 2],
    pub(crate) played_out: Option<Outcome>,
}

impl Look {
    pub(crate) fn of(game: &Judge, depths: &[Analysis]) -> Option<Self> {
        let last = depths.last()?;
        let is_late = |&(back, depth): &(usize, &Analysis)| {
            back < LATE_DEPTHS || 2 * depth.nodes >= last.nodes
        };
        let leads = depths
            .iter()
            .rev()
            .enumerate()
            .take_while(is_late)
            .filter_map(|(_, depth)| Some(reds_lead(game, depth.lines.first()?)));
        Some(Self {
            lead: leads.clone().next()?,
            span: [leads.clone().min()?, leads.max()?],
            played_out: None,
        })
    }
}

/// The likely outcome, from ever longer looks.
pub(crate) fn opinion(looks: &[Look]) -> Option<Outcome> {
    let &Look { lead, span: [least, most], .. } = looks.last()?;
    let leader = win_for_leader(lead);
    if lead.abs() >= DECISIVE {
        return Some(leader);
    }
    let [before, _] = looks.last_chunk()?;
    // From here on, all are seen as the leader sees them.
    let (lead, least, most, earlier) = if lead > 0 {
        (lead, least, most, before.lead)
    } else {
        (-lead, -most, -least, -before.lead)
    };
    let games: Vec<_> =
        looks.iter().rev().take(3).filter_map(|look| look.played_out).take(2).collect();
    if least.min(earlier) >= WINNING && 4 * lead >= 3 * earlier && games == [leader; 2] {
        return Some(leader);
    }
    let drawn = games.iter().filter(|&&outcome| outcome == Outcome::Draw).count();
    let size = most.max(-least);
    let is_level = size <= DEAD_LEVEL || size <= LEVEL && drawn > 0;
    let is_fortress =
        size < TOO_LARGE_TO_HOLD && lead <= earlier.abs().min(least.max(0)) + STEADY && drawn == 2;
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

fn reds_lead(game: &Judge, line: &Line) -> i32 {
    line.score.centi() * i32::from(game.position().turn().forward())
}

fn win_for_leader(reds_lead: i32) -> Outcome {
    Outcome::win_for(if reds_lead > 0 { Side::Red } else { Side::Black })
}

fn foregone(leads: &[i32]) -> Option<Outcome> {
    let last = *leads.last()?;
    let leader = win_for_leader(last);
    if last.abs() >= DECISIVE {
        return Some(leader);
    }
    let leads = leads.last_chunk::<AGREED_PLIES>()?;
    if leads.iter().all(|lead| lead * last.signum() >= CRUSHING) {
        return Some(leader);
    }
    leads.iter().all(|lead| lead.abs() <= DEAD_LEVEL).then_some(Outcome::Draw)
}
