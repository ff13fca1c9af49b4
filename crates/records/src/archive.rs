//! A ZIP of records, read one file after another with no index of them in memory.

use std::io::{BufReader, Read, Seek};

use zip::ZipReadOptions;
use zip::read::{Config, ZipFileEntry};
use zip::result::ZipError;
use zip::unstable::read::ZipIterable;

use super::encoding::Sample;
use super::{Cause, Encoding, Foreign, Importer, Limit, Problem, file};

/// The reader jumps between the directory and the files, and each jump empties the buffer.
const BUFFER: usize = 2048;
const UTF8_FLAG: u16 = 1 << 11;
/// In characters. Every game of a file carries its path.
const LONGEST_PATH: usize = 400;

pub(super) fn recognises(signature: &[u8]) -> bool {
    matches!(signature, b"PK\x03\x04" | b"PK\x05\x06")
}

pub(super) fn read(
    source: impl Read + Seek,
    size: u64,
    importer: &mut Importer,
) -> Result<(), Problem> {
    importer.begin_archive();
    let source = BufReader::with_capacity(BUFFER, source);
    let mut archive = ZipIterable::try_new(source, Config::default())?;
    Limit::Entries.check(archive.len())?;
    let survey = Survey::of(archive.files()?)?;
    // Entries that share their bytes would have them read over and over.
    if survey.compressed > size {
        return Err(Cause::Damaged.into());
    }
    importer.inflate(survey.inflated)?;
    let meter = importer.meter();
    meter.expect(survey.inflated);
    let names = survey.names_encoding(importer.chosen());

    let entries = archive.files()?;
    while !importer.is_stopped()
        && let Some(entry) = entries.next()
    {
        let entry = entry?;
        let size = entry.size();
        let end = meter.progress().done.saturating_add(size);
        if let Some(path) = path_of(&entry, names) {
            importer.begin_entry(path.clone());
            match entry.with_reader(entries.reader_mut(), ZipReadOptions::new()) {
                // The checksum is tested by the read that finds the end.
                Ok(data) => file::read(&mut meter.count(data.take(size + 1)), &path, importer),
                Err(error) => importer.end_file(error.into()),
            }
        }
        meter.reach(end);
    }
    Ok(())
}

/// What the directory says of all entries together.
#[derive(Default)]
struct Survey {
    compressed: u64,
    inflated: u64,
    /// The names that are not marked as UTF-8, which Windows writes in its own code page.
    names: Sample,
}

impl Survey {
    fn of<'a>(
        entries: impl Iterator<Item = Result<ZipFileEntry<'a>, ZipError>>,
    ) -> Result<Self, ZipError> {
        let mut survey = Self::default();
        for entry in entries {
            let entry = entry?;
            survey.compressed = survey.compressed.saturating_add(entry.compressed_size());
            survey.inflated = survey.inflated.saturating_add(entry.size());
            if !is_marked_utf8(&entry) {
                survey.names.add(entry.name_raw());
            }
        }
        Ok(survey)
    }

    /// A Mac packs files of any encoding under unmarked names in UTF-8, so a choice leaves those.
    fn names_encoding(&self, chosen: Option<Encoding>) -> Encoding {
        match self.names.encoding(None) {
            Some(guess) if guess != Encoding::UTF_8 => self.names.encoding(chosen).unwrap_or(guess),
            _ => Encoding::UTF_8,
        }
    }
}

fn is_marked_utf8(entry: &ZipFileEntry) -> bool {
    entry.flags().as_u16() & UTF8_FLAG != 0
}

/// `None` for a folder, a link, and what a system adds to a folder unasked.
fn path_of(entry: &ZipFileEntry, unmarked: Encoding) -> Option<String> {
    let encoding = if is_marked_utf8(entry) { Encoding::UTF_8 } else { unmarked };
    let name = encoding.decode(entry.name_raw());
    let parts = name.split(['/', '\\']).filter(|part| !matches!(*part, "" | "." | ".."));
    let parts: Vec<_> = parts.collect();
    let is_litter = |part: &&str| {
        part.starts_with("._")
            || matches!(*part, "__MACOSX" | ".DS_Store" | "Thumbs.db" | "desktop.ini")
    };
    if name.ends_with(['/', '\\']) || entry.is_symlink() || parts.iter().any(is_litter) {
        return None;
    }
    let path: String = parts.join("/").chars().take(LONGEST_PATH).collect();
    Some(path.trim_end_matches(['/', '.']).into())
}

impl From<ZipError> for Cause {
    fn from(error: ZipError) -> Self {
        match error {
            ZipError::Io(error) => error.into(),
            ZipError::UnsupportedArchive(_)
            | ZipError::CompressionMethodNotSupported(_)
            | ZipError::InvalidPassword => Self::Foreign(Foreign::Sealed),
            _ => Self::Damaged,
        }
    }
}

impl From<ZipError> for Problem {
    fn from(error: ZipError) -> Self {
        Cause::from(error).into()
    }
}
