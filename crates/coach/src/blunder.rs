//! The question before a blunder: "are you sure?"

use std::sync::atomic::AtomicBool;

use super::material::PIECE;
use super::review::assess;
use super::{Explanation, Grade, Scout};
use xiangqi_engine::Engine;
use xiangqi_rules::board::Move;
use xiangqi_rules::judge::Judge;

const GLANCE_NODES: u64 = 8_000;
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
    game.position().play(mv).ok()?;
    let mut scout = Scout { engine, stop };
    let best = scout.best(game, GLANCE_NODES);
    let (reviewed, _) = assess(&mut scout, &mut game.clone(), mv, best);
    let evidence = reviewed.evidence?;
    let explanation = Explanation::punishment(game, mv, &evidence.best, &evidence.reply)?;
    let is_grave = match &explanation {
        Explanation::Allows { tactic, .. } => {
            tactic.line.len() <= LONGEST_WARNING
                && (tactic.gain() >= PIECE || reviewed.grade == Grade::Blunder)
        }
        _ => reviewed.grade >= Grade::Mistake,
    };
    let reply = explanation.line().first().copied();
    (is_grave && !scout.is_stopped()).then_some(Warning { reply, explanation })
}
