use proptest::prelude::*;

use crate::{Explanation, InroadKind, Lapse, Tactic, Variation, hanging};
use xiangqi_rules::board::{Kind, Piece, Position, Side};
use xiangqi_rules::judge::{Judge, MoveLimit};
use xiangqi_rules::samples::{moves, mv, position, random_game, seeded};

fn variation(line: &str) -> Variation {
    Variation { moves: moves(line), mate: None }
}

fn found(fen: &str, line: &str) -> Option<Tactic> {
    Tactic::find(&position(fen), &variation(line), None)
}

macro_rules! motifs {
    ($($test:ident: $id:literal, $prize:ident, $fen:literal, $line:literal;)*) => {$(
        #[test]
        fn $test() {
            let tactic = found($fen, $line).unwrap();
            assert_eq!((tactic.motif.id(), tactic.wins[0]), ($id, Kind::$prize));
            assert_eq!((tactic.key, tactic.line), (0, moves($line)));
        }
    )*};
}

motifs! {
    a_piece_with_no_guard_hangs: "hanging", Horse, "4k4/9/9/n8/9/9/9/R8/9/3K5 w", "a2a6";
    a_guarded_chariot_is_still_worth_a_horse:
        "capture", Chariot, "4k4/9/2r6/2r6/9/3N5/9/9/9/3K5 w", "d4c6 c7c6";
    a_horse_forks_general_and_chariot:
        "fork", Chariot, "r3k4/9/9/1N7/9/9/9/9/9/3K5 w", "b6c8 e9e8 c8a9";
    a_pinned_horse_cannot_run:
        "pin", Horse, "4k4/9/4n4/9/9/9/9/R8/9/3K5 w", "a2e2 e9f9 e2e7";
    a_chariot_skewers_general_and_cannon:
        "skewer", Cannon, "4k3c/9/9/9/9/9/9/R8/9/3K5 w", "a2a9 e9e8 a9i9";
    a_horse_steps_aside_for_a_cannons_check:
        "discovery", Chariot, "4k4/9/4b4/1r7/9/9/4N4/4C4/9/3K5 w", "e3c4 e9f9 c4b6";
    a_horse_in_the_corner_is_trapped:
        "trap", Horse, "n8/7R1/4k4/9/9/9/9/9/9/3K5 w", "h8a8 e7f7 a8a9";
    taking_the_guard_wins_what_it_guarded:
        "undermining", Horse, "2b1k4/9/n8/9/9/9/9/R8/2R6/3K5 w", "c1c9 e9e8 a2a7";
}

#[test]
fn an_even_trade_is_no_tactic() {
    assert_eq!(found("r3k4/9/9/r8/9/9/9/R8/9/3K5 w", "a2a6 a9a6"), None);
}

#[test]
fn a_line_that_stops_before_the_recapture_proves_nothing() {
    assert_eq!(found("r3k4/9/9/n8/9/9/9/R8/9/3K5 w", "a2a6"), None);
}

#[test]
fn a_mate_score_without_the_mate_proves_nothing() {
    let claimed = Variation { mate: Some(2), ..variation("h2e2 h7e7") };
    assert_eq!(Tactic::find(&Position::start(), &claimed, None), None);
}

pub(super) fn explained(fen: &str, played: &str, best: &str, reply: &str) -> Option<Explanation> {
    let game = Judge::new(position(fen), MoveLimit::Fifty);
    Explanation::find(&game, mv(played), &variation(best), &variation(reply), 300)
}

fn lapse(fen: &str, played: &str, best: &str, reply: &str) -> Option<Lapse> {
    match explained(fen, played, best, reply) {
        Some(Explanation::Allows { lapse, .. }) => lapse,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_lost_piece_is_traced_to_its_lapse() {
    let loose = "r3k4/9/9/9/9/9/9/N8/9/3K5 w";
    assert_eq!(lapse(loose, "d0d1", "a2c3", "a9a2"), Some(Lapse::Ignored));
    let safe = "r3k4/9/9/9/9/9/2N6/9/9/3K5 w";
    assert_eq!(lapse(safe, "c3a2", "d0d1", "a9a2"), Some(Lapse::Walked));
    let guarded = "r3k4/9/9/9/9/9/9/N1R6/9/3K5 w";
    let guard = Piece::new(Side::Red, Kind::Chariot);
    assert_eq!(lapse(guarded, "c2c3", "d0d1", "a9a2"), Some(Lapse::Unguarded(guard)));
}

#[test]
fn a_loss_that_the_best_move_suffers_too_is_not_blamed() {
    assert_eq!(explained("r3k4/9/9/9/9/9/9/N8/9/3K4C w", "d0d1", "i0i1 a9a2", "a9a2"), None);
}

#[test]
fn an_untaken_piece_is_a_miss() {
    let why = explained("4k4/9/9/n8/9/9/9/R8/9/3K5 w", "d0d1", "a2a6", "a6c7").unwrap();
    assert!(matches!(why, Explanation::Misses(_)) && why.is_instead());
    assert_eq!(why.marks().advice, moves("a2a6"));
}

#[test]
fn a_hollow_cannon_is_an_inroad() {
    let why = explained("3aka3/9/4b4/9/9/C8/9/9/9/3K5 b", "e7c9", "d9e8 d0d1", "a4e4 e9e8");
    assert!(matches!(why, Some(Explanation::Concedes(i)) if i.kind == InroadKind::HollowCannon));
}

#[test]
fn a_piece_hangs_only_if_taking_it_pays() {
    assert_eq!(hanging(&Position::start(), Side::Red), []);
    assert_eq!(hanging(&position("r3k4/9/9/9/9/9/9/N8/9/3K5 w"), Side::Red), moves("a9a2"));
    assert_eq!(hanging(&position("r3k4/9/9/9/9/9/9/N1R6/9/3K5 w"), Side::Red), []);
}

#[test]
fn a_pinned_guard_guards_nothing() {
    let pinned = position("r2rk4/9/9/9/9/9/9/N2R5/9/3K5 b");
    assert!(hanging(&pinned, Side::Red).contains(&mv("a9a2")));
}

proptest! {
    #![proptest_config(seeded(40))]

    /// Stored lines may have been edited, so any moves at all must be survived.
    #[test]
    fn any_line_is_explained_or_passed_over(seed: u64, mate: Option<i16>, shift in 0..3usize) {
        let game = random_game(seed, 90);
        for (ply, &(before, played)) in game.iter().enumerate() {
            let from = |ply| game.iter().skip(ply).map(|&(_, mv)| mv).take(14).collect();
            let best = Variation { moves: from(ply + shift), mate };
            let reply = Variation { moves: from(ply + 1), mate: None };
            let why = Explanation::find(&Judge::new(before, MoveLimit::Fifty), played, &best, &reply, 300);
            if let Some(why) = why {
                let mut start = if why.is_instead() { before } else { before.after(played) };
                for &mv in why.line() {
                    start = start.play(mv).unwrap();
                }
                prop_assert!(why.marks().points.len() <= 2);
            }
        }
    }
}
