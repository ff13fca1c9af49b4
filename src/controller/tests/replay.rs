use super::play::QUICK_MATE;
use super::rig::Rig;
use crate::controller::app::Shown;
use crate::controller::replay::{Aside, Attempt, Event, Findings, Notes, Panel, Sheet};
use crate::controller::route::{Intent, Route};
use crate::controller::{event, library, new_game, play};
use crate::model::board::Side;
use crate::model::coach::Stage;
use crate::model::saved::{Stake, Unrated};
use crate::model::settings::Role;
use xiangqi_rules::samples::moves;

fn on_summary() -> Rig {
    let mut rig = Rig::two_players(QUICK_MATE);
    rig.send(play::Event::Review);
    rig
}

/// On the board at the end of the game, with the review under way.
fn reviewing() -> Rig {
    let mut rig = on_summary();
    rig.send(Event::Visit(7));
    rig
}

fn findings(rig: &Rig) -> Findings {
    rig.replay().overview.unwrap().findings
}

pub(super) fn notes(rig: &Rig) -> Notes {
    let Panel::Notes(notes) = rig.replay().panel else { panic!("{:?}", rig.replay().panel) };
    *notes
}

fn stored_moves(rig: &Rig) -> usize {
    rig.on_disk().game.nodes().count() - 1
}

#[test]
fn a_stopped_review_blames_nobody_and_goes_on_after_a_kill_to_the_same_end() {
    let mut whole = on_summary();
    whole.think();
    let mut rig = on_summary();
    for reply in rig.search(false).into_iter().take(4) {
        rig.send(reply);
    }
    rig.send(Event::StopStudy);
    assert_eq!(rig.replay().overview.unwrap().graph.len(), 8);
    assert!(matches!(findings(&rig), Findings::Pending(at) if !at.is_running && at.percent > 0));
    rig.send(Event::Visit(6));
    assert!(notes(&rig).verdict.is_none());
    assert!(matches!(rig.on_disk().review.stage, Stage::Deepening(_)));

    let id = rig.open_id();
    rig.restart();
    rig.send(Route::Library);
    rig.send(library::Event::Do(id, Intent::Review));
    rig.think();
    assert!(matches!(findings(&rig), Findings::Done(_, 1..)));
    assert_eq!(rig.on_disk().review, whole.on_disk().review);
}

#[test]
fn back_leads_from_a_moment_to_the_summary_and_from_there_to_the_game() {
    let mut rig = on_summary();
    rig.think();
    rig.send(Event::NextMistake);
    assert!(rig.replay().overview.is_none() && notes(&rig).verdict.is_some());
    rig.send(event::Event::Back);
    assert!(matches!(findings(&rig), Findings::Done(..)));
    rig.send(event::Event::Back);
    assert!(matches!(rig.shown(), Shown::Play(_)));
}

#[test]
fn a_mistake_can_be_tried_again() {
    let mut rig = reviewing();
    rig.think();
    rig.send(Event::GoTo(6));
    let best = rig.on_disk().review.moves[5].best;
    assert!(notes(&rig).verdict.unwrap().moment.fault.is_some(), "Black allows a mate in one");
    rig.send(Event::Retry);
    rig.send(Event::GiveUp);
    assert!(matches!(rig.replay().panel, Panel::Notes(_)) && rig.cursor().ply() == 6);
    rig.send(Event::Retry);
    rig.tap_moves(&best.to_string());
    rig.think();
    assert!(matches!(rig.replay().panel, Panel::Retry(Attempt::Right)));
    assert_eq!(stored_moves(&rig), 7);
}

#[test]
fn the_better_move_is_withheld_until_it_is_asked_for() {
    let mut rig = reviewing();
    rig.think();
    rig.send(Event::GoTo(6));
    assert!(notes(&rig).verdict.unwrap().is_secret);
    rig.send(Event::GiveUp);
    assert!(!notes(&rig).verdict.unwrap().is_secret && rig.cursor().ply() == 6);
    rig.send(Event::Previous);
    rig.send(Event::Next);
    assert!(notes(&rig).verdict.unwrap().is_secret);
}

#[test]
fn giving_up_returns_to_the_mistake_whichever_move_was_tried() {
    for tried in ["i6i5", "a4a3"] {
        let mut rig = reviewing();
        rig.think();
        rig.send(Event::GoTo(6));
        rig.send(Event::Retry);
        rig.tap_moves(tried);
        rig.send(Event::GiveUp);
        assert_eq!(rig.cursor().judge().moves(), &moves(QUICK_MATE)[..6]);
        assert!(
            !notes(&rig).verdict.unwrap().is_secret && notes(&rig).aside != Some(Aside::Trying)
        );
        assert_eq!(rig.cursor().game().nodes().count(), 8);
    }
}

#[test]
fn a_tried_line_is_stored_only_when_kept_and_its_deletion_can_be_undone() {
    let mut rig = reviewing();
    rig.send(Event::GoTo(1));
    rig.tap_moves("h9g7 h0g2");
    rig.think();
    assert_eq!(stored_moves(&rig), 7);
    rig.send(Event::KeepLine);
    assert_eq!(stored_moves(&rig), 9);
    rig.send(Event::DeleteLine);
    assert_eq!((stored_moves(&rig), rig.cursor().ply()), (7, 1));
    rig.send(event::Event::Restore);
    assert_eq!(stored_moves(&rig), 9);
}

#[test]
fn closing_the_comment_sheet_keeps_what_was_typed() {
    let mut rig = reviewing();
    rig.send(Event::Show(Sheet::Comment));
    rig.send(Event::Typed(0, "重炮 <b>".into()));
    rig.send(event::Event::Back);
    let stored = rig.on_disk();
    assert_eq!(stored.game.comment(stored.current_node()), "重炮 <b>");
}

#[test]
fn analysis_stops_when_its_screen_is_left() {
    let mut rig = reviewing();
    rig.think();
    rig.send(Event::GoTo(2));
    rig.send(Event::Analyse);
    assert!(rig.job.is_some());
    rig.send(event::Event::Back);
    assert!(rig.job.is_none());
}

#[test]
fn autoplay_runs_to_the_end_and_then_sleeps() {
    let mut rig = reviewing();
    rig.send(Event::Autoplay(true));
    while let Some(deadline) = rig.app.deadline() {
        rig.wait(deadline - rig.now.millis);
    }
    assert_eq!(rig.cursor().judge().moves(), moves(QUICK_MATE));
}

#[test]
fn playing_on_from_a_record_starts_a_game_of_its_own() {
    let mut rig = reviewing();
    rig.send(Event::GoTo(2));
    rig.send(Event::PlayFromHere);
    rig.send(new_game::Event::Start);
    assert_eq!((rig.game().ply(), rig.games.len()), (2, 2));
    rig.send(play::Event::Rematch);
    assert_eq!(
        (rig.game().ply(), rig.on_disk().table.unwrap().stake()),
        (2, Some(Stake::Unrated(Unrated::SetPosition)))
    );
}

#[test]
fn a_loss_stays_counted_once_its_review_has_been_seen() {
    let mut rig = Rig::against_computer(Role::Red);
    rig.tap_moves("h2e2");
    rig.think();
    rig.send(play::Event::Resign(Side::Red));
    let after_loss = rig.app.cx.progress.ratings.clone();
    rig.send(play::Event::Review);
    rig.think();
    rig.send(event::Event::Back);
    rig.send(play::Event::Undo);
    assert!(!rig.game().is_over());
    assert_eq!(rig.app.cx.progress.ratings, after_loss);
    assert_eq!(rig.on_disk().table.unwrap().stake(), Some(Stake::Unrated(Unrated::AlreadyCounted)));
}
