use std::sync::atomic::AtomicBool;
use std::time::Duration;

use proptest::prelude::*;

use super::{START, game};
use crate::{Aim, Analysis, Engine, Limits, Line, Score, Task};
use xiangqi_rules::board::{Bitboard, Move};
use xiangqi_rules::judge::{Judge, MoveLimit, Outcome};
use xiangqi_rules::samples::{moves, mv, outside_table, random_game, seeded};

fn nodes(nodes: u64) -> Limits {
    Limits { nodes: Some(nodes), ..Limits::default() }
}

fn analyse(judge: &Judge, limits: &Limits) -> Analysis {
    Engine::new(1).analyse(judge, limits, &AtomicBool::new(false), &mut |_| {})
}

fn best(judge: &Judge) -> Line {
    analyse(judge, &nodes(20_000)).lines.remove(0)
}

fn score_of(judge: &Judge, only: &str) -> Score {
    analyse(judge, &Limits { only: moves(only), ..nodes(20_000) }).lines[0].score
}

#[test]
fn two_chariots_mate_in_two_and_the_loser_sees_it() {
    let fen = "4k4/9/9/9/9/9/9/9/R8/1R1K5 w";
    let line = best(&game(fen, ""));
    assert_eq!((line.score.mate(), line.moves.len()), (Some(2), 3));
    assert_eq!(best(&game(fen, &line.moves[0].to_string())).score.mate(), Some(-1));
}

#[test]
fn stalemate_is_a_win() {
    let judge = game("3k5/9/4P4/9/9/9/9/9/9/4K4 w", "");
    assert_eq!(score_of(&judge, "e7e8").mate(), Some(1));
    assert!(analyse(&game("3k5/9/4P4/9/9/9/9/9/9/4K4 w", "e7e8"), &nodes(100)).lines.is_empty());
}

#[test]
#[ignore = "needs the outside data"]
fn the_short_outside_mates_are_found() {
    for row in outside_table("mates.tsv") {
        let length: i32 = row[1].parse().unwrap();
        if length <= 2 {
            let mate = best(&game(&row[0], "")).score.mate();
            assert!(mate.is_some_and(|mate| (1..=length).contains(&mate)), "{}", row[0]);
        }
    }
}

#[test]
fn the_other_sides_perpetual_check_is_a_win() {
    let fen = "4k4/R8/9/9/9/9/9/9/9/5K3 w";
    let judge = game(fen, "a8a9 e9e8 a9a8 e8e9 a8a9 e9e8 a9a8");
    let line = best(&judge);
    assert_eq!(line.moves[0], mv("e8e9"), "the third occurrence wins at once");
    assert!(line.score.centi() > 20_000);
}

#[test]
fn a_chase_is_broken_off_before_the_judge_rules() {
    let fen = "4ka3/4a4/9/1c7/9/9/9/9/9/R2K5 w";
    let judge = game(fen, "a0b0 b6a6 b0a0 a6b6 a0b0 b6a6");
    assert!(score_of(&judge, "b0a0").centi() < -20_000);
    assert!(best(&judge).score.centi() > -100);
}

#[test]
fn the_move_limit_draws_a_won_game_unless_mate_comes_first() {
    let late = |plies| game(&format!("4k4/9/9/9/9/9/9/9/R8/1R1K5 w - - {plies} 80"), "");
    assert_eq!(best(&late(97)).score.mate(), Some(2));
    assert_eq!(best(&late(98)).score, Score::DRAW);
    let longer = Judge::new(*late(98).position(), MoveLimit::Sixty);
    assert_eq!(best(&longer).score.mate(), Some(2));
}

#[test]
fn the_textbook_wins_are_won_within_the_move_limit() {
    let wins = [
        ("horse against advisor", "4k4/4a4/9/9/9/9/9/9/9/1N1K5 w"),
        ("soldier against bare general", "4k4/9/9/9/9/9/P8/9/9/3K5 w"),
        ("chariot against two advisors", "3aka3/9/9/9/9/9/9/9/9/R2K5 w"),
        ("chariot against two elephants", "2b1k1b2/9/9/9/9/9/9/9/9/R2K5 w"),
        ("cannon and advisor against two advisors", "3aka3/9/9/9/9/9/9/1C7/9/3K1A3 w"),
        ("horse against advisor, with guards at home", "4k4/4a4/9/9/9/9/9/9/9/1N1K1AB2 w"),
        (
            "chariot against two elephants, with all four guards",
            "2b1k1b2/9/9/9/9/9/9/4B4/4A4/R2AK1B2 w",
        ),
        (
            "cannon against two advisors, with all four guards",
            "3aka3/9/9/9/9/9/9/1C2B4/4A4/3AK1B2 w",
        ),
        (
            "two soldiers against two advisors, with guards",
            "3aka3/9/9/9/2P3P2/9/9/4B4/4A4/3AK1B2 w",
        ),
        ("chariot against horse, with guards", "4k4/9/4n4/9/9/9/9/4B4/4A4/R2AK1B2 w"),
    ];
    for (name, fen) in wins {
        let mut judge = game(fen, "");
        let mut engine = Engine::new(4);
        let stop = AtomicBool::new(false);
        while judge.ruling().is_none() {
            let analysis = engine.analyse(&judge, &nodes(30_000), &stop, &mut |_| {});
            judge.play(analysis.lines[0].moves[0]).unwrap();
        }
        assert_eq!(judge.ruling().unwrap().outcome, Outcome::RedWins, "{name}");
    }
}

#[test]
fn the_textbook_draws_are_known() {
    let draws = [
        ("chariot against all four guards", "2bak4/4a4/4b4/9/9/9/9/9/9/R2K5 w"),
        ("horse against two advisors", "3ak4/4a4/9/9/9/9/9/9/9/1N3K3 w"),
        ("lone cannon", "4k4/9/9/9/9/9/9/1C7/9/3K5 w"),
    ];
    for (name, fen) in draws {
        assert_eq!(best(&game(fen, "")).score, Score::DRAW, "{name}");
    }
}

#[test]
fn a_win_from_the_tables_comes_with_its_whole_line() {
    let line = best(&game("4k4/4a4/9/9/9/9/9/9/9/1N1K5 w", ""));
    assert_eq!(line.moves.len() as i32, 2 * line.score.mate().unwrap() - 1);
}

#[test]
fn several_lines_begin_differently_and_come_best_first() {
    let lines = analyse(&game(START, ""), &Limits { lines: 4, ..nodes(20_000) }).lines;
    let mut firsts: Vec<_> = lines.iter().map(|line| line.moves[0]).collect();
    firsts.sort();
    firsts.dedup();
    assert_eq!(firsts.len(), 4);
    assert!(lines.is_sorted_by(|a, b| a.score >= b.score));
}

#[test]
fn a_search_keeps_to_its_nodes_and_repeats_exactly() {
    let [first, second] = [(); 2].map(|()| analyse(&game(START, "h2e2"), &nodes(5000)));
    assert_eq!(first, second);
    assert!((5000..5020).contains(&first.nodes), "{}", first.nodes);
}

#[test]
fn a_search_that_is_stopped_before_it_starts_still_has_a_move() {
    let mut engine = Engine::new(1);
    engine.set_threads(2);
    let stop = AtomicBool::new(true);
    let analysis = engine.analyse(&game(START, ""), &Limits::default(), &stop, &mut |_| {});
    assert_eq!((analysis.depth, analysis.lines.len()), (1, 1));
}

#[test]
fn a_clock_is_never_overdrawn() {
    for (left, increment, moves) in [(0, 0, None), (50, 9000, None), (60_000, 0, Some(1))] {
        let mut task = Task::default();
        let left = Duration::from_millis(left);
        task.budget_clock(left, Duration::from_millis(increment), moves);
        let (Some(Aim::Time(aim)), Some(most)) = (task.aim, task.limits.time) else { panic!() };
        assert!(aim <= most && most <= left);
    }
}

#[test]
fn scores_rank_mates_above_leads_and_survive_storage() {
    let rising = [-1, -9].map(Score::from_mate).into_iter();
    let rising = rising.chain([-900, 0, i32::MAX].map(Score::from_centi));
    let rising: Vec<_> = rising.chain([9, 1].map(Score::from_mate)).collect();
    assert!(rising.is_sorted());
    let mates: Vec<_> = rising.iter().filter_map(|score| score.mate()).collect();
    assert_eq!(mates, [-1, -9, 9, 1]);
    let stored = serde_json::to_string(&rising).unwrap();
    assert_eq!(serde_json::from_str::<Vec<Score>>(&stored).unwrap(), rising);
    assert_eq!([rising[0], rising[3], rising[6]].map(Score::win_chance), [0.0, 0.5, 1.0]);
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn every_line_is_legal(seed: u64, plies in 1..200usize, threads in 1..3usize, budget in 1..4000u64) {
        let position = random_game(seed, plies).pop().unwrap().0;
        let judge = Judge::new(position, MoveLimit::default());
        let mut engine = Engine::new(1);
        engine.set_threads(threads);
        let limits = Limits { lines: 3, ..nodes(budget) };
        let lines = engine.analyse(&judge, &limits, &AtomicBool::new(false), &mut |_| {}).lines;
        prop_assert_eq!(lines.len(), position.moves().count().min(3));
        for line in lines {
            prop_assert!(line.moves.iter().try_fold(position, |at, &mv| at.play(mv)).is_ok());
        }
    }

    #[test]
    fn a_move_foretells_its_key_and_its_check(seed: u64) {
        for (position, _) in random_game(seed, 150) {
            let mut staged = Vec::new();
            let mut stage = |_, from, points: Bitboard| staged.extend(points.into_iter().map(|to| Move::new(from, to)));
position.captures(&mut stage);
            position.quiet_moves(stage);
            prop_assert_eq!(staged.len(), position.legal_moves().len());
            for mv in staged {
                let next = position.play(mv).unwrap();
                prop_assert_eq!(position.key_after(mv), next.key());
                prop_assert_eq!(position.gives_check(mv), next.in_check());
            }
        }
    }
}
