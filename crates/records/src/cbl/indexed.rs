//! The library of today's CCBridge: an index, then each game as a CBR in whole blocks.

use std::io::Read;

use crate::bytes::{Bytes, Stream};
use crate::{Cause, Importer, Limit, Loss, Place, Problem, cbr, is_page};

pub(super) const MAGIC: &[u8] = b"CCBridgeLibrary\0";
const CAPACITY: usize = 60;
const INDEX: usize = 66624;
const ENTRY: usize = 276;
const BLOCK: usize = 4096;
const LIVE: usize = 7;

struct Entry {
    is_live: bool,
    /// The bytes set aside for the record, and those of them that it fills.
    room: usize,
    length: usize,
}

pub(super) fn read(file: &mut dyn Read, importer: &mut Importer) -> Result<(), Problem> {
    let mut file = Stream::new(file);
    for entry in read_index(&mut file)? {
        let start = file.offset();
        if importer.is_stopped() {
            break;
        } else if !entry.is_live {
            // A deleted record keeps its blocks.
        } else if entry.length > entry.room {
            importer.accept(Err(file.damage()));
        } else if let Err(cause) = Limit::Record.check(entry.length) {
            importer.accept(Err(cause.into()));
        } else {
            match cbr::read(Bytes::new(&file.take(entry.length)?).starting_at(start)) {
                // Libraries are divided by headings, which are records with an empty board.
                Ok(heading) if is_page(&heading.game) => {
                    let problem =
                        Problem::new(Cause::StrayText, Loss::Detail).at(Place::Byte(start));
                    importer.note(problem.quoting(heading.game.tag("Title").unwrap_or("")));
                }
                reading => importer.accept(reading),
            }
        }
        file.skip(entry.room - (file.offset() - start))?;
    }
    Ok(())
}

/// The entries that have a record, live or deleted.
fn read_index(file: &mut Stream) -> Result<Vec<Entry>, Problem> {
    file.take(CAPACITY)?;
    let capacity = file.count()?;
    file.take(INDEX - CAPACITY - 4)?;
    let mut entries = Vec::new();
    for _ in 0..capacity {
        let entry = file.take(ENTRY)?;
        let mut fields = Bytes::new(&entry);
        let is_live = fields.count()? == LIVE;
        let _order = fields.count()?;
        let room = fields.count()?.saturating_mul(BLOCK);
        if is_live || room > 0 {
            entries.push(Entry { is_live, room, length: fields.count()? });
        }
        Limit::Games.check(entries.len())?;
    }
    Ok(entries)
}
