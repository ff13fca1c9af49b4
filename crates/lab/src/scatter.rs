//! Positions made up at random, in the manner of composed endgames: few pieces, generals with few
//! guards, and soldiers at both palaces.

use fastrand::Rng;

use xiangqi_rules::board::{Kind, Piece, Position, Setup, Side, Square};

/// One side's pieces, but for its general.
pub(crate) type Force = Vec<Kind>;

/// For each kind, the percentage chance of a first such piece, then of a second, and so on.
pub(crate) type Chances = &'static [(Kind, &'static [u8])];

/// A side of a street endgame.
pub(crate) const STREET: Chances = &[
    (Kind::Soldier, &[92, 70, 50, 25]),
    (Kind::Chariot, &[62, 18]),
    (Kind::Cannon, &[35, 15]),
    (Kind::Horse, &[22, 10]),
    (Kind::Elephant, &[45, 30]),
    (Kind::Advisor, &[25, 45]),
];

pub(crate) fn force(chances: Chances, random: &mut Rng) -> Force {
    let mut force = Force::new();
    for &(kind, percentages) in chances {
        let count = percentages.iter().take_while(|&&percent| random.u8(..100) < percent).count();
        force.extend(std::iter::repeat_n(kind, count));
    }
    force
}

/// Red's force and Black's on the board, with Red to move and nobody in check.
pub(crate) fn scatter(forces: &[Force; 2], random: &mut Rng) -> Position {
    loop {
        let mut setup = Setup::EMPTY;
        for (side, force) in Side::ALL.into_iter().zip(forces) {
            for &kind in [Kind::General].iter().chain(force) {
                place(&mut setup, Piece::new(side, kind), random);
            }
        }
        if let Some(position) = setup.validate().ok().filter(|position| !position.in_check()) {
            return position;
        }
    }
}

/// Puts `piece` on a free point, if it has one: most often where a composer would.
pub(crate) fn place(setup: &mut Setup, piece: Piece, random: &mut Rng) {
    let is_free = |&at: &Square| setup.board[at.index()].is_none() && piece.may_stand_on(at);
    let lots = |at| std::iter::repeat_n(at, appeal(piece, at));
    let lots: Vec<_> = Square::all().filter(is_free).flat_map(lots).collect();
    if let Some(square) = random.choice(lots) {
        setup.board[square.index()] = Some(piece);
    }
}

/// From 1 to 8.
fn appeal(piece: Piece, square: Square) -> usize {
    match (piece.kind, square.rank_from(piece.side), square.file().abs_diff(4)) {
        (Kind::General, 0, _) | (Kind::Soldier, 7 | 8, 0..=1) => 8,
        (Kind::Soldier, 7 | 8, 2) | (Kind::Elephant, 2, 0) | (Kind::Horse, 5..=8, _) => 4,
        (Kind::Soldier, 3 | 4, _) | (Kind::Elephant | Kind::Advisor, 0 | 1, _) => 2,
        _ => 1,
    }
}
