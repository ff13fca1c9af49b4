//! The explorer, analysis, and the repertoire with its drills.

use super::rig::Rig;
use crate::controller::app::Shown;
use crate::controller::home::Errand;
use crate::controller::repertoire::{self, Cue, Drilling};
use crate::controller::replay::{EngineLines, Event, Figures, Panel, Scope, Sheet, Tab, Title};
use crate::controller::route::{Intent, Route};
use crate::controller::thinking::Request;
use crate::controller::{event, library, play};
use crate::model::board::Side;
use crate::model::saved::Detail;
use xiangqi_rules::samples::{moves, mv};

fn explore(rig: &mut Rig, line: &str) {
    rig.go_home();
    rig.send(Route::Explore(moves(line), Side::Red));
}

fn prepared(side: Side, lines: &[&str]) -> Rig {
    let mut rig = Rig::new();
    for line in lines {
        explore(&mut rig, line);
        rig.send(Event::Prepare(side));
    }
    rig.go_home();
    rig
}

fn figures(rig: &Rig) -> Figures {
    let Panel::Figures(figures) = rig.replay().panel else { panic!("no figures show") };
    *figures
}

fn engine(rig: &Rig) -> EngineLines {
    let Panel::Analysis(lines) = rig.replay().panel else { panic!("no analysis shows") };
    lines
}

fn drill(rig: &Rig) -> Drilling {
    let Shown::Repertoire(shown) = rig.shown() else { panic!("not in the repertoire") };
    let repertoire::Shown::Drill(drill) = *shown else { panic!("not in a drill") };
    *drill
}

fn due_on_home(rig: &Rig) -> Option<usize> {
    let Shown::Home(home) = rig.shown() else { panic!("not at home") };
    home.today
        .iter()
        .find_map(|errand| if let Errand::Lines(due) = errand { Some(*due) } else { None })
}

#[test]
fn the_explorer_follows_one_line_which_it_remembers_and_stores_no_game() {
    let mut rig = Rig::new();
    explore(&mut rig, "");
    for _ in 0..2 {
        rig.send(Event::Try(mv("h2e2")));
    }
    assert_eq!(figures(&rig).rows[0].mv, mv("h9g7"));
    rig.tap_moves("h9g7 h0g2");
    rig.send(Event::GoTo(1));
    rig.send(Event::Try(mv("h7e7")));
    assert_eq!(rig.replay().title, Title::Explorer(Some("opening-same-direction-cannons")));
    rig.restart();
    explore(&mut rig, "");
    rig.send(Event::GoTo(9));
    assert_eq!((rig.cursor().judge().moves(), rig.games.len()), (&moves("h2e2 h7e7")[..], 0));
}

#[test]
fn a_game_that_reached_the_mirror_image_is_counted_and_opens_there() {
    let mut rig = Rig::two_players("b0c2 b9c7 c3c4 a9b9");
    explore(&mut rig, "g3g4 h9g7 h0g2");
    rig.send(Event::Tab(Tab::Library));
    let Figures { count, rows, games, .. } = figures(&rig);
    assert_eq!((count, rows[0].mv), (Some(1), mv("i9h9")));
    rig.send(Event::Scope(Scope::PlayedAs(Side::Red)));
    assert_eq!(figures(&rig).count, Some(0));
    rig.send(Event::OpenGame(games[0].id.clone()));
    assert_eq!((rig.open_id(), rig.cursor().ply()), (games[0].id.clone(), 3));
    rig.send(event::Event::Back);
    rig.send(Event::Games);
    rig.send(library::Event::Do(games[0].id.clone(), Intent::Open));
    assert_eq!(rig.cursor().ply(), 3);
}

#[test]
fn analysis_tells_when_it_has_ended_and_leaves_out_its_best_move_when_asked() {
    let mut rig = Rig::new();
    explore(&mut rig, "h2e2");
    rig.send(Event::Tab(Tab::Engine));
    rig.send(Event::AnalysisLines(5));
    let finish = |rig: &mut Rig| {
        assert!(engine(rig).is_running);
        let Some((_, Request::Analyse(_, limits))) = &mut rig.job else {
            panic!("nothing is analysed")
        };
        limits.depth = Some(4);
        rig.think();
        engine(rig)
    };
    let all = finish(&mut rig);
    assert_eq!((all.lines.len(), all.depth, all.is_running), (5, 4, false));
    rig.send(Event::WhatElse);
    let (rest, best) = (finish(&mut rig), &all.lines[0].1[0]);
    assert!(rest.left_out == [best.clone()] && rest.lines.iter().all(|(_, line)| line[0] != *best));
    rig.send(Event::Tab(Tab::Masters));
    rig.send(Event::Try(mv("h9g7")));
    assert!(
        figures(&rig).engine.is_some_and(|engine| engine.is_running && engine.left_out.is_empty())
    );
    rig.send(Event::StopStudy);
    assert!(rig.job.is_none() && figures(&rig).engine.is_none());
}

#[test]
fn a_forgotten_move_returns_at_once_a_recalled_one_tomorrow_and_a_kill_loses_neither() {
    let mut rig = prepared(Side::Black, &["h2e2 h9g7 h0g2 i9h9"]);
    assert_eq!(due_on_home(&rig), Some(2));
    rig.send(Route::Drill);
    rig.wait(500);
    rig.tap_moves("h9g7");
    rig.wait(500);
    rig.tap_moves("a6a5");
    assert_eq!(drill(&rig).cue, Cue::Answer(Some("P1+1".into()), "R9=8".into()));
    rig.tap_moves("i9h9");
    assert_eq!(drill(&rig).cue, Cue::Over { slips: 1, days: 0 });
    rig.restart();
    assert_eq!(due_on_home(&rig), Some(1));
    rig.send(Route::Drill);
    for own in ["h9g7", "i9h9"] {
        rig.wait(500);
        rig.tap_moves(own);
    }
    assert_eq!(drill(&rig).cue, Cue::Over { slips: 0, days: 1 });
    rig.restart();
    assert_eq!(due_on_home(&rig), None);
    rig.wait(86_400_000);
    assert_eq!(due_on_home(&rig), Some(2));
}

#[test]
fn a_line_that_is_removed_can_be_put_back() {
    let mut rig = prepared(Side::Red, &["h2e2", "c3c4"]);
    let line = rig.app.cx.repertoire.lines()[0].clone();
    rig.send(Route::Repertoire);
    rig.send(repertoire::Event::Remove(line.clone()));
    assert!(!rig.app.cx.repertoire.has(&line));
    rig.send(event::Event::Restore);
    rig.restart();
    assert_eq!(rig.app.cx.repertoire.lines().len(), 2);
}

#[test]
fn every_kept_line_of_a_record_is_added_and_its_review_says_where_a_game_left_them() {
    let mut rig = Rig::new();
    rig.send(Route::EnterGame);
    rig.tap_moves("h2e2 h9g7 h0g2");
    rig.send(Event::SaveDetails);
    for (line, is_kept) in [("a6a5 h0g2", true), ("b9c7 b0c2", false)] {
        rig.send(Event::GoTo(1));
        rig.tap_moves(line);
        if is_kept {
            rig.send(Event::KeepLine);
        }
    }
    rig.send(Event::PrepareAll(Side::Red));
    assert_eq!(rig.app.cx.repertoire.lines().len(), 2);

    let repertoire = rig.app.cx.repertoire.clone();
    let mut rig = Rig::two_players(super::play::QUICK_MATE);
    rig.app.cx.repertoire = repertoire;
    rig.send(play::Event::Review);
    assert_eq!(rig.replay().overview.unwrap().departure, None);
    rig.send(Event::Show(Sheet::Details));
    rig.send(Event::Detail(Detail::Player(Some(Side::Red))));
    rig.send(Event::SaveDetails);
    let left = rig.replay().overview.unwrap().departure.unwrap();
    assert_eq!((left.ply, left.played, &left.prepared), (2, mv("e2e6"), &moves("h0g2")));
    rig.send(Event::Visit(3));
    assert_eq!(super::replay::notes(&rig).departure, Some(left));
}
