//! Searches by position, opening, result and side, over every place in which a game may lie.

use std::fs;

use super::Phone;
use super::samples::{id, pgn, record, zip};
use crate::controller::event::Event;
use crate::controller::store::{Reply, Request};
use crate::model::board::{Position, Side};
use crate::model::judge::Outcome;
use crate::model::library::{Filter, Listing, Place, Query, Shelf};
use crate::model::saved::{GameId, SavedGame};
use crate::model::study::{Results, Tally, first_visit};

fn reaching(position: &Position, rows: usize) -> Query {
    Query {
        filter: Filter { position: Some((*position).into()), ..Filter::default() },
        rows,
        ..Query::default()
    }
}

/// Holds `listing` against a replay of `games`.
fn check(listing: &Listing, games: &[SavedGame]) {
    let mut tally = Tally::new(listing.query.filter.position.as_ref().unwrap());
    let mut found = Vec::new();
    for saved in games {
        let Some(visit) = first_visit(saved.game.start(), saved.moves(), tally.key()) else {
            continue;
        };
        found.push(&saved.id);
        if let Some(mv) = visit.next {
            tally.add(mv, Results::of(saved.game.outcome));
        }
    }
    assert_eq!((listing.matches, &listing.moves), (found.len(), &tally.rows()));
    assert_eq!(listing.games.len(), found.len().min(listing.query.rows));
    assert_eq!(listing.has_more, found.len() > listing.query.rows);
    assert!(listing.games.iter().all(|entry| found.contains(&&entry.id)));
}

fn in_collections(phone: &mut Phone) -> Vec<GameId> {
    phone
        .entries()
        .into_iter()
        .filter(|entry| entry.folder.is_some())
        .map(|entry| entry.id)
        .collect()
}

#[test]
fn a_position_counts_each_game_once_wherever_it_lies_and_none_in_the_bin() {
    let mut phone = Phone::new();
    phone.import("binned.pgn", &pgn(0..3));
    let binned = in_collections(&mut phone)[0].collection();
    phone.send(Request::BinCollection(binned.unwrap(), Some(phone.now.unix)));
    phone.import("alone.pgn", &pgn(4..5));
    phone.import("both.zip", &zip(&[("a/a.pgn", &pgn(0..150)), ("b/b.pgn", &pgn(100..270))]));
    let imported = in_collections(&mut phone);
    phone.change(&imported[0], |saved| saved.game.outcome = Some(Outcome::Draw));
    phone.delete(&imported[1]);
    for seed in 0..102 {
        let mut saved = SavedGame::new(id(&format!("own{seed}")), record(seed, 4), None, 1);
        saved.player = Some(Side::Red);
        phone.save(&saved);
    }
    phone.storage.games.tidy();
    for seed in 0..3 {
        phone.change(&id(&format!("own{seed}")), |saved| saved.game = record(500 + seed, 3));
    }

    let games = phone.games();
    let after = |seed, plies| {
        record(seed, plies).main_line().fold(Position::start(), |position, mv| position.after(mv))
    };
    for position in
        [Position::start(), after(1, 1), after(1, 1).mirrored(), after(107, 4), after(900, 9)]
    {
        let all = phone.query(reaching(&position, 1000));
        check(&all, &games);
        for rows in [0, 3, 150] {
            let first = phone.query(reaching(&position, rows));
            check(&first, &games);
            assert!(all.games.starts_with(&first.games));
        }
    }
    let within = |is_in: &dyn Fn(&SavedGame) -> bool| -> Vec<_> {
        games.iter().filter(|game| is_in(game)).cloned().collect()
    };
    let played = phone.query(Query { shelf: Shelf::Played, ..reaching(&Position::start(), 3) });
    check(&played, &within(&|game| game.player.is_some()));
    let folder = games.iter().find_map(SavedGame::folder).unwrap();
    let in_folder = phone
        .query(Query { place: Place::Folder(folder.clone()), ..reaching(&Position::start(), 3) });
    check(&in_folder, &within(&|game| game.folder().as_ref() == Some(&folder)));
    assert_eq!(phone.search(&after(107, 4).to_string()).matches, 2);
}

#[test]
fn indexing_tells_its_headway_and_takes_up_where_a_kill_left_it() {
    let mut phone = Phone::new();
    phone.import("many.pgn", &pgn(0..400));
    let games = phone.games();
    let mut files: Vec<_> =
        phone.path("index").read_dir().unwrap().map(|file| file.unwrap().path()).collect();
    files.sort();
    // Two packs are indexed, the third's positions are half written, and the fourth has nothing.
    fs::write(&files[5], &fs::read(&files[5]).unwrap()[..1000]).unwrap();
    for number in [4, 6, 7] {
        fs::remove_file(&files[number]).unwrap();
    }
    let mut phone = phone.restart();
    phone.storage.load();
    assert!(!files[7].exists(), "start-up indexes nothing");
    for expected in [&[50, 75][..], &[]] {
        phone.send(Request::List(reaching(&Position::start(), 5), phone.now));
        let mut told = Vec::new();
        loop {
            match phone.events.recv().unwrap() {
                Event::Store(Reply::Indexing(percent)) => told.push(percent),
                Event::Store(Reply::Listed(listing)) => break check(&listing, &games),
                other => panic!("{other:?}"),
            }
        }
        assert_eq!(told, expected);
    }
}

#[test]
fn games_are_found_by_opening_result_and_side() {
    let mut phone = Phone::new();
    let text = r#"[Red "呂欽"] [Black "Bình"] 1. C2=5 C8=5 2. H2+3 H8+7 3. R1=2 R9+1 1-0
[Red "Bình"] [Black "呂欽"] 1. C8=5 C2=5 0-1
[Red "An"] [Black "马"] 1. C2=5 H8+7 2. H2+3 R9=8 3. R1=2 H2+3 1/2-1/2"#;
    phone.import("club.pgn", text.replace("] ", "]\n").as_bytes());
    for (words, count) in [
        ("顺炮", 2),
        ("順手炮", 2),
        ("same direction", 2),
        ("Thuận pháo", 2),
        ("顺炮直车 吕钦", 1),
        ("中炮", 3),
        ("screen", 1),
        ("binh", 2),
        ("飞相", 0),
    ] {
        assert_eq!(phone.search(words).matches, count, "{words}");
    }
    let mut reds = |search: &str, filter| {
        let listing =
            phone.query(Query { search: search.to_owned(), filter, rows: 9, ..Query::default() });
        listing.games.iter().map(|entry| entry.players[0].clone()).collect::<Vec<_>>()
    };
    let any = Filter::default;
    assert_eq!(
        reds("", Filter { opening: Some("opening-same-direction-cannons"), ..any() }),
        ["呂欽", "Bình"]
    );
    assert_eq!(reds("", Filter { outcome: Some(Outcome::Draw), ..any() }), ["An"]);
    assert_eq!(reds("吕钦", Filter { side: Some(Side::Black), ..any() }), ["Bình"]);
    assert!(reds("", Filter { side: Some(Side::Red), ..any() }).is_empty());
}

#[test]
fn a_survey_has_the_finished_games_in_which_the_player_had_a_side_by_their_dates() {
    let mut phone = Phone::new();
    let (red, drawn) = (Some(Side::Red), Some(Outcome::Draw));
    for (name, day, player, outcome) in [
        ("a", "2020.5.1", red, drawn),
        ("b", "2019.1.1", red, drawn),
        ("c", "", None, drawn),
        ("d", "", red, None),
        ("e", "", red, drawn),
    ] {
        let mut saved = SavedGame::new(id(name), record(1, 6), None, 1);
        saved.game.tags.push(("Date".to_owned(), day.to_owned()));
        saved.game.outcome = outcome;
        saved.player = player;
        phone.save(&saved);
    }
    phone.delete(&id("e"));
    let Reply::Surveyed(games) = phone.ask(Request::Survey(phone.now)) else { panic!() };
    assert_eq!(games.into_iter().map(|game| game.entry.id).collect::<Vec<_>>(), [id("b"), id("a")]);
}
