//! How much of Android's quota a library takes.

use std::fs;
use std::sync::atomic::AtomicBool;

use xiangqi_rules::samples::{moves, outside_table};

use super::{Phone, android_backup};
use crate::host::storage::{format, games};
use crate::model::board::{Position, Side};
use crate::model::coach::{Effort, Review, review};
use crate::model::engine::Level;
use crate::model::game::{Clock, Game, TimeControl};
use crate::model::judge::{Judge, MoveLimit, Reason, Ruling};
use crate::model::saved::{GameId, SavedGame, Seat, Table};

const QUOTA: usize = 25_000_000;
const GAMES: u32 = 10_000;
/// Of each table. A game is compressed on its own, so repeating these makes nothing smaller.
const REVIEWED: usize = 10;
/// Enough for lines as long as those that are kept.
const EFFORT: Effort = Effort { nodes: 15_000, threads: 2 };

fn reviewed(line: &str) -> SavedGame {
    let mut judge = Judge::new(Position::start(), MoveLimit::Sixty);
    for mv in moves(line) {
        judge.play(mv).unwrap();
    }
    let mut table = Table::new([Seat::Human, Seat::Computer(Level::MAX)], MoveLimit::Sixty);
    let control = TimeControl { minutes: 10, increment_seconds: 5 };
    table.ply = judge.moves().len();
    table.clock = Some(Clock::standing(control, [312_345, 87_654]));
    table.ruling = Some(Ruling::loss_for(Side::Black, Reason::Resignation));
    let mut saved =
        SavedGame::new(GameId::new(0, 0), Game::from_line(&judge), Some(table), 1_800_000_000);
    saved.review = review(&judge, Review::default(), EFFORT, &AtomicBool::new(false), &mut |_| {});
    saved
}

#[test]
#[ignore = "needs the outside data"]
fn ten_thousand_reviewed_games_fit_in_androids_backup() {
    let mut samples = Vec::new();
    for table in ["games.tsv", "amateur-games.tsv"] {
        let rows = outside_table(table);
        let spread = rows.iter().step_by(rows.len() / REVIEWED).take(REVIEWED);
        samples.extend(spread.map(|row| reviewed(&row[1])));
    }
    let mut phone = Phone::new();
    fs::create_dir(phone.path(games::LOOSE)).unwrap();
    for (number, sample) in (0..GAMES).zip(samples.iter().cycle()) {
        let id = GameId::new(1_800_000_000 + u64::from(number) * 3607, number.reverse_bits());
        let game = sample.clone().named(id);
        fs::write(phone.path(&games::loose_file(&game.id)), format::encode(&game)).unwrap();
    }
    assert_eq!(phone.list(Default::default()).matches, GAMES as usize);

    // Android counts a tar file: a block of 512 bytes for each name, and whole blocks of content.
    let taken = android_backup(&phone.path(""));
    let size: usize = taken.values().map(|bytes| 512 + bytes.len().next_multiple_of(512)).sum();
    let plies = samples.iter().map(SavedGame::plies).sum::<usize>() / samples.len();
    println!("{GAMES} games of {plies} plies on average: {size} bytes in {} files", taken.len());
    assert!(size < QUOTA);
}
