//! Any time and increment, and the limit for each move.

use super::card::card;
use super::rig::Rig;
use super::world::World;
use crate::controller::new_game;
use crate::controller::online::Place;
use crate::controller::play::Event;
use crate::controller::route::Route;
use crate::controller::thinking::Request;
use crate::model::board::Side;
use crate::model::dial::{Adjustment, Dial};
use crate::model::game::TimeControl;
use crate::model::judge::{Reason, Ruling};
use crate::model::settings::Preference;

fn with_thirty_seconds_a_move(route: Route) -> Rig {
    let mut rig = Rig::new();
    rig.send(route);
    for adjustment in [
        Adjustment::To(Dial::Minutes, 60),
        Adjustment::By(Dial::Minutes, -1),
        Adjustment::By(Dial::Increment, 7),
    ] {
        rig.send(new_game::Event::Adjust(adjustment));
    }
    rig.send(Preference::MoveSeconds(Some(30)));
    rig.send(new_game::Event::Start);
    rig
}

fn left_for_move(rig: &Rig) -> Option<u64> {
    rig.board().seats.iter().find_map(|seat| seat.time?.for_move)
}

#[test]
fn a_slow_move_loses_with_time_on_the_clock_and_the_rematch_keeps_the_terms() {
    let mut rig = with_thirty_seconds_a_move(Route::TwoPlayers);
    rig.tap_moves("h2e2");
    rig.idle(29_000);
    rig.tap_moves("h9g7");
    rig.idle(30_001);
    assert_eq!(rig.game().ruling(), Some(Ruling::loss_for(Side::Red, Reason::Timeout)));
    assert_eq!(card(&rig).overstepped, Some(30));
    rig.send(Event::Rematch);
    let control = rig.game().clock().unwrap().control();
    assert_eq!(
        (control, left_for_move(&rig)),
        (TimeControl { minutes: 59, increment_seconds: 7 }, Some(30_000))
    );
}

#[test]
fn leaving_gives_no_more_time_for_a_move_and_an_undo_gives_it_whole() {
    let mut rig = with_thirty_seconds_a_move(Route::TwoPlayers);
    rig.tap_moves("h2e2 h9g7");
    rig.idle(20_000);
    rig.go_home();
    rig.restart();
    rig.send(Route::Continue);
    assert_eq!(left_for_move(&rig), Some(10_000));
    rig.send(Event::Undo);
    assert_eq!(left_for_move(&rig), Some(30_000));
}

#[test]
fn the_computer_thinks_within_the_limit_for_a_move() {
    let mut rig = with_thirty_seconds_a_move(Route::PlayComputer);
    rig.tap_moves("h2e2");
    let Some((_, Request::Choose(_, turn))) = &rig.job else { panic!("{:?}", rig.job) };
    assert_eq!(turn.time.as_secs(), 15);
}

#[test]
fn a_room_accepts_both_ends_of_the_dials() {
    for (end, minutes, increment_seconds) in [(0, 1, 0), (u16::MAX, 180, 180)] {
        let mut time = None;
        for dial in [Dial::Minutes, Dial::Increment] {
            Adjustment::To(dial, end).apply(&mut time);
        }
        let mut world = World::playing(Place::Server, time, "h2e2");
        let control = world.rig(1).game().clock().unwrap().control();
        assert_eq!(control, TimeControl { minutes, increment_seconds });
    }
}
