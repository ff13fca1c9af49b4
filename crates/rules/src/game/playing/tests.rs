use super::*;
use crate::board::Side::{Black, Red};
use crate::game::Game;
use crate::judge::MoveLimit;
use crate::samples::{moves, mv};

/// One minute and two seconds a move, of which each move takes five.
fn after(line: &str) -> Match {
    let sheet = Cursor::new(Game::new(Position::start()), MoveLimit::Fifty);
    let mut game = Match::new(sheet, Some(TimeControl { minutes: 1, increment_seconds: 2 }));
    for (mv, n) in moves(line).into_iter().zip(1..) {
        game.play(mv, n * 5000).unwrap();
    }
    game
}

fn clocks(game: &Match, now: u64) -> [u64; 2] {
    Side::ALL.map(|side| game.clock().unwrap().left(side, now))
}

#[test]
fn undo_and_redo_set_both_clocks_as_they_were() {
    let mut game = after("h2e2 h9g7 h0g2 i9h9");
    assert_eq!(clocks(&game, 20_000), [59_000, 54_000]);
    game.take_back(2, 30_000);
    assert_eq!(clocks(&game, 30_000), [62_000, 57_000]);
    assert_eq!(clocks(&game, 31_000), [61_000, 57_000]);
    game.redo(mv("h0g2"), 40_000).and(game.redo(mv("i9h9"), 40_000)).unwrap();
    assert_eq!(clocks(&game, 40_000), [59_000, 54_000]);
    game.take_back(0, 50_000);
    assert_eq!(clocks(&game, 90_000), [60_000, 60_000]);
}

#[test]
fn taking_back_a_resignation_gives_back_no_time() {
    let mut game = after("h2e2");
    game.resign(Black, 25_000).unwrap();
    assert_eq!(game.play(mv("h9g7"), 26_000), Err(MatchError::Over));
    game.take_back(1, 90_000);
    assert_eq!((game.ruling(), clocks(&game, 91_000)), (None, [62_000, 39_000]));
}

#[test]
fn waiving_repetition_leaves_the_move_limit() {
    let mut game = after("");
    game.ignore_repetition();
    for mv in moves("h0g2 h9g7 g2h0 g7h9").repeat(25) {
        assert_eq!((game.warning(mv), game.play(mv, 0)), (None, Ok(())));
    }
    assert_eq!(game.ruling(), Some(Ruling::draw(Reason::MoveLimit)));
}

#[test]
fn either_side_may_offer_a_draw_and_two_offers_agree() {
    let mut game = after("h2e2");
    assert_eq!(game.make_offer(Red, OfferKind::Draw, 0), Ok(false));
    assert_eq!(game.make_offer(Black, OfferKind::Draw, 0), Ok(true));
    assert_eq!(game.ruling(), Some(Ruling::draw(Reason::Agreement)));
}

#[test]
fn a_mirror_keeps_the_moves_that_it_no_longer_has_as_a_variation() {
    let mut game = after("h2e2 h9g7 h0g2");
    game.mirror(&moves("h2e2 b9c7"), MatchState::default());
    assert_eq!(game.judge().moves(), moves("h2e2 b9c7"));
    assert_eq!(game.sheet().game().nodes().count(), 5);
}
