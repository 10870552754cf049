//! General graphs: whole on every rank, or distributed so that each rank keeps only its own edges.

use crate::{Result, ensure};

/// A whole graph in the standard's compressed form: node i's edges end at `index[i]`.
#[derive(Clone, Debug)]
pub struct Graph {
    index: Vec<i32>,
    edges: Vec<i32>,
}

impl Graph {
    pub fn new(index: &[i32], edges: &[i32]) -> Result<Self> {
        let mut start = 0;
        for (node, &end) in index.iter().enumerate() {
            ensure!(end >= start, Arg, "index[{node}] is {end}, and must be at least {start}");
            start = end;
        }
        ensure!(start as usize == edges.len(), Arg, "index counts {start} edges, not {}", edges.len());
        check_ranks("edges", edges, index.len() as u32)?;
        Ok(Self { index: index.to_vec(), edges: edges.to_vec() })
    }

    pub fn index(&self) -> &[i32] {
        &self.index
    }

    pub fn edges(&self) -> &[i32] {
        &self.edges
    }

    pub fn size(&self) -> u32 {
        self.index.len() as u32
    }

    pub fn neighbours(&self, rank: i32) -> Result<&[i32]> {
        ensure!(
            (0..self.size() as i32).contains(&rank),
            Rank,
            "rank {rank} is not in a graph of {}",
            self.size()
        );
        Ok(self.edges_of(rank as u32))
    }

    pub(super) fn edges_of(&self, rank: u32) -> &[i32] {
        let start = rank.checked_sub(1).map_or(0, |previous| self.index[previous as usize]);
        &self.edges[start as usize..self.index[rank as usize] as usize]
    }
}

/// The far ends of some edges, with a weight each if the graph has weights.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Edges {
    pub ranks: Vec<i32>,
    pub weights: Option<Vec<i32>>,
}

impl Edges {
    pub(crate) fn check(&self, argument: &str, size: u32) -> Result<()> {
        check_ranks(argument, &self.ranks, size)?;
        let Some(weights) = &self.weights else { return Ok(()) };
        ensure!(weights.len() == self.ranks.len(), Arg, "{argument} and their weights differ in number");
        for (at, weight) in weights.iter().enumerate() {
            ensure!(*weight >= 0, Arg, "the weight of {argument}[{at}] is {weight}");
        }
        Ok(())
    }
}

/// One rank's part of a distributed graph.
#[derive(Clone, Debug, Default)]
pub struct Adjacency {
    pub sources: Edges,
    pub destinations: Edges,
}

fn check_ranks(argument: &str, ranks: &[i32], size: u32) -> Result<()> {
    for (at, rank) in ranks.iter().enumerate() {
        ensure!(
            (0..size as i32).contains(rank),
            Rank,
            "{argument}[{at}] is {rank}, and there are {size} ranks"
        );
    }
    Ok(())
}
