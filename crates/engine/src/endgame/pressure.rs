//! How the stronger side plays for a win in an ending that the tables call drawn.

use super::{Verdict, probe};
use xiangqi_rules::board::{Kind, Move, Position};

/// All of the defender's ways lose.
const CERTAIN: usize = 10_000;

/// How likely a defender who moves at random is to go wrong within `moves` moves after `mv`.
/// `None` if it gives away the result, or the means to win: an attacker, or a soldier's use.
pub(super) fn pressure(position: &Position, mv: Move, moves: u8) -> Option<usize> {
    let is_soldier = position.kind_at(mv.from()) == Some(Kind::Soldier);
    if is_soldier && mv.to().rank_from(position.turn()) == 9 {
        return None;
    }
    let next = position.after(mv);
    let mut sum = 0;
    let mut replies = 0;
    for reply in next.moves() {
        let after = next.after(reply);
        replies += 1;
        sum += match probe(&after)? {
            Verdict::Win(_) => CERTAIN,
            Verdict::Loss(_) => return None,
            Verdict::Draw if next.kind_at(reply.to()).is_some_and(is_attacker) => return None,
            Verdict::Draw if moves == 1 => 0,
            Verdict::Draw => {
                after.moves().filter_map(|mv| pressure(&after, mv, moves - 1)).max()?
            }
        };
    }
    Some(sum.checked_div(replies).unwrap_or(CERTAIN))
}

pub(super) fn is_attacker(kind: Kind) -> bool {
    matches!(kind, Kind::Chariot | Kind::Horse | Kind::Cannon | Kind::Soldier)
}
