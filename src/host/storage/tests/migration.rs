//! The folders in `tests/fixtures`, which every release must open whole.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use serde_json::{Value, json};
use tempfile::TempDir;

use super::{Files, Phone, android_backup, files, folder_with, read_json};
use crate::controller::store::{Request, Trouble};
use crate::model::coach::{Discipline, Progress};
use crate::model::game::NodeId;
use crate::model::library::Place;
use crate::model::online::Seats;
use crate::model::profile::Profile;
use crate::model::saved::SavedGame;
use crate::model::settings::Theme;

const BATCH: &str = "imports/446f60937e8ffcc3-00000.json";

fn fixture(name: &str) -> Files {
    files(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name))
}

fn edit(files: &mut Files, file: &str, change: impl FnOnce(&mut Value)) {
    let mut value = serde_json::from_slice(&files[file]).unwrap();
    change(&mut value);
    files.insert(file.to_owned(), value.to_string().into());
}

/// The fixture, with what its player had not come to: a seat, a level beaten, a changed import.
fn first_release_files() -> Files {
    let mut files = fixture("data-0.1");
    edit(&mut files, "settings.json", |settings| {
        settings["levels_beaten"] = json!([1, 3]);
        settings["online"]["partings"] = json!([{
            "server": "ws://127.0.0.1:9", "code": "ABCDEF", "at": 1,
            "secret": "0123456789abcdef0123456789abcdef",
        }]);
    });
    edit(&mut files, BATCH, |batch| batch["games"][1]["updated"] = json!(1_798_300_000));
    files
}

pub(super) fn first_release() -> Arc<TempDir> {
    folder_with(&first_release_files())
}

fn everything(phone: &mut Phone) -> (Profile, Seats, Option<SavedGame>, Vec<SavedGame>) {
    let loaded = phone.storage.load();
    (loaded.profile, loaded.seats, loaded.unfinished, phone.games())
}

/// Whether `game` is all that version 1 stored in `old`, which is read here on its own terms.
fn assert_holds(game: &SavedGame, old: &Value) {
    let new = json!(game);
    for field in ["title", "created", "updated", "tags", "outcome", "table", "start"] {
        assert_eq!(new[field], old[field], "{field} of {}", game.id);
    }
    let review: Value =
        serde_json::from_str(&serde_json::to_string(&game.review).unwrap()).unwrap();
    assert_eq!(review, old["review"]);
    let mut nodes = vec![NodeId::ROOT];
    let mut children = vec![0];
    for node in old["nodes"].as_array().unwrap() {
        let parent = node["parent"].as_u64().unwrap() as usize;
        let child = game.game.children(nodes[parent]).nth(children[parent]).unwrap();
        assert_eq!(json!(game.game.move_to(child)), node["move"]);
        assert_eq!(game.game.comment(child), node["comment"].as_str().unwrap_or(""));
        children[parent] += 1;
        nodes.push(child);
        children.push(0);
    }
    assert_eq!(game.game.nodes().count(), nodes.len());
}

#[test]
fn the_data_folder_of_the_first_release_migrates_whole() {
    let old = first_release_files();
    let mut phone = Phone::on(first_release());
    let before = everything(&mut phone);
    for game in &before.3 {
        phone.save(game);
    }
    let mut phone = phone.restart();
    let (profile, seats, unfinished, games) = everything(&mut phone);
    assert_eq!(phone.troubles(), []);

    let parse = |bytes: &Vec<u8>| serde_json::from_slice::<Value>(bytes).unwrap();
    let own = old.iter().filter(|(file, _)| file.starts_with("games/"));
    let mut old_games: Vec<_> = own.map(|(_, bytes)| parse(bytes)).collect();
    old_games.extend(parse(&old[BATCH])["games"].as_array().unwrap().clone());
    assert_eq!(games.len(), old_games.len());
    for old in &old_games {
        assert_holds(games.iter().find(|game| json!(game.id) == old["id"]).unwrap(), old);
    }
    assert_eq!(phone.list(Place::Top).folders[0].opens.source, "club.pgn");
    assert_eq!(unfinished.unwrap().id.to_string(), "1798212178-013cc3b7");
    assert_eq!((profile.settings.theme, seats.partings.len()), (Theme::Dark, 1));

    let [settings, progress, bookmarks] = ["settings", "progress", "bookmarks"]
        .map(|name| read_json(phone.path(&format!("{name}.json"))));
    for (name, value) in parse(&old["settings.json"]).as_object().unwrap() {
        let home = match name.as_str() {
            "version" | "online" => continue,
            "levels_beaten" | "has_played" => &progress,
            "unfinished" => &bookmarks,
            _ => &settings,
        };
        assert_eq!(home[name], *value, "{name}");
        assert_eq!(settings.get(name).is_some(), std::ptr::eq(home, &settings), "{name}");
    }
    for (name, value) in parse(&old["progress.json"]).as_object().unwrap() {
        assert!(name == "version" || progress[name] == *value, "{name}");
    }
}

#[test]
fn a_kill_after_any_step_of_the_migration_loses_nothing() {
    let mut phone = Phone::on(first_release());
    let wanted = everything(&mut phone);
    let done = files(&phone.path(""));
    assert!(!done.contains_key(BATCH));
    let mut state = first_release_files();
    let steps = ["seats", "progress", "bookmarks", "settings", "archive/", "imports/"];
    for step in steps {
        let (file, bytes) = done.iter().find(|(file, _)| file.starts_with(step)).unwrap();
        state.insert(file.clone(), bytes.clone());
        let mut phone = Phone::on(folder_with(&state));
        assert!(everything(&mut phone) == wanted, "after {step}");
        assert!(files(&phone.path("")).keys().eq(done.keys()), "after {step}");
    }
}

#[test]
fn an_import_that_was_changed_under_the_first_release_joins_androids_backup() {
    let mut phone = Phone::on(first_release());
    everything(&mut phone);
    let entries = Phone::on(folder_with(&android_backup(&phone.path("")))).entries();
    let imported = entries.iter().filter(|entry| entry.is_imported());
    assert!(imported.map(|entry| &entry.players[0]).eq(["An"]));
}

#[test]
fn a_folder_that_cannot_be_written_opens_whole_and_stays_as_it_was() {
    let wanted = everything(&mut Phone::on(first_release()));
    let folder = first_release();
    fs::create_dir(folder.path().join("data/lock")).unwrap();
    let mut phone = Phone::on(folder);
    assert!(everything(&mut phone) == wanted);
    assert!(files(&phone.path("")) == first_release_files());
}

#[test]
fn the_old_settings_stay_while_any_part_of_them_has_no_other_home() {
    let mut state = first_release_files();
    state.insert("progress.json".to_owned(), br#"{"version":3}"#.into());
    let mut phone = Phone::on(folder_with(&state));
    let settings = phone.storage.load().profile.settings;
    phone.send(Request::SaveSettings(Box::new(settings)));
    assert_eq!(fs::read(phone.path("settings.json")).unwrap(), state["settings.json"]);
}

#[test]
fn one_bad_game_in_an_old_batch_costs_no_other() {
    let mut state = fixture("data-0.1");
    edit(&mut state, BATCH, |batch| batch["games"][0]["nodes"][0]["move"] = json!("b0d1"));
    let mut phone = Phone::on(folder_with(&state));
    assert_eq!(phone.games().len(), 4);
    assert!(
        matches!(&phone.troubles()[..], [Trouble::Damaged { cause, .. }] if cause.contains("b0d1"))
    );
}

#[test]
fn a_stored_rating_starts_both_and_comes_through_a_backup() {
    for name in ["data-0.1", "data-0.2"] {
        let mut phone = Phone::on(folder_with(&fixture(name)));
        let mut profile = phone.storage.load().profile;
        let ratings = &mut Arc::make_mut(&mut profile.progress).ratings;
        for rating in [Discipline::Games, Discipline::Puzzles].map(|each| ratings.get(each)) {
            assert_eq!((rating.value(), rating.is_provisional()), (868, true), "{name}");
        }
        assert_eq!(ratings.joint_history()[0].level, Some(9));
        ratings.record_game(900.into(), 1.0, 20_813);
        phone.send(Request::SaveProgress(profile.progress.clone()));
        let mut phone = phone.restart();
        assert_eq!(phone.storage.load().profile.progress, profile.progress, "{name}");

        let restored = Phone::new().restore(&phone.back_up(&profile)).profile.clone().unwrap();
        let mut merged = Progress::default();
        merged.merge(&restored.progress);
        assert_eq!(merged, *profile.progress, "{name}");
    }
}

/// Whether `new` has everything that `old` has. A later release may add fields.
fn holds(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (Value::Object(new), Value::Object(old)) => {
            old.iter().all(|(key, old)| new.get(key).is_some_and(|new| holds(new, old)))
        }
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| holds(new, old))
        }
        _ => new == old,
    }
}

#[test]
fn the_data_folder_of_the_second_release_opens_whole() {
    let old = fixture("data-0.2");
    let mut phone = Phone::on(folder_with(&old));
    let (profile, seats, unfinished, games) = everything(&mut phone);
    assert_eq!((games.len(), phone.list(Place::Bin).matches), (6, 3));
    assert!(unfinished.is_some() && seats.partings.len() == 1);
    phone.send(Request::SaveSettings(Box::new(profile.settings)));
    phone.send(Request::SaveProgress(profile.progress));
    phone.send(Request::SaveBookmarks(Box::new(profile.bookmarks)));
    phone.send(Request::SaveSeats(Box::new(seats)));

    // Packs come first, so that a game's loose copy takes the place of any other.
    let mut stored = std::collections::BTreeMap::new();
    for folder in ["imports/", "archive/"] {
        for (_, bytes) in old.iter().filter(|(file, _)| file.starts_with(folder)) {
            let mut pack = zip::ZipArchive::new(std::io::Cursor::new(bytes)).unwrap();
            for index in 0..pack.len() {
                let game: Value = serde_json::from_reader(pack.by_index(index).unwrap()).unwrap();
                stored.insert(format!("games/{}.json", game["id"].as_str().unwrap()), game);
            }
        }
    }
    for (file, bytes) in old.iter().filter(|(file, _)| file.ends_with(".json")) {
        stored.insert(file.clone(), serde_json::from_slice(bytes).unwrap());
    }
    for (file, value) in &stored {
        if let Some(id) = value["id"].as_str() {
            phone.change(&super::samples::id(id), |_| {});
        }
        assert!(holds(&read_json(phone.path(file)), value), "{file} lost something");
    }
    assert_eq!(phone.troubles(), []);
}
