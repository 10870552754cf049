//! Chooses a grid's dimensions: the factors with the least spread between the largest and the smallest.

use crate::{Result, ensure};

/// Replaces the zeros in `dims` with factors, in descending order, that make the product `nodes`.
pub fn fill_dimensions(nodes: i32, dims: &mut [i32]) -> Result<()> {
    ensure!(nodes > 0, Arg, "nnodes is {nodes}, and must be positive");
    let mut rest = nodes;
    for (axis, &extent) in dims.iter().enumerate().filter(|(_, extent)| **extent != 0) {
        ensure!(
            extent > 0 && rest % extent == 0,
            Dims,
            "dims[{axis}] is {extent}, which does not fit {nodes} nodes"
        );
        rest /= extent;
    }
    let free = dims.iter().filter(|&&extent| extent == 0).count();
    ensure!(free > 0 || rest == 1, Dims, "dims {dims:?} do not make {nodes} nodes");

    let small = (1..=rest.isqrt()).filter(|divisor| rest % divisor == 0);
    let mut divisors: Vec<i32> = small.flat_map(|divisor| [divisor, rest / divisor]).collect();
    divisors.sort_unstable();
    divisors.dedup();
    let mut search =
        Search { divisors: &divisors, free, chosen: Vec::new(), best: Vec::new(), spread: i32::MAX };
    search.extend(rest);
    let mut factors = search.best.into_iter();
    dims.iter_mut().filter(|extent| **extent == 0).for_each(|extent| *extent = factors.next().unwrap_or(1));
    Ok(())
}

/// Tries descending factors above 1. Of two with the same spread, the one whose small factors are larger wins.
struct Search<'a> {
    divisors: &'a [i32],
    free: usize,
    chosen: Vec<i32>,
    best: Vec<i32>,
    spread: i32,
}

impl Search<'_> {
    fn extend(&mut self, rest: i32) {
        let slots = (self.free - self.chosen.len()) as u32;
        if rest == 1 {
            let smallest = self.chosen.last().filter(|_| slots == 0).unwrap_or(&1);
            let spread = self.chosen.first().unwrap_or(&1) - smallest;
            let from_smallest =
                |factors: &[i32]| (factors.len(), factors.iter().rev().copied().collect::<Vec<_>>());
            if spread < self.spread
                || spread == self.spread && from_smallest(&self.chosen) > from_smallest(&self.best)
            {
                (self.best, self.spread) = (self.chosen.clone(), spread);
            }
            return;
        }
        let limit = self.chosen.last().map_or(rest, |&last| last.min(rest));
        for &factor in self.divisors.iter().take_while(|&&factor| factor <= limit) {
            let large_enough = factor.saturating_pow(slots) >= rest;
            let can_win = self.chosen.first().is_none_or(|first| first - factor <= self.spread);
            if rest % factor == 0 && large_enough && can_win {
                self.chosen.push(factor);
                self.extend(rest / factor);
                self.chosen.pop();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn filled<const N: usize>(nodes: i32, mut dims: [i32; N]) -> Option<[i32; N]> {
        fill_dimensions(nodes, &mut dims).ok().map(|()| dims)
    }

    #[test]
    fn factors_are_as_even_as_possible() {
        assert_eq!(filled(6, [0, 3, 0]), Some([2, 3, 1]));
        assert_eq!(filled(7, [0, 0]), Some([7, 1]));
        assert_eq!(filled(72, [0, 0]), Some([9, 8]));
        assert_eq!(filled(5040, [0; 3]), Some([21, 16, 15]));
        assert_eq!(filled(16, [0; 3]), Some([4, 2, 2]));
        assert_eq!(filled(2_095_133_040, [0; 3]), Some([1292, 1287, 1260]));
        assert_eq!(filled(i32::MAX, [0; 2]), Some([i32::MAX, 1]));
        assert_eq!(filled(1, []), Some([]));
    }

    #[test]
    fn dimensions_that_cannot_fit_are_refused() {
        assert_eq!(filled(7, [0, 3]), None);
        assert_eq!(filled(6, [3]), None);
        assert_eq!(filled(6, [-1, 0]), None);
    }
}
