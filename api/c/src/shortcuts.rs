//! Short cuts for the calls that make up a stream of small messages.
//!
//! An export tries its short cut first. That handles valid arguments of the commonest kind and changes nothing
//! for any others, so it needs no stack frame to speak of, where the general path saves twenty registers and
//! values for the sake of its rare cases (`stream:8`). Each takes its export's own arguments.
#![allow(unsafe_code)]

use std::mem::ManuallyDrop;

use tutti_core::{Comm, Datatype, Reaper, Request, Span, Status};

use crate::argument::{FromC, RequestOut, Requests, StatusFields, StatusOut, live_request};
use crate::constants::is_standard_abi;
use crate::handle::{Kind, Object, RawHandle};

/// A dense span owns nothing, and with no destructor to run it stays in registers.
///
/// # Safety
/// As for the export.
#[inline(always)]
unsafe fn plain_span(buf: *mut u8, count: impl Into<i64>, datatype: RawHandle) -> Option<ManuallyDrop<Span>> {
    // The null pointer and every sentinel lie in the first page or at the very end.
    let is_memory = buf.addr() as isize >= 4096;
    let bytes = Datatype::table().get(datatype.0)?.plain_bytes(count.into())?;
    // SAFETY: the program promises this memory until the operation completes.
    (is_memory || buf.is_null() && bytes == 0).then(|| ManuallyDrop::new(unsafe { Span::dense(buf, bytes) }))
}

/// # Safety
/// As for the export.
#[inline(always)]
unsafe fn starting(request: *mut RawHandle, start: impl FnOnce() -> Option<Request>) -> Option<()> {
    if request.is_null() {
        return None;
    }
    let started = start()?;
    // SAFETY: the caller's promise.
    unsafe { RequestOut::from_c(request, "") }.ok().map(|request| request.set(started))
}

#[inline(always)]
pub unsafe fn send(
    buf: *mut u8,
    count: impl Into<i64>,
    datatype: RawHandle,
    dest: i32,
    tag: i32,
    comm: RawHandle,
) -> Option<()> {
    // SAFETY: the program's promise.
    let span = unsafe { plain_span(buf, count, datatype) }?;
    Comm::table().get(comm.0)?.send_quickly(&span, dest, tag, 0).then_some(())
}

#[inline(always)]
pub unsafe fn isend(
    buf: *mut u8,
    count: impl Into<i64>,
    datatype: RawHandle,
    dest: i32,
    tag: i32,
    comm: RawHandle,
    request: *mut RawHandle,
) -> Option<()> {
    // SAFETY: the program's promise.
    unsafe {
        starting(
            request,
            #[inline(always)]
            || send(buf, count, datatype, dest, tag, comm).map(|()| Request::DONE),
        )
    }
}

#[inline(always)]
pub unsafe fn irecv(
    buf: *mut u8,
    count: impl Into<i64>,
    datatype: RawHandle,
    source: i32,
    tag: i32,
    comm: RawHandle,
    request: *mut RawHandle,
) -> Option<()> {
    // SAFETY: the program's promise.
    unsafe {
        let span = plain_span(buf, count, datatype)?;
        starting(
            request,
            #[inline(always)]
            || Comm::table().get(comm.0)?.irecv_quickly(&span, source, tag),
        )
    }
}

/// Completes the leading requests that are sends that went at once, or receives of small messages that have
/// come, and says how many that was. A copy for each ABI saves the loop half its work.
///
/// # Safety
/// `requests` has `count` handles, and `statuses` is null or has as many statuses.
#[inline(never)]
unsafe fn reap_in<const STANDARD: bool>(
    reaper: &mut Reaper<'_>,
    requests: *mut RawHandle,
    statuses: *mut i32,
    count: usize,
) -> usize {
    let (words, null) = (1 + usize::from(STANDARD), Kind::Request.null());
    let empty = StatusFields::of(&Status::EMPTY);
    for position in 0..count {
        // SAFETY: the caller's promise. The upper half of a wide handle is zero already.
        unsafe {
            let handle = requests.add(position * words);
            let Some(request) = live_request(handle.read()) else { return position };
            let fields = match reaper.take_received(request) {
                Some(status) => StatusFields::of(&status),
                None if request == Request::DONE => empty,
                None => return position,
            };
            handle.write(null);
            if !statuses.is_null() {
                fields.write(statuses, position, STANDARD, Some(0));
            }
        }
    }
    count
}

/// The short cut of `MPI_Waitall`: how many requests from `first` on it has completed.
#[inline(always)]
pub(crate) fn reap(reaper: &mut Reaper<'_>, requests: Requests, statuses: StatusOut, first: usize) -> usize {
    let (handles, count) = requests.from(first);
    let statuses = statuses.at(first).pointer();
    // SAFETY: those types stand for the program's promise.
    unsafe {
        if is_standard_abi() {
            reap_in::<true>(reaper, handles, statuses, count)
        } else {
            reap_in::<false>(reaper, handles, statuses, count)
        }
    }
}
