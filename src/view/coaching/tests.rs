use std::sync::atomic::AtomicBool;

use super::Coaching;
use crate::model::board::{Position, Side};
use crate::model::coach::{
    Drill, Effort, Explanation, FlawKind, HintStep, Inroad, InroadKind, Lesson, Puzzle, Review,
    Tactic, Viewpoint, hint, review,
};
use crate::model::engine::Engine;
use crate::model::judge::{Judge, MoveLimit};
use crate::model::language::Language;
use crate::view::words::Words;
use xiangqi_rules::samples::{moves, mv, position, random_game, square};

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
    let review = review(&game, Review::default(), Effort::SLIGHT, &stop, &mut |_| {});
    let faults: Vec<_> = (0..40).filter_map(|ply| review.fault(&game, ply)).collect();
    assert!(faults.len() >= 5);
    faults.iter().for_each(|fault| assert_whole(|coach| coach.fault(fault)));
    let summary = review.summary(&game, Viewpoint::default()).unwrap();
    for player in [None, Some(Side::Red)] {
        assert_whole(|coach| coach.story(&summary.story, player));
        assert_whole(|coach| coach.hanging(Side::Red, &summary.hanging[0], player));
    }
}

#[test]
fn every_idea_is_a_whole_sentence_in_every_language() {
    let (before, line) = (Position::start(), moves("h2e2"));
    for kind in InroadKind::ALL {
        let inroad = Inroad { start: before, line: line.clone(), kind, target: square("b9") };
        assert_whole(|coach| coach.explanation(&Explanation::Forgoes(inroad.clone())));
    }
    let names =
        ["piece", "kind", "target", "other", "advisor", "side", "opponent", "move", "reply"];
    for id in FlawKind::IDS {
        let arguments = names.map(|name| (name, "x".into()));
        assert_whole(|coach| coach.words.with(&format!("flaw-{id}"), &arguments));
        assert_whole(|coach| coach.words.with(&format!("gist-{id}"), &arguments) + ".");
    }
}

/// What is said of the one move `played`, in English and in Chinese.
fn said_of(fen: &str, played: &str) -> Option<[String; 2]> {
    let mut game = Judge::new(position(fen), MoveLimit::Fifty);
    game.play(mv(played)).unwrap();
    let review =
        review(&game, Review::default(), Effort::full(), &AtomicBool::new(false), &mut |_| {});
    let fault = review.fault(&game, 0)?;
    Some([Language::English, Language::Simplified].map(|language| coach(language).fault(&fault)))
}

#[test]
fn a_reason_names_the_main_thing_and_says_which_piece() {
    assert_eq!(said_of("4kab2/4a4/2R1b1P2/9/p2Np4/9/P3Pp3/3CK4/7r1/3A1Ac2 b", "h1h4"), None);
    for (fen, played, english, chinese) in [
        (
            "1nbakabr1/9/rc1c4n/p3p1p1p/2p3P2/9/P1P1P3P/1CN1B2C1/5N3/R1BAKA2R w",
            "g5g6",
            "takes the unguarded horse on file 2",
            "无根的2路马",
        ),
        (
            "3aka3/4n4/9/2p6/9/2P1r4/P8/1RN5r/4A4/2B1KAB2 b",
            "e4h4",
            "The chariot on file 9 was under attack",
            "黑方丢车",
        ),
        (
            "2bak1b2/4a4/n3c1R2/p5p1p/2p1C4/2c6/P3P1P1P/R1N1C3B/1r2Nr3/2BAKA3 b",
            "f1f6",
            "has become a lost one",
            "败势",
        ),
    ] {
        let [in_english, in_chinese] = said_of(fen, played).unwrap();
        assert!(
            in_english.contains(english) && in_chinese.contains(chinese),
            "{in_english} {in_chinese}"
        );
    }
}
