use super::*;
use crate::engine::selfplay::ScoredGame;
use xiangqi_engine::Slot;
use xiangqi_engine::evaluation::terms::handwritten;
use xiangqi_engine::evaluation::{UNFADED, fade};
use xiangqi_engine::policy::{LastMoves, PROMISE_ONE, Scene};
use xiangqi_rules::board::{Move, Position};
use xiangqi_rules::judge::Outcome;
use xiangqi_rules::samples::{mv, random_game};

const COURSE: Course = Course { epochs: 40, rate: 0.004, decay: 0.3, hindsight: 0.0 };

/// Random games in which the mover always thinks itself ahead.
fn random_games() -> Vec<ScoredGame> {
    let game = |seed| {
        let moves = random_game(seed, 80).into_iter().map(|(_, mv)| (mv, 150)).collect();
        ScoredGame { start: Position::start(), outcome: Outcome::Draw, moves }
    };
    (0..4).map(game).collect()
}

/// Returns the games, with the losses of the first epoch and of the last.
fn teach(pupil: &mut dyn Pupil, course: Course) -> (Vec<Lesson>, f64, f64) {
    let lesson = |game| Lesson::of(game, course.hindsight).unwrap();
    let mut lessons: Vec<_> = random_games().iter().map(lesson).collect();
    let losses: Vec<_> =
        (0..course.epochs).map(|epoch| study(pupil, &mut lessons, course, epoch).mean()).collect();
    (lessons, losses[0], losses[losses.len() - 1])
}

#[test]
fn training_from_earlier_weights_starts_with_exactly_those() {
    assert!(evaluation::Model::new(&Weights::shipped(), true).quantise() == *Weights::shipped());
    assert!(policy::Model::new(&Policy::shipped()).quantise() == *Policy::shipped());
}

#[test]
fn a_network_learns_and_the_engine_agrees_with_the_trainer() {
    for has_network in [false, true] {
        let mut model = evaluation::Model::new(&Weights::of_terms(handwritten()), has_network);
        let (lessons, first, last) = teach(&mut model, COURSE);
        assert!(last < first * if has_network { 0.5 } else { 0.9 }, "{first} {last}");

        let weights = Weights::from_bytes(&model.to_bytes()).unwrap();
        let mut gaps = Marks::default();
        for lesson in &lessons {
            model.follow(lesson, false, |position, _, score| {
                let faded = weights.evaluate(position) * fade(position) / UNFADED;
                gaps.add((score - faded as f32).abs());
            });
        }
        assert!(gaps.count > 100 && gaps.mean() < 12.0, "{gaps}");
    }
}

#[test]
fn a_policy_learns_and_the_engine_agrees_with_the_trainer() {
    let mut model = policy::Model::new(&Policy::blank());
    let (lessons, first, last) = teach(&mut model, Course { epochs: 200, rate: 0.02, ..COURSE });
    assert!(last < first / 2.0, "{first} {last}");

    let policy = Policy::from_bytes(&model.to_bytes()).unwrap();
    let position = lessons[0].start.after(lessons[0].plies[0].mv);
    let last_moves: LastMoves =
        [Slot::landing(&lessons[0].start, lessons[0].plies[0].mv), Slot::default()];
    let scene = Scene::new(&position, last_moves);
    let units = policy.read(&scene);
    let mut promises = Vec::new();
    position.quiet_moves(|kind, from, points| {
        let promise = policy.of_piece(&units, &scene, kind, from);
        let nats = |to| (Move::new(from, to), promise(to) as f32 / PROMISE_ONE as f32);
        promises.extend(points.into_iter().map(nats));
    });
    let total = promises.iter().map(|(_, promise)| promise.exp()).sum::<f32>().ln();
    for (mv, promise) in promises {
        let surprise = model.guess(&position, last_moves, mv, false);
        assert!((total - promise - surprise).abs() < 0.2, "{mv}: {surprise} {}", total - promise);
    }
}

#[test]
fn a_label_looks_ahead_from_each_movers_side() {
    let moves = vec![(mv("h2e2"), 0), (mv("h9g7"), 0), (mv("h0g2"), 0)];
    let game = ScoredGame { start: Position::start(), outcome: Outcome::RedWins, moves };
    let labels = |hindsight| {
        let plies = Lesson::of(&game, hindsight).unwrap().plies;
        plies.iter().map(|ply| (160.0 * ply.expectation).round() as i32).collect::<Vec<_>>()
    };
    assert_eq!(labels(0.0), [88, 72, 88]);
    assert_eq!(labels(0.5), [97, 54, 124]);
    assert_eq!(labels(1.0), [160, 0, 160]);
}

#[test]
fn a_checkpoint_restores_its_model_and_one_of_another_course_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("checkpoint");
    let [mut taught, mut fresh] = [(); 2].map(|()| policy::Model::new(&Policy::blank()));
    teach(&mut taught, Course { epochs: 3, ..COURSE });
    let bytes = saved("one\n", 3, &mut taught);
    fs::write(&path, &bytes).unwrap();
    assert!(fresh.quantise() != taught.quantise());
    assert_eq!(resume(&path, "one\n", &mut fresh).unwrap(), 3);
    assert!(fresh.quantise() == taught.quantise());
    let error = resume(&path, "another\n", &mut fresh).unwrap_err();
    assert!(error.to_string().contains("another course"));
    fs::write(&path, &bytes[..bytes.len() - 4]).unwrap();
    assert!(resume(&path, "one\n", &mut fresh).unwrap_err().to_string().contains("cut short"));
}

#[test]
fn a_bad_game_is_named_by_its_line() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games.tsv");
    fs::write(&path, "4k4/9/9/9/9/9/9/9/9/R2K5 w\t1-0\ta0b1:5\n").unwrap();
    let subject = Subject::Policy(&Policy::blank());
    let error = run(&[path], subject, &folder.path().join("out"), COURSE, &mut Vec::new());
    let error = format!("{:#}", error.unwrap_err());
    assert!(error.ends_with("line 1: a0b1 is illegal"), "{error}");
}
