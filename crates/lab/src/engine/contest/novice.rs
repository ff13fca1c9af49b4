//! The weakest opponents, against which the first level is measured.

use fastrand::Rng;

use xiangqi_rules::board::{Move, Position, Side, Square};

/// What beginners are taught that the pieces are worth, by kind.
const WORTH: [i32; 7] = [100, 2, 2, 4, 9, 4, 1];

/// A model of someone who has just learnt the moves: they see mate in one, take what is free,
/// save an attacked piece four times in five, and otherwise move at random, though four times in
/// five not onto a point where the piece is simply lost.
pub(super) fn beginner(position: &Position, random: &mut Rng) -> Option<Move> {
    let mut moves = position.legal_moves();
    random.shuffle(&mut moves);
    if let Some(&mate) = moves.iter().find(|&&mv| !position.after(mv).has_legal_move()) {
        return Some(mate);
    }
    let side = position.turn();
    let gain = |mv: Move| worth(position, mv.to()) - risk(&position.after(mv), mv.to(), side);
    let is_attentive = random.u32(..5) > 0;
    let rescue = |mv: Move| if is_attentive { risk(position, mv.from(), side) } else { 0 };
    let urge = |&mv: &Move| if is_attentive { gain(mv) + rescue(mv) } else { gain(mv).max(0) };
    moves.into_iter().max_by_key(urge)
}

fn worth(position: &Position, square: Square) -> i32 {
    position.kind_at(square).map_or(0, |kind| WORTH[kind.index()])
}

/// What `side` stands to lose if its piece on `square` is taken, and it takes back if it can.
fn risk(position: &Position, square: Square, side: Side) -> i32 {
    if square == position.general(side) {
        return 0;
    }
    let attackers = position.attackers(square, position.occupied());
    let worths = (attackers & position.side(!side)).into_iter().map(|from| worth(position, from));
    let is_defended = (attackers & position.side(side)).any();
    worths
        .min()
        .map_or(0, |least| (worth(position, square) - i32::from(is_defended) * least).max(0))
}
