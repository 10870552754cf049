//! The exports, generated from the table. Each converts its arguments, calls its body and ends its [`Call`].
#![allow(unsafe_code, unused_labels, unused_variables, clippy::all, clippy::undocumented_unsafe_blocks)]

use std::ffi::c_char;

use tutti_core::{Datatype, recording};

use crate::argument::{Form, FromC, RawStatus};
use crate::boundary::{Call, Owner};
use crate::calls;
use crate::handle::{Kind, Object, RawHandle};

macro_rules! argument {
    ($call:lifetime, $name:ident) => {
        // SAFETY: the standard makes the program pass what the table says.
        match unsafe { FromC::from_c($name, stringify!($name)) } {
            Ok(converted) => converted,
            Err(error) => break $call Err(error.into()),
        }
    };
}

/// Adds a buffer to the call that is being recorded. The body reports bad arguments.
#[cold]
fn count_bytes(count: i64, datatype: RawHandle) {
    let bytes = Datatype::table().get(datatype.0).and_then(|datatype| datatype.bytes(count).ok());
    drop(recording::call("", bytes.unwrap_or(0)));
}

include!(concat!(env!("OUT_DIR"), "/exports.rs"));
