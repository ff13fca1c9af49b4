use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, SystemTime};

use atomic_write_file::AtomicWriteFile;
use serde_json::{Value, json};
use tempfile::TempDir;

use super::Storage;
use crate::controller::event::Event;
use crate::controller::mailbox::Mailbox;
use crate::controller::store::{Cause, Imported, Reply, Request, Trouble};
use crate::model::board::Position;
use crate::model::game::{Game, NodeId};
use crate::model::judge::MoveLimit;
use crate::model::library::Entry;
use crate::model::notation::Notation;
use crate::model::record::{self, Format};
use crate::model::saved::{SavedGame, Seat, Table};
use xiangqi_rules::samples::random_game;

struct Shelf {
    storage: Storage,
    events: Receiver<Event>,
}

impl Shelf {
    fn open(path: &Path) -> Self {
        let (sender, events) = mpsc::channel();
        let mailbox = Mailbox::new(move |event| drop(sender.send(event)));
        Self { storage: Storage::open(path.to_owned(), mailbox).unwrap(), events }
    }

    fn ask(&mut self, request: Request) -> Event {
        self.storage.perform(request);
        self.events.recv_timeout(Duration::from_secs(120)).unwrap()
    }

    fn save(&mut self, game: &SavedGame) {
        self.storage.perform(Request::SaveGame(Box::new(game.clone())));
    }

    fn troubles(&self) -> Vec<Trouble> {
        let trouble = |event| {
            if let Event::Store(Reply::Trouble(trouble)) = event { Some(trouble) } else { None }
        };
        self.events.try_iter().filter_map(trouble).collect()
    }

    fn list(&mut self) -> Arc<[Entry]> {
        match self.ask(Request::List) {
            Event::Store(Reply::Listed(entries)) => entries,
            other => panic!("{other:?}"),
        }
    }

    fn import(&mut self, bytes: &[u8]) -> Arc<Imported> {
        match self.ask(Request::Import { name: "club.pgn".into(), bytes: bytes.into(), now: 5 }) {
            Event::Store(Reply::Imported(report)) => report,
            other => panic!("{other:?}"),
        }
    }
}

fn record(seed: u64, plies: usize) -> Game {
    let mut game = Game::new(Position::start());
    random_game(seed, plies)
        .into_iter()
        .fold(NodeId::ROOT, |node, (_, mv)| game.add_legal(node, mv));
    game
}

fn unfinished(id: &str) -> SavedGame {
    let table = Table::new([Seat::Human; 2], MoveLimit::Fifty);
    SavedGame::new(id.to_owned().try_into().unwrap(), record(1, 200), Some(table), 1)
}

fn read_json(path: impl AsRef<Path>) -> Value {
    serde_json::from_slice(&fs::read(path).unwrap()).unwrap()
}

#[test]
fn a_long_game_comes_back_even_when_the_settings_are_gone() {
    let (folder, game) = (TempDir::new().unwrap(), unfinished("a"));
    Shelf::open(folder.path()).save(&game);
    assert_eq!(Shelf::open(folder.path()).storage.load().1, Some(game));
}

#[test]
fn a_second_copy_is_refused_by_name() {
    let folder = TempDir::new().unwrap();
    let _first = Shelf::open(folder.path());
    let error = Storage::open(folder.path().to_owned(), Mailbox::new(drop)).err().unwrap();
    assert!(error.to_string().starts_with("another copy of Xiangqi"));
}

#[test]
fn a_damaged_file_is_set_aside_and_never_over_an_earlier_one() {
    let folder = TempDir::new().unwrap();
    for (n, text) in [(1, "{\"version\":1,\"level\":99}"), (2, "")] {
        fs::write(folder.path().join("settings.json"), text).unwrap();
        let mut shelf = Shelf::open(folder.path());
        shelf.storage.load();
        let [Trouble::Damaged { kept_as, .. }] = &shelf.troubles()[..] else {
            panic!("not reported")
        };
        assert_eq!(*kept_as, format!("settings.json.damaged-{n}"));
        assert_eq!(fs::read_to_string(folder.path().join(kept_as)).unwrap(), text);
    }
}

#[test]
fn a_game_with_an_illegal_move_is_damaged_and_the_move_is_named() {
    let folder = TempDir::new().unwrap();
    Shelf::open(folder.path()).save(&unfinished("a"));
    let path = folder.path().join("games/a.json");
    let mut stored = read_json(&path);
    stored["nodes"][0]["move"] = json!("b0d1");
    fs::write(path, stored.to_string()).unwrap();
    let mut shelf = Shelf::open(folder.path());
    assert_eq!(shelf.storage.load().1, None);
    assert!(
        matches!(&shelf.troubles()[..], [Trouble::Damaged { cause, .. }] if cause.contains("b0d1"))
    );
}

#[test]
fn a_newer_file_is_left_untouched() {
    let (folder, text) = (TempDir::new().unwrap(), r#"{"version":2,"level":"grandmaster"}"#);
    fs::write(folder.path().join("settings.json"), text).unwrap();
    let mut shelf = Shelf::open(folder.path());
    let (settings, _) = shelf.storage.load();
    shelf.storage.perform(Request::SaveSettings(Box::new(settings)));
    assert_eq!(shelf.troubles(), [Trouble::Newer { file: "settings.json".into() }]);
    assert_eq!(fs::read_to_string(folder.path().join("settings.json")).unwrap(), text);
}

#[test]
fn unknown_fields_survive_a_rewrite() {
    let folder = TempDir::new().unwrap();
    Shelf::open(folder.path()).save(&unfinished("a"));
    let path = folder.path().join("games/a.json");
    let mut stored = read_json(&path);
    (stored["mood"], stored["table"]["venue"], stored["nodes"][3]["seconds"]) =
        (json!("calm"), json!([1]), json!(12));
    fs::write(&path, stored.to_string()).unwrap();
    let mut shelf = Shelf::open(folder.path());
    let game = shelf.storage.load().1.unwrap();
    shelf.save(&game);
    assert_eq!(read_json(&path), stored);
}

#[test]
fn a_refused_write_is_told_once_and_made_good_with_the_next() {
    let folder = TempDir::new().unwrap();
    let mut shelf = Shelf::open(folder.path());
    // Permissions do not stop root, but a file in the folder's place stops anyone.
    fs::write(folder.path().join("games"), "").unwrap();
    shelf.save(&unfinished("a"));
    shelf.save(&unfinished("b"));
    assert!(matches!(shelf.troubles()[..], [Trouble::CannotWrite(_)]));
    assert_eq!(shelf.list().len(), 2, "games that are only in memory are listed");
    let Event::Store(Reply::Exported(all)) =
        shelf.ask(Request::ExportAll { notation: Notation::Wxf, zone: 0 })
    else {
        panic!()
    };
    assert_eq!(record::read(&all.bytes).games.len(), 2, "and can be rescued");
    fs::remove_file(folder.path().join("games")).unwrap();
    assert!(matches!(
        shelf.ask(Request::SaveSettings(Box::default())),
        Event::Store(Reply::Recovered)
    ));
    assert_eq!(shelf.list().len(), 2);
}

#[test]
fn what_a_killed_write_left_is_swept_away_and_nothing_else_is() {
    let folder = TempDir::new().unwrap();
    let (root, games) = (folder.path(), folder.path().join("games"));
    let names = || {
        let entries = [root, &games].into_iter().flat_map(|path| path.read_dir().unwrap());
        entries.map(|entry| entry.unwrap().file_name()).collect::<BTreeSet<_>>()
    };
    let cut_off = |path| {
        let write = AtomicWriteFile::open(path).unwrap();
        write.set_modified(SystemTime::UNIX_EPOCH).unwrap();
        std::mem::forget(write);
    };
    Shelf::open(root).save(&unfinished("a"));
    for name in ["index.json", ".index.json.swp", "settings.json.backup"] {
        fs::File::create(root.join(name)).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
    }
    let mut shelf = Shelf::open(root);
    let _under_way = AtomicWriteFile::open(games.join("b.json")).unwrap();
    let kept = names();
    cut_off(root.join("settings.json"));
    cut_off(games.join("a.json"));
    assert_eq!(names().len(), kept.len() + 2);

    shelf.save(&unfinished("a"));
    shelf.storage.perform(Request::ExportAll { notation: Notation::Wxf, zone: 0 });
    shelf.events.recv().unwrap();
    assert_eq!(names(), kept);
}

#[test]
fn a_full_disk_and_a_read_only_one_are_told_apart() {
    use std::io::ErrorKind::{ReadOnlyFilesystem, StorageFull};
    let told =
        [StorageFull, ReadOnlyFilesystem].map(|kind| super::folder::cannot_write(&kind.into()));
    assert_eq!(told, [Cause::Full, Cause::ReadOnly].map(Trouble::CannotWrite));
}

#[test]
fn a_collection_is_stored_in_batches_keeps_its_order_and_is_not_doubled() {
    let games: Vec<_> = (0..250).map(|seed| record(seed, 1 + seed as usize % 9)).collect();
    let (folder, pgn) =
        (TempDir::new().unwrap(), record::write(&games, Format::Pgn(Notation::Iccs)).bytes);
    let mut shelf = Shelf::open(folder.path());
    assert_eq!(shelf.import(&pgn).added, 250);
    assert_eq!(folder.path().join("imports").read_dir().unwrap().count(), 3);
    let entries = shelf.list();
    assert!(
        entries
            .iter()
            .map(|entry| entry.plies)
            .eq(games.iter().map(|game| game.main_line().count()))
    );

    shelf.storage.perform(Request::Delete(entries[120].id.clone()));
    assert_eq!(shelf.list().len(), 249);
    let again = shelf.import(&pgn);
    assert_eq!((again.added, again.known, shelf.list()), (1, 249, entries.clone()));

    let Event::Store(Reply::Exported(all)) =
        shelf.ask(Request::ExportAll { notation: Notation::Wxf, zone: 0 })
    else {
        panic!()
    };
    assert_eq!(record::read(&all.bytes).games.len(), 250);
    shelf.storage.perform(Request::DeleteCollection(entries[0].id.clone()));
    assert_eq!(shelf.list().len(), 0);
}

#[test]
fn the_index_follows_the_files_and_may_be_ruined() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("index.json"), "rubbish").unwrap();
    let mut shelf = Shelf::open(folder.path());
    shelf.save(&unfinished("a"));
    assert_eq!(shelf.list().len(), 1);
    fs::copy(folder.path().join("games/a.json"), folder.path().join("games/copy.json")).unwrap();
    assert_eq!(
        shelf.list().iter().map(|entry| entry.id.to_string()).collect::<Vec<_>>(),
        ["a", "copy"]
    );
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
fn the_data_folder_of_the_first_release_opens_whole() {
    let (fixture, folder) = (
        Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/data-0.1"),
        TempDir::new().unwrap(),
    );
    let mut files = vec!["settings.json".to_owned(), "progress.json".to_owned()];
    files.extend(super::index::game_files(&super::Folder(fixture.clone())).map(|(file, _)| file));
    for file in &files {
        super::Folder(folder.path().to_owned())
            .write(file, &fs::read(fixture.join(file)).unwrap())
            .unwrap();
    }
    let mut shelf = Shelf::open(folder.path());
    let ((settings, unfinished), progress) = (shelf.storage.load(), shelf.storage.load_progress());
    assert!(unfinished.is_some() && !progress.history().is_empty());
    let entries = shelf.list();
    assert_eq!(entries.len(), 5);

    shelf.storage.perform(Request::SaveSettings(Box::new(settings)));
    shelf.storage.perform(Request::SaveProgress(Arc::new(progress)));
    for entry in entries.iter() {
        let game = shelf.storage.read_game(&entry.id).unwrap();
        shelf.save(&game);
    }
    assert_eq!(shelf.troubles(), []);
    for file in &files {
        assert!(
            holds(&read_json(folder.path().join(file)), &read_json(fixture.join(file))),
            "{file} lost something"
        );
    }
}
