//! Backups, and the restoring of them.

use std::io::{Cursor, Read};
use std::sync::Arc;

use fastrand::Rng;

use super::samples::{self, id, pgn, unfinished, zip};
use super::{Phone, android_backup, files};
use crate::controller::store::{Cause, Halt, Request, Transfer, Transferred, Trouble};
use crate::host::storage::format;
use crate::model::board::{Position, Side};
use crate::model::game::Game;
use crate::model::library::Place;
use crate::model::profile::Profile;
use crate::model::saved::{GameId, SavedGame};
use crate::model::settings::{Preference, Theme};
use crate::model::study::Prepared;

/// Does to a library one of the things that a player can.
fn step(phone: &mut Phone, rng: &mut Rng) {
    phone.now.unix += rng.u64(1..1000);
    let seeds = |rng: &mut Rng, most| {
        let first = rng.u64(..1 << 40);
        first..first + rng.u64(1..most)
    };
    match (rng.u8(..12), rng.choice(phone.entries())) {
        (0, _) => drop(phone.import("club.pgn", &pgn(seeds(rng, 120)))),
        (1, _) => drop(phone.import("", &pgn(seeds(rng, 3)))),
        (2, _) => {
            let files = [pgn(seeds(rng, 4)), pgn(seeds(rng, 4))];
            phone.import("棋譜.zip", &zip(&[("a/b/1.pgn", &files[0]), ("a/2.pgn", &files[1])]));
        }
        (3 | 4, Some(entry)) => phone.rename(&entry.id, &format!("Name {}", rng.u8(..))),
        (5 | 6, Some(entry)) => phone.delete(&entry.id),
        (7, Some(entry)) => {
            if let Some(folder) = entry.folder {
                phone.send(Request::BinCollection(folder.collection, Some(phone.now.unix)));
            }
        }
        _ => {
            for _ in 0..rng.choice([1, 1, 1, 1, 1, 1, 2, 101]).unwrap() {
                phone.save(&samples::random(rng, phone.now.unix));
            }
            phone.storage.games.tidy();
        }
    }
}

#[test]
fn random_libraries_come_through_backup_and_restore_equal() {
    for seed in 0..8 {
        let mut rng = Rng::with_seed(seed);
        let mut phone = Phone::new();
        for _ in 0..rng.usize(..20) {
            step(&mut phone, &mut rng);
        }
        let mut profile = Profile::default();
        profile.settings.apply(Preference::Theme(Theme::Dark));
        profile.bookmarks.unfinished.extend(rng.choice(phone.entries()).map(|entry| entry.id));
        Arc::make_mut(&mut profile.progress).finish_lesson("horse");
        let repertoire = Arc::make_mut(&mut profile.repertoire);
        repertoire.add(Prepared::new(Side::Red, samples::record(seed, 9).main_line()).unwrap());
        repertoire.record(&Position::start(), true, 9);
        let backup = phone.back_up(&profile);
        let state =
            |phone: &mut Phone| (phone.games(), phone.list(Place::Top), phone.list(Place::Bin));
        let before = state(&mut phone);
        let count = before.0.len();

        let mut new_phone = Phone { now: phone.now, ..Phone::new() };
        let report = new_phone.restore(&backup);
        assert_eq!((report.added, report.unreadable, &report.halt), (count, 0, &None), "{seed}");
        assert_eq!(report.profile, Some(profile), "seed {seed}");
        assert!(state(&mut new_phone) == before, "seed {seed}");

        for phone in [&mut phone, &mut new_phone] {
            let again = phone.restore(&backup);
            assert_eq!((again.added, again.updated, again.known), (0, 0, count), "seed {seed}");
            assert!(state(phone) == before, "seed {seed}");
        }

        for _ in 0..6 {
            step(&mut phone, &mut rng);
        }
        let later = phone.games();
        phone.restore(&backup);
        let merged = phone.games();
        assert!(
            later.iter().all(|game| merged.contains(game)),
            "seed {seed}: nothing newer is lost"
        );
        let is_back = |id| merged.iter().filter(|game| game.id == id).count() == 1;
        assert!(before.0.into_iter().all(|game| is_back(game.id)), "seed {seed}");
        assert_eq!((phone.troubles(), new_phone.troubles()), (vec![], vec![]), "seed {seed}");
    }
}

#[test]
fn a_later_state_in_the_backup_wins_and_the_earlier_goes_to_the_bin() {
    let (mut phone, mut tablet) = (Phone::new(), Phone::new());
    tablet.now.unix += 100;
    for (device, title) in [(&mut phone, "Earlier"), (&mut tablet, "Later")] {
        device.save(&unfinished("a"));
        device.rename(&id("a"), title);
    }
    assert_eq!(phone.restore(&tablet.back_up(&Profile::default())).updated, 1);
    assert_eq!(phone.games(), tablet.games());
    assert_eq!(phone.list(Place::Bin).games[0].title, "Earlier");
}

#[test]
fn secrets_are_for_their_owner_and_in_no_backup() {
    let mut phone = Phone::on(super::migration::first_release());
    let loaded = phone.storage.load();
    let secret = loaded.seats.partings[0].secret.reveal().to_owned();
    let has_secret = |bytes: &[u8]| String::from_utf8_lossy(bytes).contains(&secret);
    let mut backup = ::zip::ZipArchive::new(Cursor::new(phone.back_up(&loaded.profile))).unwrap();
    for index in 0..backup.len() {
        let mut bytes = Vec::new();
        backup.by_index(index).unwrap().read_to_end(&mut bytes).unwrap();
        assert!(!has_secret(&bytes));
    }
    let mut holders = files(&phone.path(""));
    holders.retain(|_, bytes| has_secret(bytes));
    assert!(holders.keys().eq(["seats.json"]));
    assert!(!android_backup(&phone.path("")).contains_key("seats.json"));
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        let mode = phone.path("seats.json").metadata().unwrap().permissions().mode();
        assert_eq!(mode & 0o777, 0o600);
    }
}

#[test]
fn a_backup_that_is_cut_short_or_newer_is_refused_as_such() {
    let mut phone = Phone::new();
    phone.save(&unfinished("a"));
    let backup = phone.back_up(&Profile::default());
    let file = "backup.zip".to_owned();
    for (bytes, trouble) in [
        (
            &backup[..backup.len() / 2],
            Trouble::CannotRead { file: file.clone(), cause: Cause::Damaged },
        ),
        (&zip(&[("xiangqi-backup.json", br#"{"version":3}"#)]), Trouble::Newer { file }),
    ] {
        let mut new_phone = Phone::new();
        assert_eq!(new_phone.restore(bytes).halt, Some(Halt::Failed(trouble)));
        assert!(files(&new_phone.path("")).keys().eq(["lock"]));
    }
}

#[test]
fn a_bad_part_of_a_backup_costs_no_other_and_no_name_in_it_leads_anywhere() {
    let game = format::encode(&unfinished("a"));
    let mut phone = Phone::new();
    let report = phone.restore(&zip(&[
        ("xiangqi-backup.json", br#"{"version":2,"created":1}"#),
        ("games/../../escaped.json", &game),
        ("games/bad.json", b"{"),
        ("imports/../seats.json", b"no ZIP"),
        ("archive/00.zip", &zip(&[("../escaped.json", &game), ("b.json", &game)])),
        ("games/a.json", &game),
    ]));
    assert_eq!(report.added, 2);
    assert_eq!(report.unreadable, 5, "two parts, and the three of the profile");
    let written = files(phone.folder.path());
    assert!(written.keys().all(|file| !file.contains("escaped") && !file.contains("seats")));
}

#[test]
fn an_old_backup_does_not_bring_back_what_has_outlasted_its_bin() {
    let mut phone = Phone::new();
    phone.import("club.pgn", &pgn(0..3));
    let collection = phone.entries()[0].id.collection().unwrap();
    phone.send(Request::BinCollection(collection, Some(phone.now.unix)));
    let mut new_phone = Phone::new();
    new_phone.now.unix += 40 * super::DAY;
    new_phone.restore(&phone.back_up(&Profile::default()));
    assert!(files(&new_phone.path("")).keys().eq(["lock"]));
}

#[test]
fn what_only_an_earlier_state_in_the_backup_has_goes_to_the_bin_once() {
    let (mut old, mut new) = (Phone::new(), Phone::new());
    old.save(&unfinished("a"));
    new.save(&unfinished("a"));
    new.rename(&id("a"), "Later");
    assert_eq!(new.restore(&old.back_up(&Profile::default())).set_aside, 0, "nothing is lacking");
    old.change(&id("a"), |game| game.game.set_comment(game.current_node(), "Only here"));
    let backup = old.back_up(&Profile::default());
    assert_eq!([(); 2].map(|()| new.restore(&backup).set_aside), [1, 0]);
    let kept = new.list(Place::Bin).games[0].id.clone();
    let kept = new.load(&kept).unwrap();
    assert_eq!(kept.game.comment(kept.current_node()), "Only here");

    old.save(&unfinished("b"));
    new.save(&unfinished("b"));
    old.change(&id("b"), |game| game.game.tags.push(("Red".into(), "吕钦".into())));
    new.now.unix = old.now.unix + 60;
    new.rename(&id("b"), "Later");
    assert_eq!(new.restore(&old.back_up(&Profile::default())).set_aside, 1, "a name is lacking");
}

#[test]
fn what_a_backup_has_in_its_bin_touches_no_game_that_is_in_use() {
    let (mut old, mut new) = (Phone::new(), Phone::new());
    for phone in [&mut old, &mut new] {
        phone.save(&unfinished("a"));
        phone.import("club.pgn", &pgn(0..3));
    }
    for entry in old.entries() {
        old.rename(&entry.id, "Unwanted");
        old.delete(&entry.id);
    }
    let before = new.games();
    new.now.unix += 40 * super::DAY;
    new.restore(&old.back_up(&Profile::default()));
    assert_eq!(new.games(), before);
}

#[test]
fn a_part_of_a_backup_with_millions_of_values_is_not_read() {
    let bomb = format!(r#"{{"version":2,"x":[{}0]}}"#, "0,".repeat(3_000_000));
    let label = br#"{"version":2,"created":1}"#;
    let backup = zip(&[("xiangqi-backup.json", label), ("settings.json", bomb.as_bytes())]);
    assert_eq!(Phone::new().restore(&backup).unreadable, 3);
}

#[cfg(unix)]
#[test]
fn no_backup_is_written_without_a_folder_that_cannot_be_listed() {
    let mut phone = Phone::new();
    std::os::unix::fs::symlink("archive", phone.path("archive")).unwrap();
    let outcome = phone.transfer(Transfer::BackUp(Box::default()));
    assert!(matches!(outcome, Transferred::Unwritten(Halt::Failed(Trouble::CannotRead { .. }))));
}

fn kept_position(title: Option<&str>, now: u64) -> SavedGame {
    let position = xiangqi_rules::samples::position("4k4/9/9/9/9/9/9/R8/9/3K5 w");
    let mut saved = SavedGame::new(GameId::of_position(&position), Game::new(position), None, now);
    saved.title = title.map(str::to_owned);
    saved
}

#[test]
fn a_position_kept_on_both_phones_stays_as_it_was_worked_on() {
    for (theirs, ours) in [(Some("Lone chariot"), None), (None, Some("Lone chariot"))] {
        let (mut old, mut new) = (Phone::new(), Phone::new());
        // The bare copy is always the later.
        let time = |title: Option<&str>| old.now.unix + u64::from(title.is_none());
        let (theirs, ours) = (kept_position(theirs, time(theirs)), kept_position(ours, time(ours)));
        old.save(&theirs);
        new.save(&ours);
        new.restore(&old.back_up(&Profile::default()));
        assert_eq!(new.load(&ours.id).unwrap().title.as_deref(), Some("Lone chariot"));
    }
}
