//! What games mean for the rating, and the question that starts it.

use super::rig::Rig;
use crate::controller::app::Shown;
use crate::controller::event;
use crate::controller::new_game::{self, Sheet};
use crate::controller::play::Event;
use crate::controller::route::Route;
use crate::controller::thinking::Request;
use crate::model::board::Side;
use crate::model::coach::{Discipline, Experience, Handicap};
use crate::model::engine::Level;
use crate::model::saved::{Stake, Unrated};
use crate::model::settings::{Preference, Role, Switch};

fn after_a_move_each() -> Rig {
    let mut rig = Rig::against_computer(Role::Red);
    rig.tap_moves("h2e2");
    rig.think();
    rig
}

fn rating(rig: &Rig) -> i32 {
    rig.app.cx.progress.ratings.get(Discipline::Games).value()
}

fn sheet(rig: &Rig) -> Option<Sheet> {
    let Shown::NewGame(shown) = rig.shown() else { panic!("not choosing a game") };
    shown.sheet
}

#[test]
fn a_result_shows_its_change_and_undo_takes_back_a_resignation_with_its_points() {
    let mut rig = after_a_move_each();
    for _ in 0..2 {
        assert_eq!((rig.board().stake, rating(&rig)), (Some(Stake::Open), 1000));
        rig.send(Event::Resign(Side::Red));
        let Some(Stake::Counted(counted)) = rig.board().stake else { panic!("not counted") };
        assert_eq!((counted.change.points, counted.change.rating, rating(&rig)), (-200, 800, 800));
        assert_eq!(rig.on_disk().table.unwrap().stake(), rig.board().stake);
        rig.send(Event::Undo);
        assert_eq!((rig.game().ruling(), rig.game().ply()), (None, 2));
    }
}

#[test]
fn an_unrated_game_keeps_its_first_reason() {
    let level = Level::new(2).unwrap();
    for (event, reason) in [
        (Event::Hint, Unrated::Hint),
        (Event::Undo, Unrated::Undo),
        (Event::SetLevel(Side::Black, level), Unrated::LevelChanged),
    ] {
        let mut rig = after_a_move_each();
        rig.send(event);
        rig.restart();
        rig.send(Route::Continue);
        rig.send(Event::Hint);
        rig.send(Event::Resign(Side::Red));
        assert_eq!((rig.board().stake, rating(&rig)), (Some(Stake::Unrated(reason)), 1000));
    }
}

#[test]
fn odds_a_game_with_no_moves_and_two_players_are_not_rated() {
    let mut rig = Rig::against_computer(Role::Red);
    rig.send(Event::Resign(Side::Red));
    assert_eq!((rig.board().stake, rating(&rig)), (Some(Stake::Unrated(Unrated::TooShort)), 1000));

    rig.go_home();
    rig.send(Route::PlayComputer);
    rig.send(new_game::Event::Handicap(Some(Handicap::ALL[0])));
    rig.send(new_game::Event::Start);
    rig.send(Event::Rematch);
    assert_eq!(rig.board().stake, Some(Stake::Unrated(Unrated::Odds)));
    assert_eq!(Rig::two_players("h2e2").board().stake, None);
}

#[test]
fn a_matched_opponent_plays_at_the_rating_itself_even_after_a_restart() {
    let mut rig = after_a_move_each();
    rig.send(Preference::Set(Switch::MatchStrength, true));
    rig.send(Event::Resign(Side::Red));
    rig.send(Event::Rematch);
    rig.restart();
    rig.send(Route::Continue);
    let Some((_, Request::Choose(_, turn))) = &rig.job else { panic!("nobody is thinking") };
    assert_eq!((turn.strength.elo(), turn.strength.level().get()), (800, 2));
}

#[test]
fn switching_matching_on_asks_once_and_opening_the_screen_never_does() {
    let answer = new_game::Event::Experience(Experience::Regular);
    for (reply, start) in [(answer.into(), 1650), (event::Event::Back, 1000)] {
        let mut rig = Rig::new();
        rig.app.cx.settings.match_strength = true;
        rig.send(Route::PlayComputer);
        assert_eq!(sheet(&rig), None);
        rig.send(Preference::Set(Switch::MatchStrength, true));
        assert_eq!(sheet(&rig), Some(Sheet::Experience));
        rig.send(reply);
        assert_eq!((sheet(&rig), rating(&rig)), (None, start));
        rig.send(Preference::Set(Switch::MatchStrength, true));
        assert_eq!(sheet(&rig), None);
    }
}
