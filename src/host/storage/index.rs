//! The entries and the positions of each pack, kept in `index` so that a list need not replay its
//! games. Any of these files can be deleted at any time. Both number the pack's games alike.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Cursor, Read};

use serde::{Deserialize, Serialize};

use super::folder::Stamp;
use super::format;
use super::games::Games;
use super::packs::PackName;
use crate::controller::store::Trouble;
use crate::model::library::{Entry, Folder};
use crate::model::study::Key;
use crate::model::study::index::{self as positions, Hit};

/// Raise it when an [`Entry`] changes, and every index is rebuilt.
const EDITION: u32 = 3;

/// The first line of an index. An entry follows on each further line.
#[derive(Serialize, Deserialize)]
struct Heading {
    edition: u32,
    /// Of the pack.
    stamp: Option<Stamp>,
    /// Of the other lines, to tell an index that was cut short.
    length: u64,
    /// `None` if any game stands alone.
    tallies: Option<Vec<Tally>>,
}

/// The games of one folder in one pack.
#[derive(Serialize, Deserialize)]
pub(super) struct Tally {
    pub(super) folder: Folder,
    pub(super) games: usize,
    pub(super) time: u64,
}

pub(super) struct Index {
    heading: Heading,
    lines: Box<dyn Read>,
    /// Only in one that has just been built.
    positions: Vec<u8>,
}

impl Index {
    /// Rebuilds it if it is missing or out of date.
    pub(super) fn of(games: &Games, name: &PackName, complain: &mut dyn FnMut(Trouble)) -> Self {
        Self::read(games, name).unwrap_or_else(|| Self::build(games, name, complain))
    }

    pub(super) fn tallies(&self) -> Option<&[Tally]> {
        self.heading.tallies.as_deref()
    }

    /// The entries whose number and line of JSON `is_wanted`, or `None` if the file is ruined.
    pub(super) fn entries(
        mut self,
        is_wanted: impl Fn(usize, &str) -> bool,
    ) -> Option<Vec<(usize, Entry)>> {
        let mut text = String::new();
        self.lines.read_to_string(&mut text).ok()?;
        let wanted = text.lines().enumerate().filter(|&(number, line)| is_wanted(number, line));
        wanted.map(|(number, line)| Some((number, serde_json::from_str(line).ok()?))).collect()
    }

    /// The games that reached a position, in an index that has just been built.
    pub(super) fn hits(&self, key: Key) -> Option<Vec<Hit>> {
        positions::find(
            &mut Cursor::new(&self.positions),
            self.heading.stamp.unwrap_or_default(),
            key,
        )
    }

    /// The same from the disk. `None` if the file is missing or out of date.
    pub(super) fn read_hits(games: &Games, name: &PackName, key: Key) -> Option<Vec<Hit>> {
        positions::find(
            &mut games.folder.open(&name.positions_file()).ok()??,
            games.packs.stamp(name)?,
            key,
        )
    }

    /// `None` if it is missing or out of date.
    pub(super) fn read(games: &Games, name: &PackName) -> Option<Self> {
        let stamp = games.packs.stamp(name);
        let file = games.folder.open(&name.index_file()).ok()??;
        let size = file.metadata().ok()?.len();
        let mut lines = BufReader::new(file);
        let mut first = String::new();
        lines.read_line(&mut first).ok()?;
        let heading: Heading = serde_json::from_str(&first).ok()?;
        let is_whole = size.checked_sub(first.len() as u64) == Some(heading.length);
        let is_current = heading.edition == EDITION && heading.stamp == stamp;
        (is_whole && is_current).then(|| Self {
            heading,
            lines: Box::new(lines),
            positions: Vec::new(),
        })
    }

    pub(super) fn build(games: &Games, name: &PackName, complain: &mut dyn FnMut(Trouble)) -> Self {
        let stamp = games.packs.stamp(name);
        let (mut entries, mut positions) = (Vec::new(), positions::Writer::default());
        let troubles = games.packs.read_each(name, |saved| {
            entries.push(Entry::of(&saved));
            positions.add(saved.game.start(), saved.moves(), saved.game.outcome);
        });
        let positions = positions.finish(stamp.unwrap_or_default());
        let lines: Vec<_> = entries.iter().flat_map(format::json).collect();
        let heading = Heading {
            edition: EDITION,
            stamp,
            length: lines.len() as u64,
            tallies: tally(&entries),
        };
        // With no index, a game that is left unread is met, and told of, in every run.
        if troubles.is_empty() && stamp.is_some() {
            let whole = [format::json(&heading), lines.clone()].concat();
            // If this fails, the next list only reads more.
            let _ = games.folder.write_cache(&name.positions_file(), &positions);
            let _ = games.folder.write_cache(&name.index_file(), &whole);
        }
        for trouble in troubles {
            complain(trouble);
        }
        Self { heading, lines: Box::new(Cursor::new(lines)), positions }
    }
}

fn tally(entries: &[Entry]) -> Option<Vec<Tally>> {
    let mut tallies = BTreeMap::new();
    for entry in entries {
        let folder = entry.folder.as_ref()?;
        let empty = || Tally { folder: folder.clone(), games: 0, time: entry.time };
        tallies.entry(folder).or_insert_with(empty).games += 1;
    }
    Some(tallies.into_values().collect())
}
