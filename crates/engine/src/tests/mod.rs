//! What the engine must find, avoid and obey.

mod evaluation;
mod levels;
mod policy;
mod search;

use xiangqi_rules::judge::{Judge, MoveLimit};
use xiangqi_rules::samples::{moves, position};

const START: &str = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w";

fn game(fen: &str, played: &str) -> Judge {
    let mut judge = Judge::new(position(fen), MoveLimit::default());
    for mv in moves(played) {
        judge.play(mv).unwrap();
    }
    judge
}
