//! Grades every move of a game.
//!
//! A review keeps only what the searches found. Explanations are worked out from that when they
//! are asked for, so a stored review gains from every later improvement to them.

use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};

use super::grade::before_reply;
use super::{Explanation, Grade, Scout, Variation};
use xiangqi_engine::{Engine, Line};
use xiangqi_rules::board::{Move, Setup, Side};
use xiangqi_rules::judge::Judge;

/// Every position gets a glance.
const GLANCE_NODES: u64 = 2_500;
/// The worse a move looks, the longer it is looked at before it is blamed.
const LONGER_LOOKS: [(Grade, u64); 3] =
    [(Grade::Inaccuracy, 7_000), (Grade::Blunder, 20_000), (Grade::Blunder, 45_000)];
const TURNING_POINTS: usize = 3;

/// The verdict on a game's first moves, or on all of them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Review {
    pub moves: Vec<ReviewedMove>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReviewedMove {
    pub side: Side,
    #[serde(rename = "move")]
    pub played: Move,
    pub best: Move,
    pub grade: Grade,
    /// Red's winning chances after the move, from 0 to 1.
    pub chance: f32,
    /// The winning chances that the move gave up.
    pub loss: f32,
    /// Kept for an inaccuracy or worse.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub evidence: Option<Evidence>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Evidence {
    /// Best play instead of the move.
    pub best: Variation,
    /// Best play after it.
    pub reply: Variation,
}

/// Reviews the moves of `game` that `so_far` does not yet cover, in order, and hands each to
/// `report`. If `stop` is set it returns what is finished, from which a later call carries on.
pub fn review(
    engine: &mut Engine,
    game: &Judge,
    mut so_far: Review,
    stop: &AtomicBool,
    report: &mut dyn FnMut(&ReviewedMove),
) -> Review {
    so_far.keep_agreeing_with(game);
    let mut scout = Scout { engine, stop };
    let is_ours = ends_at_its_first_ruling(game);
    let mut known = None;
    for (ply, &played) in game.moves().iter().enumerate().skip(so_far.moves.len()) {
        let mut judge = rewound(game, ply, is_ours);
        let best = known.take().unwrap_or_else(|| scout.best(&judge, GLANCE_NODES));
        let (reviewed, reply) = assess(&mut scout, &mut judge, played, best);
        if scout.is_stopped() {
            break;
        }
        report(&reviewed);
        so_far.moves.push(reviewed);
        known = Some(reply).filter(|line| !line.moves.is_empty());
    }
    so_far
}

/// Plays `played`, which is legal, and grades it against the glance `best`. Also returns the
/// best reply.
pub(super) fn assess(
    scout: &mut Scout<'_>,
    judge: &mut Judge,
    played: Move,
    mut best: Line,
) -> (ReviewedMove, Line) {
    let before = judge.clone();
    let side = judge.position().turn();
    judge.play(played).expect("only legal moves are assessed");
    let mut reply = scout.reply(judge, GLANCE_NODES);
    let grade = |best: &Line, reply: &Line| {
        let score = before_reply(reply.score);
        if best.moves[0] == played || score.mate() == Some(1) {
            Grade::Best
        } else {
            Grade::of(best.score, score)
        }
    };
    for (suspicion, nodes) in LONGER_LOOKS {
        if grade(&best, &reply) >= suspicion {
            reply = scout.reply(judge, nodes);
            best = scout.best(&before, nodes);
        }
    }
    let grade = grade(&best, &reply);
    let evidence = (grade >= Grade::Inaccuracy).then(|| Evidence {
        best: scout.complete(&before, &best),
        reply: scout.complete(judge, &reply),
    });
    let kept = before_reply(reply.score).win_chance();
    let is_best = grade == Grade::Best;
    let reviewed = ReviewedMove {
        side,
        played,
        best: if is_best { played } else { best.moves[0] },
        grade,
        chance: rounded(if side == Side::Red { kept } else { 1.0 - kept }),
        loss: if is_best { 0.0 } else { rounded((best.score.win_chance() - kept).max(0.0)) },
        evidence,
    };
    (reviewed, reply)
}

fn rounded(chance: f32) -> f32 {
    (chance * 1000.0).round() / 1000.0
}

/// A game that goes on past a ruling was played under other rules of repetition than ours.
fn ends_at_its_first_ruling(game: &Judge) -> bool {
    let mut judge = Judge::new(game.positions()[0], game.limit());
    game.moves().iter().all(|&mv| judge.ruling().is_none() && judge.play(mv).is_ok())
}

/// `game` as it stood after its first `plies`. Without its history, no move can be blamed for a
/// repetition or for the move limit.
fn rewound(game: &Judge, plies: usize, with_history: bool) -> Judge {
    if !with_history {
        let position = game.positions()[plies];
        let fresh = Setup { quiet_plies: 0, ..position.setup() }.validate();
        return Judge::new(fresh.unwrap_or(position), game.limit());
    }
    let mut judge = game.clone();
    while judge.moves().len() > plies && judge.undo().is_some() {}
    judge
}

impl ReviewedMove {
    /// `before` is the game up to this move.
    pub(super) fn explanation(&self, before: &Judge) -> Option<Explanation> {
        let Evidence { best, reply } = self.evidence.as_ref()?;
        Explanation::find(before, self.played, best, reply)
    }
}

impl Review {
    /// Drops the verdicts from the first move on that is not `game`'s, as after an undo.
    pub fn keep_agreeing_with(&mut self, game: &Judge) {
        let plies = self.moves.iter().zip(game.moves()).zip(game.positions());
        let agreeing = plies.take_while(|&((reviewed, &mv), position)| {
            reviewed.played == mv && position.is_legal(reviewed.best)
        });
        self.moves.truncate(agreeing.count());
    }

    /// Why move `ply` of `game`, counted from 0, is an inaccuracy or worse, if that can be proved.
    pub fn explanation(&self, game: &Judge, ply: usize) -> Option<Explanation> {
        let reviewed = self.moves.get(ply).filter(|m| game.moves().get(ply) == Some(&m.played))?;
        reviewed.explanation(&rewound(game, ply, ends_at_its_first_ruling(game)))
    }

    /// From 0 to 100, or `None` before `side` has moved. A move's worth halves with each tenth of
    /// the chances that it gives up, and moves count for less once the game is decided.
    pub fn accuracy(&self, side: Side) -> Option<u8> {
        let mut sum = 0.0;
        let mut weights = 0.0;
        for reviewed in self.moves.iter().filter(|reviewed| reviewed.side == side) {
            let kept = if side == Side::Red { reviewed.chance } else { 1.0 - reviewed.chance };
            let had = (kept + reviewed.loss).clamp(0.0, 1.0);
            let weight = 0.1 + 4.0 * had * (1.0 - had) + 4.0 * reviewed.loss;
            sum += weight * (-10.0 * reviewed.loss).exp2();
            weights += weight;
        }
        (weights > 0.0).then(|| (100.0 * sum / weights).round() as u8)
    }

    /// The plies of the costliest mistakes, in the order of play.
    pub fn turning_points(&self) -> Vec<usize> {
        let mut plies: Vec<_> =
            (0..self.moves.len()).filter(|&ply| self.moves[ply].grade >= Grade::Mistake).collect();
        plies.sort_by(|&a, &b| self.moves[b].loss.total_cmp(&self.moves[a].loss));
        plies.truncate(TURNING_POINTS);
        plies.sort_unstable();
        plies
    }
}
