//! Clocks that are true, choices that stay, and the game that Home offers.

use xiangqi_rules::samples::moves;

use super::play::SHUFFLE;
use super::rig::Rig;
use crate::controller::app::Shown;
use crate::controller::event::Event as AppEvent;
use crate::controller::host::HostEvent;
use crate::controller::play::{Asked, Event, Menu, Sheet, Status};
use crate::controller::route::{Intent, Route};
use crate::controller::solver;
use crate::controller::store::Reply;
use crate::controller::{editor, library, new_game, replay};
use crate::model::board::Side::{self, Black, Red};
use crate::model::engine::Level;
use crate::model::judge::{Reason, Ruling};
use crate::model::saved::Seat;
use crate::model::settings::{Preference, Role, Switch};

fn clocks(rig: &Rig) -> [u64; 2] {
    Side::ALL.map(|side| rig.game().clock().unwrap().left(side, rig.now.millis))
}

fn choices(rig: &Rig) -> new_game::Shown {
    let Shown::NewGame(shown) = rig.shown() else { panic!("no game is being set up") };
    *shown
}

fn level(number: u8) -> Level {
    Level::new(number).unwrap()
}

#[test]
fn a_kill_gives_back_under_five_seconds_and_a_closed_app_costs_nothing() {
    for thought in (500..40_000).step_by(1700) {
        let mut rig = Rig::timed();
        rig.tap_moves("h2e2");
        rig.idle(thought);
        let shown = clocks(&rig)[1];
        rig.restart();
        rig.wait(600_000);
        rig.send(Route::Continue);
        assert!((shown..shown + 5000).contains(&clocks(&rig)[1]), "after {thought} ms");
    }
}

#[test]
fn undo_restores_both_clocks_even_after_a_kill() {
    let mut rig = Rig::timed();
    rig.tap_moves("h2e2");
    rig.idle(10_000);
    rig.tap_moves("h9g7");
    let before = clocks(&rig);
    rig.idle(20_000);
    rig.tap_moves("h0g2");
    rig.idle(7000);
    rig.restart();
    rig.send(Route::Continue);
    rig.send(Event::Undo);
    assert_eq!((clocks(&rig), before), ([303_000, 293_000], [303_000, 293_000]));
}

#[test]
fn a_waived_repetition_leaves_the_move_limit() {
    let mut rig = Rig::two_players(SHUFFLE);
    rig.send(Event::PlayOn);
    for _ in 0..12 {
        rig.tap_moves(SHUFFLE);
    }
    assert_eq!(
        (rig.game().ply(), rig.game().ruling()),
        (100, Some(Ruling::draw(Reason::MoveLimit)))
    );
}

#[test]
fn the_level_for_red_in_watch_is_not_the_players_own() {
    let mut rig = Rig::new();
    rig.send(Route::PlayComputer);
    rig.send(new_game::Event::Level(level(3)));
    rig.send(new_game::Event::Role(Role::Watch));
    rig.send(new_game::Event::Level(level(10)));
    assert_eq!(choices(&rig).level, level(10));
    rig.send(new_game::Event::Role(Role::Red));
    assert_eq!(choices(&rig).level, level(3));
}

#[test]
fn a_level_chosen_in_a_game_outranks_matching() {
    let mut rig = Rig::against_computer(Role::Red);
    rig.send(Preference::Set(Switch::MatchStrength, true));
    rig.send(Event::SetLevel(Black, level(7)));
    rig.send(Event::StartOver);
    assert_eq!(rig.on_disk().table.unwrap().seat(Black), Seat::Computer(level(7)));
}

#[test]
fn watched_unplayed_and_renamed_games_do_not_take_over_continue() {
    let mut rig = Rig::two_players("h2e2");
    let old = rig.open_id();
    rig.send(Event::StartOver);
    rig.tap_moves("b2e2");
    let latest = Some(rig.open_id());
    for role in [Role::Watch, Role::Red, Role::Black] {
        rig.go_home();
        rig.send(Route::PlayComputer);
        rig.send(new_game::Event::Role(role));
        rig.send(new_game::Event::Start);
        rig.think();
        rig.think();
        assert_eq!(rig.offered(), latest, "{role:?}");
    }
    rig.go_home();
    rig.send(Route::Library);
    rig.send(library::Event::Do(old.clone(), Intent::Rename("Old".into())));
    rig.restart();
    assert_eq!(rig.offered(), latest);
    rig.send(Route::Library);
    rig.send(library::Event::Do(old.clone(), Intent::Open));
    assert_eq!(rig.offered(), Some(old), "a game that is taken up again does");
}

#[test]
fn each_tap_on_step_is_one_move_and_none_restarts_the_search() {
    let mut rig = Rig::against_computer(Role::Watch);
    rig.send(Event::Pause(true));
    rig.send(Event::Step);
    let search = rig.job.clone().unwrap().0;
    rig.send(Event::Step);
    assert_eq!((rig.job.clone().unwrap().0, rig.board().status), (search, Status::Thinking));
    for _ in 0..4 {
        rig.think();
    }
    assert_eq!((rig.game().ply(), rig.board().status), (2, Status::Paused(Red)));
}

#[test]
fn either_of_two_players_can_offer_a_draw_or_resign() {
    let mut rig = Rig::two_players("h2e2");
    rig.send(Event::Show(Sheet::More));
    let Some(Menu::More { controls, .. }) = rig.play().menu else { panic!("no menu") };
    for event in [
        Event::OfferDraw(Red),
        Event::OfferDraw(Black),
        Event::Show(Sheet::Resign(Red)),
        Event::Show(Sheet::Resign(Black)),
    ] {
        assert!(controls.iter().any(|control| control.event == event && control.enabled));
    }
    rig.send(Event::OfferDraw(Red));
    assert_eq!(rig.board().asked, Some(Asked::Draw(Red)));
    rig.send(Event::Resign(Red));
    assert_eq!(rig.game().ruling(), Some(Ruling::loss_for(Red, Reason::Resignation)));
}

#[test]
fn playing_on_from_a_position_preselects_the_side_to_move() {
    let mut rig = Rig::new();
    rig.send(Route::Editor);
    rig.send(editor::Event::SwitchTurn);
    rig.send(editor::Event::Play);
    assert_eq!(choices(&rig).role, Role::Black);
    rig.send(AppEvent::Back);
    rig.send(editor::Event::Solve);
    rig.send(solver::Event::Analyse);
    rig.tap_moves("h7e7");
    rig.send(replay::Event::PlayFromHere);
    assert_eq!(choices(&rig).role, Role::Red);
    rig.send(new_game::Event::Role(Role::Watch));
    assert_eq!(rig.app.cx.settings.role, Role::Red, "the usual choice stays");
}

#[test]
fn a_game_stays_open_beneath_an_import_until_it_is_wanted_elsewhere() {
    let mut rig = Rig::two_players("h2e2");
    let id = rig.open_id();
    let import = || HostEvent::Opened { name: "a.pgn".into(), content: b"1. h2e2".to_vec().into() };
    rig.send(import());
    rig.send(AppEvent::Back);
    rig.tap_moves("h9g7");
    rig.send(import());
    rig.send(library::Event::Do(id.clone(), Intent::Rename("Kept".into())));
    rig.send(AppEvent::Back);
    assert!(rig.app.screen().is_none());
    let stored = rig.stored(&id).unwrap();
    assert_eq!((stored.title.as_deref(), stored.plies()), (Some("Kept"), 2));
}

#[test]
fn an_answer_of_storage_that_a_write_has_overtaken_is_asked_for_again() {
    let mut rig = Rig::two_players("h2e2");
    rig.send(Event::Resign(Black));
    let (id, stale) = (rig.open_id(), rig.on_disk());
    rig.app.update(Event::Review.into(), rig.now);
    rig.send(Event::Undo);
    rig.tap_moves("h9g7");
    rig.send(Reply::Loaded(id, Some(stale.into())));
    assert_eq!(rig.cursor().judge().moves(), moves("h2e2 h9g7"));
}

#[test]
fn a_touch_that_arrives_after_the_app_is_hidden_starts_no_clock() {
    let mut rig = Rig::timed();
    rig.send(HostEvent::Visible(false));
    rig.tap_moves("h2e2");
    rig.wait(600_000);
    rig.send(HostEvent::Visible(true));
    assert_eq!((rig.game().ply(), clocks(&rig)[1]), (1, 300_000));
}
