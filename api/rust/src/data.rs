//! The types that travel as their own bytes.
#![allow(unsafe_code)]

use std::mem::offset_of;

use tutti_core::datatype::Named;

use crate::description::{Description, Field};

/// A type that is sent as it lies in memory, without its padding.
///
/// Numbers, `bool`, `char`, and arrays, pairs and triples of `Data` have it. Derive it for your own types:
///
/// ```
/// #[derive(Clone, Copy, tutti::Data)]
/// struct Particle { position: [f64; 3], id: u32, alive: bool }
/// ```
///
/// Values that not every bit pattern makes, such as `bool` and enums, are checked on receipt.
///
/// # Safety
/// Only the derive implements this.
pub unsafe trait Data: Copy + Send + Sync + 'static {
    /// What one value holds when it is used as a buffer: the elements of an array, or else itself.
    type Item: Data;
    #[doc(hidden)]
    const DESCRIPTION: &'static Description;
}

/// A primitive integer or floating-point type, or an array of them, which reductions take element by element.
///
/// # Safety
/// Only this crate implements this.
pub unsafe trait Number: Data {
    #[doc(hidden)]
    const NAMED: Named;
}

macro_rules! primitives {
    (numbers: $($number:ident $named:ident)*; others: $($other:ident $description:expr,)*) => {
        pub(crate) const PRIMITIVES: &[&Description] = &[$($number::DESCRIPTION,)* $($other::DESCRIPTION,)*];

        $(primitives!($number Description::number::<$number>(stringify!($number)));)*
        $(primitives!($other $description);)*
        $(
            // SAFETY: the predefined type has the same representation.
            unsafe impl Number for $number {
                const NAMED: Named = Named::$named;
            }
        )*
    };
    ($name:ident $description:expr) => {
        // SAFETY: the description is the type's.
        unsafe impl Data for $name {
            type Item = Self;
            const DESCRIPTION: &'static Description = &$description;
        }
    };
}

primitives! {
    numbers: i8 Int8 i16 Int16 i32 Int32 i64 Int64 i128 Integer16 isize Int64
        u8 Uint8 u16 Uint16 u32 Uint32 u64 Uint64 usize Uint64 f32 Float f64 Double;
    others: u128 Description::number::<u128>("u128"),
        bool Description::choice::<bool>("bool", &[0, 1]),
        char Description::CHAR,
}

// SAFETY: an array is its elements, with nothing between them.
unsafe impl<T: Data, const N: usize> Data for [T; N] {
    type Item = T;
    const DESCRIPTION: &'static Description = &Description::array(T::DESCRIPTION, N);
}

// SAFETY: as above.
unsafe impl<T: Number, const N: usize> Number for [T; N] {
    const NAMED: Named = T::NAMED;
}

macro_rules! tuple {
    ($name:literal: $($index:tt $member:ident)*) => {
        // SAFETY: every field is listed, at its offset.
        unsafe impl<$($member: Data),*> Data for ($($member,)*) {
            type Item = Self;
            const DESCRIPTION: &'static Description = &Description::record::<Self>($name, const {
                &[$(Field { name: "", offset: offset_of!(Self, $index), description: $member::DESCRIPTION }),*]
            });
        }
    };
}

tuple!("a pair": 0 A 1 B);
tuple!("a triple": 0 A 1 B 2 C);
