//! The small files that start-up reads: settings, progress, bookmarks, the repertoire and seats.

use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::Storage;
use super::first_release::Moved;
use super::folder::DataFolder;
use super::format;
use crate::controller::store::Trouble;
use crate::model::bookmarks::Bookmarks;
use crate::model::coach::Progress;
use crate::model::online::Seats;
use crate::model::profile::Profile;
use crate::model::saved::{GameId, SavedGame, Unknown};
use crate::model::settings::Settings;

/// In the order in which they are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Part {
    Seats,
    Progress,
    Bookmarks,
    Repertoire,
    Settings,
}

impl Part {
    pub(super) fn file(self) -> &'static str {
        match self {
            Self::Seats => "seats.json",
            Self::Progress => "progress.json",
            Self::Bookmarks => "bookmarks.json",
            Self::Repertoire => "repertoire.json",
            Self::Settings => "settings.json",
        }
    }

    pub(super) fn write(self, folder: &DataFolder, bytes: &[u8]) -> Result<(), Trouble> {
        match self {
            Self::Seats => folder.write_secret(self.file(), bytes),
            _ => folder.write(self.file(), bytes),
        }
    }
}

/// What the app starts with.
pub(crate) struct Loaded {
    pub(crate) profile: Profile,
    pub(crate) seats: Seats,
    /// The latest unfinished game that can be read.
    pub(crate) unfinished: Option<SavedGame>,
}

impl Storage {
    pub(crate) fn load(&mut self) -> Loaded {
        let mut fields: Unknown = self.read(Part::Settings).unwrap_or_default();
        let moved = Moved::take_from(&mut fields);
        let is_old = !moved.is_empty();
        let mut progress: Progress = self.read(Part::Progress).unwrap_or_default();
        progress.merge(&parse(moved.progress).unwrap_or_default());
        let seats: Seats = self.read(Part::Seats).or(parse(moved.seats).ok()).unwrap_or_default();
        let mut bookmarks = self.read(Part::Bookmarks).unwrap_or_else(|| {
            let listed = moved.bookmarks.contains_key("unfinished").then_some(moved.bookmarks);
            listed.and_then(|fields| parse(fields).ok()).unwrap_or_else(|| self.find_unfinished())
        });
        let settings = parse::<Settings>(fields);

        if is_old {
            // The old settings stay as they are while they alone hold any of this.
            if !self.untouchable.is_empty() {
                self.untouchable.push(Part::Settings);
            }
            self.hold(Part::Seats, &seats);
            self.hold(Part::Progress, &progress);
            self.hold(Part::Bookmarks, &bookmarks);
        }
        match &settings {
            Ok(settings) if is_old => self.hold(Part::Settings, settings),
            Ok(_) => {}
            Err(error) => {
                let trouble = self.games.folder.set_aside(Part::Settings.file(), error.to_string());
                self.note_unread(Part::Settings, trouble);
            }
        }
        if is_old {
            self.flush();
            self.begin();
        }
        let unfinished = self.latest_unfinished(&mut bookmarks);
        let settings = settings.unwrap_or_default();
        let repertoire = Arc::new(self.read(Part::Repertoire).unwrap_or_default());
        let profile = Profile { settings, progress: Arc::new(progress), bookmarks, repertoire };
        Loaded { profile, seats, unfinished }
    }

    pub(super) fn hold(&mut self, part: Part, value: &impl Serialize) {
        if !self.untouchable.contains(&part) {
            self.held.files.insert(part, format::encode(value));
        }
    }

    fn read<T: DeserializeOwned>(&mut self, part: Part) -> Option<T> {
        self.games.folder.read(part.file()).unwrap_or_else(|trouble| {
            self.note_unread(part, trouble);
            None
        })
    }

    /// Defaults take the place of a file that cannot be read, but must never be written over it.
    fn note_unread(&mut self, part: Part, trouble: Trouble) {
        if !matches!(trouble, Trouble::Damaged { .. }) {
            self.untouchable.push(part);
        }
        self.tell(trouble);
    }

    fn read_unfinished(&self, id: &GameId) -> Option<SavedGame> {
        self.read_game(id).ok()?.filter(|game| game.is_unfinished() && game.deleted.is_none())
    }

    fn latest_unfinished(&self, bookmarks: &mut Bookmarks) -> Option<SavedGame> {
        while let Some(id) = bookmarks.unfinished.last() {
            if let Some(game) = self.read_unfinished(id) {
                return Some(game);
            }
            bookmarks.unfinished.pop();
        }
        None
    }

    /// Only needed when the bookmarks are gone. A game that was played lately is still loose.
    fn find_unfinished(&self) -> Bookmarks {
        let ids = self.games.loose_ids();
        let games = ids.iter().filter_map(|id| self.read_unfinished(id));
        let mut found: Vec<_> = games.map(|game| (game.updated, game.id)).collect();
        found.sort();
        let mut bookmarks = Bookmarks::default();
        bookmarks.unfinished = found.into_iter().map(|(_, id)| id).collect();
        bookmarks
    }
}

fn parse<T: DeserializeOwned>(fields: Unknown) -> serde_json::Result<T> {
    serde_json::from_value(Value::Object(fields))
}
