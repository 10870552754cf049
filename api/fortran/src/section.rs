//! The buffers of `mpi_f08`, which may be array sections with gaps. One without gaps is passed as it is. Otherwise
//! C gets a packed copy, or, if it may use the buffer long after the call, a datatype that skips the gaps.

use std::ffi::CStr;
use std::mem::ManuallyDrop;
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

impl Dimension {
    /// Not positive if the array is empty, or if its size is assumed, in which case it has no gaps.
    #[inline(always)]
    fn extent(&self) -> isize {
        self.upper - self.lower + 1
    }
}

/// A section without gaps is only an address, so that the usual case costs next to nothing.
pub struct Section {
    place: Place,
    runs: Option<Box<Runs>>,
}

/// Where the elements of a section with gaps are.
struct Runs {
    base: *mut u8,
    /// The length of each run of adjacent elements.
    run_bytes: usize,
    /// The extent and the stride in bytes of each dimension over the runs.
    loops: Vec<(usize, isize)>,
}

unsafe fn refuse(reason: &CStr) -> i32 {
    c::MPIX_Fortran_refuse_buffer(reason.as_ptr() as Place)
}

impl Section {
    #[inline(always)]
    pub unsafe fn new(argument: Place) -> Self {
        let descriptor = argument.cast::<Descriptor>();
        let Descriptor { base, element_bytes, rank, .. } = *descriptor;
        let dimensions = slice::from_raw_parts(descriptor.add(1).cast::<Dimension>(), rank.into());
        let mut run_bytes = element_bytes;
        for (position, dimension) in dimensions.iter().enumerate() {
            if dimension.extent() > 1 && dimension.stride * (*descriptor).span != run_bytes as isize {
                return Self {
                    place: base.cast(),
                    runs: Runs::new(base, run_bytes, &dimensions[position..], (*descriptor).span),
                };
            }
            if dimension.extent() < 1 {
                break;
            }
            run_bytes *= dimension.extent() as usize;
        }
        Self { place: sentinel::buffer(base.cast()), runs: None }
    }

    pub fn place(&self) -> Place {
        self.place
    }

    pub unsafe fn contiguous(self) -> Result<Self, i32> {
        if self.runs.is_none() {
            Ok(self)
        } else {
            Err(refuse(c"this call cannot take an array section with gaps"))
        }
    }

    #[inline(always)]
    pub unsafe fn staged(self, is_written: bool) -> Staged {
        Staged {
            place: self.place,
            packed: ManuallyDrop::new(self.runs.map(|runs| Packed::new(runs, is_written))),
        }
    }

    /// The section, given that it is `count` elements of `datatype` once its gaps are closed.
    #[inline(always)]
    pub unsafe fn described(self, count: Place, is_large: bool, datatype: Place) -> Result<Described, i32> {
        let (count, datatype) = (if is_large { long(count) } else { int(count).into() }, int(datatype));
        let (count, datatype, is_ours) = match self.runs {
            Some(runs) if count > 0 => (1, runs.datatype(count as usize, datatype)?, true),
            _ => (count, datatype, false),
        };
        Ok(Described { place: self.place, count, datatype, is_ours })
    }
}

impl Runs {
    /// `None` if the section is empty.
    #[cold]
    fn new(base: *mut u8, run_bytes: usize, dimensions: &[Dimension], span: isize) -> Option<Box<Self>> {
        let extent =
            |dimension: &Dimension| usize::try_from(dimension.extent()).ok().filter(|&extent| extent > 0);
        let loops = dimensions.iter().map(|dimension| Some((extent(dimension)?, dimension.stride * span)));
        Some(Box::new(Self { base, run_bytes, loops: loops.collect::<Option<_>>()? }))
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

    unsafe fn datatype(&self, count: usize, element: i32) -> Result<i32, i32> {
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

/// The packed copy of a section with gaps, which goes back as this drops.
struct Packed {
    runs: Box<Runs>,
    /// Aligned for any element.
    copy: Vec<u128>,
    is_written: bool,
}

impl Packed {
    #[cold]
    unsafe fn new(runs: Box<Runs>, is_written: bool) -> Box<Self> {
        let copy = vec![0; (runs.offsets().len() * runs.run_bytes).div_ceil(size_of::<u128>())];
        let mut packed = Box::new(Self { runs, copy, is_written });
        packed.for_each_run(|run, copy, bytes| ptr::copy_nonoverlapping(run, copy, bytes));
        packed
    }

    fn for_each_run(&mut self, action: impl Fn(*mut u8, *mut u8, usize)) {
        let (Runs { base, run_bytes, .. }, copy) = (&*self.runs, self.copy.as_mut_ptr().cast::<u8>());
        for (run, offset) in self.runs.offsets().enumerate() {
            action(base.wrapping_offset(offset), copy.wrapping_add(run * run_bytes), *run_bytes);
        }
    }
}

impl Drop for Packed {
    fn drop(&mut self) {
        if self.is_written {
            // SAFETY: the runs are the program's array, and the copy was sized to hold them all.
            self.for_each_run(|run, copy, bytes| unsafe { ptr::copy_nonoverlapping(copy, run, bytes) });
        }
    }
}

pub struct Staged {
    place: Place,
    /// Dropped by hand, so that a section without gaps pays for a test and not for a call.
    packed: ManuallyDrop<Option<Box<Packed>>>,
}

impl Staged {
    #[inline(always)]
    pub fn place(&mut self) -> Place {
        self.packed.as_mut().map_or(self.place, |packed| packed.copy.as_mut_ptr().cast())
    }

    /// Keeps the copy until the request completes, if `code` says that there is one.
    pub unsafe fn keep_until(mut self, request: Place, code: i32) -> i32 {
        extern "C" fn release(_: Box<Packed>) -> i32 {
            c::MPI_SUCCESS
        }
        match self.packed.take() {
            Some(packed) if code == c::MPI_SUCCESS => {
                c::MPIX_Fortran_after(request, release as Place, Box::into_raw(packed).cast())
            }
            _ => code,
        }
    }
}

impl Drop for Staged {
    #[inline(always)]
    fn drop(&mut self) {
        if let Some(packed) = self.packed.take() {
            drop(packed);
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
