//! Game records: bytes in any known format become games, and games become bytes.
//!
//! No reader recurses, and each takes time in proportion to its input.

mod bytes;
mod cbf;
mod cbl;
mod cbr;
mod dhtmlxq;
mod draft;
mod encoding;
mod entities;
mod import;
mod limit;
mod problem;
mod slots;
mod tags;
mod text;
mod xqf;

#[cfg(any(fuzzing, test))]
pub mod fuzzing;
#[cfg(test)]
mod tests;

pub use import::Import;
use import::Importer;
pub use limit::Limit;
pub use problem::{Cause, Loss, Place, Problem};
pub use tags::result_code;
use xiangqi_rules::game::Game;
use xiangqi_rules::notation::Notation;

/// A format that games can be written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Holds everything. Each game's bytes are a whole file, and such files may be joined.
    Pgn(Notation),
    /// A numbered list of moves for people to read, under `Name: value` lines.
    Text(Notation),
    /// Holds one game.
    Xqf,
    DhtmlXq,
}

/// Written games, and whatever their format had no room for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Export {
    /// UTF-8, unless the format is XQF.
    pub bytes: Vec<u8>,
    pub problems: Vec<Problem>,
}

/// Reads every game of a file, whose format is told by its content. An import without games
/// always has a problem.
pub fn read(bytes: &[u8]) -> Import {
    let mut importer = Importer::default();
    if let Err(cause) = Limit::Bytes.check(bytes.len()) {
        importer.refuse(cause);
    } else if xqf::recognises(bytes) {
        importer.accept(xqf::read(bytes));
    } else if bytes.starts_with(cbr::MAGIC) {
        importer.accept(cbr::read(bytes::Bytes::new(bytes)));
    } else if cbl::recognises(bytes) {
        cbl::read(bytes, &mut importer);
    } else {
        read_text(&encoding::decode(bytes, &mut importer), &mut importer);
    }
    importer.finish()
}

fn read_text(text: &str, importer: &mut Importer) {
    if cbf::recognises(text) {
        cbf::read(text, importer);
    } else if dhtmlxq::recognises(text) {
        dhtmlxq::read(text, importer);
    } else {
        text::read(text, importer);
    }
}

pub fn write(games: &[Game], format: Format) -> Export {
    let mut export = Export::default();
    for (index, game) in games.iter().enumerate() {
        let (loss, quote) = if format == Format::Xqf && index > 0 {
            (Loss::Game, String::new())
        } else {
            let is_last = index + 1 == games.len();
            (Loss::Detail, write_game(game, format, is_last, &mut export.bytes).join(", "))
        };
        if loss == Loss::Game || !quote.is_empty() {
            let problem = Problem::new(Cause::NoRoom, loss).quoting(&quote);
            export.problems.push(Problem { game: Some(index + 1), ..problem });
        }
    }
    export
}

/// Returns the names of the tags, and of anything else, that the format has no room for.
fn write_game<'a>(
    game: &'a Game,
    format: Format,
    is_last: bool,
    out: &mut Vec<u8>,
) -> Vec<&'a str> {
    let mut left_out = Vec::new();
    out.extend(match format {
        Format::Pgn(notation) => text::write_pgn(game, notation).into(),
        Format::Text(notation) => text::write_list(game, notation, is_last, &mut left_out).into(),
        Format::DhtmlXq => dhtmlxq::write(game, &mut left_out).into(),
        Format::Xqf => xqf::write(game, &mut left_out),
    });
    if matches!(format, Format::Xqf | Format::DhtmlXq) {
        let has_glyphs = game.nodes().any(|node| !game.glyphs(node).is_empty());
        let has_unplayable = game.nodes().any(|node| !game.unplayable(node).is_empty());
        left_out.extend(has_glyphs.then_some("! ?"));
        left_out.extend(has_unplayable.then_some(text::UNPLAYABLE));
    }
    left_out
}
