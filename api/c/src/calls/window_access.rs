//! Put, get and the atomic operations on windows.

use tutti_core::window::{Source, Target};
use tutti_core::{Datatype, Dest, Op, Operation, Span, Window};

use crate::prelude::*;

#[inline(always)]
fn target(rank: Dest, displacement: i64, count: i64, datatype: &Datatype) -> Target<'_> {
    Target { rank, displacement, count, datatype }
}

/// `MPI_NO_OP` ignores the origin's buffer, count and datatype.
#[inline(always)]
fn is_only_fetch(op: &Op) -> bool {
    op.as_predefined() == Some(Operation::NoOp)
}

pub fn put(
    origin: Buffer,
    count: i64,
    datatype: &Datatype,
    rank: Dest,
    disp: i64,
    target_count: i64,
    target_type: &Datatype,
    win: &Window,
) -> Result<()> {
    win.put(&origin.span(count, datatype)?, target(rank, disp, target_count, target_type))
}

pub fn get(
    origin: Buffer,
    count: i64,
    datatype: &Datatype,
    rank: Dest,
    disp: i64,
    target_count: i64,
    target_type: &Datatype,
    win: &Window,
) -> Result<()> {
    win.get(&origin.span(count, datatype)?, target(rank, disp, target_count, target_type))
}

pub fn accumulate(
    origin: Buffer,
    count: i64,
    datatype: &Datatype,
    rank: Dest,
    disp: i64,
    target_count: i64,
    target_type: &Datatype,
    op: &Op,
    win: &Window,
) -> Result<()> {
    let source = Source { span: &origin.span(count, datatype)?, datatype };
    win.accumulate(source, None, target(rank, disp, target_count, target_type), op)
}

pub fn get_accumulate(
    origin: Buffer,
    count: i64,
    datatype: Handle<Datatype>,
    result: Buffer,
    result_count: i64,
    result_type: &Datatype,
    rank: Dest,
    disp: i64,
    target_count: i64,
    target_type: &Datatype,
    op: &Op,
    win: &Window,
) -> Result<()> {
    let datatype = if is_only_fetch(op) { target_type } else { datatype.get()? };
    let span = &if is_only_fetch(op) { Span::empty() } else { origin.span(count, datatype)? };
    let result = result.span(result_count, result_type)?;
    win.accumulate(
        Source { span, datatype },
        Some(&result),
        target(rank, disp, target_count, target_type),
        op,
    )
}

#[inline(always)]
#[allow(unsafe_code)]
pub fn fetch_and_op(
    origin: Buffer,
    result: Buffer,
    datatype: &Datatype,
    rank: Dest,
    disp: i64,
    op: &Op,
    win: &Window,
) -> Result<()> {
    // SAFETY: the program promises an element in each buffer that is not null.
    let is_done =
        unsafe { win.try_fetch_and_op([origin.base()?, result.base()?], datatype, (rank, disp), op) };
    if is_done { Ok(()) } else { fetch_and_op_on_any(origin, result, datatype, rank, disp, op, win) }
}

#[inline(never)]
fn fetch_and_op_on_any(
    origin: Buffer,
    result: Buffer,
    datatype: &Datatype,
    rank: Dest,
    disp: i64,
    op: &Op,
    win: &Window,
) -> Result<()> {
    let span = &if is_only_fetch(op) { Span::empty() } else { origin.span(1, datatype)? };
    win.accumulate(
        Source { span, datatype },
        Some(&result.span(1, datatype)?),
        target(rank, disp, 1, datatype),
        op,
    )
}

pub fn compare_and_swap(
    origin: Buffer,
    compare: Buffer,
    result: Buffer,
    datatype: &Datatype,
    rank: Dest,
    disp: i64,
    win: &Window,
) -> Result<()> {
    let one = |buffer: Buffer| buffer.span(1, datatype);
    win.compare_and_swap(&one(origin)?, &one(compare)?, &one(result)?, target(rank, disp, 1, datatype))
}

pub fn rput(
    origin: Buffer,
    count: i64,
    datatype: &Datatype,
    rank: Dest,
    disp: i64,
    target_count: i64,
    target_type: &Datatype,
    win: &Window,
    request: RequestOut,
) -> Result<()> {
    let start = || put(origin, count, datatype, rank, disp, target_count, target_type, win);
    request.give(win.requested(rank, start)?)
}

pub fn rget(
    origin: Buffer,
    count: i64,
    datatype: &Datatype,
    rank: Dest,
    disp: i64,
    target_count: i64,
    target_type: &Datatype,
    win: &Window,
    request: RequestOut,
) -> Result<()> {
    let start = || get(origin, count, datatype, rank, disp, target_count, target_type, win);
    request.give(win.requested(rank, start)?)
}

pub fn raccumulate(
    origin: Buffer,
    count: i64,
    datatype: &Datatype,
    rank: Dest,
    disp: i64,
    target_count: i64,
    target_type: &Datatype,
    op: &Op,
    win: &Window,
    request: RequestOut,
) -> Result<()> {
    let start = || accumulate(origin, count, datatype, rank, disp, target_count, target_type, op, win);
    request.give(win.requested(rank, start)?)
}

pub fn rget_accumulate(
    origin: Buffer,
    count: i64,
    datatype: Handle<Datatype>,
    result: Buffer,
    result_count: i64,
    result_type: &Datatype,
    rank: Dest,
    disp: i64,
    target_count: i64,
    target_type: &Datatype,
    op: &Op,
    win: &Window,
    request: RequestOut,
) -> Result<()> {
    let start = || {
        get_accumulate(
            origin,
            count,
            datatype,
            result,
            result_count,
            result_type,
            rank,
            disp,
            target_count,
            target_type,
            op,
            win,
        )
    };
    request.give(win.requested(rank, start)?)
}
