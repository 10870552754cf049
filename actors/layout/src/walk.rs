//! The one traversal of a shape. It keeps no state between calls: seeking costs a division or a binary
//! search at each level, and whole copies of a body go to the visitor in bulk.

use crate::shape::{Body, List, Run, Shape, step};

/// Receives runs in packing order. The bulk methods exist so that a visitor can do better than one at a time.
pub(crate) trait Visitor {
    fn run(&mut self, offset: isize, len: usize);

    /// `count` runs of `len` bytes, `stride` apart.
    fn strided(&mut self, offset: isize, stride: isize, count: usize, len: usize) {
        (0..count).for_each(|index| self.run(step(offset, index, stride), len));
    }

    /// `count` copies of a list of runs, `stride` apart.
    fn records(&mut self, offset: isize, stride: isize, count: usize, runs: &List<Run>) {
        run_by_run(self, offset, stride, count, runs);
    }
}

#[inline]
pub(crate) fn run_by_run<V: Visitor + ?Sized>(
    visitor: &mut V,
    offset: isize,
    stride: isize,
    count: usize,
    runs: &List<Run>,
) {
    for index in 0..count {
        let start = step(offset, index, stride);
        runs.items.iter().for_each(|run| visitor.run(start.wrapping_add(run.offset), run.len));
    }
}

/// Visits `len` (not zero) packed bytes from position `at` of a shape placed at `origin`.
pub(crate) fn walk(shape: &Shape, origin: isize, at: usize, mut len: usize, visitor: &mut impl Visitor) {
    let Shape { stride, ref body, .. } = *shape;
    let unit = body.size();
    let (index, skip) = if at < unit { (0, at) } else { (at / unit, at % unit) };
    let mut offset = step(origin.wrapping_add(shape.offset), index, stride);
    if skip > 0 {
        let head = len.min(unit - skip);
        walk_part(body, offset, skip, head, visitor);
        len -= head;
        offset = offset.wrapping_add(stride);
    }
    if len >= unit {
        let count = len / unit;
        match body {
            Body::Bytes(_) => visitor.strided(offset, stride, count, unit),
            Body::Runs(runs) => visitor.records(offset, stride, count, runs),
            Body::Shapes(_) => {
                (0..count).for_each(|i| walk_part(body, step(offset, i, stride), 0, unit, visitor))
            }
        }
        len -= count * unit;
        offset = step(offset, count, stride);
    }
    if len > 0 {
        walk_part(body, offset, 0, len, visitor);
    }
}

/// Visits bytes within one copy of a body.
fn walk_part(body: &Body, origin: isize, at: usize, len: usize, visitor: &mut impl Visitor) {
    match body {
        Body::Bytes(_) => visitor.run(origin.wrapping_add_unsigned(at), len),
        Body::Runs(runs) => overlaps(runs, at, len, |run, skip, len| {
            visitor.run(origin.wrapping_add(run.offset).wrapping_add_unsigned(skip), len);
        }),
        Body::Shapes(shapes) => {
            overlaps(shapes, at, len, |shape, skip, len| walk(shape, origin, skip, len, visitor))
        }
    }
}

/// Calls `visit(item, bytes to skip, bytes to take)` for the items that hold packed bytes `at..at + len`.
#[inline(always)]
fn overlaps<T>(list: &List<T>, mut at: usize, len: usize, mut visit: impl FnMut(&T, usize, usize)) {
    let stop = at + len;
    let first = if at == 0 { 0 } else { list.ends.partition_point(|&end| end <= at) };
    let mut skip = at - first.checked_sub(1).map_or(0, |before| list.ends[before]);
    for (item, &end) in list.items[first..].iter().zip(&list.ends[first..]) {
        visit(item, skip, end.min(stop) - at);
        if end >= stop {
            break;
        }
        (at, skip) = (end, 0);
    }
}
