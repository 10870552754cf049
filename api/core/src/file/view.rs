//! The part of a file that a rank sees, as a stream of bytes.

use std::ops::Range;
use std::sync::Arc;

use tutti_layout::{Layout, Stride};

use super::Datarep;
use crate::datatype::Geometry;
use crate::{Class, Datatype, Error, Result, ensure};

pub struct View {
    pub displacement: i64,
    pub etype: Datatype,
    pub filetype: Datatype,
    pub datarep: Datarep,
    /// The bytes of an elementary type in the file.
    pub(super) unit: usize,
    tile: Geometry,
}

impl Default for View {
    fn default() -> Self {
        Self::new(0, &Datatype::BYTE, &Datatype::BYTE, Datarep::Native("native")).expect("bytes make a view")
    }
}

fn too_far(offset: i64) -> Error {
    Error::new(Class::Arg, format_args!("from offset {offset}, the access lies outside any file"))
}

impl View {
    pub(super) fn new(
        displacement: i64,
        etype: &Datatype,
        filetype: &Datatype,
        datarep: Datarep,
    ) -> Result<Self> {
        ensure!(displacement >= 0, Arg, "disp is {displacement}, and must not be negative");
        etype.check_committed().and(filetype.check_committed())?;
        let (unit, tile) = (datarep.geometry(etype)?.layout.size(), datarep.geometry(filetype)?);
        let size = tile.layout.size();
        ensure!(unit > 0, Type, "the etype ({etype:?}) is empty");
        ensure!(size.is_multiple_of(unit), Arg, "the filetype has {size} bytes, but each etype has {unit}");
        Ok(Self { displacement, etype: etype.twin(), filetype: filetype.twin(), datarep, unit, tile })
    }

    /// The standard's rules for displacements: none is negative, none decreases, and to write, none overlap.
    pub(super) fn check_order(&self, is_writable: bool) -> Result<()> {
        for (name, datatype) in [("etype", &self.etype), ("filetype", &self.filetype)] {
            let lowest = datatype.geometry().true_lower_bound;
            ensure!(lowest >= 0, Io, "the {name} has a negative displacement, {lowest}");
            let survey = Region { layout: datatype.layout().clone(), origin: 0, at: 0, len: datatype.size() }
                .survey()?;
            ensure!(!survey.decreases, Io, "the displacements of the {name} decrease");
            ensure!(
                !(survey.backtracks && is_writable),
                Io,
                "the {name} overlaps itself, in a file that is open for writing"
            );
        }
        Ok(())
    }

    /// So many bytes of the stream from an offset in elementary types.
    pub(super) fn region(&self, offset: i64, len: usize) -> Result<Region> {
        ensure!(offset >= 0, Arg, "offset is {offset}, and must not be negative");
        let (layout, size) = (self.tile.layout.clone(), self.tile.layout.size());
        let at = offset.checked_mul(self.unit as i64).ok_or_else(|| too_far(offset))? as usize;
        let reach =
            self.tile.footprint((at + len).div_ceil(size.max(1))).filter(|_| at + len <= isize::MAX as usize);
        let end = reach.and_then(|(lowest, bytes)| {
            self.displacement.checked_add(lowest as i64)?.checked_add(bytes as i64)
        });
        end.ok_or_else(|| too_far(offset))?;
        Ok(Region { layout, origin: self.displacement, at, len: if size == 0 { 0 } else { len } })
    }

    pub fn byte_offset(&self, offset: i64) -> Result<i64> {
        let region = self.region(offset, 1)?;
        Ok(if region.len == 0 { self.displacement } else { region.start() })
    }

    /// The offset of the first elementary type that starts at or past the end of a file of `size` bytes.
    pub(super) fn end(&self, size: i64) -> i64 {
        let (layout, origin) = (self.tile.layout.clone(), self.displacement);
        let reach = (size - origin - self.tile.true_lower_bound as i64).max(0) as usize;
        let len = reach.div_ceil(layout.extent().max(1) as usize).saturating_mul(layout.size());
        Region { layout, origin, at: 0, len }.bytes_before(size).div_ceil(self.unit) as i64
    }
}

/// The bytes of the file that one access touches: `len` of a layout's stream, from `at`.
#[derive(Clone)]
pub(super) struct Region {
    pub layout: Arc<Layout>,
    /// The file offset that the layout counts from.
    pub origin: i64,
    pub at: usize,
    pub len: usize,
}

/// What one pass over a region's runs finds.
#[derive(Clone, Default)]
pub(super) struct Survey {
    /// Covers every run.
    pub hull: Range<i64>,
    pub runs: usize,
    /// Some run starts before the end of an earlier one, which the standard allows for reading.
    pub backtracks: bool,
    /// Some run starts before the one before it does.
    decreases: bool,
}

impl Region {
    fn offset_of(&self, index: usize) -> i64 {
        self.origin.saturating_add(self.layout.offset_of(self.at + index) as i64)
    }

    /// The file offset of the first byte, which must exist.
    pub fn start(&self) -> i64 {
        self.offset_of(0)
    }

    /// For a region that is not empty and does not backtrack.
    pub fn hull(&self) -> Range<i64> {
        self.start()..self.offset_of(self.len - 1) + 1
    }

    /// How many bytes lie before a file offset, in a region that does not backtrack.
    pub fn bytes_before(&self, offset: i64) -> usize {
        let (mut low, mut high) = (0, self.len);
        while low < high {
            let middle = low.midpoint(high);
            if self.offset_of(middle) < offset { low = middle + 1 } else { high = middle }
        }
        low
    }

    /// Removes and returns the bytes before a file offset.
    pub fn take_before(&mut self, offset: i64) -> Self {
        let len = self.bytes_before(offset);
        let taken = Self { len, ..self.clone() };
        (self.at, self.len) = (self.at + len, self.len - len);
        taken
    }

    /// The strides have file offsets.
    pub fn for_each_stride(&self, mut visit: impl FnMut(Stride)) {
        let shift = |stride: Stride| Stride { offset: stride.offset + self.origin as isize, ..stride };
        self.layout.for_each_stride(self.at, self.len, |stride| visit(shift(stride)));
    }

    pub fn survey(&self) -> Result<Survey> {
        let mut survey = Survey { hull: Range { start: i64::MAX, end: i64::MIN }, ..Survey::default() };
        let mut previous = i64::MIN;
        self.for_each_stride(|Stride { offset, step, count, len }| {
            let (first, last) = (offset as i64, (offset + step * (count as isize - 1)) as i64);
            survey.backtracks |= first < survey.hull.end || count > 1 && step < len as isize;
            survey.decreases |= first < std::mem::replace(&mut previous, last) || last < first;
            survey.runs += count - usize::from(first == survey.hull.end);
            survey.hull =
                survey.hull.start.min(first.min(last))..survey.hull.end.max(first.max(last) + len as i64);
        });
        ensure!(survey.hull.start >= 0, Arg, "the view leads to byte {} of the file", survey.hull.start);
        Ok(survey)
    }
}
