//! Which loop serves each operation on each element, worked out at compile time.

use crate::arithmetic::*;
use crate::loops::{Levels, scalar, select, vector};
use crate::software::{Bfloat, Half, LongDouble, Quad};
use crate::{Element, Operation};

type Row = [Option<Levels>; Operation::ALL.len()];

pub(crate) static TABLE: [Row; Element::ALL.len()] = {
    let mut table = [[None; _]; _];
    let mut index = 0;
    while index < table.len() {
        table[index] = row(Element::ALL[index]);
        index += 1;
    }
    table
};

/// A row from `Operation: rule on type` entries, as vector loops if a number of lanes is given.
macro_rules! row {
    ($lanes:tt; $($operation:ident: $rule:ty, $value:ty;)*) => {{
        let mut row: Row = [None; _];
        row[Operation::Replace as usize] = select::<true>();
        row[Operation::NoOp as usize] = select::<false>();
        $(row[Operation::$operation as usize] = row!(@loop $lanes, $rule, $value);)*
        row
    }};
    (@loop scalar, $rule:ty, $value:ty) => { scalar::<$value, $rule>() };
    (@loop $lanes:literal, $rule:ty, $value:ty) => { vector::<$value, $rule, $lanes>() };
}

/// Only the ordering tells the signs apart, so both share their other loops.
macro_rules! integer {
    ($ordered:ty, $bits:ty, $lanes:tt) => {
        row!($lanes; Max: Max, $ordered; Min: Min, $ordered;
            Sum: Sum, Modular<$bits>; Product: Product, Modular<$bits>;
            LogicalAnd: LogicalAnd, $bits; LogicalOr: LogicalOr, $bits; LogicalXor: LogicalXor, $bits;
            BitAnd: BitAnd, $bits; BitOr: BitOr, $bits; BitXor: BitXor, $bits;)
    };
}

macro_rules! real {
    ($real:ty, $lanes:tt) => {
        row!($lanes; Max: Max, $real; Min: Min, $real; Sum: Sum, $real; Product: Product, $real;)
    };
}

macro_rules! complex {
    ($real:ty, $lanes:tt) => {
        row!($lanes; Sum: Sum, Complex<$real>; Product: Product, Complex<$real>;)
    };
}

macro_rules! pair {
    ($value:ty, $index:ty) => {
        row!(scalar; MaxLoc: Locate<true>, Pair<$value, $index>; MinLoc: Locate<false>, Pair<$value, $index>;)
    };
}

const fn row(element: Element) -> Row {
    match element {
        Element::I8 => integer!(i8, u8, 64),
        Element::I16 => integer!(i16, u16, 32),
        Element::I32 => integer!(i32, u32, 16),
        Element::I64 => integer!(i64, u64, 8),
        Element::I128 => integer!(i128, u128, scalar),
        Element::U8 => integer!(u8, u8, 64),
        Element::U16 => integer!(u16, u16, 32),
        Element::U32 => integer!(u32, u32, 16),
        Element::U64 => integer!(u64, u64, 8),
        Element::U128 => integer!(u128, u128, scalar),
        Element::F16 => real!(Half, scalar),
        Element::Bf16 => real!(Bfloat, scalar),
        Element::F32 => real!(f32, 16),
        Element::F64 => real!(f64, 8),
        Element::F128 => real!(Quad, scalar),
        Element::LongDouble => real!(LongDouble, scalar),
        Element::ComplexF16 => complex!(Half, scalar),
        Element::ComplexF32 => complex!(f32, 8),
        Element::ComplexF64 => complex!(f64, 4),
        Element::ComplexF128 => complex!(Quad, scalar),
        Element::ComplexLongDouble => complex!(LongDouble, scalar),
        Element::PairI16I32 => pair!(i16, i32),
        Element::PairI32I32 => pair!(i32, i32),
        Element::PairI64I32 => pair!(i64, i32),
        Element::PairF32I32 => pair!(f32, i32),
        Element::PairF64I32 => pair!(f64, i32),
        Element::PairLongDoubleI32 => pair!(LongDouble, i32),
        Element::PairF32F32 => pair!(f32, f32),
        Element::PairF64F64 => pair!(f64, f64),
    }
}
