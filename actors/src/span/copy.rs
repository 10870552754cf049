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
        return unsafe {
            if whole_bytes < UNCACHED_BYTES || len < STREAMED_FRAME_BYTES {
                copy_by_lines::<false>(from, to, len)
            } else {
                copy_by_lines::<true>(from, to, len)
            }
        };
    }
    // SAFETY: the caller's promise.
    unsafe { copy(from, to, len) }
}

/// # Safety
/// As for [`ptr::copy_nonoverlapping`], with at least 64 bytes.
#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx512f")]
unsafe fn copy_by_lines<const PAST_CACHE: bool>(from: *const u8, to: *mut u8, len: usize) {
    use std::arch::x86_64::{
        _MM_HINT_T0, _mm_prefetch, _mm_sfence, _mm512_loadu_si512, _mm512_storeu_si512, _mm512_stream_si512,
    };
    const AHEAD_BYTES: usize = 2048;
    let line = |at: usize| {
        // SAFETY: every `at` below is a whole, aligned line of `to` within the `len` bytes.
        // Streaming stores are fenced below.
        unsafe {
            let (place, bytes) = (to.add(at), _mm512_loadu_si512(from.add(at).cast()));
            if PAST_CACHE {
                _mm512_stream_si512(place.cast(), bytes);
            } else {
                _mm512_storeu_si512(place.cast(), bytes);
            }
        }
        if at + AHEAD_BYTES < len {
            _mm_prefetch::<_MM_HINT_T0>(from.wrapping_add(at + AHEAD_BYTES).cast());
        }
        // Keeps the compiler from turning the loop back into a call.
        std::sync::atomic::compiler_fence(std::sync::atomic::Ordering::SeqCst);
    };
    (to.addr().wrapping_neg() % 64..len - 64).step_by(64).for_each(line);
    if PAST_CACHE {
        _mm_sfence();
    }
    // SAFETY: the first and the last 64 bytes, which need not be lines.
    [0, len - 64]
        .into_iter()
        .for_each(|at| unsafe { ptr::copy_nonoverlapping(from.add(at), to.add(at), 64) });
}

/// A buffer this large would not stay in the cache, so its lines are written without being read first.
#[cfg(target_arch = "x86_64")]
const UNCACHED_BYTES: usize = 8 << 20;
/// That pays only while reading is slow, which is when the sender, being far away, makes its frames this large.
#[cfg(target_arch = "x86_64")]
const STREAMED_FRAME_BYTES: usize = 128 << 10;
