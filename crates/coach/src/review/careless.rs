//! Pieces left hanging. They are counted in a lost game too, where they no longer move the graph.

use super::ReviewedMove;
use crate::Grade;
use crate::material::{exchange, hanging, taken, worth};
use xiangqi_rules::board::{Kind, Move, Position, Side, Square};
use xiangqi_rules::judge::Judge;

/// With so little left, a further piece costs too few chances to be graded.
const HOPELESS: f32 = 0.04;

/// The pieces that `side` left to be taken from `first_ply` on, the dearest first. One that hangs
/// for several moves counts once.
pub(super) fn left_hanging(
    game: &Judge,
    verdicts: &[ReviewedMove],
    side: Side,
    first_ply: usize,
) -> Vec<Kind> {
    let mut kinds = Vec::new();
    let mut counted = Vec::<Square>::new();
    for (ply, verdict) in
        verdicts.iter().enumerate().skip(first_ply).filter(|(_, m)| m.side == side)
    {
        let (before, after) = (&game.positions()[ply], &game.positions()[ply + 1]);
        let captures = hanging(after, side);
        counted.retain(|&point| captures.iter().any(|capture| capture.to() == point));
        for capture in captures {
            let point = capture.to();
            if exchange(after, capture) > taken(before, verdict.played)
                && !counted.contains(&point)
                && is_real(verdict, verdicts.get(ply + 1), point)
                && could_be_saved(before, verdict.played, point)
            {
                counted.push(point);
                kinds.extend(after.kind_at(point));
            }
        }
    }
    kinds.sort_by_key(|&kind| (-worth(kind), kind.index()));
    kinds
}

/// A piece that only seems to hang is a sacrifice or a trap. Best play must take it; or, where the
/// game is decided and all moves score alike, the opponent did take it and lost nothing by that.
fn is_real(verdict: &ReviewedMove, next: Option<&ReviewedMove>, point: Square) -> bool {
    let reply = verdict.evidence.as_ref().and_then(|evidence| evidence.reply.moves.first());
    let was_taken = next.is_some_and(|next| next.played.to() == point && !next.is_blamed());
    let is_lost = verdict.had() <= HOPELESS && verdict.grade != Grade::Best;
    reply.is_some_and(|reply| reply.to() == point)
        || (was_taken && (verdict.grade >= Grade::Inaccuracy || is_lost))
}

/// Whether some other move would have left less than the piece on `point` to be won.
fn could_be_saved(before: &Position, played: Move, point: Square) -> bool {
    let after = before.after(played);
    let exposure = |position: &Position, only: Option<Square>| {
        let captures = hanging(position, before.turn()).into_iter();
        let captures = captures.filter(|capture| only.is_none_or(|point| capture.to() == point));
        captures.map(|capture| exchange(position, capture)).max().unwrap_or(0)
    };
    let loss = exposure(&after, Some(point));
    before.moves().any(|mv| exposure(&before.after(mv), None) < loss)
}
