use std::sync::atomic::{AtomicBool, Ordering};

use crate::{
    Explanation, Grade, Handicap, Hint, HintStep, Purpose, Review, Threat, check_blunder, hint,
    lead, review,
};
use xiangqi_engine::{Engine, Score};
use xiangqi_rules::board::{Kind, Position, Side};
use xiangqi_rules::judge::{Judge, MoveLimit};
use xiangqi_rules::samples::{moves, mv, position, square};

/// Red's cannon takes the guarded central soldier, and is taken.
pub(super) const GREEDY_CANNON: &str = "h2e2 b9c7 e2e6 c7e6 h0g2 h9g7";

pub(super) fn game(line: &str) -> Judge {
    let mut game = Judge::new(Position::start(), MoveLimit::Fifty);
    for mv in moves(line) {
        game.play(mv).unwrap();
    }
    game
}

pub(super) fn reviewed(game: &Judge) -> Review {
    review(&mut Engine::new(1), game, Review::default(), &AtomicBool::new(false), &mut |_| {})
}

fn hinted(fen: &str) -> Hint {
    let game = Judge::new(position(fen), MoveLimit::Fifty);
    hint(&mut Engine::new(1), &game, &AtomicBool::new(false)).unwrap()
}

#[test]
fn a_review_finds_the_blunder_and_says_why() {
    let game = game(GREEDY_CANNON);
    let review = reviewed(&game);
    assert!(review.moves[2].grade >= Grade::Mistake && review.moves[2].chance < 0.35);
    assert_eq!(review.turning_points(), [2]);
    assert!(review.accuracy(Side::Red) < review.accuracy(Side::Black));
    let Some(Explanation::Allows { tactic, .. }) = review.explanation(&game, 2) else { panic!() };
    assert_eq!((tactic.wins, tactic.gives), (vec![Kind::Cannon], vec![Kind::Soldier]));
    assert_eq!(review.explanation(&game, 2).unwrap().marks().dangers, [mv("c7e6")]);
}

#[test]
fn a_cancelled_review_keeps_what_it_has_and_carries_on() {
    let game = game(GREEDY_CANNON);
    let stop = AtomicBool::new(false);
    let mut engine = Engine::new(1);
    let cancel = &mut |_: &_| stop.store(true, Ordering::Relaxed);
    let begun = review(&mut engine, &game, Review::default(), &stop, cancel);
    assert_eq!(begun.moves.len(), 1);
    let mut reports = 0;
    let whole = review(&mut engine, &game, begun, &AtomicBool::new(false), &mut |_| reports += 1);
    assert_eq!((whole.moves.len(), reports), (6, 5));
}

#[test]
fn a_stored_review_reads_back_and_follows_an_undo() {
    let review = reviewed(&game(GREEDY_CANNON));
    let mut read: Review = serde_json::from_str(&serde_json::to_string(&review).unwrap()).unwrap();
    assert_eq!(read, review);
    let changed = game("h2e2 b9c7 h0g2");
    assert_eq!(read.explanation(&changed, 2), None);
    read.keep_agreeing_with(&changed);
    assert_eq!(read.moves.len(), 2);
}

#[test]
fn grades_follow_the_chances_but_carelessness_is_always_named() {
    let grade = |best, played| Grade::of(Score::from_centi(best), Score::from_centi(played));
    assert_eq!(grade(20, 0), Grade::Good);
    assert_eq!(grade(0, -900), Grade::Blunder);
    assert_eq!([grade(230, -230), grade(260, -260)], [Grade::Mistake, Grade::Blunder]);
    assert_eq!(grade(2500, 1000), Grade::Inaccuracy);
    assert_eq!(Grade::of(Score::from_centi(-400), Score::from_mate(-1)), Grade::Blunder);
    assert_eq!(grade(4000, 3000), Grade::Good);
    assert_eq!(Grade::of(Score::from_mate(1), Score::from_centi(3000)), Grade::Inaccuracy);
    assert_eq!(Grade::of(Score::from_mate(6), Score::from_mate(8)), Grade::Good);
}

#[test]
fn only_a_blunder_draws_a_warning() {
    let game = game("h2e2 b9c7");
    let stop = AtomicBool::new(false);
    let warning = |text| check_blunder(&mut Engine::new(1), &game, mv(text), &stop);
    assert_eq!(warning("e2e6").unwrap().reply, Some(mv("c7e6")));
    assert_eq!(warning("h0g2"), None);
    assert_eq!(warning("a0a9"), None);
}

#[test]
fn a_hint_shows_the_threat_then_the_piece_then_the_move() {
    let hint = hinted("r2akab2/9/4b4/9/9/9/N8/4B3R/4A4/2B1KA3 w");
    assert!(matches!(hint.threat, Some(Threat::Tactic(_))));
    assert_eq!(hint.marks(HintStep::Threat).dangers, [mv("a9a3")]);
    assert_eq!(hint.marks(HintStep::Piece).points, [hint.mv.from()]);
    assert_eq!(hint.marks(HintStep::Move).advice, [hint.mv]);
    assert!(matches!(hint.purpose, Purpose::Saves(horse) if horse.point == square("a3")));
}

#[test]
fn a_hint_knows_a_check_and_a_mate() {
    let checked = hinted("3aka3/9/9/9/4r4/9/9/8R/9/3AKA3 w");
    assert!(matches!(checked.threat, Some(Threat::Check(by)) if by.point == square("e5")));
    let mating = hinted("4k4/R8/9/9/9/9/9/1R7/9/3K5 w");
    assert!(matches!(mating.purpose, Purpose::Wins(tactic) if tactic.line.len() == 1));
}

#[test]
fn odds_cost_the_giver_and_extra_moves_go_to_the_taker() {
    for giver in Side::ALL {
        let given = Handicap::ALL.map(|odds| lead(&odds.start(giver), !giver));
        assert_eq!(given, [0, 0, 425, 850, 900]);
        assert_eq!(Handicap::ThreeMoves.start(giver).turn(), !giver);
    }
    let fen = |odds: Handicap| odds.start(Side::Black).to_string();
    assert!(fen(Handicap::Horse).starts_with("rnbakab1r/"));
    assert!(fen(Handicap::ThreeMoves).ends_with("/1C2C1N2/9/RNBAKAB1R w - - 0 1"));
}
