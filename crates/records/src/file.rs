//! Tells one file's format by its first bytes, and calls its reader.

use std::io::Read;

use super::bytes::{Bytes, read_up_to};
use super::{Cause, Encoding, Foreign, Importer, Limit, Problem, cbl, cbr, window, xqf};

/// Enough for any format's signature.
const HEAD: usize = 1024;

pub(super) fn read(source: &mut dyn Read, name: &str, importer: &mut Importer) {
    match read_by_content(source, importer) {
        Ok(None) => importer.end_file(Foreign::by_name(name).map_or(Cause::NoGame, Cause::Foreign)),
        Ok(Some(foreign)) => importer.end_file(Cause::Foreign(foreign)),
        Err(problem) => {
            importer.note(problem);
            importer.end_file(Cause::NoGame);
        }
    }
}

/// Returns the format, if it is one that is known and not read.
fn read_by_content(
    source: &mut dyn Read,
    importer: &mut Importer,
) -> Result<Option<Foreign>, Problem> {
    let head = read_up_to(source, HEAD)?;
    let whole = &mut head.as_slice().chain(source);
    if xqf::recognises(&head) {
        xqf::read(&one_record(whole)?, importer);
    } else if head.starts_with(cbr::MAGIC) {
        importer.accept(cbr::read(Bytes::new(&one_record(whole)?)));
    } else if cbl::recognises(&head) {
        cbl::read(&head, whole, importer)?;
    } else if let Some(foreign) = Foreign::by_content(&head) {
        return Ok(Some(foreign));
    } else if may_be_text(&head, importer.chosen()) {
        window::read(whole, importer)?;
    }
    Ok(None)
}

fn one_record(source: &mut dyn Read) -> Result<Vec<u8>, Problem> {
    let record = read_up_to(source, Limit::Record.most() + 1)?;
    Limit::Record.check(record.len())?;
    Ok(record)
}

/// A text may be padded with zeros, and have a stray control character. A picture, a program and
/// UTF-16 are full of them.
fn may_be_text(head: &[u8], chosen: Option<Encoding>) -> bool {
    let unpadded = &head[..head.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1)];
    let controls = unpadded.iter().filter(|byte| matches!(byte, 0..=8 | 14..=25 | 28..=31)).count();
    controls <= 2 + unpadded.len() / 50 || chosen.or(Encoding::of_mark(head)).is_some()
}
