//! The different master games of the Chinese Chess Practical Dataset, and the explorer's table of them.

use std::collections::HashMap;
use std::io::{Read, Seek};
use std::ops::ControlFlow;

use xiangqi_records::{Item, Options, read_each};
use xiangqi_rules::game::Game;
use xiangqi_study::masters::Writer;

/// The dataset also has computers' games, openings and exercises.
const MASTERS_FOLDER: &str = "大師對局";

/// The number of master records, and one game for each list of moves. That is the first, with the
/// result of a later copy if it has none.
pub(crate) fn different_games(dataset: impl Read + Seek) -> (usize, Vec<Game>) {
    let (mut records, mut games, mut places) = (0, Vec::<Game>::new(), HashMap::new());
    read_each(dataset, Options::default(), |found| {
        let is_master =
            found.path.is_some_and(|path| path.split('/').any(|name| name == MASTERS_FOLDER));
        if is_master && let Item::Game(game) = found.item {
            records += 1;
            let moves: Vec<_> = game.main_line().collect();
            let place = *places.entry((game.start().key(), moves)).or_insert(games.len());
            match games.get_mut(place) {
                Some(first) => first.outcome = first.outcome.or(game.outcome),
                None => games.push(game),
            }
        }
        ControlFlow::Continue(())
    });
    (records, games)
}

/// The table, and its number of positions.
pub(crate) fn table(games: &[Game], fewest: usize) -> (Vec<u8>, usize) {
    let mut writer = Writer::default();
    for game in games {
        writer.add(game.start(), &game.main_line().collect::<Vec<_>>(), game.outcome);
    }
    writer.finish(fewest)
}
