//! The wait and test families. A request's error goes to the handler of the object that it was made on.

use tutti_core::{Completion, ContextId, Ready, Request, Runtime};

use crate::boundary::{blame, code_of};
use crate::objects::owner_of_context;
use crate::prelude::*;
use crate::process::runtime;

#[cold]
fn blamed(owner: ContextId, error: Error) -> Error {
    blame(owner_of_context(owner));
    error
}

/// Runs something on a request, and sends its failure to the request's owner.
pub(crate) fn on_request<T>(request: Request, action: impl FnOnce(&Runtime) -> Result<T>) -> Result<T> {
    let runtime = runtime()?;
    action(runtime).map_err(|error| match runtime.owner_of(request) {
        Some(owner) => blamed(owner, error),
        None => error,
    })
}

#[inline(always)]
pub(crate) fn conclude(completion: Completion, status: StatusOut) -> Result<()> {
    status.set(&completion.status);
    completion.error.map_or(Ok(()), |error| Err(blamed(completion.owner, error)))
}

/// Whether a call completes the requests that it reports on, or only looks at them.
#[derive(Clone, Copy, PartialEq)]
enum Manner {
    Wait,
    Test,
    Inspect,
}

/// Reports on one request, which is ready unless the call may block. `None` is for a null request.
#[inline(always)]
fn take(request: &RequestOut, manner: Manner) -> Result<Option<Completion>> {
    let Some(active) = request.get()? else { return Ok(None) };
    if manner == Manner::Inspect {
        return runtime()?.inspect(active);
    }
    let completion = runtime()?.wait(active)?;
    if completion.freed {
        request.set_null();
    }
    Ok(Some(completion))
}

#[inline(always)]
fn report(completion: Option<Completion>, status: StatusOut) -> Result<()> {
    match completion {
        Some(completion) => conclude(completion, status),
        None => status.give_empty(),
    }
}

#[inline(always)]
pub fn wait(request: RequestOut, status: StatusOut) -> Result<()> {
    report(take(&request, Manner::Wait)?, status)
}

#[inline(always)]
pub fn test(request: RequestOut, flag: Out<i32>, status: StatusOut) -> Result<()> {
    let Some(active) = request.get()? else { return flag.give(true).and(status.give_empty()) };
    let Some(completion) = runtime()?.test(active)? else { return flag.give(false) };
    flag.set(true);
    if completion.freed {
        request.set_null();
    }
    conclude(completion, status)
}

pub fn request_get_status(request: Option<Request>, flag: Out<i32>, status: StatusOut) -> Result<()> {
    let Some(active) = request else { return flag.give(true).and(status.give_empty()) };
    let completion = runtime()?.inspect(active)?;
    flag.set(completion.is_some());
    completion.map_or(Ok(()), |completion| conclude(completion, status))
}

/// Reports on the requests at these positions, in one status each, with its error code. The first
/// `skipped` have been dealt with.
#[inline(always)]
fn take_each(
    requests: Requests,
    positions: impl Iterator<Item = usize>,
    skipped: usize,
    statuses: StatusOut,
    manner: Manner,
) -> Result<()> {
    let mut outcome = Ok(());
    for (nth, position) in positions.enumerate().skip(skipped) {
        let into = statuses.at(nth);
        let Some(Completion { status, error, owner, .. }) = take(&requests.at(position), manner)? else {
            into.give_empty()?;
            continue;
        };
        into.set(&status);
        into.wanted().inspect(|fields| fields.set_field(MPI_F_ERROR, error.as_ref().map_or(0, code_of)));
        if let (Some(error), Ok(())) = (error, &outcome) {
            outcome = Err((owner, in_status(position, error)));
        }
    }
    outcome.map_err(|(owner, error)| blamed(owner, error))
}

#[cold]
fn in_status(position: usize, error: Error) -> Error {
    Error::new(Class::InStatus, format_args!("request {position} failed: {error}"))
}

#[inline(always)]
pub fn waitall(count: i32, requests: Array<RawHandle>, statuses: StatusOut) -> Result<()> {
    let requests = Requests::new(requests, count)?;
    let mut done = 0;
    while done < requests.len() {
        let runtime = runtime()?;
        let mut reaper = runtime.reaper();
        done += crate::shortcuts::reap(&mut reaper, requests, statuses, done);
        if done == requests.len() {
            break;
        }
        let request = requests.at(done);
        let Some(status) = request.get()?.and_then(move |active| reaper.wait(active)) else {
            return take_each(requests, 0..requests.len(), done, statuses, Manner::Wait);
        };
        statuses.at(done).set(&status);
        statuses.at(done).wanted().inspect(|fields| fields.set_field(MPI_F_ERROR, 0));
        request.set_null();
        done += 1;
    }
    Ok(())
}

fn all(requests: Requests, flag: Out<i32>, statuses: StatusOut, manner: Manner) -> Result<()> {
    let ready = runtime()?.all_ready(requests.checked()?)?;
    flag.set(ready);
    if ready { take_each(requests, 0..requests.len(), 0, statuses, manner) } else { Ok(()) }
}

pub fn testall(count: i32, requests: Array<RawHandle>, flag: Out<i32>, statuses: StatusOut) -> Result<()> {
    all(Requests::new(requests, count)?, flag, statuses, Manner::Test)
}

pub fn request_get_status_all(
    count: i32,
    requests: Array<RawHandle>,
    flag: Out<i32>,
    statuses: StatusOut,
) -> Result<()> {
    all(Requests::new(requests, count)?, flag, statuses, Manner::Inspect)
}

fn any(
    requests: Requests,
    index: Out<i32>,
    flag: Option<Out<i32>>,
    status: StatusOut,
    manner: Manner,
) -> Result<()> {
    let ready = runtime()?.ready_among(requests.checked()?, 1, manner == Manner::Wait)?;
    index.set(MPI_UNDEFINED);
    flag.inspect(|flag| flag.set(!matches!(&ready, Ready::These(positions) if positions.is_empty())));
    let Ready::These(positions) = ready else { return status.give_empty() };
    let Some(&position) = positions.first() else { return Ok(()) };
    index.set(position as i32);
    report(take(&requests.at(position), manner)?, status)
}

pub fn waitany(count: i32, requests: Array<RawHandle>, index: Out<i32>, status: StatusOut) -> Result<()> {
    any(Requests::new(requests, count)?, index, None, status, Manner::Wait)
}

pub fn testany(
    count: i32,
    requests: Array<RawHandle>,
    index: Out<i32>,
    flag: Out<i32>,
    status: StatusOut,
) -> Result<()> {
    any(Requests::new(requests, count)?, index, Some(flag), status, Manner::Test)
}

pub fn request_get_status_any(
    count: i32,
    requests: Array<RawHandle>,
    index: Out<i32>,
    flag: Out<i32>,
    status: StatusOut,
) -> Result<()> {
    any(Requests::new(requests, count)?, index, Some(flag), status, Manner::Inspect)
}

fn some(
    requests: Requests,
    outcount: Out<i32>,
    indices: Array<i32>,
    statuses: StatusOut,
    manner: Manner,
) -> Result<()> {
    let ready = runtime()?.ready_among(requests.checked()?, usize::MAX, manner == Manner::Wait)?;
    let Ready::These(positions) = ready else { return outcount.give(MPI_UNDEFINED) };
    indices.set(positions.iter().map(|&position| position as i32))?;
    outcount.set(positions.len() as i32);
    take_each(requests, positions.into_iter(), 0, statuses, manner)
}

pub fn waitsome(
    count: i32,
    requests: Array<RawHandle>,
    outcount: Out<i32>,
    indices: Array<i32>,
    statuses: StatusOut,
) -> Result<()> {
    some(Requests::new(requests, count)?, outcount, indices, statuses, Manner::Wait)
}

pub fn testsome(
    count: i32,
    requests: Array<RawHandle>,
    outcount: Out<i32>,
    indices: Array<i32>,
    statuses: StatusOut,
) -> Result<()> {
    some(Requests::new(requests, count)?, outcount, indices, statuses, Manner::Test)
}

pub fn request_get_status_some(
    count: i32,
    requests: Array<RawHandle>,
    outcount: Out<i32>,
    indices: Array<i32>,
    statuses: StatusOut,
) -> Result<()> {
    some(Requests::new(requests, count)?, outcount, indices, statuses, Manner::Inspect)
}

pub fn start(request: RequestOut) -> Result<()> {
    let request = request.get_not_null()?;
    on_request(request, |runtime| runtime.activate(request))
}

pub fn startall(count: i32, requests: Array<RawHandle>) -> Result<()> {
    let requests = Requests::new(requests, count)?;
    (0..requests.len()).try_for_each(|position| start(requests.at(position)))
}

pub fn cancel(request: RequestOut) -> Result<()> {
    let request = request.get_not_null()?;
    on_request(request, |runtime| runtime.cancel(request))
}

pub fn request_free(request: RequestOut) -> Result<()> {
    let freed = request.get_not_null()?;
    let outcome = on_request(freed, |runtime| runtime.free(freed));
    request.set_null();
    outcome
}
