use crate::Discipline::{Games, Puzzles};
use crate::{Attempt, Experience, Progress, Puzzle, Ratings};
use xiangqi_engine::Strength;

const JOINT: &str = r#"{"badges":[3],"rating":{"value":1828.2,"doubt":90},
    "history":[{"day":1,"rating":1500,"level":4,"mood":"calm"},{"day":2,"rating":1828,"level":5}]}"#;

fn values(ratings: &Ratings) -> [i32; 2] {
    [Games, Puzzles].map(|discipline| ratings.get(discipline).value())
}

#[test]
fn no_game_moves_a_rating_by_over_200_and_no_puzzle_by_over_60() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..200 {
        let mut ratings = Ratings::default();
        for day in 0..20 {
            let [games, puzzles] = values(&ratings);
            let is_won = random.bool();
            let game = ratings.record_game(random.i32(100..=3800).into(), is_won.into(), day);
            assert_eq!(values(&ratings), [games + game.points, puzzles]);
            let puzzle = ratings.record_puzzle(random.i32(400..2400), is_won, day);
            assert_eq!(values(&ratings), [game.rating, puzzles + puzzle.points]);
            let sign = if is_won { 1 } else { -1 };
            assert!((0..=200).contains(&(sign * game.points)), "{game:?}");
            assert!((0..=60).contains(&(sign * puzzle.points)), "{puzzle:?}");
        }
    }
}

#[test]
fn a_days_puzzles_are_one_entry_of_the_history() {
    let mut ratings = Ratings::default();
    let points = [4, 5, 5].map(|day| ratings.record_puzzle(900, true, day).points);
    let changes = ratings.history(Puzzles).iter().map(|entry| entry.change);
    assert!(changes.eq([Some(points[0]), Some(points[1] + points[2])]));
}

#[test]
fn the_question_is_asked_once_and_a_late_answer_keeps_the_results() {
    let mut early = Ratings::default();
    let mut late = Ratings::default();
    late.record_game(1000.into(), 0.0, 1);
    let [unanswered, _] = values(&late);
    for ratings in [&mut early, &mut late] {
        assert!(ratings.wants_experience());
        ratings.set_experience(Experience::Regular);
        assert!(!ratings.wants_experience());
        ratings.set_experience(Experience::New);
    }
    assert_eq!(values(&early), [1650, 1300]);
    assert!((unanswered + 200..1450).contains(&values(&late)[0]));
}

#[test]
fn a_joint_rating_starts_both_as_provisional_and_keeps_its_history() {
    let mut progress: Progress = serde_json::from_str(JOINT).unwrap();
    let ratings = &mut progress.ratings;
    assert_eq!((values(ratings), ratings.wants_experience()), ([1828; 2], false));
    assert!(ratings.get(Games).is_provisional() && ratings.get(Puzzles).is_provisional());
    let change = ratings.record_game(Strength::MIN, 0.0, 3);
    assert_eq!((change.points, values(ratings)), (-200, [1628, 1828]));

    let written = serde_json::to_value(&progress).unwrap();
    let stored: serde_json::Value = serde_json::from_str(JOINT).unwrap();
    assert_eq!([&written["badges"], &written["history"]], [&stored["badges"], &stored["history"]]);
    assert_eq!(serde_json::from_value::<Progress>(written).unwrap(), progress);
}

#[test]
fn a_joint_rating_that_never_moved_starts_nothing() {
    let stored = r#"{"rating":{"value":1200,"doubt":1700},"history":[]}"#;
    let ratings = serde_json::from_str::<Progress>(stored).unwrap().ratings;
    assert!(ratings.wants_experience() && values(&ratings) == values(&Ratings::default()));
}

#[test]
fn an_absurd_stored_rating_recovers() {
    let absurd = r#"{"value":1e300,"doubt":-4}"#;
    for stored in [
        format!(r#"{{"rating":{absurd},"history":[{{"day":1,"rating":9}}]}}"#),
        format!(r#"{{"game_rating":{{"rating":{absurd},"results":1,"history":[]}}}}"#),
    ] {
        let mut ratings = serde_json::from_str::<Progress>(&stored).unwrap().ratings;
        assert!((4300..=4500).contains(&ratings.record_game(Strength::MAX, 0.0, 2).rating));
    }
}

#[test]
fn a_merge_keeps_the_better_founded_of_each_rating_and_counts_nothing_twice() {
    let mut played = Progress::default();
    for day in 1..=2 {
        played.ratings.record_game(1000.into(), 1.0, day);
    }
    for (old_phone, days) in
        [(played, &[1, 2, 9][..]), (serde_json::from_str(JOINT).unwrap(), &[9])]
    {
        let mut new_phone = Progress::default();
        new_phone.ratings.record_game(1000.into(), 0.0, 9);
        let puzzle = new_phone.record_try(&Puzzle::all()[0], Attempt::Wrong, 9).unwrap();

        new_phone.merge(&old_phone);
        let ratings = &mut new_phone.ratings;
        assert_eq!(values(ratings), [values(&old_phone.ratings)[0], puzzle.rating]);
        assert!(ratings.history(Games).iter().map(|entry| &entry.day).eq(days));
        assert_eq!(ratings.joint_history(), old_phone.ratings.joint_history());

        ratings.record_game(1000.into(), 0.0, 10);
        let later = new_phone.clone();
        new_phone.merge(&old_phone);
        assert_eq!(new_phone, later);
    }
}

#[test]
fn a_merge_keeps_the_lessons_of_both() {
    let [mut ours, mut theirs] = [Progress::default(), Progress::default()];
    ours.finish_lesson("cannon");
    theirs.finish_lesson("horse");
    ours.merge(&theirs);
    assert!(ours.has_finished_lesson("horse") && ours.has_finished_lesson("cannon"));
}
