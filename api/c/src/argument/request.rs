//! Requests. Their state is in the runtime, so a handle is just a request's bits under the top bit.

use tutti_core::{Info, Request, Result};

use super::{Array, FromC, Length, not_null};
use crate::handle::{Kind, RawHandle};

const LIVE: u32 = 1 << 31;

#[inline(always)]
pub(crate) fn live_request(raw: RawHandle) -> Option<Request> {
    (raw.0 >= LIVE).then(|| Request::from_bits(raw.0))
}

/// `None` for the null request.
#[inline(always)]
fn decode(raw: RawHandle, name: &str) -> Result<Option<Request>> {
    match live_request(raw) {
        Some(request) => Ok(Some(request)),
        _ if raw == Kind::Request.null() => Ok(None),
        _ => Err(Kind::Request.invalid(name, raw)),
    }
}

impl FromC<RawHandle> for Option<Request> {
    #[inline]
    unsafe fn from_c(raw: RawHandle, name: &'static str) -> Result<Self> {
        decode(raw, name)
    }
}

impl FromC<RawHandle> for Request {
    #[inline]
    unsafe fn from_c(raw: RawHandle, name: &'static str) -> Result<Self> {
        decode(raw, name)?.ok_or_else(|| Kind::Request.invalid(name, raw))
    }
}

/// A request in the program's memory, which the call sets, and perhaps reads first.
pub struct RequestOut(*mut RawHandle);

impl RequestOut {
    #[inline(always)]
    fn raw(&self) -> RawHandle {
        // SAFETY: the pointer is not null, and the program promises a request there.
        unsafe { self.0.read() }
    }

    #[inline(always)]
    fn set_raw(&self, raw: RawHandle) {
        // SAFETY: as in `raw`.
        unsafe { Kind::Request.store(self.0, raw) }
    }

    /// `None` for the null request.
    #[inline(always)]
    pub fn get(&self) -> Result<Option<Request>> {
        decode(self.raw(), "request")
    }

    #[inline]
    pub fn get_not_null(&self) -> Result<Request> {
        self.get()?.ok_or_else(|| Kind::Request.invalid("request", self.raw()))
    }

    #[inline(always)]
    pub fn set(&self, request: Request) {
        self.set_raw(RawHandle(request.to_bits() | LIVE));
    }

    /// `set`, as a body's last word.
    #[inline(always)]
    pub fn give(&self, request: Request) -> Result<()> {
        self.set(request);
        Ok(())
    }

    #[inline(always)]
    pub fn set_null(&self) {
        self.set_raw(Kind::Request.null());
    }
}

impl FromC<*mut RawHandle> for RequestOut {
    #[inline(always)]
    unsafe fn from_c(place: *mut RawHandle, name: &'static str) -> Result<Self> {
        not_null(place, name).map(Self)
    }
}

/// An array of requests.
#[derive(Clone, Copy)]
pub struct Requests {
    first: *mut RawHandle,
    count: usize,
}

#[allow(clippy::len_without_is_empty)]
impl Requests {
    #[inline(always)]
    pub fn new(array: Array<RawHandle>, count: impl Length) -> Result<Self> {
        Ok(Self { count: array.get(count)?.len(), first: array.pointer() })
    }

    #[inline(always)]
    pub fn len(self) -> usize {
        self.count
    }

    #[inline(always)]
    pub fn at(self, position: usize) -> RequestOut {
        assert!(position < self.count);
        RequestOut(self.first.wrapping_add(position * Kind::Request.words()))
    }

    /// The handles from `position` on, and their number.
    #[inline(always)]
    pub(crate) fn from(self, position: usize) -> (*mut RawHandle, usize) {
        (self.first.wrapping_add(position * Kind::Request.words()), self.count.saturating_sub(position))
    }

    /// Every request, once none has turned out to be garbage.
    pub fn checked(self) -> Result<impl Iterator<Item = Option<Request>> + Clone> {
        let requests = (0..self.count).map(move |position| self.at(position).get());
        requests.clone().try_for_each(|request| request.map(drop))?;
        Ok(requests.map(|request| request.ok().flatten()))
    }
}

/// Which of a collective's three functions was called, with the arguments that only it has.
pub enum Form<'a> {
    Blocking,
    Nonblocking(RequestOut),
    Persistent(Option<&'a Info>, RequestOut),
}
