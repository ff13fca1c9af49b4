//! The textbook wins and draws, played out under the judge.

use super::*;
use xiangqi_rules::board::{Setup, Side};
use xiangqi_rules::judge::{MoveLimit, Outcome, Reason, Ruling};
use xiangqi_rules::samples::position;

/// The end of a game in which both sides follow the tables, and its length.
fn play_out(mut start: Position) -> (Ruling, usize) {
    // The stronger side presses a draw until the move limit, so the limit is brought near.
    if probe(&start) == Some(Verdict::Draw) {
        start = Setup { quiet_plies: 92, ..start.setup() }.validate().unwrap();
    }
    let mut judge = Judge::new(start, MoveLimit::Fifty);
    loop {
        if let Some(ruling) = judge.ruling() {
            return (ruling, judge.moves().len());
        }
        judge.play(best_move(&judge).unwrap().0).unwrap();
    }
}

fn assert_red_wins(fen: &str) {
    let start = position(fen);
    let Some(Verdict::Win(plies)) = probe(&start) else { panic!("{fen}: {:?}", probe(&start)) };
    let (ruling, length) = play_out(start);
    assert_eq!((ruling.outcome, length), (Outcome::RedWins, plies.into()), "{fen}");
}

fn assert_drawn(fen: &str) {
    assert_eq!(probe(&position(fen)), Some(Verdict::Draw), "{fen}");
    assert_eq!(play_out(position(fen)).0.outcome, Outcome::Draw, "{fen}");
}

/// Some legal positions of every table, with either side to move.
fn samples(each: usize) -> impl Iterator<Item = Position> {
    tables::TABLES.iter().flat_map(move |(ending, _)| {
        let mut random = fastrand::Rng::with_seed(1);
        let draw = move || {
            ending.position(random.usize(..ending.placings()), Side::ALL[random.usize(..2)])
        };
        std::iter::repeat_with(draw).flatten().take(each)
    })
}

#[test]
fn a_soldier_beats_a_bare_general_unless_it_is_on_the_last_rank() {
    assert_red_wins("4k4/9/9/9/9/9/P8/9/9/3K5 w");
    assert_drawn("P8/4k4/9/9/9/9/9/9/9/3K5 w");
}

#[test]
fn one_advisor_or_elephant_holds_a_soldier() {
    assert_drawn("4k4/4a4/9/9/9/2P6/9/9/9/3K5 w");
    assert_drawn("4k4/9/4b4/9/9/2P6/9/9/9/3K5 w");
}

#[test]
fn a_horse_beats_an_advisor() {
    assert_red_wins("4k4/4a4/9/9/9/9/9/9/9/1N1K5 w");
}

#[test]
fn an_elephant_on_the_far_side_from_its_general_holds_a_horse() {
    assert_drawn("6b2/3k5/9/9/9/9/9/9/9/1N2K4 w");
}

#[test]
fn two_advisors_hold_a_horse() {
    assert_drawn("3ak4/4a4/9/9/9/9/9/9/9/1N1K5 w");
}

#[test]
fn a_chariot_beats_anything_less_than_the_full_guard() {
    for guard in ["3aka3/9/9", "2b1k4/9/4b4", "3ak4/4a4/4b4", "2b1k4/4a4/4b4"] {
        assert_red_wins(&format!("{guard}/9/9/9/9/9/9/R2K5 w"));
    }
}

#[test]
fn the_full_guard_holds_a_chariot() {
    assert_drawn("2bak4/4a4/4b4/9/9/9/9/9/9/R2K5 w");
}

#[test]
fn a_chariot_beats_a_horse() {
    assert_red_wins("4k4/9/4n4/9/9/9/9/9/9/R2K5 w");
}

#[test]
fn a_cannon_needs_an_advisor_to_win() {
    assert_drawn("4k4/9/9/9/9/9/9/1C7/9/3K5 w");
    assert_red_wins("3aka3/9/9/9/9/9/9/1C7/4A4/4K4 w");
}

#[test]
fn two_high_soldiers_beat_two_advisors_or_two_elephants() {
    assert_red_wins("3aka3/9/9/9/2P3P2/9/9/9/9/3K5 w");
    assert_red_wins("2b1k4/9/4b4/9/3P1P3/9/9/9/9/3K5 w");
}

#[test]
fn perpetual_check_does_not_save_a_lost_side() {
    let start = position("9/9/4k4/9/9/9/9/9/3K5/n2R5 b");
    assert!(matches!(probe(&start), Some(Verdict::Loss(_))));
    let (ruling, _) = play_out(start);
    assert_eq!(ruling.outcome, Outcome::RedWins);
    assert_ne!(ruling.reason, Reason::MoveLimit);
}

#[test]
fn stalemate_is_a_loss_at_once() {
    assert_eq!(probe(&position("3k5/9/3P5/9/9/9/9/9/9/4K4 b")), Some(Verdict::Loss(0)));
}

#[test]
fn other_endings_have_no_verdict() {
    assert_eq!(probe(&Position::start()), None);
    let two_chariots = position("4k4/9/9/9/9/9/9/9/9/RR1K5 b");
    assert_eq!(best_move(&Judge::new(two_chariots, MoveLimit::Fifty)), None);
}

#[test]
fn a_verdict_is_the_same_in_the_mirror_and_for_either_colour() {
    for position in samples(100) {
        let verdict = probe(&position);
        assert!(verdict.is_some(), "{position}");
        assert_eq!([probe(&position.mirrored()), probe(&position.flipped())], [verdict; 2]);
    }
}

#[test]
fn every_verdict_comes_true_under_the_judge() {
    for start in samples(12) {
        let winner = match probe(&start).unwrap() {
            Verdict::Win(_) => Some(start.turn()),
            Verdict::Draw => None,
            Verdict::Loss(_) => Some(!start.turn()),
        };
        assert_eq!(play_out(start).0.outcome.winner(), winner, "{start}");
    }
}

#[test]
fn the_tables_fit_in_a_megabyte() {
    assert!(tables::ASSET.len() < 1_000_000);
}
