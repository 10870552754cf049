//! The collectives that move data. A rank looks only at the arguments that its role gives a meaning.

use tutti_core::collective::{Kind, Role};
use tutti_core::{Comm, Datatype};

use crate::prelude::*;

type Type = Handle<Datatype>;

/// How many blocks the root's buffer has on this rank.
#[inline(always)]
fn at_root(comm: &Comm, role: Role) -> usize {
    if role.is_root { comm.blocks() } else { 0 }
}

#[inline(always)]
pub fn barrier(comm: &Comm, form: Form) -> Result<()> {
    comm.barrier(form.how())
}

#[inline(always)]
pub fn bcast(buffer: Buffer, count: i64, datatype: Type, root: i32, comm: &Comm, form: Form) -> Result<()> {
    let role = role(comm, root)?;
    if !role.takes_part() {
        return comm.stand_by(Kind::Bcast, form.how());
    }
    if let Some(data) = datatype.get().ok().and_then(|datatype| buffer.plain(count, datatype)) {
        return comm.bcast(data, role, form.how());
    }
    comm.bcast(buffer.span(count, datatype.get()?)?, role, form.how())
}

pub fn gather(
    sendbuf: Buffer,
    sendcount: i64,
    sendtype: Type,
    recvbuf: Buffer,
    recvcount: i64,
    recvtype: Type,
    root: i32,
    comm: &Comm,
    form: Form,
) -> Result<()> {
    let role = role(comm, root)?;
    let send = sendbuf.block(role.has_block, sendcount, sendtype)?;
    comm.gather(send, recvbuf.blocks(at_root(comm, role), recvcount, recvtype)?, role, form.how())
}

pub fn gatherv(
    sendbuf: Buffer,
    sendcount: i64,
    sendtype: Type,
    recvbuf: Buffer,
    recvcounts: Counts,
    displs: Counts,
    recvtype: Type,
    root: i32,
    comm: &Comm,
    form: Form,
) -> Result<()> {
    let role = role(comm, root)?;
    let send = sendbuf.block(role.has_block, sendcount, sendtype)?;
    comm.gatherv(send, &recvbuf.varying(at_root(comm, role), recvcounts, displs, recvtype)?, role, form.how())
}

pub fn scatter(
    sendbuf: Buffer,
    sendcount: i64,
    sendtype: Type,
    recvbuf: Buffer,
    recvcount: i64,
    recvtype: Type,
    root: i32,
    comm: &Comm,
    form: Form,
) -> Result<()> {
    let role = role(comm, root)?;
    let send = sendbuf.blocks(at_root(comm, role), sendcount, sendtype)?;
    comm.scatter(send, recvbuf.block(role.has_block, recvcount, recvtype)?, role, form.how())
}

pub fn scatterv(
    sendbuf: Buffer,
    sendcounts: Counts,
    displs: Counts,
    sendtype: Type,
    recvbuf: Buffer,
    recvcount: i64,
    recvtype: Type,
    root: i32,
    comm: &Comm,
    form: Form,
) -> Result<()> {
    let role = role(comm, root)?;
    let send = sendbuf.varying(at_root(comm, role), sendcounts, displs, sendtype)?;
    comm.scatterv(&send, recvbuf.block(role.has_block, recvcount, recvtype)?, role, form.how())
}

pub fn allgather(
    sendbuf: Buffer,
    sendcount: i64,
    sendtype: Type,
    recvbuf: Buffer,
    recvcount: i64,
    recvtype: Type,
    comm: &Comm,
    form: Form,
) -> Result<()> {
    let send = sendbuf.block(true, sendcount, sendtype)?;
    comm.allgather(send, recvbuf.blocks(comm.blocks(), recvcount, recvtype)?, form.how())
}

pub fn allgatherv(
    sendbuf: Buffer,
    sendcount: i64,
    sendtype: Type,
    recvbuf: Buffer,
    recvcounts: Counts,
    displs: Counts,
    recvtype: Type,
    comm: &Comm,
    form: Form,
) -> Result<()> {
    let send = sendbuf.block(true, sendcount, sendtype)?;
    comm.allgatherv(send, &recvbuf.varying(comm.blocks(), recvcounts, displs, recvtype)?, form.how())
}

pub fn alltoall(
    sendbuf: Buffer,
    sendcount: i64,
    sendtype: Type,
    recvbuf: Buffer,
    recvcount: i64,
    recvtype: Type,
    comm: &Comm,
    form: Form,
) -> Result<()> {
    let send = sendbuf.unless_in_place(|| sendbuf.blocks(comm.blocks(), sendcount, sendtype))?;
    comm.alltoall(send, recvbuf.blocks(comm.blocks(), recvcount, recvtype)?, form.how())
}

pub fn alltoallv(
    sendbuf: Buffer,
    sendcounts: Counts,
    sdispls: Counts,
    sendtype: Type,
    recvbuf: Buffer,
    recvcounts: Counts,
    rdispls: Counts,
    recvtype: Type,
    comm: &Comm,
    form: Form,
) -> Result<()> {
    let send = sendbuf.unless_in_place(|| sendbuf.varying(comm.blocks(), sendcounts, sdispls, sendtype))?;
    comm.alltoallv(
        send.as_deref(),
        &recvbuf.varying(comm.blocks(), recvcounts, rdispls, recvtype)?,
        form.how(),
    )
}

pub fn alltoallw(
    sendbuf: Buffer,
    sendcounts: Counts,
    sdispls: Counts,
    sendtypes: Handles<Datatype>,
    recvbuf: Buffer,
    recvcounts: Counts,
    rdispls: Counts,
    recvtypes: Handles<Datatype>,
    comm: &Comm,
    form: Form,
) -> Result<()> {
    let send = sendbuf.unless_in_place(|| sendbuf.mixed(comm.blocks(), sendcounts, sdispls, sendtypes))?;
    comm.alltoallw(
        send.as_deref(),
        &recvbuf.mixed(comm.blocks(), recvcounts, rdispls, recvtypes)?,
        form.how(),
    )
}
