//! What each operation means for one pair of values. Integers wrap, and a logical result is 0 or 1.

use std::num::Wrapping;
use std::ops;

use crate::loops::Rule;

macro_rules! rules {
    ($($name:ident [$($bounds:tt)*] |$left:ident, $right:ident| $result:expr;)*) => {$(
        pub(crate) struct $name;

        impl<T: Copy + $($bounds)*> Rule<T> for $name {
            #[inline(always)]
            fn combine($left: T, $right: T) -> T {
                $result
            }
        }
    )*};
}

rules! {
    Max [PartialOrd] |left, right| if left > right { left } else { right };
    Min [PartialOrd] |left, right| if left < right { left } else { right };
    Sum [ops::Add<Output = T>] |left, right| left + right;
    Product [ops::Mul<Output = T>] |left, right| left * right;
    BitAnd [ops::BitAnd<Output = T>] |left, right| left & right;
    BitOr [ops::BitOr<Output = T>] |left, right| left | right;
    BitXor [ops::BitXor<Output = T>] |left, right| left ^ right;
    LogicalAnd [PartialEq + From<bool>] |left, right| T::from(truth(left) & truth(right));
    LogicalOr [PartialEq + From<bool>] |left, right| T::from(truth(left) | truth(right));
    LogicalXor [PartialEq + From<bool>] |left, right| T::from(truth(left) ^ truth(right));
}

#[inline(always)]
fn truth<T: PartialEq + From<bool>>(value: T) -> bool {
    value != T::from(false)
}

/// Sums and products of integers are the same for both signs.
pub(crate) type Modular<T> = Wrapping<T>;

#[derive(Clone, Copy)]
#[repr(C)]
pub(crate) struct Complex<T>(T, T);

impl<T: ops::Add<Output = T>> ops::Add for Complex<T> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl<T: Copy + ops::Add<Output = T> + ops::Sub<Output = T> + ops::Mul<Output = T>> ops::Mul for Complex<T> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        Self(self.0 * other.0 - self.1 * other.1, self.0 * other.1 + self.1 * other.0)
    }
}

#[derive(Clone, Copy)]
#[repr(C, packed)]
pub(crate) struct Pair<V: Copy, I: Copy>(V, I);

/// The pair with the greatest (or else least) value; among equal values, the lower index.
pub(crate) struct Locate<const GREATEST: bool>;

impl<V: Copy + PartialOrd, I: Copy + PartialOrd, const GREATEST: bool> Rule<Pair<V, I>> for Locate<GREATEST> {
    #[inline(always)]
    fn combine(left: Pair<V, I>, right: Pair<V, I>) -> Pair<V, I> {
        let (Pair(value, index), Pair(other, other_index)) = (left, right);
        let beats = if GREATEST { value > other } else { value < other };
        if beats || (value == other && index < other_index) { left } else { right }
    }
}
