use std::cmp::Reverse;

use proptest::prelude::*;

use super::START;
use crate::Slot;
use crate::policy::{Checks, LastMoves, Policy, Scene};
use xiangqi_rules::board::{Move, Position};
use xiangqi_rules::processor::Kernel;
use xiangqi_rules::samples::{moves, position, random_game, seeded};

/// The quiet moves, the most promising first.
fn ranked(kernel: Kernel, position: &Position, last_moves: LastMoves) -> Vec<(i32, Move)> {
    let policy = Policy::shipped();
    let mut ranked = Vec::new();
    kernel.run(
        #[inline(always)]
        || {
            let scene = Scene::new(position, last_moves);
            let units = policy.read(&scene);
            position.quiet_moves(
                #[inline(always)]
                |kind, from, points| {
                    let promise = policy.of_piece(&units, &scene, kind, from);
                    for to in points {
                        ranked.push((promise(to), Move::new(from, to)));
                    }
                },
            );
        },
    );
    ranked.sort_by_key(|&choice| Reverse(choice));
    ranked
}

fn favourite(fen: &str) -> Move {
    ranked(Kernel::SCALAR, &position(fen), LastMoves::default())[0].1
}

#[test]
fn it_develops_at_the_start_and_saves_a_chariot_that_is_attacked() {
    let sound = moves("h2e2 b2e2 h0g2 b0c2 c3c4 g3g4 c0e2 g0e2 h2d2 b2f2 h2f2 b2d2");
    assert!(sound.contains(&favourite(START)), "{}", favourite(START));
    let attacked = "rnbakabnr/9/1c5c1/p1p1p3p/6p2/6R2/P1P1P1P1P/1C2C1N2/9/RNBAKAB2 w";
    assert_eq!(favourite(attacked).from().to_string(), "g4");
}

#[test]
fn a_policy_of_the_wrong_length_or_range_is_refused() {
    let bytes = Policy::shipped().to_bytes();
    let error = |bytes: &[u8]| Policy::from_bytes(bytes).unwrap_err().to_string();
    assert!(error(&bytes[..7]).ends_with("not 7"));
    assert!(error(&vec![0x7f; bytes.len()]).contains("beyond 512"));
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn every_kernel_and_both_sides_rank_alike(seed: u64) {
        let mut last_moves = LastMoves::default();
        for (position, mv) in random_game(seed, 120) {
            let plain = ranked(Kernel::SCALAR, &position, last_moves);
            prop_assert_eq!(&ranked(Kernel::fastest(), &position, last_moves), &plain);
            let turned = last_moves.map(|slot| slot.seen_by(xiangqi_rules::Side::Black));
            let flipped = ranked(Kernel::SCALAR, &position.flipped(), turned);
            prop_assert!(flipped.iter().all(|&(promise, mv)| plain.contains(&(promise, mv.flipped()))));
            last_moves = [Slot::landing(&position, mv), last_moves[0]];
        }
    }

    #[test]
    fn no_quiet_check_is_missed(seed: u64) {
        for (position, _) in random_game(seed, 200) {
            let checks = Checks::new(&position);
            for mv in position.moves().filter(|&mv| position.kind_at(mv.to()).is_none()) {
                let kind = position.kind_at(mv.from()).unwrap();
                let is_found = checks.masks.contains(mv.from()) || checks.of(kind).contains(mv.to());
                prop_assert!(is_found || !position.gives_check(mv), "{mv} in {position}");
            }
        }
    }
}
