//! The ways in: a file or an archive one game at a time, or all at once from memory.

use std::io::{Cursor, Read, Seek};
use std::ops::ControlFlow;

use super::progress::Meter;
use super::{Decoding, Encoding, Importer, Limit, Problem, Progress, archive, file};
use xiangqi_rules::game::Game;

/// What the caller knows of a file, beyond its bytes.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options<'a> {
    /// Takes the place of the guess, in every file of an archive too. A byte order mark still wins.
    pub encoding: Option<Encoding>,
    /// The file's name. It only serves to name a format that is not read and has no signature.
    pub name: &'a str,
}

/// One step of [`read_each`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found<'a> {
    pub item: Item,
    /// In an archive, the file that it came from, as `folder/folder/name.pgn`. No part of it is
    /// empty, `.` or `..`, but it is a stranger's text: a label, and not a path to open.
    pub path: Option<&'a str>,
    pub progress: Progress,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(
    clippy::large_enum_variant,
    reason = "items are handed over one at a time, and most are games"
)]
pub enum Item {
    /// Its problems come straight after it. It may be [a page of text](crate::is_page).
    Game(Game),
    Problem(Problem),
}

/// What [`read_each`] knows once it has ended.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    pub is_archive: bool,
    /// The encodings that were taken, the one of most files first. Empty if all text was ASCII,
    /// or in a format that fixes its encoding.
    pub decodings: Vec<Decoding>,
}

/// Hands each game and each problem of `source` to `take`, in the order of the file, until the
/// file ends or `take` breaks. The format is told by content, and may be a ZIP of records.
///
/// Memory does not grow with the file. A file that gives no game always gives a problem, and so
/// does a failure of `source`, which needs no buffer. What passes a [`Limit`] is refused.
///
/// ```
/// use std::io::Cursor;
/// use std::ops::ControlFlow;
/// use xiangqi_records::{Item, Options, read_each};
///
/// let file = Cursor::new(b"[Red \"\xcd\xf5\"]\n1. h2e2 h9g7 1-0");
/// let mut plies = Vec::new();
/// let summary = read_each(file, Options::default(), |found| {
///     match found.item {
///         Item::Game(game) => plies.push(game.main_line().count()),
///         Item::Problem(problem) => eprintln!("{problem}"),
///     }
///     ControlFlow::Continue(())
/// });
/// assert_eq!(plies, [2]);
/// assert_eq!(summary.decodings[0].encoding.name(), "GBK");
/// assert_eq!(summary.decodings[0].sample, "王");
/// ```
pub fn read_each(
    mut source: impl Read + Seek,
    options: Options,
    mut take: impl FnMut(Found) -> ControlFlow<()>,
) -> Summary {
    let meter = Meter::default();
    let mut importer = Importer::new(options.encoding, &meter, &mut take);
    let reading = read_source(&mut source, options.name, &mut importer);
    importer.finish(reading)
}

trait Source: Read + Seek {}

impl<T: Read + Seek> Source for T {}

/// Not generic, so that the parsers are compiled once, and with this crate's optimisation.
fn read_source(
    source: &mut dyn Source,
    name: &str,
    importer: &mut Importer,
) -> Result<(), Problem> {
    let size = source.seek(std::io::SeekFrom::End(0))?;
    Limit::Bytes.check_size(size)?;
    source.rewind()?;
    let mut signature = Vec::new();
    source.take(4).read_to_end(&mut signature)?;
    if archive::recognises(&signature) {
        return archive::read(source, size, importer);
    }
    let meter = importer.meter();
    meter.expect(size);
    let whole = signature.chain(source).take(size);
    file::read(&mut meter.count(whole), name, importer);
    Ok(())
}

/// All the games and problems of a file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Import {
    pub games: Vec<Game>,
    pub problems: Vec<Problem>,
}

impl Import {
    pub(super) fn add(&mut self, found: Found) -> ControlFlow<()> {
        match found.item {
            Item::Game(game) => self.games.push(game),
            Item::Problem(problem) => self.problems.push(problem),
        }
        ControlFlow::Continue(())
    }
}

/// As [`read_each`], for text that was pasted or a file that is known to be small.
pub fn read(bytes: &[u8]) -> Import {
    let mut import = Import::default();
    read_each(Cursor::new(bytes), Options::default(), |found| import.add(found));
    import
}
