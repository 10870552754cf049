//! Copying bytes, for the sizes at which the C library's routine is not the quickest way.
#![allow(unsafe_code)]

use std::ptr;

/// A call to `memmove` costs more than the rest of a small message's copy.
///
/// # Safety
/// As for [`ptr::copy`], except that both may be null if `len` is zero.
#[inline(always)]
pub(super) unsafe fn copy(from: *const u8, to: *mut u8, len: usize) {
    /// Copies between one and two `T`s as two that may overlap.
    #[inline(always)]
    unsafe fn ends<T>(from: *const u8, to: *mut u8, len: usize) {
        type Bits<T> = std::mem::MaybeUninit<T>;
        let last = len - size_of::<T>();
        // SAFETY: both `T`s lie within the `len` bytes.
        unsafe {
            let (head, tail) =
                (from.cast::<Bits<T>>().read_unaligned(), from.add(last).cast::<Bits<T>>().read_unaligned());
            to.cast::<Bits<T>>().write_unaligned(head);
            to.add(last).cast::<Bits<T>>().write_unaligned(tail);
        }
    }
    // SAFETY: each arm touches only the `len` bytes.
    unsafe {
        match len {
            8..=16 => ends::<u64>(from, to, len),
            33.. => ptr::copy(from, to, len),
            17..=32 => ends::<u128>(from, to, len),
            4..=7 => ends::<u32>(from, to, len),
            2..=3 => ends::<u16>(from, to, len),
            1 => ends::<u8>(from, to, len),
            0 => {}
        }
    }
}

/// Copies out of memory that another core has just written, into part of a buffer of `whole_bytes`. Plain vector
/// loads beat the string instruction that `memmove` uses for a few pages, and for a buffer too large to be cached
/// (`pingpong:4096`, `pingpong:16777216`).
///
/// # Safety
/// As for [`ptr::copy_nonoverlapping`], except that both may be null if `len` is zero.
#[inline(always)]
pub(super) unsafe fn copy_in(from: *const u8, to: *mut u8, len: usize, whole_bytes: usize) {
    #[cfg(target_arch = "x86_64")]
    if len >= 1024 && (len < 12 << 10 || whole_bytes >= 2 << 20) && is_x86_feature_detected!("avx512f") {
        // SAFETY: the processor has the instructions, and the rest is the caller's promise.
        return unsafe { copy_by_lines(from, to, len) };
    }
    // SAFETY: the caller's promise.
    unsafe { copy(from, to, len) }
}

/// # Safety
/// As for [`ptr::copy_nonoverlapping`], with at least 64 bytes.
#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx512f")]
unsafe fn copy_by_lines(from: *const u8, to: *mut u8, len: usize) {
    use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch, _mm512_loadu_si512, _mm512_storeu_si512};
    const AHEAD_BYTES: usize = 2048;
    let line = |at: usize| {
        // SAFETY: every `at` below leaves a whole line within the `len` bytes.
        unsafe { _mm512_storeu_si512(to.add(at).cast(), _mm512_loadu_si512(from.add(at).cast())) };
        if at + AHEAD_BYTES < len {
            _mm_prefetch::<_MM_HINT_T0>(from.wrapping_add(at + AHEAD_BYTES).cast());
        }
        // Keeps the compiler from turning the loop back into a call.
        std::sync::atomic::compiler_fence(std::sync::atomic::Ordering::SeqCst);
    };
    line(0);
    (64 - to.addr() % 64..len - 64).step_by(64).for_each(line);
    line(len - 64);
}
