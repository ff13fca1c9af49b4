//! What only some processors and systems can do to make the same answer come sooner.

#![allow(unsafe_code)]

mod wide;

pub(super) use wide::Wide;

/// A set of instructions that this processor is known to have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Kernel(Instructions);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Instructions {
    Scalar,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "aarch64")]
    Neon,
}

impl Kernel {
    /// The reference that the others must match.
    pub(crate) const SCALAR: Self = Self(Instructions::Scalar);

    #[inline]
    pub(crate) fn fastest() -> Self {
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
    pub(super) fn instructions(self) -> Instructions {
        self.0
    }

    /// Runs `work`, compiling whatever is inlined into it for these instructions.
    #[inline(always)]
    pub(crate) fn run<T>(self, work: impl FnOnce() -> T) -> T {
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

/// Starts to bring `item` into the cache, without waiting for it.
#[inline(always)]
pub(super) fn prefetch<T>(item: &T) {
    let address: *const T = item;
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 has the instruction, and it changes nothing that a program can see.
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(address.cast());
    }
    #[cfg(target_arch = "aarch64")]
    // SAFETY: every arm64 has the instruction, and it changes nothing that a program can see.
    unsafe {
        std::arch::asm!("prfm pldl1keep, [{}]", in(reg) address, options(nostack, readonly, preserves_flags));
    }
    let _ = address;
}

/// Asks for `memory`, not yet written to, to be mapped in large pages. Looking all over a table in
/// small ones misses the processor's cache of addresses nearly every time.
pub(super) fn prefer_large_pages<T>(memory: &mut [T]) {
    #[cfg(any(target_os = "linux", target_os = "android"))]
    {
        const LARGE_PAGE: usize = 2 << 20;
        let (start, bytes) = (memory.as_mut_ptr().cast::<u8>(), size_of_val(memory));
        let skipped = start.align_offset(LARGE_PAGE).min(bytes);
        let length = (bytes - skipped) / LARGE_PAGE * LARGE_PAGE;
        // SAFETY: the range lies within `memory`, and this advice changes none of its bytes. A
        // system that refuses it keeps its small pages.
        unsafe { libc::madvise(start.add(skipped).cast(), length, libc::MADV_HUGEPAGE) };
    }
    let _ = memory;
}
