//! Virtual topologies, as plain values. `comm::topology` makes the communicators that carry them.

mod dimensions;
mod graph;
mod grid;

pub use dimensions::fill_dimensions;
pub use graph::{Adjacency, Edges, Graph};
pub use grid::Grid;

pub enum Topology {
    Cartesian(Grid),
    Graph(Graph),
    Distributed(Adjacency),
}

/// A rank's neighbours in the order of a neighbourhood collective's blocks. `None` is past a grid's edge.
#[derive(Debug, PartialEq, Eq)]
pub struct Neighbours {
    pub sources: Vec<Option<u32>>,
    pub destinations: Vec<Option<u32>>,
}

impl Topology {
    /// A distributed graph knows only the calling rank's, whatever `rank` is.
    pub fn neighbours(&self, rank: u32) -> Neighbours {
        let present = |ranks: &[i32]| ranks.iter().map(|&rank| Some(rank as u32)).collect::<Vec<_>>();
        let both_ways = |ranks: Vec<_>| Neighbours { sources: ranks.clone(), destinations: ranks };
        match self {
            Self::Cartesian(grid) => both_ways(grid.neighbours(rank)),
            Self::Graph(graph) => both_ways(present(graph.edges_of(rank))),
            Self::Distributed(adjacency) => Neighbours {
                sources: present(&adjacency.sources.ranks),
                destinations: present(&adjacency.destinations.ranks),
            },
        }
    }
}
