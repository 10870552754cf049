//! The loop around a combining rule, compiled once for each instruction set that pays.

#![allow(unsafe_code)]

pub(crate) type Function = unsafe fn(left: *const u8, right: *const u8, out: *mut u8, bytes: usize);

/// A function for each level of instruction set: the baseline, AVX2 and AVX-512.
pub(crate) type Levels = [Function; 3];

/// How two values combine. Every bit pattern must be a valid `T`.
pub(crate) trait Rule<T> {
    fn combine(left: T, right: T) -> T;
}

#[inline]
pub(crate) fn best_level() -> usize {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx512bw") && is_x86_feature_detected!("avx512dq") {
        return 2;
    } else if is_x86_feature_detected!("avx2") {
        return 1;
    }
    0
}

/// For elements that no vector instruction helps.
pub(crate) const fn scalar<T: Copy, R: Rule<T>>() -> Option<Levels> {
    Some([one_by_one::<T, R>; 3])
}

/// For elements of which `LANES` fill a cache line.
pub(crate) const fn vector<T: Copy, R: Rule<T>, const LANES: usize>() -> Option<Levels> {
    #[cfg(target_arch = "x86_64")]
    return Some([by_lines::<T, R, LANES>, with_avx2::<T, R, LANES>, with_avx512::<T, R, LANES>]);
    #[cfg(not(target_arch = "x86_64"))]
    return Some([by_lines::<T, R, LANES>; 3]);
}

/// Copies the left operand, or else the right.
pub(crate) const fn select<const LEFT: bool>() -> Option<Levels> {
    unsafe fn copy<const LEFT: bool>(left: *const u8, right: *const u8, out: *mut u8, bytes: usize) {
        let chosen = if LEFT { left } else { right };
        if chosen != out.cast_const() {
            // SAFETY: `Kernel::apply`'s contract: unequal buffers do not overlap.
            unsafe { out.copy_from_nonoverlapping(chosen, bytes) }
        }
    }
    Some([copy::<LEFT>; 3])
}

#[inline(always)]
unsafe fn one_by_one<T: Copy, R: Rule<T>>(left: *const u8, right: *const u8, out: *mut u8, bytes: usize) {
    let (left, right, out) = (left.cast::<T>(), right.cast::<T>(), out.cast::<T>());
    for i in 0..bytes / size_of::<T>() {
        // SAFETY: `Kernel::apply`'s contract covers `bytes`, and any bits are a valid `T`.
        unsafe {
            out.add(i)
                .write_unaligned(R::combine(left.add(i).read_unaligned(), right.add(i).read_unaligned()));
            // Keeps the compiler from unrolling or vectorising a loop that is short or slow anyway.
            std::arch::asm!("", options(nomem, nostack, preserves_flags));
        }
    }
}

/// Reads a whole line of each operand before writing, so that it vectorises even when `out` is an operand.
#[inline(always)]
unsafe fn by_lines<T: Copy, R: Rule<T>, const LANES: usize>(
    left: *const u8,
    right: *const u8,
    out: *mut u8,
    bytes: usize,
) {
    let mut done = 0;
    // SAFETY: `Kernel::apply`'s contract covers `bytes`, and any bits are a valid `T`.
    unsafe {
        while bytes - done >= size_of::<[T; LANES]>() {
            let mut line = left.add(done).cast::<[T; LANES]>().read_unaligned();
            let other = right.add(done).cast::<[T; LANES]>().read_unaligned();
            for lane in 0..LANES {
                line[lane] = R::combine(line[lane], other[lane]);
            }
            out.add(done).cast::<[T; LANES]>().write_unaligned(line);
            // Keeps the compiler from vectorising across lines, with gathers.
            std::arch::asm!("", options(nomem, nostack, preserves_flags));
            done += size_of::<[T; LANES]>();
        }
        one_by_one::<T, R>(left.add(done), right.add(done), out.add(done), bytes - done);
    }
}

macro_rules! with_features {
    ($name:ident, $features:literal) => {
        #[cfg(target_arch = "x86_64")]
        #[target_feature(enable = $features)]
        unsafe fn $name<T: Copy, R: Rule<T>, const LANES: usize>(
            left: *const u8,
            right: *const u8,
            out: *mut u8,
            bytes: usize,
        ) {
            // SAFETY: the same contract.
            unsafe { by_lines::<T, R, LANES>(left, right, out, bytes) }
        }
    };
}
with_features!(with_avx2, "avx2");
with_features!(with_avx512, "avx512bw,avx512dq");
