//! Numbers and callbacks, by value and by pointer.

use tutti_core::{Result, bail};

use super::{FromC, not_null};
use crate::constants::{MPI_DUP_FN, MPI_UNDEFINED};

macro_rules! by_value {
    ($($raw:ty => $converted:ty, $convert:expr;)*) => {$(
        impl FromC<$raw> for $converted {
            #[inline(always)]
            unsafe fn from_c(raw: $raw, _: &'static str) -> Result<Self> {
                Ok($convert(raw))
            }
        }
    )*};
}

by_value! {
    i32 => i32, i32::from;
    i32 => i64, i64::from;
    i64 => i64, i64::from;
    i32 => bool, |raw| raw != 0;
    usize => usize, usize::from;
    usize => Callback, Callback;
}

/// One value in the program's memory.
pub struct Out<T>(*mut T);

impl<T: Copy> Out<T> {
    #[inline(always)]
    pub fn get(&self) -> T {
        // SAFETY: the pointer is not null, and the program promises a `T` there.
        unsafe { self.0.read_unaligned() }
    }

    /// An `Out<i32>` also takes a `bool` or a `Constant`.
    #[inline(always)]
    pub fn set(&self, value: impl Into<T>) {
        // SAFETY: as in `get`.
        unsafe { self.0.write_unaligned(value.into()) }
    }

    /// `set`, as a body's last word.
    #[inline(always)]
    pub fn give(&self, value: impl Into<T>) -> Result<()> {
        self.set(value);
        Ok(())
    }
}

impl<T> FromC<*mut T> for Out<T> {
    #[inline(always)]
    unsafe fn from_c(raw: *mut T, name: &'static str) -> Result<Self> {
        not_null(raw, name).map(Self)
    }
}

/// A number in the program's memory that is 32 bits in one form of the call and 64 in another.
pub enum CountOut {
    Narrow(Out<i32>, &'static str),
    Wide(Out<i64>),
}

impl CountOut {
    pub fn get(&self) -> i64 {
        match self {
            Self::Narrow(out, _) => out.get().into(),
            Self::Wide(out) => out.get(),
        }
    }

    /// A value that does not fit is an error.
    pub fn set(&self, value: i64) -> Result<()> {
        match (self, i32::try_from(value)) {
            (Self::Wide(out), _) => out.give(value),
            (Self::Narrow(out, _), Ok(value)) => out.give(value),
            (Self::Narrow(_, name), Err(_)) => {
                bail!(ValueTooLarge, "{name} would be {value}, which needs the call's large-count form")
            }
        }
    }

    /// `None`, or a value that does not fit, becomes `MPI_UNDEFINED`.
    pub fn set_or_undefined(&self, value: Option<i64>) {
        let undefined = MPI_UNDEFINED.get();
        match self {
            Self::Narrow(out, _) => {
                out.set(value.and_then(|value| value.try_into().ok()).unwrap_or(undefined))
            }
            Self::Wide(out) => out.set(value.unwrap_or(undefined.into())),
        }
    }
}

impl FromC<*mut i32> for CountOut {
    unsafe fn from_c(raw: *mut i32, name: &'static str) -> Result<Self> {
        Ok(Self::Narrow(Out(not_null(raw, name)?), name))
    }
}

impl FromC<*mut i64> for CountOut {
    unsafe fn from_c(raw: *mut i64, name: &'static str) -> Result<Self> {
        Ok(Self::Wide(Out(not_null(raw, name)?)))
    }
}

/// A function of the program. Pass it a handle as `Handle::bits`, by value or behind a pointer.
#[derive(Clone, Copy)]
pub struct Callback(usize);

impl Callback {
    /// `None` for a null pointer, which the `NULL_..._FN` constants are. The `DUP_FN` constants become a real
    /// function in both ABIs.
    ///
    /// # Safety
    /// `F` is the `unsafe extern "C" fn` type that the standard gives this parameter.
    pub unsafe fn cast<F: Copy>(self) -> Option<F> {
        const { assert!(size_of::<F>() == size_of::<usize>()) };
        let duplicate = crate::symbols::duplicate_attribute as *const () as usize;
        let address = if self.0 == MPI_DUP_FN.address() { duplicate } else { self.0 };
        // SAFETY: the caller's promise.
        (address != 0).then(|| unsafe { std::mem::transmute_copy(&address) })
    }
}
