//! Perpetual chase.

use super::*;

/// A chariot follows whatever stands on a7 to b7 and back.
const FOLLOW: &str = "b4a4 a7b7 a4b4 b7a7";

#[test]
fn chasing_an_unprotected_piece_loses() {
    assert_eq!(repeating("4k4/9/c8/9/9/1R7/9/9/9/3K5 w", FOLLOW), RED_CHASES);
}

#[test]
fn attacking_a_protected_piece_is_no_chase() {
    assert_eq!(repeating("4k4/9/c7r/9/9/1R7/9/9/9/3K5 w", FOLLOW), DRAW);
}

#[test]
fn one_protected_moment_makes_the_cycle_lawful() {
    assert_eq!(repeating("2b1k4/9/c8/9/9/1R7/9/9/9/3K5 w", FOLLOW), DRAW);
}

#[test]
fn a_pinned_defender_gives_no_protection() {
    assert_eq!(repeating("4k4/9/c3r4/9/9/1R7/9/4R4/4A4/3AK4 w", FOLLOW), RED_CHASES);
}

#[test]
fn a_defender_pinned_by_the_facing_generals_gives_no_protection() {
    // The cannon on e7 guards the left flank over the horse on d7.
    assert_eq!(repeating("4k4/9/c2nc4/9/9/1R7/9/9/9/5K3 w", FOLLOW), DRAW);
    assert_eq!(repeating("4k4/9/c2nc4/9/9/1R7/9/9/9/4K4 w", FOLLOW), RED_CHASES);
}

#[test]
fn protection_is_tested_once_the_capture_is_made() {
    // The only screen of the cannons on a2 and b2 is the chariot that would capture.
    let fen = "4k4/9/9/9/9/p8/1R7/cc7/9/3K5 w";
    assert_eq!(repeating(fen, "b3a3 a4b4 a3b3 b4a4"), RED_CHASES);
}

#[test]
fn a_cannon_chases_a_chariot_even_if_it_is_protected() {
    let fen = "4k4/9/r7r/9/PP7/1C7/9/9/9/3K5 w";
    assert_eq!(repeating(fen, FOLLOW), RED_CHASES);
}

#[test]
fn a_horse_chases_a_chariot_even_if_it_is_protected() {
    let fen = "r3k4/9/9/r8/9/9/9/2N6/9/3K5 w";
    assert_eq!(repeating(fen, "c2b4 a6a3 b4c2 a3a6"), RED_CHASES);
}

#[test]
fn like_attacking_like_is_an_offer() {
    assert_eq!(repeating("4k4/9/r8/9/9/1R7/9/9/9/3K5 w", FOLLOW), DRAW);
}

#[test]
fn a_pinned_chariot_cannot_accept_an_offer() {
    let cycle = "b5b7 e7e5 b7b5 e5e7";
    assert_eq!(repeating("4k4/9/4r4/9/1R7/9/9/4B4/9/3K5 w", cycle), DRAW);
    assert_eq!(repeating("4k4/9/4r4/9/1R7/9/9/4B4/4C4/3K5 w", cycle), RED_CHASES);
}

#[test]
fn a_move_that_both_offers_and_chases_is_a_chase() {
    let fen = "4k4/9/c8/9/9/1R6r/9/9/9/3K5 w";
    assert_eq!(repeating(fen, FOLLOW), RED_CHASES);
}

#[test]
fn a_pinned_attacker_threatens_nothing() {
    let cycle = "e3e5 a5a3 e5e3 a3a5";
    assert_eq!(repeating("3k5/9/9/9/c8/9/4R4/9/9/4K4 w", cycle), RED_CHASES);
    assert_eq!(repeating("3k5/4r4/9/9/c8/9/4R4/9/9/4K4 w", cycle), DRAW);
}

#[test]
fn a_soldier_may_chase() {
    assert_eq!(repeating("4k4/9/c8/1P7/9/9/9/9/9/3K5 w", "b6a6 a7b7 a6b6 b7a7"), DRAW);
}

#[test]
fn a_general_may_chase() {
    assert_eq!(repeating("5k3/9/9/9/9/9/9/9/3c5/4K4 w", "e0d0 d1e1 d0e0 e1d1"), DRAW);
}

#[test]
fn a_soldier_that_screens_a_cannon_each_time_chases() {
    let fen = "4k4/9/r8/1P7/9/9/9/9/CC7/3K5 w";
    assert_eq!(repeating(fen, "b6a6 a7b7 a6b6 b7a7"), RED_CHASES);
}

#[test]
fn a_soldier_across_the_river_may_not_be_chased() {
    assert_eq!(repeating("4k4/9/1R7/9/9/p8/9/9/9/3K5 w", "b7a7 a4b4 a7b7 b4a4"), RED_CHASES);
}

#[test]
fn a_soldier_on_its_own_bank_may_be_chased() {
    // The cannon's screen comes and goes, and Black's cannon adds a second or takes it away.
    let cycle = "b3c3 b2c2 c3b3 c2b2";
    assert_eq!(repeating("4k4/9/9/9/2p6/9/1C7/1c7/2C6/3K5 w", cycle), DRAW);
    assert_eq!(repeating("4k4/9/9/9/9/2p6/1C7/1c7/2C6/3K5 w", cycle), RED_CHASES);
}

#[test]
fn chasing_two_pieces_by_turns_is_lawful() {
    assert_eq!(repeating("4k4/9/c1n6/9/9/2R6/9/9/9/3K5 w", "c4a4 e9e8 a4c4 e8e9"), DRAW);
}

#[test]
fn two_attackers_taking_turns_still_chase() {
    let fen = "4k4/9/c8/9/9/7R1/8R/9/9/3K5 w";
    let cycle = "h4a4 a7b7 i3b3 b7h7 a4h4 h7i7 b3i3 i7a7";
    assert_eq!(repeating(fen, cycle), RED_CHASES);
}

#[test]
fn a_standing_attack_that_is_ignored_is_no_chase() {
    assert_eq!(repeating("4k4/9/c8/9/9/R8/9/9/9/3K5 w", "a4a3 e9e8 a3a4 e8e9"), DRAW);
}

#[test]
fn cutting_off_a_defender_is_a_chase() {
    // The cannon on a9 guards the horse over exactly one screen.
    let fen = "c3k4/9/9/9/P1b6/9/n6R1/9/9/3K5 w";
    assert_eq!(repeating(fen, "a5b5 c5a7 b5a5 a7c5"), RED_CHASES);
}

#[test]
fn parrying_a_cannon_is_no_counter_chase() {
    // Red's cannon chases the chariot on e4. Each parry also leaves the horse on g4 unguarded.
    let fen = "3k5/9/9/2c6/9/C3r1N2/1R7/9/4A4/4K4 w";
    assert_eq!(repeating(fen, "b3b4 c6c4 b4b3 c4c6"), RED_CHASES);
}

#[test]
fn a_check_that_also_chases_continues_a_chase() {
    // Both of the chariot's moves attack Black's cannon, and one of them uncovers a check.
    let fen = "4k4/4a4/1c7/9/9/4R4/9/9/4C4/5K3 w";
    assert_eq!(repeating(fen, "e4b4 b7e7 b4e4 e7b7"), RED_CHASES);
}

#[test]
fn a_standing_attack_does_not_excuse_another_piece_that_chases() {
    // The chariot on i7 attacks the cannon all the while.
    assert_eq!(repeating("4k4/9/c7R/9/9/1R7/9/9/9/3K5 w", FOLLOW), RED_CHASES);
}
