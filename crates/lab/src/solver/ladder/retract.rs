//! Takes back a move that might have led to a position.

use fastrand::Rng;

use xiangqi_rules::board::{Bitboard, Kind, Move, Piece, Position, Side, Square, attacks};

/// What the move may have captured. Black's captures are Red's sacrifices, so they are common.
const TAKEN: [(u8, &[Kind]); 2] = {
    use Kind::{Advisor, Cannon, Chariot, Elephant, Horse, Soldier};
    [
        (15, &[Advisor, Advisor, Elephant, Horse, Cannon]),
        (45, &[Chariot, Chariot, Horse, Cannon, Soldier, Soldier]),
    ]
};

/// A position one random move earlier. Most tries come to nothing.
pub(super) fn retract(position: &Position, random: &mut Rng) -> Option<Position> {
    let side = !position.turn();
    let to = match side == Side::Black && random.bool() {
        true => position.general(side),
        false => random.choice(position.side(side).into_iter().collect::<Vec<_>>())?,
    };
    let piece = position.piece_at(to)?;
    let walker = if piece.kind == Kind::Cannon { Piece::new(side, Kind::Chariot) } else { piece };
    let could_come = |&from: &Square| {
        piece.may_stand_on(from) && attacks::of(walker, from, Bitboard::EMPTY).contains(to)
    };
    let from =
        random.choice((!position.occupied()).into_iter().filter(could_come).collect::<Vec<_>>())?;
    let (percent, kinds) = TAKEN[side.index()];
    let taken = random.choice(kinds).filter(|_| random.u8(..100) < percent);
    let mut setup = position.setup();
    setup.board[from.index()] = Some(piece);
    setup.board[to.index()] = taken.map(|&kind| Piece::new(!side, kind));
    setup.turn = side;
    setup.validate().ok().filter(|before| before.is_legal(Move::new(from, to)))
}
