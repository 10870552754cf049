//! Communicators whose ranks have neighbours.

use std::ops::Deref;

use tutti_core::topology::{self, Adjacency, Edges};
use tutti_core::{Class, Error, ensure, recording};

use crate::address::{narrow, narrow_all};
use crate::{Communicator, Result};

/// A communicator whose ranks form an `N`-dimensional grid, in row-major order. A rank's neighbours are, for each
/// axis, the one before and the one after.
#[derive(Clone, Debug)]
pub struct Grid<const N: usize>(Communicator);

impl Communicator {
    /// Arranges all the ranks in a grid. An extent of 0 is chosen so that the grid is as square as it can be.
    /// Collective.
    pub fn grid<const N: usize>(&self, extents: [usize; N], periodic: [bool; N]) -> Result<Grid<N>> {
        let _call = recording::call("MPI_Cart_create", 0);
        let mut extents = extents.map(narrow);
        topology::fill_dimensions(narrow(self.size()), &mut extents)?;
        let core = self.core.with_grid(topology::Grid::new(&extents, &periodic)?)?;
        core.map(|core| Grid(self.child(core)))
            .ok_or_else(|| Error::new(Class::Dims, "the grid leaves out this rank"))
    }

    /// The same ranks, where this one receives from `sources` and sends to `destinations` in the `neighbor_`
    /// collectives. Both ends must name each edge. Collective.
    pub fn graph(&self, sources: &[usize], destinations: &[usize]) -> Result<Self> {
        let _call = recording::call("MPI_Dist_graph_create_adjacent", 0);
        let [sources, destinations] =
            [sources, destinations].map(|ranks| Edges { ranks: narrow_all(ranks), weights: None });
        Ok(self.child(self.core.with_adjacency(Adjacency { sources, destinations })?))
    }
}

impl<const N: usize> Grid<N> {
    fn shape(&self) -> &topology::Grid {
        self.0.core.grid().expect("it was made with a grid")
    }

    /// The number of ranks along each axis.
    pub fn extents(&self) -> [usize; N] {
        std::array::from_fn(|axis| self.shape().extents()[axis] as usize)
    }

    /// This rank's position.
    pub fn coordinates(&self) -> [usize; N] {
        let coordinates = self.shape().coordinates(narrow(self.rank())).expect("this rank is in the grid");
        std::array::from_fn(|axis| coordinates[axis] as usize)
    }

    /// The rank at a position.
    pub fn rank_at(&self, coordinates: [usize; N]) -> Result<usize> {
        Ok(self.shape().rank(&coordinates.map(narrow))? as usize)
    }

    /// The ranks before and after this one along an axis. There is none past an edge that is not periodic.
    pub fn neighbors(&self, axis: usize) -> Result<[Option<usize>; 2]> {
        let ranks = self.shape().shift(self.0.core.rank(), narrow(axis), 1)?;
        Ok(ranks.map(|rank| rank.map(|rank| rank as usize)))
    }

    /// The ranks whose positions differ from this one's only along an axis. Collective.
    pub fn line(&self, axis: usize) -> Result<Grid<1>> {
        ensure!(axis < N, Dims, "axis is {axis}, but the grid has {N}");
        Ok(Grid(self.child(self.0.core.subgrid(&std::array::from_fn::<_, N, _>(|each| each == axis))?)))
    }
}

impl<const N: usize> Deref for Grid<N> {
    type Target = Communicator;

    fn deref(&self) -> &Communicator {
        &self.0
    }
}
