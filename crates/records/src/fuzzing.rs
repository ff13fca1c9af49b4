//! One entry for each parser, for the fuzzer. Each panics if a promise about records is broken.

use std::io::Cursor;

use super::bytes::Bytes;
use super::progress::Meter;
use super::text::Context;
use super::window::Part;
use super::{Cause, Format, Found, Import, Importer};
use xiangqi_rules::board::Position;
use xiangqi_rules::notation::{self, Notation};

/// Any file, through the detection of its format and encoding.
pub fn any(data: &[u8]) {
    let import = super::read(data);
    assert!(!import.games.is_empty() || !import.problems.is_empty());
    check(import);
}

/// PGN, WXF text, a FEN or a list of moves.
pub fn text(data: &[u8]) {
    with_text(data, |part, importer| super::text::read(part, &mut { Context::START }, importer));
}

/// XQF.
pub fn xqf(data: &[u8]) {
    with(|importer| super::xqf::read(data, importer));
}

/// CBR.
pub fn cbr(data: &[u8]) {
    with(|importer| importer.accept(super::cbr::read(Bytes::new(data))));
}

/// Either kind of CBL.
pub fn cbl(data: &[u8]) {
    with(|importer| _ = super::cbl::read(data, &mut { data }, importer));
}

/// The contents of a compressed CBL, which a fuzzer could not reach through zlib.
pub fn cbl_inflated(data: &[u8]) {
    with(|importer| _ = super::cbl::compressed::read_inflated(&mut { data }, importer));
}

/// CBF.
pub fn cbf(data: &[u8]) {
    with_text(data, super::cbf::read);
}

/// PFC.
pub fn pfc(data: &[u8]) {
    with_text(data, super::pfc::read);
}

/// A ZIP archive.
pub fn zip(data: &[u8]) {
    with(|importer| _ = super::archive::read(Cursor::new(data), data.len() as u64, importer));
}

/// DhtmlXQ.
pub fn dhtmlxq(data: &[u8]) {
    with_text(data, super::dhtmlxq::read);
}

/// A FEN on the first line, and a move in any notation on each of the others.
pub fn notation(data: &[u8]) {
    let text = String::from_utf8_lossy(data);
    let fen = text.lines().next().and_then(|line| line.parse().ok());
    let mut position = fen.unwrap_or_else(Position::start);
    for line in text.lines() {
        if let Ok(mv) = notation::read(&position, line) {
            for notation in Notation::ALL {
                assert_eq!(notation.read(&position, &notation.write(&position, mv)), Ok(mv));
            }
            position = position.play(mv).expect("a move that was read is legal");
        }
    }
}

fn with_text(data: &[u8], read: impl FnOnce(&Part, &mut Importer) -> usize) {
    let text = String::from_utf8_lossy(data);
    with(|importer| assert!(text.is_char_boundary(read(&Part::whole(&text), importer))));
}

fn with(read: impl FnOnce(&mut Importer)) {
    let mut import = Import::default();
    let meter = Meter::default();
    let mut take = |found: Found| import.add(found);
    let mut importer = Importer::new(None, &meter, &mut take);
    read(&mut importer);
    importer.end_file(Cause::NoGame);
    check(import);
}

/// Whatever was read survives PGN exactly, and keeps its moves in every other format.
fn check(Import { games, problems }: Import) {
    assert!(problems.iter().all(|problem| !problem.to_string().is_empty()));
    let Some(game) = games.first() else { return };
    let notation = Notation::ALL[game.nodes().count() % Notation::ALL.len()];
    let again = super::read(&super::write(&games, Format::Pgn(notation)).bytes);
    assert_eq!(again.problems, []);
    assert_eq!(again.games, games);
    for format in [Format::Text(notation), Format::Xqf, Format::DhtmlXq] {
        let again = super::read(&super::write(&games[..1], format).bytes);
        assert_eq!(again.problems, [], "{format:?}");
        let moves = |game: &xiangqi_rules::game::Game| -> Vec<_> {
            game.nodes().map(|node| game.move_to(node)).collect()
        };
        assert_eq!(moves(&again.games[0]), moves(game), "{format:?}");
    }
}
