//! Generalized requests.
#![allow(unsafe_code)]

use std::sync::Arc;

use tutti_core::request::Generalized;
use tutti_core::{Request, Status};

use crate::prelude::*;
use crate::process::runtime;

struct Callbacks {
    query: Option<unsafe extern "C" fn(usize, *mut RawStatus) -> i32>,
    free: Option<unsafe extern "C" fn(usize) -> i32>,
    cancel: Option<unsafe extern "C" fn(usize, i32) -> i32>,
    state: usize,
}

fn outcome(which: &str, code: Option<i32>) -> Result<()> {
    match code {
        None | Some(0) => Ok(()),
        Some(code) => Err(Error::from_callback(&format!("a generalized request's {which} callback"), code)),
    }
}

impl Generalized for Callbacks {
    fn query(&self) -> (Status, Option<Error>) {
        // SAFETY: the arguments are those that the standard prescribes.
        let (status, code) = StatusIn::lend(|raw| self.query.map(|query| unsafe { query(self.state, raw) }));
        (status, outcome("query", code).err())
    }

    fn free(&self) -> Result<()> {
        // SAFETY: as in `query`.
        outcome("free", self.free.map(|free| unsafe { free(self.state) }))
    }

    fn cancel(&self, is_complete: bool) -> Result<()> {
        // SAFETY: as in `query`.
        outcome("cancel", self.cancel.map(|cancel| unsafe { cancel(self.state, is_complete.into()) }))
    }
}

pub fn grequest_start(
    query: Callback,
    free: Callback,
    cancel: Callback,
    state: usize,
    request: RequestOut,
) -> Result<()> {
    // SAFETY: the fields have the standard's types.
    let callbacks =
        unsafe { Callbacks { query: query.cast(), free: free.cast(), cancel: cancel.cast(), state } };
    request.give(runtime()?.generalized(Arc::new(callbacks)))
}

pub fn grequest_complete(request: Request) -> Result<()> {
    runtime()?.complete_generalized(request)
}
