//! The collectives along the edges of a communicator's topology.

use tutti_actors::Span;
use tutti_schedule::{Call, Sizes};

use super::movement::Side;
use super::{Heading, How, Kind};
use crate::topology::{Neighbours, Topology};
use crate::{Comm, Result};

impl Comm {
    pub fn neighbor_allgather<T>(&self, send: Span, recv: Span, how: impl How<T>) -> Result<T> {
        self.even_along_edges(Kind::NeighborAllgather, [send, recv], how)
    }

    pub fn neighbor_alltoall<T>(&self, send: Span, recv: Span, how: impl How<T>) -> Result<T> {
        self.even_along_edges(Kind::NeighborAlltoall, [send, recv], how)
    }

    pub fn neighbor_allgatherv<T>(&self, send: Span, recv: &[Span], how: impl How<T>) -> Result<T> {
        self.varying_along_edges(Kind::NeighborAllgatherv, Side::One(&send), recv, how)
    }

    pub fn neighbor_alltoallv<T>(&self, send: &[Span], recv: &[Span], how: impl How<T>) -> Result<T> {
        self.varying_along_edges(Kind::NeighborAlltoallv, Side::Each(send), recv, how)
    }

    pub fn neighbor_alltoallw<T>(&self, send: &[Span], recv: &[Span], how: impl How<T>) -> Result<T> {
        self.varying_along_edges(Kind::NeighborAlltoallw, Side::Each(send), recv, how)
    }

    fn even_along_edges<T>(&self, kind: Kind, buffers: [Span; 2], how: impl How<T>) -> Result<T> {
        let neighbours = self.neighbours()?;
        let [send, recv] = &buffers;
        let build = || {
            let block =
                |whole: &Span, blocks: usize| Sizes::Even(whole.len().checked_div(blocks).unwrap_or(0));
            let send =
                block(send, if kind == Kind::NeighborAlltoall { neighbours.destinations.len() } else { 1 });
            let recv = block(recv, neighbours.sources.len());
            self.schedule(&Call { send, recv, neighbours: Some(self.edges(&neighbours)), ..Call::new(kind) })
        };
        let plan =
            tutti_actors::Plan::Keyed { key: [send.len() as u64, recv.len() as u64, 0], build: &build };
        self.submit(Heading::new(kind), plan, &buffers, how)
    }

    fn varying_along_edges<T>(
        &self,
        kind: Kind,
        send: Side<'_>,
        recv: &[Span],
        how: impl How<T>,
    ) -> Result<T> {
        let neighbours = self.neighbours()?;
        if let Side::Each(send) = send {
            Side::each(send, neighbours.destinations.len(), "sendbuf")?;
        }
        let recv = Side::each(recv, neighbours.sources.len(), "recvbuf")?;
        self.varying(Heading::new(kind), send, recv, Some(self.edges(&neighbours)), how)
    }

    fn edges<'a>(
        &self,
        Neighbours { sources, destinations }: &'a Neighbours,
    ) -> tutti_schedule::Neighbours<'a> {
        let cartesian = matches!(self.topology(), Some(Topology::Cartesian(_)));
        tutti_schedule::Neighbours { sources, destinations, cartesian }
    }
}
