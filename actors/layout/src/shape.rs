//! The normal form of a type map's bytes.
//!
//! Every constructor normalises: runs that touch are one run, evenly spaced runs of one length are a
//! repetition, a repetition that continues another is one repetition, and nothing inside a shape is empty.
//! Offsets wrap; the datatype layer refuses a type whose bounds overflow.

use std::sync::Arc;

/// A part with at most this many runs is spelt out among its neighbours, so that small records are flat.
const SPELT_OUT_RUNS: usize = 4;

/// `count` copies of a body, `stride` bytes apart, from `offset`. Cheap to clone.
#[derive(Clone, Debug)]
pub struct Shape {
    pub(crate) offset: isize,
    pub(crate) count: usize,
    pub(crate) stride: isize,
    pub(crate) body: Body,
}

#[derive(Clone, Debug)]
pub(crate) enum Body {
    Bytes(usize),
    Runs(Arc<List<Run>>),
    Shapes(Arc<List<Shape>>),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Run {
    pub offset: isize,
    pub len: usize,
}

/// Items in packing order, with the packed position at which each ends.
#[derive(Debug)]
pub(crate) struct List<T> {
    pub items: Box<[T]>,
    pub ends: Box<[usize]>,
    pub size: usize,
}

impl<T> List<T> {
    fn new(items: Vec<T>, size_of: impl Fn(&T) -> usize) -> Arc<Self> {
        let mut size = 0;
        let mut end_of = |item| {
            size += size_of(item);
            size
        };
        let ends = items.iter().map(&mut end_of).collect();
        Arc::new(Self { items: items.into(), ends, size })
    }
}

impl Body {
    #[inline]
    pub(crate) fn size(&self) -> usize {
        match self {
            Body::Bytes(len) => *len,
            Body::Runs(list) => list.size,
            Body::Shapes(list) => list.size,
        }
    }
}

impl Shape {
    /// One run of `len` bytes at offset 0.
    pub const fn bytes(len: usize) -> Self {
        Self::once(Body::Bytes(len))
    }

    const fn once(body: Body) -> Self {
        Self { offset: 0, count: 1, stride: 0, body }
    }

    /// The packed bytes.
    pub fn size(&self) -> usize {
        self.count * self.body.size()
    }

    /// Where the shape starts, if it is one run.
    pub fn run_offset(&self) -> Option<isize> {
        matches!(self, Self { count: 1, body: Body::Bytes(_), .. }).then_some(self.offset)
    }

    #[must_use]
    pub fn shifted(mut self, by: isize) -> Self {
        self.offset = self.offset.wrapping_add(by);
        self
    }

    /// `count` copies, `stride` bytes apart.
    #[must_use]
    pub fn repeated(self, count: usize, stride: isize) -> Self {
        if count == 0 || self.size() == 0 {
            return Self::bytes(0);
        }
        if count == 1 {
            return self;
        }
        match self.body {
            Body::Bytes(len) if self.count == 1 && stride == len as isize => {
                Self::bytes(len * count).shifted(self.offset)
            }
            _ => {
                let unit = self.with_period(stride);
                Self { count: unit.count * count, ..unit }
            }
        }
    }

    /// Copies without end, `stride` bytes apart, for a walk that a length bounds.
    pub(crate) fn endless(self, stride: isize) -> Self {
        match self.body {
            Body::Bytes(len) if self.count == 1 && stride == len as isize => {
                Self::bytes(usize::MAX).shifted(self.offset)
            }
            _ => self.with_period(stride),
        }
    }

    /// The same bytes, in a form whose repetition continues into a copy `period` bytes further on.
    fn with_period(self, period: isize) -> Self {
        if self.count == 1 {
            return Self { stride: period, ..self };
        }
        if self.stride.checked_mul(self.count as isize) == Some(period) {
            return self;
        }
        let body = match self.few_runs() {
            Some(runs) => Body::Runs(List::new(runs.collect(), |run| run.len)),
            None => Body::Shapes(List::new(vec![self.clone()], Self::size)),
        };
        Self { stride: period, ..Self::once(body) }
    }

    fn few_runs(&self) -> Option<impl Iterator<Item = Run>> {
        let (only, list) = match &self.body {
            Body::Bytes(len) => (Some(Run { offset: 0, len: *len }), &[][..]),
            Body::Runs(list) => (None, &*list.items),
            Body::Shapes(_) => return None,
        };
        let copy = move |index| {
            let start = step(self.offset, index, self.stride);
            let runs = only.into_iter().chain(list.iter().copied());
            runs.map(move |run| Run { offset: start.wrapping_add(run.offset), ..run })
        };
        (self.count.saturating_mul(list.len().max(1)) <= SPELT_OUT_RUNS)
            .then(|| (0..self.count).flat_map(copy))
    }

    /// The parts, one after another.
    pub fn concat(parts: impl IntoIterator<Item = Shape>) -> Self {
        let mut shapes = Vec::new();
        let mut runs = Vec::<Run>::new();
        for part in parts.into_iter().filter(|part| part.size() > 0) {
            let Some(few) = part.few_runs() else {
                shapes.extend(Self::from_runs(std::mem::take(&mut runs)));
                shapes.push(part.clone());
                continue;
            };
            for run in few {
                match runs.last_mut() {
                    Some(last) if last.offset.wrapping_add_unsigned(last.len) == run.offset => {
                        last.len += run.len
                    }
                    _ => runs.push(run),
                }
            }
        }
        shapes.extend(Self::from_runs(runs));
        if shapes.len() > 1 {
            return Self::once(Body::Shapes(List::new(shapes, Self::size)));
        }
        shapes.pop().unwrap_or(Self::bytes(0))
    }

    fn from_runs(runs: Vec<Run>) -> Option<Self> {
        let first = *runs.first()?;
        let stride = runs.get(1).map_or(0, |second| second.offset.wrapping_sub(first.offset));
        let in_step =
            |(i, run): (usize, &Run)| run.len == first.len && run.offset == step(first.offset, i, stride);
        Some(if runs.iter().enumerate().all(in_step) {
            Self::bytes(first.len).repeated(runs.len(), stride).shifted(first.offset)
        } else {
            Self::once(Body::Runs(List::new(runs, |run| run.len)))
        })
    }
}

/// The offset of copy number `index`.
#[inline(always)]
pub(crate) fn step(start: isize, index: usize, stride: isize) -> isize {
    start.wrapping_add((index as isize).wrapping_mul(stride))
}
