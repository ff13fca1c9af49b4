//! Large tables, and hints to the processor and the system that make them quicker to look into.

#![allow(unsafe_code)]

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
        let start = memory.as_mut_ptr().cast::<u8>();
        let bytes = size_of_val(memory);
        let skipped = start.align_offset(LARGE_PAGE).min(bytes);
        let length = (bytes - skipped) / LARGE_PAGE * LARGE_PAGE;
        // SAFETY: the range lies within `memory`, and this advice changes none of its bytes. A
        // system that refuses it keeps its small pages.
        unsafe { libc::madvise(start.add(skipped).cast(), length, libc::MADV_HUGEPAGE) };
    }
    let _ = memory;
}

/// Builds a table of the first of `items` on the heap, since it may not fit on the stack.
pub fn boxed<T, const N: usize>(items: impl IntoIterator<Item = T>) -> Box<[T; N]> {
    let items: Vec<_> = items.into_iter().take(N).collect();
    items.try_into().unwrap_or_else(|_| panic!("a table needs {N} items"))
}
