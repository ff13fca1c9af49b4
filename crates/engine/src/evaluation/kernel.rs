//! The network's inner loop in each processor's vector instructions, all with the same result.

#![allow(unsafe_code)]

use super::network::{HIDDEN_ONE, OUTPUT_LIMIT, Row, WIDTH};
use xiangqi_rules::processor::{Instructions, Kernel};

/// Clips each hidden value, squares it, and sums the products with each of `weights`.
#[inline(always)]
pub(super) fn activate<const N: usize>(
    kernel: Kernel,
    hidden: &Row,
    weights: [&Row; N],
) -> [i32; N] {
    match kernel.instructions() {
        Instructions::Scalar => weights.map(|weights| reference(hidden, weights)),
        #[cfg(target_arch = "x86_64")]
        // SAFETY: only `Kernel::fastest` makes this variant, after detecting its features.
        Instructions::Avx2 => unsafe { avx2::activate(hidden, weights) },
        #[cfg(target_arch = "aarch64")]
        // SAFETY: only `Kernel::fastest` makes this variant, after detecting its feature.
        Instructions::Neon => unsafe { neon::activate(hidden, weights) },
    }
}

const _: () = assert!(
    WIDTH as i64 * (HIDDEN_ONE as i64).pow(2) * OUTPUT_LIMIT as i64 <= i32::MAX as i64,
    "a view's output must fit 32 bits"
);

/// Multiplies in 64 bits, so that a vector kernel whose narrower products overflow is found out.
fn reference(hidden: &Row, weights: &Row) -> i32 {
    let product = |(&value, &weight): (&i16, &i16)| {
        i64::from(value.clamp(0, HIDDEN_ONE)).pow(2) * i64::from(weight)
    };
    hidden.0.iter().zip(&weights.0).map(product).sum::<i64>() as i32
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::*;

    use super::{HIDDEN_ONE, Row};

    #[inline]
    #[target_feature(enable = "avx2")]
    pub(super) fn activate<const N: usize>(hidden: &Row, weights: [&Row; N]) -> [i32; N] {
        // SAFETY: sixteen `i16`s are the 32 bytes that are read, and no alignment is needed.
        let load = |lanes: &[i16; 16]| unsafe { _mm256_loadu_si256(lanes.as_ptr().cast()) };
        let zero = _mm256_setzero_si256();
        let one = _mm256_set1_epi16(HIDDEN_ONE);
        let mut sums = [zero; N];
        for (index, values) in hidden.0.as_chunks().0.iter().enumerate() {
            let clipped = _mm256_min_epi16(_mm256_max_epi16(load(values), zero), one);
            for (sums, weights) in sums.iter_mut().zip(weights) {
                let weighted = _mm256_mullo_epi16(clipped, load(&weights.0.as_chunks().0[index]));
                *sums = _mm256_add_epi32(*sums, _mm256_madd_epi16(weighted, clipped));
            }
        }
        let mut totals = [0; N];
        for (total, sums) in totals.iter_mut().zip(sums) {
            let four =
                _mm_add_epi32(_mm256_castsi256_si128(sums), _mm256_extracti128_si256::<1>(sums));
            let two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
            *total = _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_shuffle_epi32::<1>(two)));
        }
        totals
    }
}

#[cfg(target_arch = "aarch64")]
mod neon {
    use std::arch::aarch64::*;

    use super::{HIDDEN_ONE, Row};

    #[inline]
    #[target_feature(enable = "neon")]
    pub(super) fn activate<const N: usize>(hidden: &Row, weights: [&Row; N]) -> [i32; N] {
        // SAFETY: eight `i16`s are the 16 bytes that are read.
        let load = |lanes: &[i16; 8]| unsafe { vld1q_s16(lanes.as_ptr()) };
        let zero = vdupq_n_s16(0);
        let one = vdupq_n_s16(HIDDEN_ONE);
        let mut sums = [[vdupq_n_s32(0); 2]; N];
        for (index, values) in hidden.0.as_chunks().0.iter().enumerate() {
            let clipped = vminq_s16(vmaxq_s16(load(values), zero), one);
            for ([low, high], weights) in sums.iter_mut().zip(weights) {
                let weighted = vmulq_s16(clipped, load(&weights.0.as_chunks().0[index]));
                *low = vmlal_s16(*low, vget_low_s16(weighted), vget_low_s16(clipped));
                *high = vmlal_high_s16(*high, weighted, clipped);
            }
        }
        sums.map(|[low, high]| vaddvq_s32(vaddq_s32(low, high)))
    }
}
