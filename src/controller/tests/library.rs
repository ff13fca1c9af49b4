use super::play::QUICK_MATE;
use super::rig::Rig;
use crate::controller::app::Shown;
use crate::controller::host::{HostEvent, LARGEST_FILE};
use crate::controller::library::{self, Event, Summary};
use crate::controller::notice::Notice;
use crate::controller::route::{Intent, Route};
use crate::controller::{event, play};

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
    assert_eq!(library(&rig).rows.iter().map(|entry| entry.plies).collect::<Vec<_>>(), [1, 7]);
    let id = library(&rig).rows[0].id.clone();
    rig.send(Event::Do(id, Intent::Open));
    assert_eq!(rig.game().ply(), 1);
}

#[test]
fn a_renamed_game_is_found_by_any_words_of_its_name() {
    let mut rig = two_games();
    let id = library(&rig).rows[1].id.clone();
    rig.send(Event::Do(id.clone(), Intent::Rename(" Against 爷爷 ".into())));
    rig.send(Event::Search("爷 AGAINST".into()));
    let found: Vec<_> =
        library(&rig).rows.into_iter().map(|entry| (entry.id, entry.title)).collect();
    assert_eq!(found, [(id, "Against 爷爷".into())]);
}

#[test]
fn a_deleted_game_leaves_home_too_and_undo_brings_it_back() {
    let mut rig = two_games();
    let id = library(&rig).rows[0].id.clone();
    rig.send(Event::Do(id, Intent::Delete));
    assert_eq!((library(&rig).rows.len(), rig.app.cx.unfinished.is_some()), (1, false));
    rig.send(event::Event::Restore);
    assert_eq!((library(&rig).rows.len(), rig.app.cx.unfinished.is_some()), (2, true));
}

#[test]
fn a_file_that_a_host_cut_short_is_refused_whole() {
    let mut rig = Rig::new();
    rig.send(HostEvent::Opened { name: "huge.pgn".into(), bytes: vec![0; LARGEST_FILE + 1] });
    assert_eq!(rig.app.cx.notices.showing(), Some(&Notice::TooLarge));
    assert_eq!(library(&rig).summary, Summary::Empty);
}

#[test]
fn each_of_two_deletions_can_be_undone_and_games_are_found_by_their_day() {
    let mut rig = two_games();
    for _ in 0..2 {
        let id = library(&rig).rows[0].id.clone();
        rig.send(Event::Do(id, Intent::Delete));
    }
    rig.send(event::Event::Restore);
    rig.send(event::Event::Restore);
    rig.send(Event::Search("2027-01-15".into()));
    assert_eq!(library(&rig).rows.len(), 2);
}

#[test]
fn a_search_in_either_script_finds_a_name_in_the_other() {
    let mut rig = two_games();
    for (name, search) in [("呂欽對許銀川", "许银川"), ("吕钦对许银川", "許銀川")]
    {
        rig.send(Event::Search(String::new()));
        let id = library(&rig).rows[0].id.clone();
        rig.send(Event::Do(id, Intent::Rename(name.into())));
        rig.send(Event::Search(search.into()));
        assert_eq!(library(&rig).rows.iter().map(|entry| &entry.title).collect::<Vec<_>>(), [name]);
    }
}
