//! Trying, keeping, promoting and cutting lines, and what an export keeps of them.

use xiangqi_rules::samples::moves;

use super::play::QUICK_MATE;
use super::replay::notes;
use super::rig::Rig;
use crate::controller::event::Event as AppEvent;
use crate::controller::replay::{Aside, Choice, Event, Menu, Sheet};
use crate::controller::route::{Intent, Route};
use crate::controller::solver;
use crate::controller::{editor, library, play};
use crate::model::board::{Move, Position};
use crate::model::game::{Game, NodeId};
use crate::model::judge::Outcome;
use crate::model::notation::Notation;
use crate::model::record::{self, Format};
use crate::model::saved::{GameId, SavedGame};

const RECORD: &str = "h2e2 h9g7 h0g2";

fn open(rig: &mut Rig, id: GameId) {
    rig.go_home();
    rig.send(Route::Library);
    rig.send(library::Event::Do(id, Intent::Replay));
}

/// A record that Red has won, open after so many moves.
fn record_at(ply: usize) -> Rig {
    let mut game = Game::new(Position::start());
    moves(RECORD).into_iter().fold(NodeId::ROOT, |node, mv| game.add_legal(node, mv));
    game.outcome = Some(Outcome::RedWins);
    let (mut rig, id) = (Rig::new(), GameId::new(1, 1));
    rig.games.insert(
        id.clone(),
        serde_json::to_string(&SavedGame::new(id.clone(), game, None, 1)).unwrap(),
    );
    open(&mut rig, id);
    rig.send(Event::GoTo(ply));
    rig
}

fn main_line(game: &SavedGame) -> (Vec<Move>, Option<Outcome>) {
    (game.game.main_line().take(game.plies()).collect(), game.game.outcome)
}

fn through_pgn(game: &SavedGame) -> Game {
    let pgn = record::write(&[game.record(0)], Format::Pgn(Notation::Iccs)).bytes;
    record::read(&pgn).games.remove(0)
}

fn follow_choice(rig: &mut Rig, wanted: &str) {
    let choice = rig.replay().actions.into_iter().find_map(|choice| match choice {
        Choice::Follow(node, mv, _) if mv.to_string() == wanted => Some(node),
        _ => None,
    });
    rig.send(Event::Choose(choice.expect("the move is offered")));
}

#[test]
fn a_line_being_tried_outlasts_stepping_back_leaving_and_a_kill() {
    let mut rig = record_at(1);
    let (id, before) = (rig.open_id(), rig.games.clone());
    rig.tap_moves("b9c7 b0c2");
    rig.send(Event::GoTo(0));
    rig.restart();
    open(&mut rig, id);
    rig.send(Event::Next);
    follow_choice(&mut rig, "b9c7");
    rig.send(Event::Next);
    assert_eq!(rig.cursor().judge().moves(), moves("h2e2 b9c7 b0c2"));
    assert_eq!((notes(&rig).aside, &rig.games), (Some(Aside::Trying), &before));
    rig.send(Event::DeleteLine);
    assert_eq!(rig.app.cx.bookmarks, Default::default());
}

#[test]
fn a_line_tried_in_a_set_up_position_comes_back_with_it() {
    let mut rig = Rig::new();
    for is_first in [true, false] {
        rig.send(Route::Editor);
        rig.send(editor::Event::Solve);
        rig.send(solver::Event::Analyse);
        if is_first {
            rig.tap_moves("h2e2 h9g7");
            rig.restart();
        }
    }
    rig.send(Event::GoTo(2));
    assert_eq!((rig.cursor().judge().moves(), rig.games.len()), (&moves("h2e2 h9g7")[..], 0));
}

#[test]
fn a_line_kept_after_the_last_move_is_a_variation_and_can_be_deleted() {
    let mut rig = record_at(3);
    rig.tap_moves("i9h9 i0h0");
    rig.send(Event::KeepLine);
    assert_eq!(notes(&rig).aside, Some(Aside::Variation));
    assert_eq!(main_line(&rig.on_disk()), (moves(RECORD), Some(Outcome::RedWins)));
    let exported = through_pgn(&rig.on_disk());
    assert_eq!((exported.main_line().count(), exported.nodes().count()), (3, 7));
    let id = rig.open_id();
    open(&mut rig, id);
    assert_eq!((rig.replay().timeline.length, rig.replay().entry.plies), (3, 3));
    rig.send(Event::GoTo(9));
    follow_choice(&mut rig, "i9h9");
    rig.send(Event::DeleteLine);
    assert_eq!((rig.on_disk().game.nodes().count(), rig.on_disk().end), (4, None));
}

#[test]
fn a_line_is_promoted_or_cut_without_the_old_result_and_either_can_be_undone() {
    let original = (moves(RECORD), Some(Outcome::RedWins));
    let mut rig = record_at(1);
    rig.tap_moves("b9c7");
    rig.send(Event::PromoteLine);
    let promoted = rig.on_disk();
    assert_eq!(main_line(&promoted), (moves("h2e2 b9c7"), None));
    assert!(promoted.game.nodes().any(|node| promoted.game.comment(node) == "1-0"));
    rig.send(AppEvent::Restore);
    assert_eq!(
        (main_line(&rig.on_disk()), notes(&rig).aside),
        (original.clone(), Some(Aside::Trying))
    );

    let mut rig = record_at(1);
    rig.send(Event::CutLine);
    assert_eq!(main_line(&rig.on_disk()), (moves("h2e2"), None));
    rig.send(AppEvent::Restore);
    assert_eq!(main_line(&rig.on_disk()), original);
}

#[test]
fn a_game_that_was_played_is_changed_only_in_a_copy() {
    for change in [Event::PromoteLine, Event::CutLine] {
        let mut rig = Rig::two_players(QUICK_MATE);
        let id = rig.open_id();
        open(&mut rig, id.clone());
        rig.send(Event::GoTo(1));
        if change == Event::PromoteLine {
            rig.tap_moves("h9g7");
        }
        rig.send(change);
        assert_eq!(
            main_line(&rig.stored(&id).unwrap()),
            (moves(QUICK_MATE), Some(Outcome::RedWins))
        );
        assert!(rig.open_id() != id && rig.on_disk().plies() <= 2);
        rig.send(AppEvent::Restore);
        assert_eq!((rig.open_id(), rig.games.len()), (id, 1));
    }
}

#[test]
fn an_export_keeps_the_comments_and_variations_of_moves_that_were_taken_back() {
    let mut rig = Rig::two_players(RECORD);
    rig.send(play::Event::Undo);
    rig.send(play::Event::Undo);
    let id = rig.open_id();
    open(&mut rig, id);
    rig.send(Event::GoTo(2));
    rig.send(Event::Show(Sheet::Comment));
    rig.send(Event::Typed(0, "Screen horse".into()));
    rig.send(Event::SaveComment);
    rig.tap_moves("b0c2");
    rig.send(Event::KeepLine);
    let exported = through_pgn(&rig.on_disk());
    assert_eq!(exported.main_line().collect::<Vec<_>>(), moves("h2e2"));
    let noted = exported.nodes().find(|&node| exported.comment(node) == "Screen horse").unwrap();
    assert_eq!(exported.children(noted).count(), 2);
}

#[test]
fn a_comment_of_any_length_is_edited_a_page_at_a_time() {
    let long = "红方 opens with the central cannon.\n".repeat(3000) + "End";
    let mut rig = record_at(1);
    rig.send(Event::Show(Sheet::Comment));
    rig.send(Event::Typed(0, long.clone()));
    rig.send(Event::SaveComment);
    rig.send(Event::Show(Sheet::Comment));
    rig.send(Event::TurnPage(usize::MAX));
    let Some(Menu::Comment(draft)) = rig.replay().menu else { panic!("no comment is open") };
    assert!(draft.pages.len() > 50);
    rig.send(Event::Typed(draft.open, draft.pages[draft.open].clone() + "!"));
    rig.send(AppEvent::Back);
    let game = rig.on_disk().game;
    assert_eq!(game.comment(game.main_node(1)), long + "!");
}

#[test]
fn undo_outlasts_a_review_and_takes_no_later_work_with_it() {
    let mut rig = record_at(2);
    rig.send(Event::Review);
    rig.send(AppEvent::Back);
    rig.send(Event::CutLine);
    rig.think();
    rig.send(AppEvent::Restore);
    assert_eq!(rig.on_disk().plies(), 3);
    rig.send(Event::CutLine);
    rig.tap_moves("b0c2");
    rig.send(AppEvent::Restore);
    assert_eq!(rig.cursor().judge().moves(), moves("h2e2 h9g7 b0c2"));
}
