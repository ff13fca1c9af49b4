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
