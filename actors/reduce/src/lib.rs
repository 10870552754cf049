//! Vectorised kernels for MPI's predefined reductions.
//!
//! Kernels work on packed, possibly unaligned bytes, element by element, so a result's bits do not depend on
//! the instruction set or on how a buffer is cut into pieces.

mod arithmetic;
mod loops;
mod software;
mod table;
#[cfg(test)]
mod tests;
#[cfg(target_arch = "x86_64")]
mod x87;

macro_rules! listed {
    ($(#[$meta:meta])* pub enum $name:ident { $($(#[$doc:meta])* $variant:ident,)* }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[repr(u8)]
        pub enum $name { $($(#[$doc])* $variant,)* }

        impl $name {
            /// Every value, indexed by `value as usize`.
            pub const ALL: &[Self] = &[$(Self::$variant,)*];
        }
    };
}

listed! {
    /// A predefined operation.
    pub enum Operation {
        Max, Min, Sum, Product,
        LogicalAnd, LogicalOr, LogicalXor,
        BitAnd, BitOr, BitXor,
        MaxLoc, MinLoc,
        /// Gives the left operand.
        Replace,
        /// Gives the right operand.
        NoOp,
    }
}

listed! {
    /// How an element is represented. A pair is a value and then an index, with no padding.
    pub enum Element {
        I8, I16, I32, I64, I128,
        U8, U16, U32, U64, U128,
        F16, Bf16, F32, F64, F128,
        /// C's `long double`, in 16 bytes: x87 extended precision on x86-64, otherwise the same as `F128`.
        LongDouble,
        ComplexF16, ComplexF32, ComplexF64, ComplexF128, ComplexLongDouble,
        PairI16I32, PairI32I32, PairI64I32, PairF32I32, PairF64I32, PairLongDoubleI32, PairF32F32, PairF64F64,
    }
}

impl Element {
    /// The packed size.
    pub const fn bytes(self) -> usize {
        use Element::*;
        match self {
            I8 | U8 => 1,
            I16 | U16 | F16 | Bf16 => 2,
            I32 | U32 | F32 | ComplexF16 => 4,
            PairI16I32 => 6,
            I64 | U64 | F64 | ComplexF32 | PairI32I32 | PairF32I32 | PairF32F32 => 8,
            PairI64I32 | PairF64I32 => 12,
            I128 | U128 | F128 | LongDouble | ComplexF64 | PairF64F64 => 16,
            PairLongDoubleI32 => 20,
            ComplexF128 | ComplexLongDouble => 32,
        }
    }
}

pub use software::{long_double_to_quad, quad_to_long_double};

/// One operation on one kind of element, in the best form that this processor runs.
#[derive(Clone, Copy, Debug)]
pub struct Kernel {
    function: loops::Function,
    element: Element,
    operation: Operation,
    element_bytes: u8,
}

impl Kernel {
    /// `None` where the operation has no meaning for the element.
    #[inline]
    pub fn new(operation: Operation, element: Element) -> Option<Self> {
        let function = table::TABLE[element as usize][operation as usize]?[loops::best_level()];
        Some(Self { function, element, operation, element_bytes: element.bytes() as u8 })
    }

    #[inline]
    pub fn element_bytes(self) -> usize {
        self.element_bytes.into()
    }

    pub fn element(self) -> Element {
        self.element
    }

    pub fn operation(self) -> Operation {
        self.operation
    }

    /// Sets `out[i] = left[i] op right[i]` for the whole elements in `bytes`.
    ///
    /// # Safety
    /// All three are valid for `bytes`. `out` is `left`, is `right`, or overlaps neither.
    #[inline]
    #[allow(unsafe_code)]
    pub unsafe fn apply(self, left: *const u8, right: *const u8, out: *mut u8, bytes: usize) {
        // SAFETY: the caller's promise, and `new` chose a form that this processor runs.
        unsafe { (self.function)(left, right, out, bytes) }
    }

    /// Sets `right[i] = left[i] op right[i]`. Panics unless the lengths are equal.
    #[inline]
    #[allow(unsafe_code)]
    pub fn accumulate(self, left: &[u8], right: &mut [u8]) {
        assert_eq!(left.len(), right.len());
        let out = right.as_mut_ptr();
        // SAFETY: both slices have this length, and `out` is `right`.
        unsafe { self.apply(left.as_ptr(), out, out, left.len()) }
    }
}
