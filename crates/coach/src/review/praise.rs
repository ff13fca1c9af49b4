//! Moves that were hard to find, and mattered.

use super::course::Course;
use super::{LEADING, ReviewedMove, Rewinder, WINNING};
use crate::material::{exchange, hanging, taken, worth};
use crate::{Grade, Scout, Tactic, Variation};
use xiangqi_engine::Limits;
use xiangqi_rules::board::{Kind, Move, Position};
use xiangqi_rules::judge::Judge;

/// How much more of the winning chances it must keep than any other move.
const MARGIN: f32 = 0.25;
/// What a search of this depth plays, a careful player sees.
const PLAIN_DEPTH: u32 = 2;

#[derive(Clone, Debug, PartialEq)]
pub struct Praise {
    /// The mover's winning chances after the next best move.
    pub otherwise: f32,
    /// Best play, from the move itself.
    pub line: Variation,
}

/// What a praised move did that no other would have.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Merit {
    /// The id of its message.
    pub id: &'static str,
    pub tactic: Option<Tactic>,
}

impl Merit {
    pub const IDS: [&str; 4] = ["only-win", "only-lead", "only-defence", "strongest"];
}

impl ReviewedMove {
    pub fn merit(&self, before: &Position) -> Option<Merit> {
        let Praise { otherwise, line } = self.praise.as_ref()?;
        let [only_win, only_lead, only_defence, strongest] = Merit::IDS;
        let id = match self.kept() {
            kept if kept >= WINNING && *otherwise < LEADING => only_win,
            kept if kept >= LEADING && *otherwise < 0.55 => only_lead,
            kept if kept < LEADING && *otherwise < 0.25 => only_defence,
            _ => strongest,
        };
        let tactic =
            Tactic::find(before, line, None).filter(|tactic| tactic.gain() >= worth(Kind::Advisor));
        Some(Merit { id, tactic })
    }
}

fn is_sacrifice(position: &Position, mv: Move) -> bool {
    exchange(position, mv) <= -worth(Kind::Advisor)
}

/// Whether move `ply` is far better than any other, and is not what anyone would play: a capture
/// that pays, a retreat from an attack, or an answer to a check.
pub(super) fn stands_out(
    game: &Judge,
    ply: usize,
    verdict: &ReviewedMove,
    otherwise: Option<f32>,
) -> bool {
    let (position, mv) = (&game.positions()[ply], verdict.played);
    let is_obvious = || {
        let flees = hanging(position, verdict.side).iter().any(|threat| threat.to() == mv.from());
        let takes_back = ply > 0 && game.moves()[ply - 1].to() == mv.to();
        position.in_check()
            || takes_back
            || !position.after(mv).has_legal_move()
            || (!is_sacrifice(position, mv) && (flees || taken(position, mv) > 0))
    };
    verdict.grade == Grade::Best
        && otherwise.is_some_and(|otherwise| verdict.kept() - otherwise >= MARGIN)
        && !is_obvious()
}

pub(super) fn find(
    scout: &mut Scout<'_>,
    game: Rewinder,
    course: &Course,
    ply: usize,
    verdict: &ReviewedMove,
) -> Option<Praise> {
    let otherwise = course.otherwise(ply);
    if !stands_out(game.game, ply, verdict, otherwise) {
        return None;
    }
    let before = game.at(ply);
    scout.engine.clear();
    let limits = Limits { depth: Some(PLAIN_DEPTH), ..Limits::default() };
    let plain = scout.engine.analyse(&before, &limits, scout.stop, &mut |_| {}).lines;
    let is_hard = plain.first().is_some_and(|line| line.moves[0] != verdict.played)
        || is_sacrifice(before.position(), verdict.played);
    let otherwise = otherwise.filter(|_| is_hard)?;
    Some(Praise { otherwise, line: scout.complete(&before, &course.line(ply)) })
}
