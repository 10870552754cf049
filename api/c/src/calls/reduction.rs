//! The collectives that combine data.

use tutti_core::collective::Kind;
use tutti_core::{Comm, Datatype, Op, Span};

use crate::prelude::*;

type Type = Handle<Datatype>;

pub fn reduce(
    sendbuf: Buffer,
    recvbuf: Buffer,
    count: i64,
    datatype: Type,
    op: Handle<Op>,
    root: i32,
    comm: &Comm,
    form: Form,
) -> Result<()> {
    let role = role(comm, root)?;
    if !role.takes_part() {
        return comm.stand_by(Kind::Reduce, form.how());
    }
    let (op, elements) = (op.get()?, datatype.get()?);
    if let Some(reduction) = op.plain_reducer(elements)
        && let Some(send) = sendbuf.plain(count, elements).filter(|_| role.has_block)
        && let Some(recv) = if role.is_root { recvbuf.plain(count, elements) } else { Some(Span::empty()) }
    {
        return comm.reduce(Some(send), recv, &reduction, role, form.how());
    }
    let (send, recv) = (
        sendbuf.block(role.has_block, count, datatype)?,
        recvbuf.blocks(role.is_root.into(), count, datatype)?,
    );
    comm.reduce(send, recv, &op.reducer(elements)?, role, form.how())
}

#[inline(always)]
pub fn allreduce(
    sendbuf: Buffer,
    recvbuf: Buffer,
    count: i64,
    datatype: &Datatype,
    op: &Op,
    comm: &Comm,
    form: Form,
) -> Result<()> {
    if let Some(reduction) = op.plain_reducer(datatype)
        && let Some(recv) = recvbuf.plain(count, datatype)
    {
        if let Some(send) = sendbuf.plain(count, datatype) {
            return comm.allreduce(Some(send), recv, &reduction, form.how());
        }
        if sendbuf.is_in_place() {
            return comm.allreduce(None, recv, &reduction, form.how());
        }
    }
    any_allreduce([sendbuf, recvbuf], count, datatype, op, comm, form)
}

#[inline(never)]
fn any_allreduce(
    [sendbuf, recvbuf]: [Buffer; 2],
    count: i64,
    datatype: &Datatype,
    op: &Op,
    comm: &Comm,
    form: Form,
) -> Result<()> {
    let send = sendbuf.unless_in_place(|| sendbuf.span(count, datatype))?;
    comm.allreduce(send, recvbuf.span(count, datatype)?, &op.reducer(datatype)?, form.how())
}

pub fn scan(
    sendbuf: Buffer,
    recvbuf: Buffer,
    count: i64,
    datatype: Type,
    op: &Op,
    comm: &Comm,
    form: Form,
) -> Result<()> {
    let (send, recv) = (sendbuf.block(true, count, datatype)?, recvbuf.blocks(1, count, datatype)?);
    comm.scan(send, recv, &op.reducer(datatype.get()?)?, form.how())
}

pub fn exscan(
    sendbuf: Buffer,
    recvbuf: Buffer,
    count: i64,
    datatype: Type,
    op: &Op,
    comm: &Comm,
    form: Form,
) -> Result<()> {
    let send = sendbuf.block(true, count, datatype)?;
    // Rank 0 gets nothing, but refuses an alias as the others will.
    let uses_recvbuf = comm.rank() > 0 || send.is_none() || recvbuf.base().ok() == sendbuf.base().ok();
    let recv = recvbuf.blocks(uses_recvbuf.into(), count, datatype)?;
    comm.exscan(send, recv, &op.reducer(datatype.get()?)?, form.how())
}

pub fn reduce_scatter_block(
    sendbuf: Buffer,
    recvbuf: Buffer,
    recvcount: i64,
    datatype: Type,
    op: &Op,
    comm: &Comm,
    form: Form,
) -> Result<()> {
    let blocks = comm.size() as usize;
    let send = sendbuf.unless_in_place(|| sendbuf.blocks(blocks, recvcount, datatype))?;
    let recv = recvbuf.blocks(if send.is_some() { 1 } else { blocks }, recvcount, datatype)?;
    comm.reduce_scatter_block(send, recv, &op.reducer(datatype.get()?)?, form.how())
}

pub fn reduce_scatter(
    sendbuf: Buffer,
    recvbuf: Buffer,
    recvcounts: Counts,
    datatype: &Datatype,
    op: &Op,
    comm: &Comm,
    form: Form,
) -> Result<()> {
    let counts = recvcounts.get(comm.size())?;
    let block_bytes = counts.iter().map(|&count| datatype.bytes(count)).collect::<Result<Vec<_>>>()?;
    let Some(total) = counts.iter().try_fold(0_i64, |total, &count| total.checked_add(count)) else {
        bail!(Count, "recvcounts is {counts:?}, whose sum does not fit in 63 bits")
    };
    let send = sendbuf.unless_in_place(|| sendbuf.span(total, datatype))?;
    let recv = recvbuf.span(if send.is_some() { counts[comm.rank() as usize] } else { total }, datatype)?;
    comm.reduce_scatter(send, recv, &block_bytes, &op.reducer(datatype)?, form.how())
}
