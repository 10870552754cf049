//! Parts of multi-dimensional arrays: a box, or one process's share of a block-cyclic distribution.

use super::map::{Map, fits};
use crate::{Result, ensure};

/// Which index varies fastest in memory: the last in C, the first in Fortran.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    C,
    Fortran,
}

/// One dimension of a [`Subarray`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slice {
    pub size: i64,
    pub subsize: i64,
    pub start: i64,
}

#[derive(Clone, Debug)]
pub struct Subarray {
    pub dimensions: Vec<Slice>,
    pub order: Order,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Distribution {
    Block,
    Cyclic,
    None,
}

/// One dimension of a [`Darray`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Distributed {
    pub size: i64,
    pub distribution: Distribution,
    /// The block size, or `None` for the default.
    pub block: Option<i64>,
    pub processes: i64,
}

#[derive(Clone, Debug)]
pub struct Darray {
    pub processes: i64,
    pub rank: i64,
    pub dimensions: Vec<Distributed>,
    pub order: Order,
}

/// Applies `select` to each dimension, fastest first. It is given a map whose extent is one step in that
/// dimension, and gives the selected steps and how many steps there are.
fn nest(
    mut map: Map,
    order: Order,
    count: usize,
    select: impl Fn(usize, &Map) -> Result<(Map, i64)>,
) -> Result<Map> {
    ensure!(count > 0, Dims, "ndims is 0, but an array needs at least one dimension");
    for turn in 0..count {
        let (selected, size) = select(if order == Order::C { count - 1 - turn } else { turn }, &map)?;
        map = selected.resized(0, steps(&map, size)?)?;
    }
    Ok(map)
}

fn steps(map: &Map, count: i64) -> Result<isize> {
    fits(map.extent().1.checked_mul(count as isize))
}

impl Subarray {
    pub(super) fn map(&self, old: Map) -> Result<Map> {
        nest(old, self.order, self.dimensions.len(), |index, step| {
            let Slice { size, subsize, start } = self.dimensions[index];
            ensure!(
                (0..=size).contains(&subsize) && (0..=size - subsize).contains(&start),
                Arg,
                "in dimension {index}, subsize {subsize} from start {start} does not lie within size {size}"
            );
            Ok((step.block(subsize as usize)?.shifted(steps(step, start)?)?, size))
        })
    }
}

impl Distributed {
    /// Every distribution is a cyclic one with some block size.
    fn block_size(&self, index: usize) -> Result<i64> {
        let Self { size, distribution, block, processes } = *self;
        ensure!(size >= 0, Arg, "the global size of dimension {index} is {size}");
        let covering = ((size as u64).div_ceil(processes as u64) as i64).max(1);
        let (least, default) = match distribution {
            Distribution::Block => (covering, covering),
            Distribution::Cyclic => (1, 1),
            Distribution::None => return Ok(covering),
        };
        let block = block.unwrap_or(default);
        ensure!(
            block >= least,
            Arg,
            "the block size of dimension {index} is {block}, but must be at least {least}"
        );
        Ok(block)
    }
}

impl Darray {
    pub(super) fn map(&self, old: Map) -> Result<Map> {
        let Self { processes, rank, .. } = *self;
        let grid: Vec<i64> = self.dimensions.iter().map(|dimension| dimension.processes).collect();
        let product =
            grid.iter().try_fold(1i64, |product, &side| product.checked_mul(side).filter(|_| side > 0));
        ensure!(product == Some(processes), Arg, "the process grid {grid:?} does not have size {processes}");
        ensure!((0..processes).contains(&rank), Rank, "rank is {rank}, but size is {processes}");
        nest(old, self.order, grid.len(), |index, step| {
            let dimension = self.dimensions[index];
            // The process grid is in row-major order whatever the order of the array.
            let coordinate = rank / grid[index + 1..].iter().product::<i64>() % grid[index];
            let block = dimension.block_size(index)?;
            let period = fits(block.checked_mul(grid[index]))?;
            let first = (coordinate * block).min(dimension.size);
            let (cycles, rest) = ((dimension.size - first) / period, (dimension.size - first) % period);
            let whole = step.block(block as usize)?.repeated(cycles as usize, steps(step, period)?);
            let last = step.block(rest.min(block) as usize)?.shifted(steps(step, cycles * period)?);
            Ok((Map::concat([whole, last])?.shifted(steps(step, first)?)?, dimension.size))
        })
    }
}
