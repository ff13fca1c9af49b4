use super::checker::replay;
use super::ladder::Examiner;
use super::measure::{Allowance, check, proofs};
use xiangqi_coach::{Ladder, Target};
use xiangqi_engine::Engine;
use xiangqi_rules::board::{Position, Side};
use xiangqi_rules::judge::{Judge, MoveLimit};
use xiangqi_solver::{Budget, Solver};

/// Black's chariot can check for ever, and nothing else stops the soldiers.
const PERPETUAL: &str = "4k4/3P1P3/4P4/9/9/9/9/r8/9/4K4 b";

fn game(fen: &str) -> Judge {
    Judge::new(fen.parse().unwrap(), MoveLimit::default())
}

#[test]
fn the_proofs_of_random_positions_hold() {
    let mut report = Vec::new();
    proofs(25, 1, Allowance { nodes: Some(10_000), time: None }, &mut report).unwrap();
    assert!(String::from_utf8(report).unwrap().contains("25 proofs, which all hold"));
}

#[test]
fn a_proof_goes_through_a_perpetual_check() {
    let game = game(PERPETUAL);
    let (solution, proof) =
        Solver::new(&mut Engine::new(1)).solve(&game, &mut Budget::of_nodes(300_000), &mut |_| {});
    assert!(solution.has_perpetuals, "{solution:?}");
    assert!(check(&game, &solution, &proof.unwrap()).unwrap().perpetuals > 0);
}

#[test]
fn the_checker_refuses_a_gap_and_the_winners_own_perpetual_check() {
    let game = game("3k5/9/9/9/9/9/R8/9/9/5K3 w");
    assert!(replay(&game, Side::Red, &|_| None).unwrap_err().to_string().starts_with("no move"));
    let any_check = |position: &Position| {
        position.moves().find(|&mv| position.gives_check(mv) && mv.to().rank() == 3)
    };
    let error = replay(&game, Side::Red, &any_check).unwrap_err().to_string();
    assert!(error.contains("PerpetualCheck"), "{error}");
}

/// `scripts/soak` examines them all.
#[test]
fn stages_from_across_the_ladder_pass_their_examination() {
    let (ladder, mut examiner) = (Ladder::shipped(), Examiner::new());
    for chapter in ladder.chapters.iter().step_by(3) {
        let problem = &ladder.stages[chapter.stages.end - 1];
        examiner.examine(problem).unwrap_or_else(|error| panic!("{}: {error}", problem.position));
    }
    let mut cooked = ladder.stages[0].clone();
    (cooked.position, cooked.target) =
        ("4k4/R8/9/9/9/9/9/9/9/1R1K5 w".parse().unwrap(), Target::Mate(1));
    cooked.line = vec!["b0b9".parse().unwrap()];
    assert_eq!(examiner.examine(&cooked).unwrap_err().to_string(), "it has another first move");
}
