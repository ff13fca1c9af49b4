//! Damage, newer versions, a disk that refuses, and a second copy of the app.

use std::collections::BTreeSet;
use std::fs;
use std::sync::Arc;
use std::time::SystemTime;

use atomic_write_file::AtomicWriteFile;
use serde_json::json;
use tempfile::TempDir;

use super::samples::{self, id, unfinished};
use super::{Phone, files, read_json};
use crate::controller::event::Event;
use crate::controller::mailbox::Mailbox;
use crate::controller::store::{Cause, Reply, Request, Trouble};
use crate::host::storage::{Storage, folder};

#[test]
fn a_long_game_comes_back_even_when_the_bookmarks_are_gone() {
    let mut phone = Phone::new();
    phone.save(&unfinished("a"));
    assert_eq!(phone.restart().storage.load().unfinished, Some(unfinished("a")));
}

#[test]
fn a_second_copy_is_refused_by_name() {
    let phone = Phone::new();
    let error = Storage::open(phone.path(""), Mailbox::new(drop)).err().unwrap();
    assert!(error.to_string().starts_with("another copy of Xiangqi"));
}

#[test]
fn an_app_that_began_on_a_read_only_folder_takes_the_lock_before_it_writes() {
    // Permissions do not stop root, but a file in the folder's place stops anyone.
    let folder = Arc::new(TempDir::new().unwrap());
    fs::write(folder.path().join("data"), "").unwrap();
    let mut first = Phone::on(folder.clone());
    fs::remove_file(folder.path().join("data")).unwrap();
    let second = Phone::on(folder);
    first.save(&unfinished("a"));
    first.settle();
    assert!(!first.path("games").exists(), "the folder is another's");

    drop(second);
    first.storage.flush();
    assert!(first.path("games/a.json").exists());
    assert!(Storage::open(first.path(""), Mailbox::new(drop)).is_err());
}

#[test]
fn a_damaged_file_is_set_aside_and_never_over_an_earlier_one() {
    let mut phone = Phone::new();
    for (n, text) in [(1, "{\"version\":1,\"level\":99}"), (2, "")] {
        fs::write(phone.path("settings.json"), text).unwrap();
        phone = phone.restart();
        phone.storage.load();
        let [Trouble::Damaged { kept_as, .. }] = &phone.troubles()[..] else { panic!("untold") };
        assert_eq!(*kept_as, format!("settings.json.damaged-{n}"));
        assert_eq!(fs::read_to_string(phone.path(kept_as)).unwrap(), text);
    }
}

#[test]
fn a_game_with_an_illegal_move_is_damaged_and_the_move_is_named() {
    let mut phone = Phone::new();
    phone.save(&unfinished("a"));
    let mut stored = read_json(phone.path("games/a.json"));
    stored["lines"][0]["moves"] = json!("b0d1");
    fs::write(phone.path("games/a.json"), stored.to_string()).unwrap();
    assert_eq!(phone.load(&id("a")), None);
    let troubles = phone.troubles();
    assert!(matches!(&troubles[..], [Trouble::Damaged { cause, .. }] if cause.contains("b0d1")));
}

#[test]
fn one_bad_game_does_not_set_aside_the_other_ninety_nine() {
    let mut phone = Phone::new();
    phone.import("club.pgn", &samples::pgn(0..100));
    let bad = phone.entries()[40].id.clone();
    let path = phone.path(&format!("imports/{}.zip", bad.batch().unwrap()));
    let mut bytes = fs::read(&path).unwrap();
    let name = format!("{bad}.json");
    let at = bytes.windows(name.len()).position(|window| window == name.as_bytes()).unwrap();
    bytes[at + name.len() + 20] ^= 0x55;
    fs::write(&path, &bytes).unwrap();
    fs::remove_dir_all(phone.path("index")).unwrap();

    assert_eq!(phone.games().len(), 99);
    let [Trouble::Damaged { file, kept_as, .. }] = &phone.troubles()[..] else { panic!("untold") };
    assert!(file.ends_with(&name));
    assert_eq!(fs::read(phone.path(kept_as)).unwrap(), bytes);
}

#[test]
fn a_newer_file_is_left_untouched() {
    let text = r#"{"version":3,"level":"grandmaster"}"#;
    let mut phone = Phone::new();
    phone.save(&unfinished("a"));
    for file in ["settings.json", "games/a.json"] {
        fs::write(phone.path(file), text).unwrap();
    }
    let settings = phone.storage.load().profile.settings;
    phone.send(Request::SaveSettings(Box::new(settings)));
    phone.save(&unfinished("a"));
    phone.send(Request::Discard(id("a")));
    assert!(phone.troubles().iter().all(|trouble| matches!(trouble, Trouble::Newer { .. })));
    assert!(!phone.storage.is_holding());
    for file in ["settings.json", "games/a.json"] {
        assert_eq!(fs::read_to_string(phone.path(file)).unwrap(), text);
    }
}

#[test]
fn unknown_fields_survive_a_rewrite() {
    let mut phone = Phone::new();
    phone.save(&unfinished("a"));
    let mut stored = read_json(phone.path("games/a.json"));
    stored["mood"] = json!("calm");
    stored["table"]["venue"] = json!([1]);
    stored["notes"] = json!([[3, {"seconds": 12}]]);
    fs::write(phone.path("games/a.json"), stored.to_string()).unwrap();
    phone.change(&id("a"), |_| {});
    assert_eq!(read_json(phone.path("games/a.json")), stored);
}

/// With two games that the disk has refused, and room again.
fn holding_two_games() -> Phone {
    let mut phone = Phone::new();
    fs::write(phone.path("games"), "").unwrap();
    phone.save(&unfinished("a"));
    phone.save(&unfinished("b"));
    assert!(matches!(phone.troubles()[..], [Trouble::CannotWrite(_)]), "it is told once");
    assert_eq!(phone.games().len(), 2, "games that are only in memory are listed");
    assert_eq!(phone.export().len(), 2, "and can be rescued");
    let backup = phone.back_up(&Default::default());
    assert_eq!(Phone::new().restore(&backup).added, 2);
    fs::remove_file(phone.path("games")).unwrap();
    phone
}

#[test]
fn what_the_disk_refused_is_written_with_no_further_change() {
    let mut phone = holding_two_games();
    phone.storage.flush();
    assert!(matches!(phone.events.try_recv(), Ok(Event::Store(Reply::Recovered))));
    assert_eq!(files(&phone.path("games")).len(), 2);
}

#[test]
fn what_the_disk_refused_is_written_on_exit() {
    assert_eq!(holding_two_games().restart().games().len(), 2);
}

#[test]
fn a_full_disk_and_a_read_only_one_are_told_apart() {
    use std::io::ErrorKind::{ReadOnlyFilesystem, StorageFull};
    let told = [StorageFull, ReadOnlyFilesystem].map(folder::cannot_write);
    assert_eq!(told, [Cause::Full, Cause::ReadOnly].map(Trouble::CannotWrite));
}

#[test]
fn what_a_killed_write_left_is_swept_away_and_nothing_else_is() {
    let mut phone = Phone::new();
    phone.save(&unfinished("a"));
    phone.import("club.pgn", &samples::pgn(0..2));
    for name in [".settings.json.swp", "settings.json.backup"] {
        fs::File::create(phone.path(name)).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
    }
    let mut phone = phone.restart();
    let names = |phone: &Phone| files(&phone.path("")).into_keys().collect::<BTreeSet<_>>();
    let _under_way = AtomicWriteFile::open(phone.path("games/b.json")).unwrap();
    let kept = names(&phone);
    for file in ["settings.json", "games/a.json", "imports/c-00000.zip"] {
        let write = AtomicWriteFile::open(phone.path(file)).unwrap();
        write.set_modified(SystemTime::UNIX_EPOCH).unwrap();
        std::mem::forget(write);
    }
    assert_eq!(names(&phone).len(), kept.len() + 3);

    phone.save(&unfinished("a"));
    phone.settle();
    assert_eq!(names(&phone), kept);
}

#[test]
fn the_index_follows_the_files_and_may_be_ruined() {
    let mut phone = Phone::new();
    phone.import("club.pgn", &samples::pgn(0..3));
    phone.save(&unfinished("a"));
    fs::copy(phone.path("games/a.json"), phone.path("games/copy.json")).unwrap();
    let entries = phone.entries();
    assert_eq!([&entries[0].id, &entries[1].id], [&id("a"), &id("copy")]);

    let (name, sound) = files(&phone.path("index")).pop_first().unwrap();
    let garbled = String::from_utf8(sound.clone()).unwrap().replace("\"plies\"", "{{{{{{{");
    for ruin in [b"rubbish", &sound[..sound.len() - 9], garbled.as_bytes()] {
        fs::write(phone.path("index").join(&name), ruin).unwrap();
        assert_eq!(phone.entries(), entries);
    }
}

#[test]
fn many_games_are_archived_and_one_that_changes_again_is_listed_once() {
    let mut phone = Phone::new();
    let mut rng = fastrand::Rng::with_seed(1);
    let mut games: Vec<_> = (0..150).map(|n| samples::random(&mut rng, n)).collect();
    for game in &games {
        phone.save(game);
    }
    let mut phone = phone.restart();
    let mut stored = phone.games();
    assert_eq!(files(&phone.path("games")).len(), 20);
    for list in [&mut games, &mut stored] {
        list.sort_by_key(|game| game.id.clone());
    }
    assert_eq!(stored, games);

    phone.rename(&games[0].id, "Once more");
    assert_eq!(phone.entries().len(), 150);
    assert_eq!(phone.search("once more").matches, 1);
    phone.send(Request::Discard(games[0].id.clone()));
    assert_eq!(phone.load(&games[0].id), None);
}
