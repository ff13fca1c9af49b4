//! Writes games as one PGN file, for other programs.

use std::io::{BufWriter, IntoInnerError};

use super::Job;
use crate::controller::content::Content;
use crate::controller::host::Document;
use crate::controller::store::{Halt, Task};
use crate::host::spool::spool;
use crate::host::storage::folder::cannot_write;
use crate::host::storage::packs::PackName;
use crate::model::library::Folder;
use crate::model::notation::Notation;
use crate::model::record::{Format, Writer};
use crate::model::saved::{GameId, SavedGame, file_stem};

/// The player's own games come first, and then each collection in its order. The bin stays out.
pub(super) fn export(
    job: &mut Job,
    folder: Option<&Folder>,
    notation: Notation,
) -> Result<Document, Halt> {
    let games = job.games.clone();
    games.check_listings()?;
    let bin = job.held.bin(&games, &mut |trouble| job.complain(trouble));
    let is_wanted = |game: &SavedGame| {
        let is_in = |wanted: &Folder| game.folder().is_some_and(|folder| wanted.holds(&folder));
        let is_in_bin = game.folder().is_some_and(|folder| bin.contains_key(&folder.collection));
        game.deleted.is_none() && !is_in_bin && folder.is_none_or(is_in)
    };
    let mut writer = Writer::new(BufWriter::new(spool()), Format::Pgn(notation));
    let zone = job.now.zone;
    let mut write = |game: &SavedGame| match is_wanted(game) {
        true => writer.write(&game.record(zone)).map(drop).map_err(cannot_write),
        false => Ok(()),
    };

    let batches =
        folder.map_or_else(|| games.packs.batches(), |f| games.packs.batches_of(&f.collection));
    let mut own = job.own_ids();
    own.retain(|id| folder.is_none_or(|f| id.collection().as_ref() == Some(&f.collection)));
    let is_in_batch = |id: &GameId| PackName::batch_of(id).is_some_and(|b| batches.contains(&b));
    let apart: Vec<_> = own.iter().filter(|id| !is_in_batch(id)).collect();
    let total = (apart.len() + batches.len() * 100) as u64;
    let mut done = 0;
    for id in apart {
        job.reach(Task::Export, done, total)?;
        if let Some(game) = job.report(job.load_own(id)) {
            write(&game)?;
        }
        done += 1;
    }
    for name in &batches {
        job.reach(Task::Export, done, total)?;
        let mut pack = job.report(games.packs.open(name));
        let mut ids = pack.as_ref().map(|pack| pack.ids()).unwrap_or_default();
        ids.extend(own.iter().filter(|id| PackName::batch_of(id).as_ref() == Some(name)).cloned());
        ids.sort();
        ids.dedup();
        for id in ids {
            let game = match pack.as_mut().map(|pack| pack.game(&id)) {
                _ if own.contains(&id) => job.report(job.load_own(&id)),
                Some(Ok(game)) => Some(game),
                // This sets it aside, and says why.
                _ => job.report(games.packs.load(name, &id)),
            };
            if let Some(game) = game {
                write(&game)?;
            }
        }
        done += 100;
    }

    let spool = writer.into_inner().into_inner().map_err(IntoInnerError::into_error);
    let content = spool.and_then(Content::new).map_err(cannot_write)?;
    let title = folder.map(|folder| folder.path.last().unwrap_or(&folder.source));
    let stem = title.and_then(|title| file_stem(title)).unwrap_or("xiangqi-games".to_owned());
    Ok(Document { name: format!("{stem}.pgn"), media_type: Document::PGN, content })
}
