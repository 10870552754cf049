//! Random nested datatypes against the standard's definition: a list of (type, displacement) entries.

#![allow(unsafe_code)]

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::*;
use crate::Class;
use crate::op::{Op, Operation};

/// The entries of a type map, its bounds if it has any, and whether those are explicit.
#[derive(Clone, Debug, Default)]
struct Naive {
    entries: Vec<(Named, i64)>,
    bounds: Option<(i64, i64)>,
    explicit: bool,
}

impl Naive {
    fn extent(&self) -> i64 {
        self.bounds.map_or(0, |(lower, upper)| upper - lower)
    }

    fn of<'a>(copies: impl IntoIterator<Item = (&'a Naive, i64)>) -> Self {
        let copies: Vec<_> = copies.into_iter().collect();
        let explicit = copies.iter().any(|(old, _)| old.explicit);
        let deciding = copies.iter().filter(|(old, _)| old.explicit == explicit);
        let bounds =
            deciding.filter_map(|(old, at)| old.bounds.map(|(lower, upper)| (lower + at, upper + at)));
        Self {
            entries: copies
                .iter()
                .flat_map(|(old, at)| old.entries.iter().map(move |e| (e.0, e.1 + at)))
                .collect(),
            bounds: bounds.reduce(|one, other| (one.0.min(other.0), one.1.max(other.1))),
            explicit,
        }
    }

    fn block(&self, length: i64, at: i64) -> impl Iterator<Item = (&Naive, i64)> {
        (0..length).map(move |i| (self, at + i * self.extent()))
    }

    fn resized(self, lower: i64, extent: i64) -> Self {
        Self { bounds: Some((lower, lower + extent)), explicit: true, ..self }
    }

    /// The cells of a `sizes[0]` by `sizes[1]` array that `wanted` accepts.
    fn cells(&self, sizes: [i64; 2], order: Order, wanted: impl Fn([i64; 2]) -> bool) -> Self {
        let index =
            |i| if order == Order::C { [i / sizes[1], i % sizes[1]] } else { [i % sizes[0], i / sizes[0]] };
        let cells = (0..sizes[0] * sizes[1]).filter(|&i| wanted(index(i)));
        Self::of(cells.map(|i| (self, i * self.extent()))).resized(0, sizes[0] * sizes[1] * self.extent())
    }
}

type Both = (Datatype, Naive);

fn derive(constructor: u8, olds: Vec<Both>, numbers: Vec<(i64, i64)>) -> Both {
    let (old, naive) = olds[0].clone();
    let (lengths, displacements): (Vec<_>, Vec<_>) = numbers.iter().copied().unzip();
    let (count, length, stride) = (lengths[0], lengths[1], displacements[0]);
    let unit = if constructor.is_multiple_of(2) { naive.extent() } else { 1 };
    let placed =
        |blocks: Vec<(i64, i64)>| Naive::of(blocks.into_iter().flat_map(|(n, at)| naive.block(n, at * unit)));
    let strided = placed((0..count).map(|i| (length, i * stride)).collect());
    let equal = placed(displacements.iter().map(|&at| (length, at)).collect());
    let (sizes, order) = ([count + 2, length + 3], if stride < 0 { Order::C } else { Order::Fortran });
    let (recipe, expected) = match constructor {
        0 => (Recipe::Vector { count, length, stride, old }, strided),
        1 => (Recipe::Hvector { count, length, stride, old }, strided),
        2 => (Recipe::Indexed { lengths, displacements, old }, placed(numbers)),
        3 => (Recipe::Hindexed { lengths, displacements, old }, placed(numbers)),
        4 => (Recipe::IndexedBlock { length, displacements, old }, equal),
        5 => (Recipe::HindexedBlock { length, displacements, old }, equal),
        6 => (Recipe::Contiguous { count, old }, placed(vec![(count, 0)])),
        7 => (
            Recipe::Resized { lower: stride, extent: displacements[1], old },
            naive.resized(stride, displacements[1]),
        ),
        8 => (Recipe::Dup(old), naive),
        9 => {
            let dimensions = sizes.map(|size| Slice { size, subsize: size - 1, start: size % 2 }).to_vec();
            let inside = |at: [i64; 2]| (0..2).all(|d| (0..sizes[d] - 1).contains(&(at[d] - sizes[d] % 2)));
            (Recipe::Subarray(Subarray { dimensions, order }, old), naive.cells(sizes, order, inside))
        }
        10 => {
            let rank = stride.rem_euclid(6);
            let dimensions = vec![
                Distributed { size: sizes[0], distribution: Distribution::Block, block: None, processes: 3 },
                Distributed {
                    size: sizes[1],
                    distribution: Distribution::Cyclic,
                    block: Some(2),
                    processes: 2,
                },
            ];
            let mine = |[row, column]: [i64; 2]| row / ((sizes[0] + 2) / 3) * 2 + column / 2 % 2 == rank;
            (
                Recipe::Darray(Darray { processes: 6, rank, dimensions, order }, old),
                naive.cells(sizes, order, mine),
            )
        }
        _ => {
            let members: Vec<_> = olds.iter().cycle().take(numbers.len()).collect();
            let mut whole =
                Naive::of(members.iter().zip(&numbers).flat_map(|(m, &(n, at))| m.1.block(n, at)));
            let alignment = whole.entries.iter().map(|entry| entry.0.size() as i64).max().unwrap_or(1);
            if let (Some((lower, upper)), false) = (&mut whole.bounds, whole.explicit) {
                *upper += (*lower - *upper).rem_euclid(alignment);
            }
            (
                Recipe::Struct {
                    lengths,
                    displacements,
                    members: members.iter().map(|m| m.0.clone()).collect(),
                },
                whole,
            )
        }
    };
    (Datatype::new(recipe).unwrap().committed(), expected)
}

fn datatypes() -> impl Strategy<Value = Both> {
    let basic = select(&[Named::Char, Named::Short, Named::Int, Named::Double][..]).prop_map(|named| {
        let naive =
            Naive { entries: vec![(named, 0)], bounds: Some((0, named.size() as i64)), explicit: false };
        (Datatype::named(named), naive)
    });
    basic.prop_recursive(3, 16, 2, |inner| {
        (0..14u8, vec(inner, 1..3), vec((0..4i64, -9..20i64), 2..5))
            .prop_map(|(c, olds, n)| derive(c, olds, n))
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 1500, ..Default::default() })]

    #[test]
    fn nested_datatypes_match_their_type_maps((datatype, naive) in datatypes(), count in 1..4i64, cut: usize) {
        let bytes_of = |&(named, at): &(Named, i64)| at..at + named.size() as i64;
        let one: Vec<i64> = naive.entries.iter().flat_map(bytes_of).collect();
        let (low, high) = one.iter().min().zip(one.iter().max()).map_or((0, 0), |(low, high)| (*low, high + 1));
        let geometry = datatype.geometry();
        prop_assert_eq!((datatype.size(), datatype.extent() as i64), (one.len(), naive.extent()));
        prop_assert_eq!(geometry.lower_bound as i64, naive.bounds.map_or(0, |bounds| bounds.0));
        prop_assert_eq!((geometry.true_lower_bound as i64, geometry.true_extent as i64), (low, high - low));

        let entries = Naive::of(naive.block(count, 0)).entries;
        let (lowest, length) = geometry.footprint(count as usize).unwrap();
        let value = |offset: i64| (offset * 37 % 251) as u8;
        let memory: Vec<u8> = (0..length as i64).map(|i| value(lowest as i64 + i)).collect();
        // SAFETY: `memory` is the footprint, which the bounds above have checked.
        let span = unsafe { datatype.span(memory.as_ptr().wrapping_offset(-lowest), count) }.unwrap();
        let mut packed = span.to_vec();
        prop_assert!(packed.iter().copied().eq(entries.iter().flat_map(bytes_of).map(value)));
        datatype.to_external(&span.to_vec(), &mut packed);
        prop_assert!(packed.iter().copied().eq(entries.iter().flat_map(|entry| bytes_of(entry).rev()).map(value)));

        let elements = cut % (entries.len() + 1);
        let bytes = entries[..elements].iter().map(|entry| entry.0.size()).sum();
        prop_assert_eq!(datatype.elements_in(bytes), Some(elements as i64));
        prop_assert_eq!(datatype.bytes_in(elements as i64), Ok(bytes));
        if entries.get(elements).is_some_and(|next| next.0.size() > 1) {
            prop_assert_eq!(datatype.elements_in(bytes + 1), None);
        }
    }
}

#[test]
fn pairs_are_laid_out_as_c_structs() {
    for (named, size, extent) in
        [(Named::ShortInt, 6, 8), (Named::DoubleInt, 12, 16), (Named::LongDoubleInt, 20, 32)]
    {
        let pair = Datatype::named(named);
        assert_eq!((pair.size(), pair.extent(), pair.elements_in(size)), (size, extent, Some(2)));
    }
}

#[test]
fn markers_set_the_bounds() {
    let members = [Named::Lb, Named::Int, Named::Ub].map(Datatype::named).to_vec();
    let old = Datatype::new(Recipe::Struct { lengths: vec![1; 3], displacements: vec![-3, 0, 6], members })
        .unwrap();
    let two = Datatype::new(Recipe::Contiguous { count: 2, old }).unwrap();
    assert_eq!((two.geometry().lower_bound, two.extent(), two.geometry().true_extent), (-3, 18, 13));
}

#[test]
fn bad_arguments_have_the_standards_classes() {
    let contiguous = |count| Datatype::new(Recipe::Contiguous { count, old: Datatype::INT64 });
    assert_eq!(contiguous(-1).unwrap_err().class(), Class::Count);
    assert_eq!(contiguous(i64::MAX / 4).unwrap_err().class(), Class::Count);
    let refusal = |datatype: Datatype, base: *const u8, count| {
        // SAFETY: every call fails, so no span is made.
        unsafe { datatype.span(base, count) }.err().unwrap().class()
    };
    assert_eq!(refusal(contiguous(1).unwrap(), &0, 1), Class::Type);
    assert_eq!(refusal(Datatype::BYTE, std::ptr::null(), 1), Class::Buffer);
    assert_eq!(refusal(Datatype::INT32, &0, -1), Class::Count);
    assert_eq!(refusal(Datatype::INT32, &0, i64::MAX), Class::Count);
    assert_eq!(Op::predefined(Operation::Sum).reducer(&Datatype::BYTE).err().unwrap().class(), Class::Op);
}

#[test]
fn external32_narrows_and_widens_a_long() {
    let (long, mut external, mut native) = (Datatype::named(Named::Long), [0; 4], [0; 8]);
    long.to_external(&(-2i64).to_ne_bytes(), &mut external);
    long.from_external(&external, &mut native);
    assert_eq!((external, i64::from_ne_bytes(native)), ([0xff, 0xff, 0xff, 0xfe], -2));
}

#[test]
fn a_user_operation_sees_the_programs_layout() {
    let ends = Datatype::new(Recipe::Vector { count: 2, length: 1, stride: 2, old: Datatype::INT32 })
        .unwrap()
        .committed();
    let subtract = Op::user(false, |operands| {
        for i in (0..3 * operands.count).filter(|i| i % 3 != 1) {
            // SAFETY: these are the entries of `ends`.
            unsafe { *operands.right.cast::<i32>().add(i) -= *operands.left.cast::<i32>().add(i) };
        }
    });
    let (mut left, mut right) = ([1, 2, 3, 4, 5, 6], [10; 6]);
    // SAFETY: each array is two elements, and outlives its span.
    let spans =
        [&mut left, &mut right].map(|array| unsafe { ends.span(array.as_mut_ptr().cast(), 2) }.unwrap());
    subtract.reduce_local(&spans[0], &spans[1], &ends).unwrap();
    assert_eq!(right, [9, 10, 7, 6, 10, 4]);
}
