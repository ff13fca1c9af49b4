//! The random positions that stages begin as.

use fastrand::Rng;

use super::syllabus::{Order, cast};
use crate::scatter::{Chances, force, scatter};
use xiangqi_coach::{MateName, Topic};
use xiangqi_rules::board::{Kind, Piece, Position, Setup, Side, Square};

const ATTACKERS: Chances = &[
    (Kind::Chariot, &[45, 15]),
    (Kind::Cannon, &[45, 20]),
    (Kind::Horse, &[45, 15]),
    (Kind::Soldier, &[50, 30]),
];
const DEFENDERS: Chances = &[
    (Kind::Advisor, &[60, 55]),
    (Kind::Elephant, &[45, 30]),
    (Kind::Horse, &[10]),
    (Kind::Cannon, &[10]),
];
/// What is left when the play ends in the tables.
const REMNANT: [Chances; 2] = [
    &[
        (Kind::Soldier, &[45, 30]),
        (Kind::Horse, &[30]),
        (Kind::Cannon, &[25]),
        (Kind::Advisor, &[35, 20]),
        (Kind::Elephant, &[30, 20]),
    ],
    &[
        (Kind::Chariot, &[55]),
        (Kind::Soldier, &[55, 30]),
        (Kind::Horse, &[20]),
        (Kind::Advisor, &[35]),
        (Kind::Elephant, &[30]),
    ],
];
/// What Black's own threat is made of.
const RAIDERS: [Kind; 8] = {
    use Kind::{Cannon, Chariot, Horse, Soldier};
    [Soldier, Soldier, Soldier, Soldier, Chariot, Chariot, Horse, Cannon]
};

/// A position with the pieces that the order needs, unless chance gave it too many.
pub(super) fn sketch(
    Order { topic, most_pieces, .. }: Order,
    random: &mut Rng,
) -> Option<Position> {
    let mut forces = match topic {
        Topic::WonEndings => REMNANT.map(|chances| force(chances, random)),
        Topic::Pattern(MateName::Stalemate) => {
            let first = *random.choice(&[Kind::Soldier, Kind::Horse, Kind::Cannon])?;
            [
                [first].into_iter().chain(random.bool().then_some(Kind::Soldier)).collect(),
                force(&DEFENDERS[..2], random),
            ]
        }
        _ => [force(ATTACKERS, random), force(DEFENDERS, random)],
    };
    if let Topic::Pattern(name) = topic {
        for (force, cast) in forces.iter_mut().zip(cast(name)) {
            force.retain(|kind| !cast.contains(kind));
            force.extend(cast);
        }
    }
    if forces.concat().len() as u32 + 2 > most_pieces {
        return None;
    }
    let mut setup = scatter(&forces, random).setup();
    add_raiders(&mut setup, if topic == Topic::QuietMoves { 2 } else { 0 }, random);
    setup.validate().ok()
}

/// Puts up to `count` black pieces near Red's palace.
pub(super) fn add_raiders(setup: &mut Setup, count: usize, random: &mut Rng) {
    for _ in 0..count {
        let piece = Piece::new(Side::Black, RAIDERS[random.usize(..RAIDERS.len())]);
        // Two chariots make any threat, and so would be in every stage.
        let is_second = piece.kind == Kind::Chariot && setup.board.contains(&Some(piece));
        let files = if piece.kind == Kind::Soldier { 2..7 } else { 0..9 };
        let ranks = if piece.kind == Kind::Soldier { 1..3 } else { 0..5 };
        if let Some(at) = Square::new(random.u8(files), random.u8(ranks)).filter(|_| !is_second) {
            setup.board[at.index()].get_or_insert(piece);
        }
    }
}
