//! The library of older CCBridge: one zlib stream of records, with text in the system's encoding.

use std::io::{BufReader, Read};

use flate2::read::ZlibDecoder;

use crate::bytes::{Bytes, Stream};
use crate::draft::{Draft, tidy};
use crate::encoding::Sample;
use crate::{Cause, Encoding, Importer, Limit, Loss, Problem, slots};
use xiangqi_rules::board::{Move, Setup, Side};
use xiangqi_rules::game::NodeId;

pub(super) const MAGIC: &[u8] = b"CCBridge\x15\0\0\0";
const SIZE: usize = 16;
/// When a record was made and when it was changed, as text.
const DATES: usize = 2 * 19;
/// No file seen fills the two strings after the title, so they go by a name that claims nothing.
const TAGS: [&[&str]; 3] = [
    &["Event"],
    &["Title", "Note", "Note", "Site", "Date", "Red", "Black"],
    &["Annotator", "AnnotatorEmail", "Author", "AuthorEmail"],
];
/// The encoding is guessed for so many bytes of records at a time, until they have any text.
const BATCH: usize = 1 << 18;

pub(super) fn read(file: &mut dyn Read, importer: &mut Importer) -> Result<(), Problem> {
    let mut header = Stream::new(file);
    header.take(SIZE)?;
    let size = header.count()? as u64;
    importer.inflate(size)?;
    read_inflated(&mut BufReader::new(ZlibDecoder::new(file).take(size)), importer)
}

/// Places are those of the inflated bytes.
pub(crate) fn read_inflated(
    library: &mut dyn Read,
    importer: &mut Importer,
) -> Result<(), Problem> {
    let mut library = Stream::new(library);
    let mut batch = Batch::default();
    for _ in 0..5 {
        batch.sample.add(&read_string(&mut library)?);
    }
    library.take(DATES)?;
    let games = library.count()?;
    Limit::Games.check(games)?;
    batch.remark = read_string(&mut library)?;
    batch.sample.add(&batch.remark);
    // The games before a cut can still be read.
    let reading = read_records(&mut library, games, &mut batch, importer);
    batch.hand_over(importer);
    reading
}

fn read_string(library: &mut Stream) -> Result<Vec<u8>, Problem> {
    let length = library.count()?;
    Limit::Record.check(length)?;
    library.take(length)
}

fn read_records(
    library: &mut Stream,
    games: usize,
    batch: &mut Batch,
    importer: &mut Importer,
) -> Result<(), Problem> {
    for _ in 0..games {
        let length = library.count()?.checked_sub(4).ok_or_else(|| library.damage())?;
        Limit::Record.check(length)?;
        batch.add(library.offset(), library.take(length)?);
        if batch.size >= BATCH {
            batch.hand_over(importer);
        }
        if importer.is_stopped() {
            break;
        }
    }
    Ok(())
}

/// Records that wait until there is enough text to tell their encoding.
#[derive(Default)]
struct Batch {
    remark: Vec<u8>,
    /// Each with its offset.
    records: Vec<(usize, Vec<u8>)>,
    size: usize,
    sample: Sample,
    encoding: Option<Encoding>,
}

impl Batch {
    fn add(&mut self, offset: usize, bytes: Vec<u8>) {
        if self.encoding.is_none()
            && let Ok(record) = Record::split(Bytes::new(&bytes))
        {
            let tags = record.tags.iter().map(|&(_, value)| value);
            for string in tags.chain([record.preface, record.comments.rest()]) {
                self.sample.add(string);
            }
        }
        self.size += 4 + bytes.len();
        self.records.push((offset, bytes));
    }

    fn hand_over(&mut self, importer: &mut Importer) {
        self.encoding = self.encoding.or_else(|| self.sample.encoding(importer.chosen()));
        if let Some(encoding) = self.encoding {
            importer.decode_as(encoding);
        }
        let encoding = self.encoding.unwrap_or(Encoding::UTF_8);
        let remark = text(&std::mem::take(&mut self.remark), encoding);
        if !remark.is_empty() {
            importer.note(Problem::new(Cause::StrayText, Loss::Detail).quoting(&remark));
        }
        for (offset, bytes) in self.records.drain(..) {
            let record = Record::split(Bytes::new(&bytes).starting_at(offset));
            importer.accept(record.and_then(|record| record.replay(encoding)));
        }
        self.size = 0;
    }
}

/// The fields of one game.
struct Record<'a> {
    setup: Setup,
    tags: Vec<(&'static str, &'a [u8])>,
    result: u8,
    preface: &'a [u8],
    moves: Bytes<'a>,
    /// A line for each move.
    comments: Bytes<'a>,
}

impl<'a> Record<'a> {
    fn split(mut record: Bytes<'a>) -> Result<Self, Problem> {
        // Columns and rows count from 1 here, so that 0 can mean a captured piece.
        let slots = record.array::<32>()?.map(|code| slots::from_nibbles(code.wrapping_sub(0x11)));
        let setup = slots::setup(slots, Side::Red).ok_or_else(|| record.damage())?;
        let mut tags = Vec::new();
        // Each group of strings follows a number, and the last number is the result.
        let mut result = 0;
        for names in TAGS {
            result = record.array::<4>()?[0];
            for &name in names {
                tags.push((name, record.counted()?));
            }
        }
        let preface = record.counted()?;
        record.take(1 + DATES)?;
        let count = record.count()?;
        let moves = record.part(count.saturating_mul(6))?;
        Ok(Self { setup, tags, result, preface, moves, comments: record })
    }

    fn replay(&self, encoding: Encoding) -> Result<Draft, Problem> {
        let first = self.moves.rest().first_chunk().copied().and_then(move_of);
        let mut draft = Draft::for_first_move(self.setup.clone(), first)?;
        draft.comment(NodeId::ROOT, &text(self.preface, encoding))?;
        self.replay_lines(&mut draft, encoding)?;
        for (name, value) in &self.tags {
            draft.tag(name, &text(value, encoding))?;
        }
        draft.numbered_result(self.result);
        Ok(draft)
    }

    /// Each move gives its ply, and follows the latest move of the ply before.
    fn replay_lines(&self, draft: &mut Draft, encoding: Encoding) -> Result<(), Problem> {
        let mut comments = self.comments.rest().split(|&byte| byte == b'\n');
        let mut moves = self.moves;
        let mut trails = vec![draft.trail()];
        while !moves.rest().is_empty() {
            let at = moves;
            let step @ [low, high, ..] = moves.array::<6>()?;
            let ply = usize::from(u16::from_le_bytes([low, high]));
            let Some(mut trail) = trails.get(ply.wrapping_sub(1)).cloned() else {
                draft.break_off(&trails[trails.len() - 1], at.damage());
                return Ok(());
            };
            trails.truncate(ply);
            let comment = text(comments.next().unwrap_or_default(), encoding);
            draft.follow(&mut trail, move_of(step), &comment, at.place())?;
            trails.push(trail);
        }
        if comments.any(|line| !line.trim_ascii().is_empty()) {
            let problem = Problem::new(Cause::Unsupported, Loss::Detail);
            draft.problems.push(problem.at(self.comments.place()));
        }
        Ok(())
    }
}

fn move_of([_, _, from, to, _, _]: [u8; 6]) -> Option<Move> {
    Some(Move::new(slots::from_nibbles(from)?, slots::from_nibbles(to)?))
}

fn text(bytes: &[u8], encoding: Encoding) -> String {
    tidy(&encoding.decode(bytes).replace("||", "\n"))
}
