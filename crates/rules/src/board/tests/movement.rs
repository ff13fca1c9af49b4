//! Each rule of movement, shown in a position.

use crate::board::{Kind, Position, Refusal};
use crate::samples::{mv, position, square};

fn destinations(fen: &str, from: &str) -> String {
    let moves = position(fen).moves().filter(|mv| mv.from() == square(from));
    let mut names: Vec<_> = moves.map(|mv| mv.to().to_string()).collect();
    names.sort();
    names.join(" ")
}

fn refusal(fen: &str, iccs: &str) -> Refusal {
    position(fen).play(mv(iccs)).unwrap_err()
}

#[test]
fn only_the_side_to_move_moves_and_never_onto_its_own_piece() {
    let start = Position::start();
    assert_eq!(start.play(mv("e4e5")), Err(Refusal::NoPiece));
    assert_eq!(start.play(mv("h7e7")), Err(Refusal::NotYourTurn));
    assert_eq!(start.play(mv("a0a3")), Err(Refusal::OwnPiece));
    assert_eq!(start.play(mv("a0a0")), Err(Refusal::WrongShape(Kind::Chariot)));
}

#[test]
fn general_steps_along_lines_inside_the_palace() {
    let fen = "3k5/9/9/9/9/9/9/5K3/9/9 w";
    assert_eq!(destinations(fen, "f2"), "e2 f1");
    assert_eq!(refusal(fen, "f2f3"), Refusal::LeavesPalace(Kind::General));
    assert_eq!(refusal(fen, "f2e1"), Refusal::WrongShape(Kind::General));
}

#[test]
fn advisor_steps_diagonally_inside_the_palace() {
    let fen = "3k5/9/9/9/9/9/9/5A3/9/4K4 w";
    assert_eq!(destinations(fen, "f2"), "e1");
    assert_eq!(refusal(fen, "f2g3"), Refusal::LeavesPalace(Kind::Advisor));
}

#[test]
fn elephant_cannot_cross_the_river() {
    let fen = "3k5/9/9/9/9/2B6/9/9/9/4K4 w";
    assert_eq!(destinations(fen, "c4"), "a2 e2");
    assert_eq!(refusal(fen, "c4e6"), Refusal::CrossesRiver);
}

#[test]
fn elephant_cannot_pass_a_blocked_eye() {
    let fen = "3k5/9/9/9/9/9/9/9/1p7/2B1K4 w";
    assert_eq!(destinations(fen, "c0"), "e2");
    assert_eq!(refusal(fen, "c0a2"), Refusal::BlockedEye(square("b1")));
}

#[test]
fn horse_cannot_leap_a_blocked_leg() {
    let fen = "3k5/9/9/9/4P4/4N4/9/9/9/4K4 w";
    assert_eq!(destinations(fen, "e4"), "c3 c5 d2 f2 g3 g5");
    assert_eq!(refusal(fen, "e4d6"), Refusal::BlockedLeg(square("e5")));
}

#[test]
fn chariot_stops_at_the_first_piece() {
    let fen = "3k5/9/9/p8/9/9/p8/9/9/R1B1K4 w";
    assert_eq!(destinations(fen, "a0"), "a1 a2 a3 b0");
    assert_eq!(refusal(fen, "a0a8"), Refusal::BlockedPath(square("a3")));
}

#[test]
fn cannon_captures_over_exactly_one_screen() {
    let fen = "r2k5/9/9/p8/9/9/p8/9/9/C1B1K4 w";
    assert_eq!(destinations(fen, "a0"), "a1 a2 a6 b0");
    assert_eq!(refusal(fen, "a0a3"), Refusal::NoScreen);
    assert_eq!(refusal(fen, "a0a9"), Refusal::TooManyScreens);
    assert_eq!(refusal(fen, "a0a4"), Refusal::BlockedPath(square("a3")));
}

#[test]
fn soldier_turns_sideways_only_across_the_river_and_never_retreats() {
    let fen = "3k4P/9/9/9/6P2/2P6/9/9/9/4K4 w";
    assert_eq!(destinations(fen, "c4"), "c5");
    assert_eq!(destinations(fen, "g5"), "f5 g6 h5");
    assert_eq!(destinations(fen, "i9"), "h9");
    assert_eq!(refusal(fen, "c4d4"), Refusal::SoldierNotAcross);
    assert_eq!(refusal(fen, "g5g4"), Refusal::SoldierRetreats);
}

#[test]
fn generals_may_not_face_each_other() {
    assert_eq!(refusal("3k5/9/9/9/9/9/9/9/9/4K4 w", "e0d0"), Refusal::GeneralsFace);
    assert_eq!(destinations("4k4/9/9/9/9/4N4/9/9/9/4K4 w", "e4"), "");
}

#[test]
fn a_check_must_be_answered() {
    let fen = "3k5/9/9/4r4/9/9/R8/9/9/4K4 w";
    assert_eq!(destinations(fen, "a3"), "e3");
    assert_eq!(refusal(fen, "a3a4"), Refusal::StillInCheck(square("e6")));
}

#[test]
fn a_screen_may_answer_a_cannon_by_stepping_away() {
    assert_eq!(destinations("3k5/9/9/4c4/9/9/9/4B4/9/4K4 w", "e2"), "c0 c4 g0 g4");
}

#[test]
fn nothing_may_step_between_a_bare_cannon_and_the_general() {
    let fen = "3k5/9/9/4c4/9/9/9/9/9/2B1K4 w";
    assert_eq!(refusal(fen, "c0e2"), Refusal::IntoCheck(square("e6")));
}

#[test]
fn a_piece_on_a_horses_leg_is_pinned() {
    let fen = "3k5/9/9/9/9/9/9/5n3/5R3/4K4 w";
    assert_eq!(destinations(fen, "f1"), "f2");
    assert_eq!(refusal(fen, "f1a1"), Refusal::IntoCheck(square("f2")));
}
