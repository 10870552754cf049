//! The program's buffers. Sentinels are told apart before a pointer is ever followed.

use tutti_actors::Span;
use tutti_core::{Class, Datatype, Error, Result};

use super::FromC;
use crate::constants::{Constant, MPI_IN_PLACE};
use crate::handle::Handle;

#[derive(Clone, Copy)]
pub struct Buffer {
    base: *mut u8,
    name: &'static str,
}

impl Buffer {
    #[inline(always)]
    pub fn is(self, sentinel: Constant) -> bool {
        self.base.addr() == sentinel.address()
    }

    #[inline(always)]
    pub fn is_in_place(self) -> bool {
        self.is(MPI_IN_PLACE)
    }

    /// The address, where `MPI_IN_PLACE` is not allowed. `MPI_BOTTOM` is null.
    #[inline(always)]
    pub fn base(self) -> Result<*mut u8> {
        if self.is_in_place() { Err(misplaced(self.name)) } else { Ok(self.base) }
    }

    /// The buffer as an argument of the type that the call's other arguments say it has.
    pub fn holding<Raw, T: FromC<*mut Raw>>(self) -> Result<T> {
        // SAFETY: the program promises that type there.
        unsafe { T::from_c(self.base()?.cast(), self.name) }
    }

    /// The elements that the call's own count and datatype describe.
    #[inline(always)]
    pub fn span(self, count: i64, datatype: &Datatype) -> Result<Span> {
        // SAFETY: the program promises this memory until the operation completes.
        unsafe { datatype.span(self.base()?, count) }
    }

    /// As `span`, for the usual arguments only, and some 5 ns sooner in a call that has several buffers.
    #[inline(always)]
    pub fn plain(self, count: i64, datatype: &Datatype) -> Option<Span> {
        // SAFETY: as in `span`.
        if self.is_in_place() { None } else { unsafe { datatype.plain_span(self.base, count) } }
    }

    /// As `span`, but an empty message needs no datatype. The usual MPIs allow that, and programs rely on it.
    #[inline(always)]
    pub fn message(self, count: i64, datatype: Handle<Datatype>) -> Result<Span> {
        match datatype.get() {
            Ok(datatype) => self.span(count, datatype),
            Err(_) if count == 0 && datatype.is_null() => Ok(Span::empty()),
            Err(error) => Err(error),
        }
    }

    /// The same, `displacement` extents further on.
    pub fn span_at(self, displacement: i64, count: i64, datatype: &Datatype) -> Result<Span> {
        // SAFETY: as in `span`.
        unsafe { datatype.span_at(self.base()?, displacement, count) }
    }

    /// The same, `displacement` bytes further on.
    pub fn span_at_byte(self, displacement: i64, count: i64, datatype: &Datatype) -> Result<Span> {
        // A null buffer is a mistake unless the displacement or the datatype holds an address.
        if displacement < 4096 {
            self.span(count, datatype)?;
        }
        Self { base: self.base()?.wrapping_offset(displacement as isize), ..self }.span(count, datatype)
    }
}

#[cold]
fn misplaced(name: &str) -> Error {
    Error::new(Class::Buffer, format_args!("{name} cannot be MPI_IN_PLACE here"))
}

impl FromC<*mut u8> for Buffer {
    #[inline(always)]
    unsafe fn from_c(base: *mut u8, name: &'static str) -> Result<Self> {
        Ok(Self { base, name })
    }
}
