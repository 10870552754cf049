//! The collectives that combine data.

use tutti_actors::Span;
use tutti_schedule::{Call, Sizes};

use super::{Heading, How, Kind, Role, check_distinct};
use crate::op::Reduction;
use crate::{Comm, Result, ensure};

impl Comm {
    #[inline(always)]
    pub fn reduce<T>(
        &self,
        send: Option<Span>,
        recv: Span,
        reduction: &Reduction,
        role: Role,
        how: impl How<T>,
    ) -> Result<T> {
        self.combining(role.heading(Kind::Reduce), send, recv, reduction, role.is_root, role.has_block, how)
    }

    #[inline(always)]
    pub fn allreduce<T>(
        &self,
        send: Option<Span>,
        recv: Span,
        reduction: &Reduction,
        how: impl How<T>,
    ) -> Result<T> {
        self.combining(Heading::new(Kind::Allreduce), send, recv, reduction, true, true, how)
    }

    pub fn scan<T>(
        &self,
        send: Option<Span>,
        recv: Span,
        reduction: &Reduction,
        how: impl How<T>,
    ) -> Result<T> {
        ensure!(!self.is_inter(), Comm, "comm is an intercommunicator, which has no scan");
        self.combining(Heading::new(Kind::Scan), send, recv, reduction, true, true, how)
    }

    /// Rank 0 gets nothing, and so uses `recv` only in place.
    pub fn exscan<T>(
        &self,
        send: Option<Span>,
        recv: Span,
        reduction: &Reduction,
        how: impl How<T>,
    ) -> Result<T> {
        ensure!(!self.is_inter(), Comm, "comm is an intercommunicator, which has no scan");
        let gets = self.rank() > 0 || send.is_none();
        self.combining(Heading::new(Kind::Exscan), send, recv, reduction, gets, true, how)
    }

    #[inline(always)]
    #[allow(clippy::too_many_arguments)]
    fn combining<T>(
        &self,
        heading: Heading<'_>,
        send: Option<Span>,
        recv: Span,
        reduction: &Reduction,
        gets: bool,
        gives: bool,
        how: impl How<T>,
    ) -> Result<T> {
        let in_place = self.is_in_place(&send, "sendbuf", gets)?;
        let buffers = [send.unwrap_or_default(), recv];
        let [send, recv] = &buffers;
        let bytes = if gets { recv.len() } else { send.len() };
        if gets && gives && !in_place {
            ensure!(send.len() == bytes, Count, "sendbuf has {} bytes, but recvbuf has {bytes}", send.len());
        }
        check_distinct(send, recv, || 0)?;
        let heading =
            Heading { in_place, reduction: Some(reduction), void: bytes == 0 && !self.is_inter(), ..heading };
        self.even(heading, &buffers, |call| call.send = Sizes::Even(bytes), how)
    }

    /// `send` holds a block for each rank of the local group. In place, `recv` does.
    pub fn reduce_scatter_block<T>(
        &self,
        send: Option<Span>,
        recv: Span,
        reduction: &Reduction,
        how: impl How<T>,
    ) -> Result<T> {
        let total = send.as_ref().unwrap_or(&recv).len();
        let block = total / self.size() as usize;
        let (heading, buffers) = self.scattering(Kind::ReduceScatterBlock, send, recv, block, reduction)?;
        self.even(
            heading,
            &buffers,
            |call| (call.send, call.recv) = (Sizes::Even(total), Sizes::Even(block)),
            how,
        )
    }

    /// The same with blocks of `block_bytes`.
    pub fn reduce_scatter<T>(
        &self,
        send: Option<Span>,
        recv: Span,
        block_bytes: &[usize],
        reduction: &Reduction,
        how: impl How<T>,
    ) -> Result<T> {
        let total = send.as_ref().unwrap_or(&recv).len();
        let fits = block_bytes.len() == self.size() as usize && block_bytes.iter().sum::<usize>() == total;
        ensure!(
            fits,
            Count,
            "recvcounts must cut {total} bytes into {} blocks, but gives {block_bytes:?}",
            self.size()
        );
        let (heading, buffers) =
            self.scattering(Kind::ReduceScatter, send, recv, block_bytes[self.rank() as usize], reduction)?;
        let call = Call { send: Sizes::Even(total), recv: Sizes::Each(block_bytes), ..heading.call() };
        self.planned(heading, &call, &buffers, how)
    }

    fn scattering<'a>(
        &self,
        kind: Kind,
        send: Option<Span>,
        recv: Span,
        mine: usize,
        reduction: &'a Reduction,
    ) -> Result<(Heading<'a>, [Span; 2])> {
        let in_place = self.is_in_place(&send, "sendbuf", true)?;
        ensure!(
            recv.len() >= mine,
            Count,
            "recvbuf has {} bytes, but this rank's block has {mine}",
            recv.len()
        );
        let send = send.unwrap_or_default();
        check_distinct(&send, &recv, || 0)?;
        Ok((Heading { in_place, reduction: Some(reduction), ..Heading::new(kind) }, [send, recv]))
    }
}
