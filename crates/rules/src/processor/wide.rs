//! 128 bits, held where the processor combines them soonest.
//!
//! x86-64 has too few general registers to give two to each set of points, so it uses one vector
//! register. Other processors keep an integer.

#[cfg(target_arch = "x86_64")]
use std::arch::x86_64::{__m128i, _mm_and_si128, _mm_or_si128, _mm_xor_si128};
use std::ops::{BitAnd, BitOr, BitXor};

#[cfg(target_arch = "x86_64")]
#[derive(Clone, Copy, Debug)]
pub(crate) struct Wide(__m128i);

#[cfg(not(target_arch = "x86_64"))]
#[derive(Clone, Copy, Debug)]
pub(crate) struct Wide(u128);

impl Wide {
    #[inline(always)]
    pub(crate) const fn new(bits: u128) -> Self {
        // SAFETY: both types are 16 bytes, and any value of those is valid in both.
        unsafe { std::mem::transmute(bits) }
    }

    #[inline(always)]
    pub(crate) const fn bits(self) -> u128 {
        // SAFETY: as in `new`.
        unsafe { std::mem::transmute(self) }
    }
}

impl Default for Wide {
    #[inline(always)]
    fn default() -> Self {
        Self::new(0)
    }
}

impl PartialEq for Wide {
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        self.bits() == other.bits()
    }
}

impl Eq for Wide {}

macro_rules! bit_operation {
    ($trait:ident, $method:ident, $instruction:ident) => {
        impl $trait for Wide {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                #[cfg(target_arch = "x86_64")]
                // SAFETY: every x86-64 has SSE2.
                return Self(unsafe { $instruction(self.0, other.0) });
                #[cfg(not(target_arch = "x86_64"))]
                Self(self.0.$method(other.0))
            }
        }
    };
}

bit_operation!(BitAnd, bitand, _mm_and_si128);
bit_operation!(BitOr, bitor, _mm_or_si128);
bit_operation!(BitXor, bitxor, _mm_xor_si128);

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::Wide;

    #[test]
    fn operations_match_those_of_an_integer() {
        let mut random = Rng::with_seed(0);
        for _ in 0..100 {
            let a = random.u128(..);
            let b = random.u128(..);
            let x = Wide::new(a);
            let y = Wide::new(b);
            assert_eq!([x & y, x | y, x ^ y].map(Wide::bits), [a & b, a | b, a ^ b]);
            assert_ne!(x, Wide::new(a ^ 1 << random.u32(..128)));
        }
    }
}
