use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::game;
use crate::habits::{Digest, Failing, Findings, Form, Phase, Sample};
use xiangqi_coach::{Effort, Review, Viewpoint, review};
use xiangqi_engine::Level;
use xiangqi_rules::board::Side;
use xiangqi_rules::judge::Outcome;
use xiangqi_rules::samples::position;

/// Red gives a cannon for a soldier that a horse guards.
fn digest() -> Arc<Digest> {
    let game = game("h2e2 h9g7 e2e6 g7e6");
    assert_eq!(Digest::of(&game, &Review::default(), Side::Red, 0), None);
    let review =
        review(&game, Review::default(), Effort::SLIGHT, &AtomicBool::new(false), &mut |_| {});
    let digest = Digest::of(&game, &review, Side::Red, 0).unwrap();
    assert_eq!(
        digest.accuracy().percent(),
        review.summary(&game, Viewpoint::default()).unwrap().accuracy[0]
    );
    digest.into()
}

#[test]
fn nothing_is_concluded_from_too_few_games_or_reviews() {
    let opening = Some("opening-central-cannon".to_owned());
    let lost = Sample {
        side: Side::Red,
        level: Level::new(2),
        opening,
        outcome: Outcome::BlackWins,
        digest: Some(digest()),
    };
    let mut games = vec![lost.clone(); 4];
    assert_eq!(Findings::of(&games), Findings { games: 4, reviewed: 4, forms: None, skill: None });

    games.push(Sample { side: Side::Black, level: None, digest: None, ..lost.clone() });
    let Findings { forms: Some(forms), skill: None, .. } = Findings::of(&games) else { panic!() };
    let (won, four_lost) =
        (Form { won: 1, ..Form::default() }, Form { lost: 4, ..Form::default() });
    assert_eq!(forms.by_level, [(None, won), (Level::new(2), four_lost)]);
    assert_eq!(forms.by_side, [(Side::Red, four_lost), (Side::Black, won)]);
    assert_eq!(forms.by_opening[0], ("opening-central-cannon".to_owned(), Side::Red, four_lost));

    games.push(lost);
    let skill = Findings::of(&games).skill.unwrap();
    assert_eq!(
        (skill.habit, skill.weakest, skill.over_time.len()),
        (Some(Failing::HangsPiece), None, 5)
    );
    let places: Vec<_> = skill.failings[0].1.iter().map(|(game, slip)| (*game, slip.ply)).collect();
    assert_eq!(places, [5, 3, 2, 1, 0].map(|game| (game, 2)));
}

#[test]
fn a_phase_goes_by_the_move_and_the_pieces_left() {
    let full = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0";
    let fens = [&format!("{full} 12"), &format!("{full} 13"), "3k5/9/9/9/9/9/9/9/9/R3K4 w"];
    assert_eq!(fens.map(|fen| Phase::of(&position(fen))), Phase::ALL);
}
