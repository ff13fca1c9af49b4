//! The fast generator against known counts and against a slow one with no tables.

use proptest::prelude::*;

use crate::board::{Kind, Move, Piece, Position, Side, Square};
use crate::samples::{outside_table, position, random_game, seeded};

type Board = [Option<Piece>; Square::COUNT];

fn every_pair() -> impl Iterator<Item = Move> {
    Square::all().flat_map(|from| Square::all().map(move |to| Move::new(from, to)))
}

/// The rules of movement, read straight off the rule book. A general "takes" a facing one.
fn can_go(board: &Board, from: Square, to: Square) -> bool {
    let Some(Piece { side, kind }) = board[from.index()] else { return false };
    let target = board[to.index()];
    let dx = to.file() as i8 - from.file() as i8;
    let dy = to.rank() as i8 - from.rank() as i8;
    let empty = |x, y| board[from.offset(x, y).unwrap().index()].is_none();
    let in_the_way = ((dx == 0) != (dy == 0))
        .then(|| (1..(dx + dy).abs()).filter(|n| !empty(n * dx.signum(), n * dy.signum())).count());
    let takes_general = target.is_some_and(|piece| piece.kind == Kind::General);
    target.is_none_or(|piece| piece.side != side)
        && match kind {
            Kind::General if takes_general => in_the_way == Some(0),
            Kind::General => dx.abs() + dy.abs() == 1 && to.in_palace(side),
            Kind::Advisor => (dx * dy).abs() == 1 && to.in_palace(side),
            Kind::Elephant => {
                (dx.abs(), dy.abs()) == (2, 2) && to.half() == side && empty(dx / 2, dy / 2)
            }
            Kind::Horse => (dx * dy).abs() == 2 && empty(dx / 2, dy / 2),
            Kind::Chariot => in_the_way == Some(0),
            Kind::Cannon => in_the_way == Some(usize::from(target.is_some())),
            Kind::Soldier => {
                (dx, dy) == (0, side.forward()) || ((dx.abs(), dy) == (1, 0) && from.half() != side)
            }
        }
}

fn general_can_be_taken(board: &Board, side: Side) -> bool {
    let is_general = |s: &Square| board[s.index()] == Some(Piece::new(side, Kind::General));
    let general = Square::all().find(is_general).unwrap();
    Square::all().any(|from| can_go(board, from, general))
}

fn slow_moves(position: &Position) -> Vec<Move> {
    let board = position.setup().board;
    every_pair()
        .filter(|mv| board[mv.from().index()].is_some_and(|piece| piece.side == position.turn()))
        .filter(|mv| can_go(&board, mv.from(), mv.to()))
        .filter(|mv| {
            let mut next = board;
            next[mv.to().index()] = next[mv.from().index()].take();
            !general_can_be_taken(&next, position.turn())
        })
        .collect()
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn generator_legality_test_and_refusals_agree_with_the_slow_generator(seed: u64) {
        for (position, _) in random_game(seed, 250) {
            let expected = slow_moves(&position);
            let mut generated = position.legal_moves().to_vec();
            generated.sort();
            prop_assert_eq!(&generated, &expected, "{}", position);
            let legal: Vec<_> = every_pair().filter(|&mv| position.is_legal(mv)).collect();
            prop_assert_eq!(&legal, &expected, "{}", position);
            let allowed: Vec<_> = every_pair().filter(|&mv| position.check_move(mv).is_ok()).collect();
            prop_assert_eq!(&allowed, &expected, "{}", position);
            let in_check = general_can_be_taken(&position.setup().board, position.turn());
            prop_assert_eq!(position.in_check(), in_check);
        }
    }
}

#[test]
fn perft_from_the_start() {
    let counts = [0, 1, 2, 3, 4].map(|depth| Position::start().perft(depth));
    assert_eq!(counts, [1, 44, 1_920, 79_666, 3_290_240]);
}

#[test]
#[ignore = "needs the outside data"]
fn perft_matches_the_outside_counts() {
    for row in outside_table("perft.tsv") {
        let count = position(&row[0]).perft(row[1].parse().unwrap());
        assert_eq!(count.to_string(), row[2], "{}", row[3]);
    }
}
