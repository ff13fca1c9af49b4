//! Games and files to store.

use std::io::{Cursor, Write};

use fastrand::Rng;
use xiangqi_rules::samples::random_game;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::model::board::Position;
use crate::model::coach::{Evidence, Grade, Praise, ReviewedMove, Stage, Variation};
use crate::model::game::{Clock, Game, NodeId, TimeControl};
use crate::model::judge::MoveLimit;
use crate::model::notation::Notation;
use crate::model::record::{self, Format};
use crate::model::saved::{GameId, SavedGame, Seat, Table};

pub(super) fn id(name: &str) -> GameId {
    name.to_owned().try_into().unwrap()
}

pub(super) fn record(seed: u64, plies: usize) -> Game {
    let mut game = Game::new(Position::start());
    let mut node = NodeId::ROOT;
    for (_, mv) in random_game(seed, plies) {
        node = game.add_legal(node, mv);
    }
    game.tags.push(("Event".to_owned(), format!("Round {seed}.")));
    game
}

pub(super) fn unfinished(name: &str) -> SavedGame {
    let table = Table::new([Seat::Human; 2], MoveLimit::Fifty);
    SavedGame::new(id(name), record(1, 200), Some(table), 1)
}

/// The games with these seeds.
pub(super) fn pgn(seeds: std::ops::Range<u64>) -> Vec<u8> {
    let games: Vec<_> = seeds.map(|seed| record(seed, 1 + seed as usize % 9)).collect();
    record::write(&games, Format::Pgn(Notation::Iccs)).bytes
}

pub(super) fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        writer.start_file(name, SimpleFileOptions::default()).unwrap();
        writer.write_all(bytes).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

/// With any of variations, comments, a title, a table, a clock and a review.
pub(super) fn random(rng: &mut Rng, now: u64) -> SavedGame {
    let mut game = record(rng.u64(..), rng.usize(0..30));
    for _ in 0..rng.usize(0..6) {
        let node = rng.choice(game.nodes().collect::<Vec<_>>()).unwrap();
        let position = *game.judge_at(node, MoveLimit::Fifty).position();
        let Some(mv) = rng.choice(position.legal_moves().iter().copied()) else { continue };
        let added = game.add_legal(node, mv);
        game.set_comment(added, rng.choice(["", "好棋 \"<b>\"\n\u{202e}", "Hay!"]).unwrap());
    }
    let plies = game.main_line().count();
    let mut table = Table::new([Seat::Human; 2], MoveLimit::Fifty);
    table.ply = rng.usize(0..=plies);
    let control = TimeControl { minutes: 10, increment_seconds: 5 };
    table.clock = rng.bool().then(|| Clock::standing(control, [rng.u64(..600_000), 1234]));
    let table = rng.bool().then_some(table);
    let mut saved = SavedGame::new(GameId::new(now, rng.u32(..)), game, table, now);
    saved.title = rng.bool().then(|| format!("Title {}", rng.u8(..)));
    let judge = saved.judge_at(saved.current_node());
    for (&played, position) in judge.moves().iter().zip(judge.positions()).take(rng.usize(0..30)) {
        let best = rng.choice(position.legal_moves().iter().copied()).unwrap();
        let line = Variation { moves: vec![best], mate: rng.bool().then_some(-2) };
        let praise = rng.bool().then(|| Praise { otherwise: 0.125, line: line.clone() });
        let evidence = rng.bool().then(|| Evidence { best: line, reply: Variation::default() });
        saved.review.moves.push(ReviewedMove {
            side: position.turn(),
            played,
            best,
            grade: if evidence.is_some() { Grade::Mistake } else { Grade::Good },
            chance: f32::from(rng.u16(..=1000)) / 1000.0,
            loss: f32::from(rng.u16(..=1000)) / 1000.0,
            evidence,
            praise,
        });
    }
    if !judge.moves().is_empty() && saved.review.moves.len() == judge.moves().len() && rng.bool() {
        saved.review.stage = Stage::Deep;
    }
    saved
}
