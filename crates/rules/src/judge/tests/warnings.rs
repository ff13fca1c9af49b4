//! The warning before a move that loses or draws by repetition.

use super::*;
use crate::judge::Warning;
use crate::samples::{mv, square};

const CHECKING: &str = "4k4/R8/9/9/9/9/9/9/9/3K5 w";

fn warning(ruling: Ruling, after_reply: bool, attacks: &[(&str, &str)]) -> Option<Warning> {
    let attacks = attacks.iter().map(|&(from, to)| (square(from), square(to))).collect();
    Some(Warning { ruling, after_reply, attacks })
}

#[test]
fn the_checker_is_warned_before_the_reply_that_ends_the_game() {
    let judge = judge_after(CHECKING, "a8a9 e9e8 a9a8 e8e9 a8a9 e9e8");
    assert_eq!(judge.warning(mv("a9a8")), warning(RED_CHECKS, true, &[("a9", "e8")]));
    assert_eq!(judge.warning(mv("a9b9")), None);
}

#[test]
fn the_chaser_is_warned_before_its_own_last_move() {
    let fen = "4k4/9/c8/9/9/R8/9/9/9/3K5 b";
    let judge = judge_after(fen, "a7b7 a4b4 b7a7 b4a4 a7b7 a4b4 b7a7");
    assert_eq!(judge.warning(mv("b4a4")), warning(RED_CHASES, false, &[("b4", "a7")]));
}

#[test]
fn the_side_that_would_win_is_not_warned() {
    let judge = judge_after(CHECKING, "a8a9 e9e8 a9a8 e8e9 a8a9 e9e8 a9a8");
    assert_eq!(judge.warning(mv("e8e9")), None);
}

#[test]
fn a_lawful_draw_shows_no_attack() {
    let mut judge = judge_after(CHECKING, "a8b8 e9f9 b8a8 f9e9 a8b8 e9f9 b8a8");
    assert_eq!(judge.warning(mv("f9e9")), warning(DRAW, false, &[]));
    judge.undo();
    assert_eq!(judge.warning(mv("b8a8")), None);
}

#[test]
fn early_and_illegal_moves_get_no_warning() {
    let judge = judge_after(CHECKING, "a8a9 e9e8");
    assert_eq!([judge.warning(mv("a9a8")), judge.warning(mv("c3c4"))], [None, None]);
}

#[test]
#[ignore = "needs the outside data"]
fn every_published_loss_is_foretold_with_its_attack() {
    for row in outside_table("rules/repetition.tsv") {
        let mut judge = judge_after(&row[1], "");
        let mut last_warnings = [None, None];
        for mv in moves(&row[2]) {
            last_warnings[judge.position().turn().index()] = judge.warning(mv);
            judge.play(mv).unwrap();
            let Some(ruling) = judge.ruling() else { continue };
            let warned = ruling.outcome.winner().map_or(!judge.position().turn(), |side| !side);
            let warning = last_warnings[warned.index()].take().expect(&row[0]);
            assert_eq!(warning.ruling, ruling, "{}", row[0]);
            assert!(ruling == DRAW || !warning.attacks.is_empty(), "{}", row[0]);
            break;
        }
    }
}
