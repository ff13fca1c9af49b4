//! Whether a move solves a puzzle. The stored line is one solution, not the only one.

use super::{Goal, Puzzle};
use crate::grade::before_reply;
use crate::{Attack, Explanation, Grade, Prover, Scout};
use xiangqi_engine::{Line, Score};
use xiangqi_rules::board::Move;
use xiangqi_rules::judge::{Judge, MoveLimit};

const SEARCH_NODES: u64 = 120_000;
/// Enough to settle any mate in four, and well under a second on a phone.
const PROOF_NODES: u64 = 3_000_000;
/// How much less than the stored move another may win, on the engine's scale.
const TOLERANCE: i32 = 120;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Solved,
    /// Right so far. The line is the defence, and then a way to finish.
    Continues(Vec<Move>),
    /// It mates too, but not in time.
    Slower,
    /// With the best reply, and what that wins if anything.
    Wrong {
        reply: Option<Move>,
        why: Option<Box<Explanation>>,
    },
}

impl Puzzle {
    /// The verdict on the legal move `mv`, made after `played`. `plan` is the known way on from
    /// there: at first the puzzle's line, and later the rest of the last [`Verdict::Continues`].
    pub fn judge(
        &self,
        scout: &mut Scout<'_>,
        played: &[Move],
        plan: &[Move],
        mv: Move,
    ) -> Verdict {
        let mut before = Judge::new(self.position, MoveLimit::default());
        let replayed = played.iter().all(|&mv| before.play(mv).is_ok());
        let mut after = before.clone();
        if !replayed || after.play(mv).is_err() {
            return Verdict::Wrong { reply: None, why: None };
        }
        match plan {
            _ if !after.position().has_legal_move() => return Verdict::Solved,
            [last] if *last == mv => return Verdict::Solved,
            [first, rest @ ..] if *first == mv => return Verdict::Continues(rest.to_vec()),
            _ => {}
        }
        let reply = scout.reply(&after, SEARCH_NODES);
        let accepted = match self.goal {
            Goal::Mate(moves) => {
                let left = moves.saturating_sub(played.len() as u8 / 2 + 1);
                judge_mate(scout, &after, &reply, left)
            }
            Goal::Improve { played } if played == mv => None,
            Goal::Material | Goal::Improve { .. } => {
                self.is_as_good(scout, &before, plan, &reply).then_some(Verdict::Solved)
            }
        };
        accepted.unwrap_or_else(|| {
            let best = Line { score: Score::DRAW, moves: plan.to_vec() };
            let best = scout.complete(&before, &best);
            let lost = scout.complete(&after, &reply);
            let why = Explanation::punishment(&before, mv, &best, &lost).map(Box::new);
            Verdict::Wrong { reply: reply.moves.first().copied(), why }
        })
    }

    /// Whether the move that `reply` answers does as well as the first of `plan`.
    fn is_as_good(&self, scout: &mut Scout<'_>, game: &Judge, plan: &[Move], reply: &Line) -> bool {
        let mut planned = game.clone();
        if plan.first().is_none_or(|&mv| planned.play(mv).is_err()) {
            return false;
        }
        let wanted = before_reply(scout.reply(&planned, SEARCH_NODES).score);
        let got = before_reply(reply.score);
        match self.goal {
            Goal::Material => got.centi() >= wanted.centi() - TOLERANCE,
            _ => Grade::of(wanted, got) == Grade::Good,
        }
    }
}

/// `game` is after the solver's move, with `left` more allowed. The prover's word is final, and
/// the engine's `reply` is heard only where the proof is too long.
fn judge_mate(scout: &mut Scout<'_>, game: &Judge, reply: &Line, left: u8) -> Option<Verdict> {
    let prove = |attack| Prover::new(attack, PROOF_NODES).defended_line(game.position(), left);
    let proof = match prove(Attack::Checks) {
        Ok(Some(line)) => Ok(Some(line)),
        _ => prove(Attack::Any),
    };
    let mated_in = reply.score.mate().filter(|&moves| moves < 0).map(|moves| -moves);
    let line = match proof {
        Ok(line) => line,
        Err(_) if mated_in.is_some_and(|moves| moves <= left.into()) => {
            Some(scout.complete(game, reply).moves).filter(|line| line.len() % 2 == 0)
        }
        Err(_) => None,
    };
    line.map(Verdict::Continues).or(mated_in.map(|_| Verdict::Slower))
}
