//! Mate, stalemate, perpetual check and the draws.

use super::*;

#[test]
fn checkmate_loses() {
    let judge = judge_after("4k4/R8/1R7/9/9/9/9/9/9/3K5 w", "b7b9");
    assert_eq!(judge.ruling(), Some(Ruling::loss_for(Side::Black, Reason::Checkmate)));
}

#[test]
fn stalemate_loses() {
    let judge = judge_after("3k5/9/3P5/9/9/9/9/9/9/5K3 w", "f0e0");
    assert_eq!(judge.ruling(), Some(Ruling::loss_for(Side::Black, Reason::Stalemate)));
}

#[test]
fn a_board_with_no_attacker_is_drawn() {
    let mut judge = judge_after("3k5/4a4/9/9/9/9/9/9/4p4/2B1KA3 w", "");
    assert_eq!(judge.ruling(), None);
    judge.play(moves("f0e1")[0]).unwrap();
    assert_eq!(judge.ruling(), Some(Ruling::draw(Reason::InsufficientMaterial)));
}

#[test]
fn waiting_moves_draw_at_the_third_occurrence() {
    let mut judge = judge_after(&Position::start().to_string(), &"b0c2 b9c7 c2b0 c7b9 ".repeat(2));
    assert_eq!(judge.ruling(), Some(DRAW));
    while judge.undo().is_some() {
        assert_eq!(judge.ruling(), None);
    }
}

#[test]
fn perpetual_check_loses() {
    assert_eq!(repeating("4k4/R8/9/9/9/9/9/9/9/3K5 w", "a8a9 e9e8 a9a8 e8e9"), RED_CHECKS);
}

#[test]
fn a_soldier_may_not_check_for_ever() {
    assert_eq!(repeating("4k4/5P3/9/9/9/9/9/9/9/3K5 w", "f8e8 e9f9 e8f8 f9e9"), RED_CHECKS);
}

#[test]
fn checking_and_waiting_by_turns_draws() {
    assert_eq!(repeating("4k4/9/R8/9/9/9/9/9/9/3K5 w", "a7a9 e9e8 a9a7 e8e9"), DRAW);
}

#[test]
fn the_whole_stretch_since_the_first_occurrence_is_judged() {
    let start = position("4k4/R8/9/9/9/9/9/9/9/3K5 w");
    let waiting_then_checking = moves("a8b8 e9f9 b8a8 f9e9 a8a9 e9e8 a9a8 e8e9");
    assert_eq!(symmetric_ruling(start, &waiting_then_checking), Some(DRAW));
}

#[test]
fn fifty_moves_each_without_a_capture_draw() {
    let fen = "4k4/9/9/9/9/9/P8/9/9/3K5 w - - 98 60";
    assert_eq!(judge_after(fen, "a3a4").ruling(), None);
    assert_eq!(judge_after(fen, "a3a4 e9e8").ruling(), Some(Ruling::draw(Reason::MoveLimit)));
}

#[test]
fn the_chinese_limit_is_sixty_moves() {
    let ruling = |plies| {
        let start = position(&format!("4k4/9/9/9/9/9/P8/9/9/3K5 w - - {plies} 70"));
        Judge::new(start, MoveLimit::Sixty).ruling()
    };
    assert_eq!([ruling(119), ruling(120)], [None, Some(Ruling::draw(Reason::MoveLimit))]);
}

#[test]
fn mate_on_the_last_move_outranks_the_limit() {
    let judge = judge_after("4k4/R8/1R7/9/9/9/9/9/9/3K5 w - - 99 60", "b7b9");
    assert_eq!(judge.ruling().unwrap().reason, Reason::Checkmate);
}

#[test]
fn at_most_ten_checks_count_towards_the_limit() {
    let after_checks = |pairs| {
        let line = "a8a9 e9e8 a9a8 e8e9 ".repeat(pairs);
        judge_after("4k4/R8/9/9/9/9/9/9/9/3K5 w - - 70 60", &line).plies_left()
    };
    assert_eq!([4, 5, 6, 20].map(after_checks), [14, 10, 10, 10]);
}

#[test]
fn a_capture_starts_both_counts_again() {
    let checks = "a8a9 e9e8 a9a8 e8e9 ".repeat(6);
    let judge = judge_after("4k4/R8/9/p8/9/9/9/9/9/3K5 w - - 70 60", &(checks + "a8a6"));
    assert_eq!(judge.plies_left(), 100);
}

#[test]
fn mutual_perpetual_check_draws() {
    assert_eq!(repeating("4c4/5k3/9/9/5r3/9/4C4/9/5R3/4K4 w", "e3f3 f5e5 f3e3 e5f5"), DRAW);
}
