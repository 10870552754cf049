//! Communicators that carry a topology. Ranks are never reordered.

use crate::topology::{Adjacency, Graph, Grid, Neighbours, Topology};
use crate::{Comm, Result, bail};

impl Comm {
    pub fn topology(&self) -> Option<&Topology> {
        self.0.topology.as_deref()
    }

    pub fn neighbours(&self) -> Result<Neighbours> {
        let Some(topology) = self.topology() else { bail!(Topology, "comm has no topology") };
        Ok(topology.neighbours(self.rank()))
    }

    pub fn grid(&self) -> Result<&Grid> {
        let Some(Topology::Cartesian(grid)) = self.topology() else {
            bail!(Topology, "comm has no Cartesian topology")
        };
        Ok(grid)
    }

    pub fn graph(&self) -> Result<&Graph> {
        let Some(Topology::Graph(graph)) = self.topology() else {
            bail!(Topology, "comm has no graph topology")
        };
        Ok(graph)
    }

    pub fn adjacency(&self) -> Result<&Adjacency> {
        let Some(Topology::Distributed(adjacency)) = self.topology() else {
            bail!(Topology, "comm has no distributed graph topology")
        };
        Ok(adjacency)
    }
}
