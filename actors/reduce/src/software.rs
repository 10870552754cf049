//! IEEE half and quadruple precision, for which stable Rust has no type.
//!
//! The arithmetic is the compiler's own run-time library. Its functions take these values in vector
//! registers, which a Rust declaration cannot say, so they are called from assembly.

#![allow(unsafe_code)]

use std::cmp::Ordering;
use std::ops::{Add, Mul, Sub};

#[cfg(target_arch = "x86_64")]
pub(crate) use crate::x87::Extended as LongDouble;
#[cfg(not(target_arch = "x86_64"))]
pub(crate) use Quad as LongDouble;

/// Calls a function of the compiler's library on the bits of one or two floating-point values.
macro_rules! builtin {
    ($name:ident($first:expr, $second:expr)) => {{
        unsafe extern "C" {
            fn $name();
        }
        #[cfg(target_arch = "aarch64")]
        use std::arch::aarch64::uint8x16_t as Register;
        #[cfg(target_arch = "x86_64")]
        use std::arch::x86_64::__m128i as Register;
        use std::mem::transmute;
        let operands: [u128; 2] = [$first, $second];
        // SAFETY: any bits are valid in either type. The function is pure, and by the C calling convention
        // takes its arguments in the first two vector registers and answers in the first.
        unsafe {
            let [mut first, second] = transmute::<[u128; 2], [Register; 2]>(operands);
            #[cfg(target_arch = "x86_64")]
            std::arch::asm!("call {}", in(reg) $name, inout("xmm0") first, in("xmm1") second, clobber_abi("C"));
            #[cfg(target_arch = "aarch64")]
            std::arch::asm!("blr {}", in(reg) $name, inout("v0") first, in("v1") second, clobber_abi("C"));
            transmute::<Register, u128>(first)
        }
    }};
}

#[derive(Clone, Copy)]
#[repr(transparent)]
pub(crate) struct Quad(pub u128);

#[derive(Clone, Copy)]
#[repr(transparent)]
pub(crate) struct Half(u16);

impl Half {
    fn widen(self) -> f32 {
        f32::from_bits(builtin!(__extendhfsf2(self.0.into(), 0)) as u32)
    }

    /// Rounding twice is harmless here: single precision has more than twice the digits.
    fn narrow(value: f32) -> Self {
        Self(builtin!(__truncsfhf2(value.to_bits().into(), 0)) as u16)
    }

    fn sort_key(self) -> Option<f32> {
        Some(self.widen())
    }
}

/// The upper half of a single-precision value.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub(crate) struct Bfloat(u16);

impl Bfloat {
    fn widen(self) -> f32 {
        f32::from_bits(u32::from(self.0) << 16)
    }

    /// Rounds to the nearest, and ties to even.
    fn narrow(value: f32) -> Self {
        let bits = value.to_bits();
        let rounded = if value.is_nan() { bits } else { bits + 0x7fff + (bits >> 16 & 1) };
        Self((rounded >> 16) as u16)
    }

    fn sort_key(self) -> Option<f32> {
        Some(self.widen())
    }
}

macro_rules! arithmetic {
    ($($trait:ident $method:ident $builtin:ident;)*) => {$(
        impl $trait for Quad {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                Self(builtin!($builtin(self.0, other.0)))
            }
        }

        arithmetic!(@widened $trait $method: Half, Bfloat);
    )*};
    (@widened $trait:ident $method:ident: $($narrow:ty),*) => {$(
        impl $trait for $narrow {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                Self::narrow(self.widen().$method(other.widen()))
            }
        }
    )*};
}
arithmetic! { Add add __addtf3; Sub sub __subtf3; Mul mul __multf3; }

impl Quad {
    pub(crate) const INFINITY: u128 = 0x7fff << 112;

    /// An integer that sorts as the value does, unless that is not a number.
    pub(crate) fn sort_key(self) -> Option<i128> {
        let magnitude = self.0 & (u128::MAX >> 1);
        let sign = if self.0 == magnitude { 1 } else { -1 };
        (magnitude <= Self::INFINITY).then(|| sign * magnitude as i128)
    }
}

macro_rules! ordered_by_key {
    ($($name:ty),*) => {$(
        impl PartialEq for $name {
            fn eq(&self, other: &Self) -> bool {
                self.partial_cmp(other) == Some(Ordering::Equal)
            }
        }

        impl PartialOrd for $name {
            fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
                self.sort_key()?.partial_cmp(&other.sort_key()?)
            }
        }
    )*};
}
ordered_by_key!(Half, Bfloat, Quad);
#[cfg(target_arch = "x86_64")]
ordered_by_key!(LongDouble);

/// The bits of C's `long double` as IEEE quadruple precision, which is exact.
pub fn long_double_to_quad(bits: u128) -> u128 {
    Quad::from(LongDouble(bits)).0
}

/// The bits of an IEEE quadruple-precision value as the nearest `long double`.
pub fn quad_to_long_double(bits: u128) -> u128 {
    LongDouble::from(Quad(bits)).0
}
