use std::sync::atomic::AtomicBool;

use crate::opinion::{Look, opinion};
use crate::{Budget, Claim, Finding, Goal, Pointers, Prover, Scope, Solution, Solver};
use xiangqi_engine::{Engine, Limits};
use xiangqi_rules::board::Side;
use xiangqi_rules::judge::{Judge, MoveLimit, Outcome, Reason};
use xiangqi_rules::samples::{moves, mv};

/// Red gives up a chariot and a soldier, and has no time for anything else.
const BY_CHECKS: &str = "3k1a3/2P1a1R2/2P1b4/5N3/9/9/2C6/9/2r4r1/5K3 w";
/// The chariot's check wins nothing until the general has stepped behind it.
const BY_A_THREAT: &str = "4k4/6P2/9/9/9/r8/9/9/2p4R1/1n1K5 w";

fn game(fen: &str, line: &str) -> Judge {
    let mut game = Judge::new(fen.parse().unwrap(), MoveLimit::default());
    moves(line).into_iter().for_each(|mv| game.play(mv).unwrap());
    game
}

fn solve(game: &Judge, nodes: u64) -> Solution {
    Solver::with_table(&mut Engine::new(1), 1024)
        .solve(game, &mut Budget::of_nodes(nodes), &mut |_| {})
        .0
}

fn point_out(game: &Judge) -> (Solution, Pointers) {
    let solution = solve(game, 200_000);
    let pointers = Solver::with_table(&mut Engine::new(1), 1024).point_out(
        game,
        &solution,
        &mut Budget::of_nodes(300_000),
    );
    (solution, pointers)
}

fn search(game: &Judge, scope: Scope, plies: Option<u8>) -> Finding {
    Prover::new(256).search(
        &Claim::new(game, Side::Red, Goal::Win),
        scope,
        plies,
        &mut Budget::of_nodes(200_000),
    )
}

#[test]
fn a_mate_by_checks_is_proved_at_its_shortest_and_its_line_ends_in_mate() {
    let mut game = game(BY_CHECKS, "");
    let solution = solve(&game, 100_000);
    assert_eq!(
        (solution.outcome, solution.is_proved, solution.mate_in),
        (Some(Outcome::RedWins), true, Some(5))
    );
    assert_eq!(search(&game, Scope::Checks, Some(7)), Finding::Exhausted);
    solution.line.iter().for_each(|&mv| game.play(mv).unwrap());
    assert_eq!((game.moves().len(), game.ruling().unwrap().reason), (9, Reason::Checkmate));
}

#[test]
fn either_side_may_be_the_winner_and_either_may_be_to_move() {
    assert_eq!(solve(&game(BY_CHECKS, "c8d8"), 100_000).mate_in, Some(4));
    let flipped = Judge::new(game(BY_CHECKS, "").position().flipped(), MoveLimit::default());
    let solution = solve(&flipped, 100_000);
    assert_eq!((solution.outcome, solution.mate_in), (Some(Outcome::BlackWins), Some(5)));
    let slow = solve(&game(BY_CHECKS, "g8g4"), 100_000);
    assert!(slow.outcome != Some(Outcome::RedWins), "{slow:?}");
}

#[test]
fn a_quiet_move_is_found_only_by_threats() {
    let game = game(BY_A_THREAT, "");
    assert_eq!(search(&game, Scope::Checks, None), Finding::Exhausted);
    assert!(matches!(search(&game, Scope::Threats, None), Finding::Found(_)));
    assert_eq!(solve(&game, 200_000).mate_in, Some(4));
}

#[test]
fn checks_that_only_repeat_are_no_win() {
    let game = game("3k5/9/9/9/9/9/R8/9/1r5r1/5K3 w", "");
    assert_eq!(search(&game, Scope::Checks, None), Finding::Exhausted);
    assert_eq!(solve(&game, 300_000).outcome, Some(Outcome::BlackWins));
}

#[test]
fn a_mate_that_the_move_limit_comes_before_is_not_proved() {
    let ladder = |quiet: u16| {
        solve(&game(&format!("4k4/9/9/9/9/9/9/9/9/RR1K5 w - - {quiet} 80"), ""), 50_000)
    };
    assert_eq!(ladder(0).mate_in, Some(2));
    assert!(ladder(98).mate_in.is_none());
}

#[test]
fn a_mate_through_a_position_that_has_stood_twice_is_not_proved() {
    let first_move = |line| {
        let solution = solve(&game("4c4/4k4/5a3/9/9/2r4n1/5R3/6R2/9/5K3 w", line), 50_000);
        solution.mate_in.and(solution.line.first().copied())
    };
    assert_eq!(first_move("g2g8 e8e7 g8g4 e7e8"), Some(mv("g4g8")));
    assert_ne!(first_move("g2g8 e8e7 g8g1 e7e8 g1g8 e8e7 g8g4 e7e8"), Some(mv("g4g8")));
}

#[test]
fn the_tables_prove_a_win_and_a_draw() {
    let won = solve(&game("4k4/4a4/9/9/9/9/9/9/9/1N1K5 w", ""), 50_000);
    assert_eq!(won.mate_in.map(|moves| 2 * usize::from(moves) - 1), Some(won.line.len()));
    let drawn = solve(&game("4k4/9/9/r8/9/9/9/4B4/4A4/2BAK4 w", ""), 50_000);
    assert_eq!(
        (drawn.outcome, drawn.is_proved, drawn.line.is_empty()),
        (Some(Outcome::Draw), true, false)
    );
}

#[test]
fn a_forced_draw_is_proved_and_its_line_ends_where_nobody_can_win() {
    let mut game = game("2bak4/4a4/4b4/9/9/9/9/4B4/4A4/2BAKp3 w", "");
    let solution = solve(&game, 100_000);
    assert_eq!((solution.outcome, solution.is_proved), (Some(Outcome::Draw), true));
    solution.line.iter().for_each(|&mv| game.play(mv).unwrap());
    assert_eq!(game.ruling().map(|ruling| ruling.reason), Some(Reason::InsufficientMaterial));
}

#[test]
fn the_solver_forgets_what_its_engine_searched_before() {
    let (game, limits) = (
        game("4k4/9/4b4/r8/9/6P2/9/2C6/4A4/1R2K4 w", ""),
        Limits { depth: Some(4), ..Limits::default() },
    );
    let analyse =
        |engine: &mut Engine| engine.analyse(&game, &limits, &AtomicBool::new(false), &mut |_| {});
    let mut lent = Engine::new(1);
    let usual = analyse(&mut lent);
    assert_ne!(analyse(&mut lent), usual);
    assert_eq!(analyse(Solver::with_table(&mut lent, 64).engine), usual);
}

#[test]
fn a_game_that_is_over_has_its_ruling() {
    let solution = solve(&game("4k4/R8/9/9/9/9/9/9/9/1R1K5 w", "b0b9"), 1);
    assert_eq!(
        (solution.outcome, solution.mate_in, solution.line.len()),
        (Some(Outcome::RedWins), Some(0), 0)
    );
}

#[test]
fn the_opening_position_is_not_proved_and_a_stopped_solver_still_has_a_move() {
    let start = Judge::new(xiangqi_rules::Position::start(), MoveLimit::default());
    assert!(!solve(&start, 100_000).is_proved);
    let stop = AtomicBool::new(true);
    let (solution, _) = Solver::with_table(&mut Engine::new(1), 64).solve(
        &start,
        &mut Budget::new(Some(1 << 40), None, &stop),
        &mut |_| {},
    );
    assert_eq!((solution.outcome, solution.line.is_empty()), (None, false));
}

#[test]
fn an_opinion_needs_a_steady_score_that_the_games_bear_out() {
    use Outcome::{BlackWins, Draw, RedWins};
    let of = |looks: [(i32, Outcome); 2]| {
        opinion(&looks.map(|(lead, outcome)| Look {
            lead,
            span: [lead; 2],
            played_out: Some(outcome),
        }))
    };
    assert_eq!(of([(-700, BlackWins), (-800, BlackWins)]), Some(BlackWins));
    assert_eq!(of([(10, Draw), (-20, Draw)]), Some(Draw));
    assert_eq!(of([(350, Draw), (340, Draw)]), Some(Draw), "a fortress");
    assert_eq!(of([(150, Draw), (450, Draw)]), None, "the lead is growing");
    assert_eq!(of([(900, RedWins), (450, RedWins)]), None, "the lead is melting");
    assert_eq!(of([(-500, BlackWins), (500, RedWins)]), None);
    let swinging = Look { lead: 0, span: [-300, 0], played_out: Some(RedWins) };
    assert_eq!(opinion(&[swinging; 2]), None);
    assert_eq!(of([(850, RedWins), (850, Draw)]), None);
}

#[test]
fn the_only_move_and_the_trap_are_pointed_out() {
    let game = game(BY_CHECKS, "");
    let (solution, Pointers { only_moves, trap }) = point_out(&game);
    assert_eq!(only_moves.first(), Some(&0));
    let trap = trap.unwrap();
    assert_ne!(trap.tried, solution.line[trap.ply]);
    assert_eq!(trap.refutation.outcome, Some(Outcome::BlackWins));
}

#[test]
fn no_move_is_the_only_one_where_any_wins() {
    assert_eq!(point_out(&game("4k4/9/9/9/9/9/9/9/9/RR1K5 w", "")).1, Pointers::default());
}
