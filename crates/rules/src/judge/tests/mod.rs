//! The rules, each shown by a position.

mod chase;
mod endings;
mod warnings;

use super::{Judge, MoveLimit, Reason, Ruling, rule_on_repetition};
use crate::board::{Move, Position, Side};
use crate::samples::{moves, outside_table, position, random_game};

const DRAW: Ruling = Ruling::draw(Reason::Repetition);
const RED_CHECKS: Ruling = Ruling::loss_for(Side::Red, Reason::PerpetualCheck);
const RED_CHASES: Ruling = Ruling::loss_for(Side::Red, Reason::PerpetualChase);

fn judge_after(fen: &str, line: &str) -> Judge {
    let mut judge = Judge::new(position(fen), MoveLimit::Fifty);
    for mv in moves(line) {
        judge.play(mv).unwrap_or_else(|refusal| panic!("{mv}: {refusal}"));
    }
    judge
}

fn first_ruling(start: Position, line: impl Iterator<Item = Move>) -> Option<Ruling> {
    let mut judge = Judge::new(start, MoveLimit::Fifty);
    line.into_iter().find_map(|mv| {
        judge.play(mv).unwrap_or_else(|refusal| panic!("{start} {mv}: {refusal}"));
        judge.ruling()
    })
}

/// The first ruling on `line`, which must not depend on left and right or on who is Red.
fn symmetric_ruling(start: Position, line: &[Move]) -> Option<Ruling> {
    let line = || line.iter().copied();
    let ruling = first_ruling(start, line());
    let swapped = ruling.map(|ruling| match ruling.outcome.winner() {
        Some(winner) => Ruling::loss_for(winner, ruling.reason),
        None => ruling,
    });
    assert_eq!(first_ruling(start.mirrored(), line().map(Move::mirrored)), ruling, "{start}");
    assert_eq!(first_ruling(start.flipped(), line().map(Move::flipped)), swapped, "{start}");
    let turned = line().map(|mv| mv.flipped().mirrored());
    assert_eq!(first_ruling(start.flipped().mirrored(), turned), swapped, "{start}");
    ruling
}

/// The ruling once `cycle` has been played twice.
fn repeating(fen: &str, cycle: &str) -> Ruling {
    symmetric_ruling(position(fen), &moves(cycle).repeat(2)).expect("the moves form a cycle")
}

#[test]
#[ignore = "needs the outside data"]
fn published_rulings_on_repetition_are_followed() {
    let mut wrong = Vec::new();
    for row in outside_table("rules/repetition.tsv") {
        let ruling = symmetric_ruling(position(&row[1]), &moves(&row[2]));
        let expected = serde_json::json!({ "outcome": row[3], "reason": row[4] });
        if serde_json::json!(ruling) != expected {
            wrong.push((row[0].clone(), ruling));
        }
    }
    assert_eq!(wrong, []);
}

#[test]
fn a_ruling_does_not_depend_on_where_its_cycle_is_entered() {
    let back = |mv: Move| Move::new(mv.to(), mv.from());
    let mut chases = 0;
    for (start, first) in (0..20).flat_map(|seed| random_game(seed, 80)) {
        let next = start.after(first);
        for reply in next.moves() {
            let cycle = [first, reply, back(first), back(reply)];
            let end = cycle.iter().try_fold(start, |position, &mv| position.play(mv));
            if end.is_ok_and(|end| end.key() == start.key()) {
                let ruling = rule_on_repetition(&start, &cycle);
                assert_eq!(rule_on_repetition(&next, &[reply, cycle[2], cycle[3], first]), ruling);
                assert_eq!(rule_on_repetition(&start, &cycle.repeat(2)), ruling);
                chases += usize::from(ruling.reason == Reason::PerpetualChase);
            }
        }
    }
    assert!(chases > 10);
}
