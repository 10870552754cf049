//! Starts cache lines on their way from another core. A prefetch changes nothing and may lead anywhere.
#![allow(unsafe_code)]

use crate::GRAIN_BYTES;

#[inline(always)]
pub(super) fn for_reading(start: *const u8, bytes: usize) {
    for _line in lines(start, bytes) {
        #[cfg(all(target_arch = "x86_64", not(miri)))]
        // SAFETY: see above.
        unsafe {
            std::arch::asm!("prefetcht0 [{}]", in(reg) _line, options(nostack, readonly, preserves_flags));
        }
    }
}

#[inline(always)]
pub(super) fn for_writing(start: *const u8, bytes: usize) {
    for _line in lines(start, bytes) {
        #[cfg(all(target_arch = "x86_64", not(miri)))]
        // SAFETY: see above; processors that lack this instruction skip it.
        unsafe {
            std::arch::asm!("prefetchw [{}]", in(reg) _line, options(nostack, readonly, preserves_flags));
        }
    }
}

#[inline(always)]
fn lines(start: *const u8, bytes: usize) -> impl Iterator<Item = *const u8> {
    (0..bytes.div_ceil(GRAIN_BYTES)).map(move |line| start.wrapping_add(line * GRAIN_BYTES))
}
