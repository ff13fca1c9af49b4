use std::sync::Arc;

use super::play::QUICK_MATE;
use super::rig::Rig;
use crate::controller::app::Shown;
use crate::controller::host::{Document, HostEvent, HostRequest};
use crate::controller::library::{self, Event, Sheet, Summary};
use crate::controller::notice::Notice;
use crate::controller::route::{Intent, Route};
use crate::controller::store::{Headway, Reply, Restored, Task, Transfer, Transferred};
use crate::controller::{event, new_game, play};
use crate::model::library::Entry;
use crate::model::settings::{BoardStyle, Preference, Switch, Theme};

fn rows(rig: &Rig) -> Vec<Entry> {
    library(rig).listing.games.clone()
}

fn library(rig: &Rig) -> library::Shown {
    let Shown::Library(shown) = rig.shown() else { panic!("not in My games") };
    *shown
}

/// An unfinished game, and a later one that is finished.
fn two_games() -> Rig {
    let mut rig = Rig::two_players("h2e2");
    rig.wait(5000);
    rig.send(play::Event::Rematch);
    rig.tap_moves(QUICK_MATE);
    rig.send(event::Event::Back);
    rig.send(Route::Library);
    rig
}

#[test]
fn unfinished_games_come_first_and_open_in_play() {
    let mut rig = two_games();
    assert_eq!(rows(&rig).iter().map(|entry| entry.plies).collect::<Vec<_>>(), [1, 7]);
    let id = rows(&rig)[0].id.clone();
    rig.send(Event::Do(id, Intent::Open));
    assert_eq!(rig.game().ply(), 1);
}

#[test]
fn a_renamed_game_is_found_by_any_words_of_its_name() {
    let mut rig = two_games();
    let id = rows(&rig)[1].id.clone();
    rig.send(Event::Do(id.clone(), Intent::Rename(" Against 爷爷 ".into())));
    rig.send(Event::Search("爷 AGAINST".into()));
    let found: Vec<_> = rows(&rig).into_iter().map(|entry| (entry.id, entry.title)).collect();
    assert_eq!(found, [(id, "Against 爷爷".into())]);
}

#[test]
fn a_deleted_game_leaves_home_too_and_undo_brings_it_back() {
    let mut rig = two_games();
    let id = rows(&rig)[0].id.clone();
    rig.send(Event::Do(id, Intent::Delete));
    assert_eq!((rows(&rig).len(), rig.app.cx.unfinished.is_some()), (1, false));
    rig.send(event::Event::Restore);
    assert_eq!((rows(&rig).len(), rig.app.cx.unfinished.is_some()), (2, true));
}

#[test]
fn each_of_two_deletions_can_be_undone_and_games_are_found_by_their_day() {
    let mut rig = two_games();
    for _ in 0..2 {
        let id = rows(&rig)[0].id.clone();
        rig.send(Event::Do(id, Intent::Delete));
    }
    rig.send(event::Event::Restore);
    rig.send(event::Event::Restore);
    rig.send(Event::Search("2027-01-15".into()));
    assert_eq!(rows(&rig).len(), 2);
}

#[test]
fn a_search_in_either_script_finds_a_name_in_the_other() {
    let mut rig = two_games();
    for (name, search) in [("呂欽對許銀川", "许银川"), ("吕钦对许银川", "許銀川")]
    {
        rig.send(Event::Search(String::new()));
        let id = rows(&rig)[0].id.clone();
        rig.send(Event::Do(id, Intent::Rename(name.into())));
        rig.send(Event::Search(search.into()));
        assert_eq!(rows(&rig).iter().map(|entry| &entry.title).collect::<Vec<_>>(), [name]);
    }
}

#[test]
fn a_game_waits_in_the_bin_across_a_restart_and_home_offers_it_again_when_it_is_back() {
    let mut rig = two_games();
    let id = rows(&rig)[0].id.clone();
    let before = rig.stored(&id);
    rig.wait(60_000);
    rig.send(Event::Do(id.clone(), Intent::Delete));
    rig.restart();
    assert!(rig.app.cx.unfinished.is_none());
    rig.send(Route::Library);
    rig.send(Event::OpenBin);
    assert_eq!(rows(&rig).iter().map(|entry| &entry.id).collect::<Vec<_>>(), [&id]);

    rig.send(Event::Do(id.clone(), Intent::Undelete));
    assert_eq!((library(&rig).summary, rig.stored(&id)), (Summary::Empty, before));
    rig.send(event::Event::Back);
    assert_eq!(rows(&rig).len(), 2);
    rig.send(event::Event::Back);
    rig.send(Route::Continue);
    assert_eq!(rig.game().ply(), 1);
}

#[test]
fn a_backup_that_ends_during_a_game_waits_until_it_is_asked_for() {
    let mut rig = two_games();
    rig.send(Event::BackUp);
    assert!(library(&rig).headway.is_some() && !library(&rig).can_back_up);
    rig.send(Event::Do(rows(&rig)[0].id.clone(), Intent::Open));
    let content = Vec::new().into();
    let document = Document { name: "backup.zip".into(), media_type: "application/zip", content };
    rig.send(Reply::Transferred(Transferred::Written(document.clone())));
    let save = HostRequest::SaveFile(document);
    assert!(matches!(rig.shown(), Shown::Play(_)) && !rig.asked.contains(&save));
    assert_eq!(rig.app.cx.notices.showing(), Some(&Notice::Transferred));

    rig.send(event::Event::ShowOutcome);
    assert!(rig.asked.contains(&save));
    assert_eq!((library(&rig).headway, rig.app.cx.notices.showing()), (None, None));
}

/// What storage would answer on `rig` to the backup that `from` last asked for.
fn restore(rig: &mut Rig, from: &Rig) {
    let Some(Transfer::BackUp(profile)) = from.transfers.last().cloned() else { panic!() };
    rig.send(HostEvent::Opened { name: "backup.zip".into(), content: Vec::new().into() });
    rig.send(Reply::Headway(Headway { task: Task::Restore, percent: 1 }));
    rig.send(event::Event::Back);
    assert!(rig.app.screen().is_some(), "no game can be reached meanwhile");
    rig.games.extend(from.games.clone());
    let restored = Restored { profile: Some(*profile), ..Restored::default() };
    rig.send(Reply::Transferred(Transferred::Restored(Arc::new(restored))));
    assert!(matches!(library(rig).sheet, Some(Sheet::Restored(_))));
    rig.send(event::Event::Back);
    rig.send(event::Event::Back);
}

#[test]
fn after_a_restore_continue_resumes_and_each_later_choice_stands() {
    let mut old = two_games();
    old.send(Preference::Theme(Theme::Dark));
    old.send(Preference::Board(BoardStyle::Jade));
    old.send(Preference::Set(Switch::Sound, false));
    old.send(Event::BackUp);

    let mut new = Rig::new();
    new.wait(100_000);
    new.send(Preference::Board(BoardStyle::Contrast));
    restore(&mut new, &old);
    new.restart();
    let chosen = |rig: &Rig| {
        let settings = &rig.app.cx.settings;
        (settings.theme, settings.board, settings.sound)
    };
    assert_eq!(chosen(&new), (Theme::Dark, BoardStyle::Contrast, false));
    assert!(new.app.cx.progress.has_played);
    new.send(Route::Continue);
    assert_eq!(new.game().ply(), 1);

    new.send(event::Event::Back);
    new.send(Preference::Set(Switch::Sound, true));
    new.send(Route::TwoPlayers);
    new.send(new_game::Event::Start);
    new.tap_moves("c3c4 g6g5");
    new.send(event::Event::Back);
    restore(&mut new, &old);
    assert!(chosen(&new).2, "a return to the default is a choice too");
    new.send(Route::Continue);
    assert_eq!(new.game().ply(), 2);
}
