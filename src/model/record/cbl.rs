//! CBL, a library of CCBridge's games: the indexed kind, and the older compressed kind.

use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::bytes::Bytes;
use super::draft::Draft;
use super::encoding::from_gbk;
use super::{Cause, Importer, Limit, Loss, Problem, cbr, slots};
use crate::model::board::{Move, Side};

const MAGIC: &[u8] = b"CCBridge";
const INDEXED_MAGIC: &[u8] = b"CCBridgeLibrary\0";
const CAPACITY: usize = 60;
const INDEX: usize = 66624;
const ENTRY: usize = 276;
const BLOCK: usize = 4096;
const LIVE: usize = 7;

const COMPRESSED_MAGIC: &[u8] = b"CCBridge\x15\0\0\0";
const COMPRESSED_HEADER: usize = 20;
/// When a record was made and when it was changed, as text.
const DATES: usize = 2 * 19;

/// A version number after the magic word tells a library from text that starts with it.
pub(super) fn recognises(bytes: &[u8]) -> bool {
    bytes.starts_with(INDEXED_MAGIC) || (bytes.starts_with(MAGIC) && bytes.get(11) == Some(&0))
}

pub(super) fn read(file: &[u8], importer: &mut Importer) {
    let reading = if file.starts_with(INDEXED_MAGIC) {
        read_indexed(Bytes::new(file), importer)
    } else if file.starts_with(COMPRESSED_MAGIC) {
        inflate(file).and_then(|inflated| read_inflated(&inflated, importer))
    } else {
        Err(Cause::Unsupported.into())
    };
    if let Err(problem) = reading {
        importer.note(problem);
    }
}

fn read_indexed(mut file: Bytes, importer: &mut Importer) -> Result<(), Problem> {
    file.take(CAPACITY)?;
    let capacity = file.count()?;
    file.take(INDEX - CAPACITY - 4)?;
    let mut index = file.part(capacity.saturating_mul(ENTRY))?;
    while !index.rest().is_empty() && !importer.is_full() {
        let mut entry = index.part(ENTRY)?;
        let [state, _order, blocks, length] = [(); 4].map(|()| entry.count().unwrap_or(0));
        if state == LIVE && file.rest().is_empty() {
            return Err(file.damage());
        }
        let mut record = file.part(blocks.saturating_mul(BLOCK).min(file.rest().len()))?;
        if state == LIVE {
            match record.part(length).and_then(cbr::read) {
                Err(heading) if heading.loss == Loss::Detail => importer.note(heading),
                reading => importer.accept(reading),
            }
        }
    }
    Ok(())
}

fn inflate(file: &[u8]) -> Result<Vec<u8>, Problem> {
    let mut file = Bytes::new(file);
    file.take(COMPRESSED_HEADER - 4)?;
    let size = file.count()?;
    Limit::Bytes.check(size)?;
    decompress_to_vec_zlib_with_limit(file.rest(), size).or_else(|error| match error.status {
        // The games before the cut can still be read.
        TINFLStatus::FailedCannotMakeProgress => Ok(error.output),
        _ => Err(file.damage()),
    })
}

/// Places are those of the inflated bytes.
pub(super) fn read_inflated(library: &[u8], importer: &mut Importer) -> Result<(), Problem> {
    let mut library = Bytes::new(library);
    for _ in 0..5 {
        library.counted()?;
    }
    library.take(DATES)?;
    let games = library.count()?;
    let remark = from_gbk(library.counted()?);
    if !remark.trim().is_empty() {
        importer.note(Problem::new(Cause::StrayText, Loss::Detail).quoting(&remark));
    }
    for _ in 0..games {
        let length = library.count()?.wrapping_sub(4);
        importer.accept(read_old_record(library.part(length)?));
        if importer.is_full() {
            break;
        }
    }
    Ok(())
}

fn read_old_record(mut record: Bytes) -> Result<Draft, Problem> {
    // Columns and rows count from 1 here, so that 0 can mean a captured piece.
    let slots = record.array::<32>()?.map(|code| slots::from_nibbles(code.wrapping_sub(0x11)));
    let setup = slots::setup(slots, Side::Red).ok_or_else(|| record.damage())?;
    record.take(12)?;
    let mut tags = Vec::new();
    for name in ["Title", "Event", "Round", "Date", "Site", "Red", "Black"] {
        tags.push((name, from_gbk(record.counted()?)));
    }
    let [result, ..] = record.array::<4>()?;
    for name in ["Annotator", "AnnotatorURL", "Author", "AuthorURL", "Source"] {
        tags.push((name, from_gbk(record.counted()?)));
    }
    record.take(1 + DATES)?;
    let count = record.count()?;
    let mut moves = record.part(count.saturating_mul(6))?;
    let read_move = |[_, _, from, to, _, _]: [u8; 6]| {
        Some(Move::new(slots::from_nibbles(from)?, slots::from_nibbles(to)?))
    };

    let mut draft = Draft::for_first_move(setup, { moves }.array().ok().and_then(read_move))?;
    let mut trail = draft.trail();
    for _ in 0..count {
        let place = moves.place();
        draft.follow(&mut trail, read_move(moves.array()?), "", place)?;
    }
    if !record.rest().trim_ascii().is_empty() {
        draft.problems.push(Problem::new(Cause::Unsupported, Loss::Detail).at(record.place()));
    }
    for (name, value) in tags {
        draft.tag(name, value.trim());
    }
    draft.numbered_result(result);
    Ok(draft)
}
