use proptest::prelude::*;

use crate::board::Position;
use crate::samples::{position, random_game, seeded};

#[test]
fn other_spellings_of_the_start_are_read() {
    let fen = "rheakaehr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RHEAKAEHR";
    for rest in ["", " r", " w 0 1", " w - -", "  w - - 0 0\r\n"] {
        assert_eq!(position(&format!("{fen}{rest}")), Position::start());
    }
}

#[test]
fn a_refused_fen_names_its_cause() {
    for (fen, cause) in [
        ("", "this has 0"),
        ("3k5/9/9/9/9/9/9/9/4K4 w", "this has 9"),
        ("3k6/9/9/9/9/9/9/9/9/4K4 w", "rank 9 of the FEN has 10 points"),
        ("3k5/9/9/9/9/9/9/9/9/4KQ3 w", "'Q' in the FEN is not a piece"),
        ("3k5/9/9/9/9/9/9/9/9/4K4 x", "must be w, r or b"),
        ("3k5/9/9/9/9/9/9/9/9/4K4 w - - x 1", "\"x\" in the FEN is not a move counter"),
        ("9/9/9/9/9/9/9/9/9/4K4 w", "black has no general"),
        ("3k5/9/9/9/9/9/9/9/9/RRR1K4 w", "too many red chariots"),
        ("3k5/9/9/9/9/9/9/9/9/K8 w", "a red general can never stand on a0"),
        ("3k5/9/9/9/9/9/1P7/9/9/4K4 w", "a red soldier can never stand on b3"),
        ("4k4/9/9/9/9/9/9/9/9/4K4 w", "generals face"),
        ("3k5/9/9/9/9/9/9/9/9/3RK4 w", "black is in check"),
    ] {
        let message = fen.parse::<Position>().unwrap_err().to_string();
        assert!(message.contains(cause), "{fen}: {message}");
    }
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn a_position_reached_by_moves_equals_its_fen_read_back(seed: u64) {
        for (reached, _) in random_game(seed, 200) {
            prop_assert_eq!(position(&reached.to_string()), reached);
        }
    }
}
