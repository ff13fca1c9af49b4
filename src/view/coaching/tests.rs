use std::sync::atomic::AtomicBool;

use super::Coaching;
use crate::model::coach::{Drill, HintStep, Lesson, Puzzle, Review, Tactic, hint, review};
use crate::model::engine::Engine;
use crate::model::judge::{Judge, MoveLimit};
use crate::model::language::Language;
use crate::view::words::Words;
use xiangqi_rules::samples::{moves, position, random_game};

fn coach(language: Language) -> Coaching {
    Coaching { words: Words::new(language), notation: language.notation() }
}

fn assert_whole(sentence: impl Fn(Coaching) -> String) {
    for text in Language::ALL.map(coach).map(sentence) {
        let has_gap = ["  ", " ,", " .", "{", "\n"].iter().any(|gap| text.contains(gap));
        assert!(text.ends_with(['.', '?', '。', '？']) && !has_gap, "{text:?}");
    }
}

#[test]
fn a_fork_reads_as_a_teacher_would_say_it() {
    let start = position("r3k4/9/9/1N7/9/9/9/9/9/3K5 w");
    let fork = Tactic::of_line(&start, &moves("b6c8 e9e8 c8a9")).unwrap();
    assert_eq!(
        coach(Language::English).solution(&fork),
        "H8+7 checks while attacking the chariot, and wins a chariot."
    );
    assert_eq!(coach(Language::Simplified).solution(&fork), "马八进七，将军的同时捉车，得一车。");
}

#[test]
fn every_solution_and_lesson_is_a_whole_sentence_in_every_language() {
    for tactic in Puzzle::all().iter().filter_map(|puzzle| puzzle.tactic(&puzzle.line)) {
        assert_whole(|coach| coach.solution(&tactic));
    }
    let parts = ["move", "piece", "from", "way", "to"].map(|name| (name, "x".into()));
    for lesson in Lesson::all() {
        for number in 1..=lesson.steps.len() {
            assert_whole(|coach| {
                coach.words.with(&format!("lesson-{}-{number}", lesson.id), &parts)
            });
        }
    }
    for drill in Drill::all() {
        assert_whole(|coach| coach.words.say(&format!("drill-{}-how", drill.id)));
    }
}

#[test]
fn explanations_and_hints_are_whole_sentences_in_every_language() {
    let (plies, stop, mut engine) = (random_game(5, 40), AtomicBool::new(false), Engine::new(1));
    let mut game = Judge::new(plies[0].0, MoveLimit::Fifty);
    for (ply, &(_, mv)) in plies.iter().enumerate() {
        if ply % 10 == 0 {
            let hint = hint(&mut engine, &game, &stop).unwrap();
            for step in [HintStep::Threat, HintStep::Piece, HintStep::Move] {
                assert_whole(|coach| coach.hint(&hint, step));
            }
        }
        game.play(mv).unwrap();
    }
    let review = review(&mut engine, &game, Review::default(), &stop, &mut |_| {});
    let explained: Vec<_> = (0..40).filter_map(|ply| review.explanation(&game, ply)).collect();
    assert!(explained.len() >= 5);
    explained.iter().for_each(|why| assert_whole(|coach| coach.explanation(why)));
}
