use super::play::QUICK_MATE;
use super::rig::Rig;
use crate::controller::replay::{Aside, Attempt, Event, Notes, Panel, Sheet};
use crate::controller::{event, new_game, play};
use crate::model::saved::{Stake, Unrated};
use xiangqi_rules::samples::moves;

fn reviewing() -> Rig {
    let mut rig = Rig::two_players(QUICK_MATE);
    rig.send(play::Event::Review);
    rig
}

pub(super) fn notes(rig: &Rig) -> Notes {
    let Panel::Notes(notes) = rig.replay().panel else { panic!("{:?}", rig.replay().panel) };
    *notes
}

fn stored_moves(rig: &Rig) -> usize {
    rig.on_disk().game.nodes().count() - 1
}

#[test]
fn a_review_is_kept_with_the_game_and_a_stopped_one_goes_on() {
    let mut rig = reviewing();
    for reply in rig.search(false).into_iter().take(3) {
        rig.send(reply);
    }
    rig.send(Event::StopStudy);
    let id = rig.open_id();
    assert_eq!(rig.stored(&id).unwrap().review.moves.len(), 3);
    rig.send(Event::Review);
    rig.think();
    assert_eq!(rig.stored(&id).unwrap().review.moves.len(), 7);
}

#[test]
fn a_mistake_can_be_tried_again() {
    let mut rig = reviewing();
    rig.think();
    rig.send(Event::GoTo(6));
    let best = rig.on_disk().review.moves[5].best;
    assert!(notes(&rig).verdict.unwrap().why.is_some(), "Black allows a mate in one");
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
