//! How reductions combine elements.
#![allow(unsafe_code)]

use std::sync::Arc;

use tutti_actors::Reducer;
use tutti_core::datatype::Named;
use tutti_core::{Datatype, Op, Operation, Reduction};

use crate::buffer::filled;
use crate::job::AbortOnPanic;
use crate::simulation::abort;
use crate::{Buffer, Data, Number};

/// An associative way to combine two `T`s: [`Sum`] and its kin, which are vectorised, or a closure
/// `|left: T, right: T| -> T`, which is applied in rank order.
///
/// A closure runs inside any call of this rank that waits. If it panics, the job ends.
pub trait Operator<T> {
    #[doc(hidden)]
    fn reduction(self) -> Prepared<T>;
}

/// A reduction that is known to suit `T`, since only this module makes one.
pub struct Prepared<T>(pub(crate) Reduction, std::marker::PhantomData<fn(T) -> T>);

impl<T> Prepared<T> {
    /// `None` for a closure.
    pub(crate) fn operation(&self) -> Option<Operation> {
        if let Reducer::Kernel(kernel) = &self.0.reducer { Some(kernel.operation()) } else { None }
    }

    #[inline(always)]
    fn predefined(operation: Operation, named: Named) -> Self {
        let reduction = Op::predefined(operation).reducer(&Datatype::named(named));
        Self(reduction.expect("the operation applies to the type"), std::marker::PhantomData)
    }
}

macro_rules! arithmetic {
    ($($(#[$doc:meta])* $name:ident;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug)]
        pub struct $name;

        impl<T: Number> Operator<T> for $name {
            #[inline(always)]
            fn reduction(self) -> Prepared<T> {
                Prepared::predefined(Operation::$name, T::NAMED)
            }
        }
    )*};
}

arithmetic! {
    /// Addition. Integers wrap.
    Sum;
    /// Multiplication. Integers wrap.
    Product;
    /// The least value.
    Min;
    /// The greatest value.
    Max;
}

macro_rules! bitwise {
    ($($(#[$doc:meta])* $name:ident $operation:ident;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug)]
        pub struct $name;

        bitwise!(@each $name $operation: bool i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);
    )*};
    (@each $name:ident $operation:ident: $($bits:ty)*) => {$(
        impl Operator<$bits> for $name {
            #[inline]
            fn reduction(self) -> Prepared<$bits> {
                Prepared::predefined(Operation::$operation, Named::Byte)
            }
        }
    )*};
}

bitwise! {
    /// `&` of integers or of `bool`s.
    And BitAnd;
    /// `|` of integers or of `bool`s.
    Or BitOr;
    /// `^` of integers or of `bool`s.
    Xor BitXor;
}

/// A closure whose operands may be swapped, which allows faster algorithms.
#[derive(Clone, Copy, Debug)]
pub struct Commutative<F>(pub F);

impl<T: Data, F: Fn(T, T) -> T + Send + Sync + 'static> Operator<T> for Commutative<F> {
    fn reduction(self) -> Prepared<T> {
        let mut prepared = self.0.reduction();
        prepared.0.commutative = true;
        prepared
    }
}

impl<T: Data, F: Fn(T, T) -> T + Send + Sync + 'static> Operator<T> for F {
    fn reduction(self) -> Prepared<T> {
        let combine = move |left: &[u8], right: &mut [u8]| {
            // Unwinding would leave the collective's buffers in flight.
            let _guard = AbortOnPanic;
            let mut results = unpack::<T>(right);
            results.iter_mut().zip(unpack(left)).for_each(|(right, left)| *right = self(left, *right));
            // SAFETY: the span is read at once.
            unsafe { results.span() }.read(0, right);
        };
        let (reducer, element_bytes) =
            (Reducer::Callback(Arc::new(combine)), T::DESCRIPTION.packed_bytes.max(1));
        Prepared(Reduction { reducer, element_bytes, commutative: false }, std::marker::PhantomData)
    }
}

/// A reduction cannot fail half-way, so an invalid operand ends the job.
fn unpack<T: Data>(packed: &[u8]) -> Vec<T> {
    let fill = |span: tutti_core::Span| {
        span.write(0, packed);
        T::DESCRIPTION.validate(&span)
    };
    // SAFETY: `fill` validates what it writes.
    let values = unsafe { filled(T::DESCRIPTION.count_in(packed.len()), fill) };
    values.unwrap_or_else(|error| abort(1, &format!("in a reduction, {error}")))
}
