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
