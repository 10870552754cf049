//! The collectives that only move data.

use std::slice;

use tutti_actors::Span;
use tutti_schedule::{Call, Neighbours, Sizes};

use super::{Heading, How, Kind, Role, check_distinct};
use crate::{Comm, Result, ensure};

/// One side of a `v` or `w` form.
#[derive(Clone, Copy)]
pub(super) enum Side<'a> {
    One(&'a Span),
    Each(&'a [Span]),
}

impl<'a> Side<'a> {
    fn spans(self) -> &'a [Span] {
        match self {
            Self::One(span) => slice::from_ref(span),
            Self::Each(spans) => spans,
        }
    }

    fn sizes(self, lens: &[usize]) -> Sizes<'_> {
        match self {
            Self::One(span) => Sizes::Even(span.len()),
            Self::Each(_) => Sizes::Each(lens),
        }
    }

    /// `spans`, if there is one for each of `peers`.
    pub fn each(spans: &'a [Span], peers: usize, name: &str) -> Result<Self> {
        ensure!(spans.len() == peers, Count, "{name} has {} blocks, but needs {peers}", spans.len());
        Ok(Self::Each(spans))
    }
}

impl Comm {
    #[inline(always)]
    pub fn bcast<T>(&self, data: Span, role: Role, how: impl How<T>) -> Result<T> {
        let bytes = data.len();
        let heading = Heading { void: bytes == 0 && !self.is_inter(), ..role.heading(Kind::Bcast) };
        self.even(heading, &[Span::empty(), data], |call| call.recv = Sizes::Even(bytes), how)
    }

    #[inline]
    pub fn gather<T>(&self, send: Option<Span>, recv: Span, role: Role, how: impl How<T>) -> Result<T> {
        let in_place = self.is_in_place(&send, "sendbuf", role.is_root)?;
        self.collecting(
            Heading { in_place, ..role.heading(Kind::Gather) },
            [send.unwrap_or_default(), recv],
            how,
        )
    }

    #[inline]
    pub fn allgather<T>(&self, send: Option<Span>, recv: Span, how: impl How<T>) -> Result<T> {
        let in_place = self.is_in_place(&send, "sendbuf", true)?;
        self.collecting(
            Heading { in_place, ..Heading::new(Kind::Allgather) },
            [send.unwrap_or_default(), recv],
            how,
        )
    }

    #[inline(always)]
    fn collecting<T>(&self, heading: Heading<'_>, buffers: [Span; 2], how: impl How<T>) -> Result<T> {
        let [send, recv] = &buffers;
        check_distinct(send, recv, || self.own_offset(recv))?;
        self.even(
            heading,
            &buffers,
            |call| (call.send, call.recv) = (Sizes::Even(send.len()), self.block(recv)),
            how,
        )
    }

    #[inline]
    pub fn scatter<T>(&self, send: Span, recv: Option<Span>, role: Role, how: impl How<T>) -> Result<T> {
        let heading = Heading {
            in_place: self.is_in_place(&recv, "recvbuf", role.is_root)?,
            ..role.heading(Kind::Scatter)
        };
        let buffers = [send, recv.unwrap_or_default()];
        let [send, recv] = &buffers;
        check_distinct(recv, send, || self.own_offset(send))?;
        self.even(
            heading,
            &buffers,
            |call| (call.send, call.recv) = (self.block(send), Sizes::Even(recv.len())),
            how,
        )
    }

    #[inline]
    pub fn alltoall<T>(&self, send: Option<Span>, recv: Span, how: impl How<T>) -> Result<T> {
        let heading =
            Heading { in_place: self.is_in_place(&send, "sendbuf", true)?, ..Heading::new(Kind::Alltoall) };
        let buffers = [send.unwrap_or_default(), recv];
        let [send, recv] = &buffers;
        check_distinct(send, recv, || 0)?;
        self.even(
            heading,
            &buffers,
            |call| (call.send, call.recv) = (self.block(send), self.block(recv)),
            how,
        )
    }

    pub fn gatherv<T>(&self, send: Option<Span>, recv: &[Span], role: Role, how: impl How<T>) -> Result<T> {
        let heading = Heading {
            in_place: self.is_in_place(&send, "sendbuf", role.is_root)?,
            ..role.heading(Kind::Gatherv)
        };
        let send = send.unwrap_or_default();
        let recv = self.blocks_beside(&send, recv, "recvbuf", role.is_root)?;
        self.varying(heading, Side::One(&send), recv, None, how)
    }

    pub fn scatterv<T>(&self, send: &[Span], recv: Option<Span>, role: Role, how: impl How<T>) -> Result<T> {
        let heading = Heading {
            in_place: self.is_in_place(&recv, "recvbuf", role.is_root)?,
            ..role.heading(Kind::Scatterv)
        };
        let recv = recv.unwrap_or_default();
        let send = self.blocks_beside(&recv, send, "sendbuf", role.is_root)?;
        self.varying(heading, send, Side::One(&recv), None, how)
    }

    pub fn allgatherv<T>(&self, send: Option<Span>, recv: &[Span], how: impl How<T>) -> Result<T> {
        let heading =
            Heading { in_place: self.is_in_place(&send, "sendbuf", true)?, ..Heading::new(Kind::Allgatherv) };
        let send = send.unwrap_or_default();
        self.varying(heading, Side::One(&send), self.blocks_beside(&send, recv, "recvbuf", true)?, None, how)
    }

    pub fn alltoallv<T>(&self, send: Option<&[Span]>, recv: &[Span], how: impl How<T>) -> Result<T> {
        self.alltoall_varying(Kind::Alltoallv, send, recv, how)
    }

    pub fn alltoallw<T>(&self, send: Option<&[Span]>, recv: &[Span], how: impl How<T>) -> Result<T> {
        self.alltoall_varying(Kind::Alltoallw, send, recv, how)
    }

    fn alltoall_varying<T>(
        &self,
        kind: Kind,
        send: Option<&[Span]>,
        recv: &[Span],
        how: impl How<T>,
    ) -> Result<T> {
        let in_place = self.is_in_place(&send.map(|_| Span::empty()), "sendbuf", true)?;
        let nothing = Span::empty();
        let outgoing =
            send.map_or(Ok(Side::One(&nothing)), |send| Side::each(send, self.blocks(), "sendbuf"))?;
        let own = send.and_then(|send| send.get(self.rank() as usize)).unwrap_or(&nothing);
        let incoming = self.blocks_beside(own, recv, "recvbuf", true)?;
        self.varying(Heading { in_place, ..Heading::new(kind) }, outgoing, incoming, None, how)
    }

    /// Checks `blocks`, if this rank uses them, and that its own is not the same memory as `mine`.
    fn blocks_beside<'a>(&self, mine: &Span, blocks: &'a [Span], name: &str, used: bool) -> Result<Side<'a>> {
        if !used {
            return Ok(Side::Each(&[]));
        }
        let side = Side::each(blocks, self.blocks(), name)?;
        if !self.is_inter() {
            check_distinct(mine, &blocks[self.rank() as usize], || 0)?;
        }
        Ok(side)
    }

    pub(super) fn varying<T>(
        &self,
        heading: Heading<'_>,
        send: Side<'_>,
        recv: Side<'_>,
        neighbours: Option<Neighbours<'_>>,
        how: impl How<T>,
    ) -> Result<T> {
        let buffers = [send.spans(), recv.spans()].concat();
        let lens: Vec<_> = buffers.iter().map(Span::len).collect();
        let (send_lens, recv_lens) = lens.split_at(send.spans().len());
        let call =
            Call { send: send.sizes(send_lens), recv: recv.sizes(recv_lens), neighbours, ..heading.call() };
        self.planned(heading, &call, &buffers, how)
    }

    fn block(&self, whole: &Span) -> Sizes<'static> {
        Sizes::Even(whole.len() / self.blocks())
    }

    fn own_offset(&self, whole: &Span) -> usize {
        whole.len() / self.blocks() * self.rank() as usize
    }
}
