//! Entering games, guessing their moves, and looking across them.

use std::sync::Arc;

use super::rig::Rig;
use crate::controller::app::Shown;
use crate::controller::guess::{self, Card, Prompt};
use crate::controller::host::HostEvent;
use crate::controller::notice::{LineChange, Notice};
use crate::controller::replay::{Event, Menu, Sheet};
use crate::controller::route::{Intent, Route};
use crate::controller::{event, habits, library};
use crate::model::board::{Move, Side};
use crate::model::game::NodeId;
use crate::model::judge::Outcome;
use crate::model::saved::{Detail, Field};
use crate::model::study::Mark;
use crate::model::study::habits::{Failing, Findings};
use xiangqi_rules::samples::moves;

/// Red gives a cannon for a soldier that a horse guards.
const BLUNDER: &str = "h2e2 h9g7 e2e6 g7e6";

fn enter(rig: &mut Rig, line: &str) {
    rig.go_home();
    rig.send(Route::EnterGame);
    rig.tap_moves(line);
}

fn describe(rig: &mut Rig, details: impl IntoIterator<Item = Detail>) {
    rig.send(Event::Show(Sheet::Details));
    for detail in details {
        rig.send(Event::Detail(detail));
    }
    rig.send(Event::SaveDetails);
}

fn stored_moves(rig: &Rig) -> Vec<Move> {
    rig.on_disk().moves().collect()
}

fn overview(rig: &Rig) -> (Arc<Findings>, usize, Option<habits::Reviewing>) {
    let Shown::Habits(shown) = rig.shown() else { panic!("not on the page") };
    let habits::Shown::Overview { findings, unreviewed, reviewing } = *shown else {
        panic!("{shown:?}")
    };
    (findings, unreviewed, reviewing)
}

#[test]
fn each_entered_move_is_stored_and_a_game_with_none_is_not() {
    let mut rig = Rig::new();
    enter(&mut rig, "");
    assert!(rig.games.is_empty());
    rig.tap_moves("h2e2");
    assert_eq!(stored_moves(&rig), moves("h2e2"));
    rig.send(Event::TakeBack);
    assert!(rig.games.is_empty());
    rig.tap_moves(super::play::QUICK_MATE);
    assert_eq!(rig.on_disk().game.outcome, Some(Outcome::RedWins));
    rig.send(Event::TakeBack);
    assert_eq!((stored_moves(&rig).len(), rig.on_disk().game.outcome), (6, None));
}

#[test]
fn a_corrected_move_keeps_those_after_it_that_still_fit_and_can_be_undone() {
    let mut rig = Rig::new();
    enter(&mut rig, "h2e2 h9g7 h0g2 i9h9 i0h0 b9c7");
    rig.send(Event::GoTo(2));
    rig.tap_moves("b0c2");
    assert_eq!((stored_moves(&rig), rig.cursor().ply()), (moves("h2e2 h9g7 b0c2 i9h9"), 3));
    assert_eq!(rig.app.frame().notice, Some(Notice::Changed(LineChange::Corrected(2))));
    assert_eq!(
        rig.on_disk().game.nodes().filter(|&node| node != NodeId::ROOT).count(),
        8,
        "the old line stays"
    );
    rig.send(event::Event::Restore);
    assert_eq!(stored_moves(&rig), moves("h2e2 h9g7 h0g2 i9h9 i0h0 b9c7"));
}

#[test]
fn moves_tried_after_the_last_one_are_entered_when_entering_goes_on() {
    let mut rig = Rig::new();
    enter(&mut rig, "h2e2 h9g7");
    let id = rig.open_id();
    rig.go_home();
    rig.send(Route::Library);
    rig.send(library::Event::Do(id, Intent::Replay));
    rig.send(Event::GoTo(2));
    rig.tap_moves("h0g2 i9h9");
    rig.send(Event::Enter);
    assert_eq!(stored_moves(&rig), moves("h2e2 h9g7 h0g2 i9h9"));
}

#[test]
fn typed_moves_are_added_only_once_all_can_be_read() {
    let mut rig = Rig::new();
    enter(&mut rig, "h2e2");
    rig.send(HostEvent::Pasted("马8进7 2. 马二进".into()));
    let fault = |rig: &Rig| match rig.replay().menu {
        Some(Menu::TypeMoves(typing)) => typing.fault.map(|fault| fault.word),
        menu => panic!("{menu:?}"),
    };
    assert_eq!(fault(&rig), None);
    rig.send(Event::AddMoves);
    assert_eq!((fault(&rig), stored_moves(&rig).len()), (Some("马二进".into()), 1));
    rig.send(Event::TypedMoves("马8进7 2. 马二进三 0-1".into()));
    for _ in 0..2 {
        rig.send(Event::AddMoves);
    }
    assert_eq!(
        (stored_moves(&rig), rig.on_disk().game.outcome),
        (moves("h2e2 h9g7 h0g2"), Some(Outcome::BlackWins))
    );
}

#[test]
fn a_game_of_two_players_gets_names_and_a_result_and_is_no_longer_offered() {
    let mut rig = Rig::two_players("h2e2 h9g7");
    let id = rig.open_id();
    rig.go_home();
    rig.send(Route::Library);
    rig.send(library::Event::Do(id, Intent::Details));
    let texts = [(Field::Red, " 吕钦 "), (Field::Date, "2024/3/9")]
        .map(|(field, text)| Detail::Text(field, text.into()));
    describe(
        &mut rig,
        texts
            .into_iter()
            .chain([Detail::Outcome(Some(Outcome::Draw)), Detail::Player(Some(Side::Black))]),
    );
    let saved = rig.on_disk();
    assert_eq!([saved.game.tag("Red"), saved.game.tag("Date")], [Some("吕钦"), Some("2024.03.09")]);
    assert_eq!(
        (saved.game.outcome, saved.own_side(), rig.offered()),
        (Some(Outcome::Draw), Some(Side::Black), None)
    );
    describe(&mut rig, [Detail::Text(Field::Red, String::new()), Detail::Outcome(None)]);
    assert!(rig.on_disk().is_unfinished() && rig.on_disk().game.tag("Red").is_none());
}

#[test]
fn a_guess_scores_in_full_when_it_matches_and_by_the_engine_when_not() {
    let mut rig = Rig::new();
    enter(&mut rig, "h2e2 h9g7 h0g2 i9h9");
    rig.send(Event::SaveDetails);
    rig.send(Event::Guess);
    let shown = |rig: &Rig| match rig.shown() {
        Shown::Guess(shown) => *shown,
        other => panic!("{other:?}"),
    };
    rig.tap_moves("h2e2");
    rig.wait(1000);
    rig.tap_moves("e2e6");
    for visible in [false, true] {
        rig.send(HostEvent::Visible(visible));
    }
    rig.think();
    assert!(
        matches!(shown(&rig).prompt, Prompt::Marked(Mark::Poor, ..)),
        "{:?}",
        shown(&rig).prompt
    );
    rig.send(guess::Event::Next);
    rig.wait(1000);
    assert_eq!(
        (shown(&rig).prompt, shown(&rig).card),
        (Prompt::Over, Card { guesses: 2, matches: 1, points: 3 })
    );
}

#[test]
fn the_page_reviews_what_lacks_it_through_a_kill_and_leads_to_positions_and_practice() {
    let mut rig = Rig::new();
    for _ in 0..5 {
        enter(&mut rig, BLUNDER);
        describe(
            &mut rig,
            [Detail::Outcome(Some(Outcome::BlackWins)), Detail::Player(Some(Side::Red))],
        );
    }
    rig.go_home();
    rig.send(Route::Habits);
    let (findings, unreviewed, _) = overview(&rig);
    assert!(
        findings.forms.is_some()
            && findings.skill.is_none()
            && unreviewed == 5
            && rig.job.is_none()
    );
    for _ in 0..2 {
        rig.send(habits::Event::ReviewAll);
    }
    rig.think();
    assert_eq!(overview(&rig).2, Some(habits::Reviewing { number: 2, count: 5, percent: 20 }));
    rig.restart();
    rig.send(Route::Habits);
    rig.send(habits::Event::ReviewAll);
    for visible in [false, true] {
        rig.send(HostEvent::Visible(visible));
    }
    for _ in 0..4 {
        rig.think();
    }
    let (findings, unreviewed, reviewing) = overview(&rig);
    assert_eq!(
        (findings.skill.as_ref().unwrap().habit, unreviewed, reviewing),
        (Some(Failing::HangsPiece), 0, None)
    );

    rig.send(habits::Event::Show(Failing::HangsPiece));
    let Shown::Habits(shown) = rig.shown() else { panic!() };
    let habits::Shown::Positions { slips, count: 5, .. } = *shown else { panic!("{shown:?}") };
    rig.send(habits::Event::Visit(slips[0].0.id.clone(), 3));
    assert!(super::replay::notes(&rig).verdict.is_some_and(|verdict| verdict.is_secret));
    rig.send(event::Event::Back);
    rig.send(habits::Event::Practise);
    assert!(matches!(rig.shown(), Shown::Practice(_)));
    let due: Vec<_> =
        rig.app.cx.progress.mistakes_due(rig.now.day()).map(|puzzle| puzzle.position).collect();
    assert_eq!(due, [slips[0].1.before]);
}
