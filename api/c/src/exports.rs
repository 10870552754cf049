//! The exports, generated from the table. Each converts its arguments, calls its body and ends its [`Call`].
#![allow(unsafe_code, unused_labels, unused_variables, clippy::all, clippy::undocumented_unsafe_blocks)]

use std::ffi::c_char;

use crate::argument::{Form, FromC, RawStatus};
use crate::boundary::{Call, Owner};
use crate::calls;
use crate::handle::{Kind, RawHandle};

macro_rules! argument {
    ($call:lifetime, $name:ident) => {
        // SAFETY: the standard makes the program pass what the table says.
        match unsafe { FromC::from_c($name, stringify!($name)) } {
            Ok(converted) => converted,
            Err(error) => break $call Err(error.into()),
        }
    };
}

include!(concat!(env!("OUT_DIR"), "/exports.rs"));
