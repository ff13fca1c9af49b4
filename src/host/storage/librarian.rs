//! The thread for storage work that takes time in proportion to the whole library.

use std::sync::Arc;
use std::sync::mpsc::{self, Sender};

use super::folder::Folder;
use super::index::{self, Index};
use super::{Unwritten, imports};
use crate::controller::host::Document;
use crate::controller::mailbox::Mailbox;
use crate::controller::store::Reply;
use crate::model::library::Entry;
use crate::model::notation::Notation;
use crate::model::record::{self, Format};
use crate::model::saved::SavedGame;

pub(super) type Errand = Box<dyn FnOnce(&mut Librarian) + Send>;

pub(super) struct Librarian {
    folder: Folder,
    mailbox: Mailbox,
    /// Not read until the list is first wanted.
    index: Option<Index>,
}

impl Librarian {
    /// Errands are run in the order in which they are sent.
    pub(super) fn hire(folder: Folder, mailbox: Mailbox) -> Sender<Errand> {
        let (errands, queue) = mpsc::channel::<Errand>();
        let mut librarian = Self { folder, mailbox, index: None };
        std::thread::spawn(move || queue.iter().for_each(|errand| errand(&mut librarian)));
        errands
    }

    pub(super) fn list(&mut self, unwritten: &Unwritten) {
        let index = self.index.get_or_insert_with(|| Index::open(&self.folder));
        let has_changed =
            index.refresh(&self.folder, &mut |trouble| self.mailbox.send(Reply::Trouble(trouble)));
        let stored = index.entries().filter(|entry| !unwritten.contains_key(&entry.id)).cloned();
        let mut entries: Vec<_> =
            stored.chain(unwritten.values().flatten().map(|game| Entry::of(game, ""))).collect();
        entries.sort_by_cached_key(Entry::order);
        self.mailbox.send(Reply::Listed(entries.into()));
        if has_changed {
            index.keep(&self.folder);
        }
    }

    pub(super) fn import(&self, name: &str, bytes: &[u8], now: u64) {
        let (report, trouble) = imports::import(&self.folder, name, bytes, now);
        trouble.into_iter().for_each(|trouble| self.mailbox.send(Reply::Trouble(trouble)));
        self.mailbox.send(Reply::Imported(Arc::new(report)));
    }

    pub(super) fn export_all(&self, unwritten: &Unwritten, notation: Notation, zone: i32) {
        let mut files: Vec<_> = index::game_files(&self.folder).map(|(file, _)| file).collect();
        files.sort();
        let pgn =
            |game: &SavedGame| record::write(&[game.record(zone)], Format::Pgn(notation)).bytes;
        let mut bytes: Vec<_> = unwritten.values().flatten().flat_map(pgn).collect();
        for file in files {
            match index::read_games(&self.folder, &file) {
                Ok((_, games)) => bytes.extend(
                    games.iter().filter(|game| !unwritten.contains_key(&game.id)).flat_map(pgn),
                ),
                Err(trouble) => self.mailbox.send(Reply::Trouble(trouble)),
            }
        }
        let name = "xiangqi-games.pgn".to_owned();
        self.mailbox.send(Reply::Exported(Document {
            name,
            media_type: Document::PGN,
            bytes: bytes.into(),
        }));
    }
}
