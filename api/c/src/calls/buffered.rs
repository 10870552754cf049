//! Buffered sends, and the buffers of the process, of sessions and of communicators.

use tutti_core::buffered::{Attachment, SendBuffer};
use tutti_core::{Comm, Datatype, Dest, Request, Session};

use crate::prelude::*;
use crate::process::runtime;

pub fn bsend(
    buf: Buffer,
    count: i64,
    datatype: Handle<Datatype>,
    dest: Dest,
    tag: i32,
    comm: &Comm,
) -> Result<()> {
    comm.bsend(&buf.message(count, datatype)?, dest, tag)
}

pub fn ibsend(
    buf: Buffer,
    count: i64,
    datatype: Handle<Datatype>,
    dest: Dest,
    tag: i32,
    comm: &Comm,
    request: RequestOut,
) -> Result<()> {
    bsend(buf, count, datatype, dest, tag, comm).map(|()| request.set(Request::DONE))
}

pub fn bsend_init(
    buf: Buffer,
    count: i64,
    datatype: Handle<Datatype>,
    dest: Dest,
    tag: i32,
    comm: &Comm,
    request: RequestOut,
) -> Result<()> {
    request.give(comm.bsend_init(&buf.message(count, datatype)?, dest, tag)?)
}

fn attach(owner: &SendBuffer, buffer: Buffer, size: i64) -> Result<()> {
    let memory = Attachment::Memory { address: buffer.base()?.expose_provenance(), bytes: size };
    owner.attach(if buffer.is(MPI_BUFFER_AUTOMATIC) { Attachment::Automatic } else { memory })
}

fn detach(owner: &SendBuffer, buffer_addr: Out<usize>, size: CountOut) -> Result<()> {
    let (address, bytes) = match owner.detach(runtime()?)? {
        None => (0, 0),
        Some(Attachment::Automatic) => (MPI_BUFFER_AUTOMATIC.address(), 0),
        Some(Attachment::Memory { address, bytes }) => (address, bytes),
    };
    size.set_or_undefined(Some(bytes));
    buffer_addr.give(address)
}

pub fn buffer_attach(buffer: Buffer, size: i64) -> Result<()> {
    attach(runtime()?.send_buffer(), buffer, size)
}

pub fn buffer_detach(buffer_addr: Out<usize>, size: CountOut) -> Result<()> {
    detach(runtime()?.send_buffer(), buffer_addr, size)
}

pub fn buffer_flush() -> Result<()> {
    runtime()?.send_buffer().flush(runtime()?)
}

pub fn buffer_iflush(request: RequestOut) -> Result<()> {
    request.give(runtime()?.send_buffer().start_flush(runtime()?))
}

pub fn comm_attach_buffer(comm: &Comm, buffer: Buffer, size: i64) -> Result<()> {
    attach(comm.send_buffer(), buffer, size)
}

pub fn comm_detach_buffer(comm: &Comm, buffer_addr: Out<usize>, size: CountOut) -> Result<()> {
    detach(comm.send_buffer(), buffer_addr, size)
}

pub fn comm_flush_buffer(comm: &Comm) -> Result<()> {
    comm.send_buffer().flush(comm.runtime())
}

pub fn comm_iflush_buffer(comm: &Comm, request: RequestOut) -> Result<()> {
    request.give(comm.send_buffer().start_flush(comm.runtime()))
}

pub fn session_attach_buffer(session: &Session, buffer: Buffer, size: i64) -> Result<()> {
    attach(session.send_buffer(), buffer, size)
}

pub fn session_detach_buffer(session: &Session, buffer_addr: Out<usize>, size: CountOut) -> Result<()> {
    detach(session.send_buffer(), buffer_addr, size)
}

pub fn session_flush_buffer(session: &Session) -> Result<()> {
    session.send_buffer().flush(runtime()?)
}

pub fn session_iflush_buffer(session: &Session, request: RequestOut) -> Result<()> {
    request.give(session.send_buffer().start_flush(runtime()?))
}
