//! From a buffer, a count and a datatype to checked memory; and `MPI_Pack` and its kin.

#![allow(unsafe_code)]

use std::ops::Range;

use tutti_actors::Span;

use super::Datatype;
use crate::{Class, Error, Result, bail, ensure};

/// No object lies this close to address zero, so data there mean a null buffer and not `MPI_BOTTOM`.
const NULL_PAGE_BYTES: isize = 4096;

/// How packed data are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Representation {
    Native,
    External32,
}

impl Representation {
    /// The representation that `MPI_Pack_external` is asked for.
    pub fn external(name: &str) -> Result<Self> {
        ensure!(name == "external32", UnsupportedDatarep, "datarep is {name:?}, but must be \"external32\"");
        Ok(Self::External32)
    }
}

#[cold]
pub(super) fn bad_count(count: i64) -> Error {
    let why = if count < 0 { "must not be negative" } else { "that many bytes do not fit in 63 bits" };
    Error::new(Class::Count, format_args!("count is {count}, but {why}"))
}

#[inline]
fn total(size: usize, count: i64) -> Result<usize> {
    match (size as i64).checked_mul(count) {
        Some(bytes) if count >= 0 => Ok(bytes as usize),
        _ => Err(bad_count(count)),
    }
}

impl Datatype {
    /// The packed bytes of `count` elements.
    #[inline]
    pub fn bytes(&self, count: i64) -> Result<usize> {
        total(self.size(), count)
    }

    /// The same, if this is a predefined type without gaps and the count is valid.
    #[inline(always)]
    pub fn plain_bytes(&self, count: i64) -> Option<usize> {
        let (size, count) = (self.as_named()?.dense_bytes(), u32::try_from(count).ok()?);
        if size == 0 { None } else { Some(size * count as usize) }
    }

    /// The memory of `count` elements at `base`.
    ///
    /// # Safety
    /// Unless this fails, those elements stay valid, for what is done with the span, while it is in use.
    #[inline(always)]
    pub unsafe fn span(&self, base: *const u8, count: i64) -> Result<Span> {
        // SAFETY: the caller's promise.
        unsafe { self.span_at(base, 0, count) }
    }

    /// The same, `displacement` extents further on.
    ///
    /// # Safety
    /// As for [`Self::span`].
    #[inline(always)]
    pub unsafe fn span_at(&self, base: *const u8, displacement: i64, count: i64) -> Result<Span> {
        // SAFETY: the caller's promise.
        unsafe {
            match self.dense_bytes() {
                Some(size) if !base.is_null() => {
                    let start = base.wrapping_offset((displacement as isize).wrapping_mul(size as isize));
                    Ok(Span::dense(start.cast_mut(), total(size, count)?))
                }
                _ => self.general_span(base, displacement, count),
            }
        }
    }

    /// What [`Self::span`] gives for a predefined type with no gaps and sound arguments. With no other outcome to
    /// merge with, it stays in registers.
    ///
    /// # Safety
    /// As for [`Self::span`].
    #[inline(always)]
    pub unsafe fn plain_span(&self, base: *const u8, count: i64) -> Option<Span> {
        let size = self.dense_bytes().filter(|_| !base.is_null())?;
        // SAFETY: the caller's promise.
        Some(unsafe { Span::dense(base, size * u32::try_from(count).ok()? as usize) })
    }

    unsafe fn general_span(&self, base: *const u8, displacement: i64, count: i64) -> Result<Span> {
        let bytes = self.bytes(count)?;
        self.check_committed()?;
        if bytes == 0 {
            return Ok(Span::empty());
        }
        let (lowest, _) = self.geometry().footprint(count as usize).ok_or_else(|| bad_count(count))?;
        let shift = (displacement as isize).wrapping_mul(self.extent());
        if base.is_null() && lowest.wrapping_add(shift) < NULL_PAGE_BYTES {
            bail!(Buffer, "the buffer is null, but count is {count}");
        }
        let base = base.cast_mut().wrapping_offset(shift);
        // SAFETY: `span`'s caller vouches for these elements.
        Ok(unsafe {
            match self.layout().dense_offset(count as usize) {
                Some(offset) => Span::dense(base.wrapping_offset(offset), bytes),
                None => Span::strided(base, bytes, self.layout().clone()),
            }
        })
    }

    /// The bytes that packing `count` elements takes.
    pub fn packed_size(&self, count: i64, representation: Representation) -> Result<usize> {
        match representation {
            Representation::Native => self.bytes(count),
            Representation::External32 => total(self.external_size(), count),
        }
    }

    /// Where the packed form of `data` lies in a buffer of `room` bytes.
    fn place(&self, data: &Span, how: Representation, position: i64, room: usize) -> Result<Range<usize>> {
        let bytes = self.packed_size((data.len() / self.size().max(1)) as i64, how)?;
        ensure!(
            (0..=room as i64).contains(&position),
            Arg,
            "position is {position}, in a buffer of {room} bytes"
        );
        let start = position as usize;
        ensure!(
            bytes <= room - start,
            Truncate,
            "{bytes} bytes from position {start} pass the buffer's end at {room}"
        );
        Ok(start..start + bytes)
    }

    /// Packs `data`, a span of this datatype, into `out` at `position`, and gives the position after it.
    pub fn pack(&self, data: &Span, how: Representation, out: &Span, position: i64) -> Result<i64> {
        let place = self.place(data, how, position, out.len())?;
        match how {
            Representation::Native => data.copy_into(&out.after(place.start)),
            Representation::External32 => {
                let mut external = vec![0; place.len()];
                self.to_external(&data.to_vec(), &mut external);
                out.write(place.start, &external);
            }
        }
        Ok(place.end as i64)
    }

    /// Fills `data`, a span of this datatype, from `input` at `position`, and gives the position after that.
    pub fn unpack(&self, data: &Span, how: Representation, input: &Span, position: i64) -> Result<i64> {
        let place = self.place(data, how, position, input.len())?;
        let input = input.slice(place.start, place.len());
        match how {
            Representation::Native => input.copy_into(data),
            Representation::External32 => {
                let mut native = vec![0; data.len()];
                self.from_external(&input.to_vec(), &mut native);
                data.write(0, &native);
            }
        }
        Ok(place.end as i64)
    }
}
