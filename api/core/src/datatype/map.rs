//! The geometry of a type map: where its bytes are, and its bounds. Every step checks for overflow.

use tutti_layout::Shape;

use crate::{Class, Error, Result};

/// A lower or upper bound. One that a marker or a resize set is kept in preference to any that data implies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Bound {
    explicit: bool,
    /// The distance outwards from the origin, so that the greater bound wins on both sides.
    reach: isize,
}

#[derive(Clone, Debug)]
pub(super) struct Map {
    pub shape: Shape,
    pub alignment: usize,
    /// Lower and upper. `None` for a map with neither data nor markers.
    bounds: Option<[Bound; 2]>,
    /// How far the data reach downwards and upwards.
    data: Option<[isize; 2]>,
}

pub(super) fn fits<T>(value: Option<T>) -> Result<T> {
    value.ok_or_else(|| Error::new(Class::Count, "the datatype's size or extent does not fit in 63 bits"))
}

impl Map {
    pub const EMPTY: Self = Self { shape: Shape::bytes(0), alignment: 1, bounds: None, data: None };

    pub fn basic(size: usize, alignment: usize) -> Self {
        let reach = [0, size as isize];
        let bounds = Some(reach.map(|reach| Bound { explicit: false, reach }));
        Self { shape: Shape::bytes(size), alignment, bounds, data: Some(reach) }
    }

    pub fn marker(upper: bool) -> Self {
        Self { bounds: Some([!upper, upper].map(|explicit| Bound { explicit, reach: 0 })), ..Self::EMPTY }
    }

    /// The lower bound and the extent.
    pub fn extent(&self) -> (isize, isize) {
        self.bounds.map_or((0, 0), |[lower, upper]| (-lower.reach, lower.reach + upper.reach))
    }

    /// The same for the data alone.
    pub fn true_extent(&self) -> (isize, isize) {
        self.data.map_or((0, 0), |[down, up]| (-down, down + up))
    }

    /// Keeps true what the two methods above rely on.
    fn checked(self) -> Result<Self> {
        for [down, up] in
            [self.data, self.bounds.map(|pair| pair.map(|bound| bound.reach))].into_iter().flatten()
        {
            fits(down.checked_add(up).and(down.checked_neg()))?;
        }
        Ok(self)
    }

    fn widened(mut self, by: [isize; 2]) -> Result<Self> {
        let bounds = self.bounds.iter_mut().flatten().map(|bound| &mut bound.reach);
        for (reach, by) in bounds.chain(self.data.iter_mut().flatten()).zip(by.into_iter().cycle()) {
            *reach = fits(reach.checked_add(by))?;
        }
        self.checked()
    }

    pub fn shifted(self, by: isize) -> Result<Self> {
        Self { shape: self.shape.shifted(by), ..self }.widened([fits(by.checked_neg())?, by])
    }

    pub fn repeated(&self, count: usize, stride: isize) -> Result<Self> {
        let Some(steps) = count.checked_sub(1) else { return Ok(Self::EMPTY) };
        fits((self.shape.size() as isize).checked_mul(count as isize))?;
        let last = fits(stride.checked_mul(steps as isize))?;
        let shape = self.shape.clone().repeated(count, stride);
        Self { shape, ..*self }.widened([fits(last.checked_neg())?.max(0), last.max(0)])
    }

    /// `count` copies, each one extent after the last.
    pub fn block(&self, count: usize) -> Result<Self> {
        self.repeated(count, self.extent().1)
    }

    pub fn concat(parts: impl IntoIterator<Item = Result<Self>>) -> Result<Self> {
        fn outermost<T: Ord + Copy>(one: Option<[T; 2]>, other: Option<[T; 2]>) -> Option<[T; 2]> {
            one.into_iter().chain(other).reduce(|one, other| [one[0].max(other[0]), one[1].max(other[1])])
        }
        let (mut whole, mut size, mut failure) = (Self::EMPTY, 0isize, Ok(()));
        let mut add = |part: Self| {
            size = fits(size.checked_add_unsigned(part.shape.size()))?;
            whole.alignment = whole.alignment.max(part.alignment);
            whole.bounds = outermost(whole.bounds, part.bounds);
            whole.data = outermost(whole.data, part.data);
            Ok(part.shape)
        };
        let shapes =
            parts.into_iter().map_while(|part| part.and_then(&mut add).map_err(|e| failure = Err(e)).ok());
        let shape = Shape::concat(shapes);
        failure?;
        Self { shape, ..whole }.checked()
    }

    /// Rounds the extent up to the alignment, as a C compiler pads a struct, unless a bound is explicit.
    pub fn padded(mut self) -> Result<Self> {
        let padding = self.extent().1.wrapping_neg().rem_euclid(self.alignment as isize);
        if let Some([Bound { explicit: false, .. }, Bound { explicit: false, reach }]) = &mut self.bounds {
            *reach = fits(reach.checked_add(padding))?;
        }
        self.checked()
    }

    pub fn resized(self, lower: isize, extent: isize) -> Result<Self> {
        let reach = [fits(lower.checked_neg())?, fits(lower.checked_add(extent))?];
        Self { bounds: Some(reach.map(|reach| Bound { explicit: true, reach })), ..self }.checked()
    }
}
