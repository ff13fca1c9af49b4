//! 128 bits, held where the processor combines them soonest.
//!
//! A set of points in two general registers takes two instructions for each operation, and crowds
//! the others out to the stack, so x86-64 and arm64 use one vector register. Other processors keep
//! an integer.

#[cfg(target_arch = "aarch64")]
use std::arch::aarch64::{
    uint64x2_t as Register, vandq_u64 as and, veorq_u64 as xor, vorrq_u64 as or,
};
#[cfg(target_arch = "x86_64")]
use std::arch::x86_64::{
    __m128i as Register, _mm_and_si128 as and, _mm_or_si128 as or, _mm_xor_si128 as xor,
};
use std::ops::{BitAnd, BitOr, BitXor};

#[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
type Register = u128;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Wide(Register);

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
                #[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
                // SAFETY: every x86-64 has SSE2, and every arm64 NEON.
                return Self(unsafe { $instruction(self.0, other.0) });
                #[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
                Self(self.0.$method(other.0))
            }
        }
    };
}

bit_operation!(BitAnd, bitand, and);
bit_operation!(BitOr, bitor, or);
bit_operation!(BitXor, bitxor, xor);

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
