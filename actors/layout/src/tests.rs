//! Random shapes against a list of every byte's offset.

#![allow(unsafe_code)]

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{Layout, Shape};

type Modelled = (Shape, Vec<isize>);

fn repeat(offsets: &[isize], count: usize, stride: isize) -> Vec<isize> {
    (0..count as isize).flat_map(|i| offsets.iter().map(move |offset| offset + i * stride)).collect()
}

/// Often the distance at which copies touch or continue each other, which is where shapes are rewritten.
fn distance(offsets: &[isize], choice: isize) -> isize {
    let span = offsets.iter().max().zip(offsets.iter().min()).map_or(0, |(high, low)| high - low + 1);
    if choice < -4 { choice - span } else { span + choice.max(0) }
}

fn shapes() -> impl Strategy<Value = Modelled> {
    let run = prop_oneof![9 => 0..20usize, 1 => 0..300usize];
    run.prop_map(|len| (Shape::bytes(len), Vec::from_iter(0..len as isize))).prop_recursive(
        4,
        12,
        3,
        |inner| {
            let repeated =
                (inner.clone(), 0..7usize, -6..6isize).prop_map(|((shape, offsets), count, choice)| {
                    let stride = distance(&offsets, choice);
                    (shape.repeated(count, stride), repeat(&offsets, count, stride))
                });
            let joined = prop::collection::vec((inner, -4..4isize), 0..5).prop_map(|parts| {
                let (mut shapes, mut all) = (Vec::new(), Vec::<isize>::new());
                for ((shape, offsets), gap) in parts {
                    let free = all.iter().max().map_or(gap, |last| last + 1 + gap.max(0));
                    let shift = free - offsets.iter().min().unwrap_or(&0);
                    shapes.push(shape.shifted(shift));
                    all.extend(offsets.iter().map(|offset| offset + shift));
                }
                (Shape::concat(shapes), all)
            });
            prop_oneof![repeated, joined]
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 400, ..Default::default() })]

    #[test]
    fn any_range_matches_the_byte_list(
        (shape, element) in shapes(), choice in -6..6isize, count in 1..12usize, cuts in any::<(usize, usize)>(),
    ) {
        let extent = distance(&element, choice);
        let layout = Layout::new(shape, extent);
        let all = repeat(&element, count, extent);
        prop_assert_eq!(layout.size(), element.len());
        if let Some(start) = layout.dense_offset(count) {
            prop_assert!(all.iter().copied().eq(start..start + all.len() as isize));
        }
        let at = cuts.0 % (all.len() + 1);
        let wanted = &all[at..][..cuts.1 % (all.len() - at + 1)];

        let mut visited = Vec::new();
        layout.for_each_run(at, wanted.len(), |offset, len| visited.extend(offset..offset + len as isize));
        prop_assert_eq!(&visited, wanted);

        let low = all.iter().copied().min().unwrap_or(0);
        let memory: Vec<u8> = (low..=all.iter().copied().max().unwrap_or(0)).map(|i| i as u8 | 1).collect();
        let mut packed = vec![0; wanted.len()];
        let (mut unpacked, mut expected) = (vec![0; memory.len()], vec![0; memory.len()]);
        // SAFETY: both buffers span every offset of the elements.
        unsafe {
            layout.pack(memory.as_ptr().wrapping_offset(-low), at, packed.as_mut_ptr(), packed.len());
            layout.unpack(unpacked.as_mut_ptr().wrapping_offset(-low), at, packed.as_ptr(), packed.len());
        }
        prop_assert!(packed.iter().copied().eq(wanted.iter().map(|&offset| offset as u8 | 1)));
        wanted.iter().for_each(|&offset| expected[(offset - low) as usize] = offset as u8 | 1);
        prop_assert_eq!(unpacked, expected);
    }
}

#[test]
fn a_huge_count_costs_no_memory_and_seeks_at_once() {
    let layout = Layout::new(Shape::bytes(8).repeated(1 << 20, 16).repeated(1 << 30, 1 << 25), 0);
    assert_eq!(layout.offset_of(layout.size() - 1), (((1 << 30) - 1) << 25) + (1 << 24) - 9);
}

#[test]
fn touching_parts_become_one_run() {
    let shape = Shape::concat((0..100).map(|i| Shape::bytes(4).repeated(2, 4).shifted(8 * i + 3)));
    assert_eq!(Layout::new(shape, 800).dense_offset(5), Some(3));
}
