//! Reading and writing files.

use tutti_core::file::Direction::{self, Read, Write};
use tutti_core::file::Position::{self, At, Individual, Shared};
use tutti_core::file::{Memory, Transfer};
use tutti_core::{Datatype, File};

use crate::prelude::*;

fn of(
    direction: Direction,
    position: Position,
    buf: Buffer,
    count: i64,
    datatype: &Datatype,
) -> Result<Transfer<'_>> {
    Ok(Transfer {
        direction,
        position,
        memory: Memory { span: buf.span(count, datatype)?, base: buf.base()?, datatype },
    })
}

pub fn file_read(fh: &File, buf: Buffer, count: i64, datatype: &Datatype, status: StatusOut) -> Result<()> {
    status.give(&fh.transfer(&of(Read, Individual, buf, count, datatype)?)?)
}

pub fn file_iread(
    fh: &File,
    buf: Buffer,
    count: i64,
    datatype: &Datatype,
    request: RequestOut,
) -> Result<()> {
    request.give(fh.start(&of(Read, Individual, buf, count, datatype)?)?)
}

pub fn file_read_all(
    fh: &File,
    buf: Buffer,
    count: i64,
    datatype: &Datatype,
    status: StatusOut,
) -> Result<()> {
    status.give(&fh.transfer_all(&of(Read, Individual, buf, count, datatype)?)?)
}

pub fn file_iread_all(
    fh: &File,
    buf: Buffer,
    count: i64,
    datatype: &Datatype,
    request: RequestOut,
) -> Result<()> {
    request.give(fh.start_all(&of(Read, Individual, buf, count, datatype)?)?)
}

pub fn file_read_all_begin(fh: &File, buf: Buffer, count: i64, datatype: &Datatype) -> Result<()> {
    fh.begin(&of(Read, Individual, buf, count, datatype)?)
}

pub fn file_read_all_end(fh: &File, _: Buffer, status: StatusOut) -> Result<()> {
    status.give(&fh.end(Read, Individual)?)
}

pub fn file_read_at(
    fh: &File,
    offset: i64,
    buf: Buffer,
    count: i64,
    datatype: &Datatype,
    status: StatusOut,
) -> Result<()> {
    status.give(&fh.transfer(&of(Read, At(offset), buf, count, datatype)?)?)
}

pub fn file_iread_at(
    fh: &File,
    offset: i64,
    buf: Buffer,
    count: i64,
    datatype: &Datatype,
    request: RequestOut,
) -> Result<()> {
    request.give(fh.start(&of(Read, At(offset), buf, count, datatype)?)?)
}

pub fn file_read_at_all(
    fh: &File,
    offset: i64,
    buf: Buffer,
    count: i64,
    datatype: &Datatype,
    status: StatusOut,
) -> Result<()> {
    status.give(&fh.transfer_all(&of(Read, At(offset), buf, count, datatype)?)?)
}

pub fn file_iread_at_all(
    fh: &File,
    offset: i64,
    buf: Buffer,
    count: i64,
    datatype: &Datatype,
    request: RequestOut,
) -> Result<()> {
    request.give(fh.start_all(&of(Read, At(offset), buf, count, datatype)?)?)
}

pub fn file_read_at_all_begin(
    fh: &File,
    offset: i64,
    buf: Buffer,
    count: i64,
    datatype: &Datatype,
) -> Result<()> {
    fh.begin(&of(Read, At(offset), buf, count, datatype)?)
}

pub fn file_read_at_all_end(fh: &File, _: Buffer, status: StatusOut) -> Result<()> {
    status.give(&fh.end(Read, At(0))?)
}

pub fn file_read_shared(
    fh: &File,
    buf: Buffer,
    count: i64,
    datatype: &Datatype,
    status: StatusOut,
) -> Result<()> {
    status.give(&fh.transfer(&of(Read, Shared, buf, count, datatype)?)?)
}

pub fn file_iread_shared(
    fh: &File,
    buf: Buffer,
    count: i64,
    datatype: &Datatype,
    request: RequestOut,
) -> Result<()> {
    request.give(fh.start(&of(Read, Shared, buf, count, datatype)?)?)
}

pub fn file_read_ordered(
    fh: &File,
    buf: Buffer,
    count: i64,
    datatype: &Datatype,
    status: StatusOut,
) -> Result<()> {
    status.give(&fh.transfer_all(&of(Read, Shared, buf, count, datatype)?)?)
}

pub fn file_read_ordered_begin(fh: &File, buf: Buffer, count: i64, datatype: &Datatype) -> Result<()> {
    fh.begin(&of(Read, Shared, buf, count, datatype)?)
}

pub fn file_read_ordered_end(fh: &File, _: Buffer, status: StatusOut) -> Result<()> {
    status.give(&fh.end(Read, Shared)?)
}

pub fn file_write(fh: &File, buf: Buffer, count: i64, datatype: &Datatype, status: StatusOut) -> Result<()> {
    status.give(&fh.transfer(&of(Write, Individual, buf, count, datatype)?)?)
}

pub fn file_iwrite(
    fh: &File,
    buf: Buffer,
    count: i64,
    datatype: &Datatype,
    request: RequestOut,
) -> Result<()> {
    request.give(fh.start(&of(Write, Individual, buf, count, datatype)?)?)
}

pub fn file_write_all(
    fh: &File,
    buf: Buffer,
    count: i64,
    datatype: &Datatype,
    status: StatusOut,
) -> Result<()> {
    status.give(&fh.transfer_all(&of(Write, Individual, buf, count, datatype)?)?)
}

pub fn file_iwrite_all(
    fh: &File,
    buf: Buffer,
    count: i64,
    datatype: &Datatype,
    request: RequestOut,
) -> Result<()> {
    request.give(fh.start_all(&of(Write, Individual, buf, count, datatype)?)?)
}

pub fn file_write_all_begin(fh: &File, buf: Buffer, count: i64, datatype: &Datatype) -> Result<()> {
    fh.begin(&of(Write, Individual, buf, count, datatype)?)
}

pub fn file_write_all_end(fh: &File, _: Buffer, status: StatusOut) -> Result<()> {
    status.give(&fh.end(Write, Individual)?)
}

pub fn file_write_at(
    fh: &File,
    offset: i64,
    buf: Buffer,
    count: i64,
    datatype: &Datatype,
    status: StatusOut,
) -> Result<()> {
    status.give(&fh.transfer(&of(Write, At(offset), buf, count, datatype)?)?)
}

pub fn file_iwrite_at(
    fh: &File,
    offset: i64,
    buf: Buffer,
    count: i64,
    datatype: &Datatype,
    request: RequestOut,
) -> Result<()> {
    request.give(fh.start(&of(Write, At(offset), buf, count, datatype)?)?)
}

pub fn file_write_at_all(
    fh: &File,
    offset: i64,
    buf: Buffer,
    count: i64,
    datatype: &Datatype,
    status: StatusOut,
) -> Result<()> {
    status.give(&fh.transfer_all(&of(Write, At(offset), buf, count, datatype)?)?)
}

pub fn file_iwrite_at_all(
    fh: &File,
    offset: i64,
    buf: Buffer,
    count: i64,
    datatype: &Datatype,
    request: RequestOut,
) -> Result<()> {
    request.give(fh.start_all(&of(Write, At(offset), buf, count, datatype)?)?)
}

pub fn file_write_at_all_begin(
    fh: &File,
    offset: i64,
    buf: Buffer,
    count: i64,
    datatype: &Datatype,
) -> Result<()> {
    fh.begin(&of(Write, At(offset), buf, count, datatype)?)
}

pub fn file_write_at_all_end(fh: &File, _: Buffer, status: StatusOut) -> Result<()> {
    status.give(&fh.end(Write, At(0))?)
}

pub fn file_write_shared(
    fh: &File,
    buf: Buffer,
    count: i64,
    datatype: &Datatype,
    status: StatusOut,
) -> Result<()> {
    status.give(&fh.transfer(&of(Write, Shared, buf, count, datatype)?)?)
}

pub fn file_iwrite_shared(
    fh: &File,
    buf: Buffer,
    count: i64,
    datatype: &Datatype,
    request: RequestOut,
) -> Result<()> {
    request.give(fh.start(&of(Write, Shared, buf, count, datatype)?)?)
}

pub fn file_write_ordered(
    fh: &File,
    buf: Buffer,
    count: i64,
    datatype: &Datatype,
    status: StatusOut,
) -> Result<()> {
    status.give(&fh.transfer_all(&of(Write, Shared, buf, count, datatype)?)?)
}

pub fn file_write_ordered_begin(fh: &File, buf: Buffer, count: i64, datatype: &Datatype) -> Result<()> {
    fh.begin(&of(Write, Shared, buf, count, datatype)?)
}

pub fn file_write_ordered_end(fh: &File, _: Buffer, status: StatusOut) -> Result<()> {
    status.give(&fh.end(Write, Shared)?)
}
