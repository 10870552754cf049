//! The buffers of `mpi_f08`, which may be array sections with gaps. One without gaps is passed as it is. Otherwise
//! C gets a packed copy, or, if it may use the buffer long after the call, a datatype that skips the gaps.

use std::ffi::CStr;
use std::{ptr, slice};

use crate::convert::{int, long, place_of};
use crate::{Place, c, sentinel};

/// How gfortran passes an assumed-rank argument, since its version 8. The dimensions follow.
#[repr(C)]
pub struct Descriptor {
    base: *mut u8,
    offset: isize,
    pub element_bytes: usize,
    version: i32,
    rank: u8,
    type_and_attributes: [u8; 3],
    /// The bytes in a stride of one.
    span: isize,
}

#[repr(C)]
struct Dimension {
    stride: isize,
    lower: isize,
    upper: isize,
}

pub struct Section {
    base: *mut u8,
    /// The length of each run of adjacent elements.
    run_bytes: usize,
    /// The extent and the stride in bytes of each dimension over the runs. It is empty if there are no gaps.
    loops: Vec<(usize, isize)>,
}

unsafe fn refuse(reason: &CStr) -> i32 {
    c::MPIX_Fortran_refuse_buffer(reason.as_ptr() as Place)
}

impl Section {
    #[inline]
    pub unsafe fn new(argument: Place) -> Self {
        let descriptor = argument.cast::<Descriptor>();
        let Descriptor { base, element_bytes, rank, .. } = *descriptor;
        let dimensions = slice::from_raw_parts(descriptor.add(1).cast::<Dimension>(), rank.into());
        let mut section = Self { base, run_bytes: element_bytes, loops: Vec::new() };
        for &Dimension { stride, lower, upper } in dimensions {
            let (extent, stride) = (upper - lower + 1, stride * (*descriptor).span);
            match extent {
                // It is empty, or it has an assumed size and so no gaps.
                ..=0 => return Self { loops: Vec::new(), ..section },
                1 => {}
                _ if section.loops.is_empty() && stride == section.run_bytes as isize => {
                    section.run_bytes *= extent as usize
                }
                _ => section.loops.push((extent as usize, stride)),
            }
        }
        section
    }

    #[inline]
    pub fn place(&mut self) -> Place {
        sentinel::buffer(self.base.cast())
    }

    /// Where each run begins, in array element order.
    fn offsets(&self) -> impl ExactSizeIterator<Item = isize> {
        (0..self.loops.iter().map(|&(extent, _)| extent).product()).map(|run: usize| {
            let step = |(rest, offset), &(extent, stride)| {
                (rest / extent, offset + (rest % extent) as isize * stride)
            };
            self.loops.iter().fold((run, 0), step).1
        })
    }

    pub unsafe fn contiguous(self) -> Result<Self, i32> {
        if self.loops.is_empty() {
            Ok(self)
        } else {
            Err(refuse(c"this call cannot take an array section with gaps"))
        }
    }

    #[inline]
    pub unsafe fn staged(self, is_written: bool) -> Staged {
        let mut staged = Staged { section: self, copy: Vec::new(), is_written };
        if !staged.section.loops.is_empty() {
            let bytes = staged.section.offsets().len() * staged.section.run_bytes;
            staged.copy = vec![0; bytes.div_ceil(size_of::<u128>())];
            staged.for_each_run(|run, packed, bytes| packed.copy_from_nonoverlapping(run, bytes));
        }
        staged
    }

    /// The section, given that it is `count` elements of `datatype` once its gaps are closed.
    #[inline]
    pub unsafe fn described(
        mut self,
        count: Place,
        is_large: bool,
        datatype: Place,
    ) -> Result<Described, i32> {
        let count = if is_large { long(count) } else { int(count).into() };
        let described = Described { place: self.place(), count, datatype: int(datatype), is_ours: false };
        if self.loops.is_empty() || count <= 0 {
            return Ok(described);
        }
        let datatype = self.datatype_over_runs(count as usize, described.datatype)?;
        Ok(Described { place: described.place, count: 1, datatype, is_ours: true })
    }

    unsafe fn datatype_over_runs(&self, count: usize, element: i32) -> Result<i32, i32> {
        let check = |code| if code == c::MPI_SUCCESS { Ok(()) } else { Err(code) };
        let (mut lower, mut extent, mut size, mut made) = (0i64, 0i64, 0i64, 0i32);
        check(c::MPI_Type_get_extent(element, place_of(&mut lower), place_of(&mut extent)))?;
        check(c::MPI_Type_size_c(element, place_of(&mut size)))?;
        let (element, count, per_run) = match extent as usize {
            bytes @ 1.. if self.run_bytes.is_multiple_of(bytes) => (element, count, self.run_bytes / bytes),
            bytes if lower == 0 && size == extent => (c::MPI_BYTE, count * bytes, self.run_bytes),
            _ => return Err(refuse(c"the datatype has holes and straddles the array section's gaps")),
        };
        let mut offsets: Vec<isize> = self.offsets().take(count.div_ceil(per_run)).collect();
        if offsets.len() * per_run < count {
            return Err(refuse(c"count is more than the array section holds"));
        }
        let mut lengths: Vec<usize> =
            (0..offsets.len()).map(|run| per_run.min(count - run * per_run)).collect();
        let (runs, lengths, offsets) = (offsets.len() as i64, lengths.as_mut_ptr(), offsets.as_mut_ptr());
        check(c::MPI_Type_create_hindexed_c(
            runs,
            lengths.cast(),
            offsets.cast(),
            element,
            place_of(&mut made),
        ))?;
        check(c::MPI_Type_commit(place_of(&mut made))).map(|()| made)
    }
}

/// A section and, if it has gaps, its packed copy, which goes back as this drops.
pub struct Staged {
    section: Section,
    /// Aligned for any element.
    copy: Vec<u128>,
    is_written: bool,
}

impl Staged {
    fn for_each_run(&mut self, action: impl Fn(*mut u8, *mut u8, usize)) {
        let (Section { base, run_bytes, .. }, packed) = (&self.section, self.copy.as_mut_ptr().cast::<u8>());
        for (run, offset) in self.section.offsets().enumerate() {
            action(base.wrapping_offset(offset), packed.wrapping_add(run * run_bytes), *run_bytes);
        }
    }

    #[inline]
    pub fn place(&mut self) -> Place {
        if self.copy.is_empty() { self.section.place() } else { self.copy.as_mut_ptr().cast() }
    }

    /// Keeps the copy until the request completes, if `code` says that there is one.
    pub unsafe fn keep_until(self, request: Place, code: i32) -> i32 {
        unsafe extern "C" fn release(staged: *mut Staged) -> i32 {
            drop(Box::from_raw(staged));
            c::MPI_SUCCESS
        }
        if self.copy.is_empty() || code != c::MPI_SUCCESS {
            return code;
        }
        c::MPIX_Fortran_after(request, release as Place, Box::into_raw(Box::new(self)).cast())
    }
}

impl Drop for Staged {
    #[inline]
    fn drop(&mut self) {
        if self.is_written && !self.copy.is_empty() {
            // SAFETY: the runs are the program's array, and the copy was sized to hold them all.
            self.for_each_run(|run, packed, bytes| unsafe { ptr::copy_nonoverlapping(packed, run, bytes) });
        }
    }
}

pub struct Described {
    place: Place,
    /// Its low half is the count as a default integer.
    count: i64,
    datatype: i32,
    is_ours: bool,
}

impl Described {
    pub fn place(&self) -> Place {
        self.place
    }

    pub fn count_and_datatype(&mut self) -> (Place, Place) {
        (place_of(&mut self.count), place_of(&mut self.datatype))
    }
}

impl Drop for Described {
    #[inline]
    fn drop(&mut self) {
        if self.is_ours {
            // SAFETY: the handle is ours. An operation that uses it keeps what it needs.
            unsafe { c::MPI_Type_free(place_of(&mut self.datatype)) };
        }
    }
}
