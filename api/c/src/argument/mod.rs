//! The types that bodies take. Each is made by an export from what the program passed, and is safe to use
//! during that call because the standard binds the program to what the table says.
#![allow(unsafe_code)]

mod array;
mod blocks;
mod buffer;
mod envelope;
mod request;
mod scalar;
mod status;
mod text;

pub use array::{Array, Counts, Length};
pub use blocks::role;
pub use buffer::Buffer;
pub(crate) use request::live_request;
pub use request::{Form, RequestOut, Requests};
pub use scalar::{Callback, CountOut, Out};
pub(crate) use status::StatusFields;
pub use status::{RawStatus, StatusIn, StatusOut};
pub use text::{Text, TextOut};
use tutti_core::{Class, Error, Result};

pub trait FromC<Raw>: Sized {
    /// # Safety
    /// `raw` is what the program passed for the parameter `name`, and the result does not outlive the call.
    unsafe fn from_c(raw: Raw, name: &'static str) -> Result<Self>;
}

impl<Raw, T: FromC<*mut Raw>> FromC<*mut Raw> for Option<T> {
    #[inline]
    unsafe fn from_c(raw: *mut Raw, name: &'static str) -> Result<Self> {
        // SAFETY: the caller's promise.
        if raw.is_null() { Ok(None) } else { unsafe { T::from_c(raw, name) }.map(Some) }
    }
}

impl<Raw> FromC<*mut Raw> for *mut Raw {
    unsafe fn from_c(raw: *mut Raw, _: &'static str) -> Result<Self> {
        Ok(raw)
    }
}

#[inline(always)]
pub(crate) fn not_null<T>(pointer: *mut T, name: &str) -> Result<*mut T> {
    if pointer.is_null() { Err(null_pointer(name)) } else { Ok(pointer) }
}

#[cold]
fn null_pointer(name: &str) -> Error {
    Error::new(Class::Arg, format_args!("{name} is a null pointer"))
}
