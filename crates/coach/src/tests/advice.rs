use std::sync::atomic::AtomicBool;

use crate::{
    Effort, Handicap, Hint, HintStep, Purpose, Review, Threat, check_blunder, hint, lead, review,
};
use xiangqi_engine::Engine;
use xiangqi_rules::board::{Position, Side};
use xiangqi_rules::judge::{Judge, MoveLimit};
use xiangqi_rules::samples::{moves, mv, position, square};

/// Red's cannon takes the guarded central soldier, and is taken.
pub(super) const GREEDY_CANNON: &str = "h2e2 b9c7 e2e6 c7e6 h0g2 h9g7";

pub(super) fn game(line: &str) -> Judge {
    game_from(Position::start(), line)
}

pub(super) fn game_from(start: Position, line: &str) -> Judge {
    let mut game = Judge::new(start, MoveLimit::Fifty);
    for mv in moves(line) {
        game.play(mv).unwrap();
    }
    game
}

pub(super) fn reviewed(game: &Judge) -> Review {
    review(game, Review::default(), Effort::SLIGHT, &AtomicBool::new(false), &mut |_| {})
}

fn hinted(fen: &str) -> Hint {
    let game = Judge::new(position(fen), MoveLimit::Fifty);
    hint(&mut Engine::new(1), &game, &AtomicBool::new(false)).unwrap()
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
fn the_cannon_of_the_seven_stars_is_offered_and_not_developed() {
    let hint = hinted("4rk3/3P5/4bP3/9/9/8P/9/1p2p2C1/3p1p3/4K1RR1 w");
    assert_eq!((hint.mv, hint.purpose), (mv("h2f2"), Purpose::SacrificesToSurvive));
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
