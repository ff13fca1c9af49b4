use proptest::prelude::*;

use super::START;
use crate::evaluation::network::{OUTPUT_LIMIT, OUTPUT_ROWS, ROWS, Row};
use crate::evaluation::{Appraisal, Evaluator, Weights};
use crate::policy::Policy;
use xiangqi_rules::board::Position;
use xiangqi_rules::processor::Kernel;
use xiangqi_rules::samples::{position, random_game, seeded};

/// Weights that drive hidden values past both clips, with output weights of every allowed size.
fn wild_weights(seed: u64) -> Weights {
    let mut random = fastrand::Rng::with_seed(seed);
    let row = |index| {
        let limit = if index < OUTPUT_ROWS { 90 } else { OUTPUT_LIMIT };
        Row(std::array::from_fn(|_| random.i16(-limit..=limit)))
    };
    Weights { rows: (0..ROWS).map(row).collect(), ..(*Weights::shipped()).clone() }
}

/// From scratch, by the scalar reference.
fn appraise(weights: &Weights, position: &Position) -> Appraisal {
    let mut evaluator = Evaluator::with_kernel(0, Kernel::SCALAR);
    evaluator.start(weights, position);
    evaluator.evaluate(weights, position, 0)
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn vector_and_scalar_kernels_agree_and_so_do_updates_and_fresh_sums(seed: u64) {
        let weights = wild_weights(seed);
        let game = random_game(seed, 100);
        for kernel in [Kernel::fastest(), Kernel::SCALAR] {
            let mut evaluator = Evaluator::with_kernel(game.len(), kernel);
            evaluator.start(&weights, &game[0].0);
            for (ply, (position, mv)) in game.iter().enumerate() {
                // Skipping some plies makes the evaluator catch up over several moves.
                if seed >> (ply % 64) & 1 == 1 {
                    let updated = evaluator.evaluate(&weights, position, ply);
                    prop_assert_eq!(updated, appraise(&weights, position));
                }
                evaluator.step(ply, position, Some(*mv));
            }
        }
    }

    #[test]
    fn red_and_black_are_judged_alike(seed: u64) {
        let weights = Weights::shipped();
        for (position, _) in random_game(seed, 150) {
            prop_assert_eq!(weights.evaluate(&position), weights.evaluate(&position.flipped()));
        }
    }
}

#[test]
#[cfg(target_arch = "aarch64")]
fn arm64_runs_the_vector_kernel() {
    assert_ne!(Kernel::fastest(), Kernel::SCALAR);
}

#[test]
fn a_chariot_outweighs_a_horse_and_a_horse_a_soldier() {
    let lead = |from, to| Weights::shipped().evaluate(&position(&START.replacen(from, to, 1)));
    let [chariot, horse, soldier] = [lead("rnb", "1nb"), lead("rnb", "r1b"), lead("p1p", "2p")];
    assert!(chariot > horse && horse > soldier && soldier > 0, "{chariot} {horse} {soldier}");
    assert!((700..1400).contains(&chariot), "{chariot}");
}

#[test]
fn a_race_to_mate_is_more_restless_than_a_level_ending() {
    let swing = |fen| appraise(&Weights::shipped(), &position(fen)).unrest.swing();
    let race = swing("3ak4/4a4/2N1b4/1R2C4/9/9/4c2r1/6n2/4A4/3AK4 w");
    let ending = swing("2bak4/4a4/4b4/p1r6/9/9/P5R2/4B4/4A4/2BAK4 w");
    assert!(race >= 3 * ending, "{race} {ending}");
}

#[test]
fn weights_of_the_wrong_length_or_range_are_refused() {
    let bytes = include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/data/network.bin"));
    assert!(bytes.len() + Policy::shipped().to_bytes().len() <= 2_000_000);
    let error = |bytes: &[u8]| Weights::from_bytes(bytes).unwrap_err().to_string();
    assert!(error(&bytes[..7]).ends_with("not 7"));
    let too_large = vec![0x7f; bytes.len()];
    assert!(error(&too_large).contains("beyond 127"));
}
