//! What only some processors can do to make the same answer come sooner.

#![allow(unsafe_code)]

mod wide;

pub(super) use wide::Wide;

/// A set of instructions that this processor is known to have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kernel(Instructions);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Instructions {
    Scalar,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "aarch64")]
    Neon,
}

impl Kernel {
    /// The reference that the others must match.
    pub const SCALAR: Self = Self(Instructions::Scalar);

    #[inline]
    pub fn fastest() -> Self {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt")
        {
            return Self(Instructions::Avx2);
        }
        #[cfg(target_arch = "aarch64")]
        if std::arch::is_aarch64_feature_detected!("neon") {
            return Self(Instructions::Neon);
        }
        Self::SCALAR
    }

    #[inline(always)]
    pub fn instructions(self) -> Instructions {
        self.0
    }

    /// Runs `work`, compiling whatever is inlined into it for these instructions.
    #[inline(always)]
    pub fn run<T>(self, work: impl FnOnce() -> T) -> T {
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            // SAFETY: only `fastest` makes this variant, after detecting its features.
            Instructions::Avx2 => unsafe { run_with_avx2(work) },
            // NEON is part of every arm64 target, so all code is compiled for it.
            _ => work(),
        }
    }
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
fn run_with_avx2<T>(work: impl FnOnce() -> T) -> T {
    work()
}
