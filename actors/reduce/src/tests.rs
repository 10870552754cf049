//! Known answers for every kind of element, and every instruction set against one element at a time.

#![allow(unsafe_code)]

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::Element::*;
use crate::Operation::*;
use crate::*;

fn combine(operation: Operation, element: Element, left: &[u8], right: &[u8]) -> Vec<u8> {
    let mut result = right.to_vec();
    Kernel::new(operation, element).unwrap().accumulate(left, &mut result);
    result
}

/// A small whole number in the element's representation.
fn encode(element: Element, value: i32) -> Vec<u8> {
    let double = f64::from(value).to_bits();
    let (sign, exponent, fraction) = (double >> 63, (double >> 52) & 0x7ff, double & ((1 << 52) - 1));
    let quad = u128::from(sign << 15 | (exponent + 16383 - 1023)) << 112 | u128::from(fraction) << 60;
    let bits = match element {
        _ if value == 0 => 0,
        F16 => (sign << 15 | (exponent + 15 - 1023) << 10 | fraction >> 42).into(),
        Bf16 => ((value as f32).to_bits() >> 16).into(),
        F32 => (value as f32).to_bits().into(),
        F64 => double.into(),
        F128 => quad,
        LongDouble => quad_to_long_double(quad),
        _ => i128::from(value) as u128,
    };
    bits.to_le_bytes()[..element.bytes()].to_vec()
}

#[test]
fn numbers_give_known_answers() {
    let arithmetic =
        [(Sum, -3, 7, 4), (Product, -3, 7, -21), (Max, 3, 7, 7), (Min, 3, 7, 3), (Replace, 3, 7, 3)];
    let bitwise = [(BitAnd, 6, 3, 2), (BitOr, 6, 3, 7), (BitXor, 6, 3, 5), (NoOp, 6, 3, 3)];
    let logical = [(LogicalAnd, 2, 4, 1), (LogicalAnd, 2, 0, 0), (LogicalOr, 0, 4, 1), (LogicalXor, 2, 4, 0)];
    for &element in &Element::ALL[..=LongDouble as usize] {
        let unsigned = matches!(element, U8 | U16 | U32 | U64 | U128);
        let mut cases = arithmetic.to_vec();
        cases.push((Max, -3, 7, if unsigned { -3 } else { 7 }));
        if element as u8 <= U128 as u8 {
            cases.extend(bitwise.iter().chain(&logical));
        }
        for (operation, left, right, answer) in cases {
            let result = combine(operation, element, &encode(element, left), &encode(element, right));
            assert_eq!(result, encode(element, answer), "{operation:?} of {element:?}");
        }
    }
}

#[test]
fn bfloat16_rounds_ties_to_even() {
    for (left, right, sum) in [(256, 1, 256), (258, 1, 260), (512, 3, 516)] {
        assert_eq!(combine(Sum, Bf16, &encode(Bf16, left), &encode(Bf16, right)), encode(Bf16, sum));
    }
}

#[test]
fn complex_numbers_and_pairs_give_known_answers() {
    let complex = [ComplexF16, ComplexF32, ComplexF64, ComplexF128, ComplexLongDouble];
    for (element, part) in complex.into_iter().zip([F16, F32, F64, F128, LongDouble]) {
        let of = |real, imaginary| [encode(part, real), encode(part, imaginary)].concat();
        assert_eq!(combine(Sum, element, &of(1, 2), &of(3, 4)), of(4, 6), "{element:?}");
        assert_eq!(combine(Product, element, &of(1, 2), &of(3, 4)), of(-5, 10), "{element:?}");
    }
    let parts = [
        (I16, I32),
        (I32, I32),
        (I64, I32),
        (F32, I32),
        (F64, I32),
        (LongDouble, I32),
        (F32, F32),
        (F64, F64),
    ];
    for (&element, parts) in Element::ALL[PairI16I32 as usize..].iter().zip(parts) {
        let of = |value, index| [encode(parts.0, value), encode(parts.1, index)].concat();
        assert_eq!(combine(MaxLoc, element, &of(5, 9), &of(-2, 1)), of(5, 9), "{element:?}");
        assert_eq!(combine(MinLoc, element, &of(5, 1), &of(-2, 9)), of(-2, 9), "{element:?}");
        assert_eq!(combine(MaxLoc, element, &of(5, 1), &of(5, 9)), of(5, 1), "{element:?}");
        assert_eq!(combine(MinLoc, element, &of(5, 9), &of(5, 1)), of(5, 1), "{element:?}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 8, ..Default::default() })]

    // Bytes with bit 6 clear make no NaN, whose payload may depend on the instruction.
    #[test]
    fn every_loop_agrees_with_single_elements(data in prop::collection::vec(prop::bits::u8::masked(0xbf), 2..700)) {
        for (&element, row) in Element::ALL.iter().zip(&table::TABLE) {
            let bytes = (data.len() - 1) / 2 / element.bytes() * element.bytes();
            let (left, right) = data[1..=2 * bytes].split_at(bytes);
            for (&operation, levels) in Operation::ALL.iter().zip(row) {
                let Some(levels) = levels else { continue };
                let pairs = left.chunks(element.bytes()).zip(right.chunks(element.bytes()));
                let expected: Vec<u8> = pairs.flat_map(|(l, r)| combine(operation, element, l, r)).collect();
                for function in &levels[..=loops::best_level()] {
                    let mut result = left.to_vec();
                    let out = result.as_mut_ptr();
                    // SAFETY: all three hold `bytes`, and the processor runs this level.
                    unsafe { function(out, right.as_ptr(), out, bytes) };
                    prop_assert_eq!(&result, &expected, "{:?} of {:?}", operation, element);
                }
            }
        }
    }
}
