//! Cartesian, graph and distributed-graph topologies.

use tutti_core::topology::{Adjacency, Edges, Graph, Grid, Topology, fill_dimensions};
use tutti_core::{Comm, Info};

use super::comm::hand_out;
use super::group::{counted, rank_or};
use crate::prelude::*;

fn flags(array: Array<i32>, length: usize) -> Result<Vec<bool>> {
    Ok(array.get(length)?.iter().map(|&flag| flag != 0).collect())
}

fn grid(ndims: i32, dims: Array<i32>, periods: Array<i32>) -> Result<Grid> {
    ensure!(ndims >= 0, Dims, "ndims is {ndims}, and must not be negative");
    Grid::new(dims.get(ndims)?, &flags(periods, ndims as usize)?)
}

fn graph(nnodes: i32, index: Array<i32>, edges: Array<i32>) -> Result<Graph> {
    let index = counted(&index, "nnodes", nnodes)?;
    Graph::new(index, counted(&edges, "the last index", index.last().copied().unwrap_or(0))?)
}

fn edges(name: &str, degree: i32, ranks: Array<i32>, weights: Array<i32>) -> Result<Edges> {
    let ranks = counted(&ranks, name, degree)?.to_vec();
    let weights = if weights.is(MPI_UNWEIGHTED) { None } else { Some(weights.get(degree)?.to_vec()) };
    Ok(Edges { ranks, weights })
}

/// Gives as many of `values` as there is room for.
fn give_some(values: &[i32], room: i32, out: Array<i32>) -> Result<()> {
    ensure!(room >= 0, Arg, "the length of {} is {room}, and must not be negative", out.name());
    out.set(values.iter().copied().take(room as usize))
}

pub fn dims_create(nnodes: i32, ndims: i32, dims: Array<i32>) -> Result<()> {
    ensure!(ndims >= 0, Dims, "ndims is {ndims}, and must not be negative");
    fill_dimensions(nnodes, dims.get_mut(ndims)?)
}

pub fn topo_test(comm: &Comm, status: Out<i32>) -> Result<()> {
    status.give(match comm.topology() {
        Some(Topology::Cartesian(_)) => MPI_CART,
        Some(Topology::Graph(_)) => MPI_GRAPH,
        Some(Topology::Distributed(_)) => MPI_DIST_GRAPH,
        None => MPI_UNDEFINED,
    })
}

pub fn cart_create(
    comm: &Comm,
    ndims: i32,
    dims: Array<i32>,
    periods: Array<i32>,
    _reorder: bool,
    comm_cart: HandleOut<Comm>,
) -> Result<()> {
    comm_cart.set_null();
    hand_out(comm.with_grid(grid(ndims, dims, periods)?)?, comm_cart)
}

pub fn cart_map(
    comm: &Comm,
    ndims: i32,
    dims: Array<i32>,
    periods: Array<i32>,
    newrank: Out<i32>,
) -> Result<()> {
    newrank.give(rank_or(comm.place_among(grid(ndims, dims, periods)?.size())?, MPI_UNDEFINED))
}

pub fn cart_sub(comm: &Comm, remain_dims: Array<i32>, newcomm: HandleOut<Comm>) -> Result<()> {
    hand_out(comm.subgrid(&flags(remain_dims, comm.grid()?.extents().len())?)?, newcomm)
}

pub fn cartdim_get(comm: &Comm, ndims: Out<i32>) -> Result<()> {
    ndims.give(comm.grid()?.extents().len() as i32)
}

pub fn cart_get(
    comm: &Comm,
    maxdims: i32,
    dims: Array<i32>,
    periods: Array<i32>,
    coords: Array<i32>,
) -> Result<()> {
    cart_coords(comm, comm.rank() as i32, maxdims, coords)?;
    let grid = comm.grid()?;
    dims.set(grid.extents().iter().copied())?;
    periods.set(grid.periodic().iter().map(|&periodic| periodic.into()))
}

pub fn cart_coords(comm: &Comm, rank: i32, maxdims: i32, coords: Array<i32>) -> Result<()> {
    let coordinates = comm.grid()?.coordinates(rank)?;
    let dimensions = coordinates.len() as i32;
    ensure!(maxdims >= dimensions, Arg, "maxdims is {maxdims}, and the grid has {dimensions} dimensions");
    coords.set(coordinates)
}

pub fn cart_rank(comm: &Comm, coords: Array<i32>, rank: Out<i32>) -> Result<()> {
    let grid = comm.grid()?;
    rank.give(grid.rank(coords.get(grid.extents().len())?)? as i32)
}

pub fn cart_shift(comm: &Comm, direction: i32, disp: i32, source: Out<i32>, dest: Out<i32>) -> Result<()> {
    let [before, after] = comm.grid()?.shift(comm.rank(), direction, disp)?;
    source.set(rank_or(before, MPI_PROC_NULL));
    dest.give(rank_or(after, MPI_PROC_NULL))
}

pub fn graph_create(
    comm: &Comm,
    nnodes: i32,
    index: Array<i32>,
    edges: Array<i32>,
    _reorder: bool,
    comm_graph: HandleOut<Comm>,
) -> Result<()> {
    comm_graph.set_null();
    hand_out(comm.with_graph(graph(nnodes, index, edges)?)?, comm_graph)
}

pub fn graph_map(
    comm: &Comm,
    nnodes: i32,
    index: Array<i32>,
    edges: Array<i32>,
    newrank: Out<i32>,
) -> Result<()> {
    newrank.give(rank_or(comm.place_among(graph(nnodes, index, edges)?.size())?, MPI_UNDEFINED))
}

pub fn graphdims_get(comm: &Comm, nnodes: Out<i32>, nedges: Out<i32>) -> Result<()> {
    let graph = comm.graph()?;
    nnodes.set(graph.size() as i32);
    nedges.give(graph.edges().len() as i32)
}

pub fn graph_get(
    comm: &Comm,
    maxindex: i32,
    maxedges: i32,
    index: Array<i32>,
    edges: Array<i32>,
) -> Result<()> {
    let graph = comm.graph()?;
    give_some(graph.index(), maxindex, index)?;
    give_some(graph.edges(), maxedges, edges)
}

pub fn graph_neighbors_count(comm: &Comm, rank: i32, nneighbors: Out<i32>) -> Result<()> {
    nneighbors.give(comm.graph()?.neighbours(rank)?.len() as i32)
}

pub fn graph_neighbors(comm: &Comm, rank: i32, maxneighbors: i32, neighbors: Array<i32>) -> Result<()> {
    give_some(comm.graph()?.neighbours(rank)?, maxneighbors, neighbors)
}

pub fn dist_graph_create_adjacent(
    comm: &Comm,
    indegree: i32,
    sources: Array<i32>,
    sourceweights: Array<i32>,
    outdegree: i32,
    destinations: Array<i32>,
    destweights: Array<i32>,
    _info: Option<&Info>,
    _reorder: bool,
    newcomm: HandleOut<Comm>,
) -> Result<()> {
    let sources = edges("indegree", indegree, sources, sourceweights)?;
    let destinations = edges("outdegree", outdegree, destinations, destweights)?;
    hand_out(comm.with_adjacency(Adjacency { sources, destinations })?, newcomm)
}

pub fn dist_graph_create(
    comm: &Comm,
    n: i32,
    sources: Array<i32>,
    degrees: Array<i32>,
    destinations: Array<i32>,
    weights: Array<i32>,
    _info: Option<&Info>,
    _reorder: bool,
    newcomm: HandleOut<Comm>,
) -> Result<()> {
    let mut starts = Vec::new();
    for (&source, &degree) in counted(&sources, "n", n)?.iter().zip(degrees.get(n)?) {
        ensure!(degree >= 0, Arg, "the degree of source {source} is {degree}, and must not be negative");
        starts.extend(std::iter::repeat_n(source, degree as usize));
    }
    let ends = edges("the sum of degrees", starts.len() as i32, destinations, weights)?;
    hand_out(comm.with_edges(&starts, &ends)?, newcomm)
}

pub fn dist_graph_neighbors_count(
    comm: &Comm,
    indegree: Out<i32>,
    outdegree: Out<i32>,
    weighted: Out<i32>,
) -> Result<()> {
    let Adjacency { sources, destinations } = comm.adjacency()?;
    indegree.set(sources.ranks.len() as i32);
    outdegree.set(destinations.ranks.len() as i32);
    weighted.give(sources.weights.is_some() || destinations.weights.is_some())
}

pub fn dist_graph_neighbors(
    comm: &Comm,
    maxindegree: i32,
    sources: Array<i32>,
    sourceweights: Array<i32>,
    maxoutdegree: i32,
    destinations: Array<i32>,
    destweights: Array<i32>,
) -> Result<()> {
    let give = |edges: &Edges, room, ranks, weights: Array<i32>| {
        give_some(&edges.ranks, room, ranks)?;
        let wanted = edges.weights.as_ref().filter(|_| !weights.is(MPI_UNWEIGHTED));
        wanted.map_or(Ok(()), |wanted| give_some(wanted, room, weights))
    };
    let adjacency = comm.adjacency()?;
    give(&adjacency.sources, maxindegree, sources, sourceweights)?;
    give(&adjacency.destinations, maxoutdegree, destinations, destweights)
}
