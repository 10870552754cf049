//! Partitioned communication.

use tutti_core::partitioned::total_count;
use tutti_core::{Comm, Datatype, Dest, Info, Request, Source, Tag};

use super::request::on_request;
use crate::prelude::*;

pub fn psend_init(
    buf: Buffer,
    partitions: i32,
    count: i64,
    datatype: &Datatype,
    dest: Dest,
    tag: i32,
    comm: &Comm,
    _info: Option<&Info>,
    request: RequestOut,
) -> Result<()> {
    let span = buf.span(total_count(partitions, count)?, datatype)?;
    request.give(comm.psend_init(&span, partitions as usize, dest, tag)?)
}

pub fn precv_init(
    buf: Buffer,
    partitions: i32,
    count: i64,
    datatype: &Datatype,
    source: Source,
    tag: Tag,
    comm: &Comm,
    _info: Option<&Info>,
    request: RequestOut,
) -> Result<()> {
    let span = buf.span(total_count(partitions, count)?, datatype)?;
    request.give(comm.precv_init(&span, partitions as usize, source, tag)?)
}

pub fn pready(partition: i32, request: Request) -> Result<()> {
    pready_range(partition, partition, request)
}

pub fn pready_range(low: i32, high: i32, request: Request) -> Result<()> {
    on_request(request, |runtime| {
        ensure!(low <= high, Arg, "partition_low is {low}, which is above partition_high, {high}");
        runtime.mark_ready(request, &mut (low..=high))
    })
}

pub fn pready_list(length: i32, partitions: Array<i32>, request: Request) -> Result<()> {
    on_request(request, |runtime| runtime.mark_ready(request, &mut partitions.get(length)?.iter().copied()))
}

pub fn parrived(request: Option<Request>, partition: i32, flag: Out<i32>) -> Result<()> {
    let Some(request) = request else { return flag.give(true) };
    flag.give(on_request(request, |runtime| runtime.has_arrived(request, partition))?)
}
