//! The thread for storage work that takes time in proportion to the whole library.

use std::sync::Arc;
use std::sync::mpsc::{self, Sender};

use super::folder::Folder;
use super::imports;
use super::index::{self, Index};
use crate::controller::host::Document;
use crate::controller::library;
use crate::controller::mailbox::Mailbox;
use crate::controller::store::Reply;
use crate::model::notation::Notation;
use crate::model::record::{self, Format};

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

    pub(super) fn list(&mut self) {
        let index = self.index.get_or_insert_with(|| Index::open(&self.folder));
        let has_changed =
            index.refresh(&self.folder, &mut |trouble| self.mailbox.send(Reply::Trouble(trouble)));
        self.mailbox.send(library::Event::Listed(index.entries().into()));
        if has_changed {
            index.keep(&self.folder);
        }
    }

    pub(super) fn import(&self, name: &str, bytes: &[u8], now: u64) {
        let (report, trouble) = imports::import(&self.folder, name, bytes, now);
        trouble.into_iter().for_each(|trouble| self.mailbox.send(Reply::Trouble(trouble)));
        self.mailbox.send(library::Event::Imported(Arc::new(report)));
    }

    pub(super) fn export_all(&self, notation: Notation, zone: i32) {
        let mut files: Vec<_> = index::game_files(&self.folder).map(|(file, _)| file).collect();
        files.sort();
        let mut bytes = Vec::new();
        for file in files {
            match index::read_games(&self.folder, &file) {
                Ok((_, games)) => {
                    let records: Vec<_> = games.iter().map(|game| game.record(zone)).collect();
                    bytes.extend(record::write(&records, Format::Pgn(notation)).bytes);
                }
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
