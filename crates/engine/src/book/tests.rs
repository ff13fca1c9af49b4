//! The shipped book.

use std::collections::HashSet;

use super::*;
use xiangqi_rules::judge::MoveLimit;
use xiangqi_rules::samples::{moves, mv, outside_table, position};

fn game(line: &str) -> Judge {
    let mut judge = Judge::new(Position::start(), MoveLimit::default());
    for mv in moves(line) {
        judge.play(mv).unwrap();
    }
    judge
}

fn book_game(seed: u64) -> Judge {
    let mut judge = game("");
    while let Some(mv) = pick(judge.position(), seed) {
        assert!(contains(judge.position(), mv));
        judge.play(mv).unwrap();
        assert!(judge.moves().len() <= LONGEST_LINE);
    }
    judge
}

#[test]
fn games_from_the_book_are_legal_named_and_varied() {
    let games: Vec<_> = (0..200).map(book_game).collect();
    assert!(games.iter().all(|game| name(game).is_some() && game.ruling().is_none()));
    assert!(games.iter().map(Judge::moves).collect::<HashSet<_>>().len() > 180);
    assert_eq!(book_game(7), games[7]);
}

#[test]
fn the_central_cannon_is_the_commonest_first_move_from_either_wing() {
    let times =
        |first| (0..1000).filter(|&s| pick(&Position::start(), s) == Some(mv(first))).count();
    assert!(times("h2e2").min(times("b2e2")) > times("c3c4").max(times("g0e2")));
    assert!(times("g0e2") > times("a3a4"));
}

#[test]
fn a_mirror_image_has_the_mirrored_moves_and_the_same_name() {
    for seed in 0..20 {
        let original = book_game(seed);
        let mut mirrored = game("");
        for &mv in original.moves() {
            assert!(contains(mirrored.position(), mv.mirrored()));
            mirrored.play(mv.mirrored()).unwrap();
        }
        assert_eq!(name(&mirrored), name(&original));
    }
}

#[test]
fn a_transposition_finds_the_book_again() {
    // The main line brings Black's chariot out before the second horse.
    let transposed = game("h2e2 h9g7 h0g2 b9c7 i0h0 i9h9");
    assert_eq!(name(&transposed), Some("opening-screen-horses"));
    assert!(contains(transposed.position(), mv("c3c4")));
}

#[test]
fn the_last_named_position_names_the_game() {
    assert_eq!(name(&game("")), None);
    assert_eq!(name(&game("h2e2")), Some("opening-central-cannon"));
    assert_eq!(name(&game("h2e2 h7e7 e0e1 e9e8")), Some("opening-same-direction-cannons"));
    assert_eq!(name(&game("h2e2 b7e7")), Some("opening-opposite-direction-cannons"));
    assert_eq!(name(&game("e0e1")), None);
}

#[test]
fn blunders_and_strange_positions_are_not_in_the_book() {
    assert!(!contains(&Position::start(), mv("h2h9")));
    assert_eq!(pick(&position("4k4/9/9/9/9/9/P8/9/9/3K5 w"), 0), None);
}

#[test]
fn a_damaged_book_is_refused() {
    for text in ["h2e2", "h2e2 x", " h2e2 1", "h2e2 1\n h2e2 1", "h2e3 1"] {
        assert!(Tree::read(text).is_none(), "{text}");
    }
}

#[test]
#[ignore = "needs the outside data"]
fn the_book_covers_six_plies_of_four_master_games_in_five() {
    let games = outside_table("games.tsv");
    let is_covered = |row: &&Vec<String>| {
        let mut position = Position::start();
        moves(&row[1]).into_iter().take(6).all(|mv| {
            let known = contains(&position, mv);
            position.make(mv);
            known
        })
    };
    let covered = games.iter().filter(is_covered).count();
    println!("{covered} of {} games", games.len());
    assert!(5 * covered >= 4 * games.len());
}
