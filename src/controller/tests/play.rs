use super::rig::Rig;
use crate::controller::hand::{Hitch, Touch};
use crate::controller::host::{HostEvent, HostRequest, Sound};
use crate::controller::play::{Asked, Event, Remark, Sheet, Status, Tools};
use crate::controller::route::Route;
use crate::controller::thinking;
use crate::controller::{event, new_game};
use crate::model::board::{Refusal, Side};
use crate::model::engine::Level;
use crate::model::game::{OfferKind, TimeControl};
use crate::model::judge::{Reason, Ruling};
use crate::model::saved::Seat;
use crate::model::settings::{Preference, Role, Switch};
use xiangqi_rules::samples::{moves, mv, square};

/// Red's doubled cannons mate on the fourth move.
pub(super) const QUICK_MATE: &str = "h2e2 a6a5 e2e6 a5a4 b2b4 a4a3 b4e4";
pub(super) const SHUFFLE: &str = "h0g2 h9g7 g2h0 g7h9 h0g2 h9g7 g2h0 g7h9";

/// The tools that can be used.
pub(super) fn tools(rig: &Rig) -> Vec<Event> {
    let (Tools::Row(controls) | Tools::Card(controls, _)) = rig.board().tools else {
        return Vec::new();
    };
    controls.into_iter().filter(|control| control.enabled).map(|control| control.event).collect()
}

#[test]
fn taps_select_switch_and_cancel() {
    let mut rig = Rig::two_players("");
    for (tapped, held) in
        [("h2", Some("h2")), ("b2", Some("b2")), ("b2", None), ("e4", None), ("h7", None)]
    {
        rig.send(Touch::Tap(square(tapped)));
        assert_eq!(rig.board().scene.held, held.map(square), "after {tapped}");
    }
    assert_eq!(rig.game().ply(), 0);
}

#[test]
fn a_refused_piece_stays_in_hand_with_the_reason() {
    let rig = Rig::two_players("b0d1");
    let hitch = Hitch::Refused(
        Box::new(*rig.game().position()),
        mv("b0d1"),
        Refusal::BlockedLeg(square("c0")),
    );
    assert_eq!(rig.board().status, Status::Hitch(hitch));
    assert_eq!(rig.board().scene.held, Some(square("b0")));
    assert_eq!(rig.asked.last(), Some(&HostRequest::Play(Sound::Refusal)));
}

#[test]
fn a_dragged_move_does_not_slide_again() {
    let mut rig = Rig::two_players("");
    rig.send(Touch::Lift(square("h2")));
    rig.send(Touch::Drop(mv("h2e2")));
    assert_eq!((rig.game().ply(), rig.board().scene.slide), (1, None));
}

#[test]
fn a_confirmed_move_takes_a_second_tap() {
    let mut rig = Rig::two_players("");
    rig.send(Preference::Set(Switch::ConfirmMove, true));
    rig.tap_moves("h2e2");
    assert_eq!(rig.game().ply(), 0);
    rig.send(Touch::Tap(square("e2")));
    assert_eq!(rig.game().ply(), 1);
}

#[test]
fn the_reply_waits_for_the_players_move_to_land_and_then_nothing_runs() {
    let mut rig = Rig::against_computer(Role::Red);
    rig.tap_moves("h2e2");
    for reply in rig.search(false) {
        rig.send(reply);
    }
    assert_eq!(rig.game().ply(), 1);
    rig.wait(rig.app.deadline().unwrap());
    assert_eq!(rig.game().ply(), 2);
    assert!(rig.job.is_none() && rig.app.deadline().is_none());
}

#[test]
fn undo_during_thought_drops_the_reply() {
    let mut rig = Rig::against_computer(Role::Red);
    rig.tap_moves("h2e2");
    let stale = rig.search(false);
    rig.send(Event::Undo);
    rig.tap_moves("b2e2");
    for reply in stale {
        rig.send(reply);
    }
    rig.wait(5000);
    assert_eq!(rig.game().judge().moves(), moves("b2e2"));
}

#[test]
fn undo_and_redo_rest_on_the_players_turn_and_survive_a_kill() {
    let mut rig = Rig::against_computer(Role::Black);
    rig.think();
    assert!(rig.board().scene.flipped && !tools(&rig).contains(&Event::Undo));
    rig.tap_moves("a9a8");
    rig.think();
    let played = rig.game().judge().clone();
    rig.send(Event::Undo);
    assert_eq!(rig.game().ply(), 1);
    rig.restart();
    rig.send(Route::Continue);
    rig.send(Event::Redo);
    assert_eq!(*rig.game().judge(), played);
}

#[test]
fn after_a_kill_the_computer_moves_if_it_was_its_turn() {
    let mut rig = Rig::against_computer(Role::Red);
    rig.tap_moves("h2e2");
    rig.restart();
    rig.send(Route::Continue);
    rig.think();
    assert_eq!(rig.game().ply(), 2);
}

#[test]
fn a_new_game_keeps_the_unfinished_one_and_home_returns_to_it() {
    let mut rig = Rig::two_players("h2e2");
    let first = rig.open_id();
    rig.send(Event::Rematch);
    rig.send(Event::Rematch);
    assert_eq!(rig.games.len(), 2, "a game with no moves is not kept");
    rig.tap_moves(QUICK_MATE);
    assert_eq!(rig.game().ruling(), Some(Ruling::loss_for(Side::Black, Reason::Checkmate)));
    assert_eq!(rig.offered(), Some(first));
}

#[test]
fn resigning_keeps_the_moves_that_were_undone() {
    let mut rig = Rig::two_players("h2e2 h9g7");
    for event in [Event::Undo, Event::Resign(Side::Black), Event::Undo, Event::Redo] {
        rig.send(event);
    }
    assert_eq!(rig.game().judge().moves(), moves("h2e2 h9g7"));
}

#[test]
fn a_rematch_changes_sides_only_after_a_finished_game() {
    let mut rig = Rig::against_computer(Role::Red);
    rig.send(Event::Rematch);
    rig.send(Event::Resign(Side::Red));
    rig.send(Event::Rematch);
    assert_eq!(rig.on_disk().table.unwrap().lone_player(), Some(Side::Black));
}

#[test]
fn the_computer_declines_an_early_draw_and_a_friend_is_asked() {
    let mut rig = Rig::against_computer(Role::Red);
    rig.send(Event::OfferDraw(Side::Red));
    assert_eq!(rig.board().status, Status::Remark(Remark::WeighingDraw));
    rig.think();
    assert_eq!(rig.board().status, Status::Remark(Remark::DrawDeclined));

    let mut rig = Rig::two_players("h2e2");
    rig.send(Event::OfferDraw(Side::Black));
    rig.send(Event::Answer(OfferKind::Draw, true));
    assert_eq!(rig.game().ruling(), Some(Ruling::draw(Reason::Agreement)));
}

#[test]
fn a_change_of_level_holds_for_this_game_and_the_next() {
    let (mut rig, level) = (Rig::against_computer(Role::Red), Level::new(4).unwrap());
    rig.send(Event::SetLevel(Side::Black, level));
    rig.restart();
    rig.send(Route::Continue);
    assert_eq!(
        (rig.on_disk().table.unwrap().seat(Side::Black), rig.app.cx.settings.level),
        (Seat::Computer(level), level)
    );
}

#[test]
fn two_computers_pause_and_step_and_keep_the_screen_on_only_while_they_play() {
    let mut rig = Rig::against_computer(Role::Watch);
    assert_eq!(rig.asked.last(), Some(&HostRequest::KeepAwake(true)));
    rig.think();
    rig.send(Event::Pause(true));
    assert_eq!(rig.asked.last(), Some(&HostRequest::KeepAwake(false)));
    rig.think();
    rig.send(Event::Step);
    rig.think();
    rig.think();
    assert_eq!(rig.game().ply(), 2);
}

#[test]
fn in_the_background_the_engine_and_the_clocks_stop() {
    let mut rig = Rig::new();
    rig.send(Route::PlayComputer);
    rig.send(Preference::Clock(Some(TimeControl { minutes: 1, increment_seconds: 0 })));
    rig.send(new_game::Event::Start);
    rig.tap_moves("h2e2");
    rig.send(HostEvent::Visible(false));
    assert!(rig.job.is_none() && rig.app.deadline().is_none());
    rig.wait(600_000);
    rig.send(HostEvent::Visible(true));
    rig.think();
    assert_eq!((rig.game().ply(), rig.game().ruling()), (2, None));
    rig.wait(60_000);
    assert_eq!(rig.game().ruling(), Some(Ruling::loss_for(Side::Red, Reason::Timeout)));
}

#[test]
fn back_closes_a_sheet_then_the_screen_and_only_then_the_app() {
    let mut rig = Rig::two_players("");
    rig.send(Event::Show(Sheet::More));
    rig.send(HostEvent::Back);
    assert!(rig.play().menu.is_none());
    rig.send(HostEvent::Back);
    assert!(rig.app.screen().is_none() && !rig.asked.contains(&HostRequest::Leave));
    rig.send(event::Event::Back);
    assert_eq!(rig.asked.last(), Some(&HostRequest::Leave));
}

#[test]
fn a_third_repetition_is_asked_about_first() {
    let mut rig = Rig::two_players(SHUFFLE);
    assert!(matches!(rig.board().asked, Some(Asked::Repeats { .. })));
    assert_eq!(rig.game().ply(), 7);
    rig.send(Event::Confirm(true));
    assert_eq!(rig.game().ruling(), Some(Ruling::draw(Reason::Repetition)));
}

#[test]
fn two_people_may_play_on_through_repetitions() {
    let mut rig = Rig::two_players(SHUFFLE);
    rig.send(Event::PlayOn);
    rig.tap_moves(SHUFFLE);
    assert_eq!((rig.game().ply(), rig.game().ruling()), (16, None));
}

#[test]
fn the_coach_asks_before_a_blunder_and_lets_a_sound_move_pass() {
    let mut rig = Rig::two_players("h2e2 h9g7 h0g2 i9h9");
    rig.send(Preference::Set(Switch::BlunderCheck, true));
    rig.tap_moves("e2e6");
    rig.think();
    assert!(matches!(rig.board().asked, Some(Asked::Blunder(_))));
    rig.send(Event::Confirm(false));
    rig.tap_moves("i0h0");
    rig.think();
    assert_eq!(rig.game().judge().moves().last(), Some(&mv("i0h0")));
}

#[test]
fn a_move_after_an_undo_is_stored_with_its_place_and_keeps_the_old_line() {
    let mut rig = Rig::two_players("h2e2 h9g7 h0g2");
    for event in [Event::Undo, Event::Undo, Event::Undo, Event::Redo] {
        rig.send(event);
    }
    rig.tap_moves("b9c7");
    let stored = rig.on_disk();
    assert_eq!(rig.game().judge().moves(), moves("h2e2 b9c7"));
    assert_eq!(stored.judge_at(stored.current_node()), *rig.game().judge());
    assert_eq!(stored.game.nodes().count(), 5);
}

#[test]
fn the_computer_is_asked_for_its_levels_move_in_the_game_so_far() {
    let mut rig = Rig::against_computer(Role::Red);
    rig.tap_moves("h2e2");
    let Some((_, thinking::Request::Choose(judge, turn))) = &rig.job else {
        panic!("{:?}", rig.job)
    };
    assert_eq!((judge, turn.strength.level().get()), (rig.game().judge(), 1));
}
