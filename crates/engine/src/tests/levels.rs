use std::collections::HashSet;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::{START, game};
use crate::book;
use crate::{Engine, Level, Limits, Strength, Task, Turn};
use xiangqi_rules::board::{Move, Side};
use xiangqi_rules::judge::{Judge, Reason, Ruling};
use xiangqi_rules::samples::mv;

fn choose(engine: &mut Engine, judge: &Judge, level: u8, seed: u64) -> Move {
    let level = Level::new(level).unwrap();
    let turn = Turn { strength: level.into(), seed, time: Duration::MAX, book: false };
    engine.choose(judge, &turn, &AtomicBool::new(false)).unwrap().moves[0]
}

fn choices(judge: &Judge, level: u8, seeds: u64) -> Vec<Move> {
    (0..seeds).map(|seed| choose(&mut Engine::new(1), judge, level, seed)).collect()
}

#[test]
fn there_are_twelve_levels_of_rising_rating() {
    assert_eq!(Level::all().count(), 12);
    assert!(Level::all().map(Level::elo).is_sorted_by(|a, b| a < b));
    assert_eq!(serde_json::from_str::<Level>("12").unwrap(), Level::MAX);
    assert!(serde_json::from_str::<Level>("13").unwrap_err().to_string().contains("no level 13"));
    assert_eq!(Level::new(0), None);
}

#[test]
fn a_strength_between_two_levels_is_restrained_between_them() {
    let restraint = |elo: i32| {
        let restraint = Strength::from(elo).restraint().unwrap();
        (restraint.nodes, restraint.temperature, restraint.oversight)
    };
    for elo in (100..3700).step_by(100) {
        let (weaker, stronger) = (restraint(elo), restraint(elo + 100));
        assert!(weaker.0 < stronger.0 && weaker.1 >= stronger.1 && weaker.2 >= stronger.2, "{elo}");
    }
    assert!(Level::all().all(|level| Strength::from(level.elo() + 100).level() == level));
    assert_eq!((Strength::from(-5), Strength::from(9000).restraint()), (Strength::MIN, None));
}

#[test]
fn the_seed_decides_the_move_and_games_vary() {
    let judge = game(START, "");
    assert_eq!(choices(&judge, 3, 12), choices(&judge, 3, 12));
    assert!(choices(&judge, 3, 12).into_iter().collect::<HashSet<_>>().len() >= 4);
}

#[test]
fn the_first_level_sometimes_grabs_a_defended_piece_and_the_eighth_never() {
    let guarded = game("2cakab2/9/2n6/p1p1p1p1p/9/9/P3P1P1P/4B1N2/9/2RAKAB2 w", "");
    assert!(choices(&guarded, 1, 200).contains(&mv("c0c6")));
    assert!(!choices(&guarded, 8, 10).contains(&mv("c0c6")));
}

#[test]
fn no_level_loses_by_chasing() {
    let judge = game("2baka3/9/9/1c7/9/7rr/9/9/9/R2K5 w", "a0b0 b6a6 b0a0 a6b6 a0b0 b6a6");
    for level in 1..=7 {
        assert!(!choices(&judge, level, 8).contains(&mv("b0a0")), "level {level}");
    }
}

#[test]
fn one_seed_for_a_whole_game_makes_no_fidget() {
    let mut engine = Engine::new(1);
    let mut turns = 0;
    let mut thirds = 0;
    for seed in 100..108 {
        let mut judge = game(START, "");
        engine.clear();
        while judge.ruling().is_none() && judge.moves().len() < 60 {
            judge.play(choose(&mut engine, &judge, 3, seed)).unwrap();
        }
        for run in judge.moves().windows(5) {
            turns += 1;
            thirds += usize::from(run[0].to() == run[2].from() && run[2].to() == run[4].from());
        }
    }
    assert!(100 * thirds < 11 * turns, "{thirds} of {turns} move a piece a third time running");
}

#[test]
fn a_low_level_tries_harder_in_a_won_game_only_while_it_gets_nowhere() {
    let nodes = |quiet_plies: u16| {
        let judge = game(&format!("2bakab2/9/9/9/9/9/9/1C7/9/RN1K5 w - - {quiet_plies} 60"), "");
        let task = Task { strength: Level::new(2).map(Strength::from), ..Task::default() };
        Engine::new(1).think(&judge, &task, &AtomicBool::new(false), &mut |_| {}).nodes
    };
    let [fresh, slow, stuck] = [0, 30, 60].map(nodes);
    assert!(fresh < 200 && fresh < slow && slow < 2000 && stuck > 2000, "{fresh} {slow} {stuck}");
}

#[test]
fn the_first_level_finishes_won_games_against_good_defence() {
    let won = [
        "2bakab2/9/9/9/9/9/9/9/9/R2K4R w",
        "3aka3/9/9/9/9/9/9/9/9/R2K5 w",
        "3k5/9/9/9/9/9/9/2N6/9/4K4 w",
        "3k5/9/9/9/9/9/9/2N1B4/4A4/3AK4 w - - 60 90",
        "2bakab2/9/9/9/9/9/9/1C7/9/RN1K5 w",
    ];
    for fen in won {
        let mut judge = game(fen, "");
        let mut engines = [Engine::new(1), Engine::new(1)];
        let defence = Limits { nodes: Some(3000), ..Limits::default() };
        let ruling = loop {
            if let Some(ruling) = judge.ruling() {
                break ruling;
            }
            let mv = match judge.position().turn() {
                Side::Red => choose(&mut engines[0], &judge, 1, 0),
                Side::Black => {
                    let stop = AtomicBool::new(false);
                    engines[1].analyse(&judge, &defence, &stop, &mut |_| {}).lines[0].moves[0]
                }
            };
            judge.play(mv).unwrap();
        };
        let mates =
            [Reason::Checkmate, Reason::Stalemate].map(|r| Ruling::loss_for(Side::Black, r));
        assert!(mates.contains(&ruling), "{fen}: {ruling:?}");
    }
}

#[test]
fn the_book_is_followed_only_when_asked_for() {
    let judge = game(START, "");
    let first_moves = |book| {
        let turn = |seed| Turn {
            strength: Level::new(1).unwrap().into(),
            seed,
            time: Duration::MAX,
            book,
        };
        let line = |seed| Engine::new(1).choose(&judge, &turn(seed), &AtomicBool::new(false));
        (0..20).map(|seed| line(seed).unwrap().moves[0]).collect::<Vec<_>>()
    };
    let is_in_book = |&mv: &Move| book::contains(judge.position(), mv);
    assert!(first_moves(true).iter().all(is_in_book));
    assert!(!first_moves(false).iter().all(is_in_book));
}
