//! Arrays. C does not pass their lengths, so a body gives the one that the standard prescribes, and no other.
//! An array is looked at only when the body asks, and an empty one may be a null pointer.

use std::borrow::Cow;
use std::fmt::Display;
use std::slice;

use tutti_core::{Result, bail};

use super::{FromC, not_null};
use crate::constants::Constant;

/// An integer that gives an array's length.
pub trait Length: Copy + Display + TryInto<u32> {
    #[inline(always)]
    fn checked(self, array: &str) -> Result<usize> {
        match self.try_into() {
            Ok(length) => Ok(length as usize),
            Err(_) => bail!(Count, "{array} cannot have {self} elements"),
        }
    }
}

impl Length for i32 {}
impl Length for i64 {}
impl Length for u32 {}
impl Length for usize {}

#[derive(Clone, Copy)]
pub struct Array<T> {
    first: *mut T,
    name: &'static str,
}

impl<T> Array<T> {
    pub fn name(&self) -> &'static str {
        self.name
    }

    pub fn pointer(&self) -> *mut T {
        self.first
    }

    pub fn is_null(&self) -> bool {
        self.first.is_null()
    }

    /// Whether the program passed a sentinel, such as `MPI_UNWEIGHTED`.
    pub fn is(&self, sentinel: Constant) -> bool {
        self.first.addr() == sentinel.address()
    }

    #[inline]
    fn extent(&self, length: impl Length) -> Result<(*mut T, usize)> {
        match length.checked(self.name)? {
            0 => Ok((std::ptr::dangling_mut(), 0)),
            // No program has memory in the first page, where the sentinels are.
            _ if (1..4096).contains(&self.first.addr()) => {
                bail!(Arg, "{} is {:p}, and should have {length} elements", self.name, self.first)
            }
            length => Ok((not_null(self.first, self.name)?, length)),
        }
    }

    #[inline]
    pub fn get<'a>(&self, length: impl Length) -> Result<&'a [T]> {
        // SAFETY: the pointer is not null, and the program promises this many elements.
        self.extent(length).map(|(first, length)| unsafe { slice::from_raw_parts(first, length) })
    }

    #[inline]
    pub fn get_mut<'a>(&self, length: impl Length) -> Result<&'a mut [T]> {
        // SAFETY: as in `get`; the standard forbids an output to overlap another argument.
        self.extent(length).map(|(first, length)| unsafe { slice::from_raw_parts_mut(first, length) })
    }

    /// Sets the first elements.
    pub fn set(&self, values: impl IntoIterator<Item = T, IntoIter: ExactSizeIterator>) -> Result<()> {
        let values = values.into_iter();
        self.get_mut(values.len())?.iter_mut().zip(values).for_each(|(place, value)| *place = value);
        Ok(())
    }
}

impl<T> Array<*mut T> {
    /// The pointers before the first null one, as in `argv`. A null array is empty.
    pub fn until_null(&self) -> Vec<*mut T> {
        // SAFETY: the program promises that a null pointer ends the array.
        let element = |index| (!self.is_null()).then(|| unsafe { self.first.add(index).read() });
        (0..).map_while(element).take_while(|pointer| !pointer.is_null()).collect()
    }
}

impl<T> FromC<*mut T> for Array<T> {
    #[inline(always)]
    unsafe fn from_c(first: *mut T, name: &'static str) -> Result<Self> {
        Ok(Self { first, name })
    }
}

/// An array of numbers that are 32 bits in one form of the call and 64 in another.
#[derive(Clone, Copy)]
pub enum Counts {
    Narrow(Array<i32>),
    Wide(Array<i64>),
}

impl Counts {
    pub fn get<'a>(&self, length: impl Length) -> Result<Cow<'a, [i64]>> {
        Ok(match self {
            Self::Narrow(array) => array.get(length)?.iter().copied().map(i64::from).collect(),
            Self::Wide(array) => array.get(length)?.into(),
        })
    }
}

impl FromC<*mut i32> for Counts {
    unsafe fn from_c(first: *mut i32, name: &'static str) -> Result<Self> {
        Ok(Self::Narrow(Array { first, name }))
    }
}

impl FromC<*mut i64> for Counts {
    unsafe fn from_c(first: *mut i64, name: &'static str) -> Result<Self> {
        Ok(Self::Wide(Array { first, name }))
    }
}
