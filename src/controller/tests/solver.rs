use super::rig::Rig;
use crate::controller::app::Shown;
use crate::controller::event::Event as AppEvent;
use crate::controller::host::HostEvent;
use crate::controller::new_game;
use crate::controller::route::Route;
use crate::controller::solver::{self, Event, Remark, Try};
use crate::controller::thinking::Reply;
use crate::model::engine::Level;
use crate::model::judge::{Judge, MoveLimit, Outcome};
use crate::model::saved::Seat;
use crate::model::settings::{Preference, Switch};

const MATE_IN_FIVE: &str = "3k1a3/2P1a1R2/2P1b4/5N3/9/9/2C6/9/2r4r1/5K3 w";
const SEVEN_STARS: &str = "4rk3/3P5/4bP3/9/9/8P/9/1p2p2C1/3p1p3/4K1RR1 w";

fn solving(fen: &str) -> Rig {
    let mut rig = Rig::new();
    let game = Judge::new(fen.parse().unwrap(), MoveLimit::default()).into();
    rig.send(Route::Solve { game, flipped: false });
    rig
}

fn shown(rig: &Rig) -> solver::Shown {
    let Shown::Solver(shown) = rig.shown() else { panic!("not in the solver") };
    *shown
}

fn mate_in(rig: &Rig) -> Option<u16> {
    let Remark::Verdict { solution, .. } = shown(rig).remark else {
        panic!("{:?}", shown(rig).remark)
    };
    solution.mate_in
}

#[test]
fn the_line_is_stepped_through_to_its_mate_and_the_count_falls() {
    let mut rig = solving(MATE_IN_FIVE);
    assert!(matches!(shown(&rig).remark, Remark::Searching));
    rig.think();
    rig.think();
    assert!(matches!(
        shown(&rig).remark,
        Remark::Verdict { next: Some((_, true)), is_searching: false, .. }
    ));
    for left in [5, 4, 4, 3, 3, 2, 2, 1, 1] {
        assert_eq!(mate_in(&rig), Some(left));
        rig.send(Event::Next);
    }
    assert!(matches!(shown(&rig).remark, Remark::Over(..)) && rig.job.is_none());
}

#[test]
fn a_move_that_is_tried_gets_its_refutation_and_back_returns_to_the_verdict() {
    let mut rig = solving(MATE_IN_FIVE);
    rig.think();
    rig.tap_moves("c7b7");
    rig.think();
    let Remark::Verdict { solution, tried: Some(Try { is_worse: true, .. }), .. } =
        shown(&rig).remark
    else {
        panic!()
    };
    assert_eq!((solution.outcome, solution.is_proved), (Some(Outcome::BlackWins), true));
    rig.send(AppEvent::Back);
    assert_eq!(mate_in(&rig), Some(5));
    rig.think();
    rig.send(Event::ShowTrap);
    assert!(matches!(
        shown(&rig).remark,
        Remark::Verdict { tried: Some(Try { is_worse: true, .. }), .. }
    ));
    rig.send(Event::Previous);
    rig.send(AppEvent::Back);
    assert!(rig.app.screen().is_none());
}

#[test]
fn a_search_that_is_stopped_claims_no_time_and_can_go_on() {
    let mut rig = solving(SEVEN_STARS);
    let first = rig.search(true).remove(0);
    let AppEvent::Thought(id, Reply::Solved { solution, .. }) = first else { panic!() };
    rig.send(AppEvent::Thought(id, Reply::Solved { solution, is_final: false }));
    assert!(matches!(shown(&rig).remark, Remark::Verdict { is_searching: true, .. }));
    rig.send(Event::Stop);
    assert!(matches!(
        shown(&rig).remark,
        Remark::Verdict { is_searching: false, seconds: None, .. }
    ));
    rig.send(Event::ThinkLonger);
    assert!(rig.job.is_some());
}

#[test]
fn a_proof_outlasts_a_search_that_begins_again() {
    let mut rig = solving(MATE_IN_FIVE);
    let mut replies = rig.search(false);
    replies.pop();
    replies.into_iter().for_each(|reply| rig.send(reply));
    rig.send(HostEvent::Visible(false));
    rig.send(HostEvent::Visible(true));
    rig.search(true).into_iter().for_each(|reply| rig.send(reply));
    assert!(mate_in(&rig).is_some());
}

#[test]
fn a_set_up_position_meets_the_top_level_and_the_usual_one_stays() {
    let mut rig = solving(SEVEN_STARS);
    rig.send(Preference::Set(Switch::MatchStrength, true));
    let usual = rig.app.cx.settings.level;
    rig.send(Event::Play);
    let Shown::NewGame(choices) = rig.shown() else { panic!() };
    assert_eq!((choices.level, choices.matched), (Level::MAX, None));
    let chosen = Level::new(7).unwrap();
    rig.send(new_game::Event::Level(chosen));
    rig.send(new_game::Event::Start);
    assert_eq!(rig.on_disk().table.unwrap().seats, [Seat::Human, Seat::Computer(chosen)]);
    assert_eq!(rig.app.cx.settings.level, usual);
}
