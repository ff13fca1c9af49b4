//! Files that are longer than the window they are read through.

use std::io::{self, Cursor, Read, Seek, SeekFrom};
use std::ops::ControlFlow;

use encoding_rs::GBK;

use super::archive::zip;
use super::{game, read_with};
use crate::{Cause, Format, Import, Item, Limit, Options, Place, read, read_each, write};
use xiangqi_rules::game::Game;
use xiangqi_rules::notation::Notation;

/// Of lengths that differ, so that the window's edge falls in ever other places.
fn games(count: usize, padding: usize) -> Vec<Game> {
    let numbered = |n: usize| {
        let comment = "当头炮 1. h2e2\n".repeat(padding + n % 7);
        game(format!("[Red \"吕钦{n}\"] 1. 炮二平五 {{{comment}}} 马8进7 (炮8平5) 2. 马二进三 1-0"))
    };
    (0..count).map(numbered).collect()
}

#[test]
fn no_game_is_changed_by_the_edge_of_the_window() {
    let games = games(4000, 1);
    let pgn = String::from_utf8(write(&games, Format::Pgn(Notation::Simplified)).bytes).unwrap();
    let windows = GBK.encode(&pgn.replace('\n', "\r\n")).0.into_owned();
    for file in [zip(&[("all.pgn", &windows)]), windows, pgn.into()] {
        assert!(read(&file) == Import { games: games.clone(), problems: Vec::new() });
    }
}

#[test]
fn a_file_may_be_longer_than_the_longest_game() {
    let games = games(700, 800);
    for format in [Format::Text(Notation::Wxf), Format::DhtmlXq] {
        let file = write(&games, format).bytes;
        assert!(file.len() > Limit::Record.most());
        assert!(read(&file) == Import { games: games.clone(), problems: Vec::new() }, "{format:?}");
    }
}

#[test]
fn lines_are_counted_and_the_encoding_is_guessed_far_into_a_file() {
    let ascii = "[Red \"a\"]\r\n1. h2e2 *\r\n".repeat(20_000);
    let file =
        [ascii.as_bytes(), &GBK.encode("[Red \"许银川\"]\r\n1. 炮二平五 *\r\n结束").0].concat();
    let (import, summary) = read_with(file, Options::default());
    assert_eq!((import.games.len(), summary.decodings[0].sample.as_str()), (20_001, "许银川"));
    assert_eq!(import.problems[0].place, Some(Place::Line(40_003)));
}

#[test]
fn reading_stops_when_asked_and_has_not_run_far_ahead() {
    let pgn = b"[Red \"a\"]\n1. h2e2 *\n".repeat(100_000);
    for file in [&pgn, &zip(&[("a", &pgn), ("b", b"h2e2")])] {
        let mut steps = Vec::new();
        read_each(Cursor::new(file), Options::default(), |found| {
            steps.push(found.progress);
            if steps.len() < 3 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        assert_eq!(steps.len(), 3);
        assert!(steps[2].total >= 2_000_000 && (1..500_000).contains(&steps[2].done), "{steps:?}");
    }
}

/// A file of this length on a card that fails after its first bytes.
struct Failing<'a>(&'a [u8], u64);

impl Read for Failing<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.0.is_empty() { Err(io::ErrorKind::BrokenPipe.into()) } else { self.0.read(buffer) }
    }
}

impl Seek for Failing<'_> {
    fn seek(&mut self, _: SeekFrom) -> io::Result<u64> {
        Ok(self.1)
    }
}

#[test]
fn a_source_that_fails_or_is_too_long_is_a_problem() {
    let unreadable = Cause::Unreadable(io::ErrorKind::BrokenPipe);
    for (length, cause) in [(1000, unreadable), (1 << 40, Cause::TooLarge(Limit::Bytes))] {
        let mut items = Vec::new();
        read_each(Failing(b"h2e2 h9g7", length), Options::default(), |found| {
            items.push(found.item);
            ControlFlow::Continue(())
        });
        assert_eq!(items, [Item::Problem(cause.into())]);
    }
}
