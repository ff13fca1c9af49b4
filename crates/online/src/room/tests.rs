use super::*;
use OfferKind::{Draw, Rematch, Undo};
use xiangqi_rules::board::Position;
use xiangqi_rules::board::Side::{Black, Red};
use xiangqi_rules::game::{Scoresheet, TimeControl};
use xiangqi_rules::judge::{Judge, MoveLimit, Reason, Ruling};
use xiangqi_rules::samples::{moves, mv, random_game};

fn room_after(line: &str) -> Room {
    let time = Some(TimeControl { minutes: 1, increment_seconds: 2 });
    let terms = Terms { time, ..Terms::default() };
    let mut room = Room::new(Red, Secret::from_entropy(1), Name::new("Lan"), terms).unwrap();
    room.sit(Secret::from_entropy(2), Name::new("Wei")).unwrap();
    for mv in moves(line) {
        room.play(room.play.turn(), room.step, mv, 0).unwrap();
    }
    room
}

fn clocks(room: &Room, now: u64) -> (u64, u64) {
    let clocks = room.state(Code::from_entropy(0), None, 0, now).clocks.unwrap();
    (clocks.red_ms, clocks.black_ms)
}

#[test]
fn a_refused_move_names_its_cause_and_changes_nothing() {
    let mut room = room_after("h2e2");
    let before = format!("{room:?}");
    let mut refusal = |side, step, iccs| room.play(side, step, mv(iccs), 0).unwrap_err();
    assert_eq!(refusal(Red, 1, "b2c2").reason, Problem::NotYourTurn);
    assert_eq!(refusal(Black, 0, "h9g7").reason, Problem::Stale);
    assert!(refusal(Black, 1, "h9f8").detail.contains("horse's leg"));
    assert_eq!(format!("{room:?}"), before);
}

#[test]
fn forgetting_positions_at_a_capture_changes_no_ruling() {
    let mut rulings = 0;
    for seed in 0..60 {
        let mut line = Trail::new(MoveLimit::Fifty);
        let mut judge = Judge::new(Position::start(), MoveLimit::Fifty);
        for (_, mv) in random_game(seed, 500) {
            line.write(mv).and(judge.play(mv)).unwrap();
            assert_eq!(line.judge().ruling(), judge.ruling());
            rulings += usize::from(judge.ruling().is_some());
        }
    }
    assert!(rulings > 30);
}

#[test]
fn an_undo_goes_back_to_before_the_askers_last_move() {
    for (asker, left) in [(Red, 2), (Black, 1)] {
        let mut room = room_after("h2e2 h9g7 e2e6");
        room.ask(asker, 3, Undo, 0).unwrap();
        assert_eq!(room.answer(asker, 3, Undo, true, 0), Err(Problem::NothingToAnswer));
        room.answer(!asker, 3, Undo, true, 0).unwrap();
        assert_eq!((room.moves().len(), room.play.turn(), room.step), (left, asker, 4));
    }
    assert_eq!(room_after("h2e2").ask(Black, 1, Undo, 0), Err(Problem::CannotAsk));
}

#[test]
fn what_was_declined_cannot_be_asked_again_until_a_move_is_made() {
    let mut room = room_after("h2e2");
    for kind in [Draw, Undo] {
        room.ask(Red, 1, kind, 0).unwrap();
        room.answer(Black, 1, kind, false, 0).unwrap();
    }
    assert_eq!(room.ask(Red, 1, Draw, 0), Err(Problem::CannotAsk));
    room.play(Black, 1, mv("h9g7"), 0).unwrap();
    assert_eq!(room.ask(Red, 2, Draw, 0), Ok(()));
}

#[test]
fn a_draw_offer_outlasts_its_makers_move_but_not_the_reply() {
    let mut room = room_after("");
    room.ask(Red, 0, Draw, 0).unwrap();
    room.play(Red, 0, mv("h2e2"), 0).unwrap();
    assert!(room.play.open_offer().is_some());
    room.play(Black, 1, mv("h9g7"), 0).unwrap();
    assert!(room.play.open_offer().is_none());
}

#[test]
fn a_rematch_changes_sides_and_resets_the_clocks() {
    let mut room = room_after("h2e2");
    assert_eq!(room.ask(Red, 1, Rematch, 0), Err(Problem::CannotAsk));
    room.resign(Black, 9000).unwrap();
    room.ask(Red, 1, Rematch, 9000).and(room.ask(Black, 1, Rematch, 9000)).unwrap();
    assert_eq!(room.side_of(&Secret::from_entropy(1)), Some(Black));
    assert_eq!((room.game, room.moves().len(), room.play.ruling()), (2, 0, None));
    assert_eq!(clocks(&room, 50_000), (60_000, 60_000));
}

#[test]
fn the_clock_starts_with_the_first_move_and_ends_the_game() {
    let mut room = room_after("");
    assert!(!room.call_time(500_000));
    room.play(Red, 0, mv("h2e2"), 500_000).unwrap();
    assert!(!room.call_time(559_999) && room.call_time(560_000) && !room.call_time(560_001));
    assert_eq!(room.play.ruling(), Some(Ruling::loss_for(Black, Reason::Timeout)));
}

#[test]
fn a_stored_clock_goes_on_from_when_it_was_last_read() {
    let mut room = room_after("h2e2");
    room.touch(20_000);
    let mut room: Room = serde_json::from_str(&serde_json::to_string(&room).unwrap()).unwrap();
    room.resume();
    assert_eq!(clocks(&room, 21_000), (62_000, 39_000));
}

#[test]
fn an_undo_puts_both_clocks_back() {
    let mut room = room_after("h2e2");
    room.play(Black, 1, mv("h9g7"), 10_000).unwrap();
    room.ask(Black, 2, Undo, 15_000).unwrap();
    room.answer(Red, 2, Undo, true, 20_000).unwrap();
    assert_eq!(clocks(&room, 20_000), (62_000, 60_000));
}

#[test]
fn leaving_resigns_and_rules_out_a_rematch() {
    let mut room = room_after("h2e2");
    room.leave(Red, 0);
    assert_eq!(room.play.ruling(), Some(Ruling::loss_for(Red, Reason::Resignation)));
    assert_eq!(room.ask(Black, 1, Rematch, 0), Err(Problem::CannotAsk));
    assert!(!room.is_deserted());
    room.leave(Black, 0);
    assert!(room.is_deserted());
}

#[test]
fn a_room_stored_in_format_1_opens_whole() {
    let seat = |n| serde_json::json!({ "secret": Secret::from_entropy(n), "name": "", "acked": 2, "left": false });
    let stored = serde_json::json!({
        "seats": [seat(1), seat(2)], "game": 2, "step": 9, "used_at": 5,
        "line": { "moves": ["h2e2", "h9g7"], "limit": "sixty" },
        "clock": { "control": { "minutes": 1, "increment_seconds": 2 }, "left": [62000, 51000] },
        "request": { "kind": "draw", "by": "red", "declined": true },
        "declined": [["red", "draw"]],
        "result": null,
    });
    let room: Room = serde_json::from_value(stored.clone()).unwrap();
    assert_eq!(serde_json::to_value(&room).unwrap(), stored);
}
