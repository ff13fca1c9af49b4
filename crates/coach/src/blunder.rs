//! The question before a blunder: "are you sure?"

use std::sync::atomic::AtomicBool;

use super::grade::before_reply;
use super::{Explanation, Grade, Scout};
use xiangqi_engine::Engine;
use xiangqi_rules::board::Move;
use xiangqi_rules::judge::Judge;

/// Only a move that looks bad at a glance makes the player wait for the longer search.
const NODES: [u64; 2] = [8_000, 60_000];
/// A learner would rather play on than be warned of what they could not follow.
const LONGEST_WARNING: usize = 7;

/// What would follow a move. The explanation's marks belong on the position after that move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    /// The move that punishes it, unless the move itself ends the game.
    pub reply: Option<Move>,
    pub explanation: Explanation,
}

/// A warning if `mv` needlessly loses a piece or the game. It never speaks of a missed chance,
/// which would be a hint that nobody asked for.
pub fn check_blunder(
    engine: &mut Engine,
    game: &Judge,
    mv: Move,
    stop: &AtomicBool,
) -> Option<Warning> {
    let mut after = game.clone();
    after.play(mv).ok()?;
    let mut scout = Scout { engine, stop };
    let mut suspect = |nodes| {
        let (best, reply) = (scout.best(game, nodes), scout.reply(&after, nodes));
        let grade = Grade::of(best.score, before_reply(reply.score));
        (best.moves.first() != Some(&mv) && grade >= Grade::Inaccuracy)
            .then_some((grade, best, reply))
    };
    let (grade, best, reply) = suspect(NODES[0]).and_then(|_| suspect(NODES[1]))?;
    let (best, reply) = (scout.complete(game, &best), scout.complete(&after, &reply));
    let explanation = Explanation::punishment(game, mv, &best, &reply)?;
    let is_grave = match &explanation {
        Explanation::Allows { tactic, .. } => {
            tactic.line.len() <= LONGEST_WARNING
                && (tactic.is_decisive() || grade == Grade::Blunder)
        }
        _ => grade >= Grade::Mistake,
    };
    let reply = explanation.line().first().copied();
    (is_grave && !scout.is_stopped()).then_some(Warning { reply, explanation })
}
