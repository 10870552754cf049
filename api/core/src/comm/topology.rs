//! Communicators that carry a topology. Ranks are never reordered.

use std::sync::Arc;

use crate::topology::{Adjacency, Edges, Graph, Grid, Neighbours, Topology};
use crate::{Comm, Result, bail, ensure};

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

    /// This rank's place in a topology of so many nodes: `MPI_Cart_map` and `MPI_Graph_map`.
    pub fn place_among(&self, nodes: u32) -> Result<Option<u32>> {
        self.check_intra()?;
        ensure!(
            nodes <= self.size(),
            Arg,
            "the topology has {nodes} nodes, but comm has {} ranks",
            self.size()
        );
        Ok(Some(self.rank()).filter(|&rank| rank < nodes))
    }

    fn with_topology(&self, nodes: u32, topology: Topology) -> Result<Option<Self>> {
        let wiring = self.split_wiring(self.place_among(nodes)?.map(|_| 0), 0)?;
        Ok(wiring.map(|wiring| self.child(wiring, Some(Arc::new(topology)))))
    }

    pub fn with_grid(&self, grid: Grid) -> Result<Option<Self>> {
        self.with_topology(grid.size(), Topology::Cartesian(grid))
    }

    pub fn with_graph(&self, graph: Graph) -> Result<Option<Self>> {
        self.with_topology(graph.size(), Topology::Graph(graph))
    }

    /// `MPI_Cart_sub`.
    pub fn subgrid(&self, keep: &[bool]) -> Result<Self> {
        let (grid, copy) = self.grid()?.slice(self.rank(), keep)?;
        let wiring = self.split_wiring(Some(copy as i32), 0)?.expect("every rank has a colour");
        Ok(self.child(wiring, Some(Arc::new(Topology::Cartesian(grid)))))
    }

    /// A distributed graph in which each rank names its own edges.
    pub fn with_adjacency(&self, adjacency: Adjacency) -> Result<Self> {
        self.check_intra()?;
        adjacency.sources.check("sources", self.size())?;
        adjacency.destinations.check("destinations", self.size())?;
        Ok(self.child(self.twin_wiring()?, Some(Arc::new(Topology::Distributed(adjacency)))))
    }

    /// A distributed graph in which any rank names any edges: each from one of `starts` to one of `ends`.
    pub fn with_edges(&self, starts: &[i32], ends: &Edges) -> Result<Self> {
        self.check_intra()?;
        ensure!(starts.len() == ends.ranks.len(), Arg, "sources and destinations differ in number");
        Edges { ranks: starts.to_vec(), weights: None }.check("sources", self.size())?;
        ends.check("destinations", self.size())?;
        let mut lists = vec![Vec::new(); self.size() as usize];
        for (edge, (&start, &end)) in starts.iter().zip(&ends.ranks).enumerate() {
            let edge = [start, end, ends.weights.as_ref().map_or(0, |weights| weights[edge])];
            lists[start as usize].push(edge);
            if end != start {
                lists[end as usize].push(edge);
            }
        }
        let edges = self.scatter_lists(&lists)?;
        let side = |near: usize| {
            let ours = edges.iter().filter(|edge| edge[near] == self.rank() as i32);
            let (ranks, weights) = ours.map(|edge| (edge[1 - near], edge[2])).unzip();
            Edges { ranks, weights: ends.weights.is_some().then_some(weights) }
        };
        self.with_adjacency(Adjacency { sources: side(1), destinations: side(0) })
    }
}
