//! Cartesian grids, with ranks in row-major order. A grid with no dimensions has one rank.

use crate::{Result, bail, ensure};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    extents: Vec<i32>,
    periodic: Vec<bool>,
    size: u32,
}

impl Grid {
    pub fn new(extents: &[i32], periodic: &[bool]) -> Result<Self> {
        ensure!(extents.len() == periodic.len(), Dims, "dims and periods differ in length");
        let mut size = 1i32;
        for (axis, &extent) in extents.iter().enumerate() {
            ensure!(extent > 0, Dims, "dims[{axis}] is {extent}, and must be positive");
            let Some(product) = size.checked_mul(extent) else {
                bail!(Dims, "the grid {extents:?} is too large")
            };
            size = product;
        }
        Ok(Self { extents: extents.to_vec(), periodic: periodic.to_vec(), size: size as u32 })
    }

    pub fn extents(&self) -> &[i32] {
        &self.extents
    }

    pub fn periodic(&self) -> &[bool] {
        &self.periodic
    }

    pub fn size(&self) -> u32 {
        self.size
    }

    pub fn coordinates(&self, rank: i32) -> Result<Vec<i32>> {
        ensure!((0..self.size as i32).contains(&rank), Rank, "rank {rank} is not in a grid of {}", self.size);
        Ok((0..self.extents.len()).map(|axis| rank / self.stride(axis) % self.extents[axis]).collect())
    }

    /// Coordinates wrap round in periodic dimensions.
    pub fn rank(&self, coordinates: &[i32]) -> Result<u32> {
        ensure!(
            coordinates.len() == self.extents.len(),
            Arg,
            "the grid has {} dimensions",
            self.extents.len()
        );
        let mut rank = 0;
        for (axis, (&coordinate, &extent)) in coordinates.iter().zip(&self.extents).enumerate() {
            let Some(wrapped) = self.wrap(axis, coordinate.into()) else {
                bail!(Arg, "coords[{axis}] is {coordinate}, in a dimension of {extent} that is not periodic");
            };
            rank = rank * extent + wrapped;
        }
        Ok(rank as u32)
    }

    /// The ranks that are `displacement` steps before and after `rank` along a dimension.
    pub fn shift(&self, rank: u32, direction: i32, displacement: i32) -> Result<[Option<u32>; 2]> {
        let dimensions = self.extents.len();
        ensure!(
            (0..dimensions as i32).contains(&direction),
            Arg,
            "direction is {direction}, and the grid has {dimensions} dimensions"
        );
        let steps = i64::from(displacement);
        Ok([-steps, steps].map(|steps| self.step(rank, direction as usize, steps)))
    }

    /// The grid of the kept dimensions, and which of its copies holds `rank`.
    pub fn slice(&self, rank: u32, keep: &[bool]) -> Result<(Grid, u32)> {
        ensure!(keep.len() == self.extents.len(), Arg, "the grid has {} dimensions", self.extents.len());
        let (mut extents, mut periodic, mut copy) = (Vec::new(), Vec::new(), 0);
        for (axis, coordinate) in self.coordinates(rank as i32)?.into_iter().enumerate() {
            if keep[axis] {
                extents.push(self.extents[axis]);
                periodic.push(self.periodic[axis]);
            } else {
                copy = copy * self.extents[axis] + coordinate;
            }
        }
        Ok((Grid::new(&extents, &periodic)?, copy as u32))
    }

    pub(super) fn neighbours(&self, rank: u32) -> Vec<Option<u32>> {
        (0..self.extents.len()).flat_map(|axis| [-1, 1].map(|steps| self.step(rank, axis, steps))).collect()
    }

    fn step(&self, rank: u32, axis: usize, steps: i64) -> Option<u32> {
        let stride = self.stride(axis);
        let here = rank as i32 / stride % self.extents[axis];
        let there = self.wrap(axis, i64::from(here) + steps)?;
        Some(rank.wrapping_add_signed((there - here) * stride))
    }

    fn stride(&self, axis: usize) -> i32 {
        self.extents[axis + 1..].iter().product()
    }

    fn wrap(&self, axis: usize, coordinate: i64) -> Option<i32> {
        let wrapped = coordinate.rem_euclid(self.extents[axis].into());
        (wrapped == coordinate || self.periodic[axis]).then_some(wrapped as i32)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_periodic_dimensions_wrap() {
        let grid = Grid::new(&[2, 3], &[false, true]).unwrap();
        assert_eq!(grid.coordinates(5).unwrap(), [1, 2]);
        assert_eq!(grid.rank(&[1, -1]), Ok(5));
        assert!(grid.rank(&[2, 0]).is_err());
        assert_eq!(grid.neighbours(5), [Some(2), None, Some(4), Some(3)]);
        assert_eq!(grid.shift(0, 1, i32::MIN).unwrap(), [Some(2), Some(1)]);
    }

    #[test]
    fn a_slice_keeps_its_dimensions_and_numbers_its_copies() {
        let grid = Grid::new(&[2, 3, 4], &[false, true, false]).unwrap();
        let (row, copy) = grid.slice(23, &[false, true, false]).unwrap();
        assert_eq!((row, copy), (Grid::new(&[3], &[true]).unwrap(), 7));
        assert_eq!(grid.slice(23, &[false; 3]).unwrap().0.size(), 1);
    }
}
