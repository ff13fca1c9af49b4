//! Collections as they are passed around: in a ZIP.

use std::io::{Cursor, Write};
use std::ops::ControlFlow;

use encoding_rs::{BIG5, GBK};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::{chosen, line, outline, read_with};
use crate::{Cause, Foreign, Item, Limit, Loss, Options, read, read_each};

pub(super) fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        let options = SimpleFileOptions::default().compression_method(CompressionMethod::Deflated);
        writer.start_file(name, options).unwrap();
        writer.write_all(bytes).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

/// Overwrites a field of the first entry in the directory.
fn with_field(mut file: Vec<u8>, offset: usize, value: &[u8]) -> Vec<u8> {
    let entry = memchr::memmem::find(&file, b"PK\x01\x02").unwrap();
    file[entry + offset..][..value.len()].copy_from_slice(value);
    file
}

/// Each game's path and main line.
fn listing(file: &[u8], options: Options) -> Vec<String> {
    let mut games = Vec::new();
    read_each(Cursor::new(file), options, |found| {
        if let Item::Game(game) = found.item {
            games.push(format!("{}: {}", found.path.unwrap(), line(&game)));
        }
        ControlFlow::Continue(())
    });
    games
}

#[test]
fn each_game_comes_with_its_path() {
    let file = zip(&[
        ("开局/", b""),
        ("开局/中炮.pgn", b"1. h2e2 1-0\n1. b2e2 *"),
        ("../old\\.\\club.txt", b"c3c4"),
        ("__MACOSX/开局/._中炮.pgn", b"g3g4"),
    ]);
    let expected = ["开局/中炮.pgn: h2e2", "开局/中炮.pgn: b2e2", "old/club.txt: c3c4"];
    assert_eq!(listing(&file, Options::default()), expected);
    assert_eq!(read(&file).problems, []);
}

#[test]
fn names_may_be_in_the_code_page_of_windows() {
    for (name, encoding, options) in [
        ("象棋残局/适情雅趣.pgn", GBK, Options::default()),
        ("大師對局/殺局.pgn", BIG5, Options::default()),
        ("許銀川.pgn", GBK, chosen("gbk")),
    ] {
        let bytes = encoding.encode(name).0;
        let blank = "x".repeat(bytes.len());
        let file = with_field(zip(&[(&blank, b"h2e2")]), 46, &bytes);
        assert_eq!(listing(&file, options), [format!("{name}: h2e2")]);
    }
}

#[test]
fn each_file_has_its_own_encoding() {
    let traditional = BIG5.encode("[Red \"吳貴臨\"]\n1. 炮二平五 馬８進７").0;
    let simplified = GBK.encode("[Red \"吕钦\"]\n1. 炮二平五 马８进７").0;
    let file = zip(&[("a", &simplified), ("b", &traditional), ("c", &traditional)]);
    let summary = read_with(file, Options::default()).1;
    let taken = summary.decodings.iter().map(|d| (d.encoding.name(), d.files, d.sample.as_str()));
    assert_eq!(taken.collect::<Vec<_>>(), [("Big5", 2, "吳貴臨"), ("GBK", 1, "吕钦")]);
    assert!(summary.is_archive);
}

#[test]
fn other_files_are_named_and_cost_no_game() {
    let inner = zip(&[("a.pgn", b"h2e2")]);
    let file = zip(&[
        ("README", b"Enjoy!"),
        ("cover.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR e4"),
        ("more.zip", &inner),
        ("1.MXQ", b"\x01\0\x02"),
        ("a.pgn", b"h2e2"),
    ]);
    let import = read(&file);
    let problems = import.problems.iter().map(|p| (p.file.as_deref().unwrap(), &p.cause, p.loss));
    let expected = [
        ("README", &Cause::StrayFile, Loss::Detail),
        ("cover.png", &Cause::StrayFile, Loss::Detail),
        ("more.zip", &Cause::Foreign(Foreign::Archive), Loss::Game),
        ("1.MXQ", &Cause::Foreign(Foreign::Mxq), Loss::Game),
    ];
    assert_eq!(problems.collect::<Vec<_>>(), expected);
    assert_eq!(import.games.len(), 1);
}

#[test]
fn an_archive_without_a_game_says_so() {
    for file in [zip(&[]), zip(&[("README", b"Enjoy!")])] {
        assert_eq!(read(&file).problems.last(), Some(&Cause::NoGame.into()));
    }
}

#[test]
fn a_damaged_or_sealed_file_costs_only_itself() {
    let file = zip(&[("a\u{1b}[2J", b"h2e2 h9g7 h0g2"), ("b", b"c3c4")]);
    let damaged = "the record is damaged or cut short";
    let sealed = "this file has a password or a rare compression: unpack the archive first";
    for (what, offset, value, message) in [
        ("checksum", 16, 0, damaged),
        ("size", 24, 8, damaged),
        ("password", 8, 1, sealed),
        ("method", 10, 14, sealed),
    ] {
        let expected = (vec!["c3c4".into()], vec![format!("\"a\\u{{1b}}[2J\": {message}")]);
        assert_eq!(outline(with_field(file.clone(), offset, &[value])), expected, "{what}");
    }
    assert_eq!(read(&file[..file.len() - 30]).problems, [Cause::Damaged.into()]);
}

#[test]
fn what_would_inflate_past_the_limit_is_refused_unread() {
    let size = Limit::Inflated.most() as u32;
    let file = with_field(zip(&[("a", b"h2e2"), ("b", b"c3c4")]), 24, &size.to_le_bytes());
    let import = read(&file);
    assert_eq!(
        (import.games, import.problems),
        (vec![], vec![Cause::TooLarge(Limit::Inflated).into()])
    );
}
