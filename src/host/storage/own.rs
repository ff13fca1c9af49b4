//! What the librarian keeps in memory of the player's own games. A collection's entries never are.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::Arc;

use super::folder::Stamp;
use super::games::{self, Games};
use super::held::Held;
use super::indexer::Indexer;
use super::packs::PackName;
use crate::model::board::{Move, Position};
use crate::model::library::{Bin, Entry, OwnGame};
use crate::model::saved::GameId;
use crate::model::study::habits::Digest;
use crate::model::study::{Key, first_visit};

struct Loose {
    entry: Entry,
    start: Position,
    moves: Vec<Move>,
}

/// Each part has the stamp of the file from which it was read.
#[derive(Default)]
pub(super) struct Own {
    /// `None` for one that cannot be read.
    loose: BTreeMap<GameId, (Option<Stamp>, Option<Loose>)>,
    archives: BTreeMap<PackName, (Option<Stamp>, Vec<Entry>)>,
    /// Explaining a game's mistakes takes milliseconds, so it is done once for each entry.
    digests: HashMap<GameId, (Entry, Option<Arc<Digest>>)>,
}

impl Own {
    /// Reads again the files that have changed.
    pub(super) fn refresh(&mut self, games: &Games, indexer: &mut Indexer) {
        let mut known = std::mem::take(&mut self.loose);
        for id in games.loose_ids() {
            let stamp = games.folder.stamp(&games::loose_file(&id));
            let unchanged = known.remove(&id).filter(|(old, _)| *old == stamp);
            let loose = unchanged.unwrap_or_else(|| {
                let read = indexer.report(games.load_loose(&id)).flatten().map(|saved| Loose {
                    entry: Entry::of(&saved),
                    start: *saved.game.start(),
                    moves: saved.moves().collect(),
                });
                (stamp, read)
            });
            self.loose.insert(id, loose);
        }
        let mut known = std::mem::take(&mut self.archives);
        for name in games.packs.archives() {
            let stamp = games.packs.stamp(&name);
            let unchanged = known.remove(&name).filter(|(old, _)| *old == stamp);
            let archive = unchanged.unwrap_or_else(|| {
                let index = indexer.open(&name);
                (
                    stamp,
                    indexer
                        .entries(&name, index, |_, _| true)
                        .into_iter()
                        .map(|(_, entry)| entry)
                        .collect(),
                )
            });
            self.archives.insert(name, archive);
            indexer.step();
        }
    }

    /// One for each game on the disk, but for those that `held` has later.
    pub(super) fn entries(&self, held: &Held) -> impl Iterator<Item = &Entry> {
        let is_loose = |id| matches!(self.loose.get(id), Some((_, Some(_))));
        let archived = self
            .archives
            .values()
            .flat_map(|(_, entries)| entries)
            .filter(move |entry| !is_loose(&entry.id));
        let loose = self.loose_games().map(|loose| &loose.entry);
        loose.chain(archived).filter(|entry| !held.games.contains_key(&entry.id))
    }

    fn loose_games(&self) -> impl Iterator<Item = &Loose> {
        self.loose.values().filter_map(|(_, loose)| loose.as_ref())
    }

    /// The games that reached a position, each with its move there.
    pub(super) fn reaching(
        &self,
        key: Key,
        indexer: &mut Indexer,
    ) -> HashMap<&GameId, Option<Move>> {
        let mut found = HashMap::new();
        for (name, (_, entries)) in &self.archives {
            let hits = indexer.hits(name, key).into_iter();
            found.extend(hits.filter_map(|hit| Some((&entries.get(hit.game)?.id, hit.next))));
        }
        for Loose { entry, start, moves } in self.loose_games() {
            found.remove(&entry.id);
            found.extend(
                first_visit(start, moves.iter().copied(), key).map(|visit| (&entry.id, visit.next)),
            );
        }
        found
    }

    /// The finished games in which the player had a side, in no order.
    pub(super) fn survey(&mut self, games: &Games, held: &Held, bin: &Bin) -> Vec<OwnGame> {
        let mut digests = std::mem::take(&mut self.digests);
        let mut survey = Vec::new();
        for entry in self.entries(held) {
            survey.extend(OwnGame::of(entry, || {
                if digests.get(&entry.id).is_none_or(|(known, _)| known != entry) {
                    let digest = games.load_own(&entry.id).ok()??.digest();
                    digests.insert(entry.id.clone(), (entry.clone(), digest));
                }
                digests[&entry.id].1.clone()
            }));
        }
        survey.extend(
            held.games
                .values()
                .flatten()
                .filter_map(|game| OwnGame::of(&Entry::of(game), || game.digest())),
        );
        survey.retain(|game| {
            game.entry.folder.as_ref().is_none_or(|folder| !bin.contains_key(&folder.collection))
        });
        let surveyed: HashSet<_> = survey.iter().map(|game| &game.entry.id).collect();
        digests.retain(|id, _| surveyed.contains(id));
        self.digests = digests;
        survey
    }
}
