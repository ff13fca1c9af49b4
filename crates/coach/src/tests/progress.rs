use super::advice::{GREEDY_CANNON, game, reviewed};
use crate::Progress;
use xiangqi_engine::Level;
use xiangqi_rules::board::Side;
use xiangqi_rules::judge::Outcome;

#[test]
fn a_win_raises_the_rating_and_the_next_opponent() {
    let mut won = Progress::default();
    let mut lost = Progress::default();
    let level = won.rating().opponent();
    won.record_game(level, Side::Red, Outcome::RedWins, 5);
    lost.record_game(level, Side::Black, Outcome::RedWins, 5);
    assert!(lost.rating().opponent() < level && level < won.rating().opponent());
    assert_eq!(won.history()[0].rating, won.rating().value());
}

#[test]
fn a_mistake_returns_at_growing_intervals_until_it_is_learnt() {
    let game = game(GREEDY_CANNON);
    let mut progress = Progress::default();
    let review = reviewed(&game);
    progress.collect_mistakes(&game, &review, Side::Black, 0);
    assert_eq!(progress.next_mistake_day(), None);
    progress.collect_mistakes(&game, &review, Side::Red, 0);
    let mut days = Vec::new();
    while let Some(day) = progress.next_mistake_day() {
        let [puzzle] = &progress.mistakes_due(day).collect::<Vec<_>>()[..] else { panic!() };
        days.push(day);
        progress.record_try(puzzle, days.len() != 3, day);
        progress.collect_mistakes(&game, &review, Side::Red, day);
    }
    assert_eq!(days, [0, 1, 4, 5, 6, 9, 16, 37, 97]);
}

#[test]
fn unknown_fields_survive_a_rewrite() {
    let stored = r#"{"badges":[3],"history":[{"day":1,"rating":900,"mood":"calm"}]}"#;
    let mut progress: Progress = serde_json::from_str(stored).unwrap();
    progress.record_game(Level::MAX, Side::Red, Outcome::Draw, 2);
    let written = serde_json::to_value(&progress).unwrap();
    assert_eq!(
        (&written["badges"][0], &written["history"][0]["mood"]),
        (&3.into(), &"calm".into())
    );
}

#[test]
fn an_absurd_stored_rating_recovers() {
    let stored = r#"{"rating":{"value":1e300,"doubt":-4}}"#;
    let mut progress: Progress = serde_json::from_str(stored).unwrap();
    progress.record_game(Level::MAX, Side::Red, Outcome::BlackWins, 0);
    assert!((100..=4500).contains(&progress.rating().value()));
}

#[test]
fn a_merge_keeps_the_better_founded_rating_and_counts_nothing_twice() {
    let level = Level::new(3).unwrap();
    let mut old_phone = Progress::default();
    for day in 1..=5 {
        old_phone.record_game(level, Side::Red, Outcome::RedWins, day);
    }
    old_phone.finish_lesson("horse");
    let mut new_phone = Progress::default();
    new_phone.record_game(level, Side::Red, Outcome::BlackWins, 9);
    new_phone.finish_lesson("cannon");

    new_phone.merge(&old_phone);
    assert_eq!(new_phone.rating(), old_phone.rating());
    assert!(new_phone.history().iter().map(|entry| entry.day).eq([1, 2, 3, 4, 5, 9]));
    assert!(new_phone.has_finished_lesson("horse") && new_phone.has_finished_lesson("cannon"));

    new_phone.record_game(level, Side::Red, Outcome::BlackWins, 10);
    let later = new_phone.clone();
    new_phone.merge(&old_phone);
    assert_eq!(new_phone, later);
}
