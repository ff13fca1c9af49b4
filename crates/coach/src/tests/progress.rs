use super::advice::{GREEDY_CANNON, game, reviewed};
use super::reviews::as_player;
use crate::{Attempt, Progress};
use xiangqi_rules::board::Side;

#[test]
fn a_mistake_returns_at_growing_intervals_until_it_is_learnt() {
    let game = game(GREEDY_CANNON);
    let mut progress = Progress::default();
    let review = reviewed(&game);
    progress.collect_mistakes(&game, &review, as_player(Side::Black), 0);
    assert_eq!(progress.next_mistake_day(), None);
    progress.collect_mistakes(&game, &review, as_player(Side::Red), 0);
    let mut days = Vec::new();
    while let Some(day) = progress.next_mistake_day() {
        let [puzzle] = &progress.mistakes_due(day).collect::<Vec<_>>()[..] else { panic!() };
        days.push(day);
        let attempt = if days.len() == 3 { Attempt::Wrong } else { Attempt::Solved };
        progress.record_try(puzzle, attempt, day);
        progress.collect_mistakes(&game, &review, as_player(Side::Red), day);
    }
    assert_eq!(days, [0, 1, 4, 5, 6, 9, 16, 37, 97]);
}
