//! Records that are sound, untidy and broken.

mod archive;
mod dates;
mod encodings;
mod limits;
mod outside;
mod pasted;
mod round_trip;
mod stored;
mod stream;
mod text;

use std::io::Cursor;

use super::{Import, Options, Problem, Summary, read, read_each};
use xiangqi_rules::game::Game;

/// The one game of a file that has no problem.
fn game(file: impl AsRef<[u8]>) -> Game {
    let Import { mut games, problems } = read(file.as_ref());
    assert_eq!((games.len(), problems), (1, vec![]), "{}", String::from_utf8_lossy(file.as_ref()));
    games.remove(0)
}

fn read_with(file: impl AsRef<[u8]>, options: Options) -> (Import, Summary) {
    let mut import = Import::default();
    let summary = read_each(Cursor::new(file), options, |found| import.add(found));
    (import, summary)
}

fn chosen(label: &str) -> Options<'static> {
    Options { encoding: Some(label.parse().unwrap()), name: "" }
}

fn line(game: &Game) -> String {
    game.main_line().map(|mv| mv.to_string()).collect::<Vec<_>>().join(" ")
}

/// Each game's main line, and each problem in words.
fn outline(file: impl AsRef<[u8]>) -> (Vec<String>, Vec<String>) {
    let Import { games, problems } = read(file.as_ref());
    (games.iter().map(line).collect(), problems.iter().map(Problem::to_string).collect())
}
