//! Requests. Their state is in the runtime, so a handle is just a request's bits under the top bit.

use tutti_core::{Info, Result};

use super::{FromC, not_null};
use crate::handle::{Kind, RawHandle};

/// A request in the program's memory, which the call sets, and perhaps reads first.
pub struct RequestOut(*mut RawHandle);

impl RequestOut {
    #[inline(always)]
    pub fn set_null(&self) {
        // SAFETY: the pointer is not null, and the program promises a request there.
        unsafe { Kind::Request.store(self.0, Kind::Request.null()) }
    }
}

impl FromC<*mut RawHandle> for RequestOut {
    #[inline(always)]
    unsafe fn from_c(place: *mut RawHandle, name: &'static str) -> Result<Self> {
        not_null(place, name).map(Self)
    }
}

/// Which of a collective's three functions was called, with the arguments that only it has.
pub enum Form<'a> {
    Blocking,
    Nonblocking(RequestOut),
    Persistent(Option<&'a Info>, RequestOut),
}
