//! Arguments that C wants in another form. A holder gives C a `place`, and hands any result back as it drops.

use std::ffi::CStr;
use std::{ptr, slice};

use crate::{Place, c, sentinel};

#[inline(always)]
pub unsafe fn int(place: Place) -> i32 {
    place.cast::<i32>().read()
}

#[inline(always)]
pub unsafe fn long(place: Place) -> i64 {
    place.cast::<i64>().read_unaligned()
}

#[inline(always)]
pub unsafe fn put<T>(place: Place, value: T) {
    place.cast::<T>().write_unaligned(value);
}

#[inline(always)]
pub fn place_of<T>(value: &mut T) -> Place {
    ptr::from_mut(value).cast()
}

/// `ierror` is optional in `mpi_f08`.
#[inline(always)]
pub unsafe fn finish(ierror: Place, code: i32) {
    if !ierror.is_null() {
        put(ierror, code);
    }
}

/// `count` may be `MPI_UNDEFINED`, and so may a lone index.
pub unsafe fn count_from_one(indices: Place, count: i32, code: i32) {
    if count == 1 || code == c::MPI_SUCCESS || code == c::MPI_ERR_IN_STATUS {
        let indices = slice::from_raw_parts_mut(indices.cast::<i32>(), count.max(0) as usize);
        indices.iter_mut().filter(|index| **index >= 0).for_each(|index| *index = index.wrapping_add(1));
    }
}

/// A string without its padding, and with a terminator.
pub struct TextIn(Vec<u8>);

impl TextIn {
    pub unsafe fn new(first: Place, length: usize, keeps_leading_blanks: bool) -> Self {
        // Older compilers pass the length as 32 bits.
        let text = if length as u32 == 0 {
            &[]
        } else {
            slice::from_raw_parts(first.cast::<u8>(), length as u32 as usize)
        };
        let text = if keeps_leading_blanks { text.trim_ascii_end() } else { text.trim_ascii() };
        Self([text, &[0]].concat())
    }

    pub fn is_blank(&self) -> bool {
        self.0.len() == 1
    }

    pub fn place(&mut self) -> Place {
        self.0.as_mut_ptr().cast()
    }
}

/// Room for the longest string that C returns. If C writes none, the program's is left alone.
pub struct TextOut {
    into: *mut [u8],
    room: Vec<u8>,
}

impl TextOut {
    /// No byte of UTF-8 has this value.
    const UNWRITTEN: u8 = 0xff;

    pub unsafe fn new(first: Place, length: usize) -> Self {
        let room = vec![Self::UNWRITTEN; c::MPI_MAX_LIBRARY_VERSION_STRING as usize];
        Self { into: ptr::slice_from_raw_parts_mut(first.cast(), length as u32 as usize), room }
    }

    pub fn place(&mut self) -> Place {
        self.room.as_mut_ptr().cast()
    }
}

impl Drop for TextOut {
    fn drop(&mut self) {
        let Ok(text) = CStr::from_bytes_until_nul(&self.room) else { return };
        let padded = text.to_bytes().iter().chain(std::iter::repeat(&b' '));
        // SAFETY: `new` was given the program's string.
        unsafe { &mut *self.into }.iter_mut().zip(padded).for_each(|(into, byte)| *into = *byte);
    }
}

/// A string's length, which C counts with the terminator. Zero asks for the length in both languages.
pub struct Room(Place, i32);

impl Room {
    pub unsafe fn new(length: Place) -> Self {
        Self(length, int(length).saturating_add((int(length) > 0).into()))
    }

    pub fn place(&mut self) -> Place {
        place_of(&mut self.1)
    }
}

impl Drop for Room {
    fn drop(&mut self) {
        // SAFETY: `new` was given the program's integer.
        unsafe { put(self.0, self.1 - i32::from(self.1 > 0)) }
    }
}

/// A default integer that is 64 bits in C. An address loses its high half, which leaves differences right.
pub struct Widened(Place, i64);

impl Widened {
    pub unsafe fn new(integer: Place) -> Self {
        Self(integer, int(integer).cast_unsigned().into())
    }

    pub fn place(&mut self) -> Place {
        place_of(&mut self.1)
    }
}

impl Drop for Widened {
    fn drop(&mut self) {
        // SAFETY: `new` was given the program's integer.
        unsafe { put(self.0, self.1 as i32) }
    }
}

pub struct WidenedArray(Vec<i64>);

impl WidenedArray {
    pub unsafe fn new(first: Place, count: i32) -> Self {
        Self((0..count.max(0) as usize).map(|index| first.cast::<i32>().add(index).read().into()).collect())
    }

    pub fn place(&mut self) -> Place {
        self.0.as_mut_ptr().cast()
    }
}

/// The address of a detached buffer. Only `mpi_f08` returns it, and the others pass null here.
pub struct Detached(Place, Place);

impl Detached {
    pub unsafe fn new(into: Place) -> Self {
        Self(into, ptr::null_mut())
    }

    pub fn place(&mut self) -> Place {
        place_of(&mut self.1)
    }
}

impl Drop for Detached {
    fn drop(&mut self) {
        if !self.0.is_null() {
            // SAFETY: `new` was given the program's pointer.
            unsafe { put(self.0, sentinel::detached(self.1)) }
        }
    }
}
