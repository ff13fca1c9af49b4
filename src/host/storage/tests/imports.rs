//! Collections: importing, listing, searching and exporting them.

use std::fs;

use super::samples::{self, pgn, unfinished, zip};
use super::{Phone, android_backup, files, folder_with, incoming};
use crate::controller::event::Event;
use crate::controller::store::{
    Arrival, Halt, Incoming, Reply, Request, Transfer, Transferred, Trouble,
};
use crate::model::library::{Place, Query};
use crate::model::notation::Notation;
use crate::model::record;

fn titles(phone: &mut Phone) -> Vec<String> {
    phone.entries().into_iter().map(|entry| entry.title).collect()
}

fn rounds(seeds: std::ops::Range<u64>) -> Vec<String> {
    seeds.map(|seed| format!("Round {seed}.")).collect()
}

#[test]
fn a_collection_keeps_its_order_and_is_not_doubled() {
    let mut phone = Phone::new();
    assert_eq!(phone.import("club.pgn", &pgn(0..250)).added, 250);
    assert_eq!(files(&phone.path("imports")).len(), 3);
    assert_eq!(titles(&mut phone), rounds(0..250));

    let entries = phone.entries();
    phone.delete(&entries[120].id);
    phone.send(Request::EmptyBin);
    phone.delete(&entries[7].id);
    phone.rename(&entries[8].id, "Mine");
    assert_eq!(phone.entries().len(), 248);
    phone.now.unix += 100;
    let again = phone.import("club.pgn", &pgn(0..250));
    assert_eq!((again.added, again.known), (2, 248));
    let mut wanted = rounds(0..250);
    wanted[8] = "Mine".to_owned();
    assert_eq!(titles(&mut phone), wanted);
    let exported = phone.export();
    assert!(exported.iter().map(|game| game.tag("Event").unwrap()).eq(rounds(0..250)));
    assert_eq!(exported[8].tag("Title"), Some("Mine"));
}

#[test]
fn a_zip_keeps_its_folders() {
    let mut phone = Phone::new();
    let report = phone.import(
        "masters.zip",
        &zip(&[
            ("main/data/呂欽/1990/a.pgn", &pgn(0..2)),
            ("main/data/呂欽/1991/b.pgn", &pgn(2..5)),
            ("main/data/cups/only/c.pgn", &pgn(5..6)),
            ("main/data/d.pgn", &pgn(6..7)),
        ]),
    );
    let top = phone.list(Place::Top);
    let [collection] = &top.folders[..] else { panic!("{top:?}") };
    assert_eq!((collection.games, top.games.len()), (7, 0));
    assert_eq!(collection.opens.path, ["main", "data"], "no tap leads to a lone folder");
    assert_eq!(report.arrival, Some(Arrival::Folder(collection.opens.clone())));

    let inside = phone.list(Place::Folder(collection.opens.clone()));
    let rows: Vec<_> = inside.folders.iter().map(|row| (row.name.as_str(), row.games)).collect();
    assert_eq!(rows, [("cups", 1), ("呂欽", 5)]);
    assert_eq!(inside.games[0].file, "d.pgn");
    assert_eq!(phone.search("吕钦 1991").matches, 3);

    let folder = inside.folders[1].opens.clone();
    let exported = phone.written(Transfer::Export(Some(folder), Notation::Wxf));
    assert_eq!(record::read(&exported).games.len(), 5);
}

#[test]
fn a_list_holds_only_the_rows_that_were_asked_for() {
    let mut phone = Phone::new();
    phone.import("club.pgn", &pgn(0..250));
    let listing = phone.query(Query { search: "round".into(), rows: 40, ..Query::default() });
    assert_eq!((listing.matches, listing.has_more), (250, true));
    assert!(listing.games.iter().map(|entry| &entry.title).eq(&rounds(0..40)));
}

#[test]
fn a_move_rewrites_only_its_own_game() {
    let mut phone = Phone::new();
    phone.import("club.pgn", &pgn(0..250));
    phone.entries();
    let before = files(&phone.path(""));
    phone.save(&unfinished("a"));
    assert_eq!(phone.entries().len(), 251);
    let mut after = files(&phone.path(""));
    after.remove("games/a.json").unwrap();
    assert!(after == before);
}

#[test]
fn android_backs_up_a_pasted_or_imported_game_once_it_is_changed() {
    let mut phone = Phone::new();
    phone.import("club.pgn", &pgn(0..3));
    let Some(Arrival::Game(pasted)) = phone.import("", &pgn(9..10)).arrival.clone() else {
        panic!()
    };
    assert!(android_backup(&phone.path("")).is_empty());
    let imported = phone.search("round 1.").games[0].id.clone();
    phone.rename(&pasted, "Pasted");
    phone.rename(&imported, "Imported");

    let mut new_phone = Phone::on(folder_with(&android_backup(&phone.path(""))));
    assert_eq!(titles(&mut new_phone), ["Pasted", "Imported"]);
    let again = new_phone.import("club.pgn", &pgn(0..3));
    assert_eq!((again.added, again.known), (2, 1));
    assert_eq!(titles(&mut new_phone), ["Pasted", "Round 0.", "Imported", "Round 2."]);
}

#[test]
fn another_encoding_replaces_the_first_reading_and_spares_what_was_changed() {
    // 王 in GBK is 卼 in Big5.
    let file = b"[Red \"\xcd\xf5\"]\n1. h2e2 *\n\n[Red \"\xcd\xf5\"]\n1. c3c4 *\n";
    let mut phone = Phone::new();
    let first = phone.import("club.pgn", file);
    assert_eq!((first.decodings[0].encoding.name(), &*first.decodings[0].sample), ("GBK", "王"));
    let changed = phone.entries()[1].id.clone();
    phone.rename(&changed, "Mine");

    let pick = |label: &str| Incoming { encoding: label.parse().ok(), ..first.incoming.clone() };
    assert_eq!(phone.import_as(pick("utf-16le")).arrival, None);
    assert_eq!(phone.entries().len(), 2, "a choice that reads nothing costs nothing");
    assert_eq!(phone.import_as(pick("big5")).decodings[0].sample, "卼");
    let names: Vec<_> = phone.entries().into_iter().map(|entry| entry.players[0].clone()).collect();
    assert_eq!(names, ["卼", "王"]);
}

#[test]
fn a_stopped_import_keeps_what_it_has_and_the_next_adds_the_rest() {
    use std::sync::mpsc;

    use crate::controller::mailbox::Mailbox;

    let file = pgn(0..1500);
    let mut phone = Phone::new();
    // The import waits at each report until that has been heard.
    let (sender, events) = mpsc::sync_channel(0);
    phone.storage.mailbox = Mailbox::new(move |event| drop(sender.send(event)));
    phone.send(Request::Transfer(Transfer::Import(incoming("club.pgn", &file)), phone.now));
    let mut percents = Vec::new();
    let report = loop {
        match events.recv().unwrap() {
            Event::Store(Reply::Headway(headway)) => percents.push(headway.percent),
            Event::Store(Reply::Transferred(Transferred::Imported(report))) => break report,
            other => panic!("{other:?}"),
        }
        if percents.last() > Some(&0) {
            phone.send(Request::Stop);
        }
    };
    assert!(percents.is_sorted());
    assert_eq!(report.halt, Some(Halt::Stopped));
    assert!((1..1500).contains(&report.added));

    let mut phone = phone.restart();
    assert_eq!(phone.entries().len(), report.added);
    assert_eq!(phone.import("club.pgn", &file).added, 1500 - report.added);
    assert_eq!(titles(&mut phone), rounds(0..1500));
}

#[test]
fn an_import_that_the_disk_refuses_says_so_and_claims_nothing() {
    let mut phone = Phone::new();
    fs::write(phone.path("imports"), "").unwrap();
    let report = phone.import("club.pgn", &samples::pgn(0..3));
    assert!(matches!(report.halt, Some(Halt::Failed(Trouble::CannotWrite(_)))));
    assert_eq!(report.added + report.known, 0);
}
