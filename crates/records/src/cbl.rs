//! CBL, a library of CCBridge's games: the indexed kind, and the older compressed kind.

use encoding_rs::GB18030;
use miniz_oxide::inflate::TINFLStatus;
use miniz_oxide::inflate::core::decompress;
use miniz_oxide::inflate::core::inflate_flags::{
    TINFL_FLAG_PARSE_ZLIB_HEADER, TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF,
};

use super::bytes::Bytes;
use super::draft::Draft;
use super::{Cause, Importer, Limit, Loss, Problem, cbr, slots};
use xiangqi_rules::board::{Move, Side};
use xiangqi_rules::game::NodeId;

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
/// No file seen fills the two strings after the title, so they go by a name that claims nothing.
const OLD_TAGS: [&[&str]; 3] = [
    &["Event"],
    &["Title", "Note", "Note", "Site", "Date", "Red", "Black"],
    &["Annotator", "AnnotatorEmail", "Author", "AuthorEmail"],
];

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
    let mut library = vec![0; size];
    let flags = TINFL_FLAG_PARSE_ZLIB_HEADER | TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF;
    let (status, _, length) = decompress(&mut Box::default(), file.rest(), &mut library, 0, flags);
    library.truncate(length);
    // The games before a cut can still be read.
    let is_sound = matches!(status, TINFLStatus::Done | TINFLStatus::FailedCannotMakeProgress);
    is_sound.then_some(library).ok_or_else(|| file.damage())
}

/// Places are those of the inflated bytes.
pub(super) fn read_inflated(library: &[u8], importer: &mut Importer) -> Result<(), Problem> {
    let mut library = Bytes::new(library);
    for _ in 0..5 {
        library.counted()?;
    }
    library.take(DATES)?;
    let games = library.count()?;
    let remark = old_text(library.counted()?);
    if !remark.is_empty() {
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
    let mut tags = Vec::new();
    // Each group of strings follows a number, and the last number is the result.
    let mut result = 0;
    for names in OLD_TAGS {
        [result, ..] = record.array::<4>()?;
        for name in names {
            tags.push((name, old_text(record.counted()?)));
        }
    }
    let preface = old_text(record.counted()?);
    record.take(1 + DATES)?;
    let count = record.count()?;
    let moves = record.part(count.saturating_mul(6))?;

    let first = { moves }.array().ok().and_then(old_move);
    let mut draft = Draft::for_first_move(setup, first)?;
    draft.game.extend_comment(NodeId::ROOT, &preface);
    read_old_lines(&mut draft, moves, record)?;
    for (name, value) in tags {
        draft.tag(name, &value);
    }
    draft.numbered_result(result);
    Ok(draft)
}

/// Each move gives its ply, and follows the latest move of the ply before. Then come the
/// comments, a line for each move.
fn read_old_lines(draft: &mut Draft, mut moves: Bytes, comments: Bytes) -> Result<(), Problem> {
    let mut lines = comments.rest().split(|&byte| byte == b'\n');
    let mut trails = vec![draft.trail()];
    while !moves.rest().is_empty() {
        let at = moves;
        let step @ [low, high, ..] = moves.array::<6>()?;
        let ply = usize::from(u16::from_le_bytes([low, high]));
        trails.truncate(ply);
        let mut trail = trails.get(ply.wrapping_sub(1)).ok_or_else(|| at.damage())?.clone();
        let comment = old_text(lines.next().unwrap_or_default());
        draft.follow(&mut trail, old_move(step), &comment, at.place())?;
        trails.push(trail);
    }
    if lines.any(|line| !line.trim_ascii().is_empty()) {
        draft.problems.push(Problem::new(Cause::Unsupported, Loss::Detail).at(comments.place()));
    }
    Ok(())
}

fn old_move([_, _, from, to, _, _]: [u8; 6]) -> Option<Move> {
    Some(Move::new(slots::from_nibbles(from)?, slots::from_nibbles(to)?))
}

fn old_text(bytes: &[u8]) -> String {
    GB18030.decode_without_bom_handling(bytes).0.replace("||", "\n").trim().into()
}
