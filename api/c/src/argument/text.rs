//! Strings.

use std::ffi::{CStr, c_char};

use tutti_core::{Result, bail};

use super::{FromC, not_null};

/// A string that is checked only when it is used, for an argument that not every rank needs.
#[derive(Clone, Copy)]
pub struct Text {
    first: *mut c_char,
    name: &'static str,
}

impl Text {
    pub fn bytes<'a>(self) -> Result<&'a CStr> {
        // SAFETY: the pointer is not null, and the program promises a string there.
        not_null(self.first, self.name).map(|first| unsafe { CStr::from_ptr(first) })
    }

    pub fn get<'a>(self) -> Result<&'a str> {
        let bytes = self.bytes()?;
        bytes.to_str().or_else(|_| bail!(Arg, "{} is {bytes:?}, which is not UTF-8", self.name))
    }
}

impl FromC<*mut c_char> for Text {
    unsafe fn from_c(first: *mut c_char, name: &'static str) -> Result<Self> {
        Ok(Self { first, name })
    }
}

impl FromC<*mut c_char> for &CStr {
    unsafe fn from_c(first: *mut c_char, name: &'static str) -> Result<Self> {
        Text { first, name }.bytes()
    }
}

impl FromC<*mut c_char> for &str {
    unsafe fn from_c(first: *mut c_char, name: &'static str) -> Result<Self> {
        Text { first, name }.get()
    }
}

/// Room for a string in the program's memory.
pub struct TextOut(*mut c_char);

impl TextOut {
    /// Writes as much as fits in `capacity` bytes with its terminator, and returns that length.
    pub fn set(&self, text: &str, capacity: impl Into<i32>) -> i32 {
        let Ok(room) = usize::try_from(capacity.into().saturating_sub(1)) else { return 0 };
        let length = text.len().min(room);
        // SAFETY: the pointer is not null, and the program promises `capacity` bytes there.
        unsafe {
            self.0.copy_from(text.as_ptr().cast(), length);
            self.0.add(length).write(0);
        }
        length as i32
    }
}

impl FromC<*mut c_char> for TextOut {
    unsafe fn from_c(raw: *mut c_char, name: &'static str) -> Result<Self> {
        not_null(raw, name).map(Self)
    }
}
