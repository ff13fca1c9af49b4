mod counts;
mod habits;
mod repertoire;

use xiangqi_rules::board::Position;
use xiangqi_rules::judge::{Judge, MoveLimit};
use xiangqi_rules::samples::moves;

fn game(line: &str) -> Judge {
    let mut judge = Judge::new(Position::start(), MoveLimit::default());
    for mv in moves(line) {
        judge.play(mv).unwrap();
    }
    judge
}
