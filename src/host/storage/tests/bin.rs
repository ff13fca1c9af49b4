//! The bin.

use std::fs;

use super::samples::{id, pgn, unfinished};
use super::{DAY, Phone, files};
use crate::controller::store::Request;
use crate::model::library::Place;
use crate::model::saved::CollectionId;

/// A game of the player's, and a collection of three in which one is changed.
fn library() -> (Phone, CollectionId) {
    let mut phone = Phone::new();
    phone.save(&unfinished("a"));
    phone.import("club.pgn", &pgn(0..3));
    let imported = phone.entries()[1].id.clone();
    phone.rename(&imported, "Mine");
    (phone, imported.collection().unwrap())
}

fn delete_all(phone: &mut Phone, collection: &CollectionId) {
    phone.delete(&id("a"));
    phone.send(Request::BinCollection(collection.clone(), Some(phone.now.unix)));
}

#[test]
fn a_game_and_a_collection_come_back_whole_on_the_thirtieth_day() {
    let (mut phone, collection) = library();
    let before = phone.games();
    delete_all(&mut phone, &collection);
    phone.now.unix += 30 * DAY - 1;
    let mut phone = phone.restart();
    assert_eq!(phone.storage.load().unfinished, None);
    assert_eq!((phone.entries().len(), phone.search("mine").matches), (0, 0));
    assert!(phone.export().is_empty());
    let bin = phone.list(Place::Bin);
    assert_eq!((bin.games.len(), bin.folders[0].games), (1, 3));

    phone.change(&id("a"), |game| game.deleted = None);
    phone.send(Request::BinCollection(collection, None));
    assert_eq!(phone.games(), before);
    assert_eq!(phone.list(Place::Bin).matches, 0);
}

#[test]
fn after_thirty_days_or_when_the_bin_is_emptied_nothing_is_left() {
    for is_emptied in [false, true] {
        let (mut phone, collection) = library();
        delete_all(&mut phone, &collection);
        if is_emptied {
            phone.send(Request::EmptyBin);
        } else {
            phone.now.unix += 30 * DAY;
        }
        assert_eq!(phone.list(Place::Bin).matches, 0);
        assert!(files(&phone.path("")).keys().eq(["lock"]));
    }
}

#[test]
fn a_changed_import_that_leaves_the_bin_for_good_does_not_return_unchanged() {
    let (mut phone, collection) = library();
    phone.delete(&collection.game(0));
    phone.send(Request::EmptyBin);
    assert_eq!(phone.entries().len(), 3);
    assert_eq!(phone.load(&collection.game(0)), None);
}

#[test]
fn a_newer_versions_files_are_never_deleted() {
    let newer = br#"{"version":3,"moves":"elsewhere"}"#;
    let (mut phone, collection) = library();
    phone.plant(&collection.game(1), newer);
    let others =
        [format!("imports/{collection}-00001.json"), format!("games/{}.json", collection.game(2))];
    for file in &others {
        fs::write(phone.path(file), newer).unwrap();
    }
    delete_all(&mut phone, &collection);
    phone.send(Request::EmptyBin);
    assert_eq!(phone.entries(), []);
    for file in &others {
        assert_eq!(fs::read(phone.path(file)).unwrap(), newer);
    }
    let packs = &phone.storage.games.packs;
    let mut pack = packs.open(&packs.batches()[0]).unwrap().unwrap();
    assert_eq!(pack.ids(), [collection.game(1)]);
    assert!(pack.is_newer(&collection.game(1)));
}

#[test]
fn a_game_that_is_listed_by_itself_does_not_go_with_its_collection() {
    let (mut phone, collection) = library();
    phone.change(&collection.game(0), |game| game.origin.as_mut().unwrap().alone = true);
    phone.send(Request::BinCollection(collection.clone(), Some(phone.now.unix)));
    assert_eq!(phone.export().len(), 2);
    phone.send(Request::EmptyBin);
    assert!(phone.entries().iter().map(|entry| &entry.id).eq([&id("a"), &collection.game(0)]));
}
