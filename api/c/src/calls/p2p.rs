//! Point-to-point communication. A ready send is a standard one.

use tutti_core::{Comm, Datatype, Dest, MatchedMessage, Mode, Source, Tag};

use super::request::conclude;
use crate::boundary::{Owner, blame};
use crate::handle::Kind;
use crate::prelude::*;
use crate::process::runtime;

#[inline(always)]
pub fn send(
    buf: Buffer,
    count: i64,
    datatype: Handle<Datatype>,
    dest: Dest,
    tag: i32,
    comm: &Comm,
) -> Result<()> {
    comm.send(&buf.message(count, datatype)?, dest, tag, Mode::Standard)
}

pub fn ssend(
    buf: Buffer,
    count: i64,
    datatype: Handle<Datatype>,
    dest: Dest,
    tag: i32,
    comm: &Comm,
) -> Result<()> {
    comm.send(&buf.message(count, datatype)?, dest, tag, Mode::Synchronous)
}

#[inline(always)]
pub fn isend(
    buf: Buffer,
    count: i64,
    datatype: Handle<Datatype>,
    dest: Dest,
    tag: i32,
    comm: &Comm,
    request: RequestOut,
) -> Result<()> {
    request.give(comm.isend(&buf.message(count, datatype)?, dest, tag, Mode::Standard)?)
}

pub fn issend(
    buf: Buffer,
    count: i64,
    datatype: Handle<Datatype>,
    dest: Dest,
    tag: i32,
    comm: &Comm,
    request: RequestOut,
) -> Result<()> {
    request.give(comm.isend(&buf.message(count, datatype)?, dest, tag, Mode::Synchronous)?)
}

pub fn send_init(
    buf: Buffer,
    count: i64,
    datatype: Handle<Datatype>,
    dest: Dest,
    tag: i32,
    comm: &Comm,
    request: RequestOut,
) -> Result<()> {
    request.give(comm.send_init(&buf.message(count, datatype)?, dest, tag, Mode::Standard)?)
}

pub fn ssend_init(
    buf: Buffer,
    count: i64,
    datatype: Handle<Datatype>,
    dest: Dest,
    tag: i32,
    comm: &Comm,
    request: RequestOut,
) -> Result<()> {
    request.give(comm.send_init(&buf.message(count, datatype)?, dest, tag, Mode::Synchronous)?)
}

#[inline(always)]
pub fn recv(
    buf: Buffer,
    count: i64,
    datatype: Handle<Datatype>,
    source: Source,
    tag: Tag,
    comm: &Comm,
    status: StatusOut,
) -> Result<()> {
    let (received, error) = comm.recv_with_status(&buf.message(count, datatype)?, source, tag)?;
    status.set(&received);
    error.map_or(Ok(()), Err)
}

#[inline(always)]
pub fn irecv(
    buf: Buffer,
    count: i64,
    datatype: Handle<Datatype>,
    source: Source,
    tag: Tag,
    comm: &Comm,
    request: RequestOut,
) -> Result<()> {
    request.give(comm.irecv(&buf.message(count, datatype)?, source, tag)?)
}

pub fn recv_init(
    buf: Buffer,
    count: i64,
    datatype: Handle<Datatype>,
    source: Source,
    tag: Tag,
    comm: &Comm,
    request: RequestOut,
) -> Result<()> {
    request.give(comm.recv_init(&buf.message(count, datatype)?, source, tag)?)
}

#[inline]
pub fn sendrecv(
    sendbuf: Buffer,
    sendcount: i64,
    sendtype: Handle<Datatype>,
    dest: Dest,
    sendtag: i32,
    recvbuf: Buffer,
    recvcount: i64,
    recvtype: Handle<Datatype>,
    source: Source,
    recvtag: Tag,
    comm: &Comm,
    status: StatusOut,
) -> Result<()> {
    let (send, recv) = (sendbuf.message(sendcount, sendtype)?, recvbuf.message(recvcount, recvtype)?);
    status.give(&comm.sendrecv(&send, dest, sendtag, &recv, source, recvtag)?)
}

pub fn isendrecv(
    sendbuf: Buffer,
    sendcount: i64,
    sendtype: Handle<Datatype>,
    dest: Dest,
    sendtag: i32,
    recvbuf: Buffer,
    recvcount: i64,
    recvtype: Handle<Datatype>,
    source: Source,
    recvtag: Tag,
    comm: &Comm,
    request: RequestOut,
) -> Result<()> {
    let (send, recv) = (sendbuf.message(sendcount, sendtype)?, recvbuf.message(recvcount, recvtype)?);
    request.give(comm.isendrecv(&send, dest, sendtag, &recv, source, recvtag)?)
}

pub fn sendrecv_replace(
    buf: Buffer,
    count: i64,
    datatype: Handle<Datatype>,
    dest: Dest,
    sendtag: i32,
    source: Source,
    recvtag: Tag,
    comm: &Comm,
    status: StatusOut,
) -> Result<()> {
    status.give(&comm.sendrecv_replace(&buf.message(count, datatype)?, dest, sendtag, source, recvtag)?)
}

pub fn isendrecv_replace(
    buf: Buffer,
    count: i64,
    datatype: Handle<Datatype>,
    dest: Dest,
    sendtag: i32,
    source: Source,
    recvtag: Tag,
    comm: &Comm,
    request: RequestOut,
) -> Result<()> {
    request.give(comm.isendrecv_replace(&buf.message(count, datatype)?, dest, sendtag, source, recvtag)?)
}

pub fn probe(source: Source, tag: Tag, comm: &Comm, status: StatusOut) -> Result<()> {
    comm.probe(source, tag, true)?.map_or(Ok(()), |found| status.give(&found))
}

pub fn iprobe(source: Source, tag: Tag, comm: &Comm, flag: Out<i32>, status: StatusOut) -> Result<()> {
    flag.give(comm.probe(source, tag, false)?.inspect(|found| status.set(found)).is_some())
}

fn hand_over(
    found: Option<MatchedMessage>,
    message: HandleOut<MatchedMessage>,
    status: StatusOut,
) -> Result<()> {
    message.set_or_null(found.inspect(|found| status.set(&found.status())))
}

pub fn mprobe(
    source: Source,
    tag: Tag,
    comm: &Comm,
    message: HandleOut<MatchedMessage>,
    status: StatusOut,
) -> Result<()> {
    hand_over(comm.matched_probe(source, tag, true)?, message, status)
}

pub fn improbe(
    source: Source,
    tag: Tag,
    comm: &Comm,
    flag: Out<i32>,
    message: HandleOut<MatchedMessage>,
    status: StatusOut,
) -> Result<()> {
    let found = comm.matched_probe(source, tag, false)?;
    flag.set(found.is_some());
    hand_over(found, message, status)
}

fn start_matched(
    buf: Buffer,
    count: i64,
    datatype: Handle<Datatype>,
    message: HandleOut<MatchedMessage>,
) -> Result<tutti_core::Request> {
    if message.handle().is(MPI_MESSAGE_NO_PROC) {
        message.set_null();
        return Ok(tutti_core::Request::FROM_NOBODY);
    }
    let comm = RawHandle(message.get()?.comm().handle().0 as u32);
    let span = buf.message(count, datatype).inspect_err(|_| blame(Owner(Kind::Comm, comm)))?;
    Ok(message.free()?.expect("a message has one handle").irecv(&span))
}

pub fn mrecv(
    buf: Buffer,
    count: i64,
    datatype: Handle<Datatype>,
    message: HandleOut<MatchedMessage>,
    status: StatusOut,
) -> Result<()> {
    conclude(runtime()?.wait(start_matched(buf, count, datatype, message)?)?, status)
}

pub fn imrecv(
    buf: Buffer,
    count: i64,
    datatype: Handle<Datatype>,
    message: HandleOut<MatchedMessage>,
    request: RequestOut,
) -> Result<()> {
    request.give(start_matched(buf, count, datatype, message)?)
}
