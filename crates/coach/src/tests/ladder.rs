use std::collections::HashSet;

use crate::{
    Classic, Drill, Ladder, MateName, Problem, Progress, Standing, Target, Topic, name_mate,
};
use xiangqi_engine::endgame::{Verdict, names, probe};
use xiangqi_rules::judge::{Judge, MoveLimit, Outcome};
use xiangqi_rules::samples::moves;
use xiangqi_solver::Solution;

#[test]
fn every_stage_is_new_and_its_line_reaches_its_target() {
    let ladder = Ladder::shipped();
    let ids: HashSet<_> = ladder
        .stages
        .iter()
        .chain(Classic::all().iter().map(|classic| &classic.problem))
        .map(Problem::id)
        .collect();
    assert!(ladder.stages.len() >= 600 && ids.len() == ladder.stages.len() + 4);
    for (number, stage) in ladder.stages.iter().enumerate() {
        let mut game = Judge::new(stage.position, MoveLimit::default());
        stage.line.iter().for_each(|&mv| game.play(mv).unwrap());
        match stage.target {
            Target::Hold => assert_eq!(probe(game.position()), Some(Verdict::Draw), "{number}"),
            _ => assert_eq!(
                game.ruling().map(|ruling| ruling.outcome),
                Some(Outcome::RedWins),
                "{number}"
            ),
        }
        if let Topic::Pattern(name) = ladder.chapters[ladder.chapter_of(number)].topic {
            assert_eq!(name_mate(&game).map(|mate| mate.name), Some(name), "{number}");
        }
    }
}

#[test]
fn the_ladder_begins_small_ends_long_and_has_a_chapter_for_every_named_mate() {
    let ladder = Ladder::shipped();
    let mut pieces: Vec<_> =
        ladder.stages[..100].iter().map(|stage| stage.position.occupied().len()).collect();
    assert_eq!((pieces[0], ladder.stages[0].target), (5, Target::Mate(1)));
    pieces.sort_unstable();
    assert!(pieces[50] <= 10);
    assert!(matches!(ladder.stages.last().unwrap().target, Target::Mate(10..)));
    let topics: Vec<_> = ladder.chapters.iter().map(|chapter| chapter.topic).collect();
    assert!(
        MateName::all().map(Topic::Pattern).chain(Topic::mixed()).all(|topic| topics
            .iter()
            .filter(|&&other| other == topic)
            .count()
            == 1)
    );
}

#[test]
fn a_proof_outranks_a_record_and_a_record_an_opinion() {
    let position = "4k4/R8/9/9/9/9/9/9/9/1R1K5 w".parse().unwrap();
    let set = |line, result, solution: &Solution| {
        Problem::of_record(position, &moves(line), result, solution)
            .map(|problem| (problem.target, problem.line))
    };
    let likely = |outcome| Solution { outcome, ..Solution::default() };
    let proved = Solution {
        is_proved: true,
        mate_in: Some(1),
        line: moves("b0b9"),
        ..likely(Some(Outcome::RedWins))
    };
    assert_eq!(set("b0b1", Some(Outcome::Draw), &proved), Some((Target::Mate(1), moves("b0b9"))));
    assert_eq!(set("", None, &proved), Some((Target::Mate(1), moves("b0b9"))));
    assert_eq!(
        set("b0b1", Some(Outcome::Draw), &likely(Some(Outcome::RedWins))),
        Some((Target::Hold, moves("b0b1")))
    );
    assert_eq!(
        set("b0b9", None, &likely(None)),
        Some((Target::Win, moves("b0b9"))),
        "the mate tells the result"
    );
    assert_eq!(set("", None, &likely(Some(Outcome::RedWins))), Some((Target::Win, Vec::new())));
    assert_eq!(set("b0b1", None, &likely(None)), Some((Target::Hold, Vec::new())));
    assert_eq!(set("b0b1", Some(Outcome::BlackWins), &likely(None)), None);
}

#[test]
fn cleared_stages_are_merged_and_the_next_follows_the_last() {
    let (ladder, mut ours, mut theirs) =
        (Ladder::shipped(), Progress::default(), Progress::default());
    ours.clear_stage(ladder.id(0));
    theirs.clear_stage(ladder.id(1));
    theirs.clear_stage(ladder.id(3));
    assert_eq!(theirs.next_stage(), Some(4));
    ours.merge(&serde_json::from_value(serde_json::json!(theirs)).unwrap());
    assert_eq!(ours.next_stage(), Some(2));
}

#[test]
fn every_ending_of_the_tables_gives_fresh_positions_that_are_open() {
    for name in names() {
        let drills =
            [0, 1].map(|seed| Drill::fresh(name, seed).unwrap_or_else(|| panic!("{name}")));
        assert_ne!(drills[0].position, drills[1].position, "{name}");
        for drill in drills {
            assert_eq!(drill.position.occupied().len() as usize, name.len() + 2);
            let standing = drill.standing(&Judge::new(drill.position, MoveLimit::default()));
            assert!(matches!(standing, Standing::Open(_)), "{name}: {}", drill.position);
        }
    }
}
