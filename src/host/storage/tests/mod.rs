//! Storage on a real disk, asked as the controller asks it.

mod backup;
mod bin;
mod disk;
mod explorer;
mod imports;
mod migration;
mod samples;
mod size;

use std::collections::BTreeMap;
use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

use serde_json::Value;
use tempfile::TempDir;

use super::Storage;
use super::pack::Changes;
use super::packs::PackName;
use crate::controller::content::Content;
use crate::controller::context::Now;
use crate::controller::event::Event;
use crate::controller::mailbox::Mailbox;
use crate::controller::store::{
    Imported, Incoming, Reply, Request, Restored, Transfer, Transferred, Trouble,
};
use crate::model::game::Game;
use crate::model::library::{Entry, Listing, Place, Query};
use crate::model::notation::Notation;
use crate::model::profile::Profile;
use crate::model::record;
use crate::model::saved::{GameId, SavedGame};

const DAY: u64 = 86_400;

type Files = BTreeMap<String, Vec<u8>>;

struct Phone {
    storage: Storage,
    events: Receiver<Event>,
    troubles: Vec<Trouble>,
    now: Now,
    folder: Arc<TempDir>,
}

impl Phone {
    fn new() -> Self {
        Self::on(Arc::new(TempDir::new().unwrap()))
    }

    fn on(folder: Arc<TempDir>) -> Self {
        let (sender, events) = mpsc::channel();
        let mailbox = Mailbox::new(move |event| drop(sender.send(event)));
        let storage = Storage::open(folder.path().join("data"), mailbox).unwrap();
        let now = Now { unix: 1_800_000_000, ..Now::default() };
        Self { storage, events, troubles: Vec::new(), now, folder }
    }

    fn restart(self) -> Self {
        let (folder, now) = (self.folder.clone(), self.now);
        drop(self);
        Self { now, ..Self::on(folder) }
    }

    fn path(&self, file: &str) -> PathBuf {
        self.storage.folder().join(file)
    }

    fn send(&mut self, request: Request) {
        self.storage.perform(request);
    }

    /// The next reply that is neither a trouble, a recovery nor headway.
    fn ask(&mut self, request: Request) -> Reply {
        self.send(request);
        loop {
            match self.events.recv().unwrap() {
                Event::Store(Reply::Trouble(trouble)) => self.troubles.push(trouble),
                Event::Store(Reply::Headway(_) | Reply::Indexing(_) | Reply::Recovered) => {}
                Event::Store(reply) => return reply,
                other => panic!("{other:?}"),
            }
        }
    }

    fn settle(&self) {
        let _ = self.storage.librarian.finished().recv();
    }

    /// Those that have been told since this was last called.
    fn troubles(&mut self) -> Vec<Trouble> {
        self.settle();
        for event in self.events.try_iter() {
            if let Event::Store(Reply::Trouble(trouble)) = event {
                self.troubles.push(trouble);
            }
        }
        std::mem::take(&mut self.troubles)
    }

    fn save(&mut self, game: &SavedGame) {
        self.send(Request::SaveGame(Box::new(game.clone())));
    }

    fn load(&mut self, id: &GameId) -> Option<SavedGame> {
        let Reply::Loaded(_, game) = self.ask(Request::Load(id.clone())) else { panic!() };
        game.map(|game| *game)
    }

    fn change(&mut self, id: &GameId, change: impl FnOnce(&mut SavedGame)) {
        let mut game = self.load(id).unwrap();
        change(&mut game);
        self.save(&game);
    }

    fn rename(&mut self, id: &GameId, title: &str) {
        self.now.unix += 1;
        let now = self.now.unix;
        self.change(id, |game| {
            game.title = Some(title.to_owned());
            game.updated = now;
        });
    }

    fn delete(&mut self, id: &GameId) {
        let now = self.now.unix;
        self.change(id, |game| game.deleted = Some(now));
    }

    fn query(&mut self, query: Query) -> Arc<Listing> {
        let Reply::Listed(listing) = self.ask(Request::List(query, self.now)) else { panic!() };
        self.settle();
        listing
    }

    fn list(&mut self, place: Place) -> Arc<Listing> {
        self.query(Query { place, rows: 100_000, ..Query::default() })
    }

    fn search(&mut self, words: &str) -> Arc<Listing> {
        self.query(Query { search: words.to_owned(), rows: 100_000, ..Query::default() })
    }

    /// Every game outside the bin, as a player finds them by opening each folder.
    fn entries(&mut self) -> Vec<Entry> {
        let mut entries = Vec::new();
        let mut places = vec![Place::Top];
        while let Some(place) = places.pop() {
            let listing = self.list(place);
            let in_folders: usize = listing.folders.iter().map(|row| row.games).sum();
            assert_eq!(listing.matches, in_folders + listing.games.len());
            entries.extend(listing.games.iter().cloned());
            places.extend(listing.folders.iter().map(|row| Place::Folder(row.opens.clone())));
        }
        entries
    }

    fn games(&mut self) -> Vec<SavedGame> {
        self.entries().iter().map(|entry| self.load(&entry.id).unwrap()).collect()
    }

    fn transfer(&mut self, transfer: Transfer) -> Transferred {
        let reply = self.ask(Request::Transfer(transfer, self.now));
        let Reply::Transferred(outcome) = reply else { panic!("{reply:?}") };
        outcome
    }

    fn import_as(&mut self, incoming: Incoming) -> Arc<Imported> {
        let Transferred::Imported(report) = self.transfer(Transfer::Import(incoming)) else {
            panic!()
        };
        report
    }

    fn import(&mut self, name: &str, bytes: &[u8]) -> Arc<Imported> {
        self.import_as(incoming(name, bytes))
    }

    fn written(&mut self, transfer: Transfer) -> Vec<u8> {
        let outcome = self.transfer(transfer);
        let Transferred::Written(mut document) = outcome else { panic!("{outcome:?}") };
        let mut bytes = Vec::new();
        document.content.read_to_end(&mut bytes).unwrap();
        bytes
    }

    fn export(&mut self) -> Vec<Game> {
        record::read(&self.written(Transfer::Export(None, Notation::Wxf))).games
    }

    fn back_up(&mut self, profile: &Profile) -> Vec<u8> {
        self.written(Transfer::BackUp(Box::new(profile.clone())))
    }

    fn restore(&mut self, backup: &[u8]) -> Arc<Restored> {
        let outcome = self.transfer(Transfer::Import(incoming("backup.zip", backup)));
        let Transferred::Restored(report) = outcome else { panic!("{outcome:?}") };
        report
    }

    /// Puts `bytes` in the place of an imported game, as damage or a later version would.
    fn plant(&self, id: &GameId, bytes: &[u8]) {
        let changes: Changes = [(id.clone(), Some(bytes.to_vec()))].into();
        self.storage.games.packs.edit(&PackName::batch_of(id).unwrap(), changes).unwrap();
    }
}

fn incoming(name: &str, bytes: &[u8]) -> Incoming {
    Incoming { name: name.to_owned(), content: Content::from(bytes.to_vec()), encoding: None }
}

fn read_json(path: impl AsRef<Path>) -> Value {
    serde_json::from_slice(&fs::read(path).unwrap()).unwrap()
}

/// The paths of all files within `folder`, from there, and their bytes.
fn files(folder: &Path) -> Files {
    let mut found = Files::new();
    for entry in folder.read_dir().into_iter().flatten().flatten() {
        let name = entry.file_name().into_string().unwrap();
        if entry.path().is_dir() {
            found.extend(files(&entry.path()).into_iter().map(|(f, b)| (format!("{name}/{f}"), b)));
        } else {
            found.insert(name, fs::read(entry.path()).unwrap());
        }
    }
    found
}

/// What Android's backup takes of `folder`, by the rules in the APK.
fn android_backup(folder: &Path) -> Files {
    let rules = Path::new(env!("CARGO_MANIFEST_DIR")).join("android/res/xml/backup.xml");
    let rules = fs::read_to_string(rules).unwrap();
    let paths: Vec<_> =
        rules.split("path=\"").skip(1).filter_map(|r| r.split('"').next()).collect();
    let mut taken = files(folder);
    taken.retain(|file, _| paths.iter().any(|path| file.starts_with(path)));
    taken
}

fn folder_with(files: &Files) -> Arc<TempDir> {
    let folder = TempDir::new().unwrap();
    for (file, bytes) in files {
        let path = folder.path().join("data").join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    Arc::new(folder)
}
