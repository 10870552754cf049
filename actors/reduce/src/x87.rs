//! x86-64's `long double`: 80 bits in 16 bytes. Arithmetic zeroes the padding, so that results compare equal.

#![allow(unsafe_code)]

use std::ops::{Add, Mul, Sub};

use crate::software::Quad;

/// The significand with its leading bit spelt out (64 bits), then the exponent (15) and the sign.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub(crate) struct Extended(pub u128);

const FRACTION: u128 = (1 << 63) - 1;
/// How many more bits of fraction quadruple precision has. The exponents are alike.
const EXTRA_BITS: u32 = 49;

macro_rules! arithmetic {
    ($($trait:ident $method:ident $instruction:literal;)*) => {$(
        impl $trait for Extended {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                let mut result = Self(0);
                // SAFETY: reads ten bytes of each operand, writes ten of the result, and leaves the x87
                // stack empty, as it found it.
                unsafe {
                    std::arch::asm!(
                        "fld tbyte ptr [{}]", "fld tbyte ptr [{}]", $instruction, "fstp tbyte ptr [{}]",
                        in(reg) &self, in(reg) &other, in(reg) &mut result,
                        out("st(0)") _, out("st(1)") _, out("st(2)") _, out("st(3)") _,
                        out("st(4)") _, out("st(5)") _, out("st(6)") _, out("st(7)") _,
                        options(nostack),
                    );
                }
                result
            }
        }
    )*};
}
arithmetic! { Add add "faddp st(1), st"; Sub sub "fsubp st(1), st"; Mul mul "fmulp st(1), st"; }

impl Extended {
    pub(crate) fn sort_key(self) -> Option<i128> {
        Quad::from(self).sort_key()
    }
}

impl From<Extended> for Quad {
    fn from(Extended(bits): Extended) -> Self {
        Self((bits >> 64) << 112 | (bits & FRACTION) << EXTRA_BITS)
    }
}

impl From<Quad> for Extended {
    fn from(quad: Quad) -> Self {
        let kept = quad.0 >> EXTRA_BITS;
        let rounded = match quad.sort_key() {
            // To nearest, ties to even. A carry moves into the exponent, as it should.
            Some(_) => (quad.0 + (1 << (EXTRA_BITS - 1)) - 1 + (kept & 1)) >> EXTRA_BITS,
            None => kept | 1 << 62,
        };
        let sign_and_exponent = rounded >> 63;
        let leading_bit = u128::from(sign_and_exponent & 0x7fff != 0) << 63;
        Self(sign_and_exponent << 64 | leading_bit | rounded & FRACTION)
    }
}
