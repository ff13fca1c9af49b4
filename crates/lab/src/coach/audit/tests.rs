use std::sync::atomic::AtomicBool;

use super::Findings;
use super::claims::check_tactic;
use crate::coach::selfplay;
use xiangqi_coach::{Effort, Motif, Puzzle, Review, Tactic, review};
use xiangqi_engine::Engine;
use xiangqi_rules::board::Kind;
use xiangqi_rules::samples::{moves, position};

#[test]
fn every_claim_about_some_weak_games_is_true() {
    let mut engine = Engine::new(1);
    let mut findings = Findings::default();
    for seed in 0..6 {
        let game = selfplay::play(&mut engine, seed, 1..=2, |game| game.moves().len() >= 50);
        let stop = AtomicBool::new(false);
        findings.add(&game, &review(&game, Review::default(), Effort::SLIGHT, &stop, &mut |_| {}));
    }
    assert_eq!(findings.faults, [""; 0]);
    assert!(findings.grades.values().any(|&(_, explained)| explained > 0));
}

#[test]
fn every_win_of_material_in_the_collection_is_truly_described() {
    for puzzle in Puzzle::all() {
        let tactic = puzzle.tactic(&puzzle.line).unwrap();
        assert!(tactic.is_mate() || check_tactic(&tactic, None).is_ok(), "{puzzle}");
    }
}

#[test]
fn the_checker_catches_false_claims() {
    let start = position("r3k4/9/9/1N7/9/9/9/9/9/3K5 w");
    let fork = Tactic::of_line(&start, &moves("b6c8 e9e8 c8a9")).unwrap();
    check_tactic(&fork, None).unwrap();
    let Motif::Fork { by, victim, other } = fork.motif else { panic!("{fork:?}") };
    for lie in [
        Tactic { wins: vec![Kind::Chariot, Kind::Horse], ..fork.clone() },
        Tactic { line: moves("b6c8 e9e8"), ..fork.clone() },
        Tactic { line: moves("b6c8 a9a8 c8a9"), ..fork.clone() },
        Tactic { motif: Motif::Pin { by, victim, behind: other }, ..fork.clone() },
        Tactic { motif: Motif::Discovery { by, victim, target: other }, ..fork.clone() },
        Tactic { motif: Motif::Mate { moves: 2, name: None }, ..fork.clone() },
    ] {
        assert!(check_tactic(&lie, None).is_err(), "{lie:?}");
    }
    assert!(check_tactic(&fork, Some(Kind::Chariot)).is_err());
}
