//! Solves -u'' = 2 on (0, 1), with u = 0 at both ends, by conjugate gradients. The answer is x(1 - x).

use tutti::{Communicator, Max, Result, Sum};

const POINTS: usize = 300;
const SPACING: f64 = 1.0 / (POINTS + 1) as f64;

fn dot(world: &Communicator, a: &[f64], b: &[f64]) -> Result<f64> {
    world.all_reduce(&a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>(), Sum)
}

/// The negated second difference, which needs one point from each neighbour.
fn apply(line: &tutti::Grid<1>, x: &[f64]) -> Result<Vec<f64>> {
    let mut halo = [0.0; 2];
    line.neighbor_all_to_all_into(&[x[0], x[x.len() - 1]], &mut halo)?;
    let padded = [&halo[..1], x, &halo[1..]].concat();
    Ok(padded.windows(3).map(|near| 2.0 * near[1] - near[0] - near[2]).collect())
}

#[tutti::main(ranks = 4)]
fn main(world: &Communicator) -> Result<()> {
    let line = world.grid([0], [false])?;
    let mine = POINTS * line.rank() / line.size()..POINTS * (line.rank() + 1) / line.size();
    let (mut solution, mut residual) = (vec![0.0; mine.len()], vec![2.0 * SPACING * SPACING; mine.len()]);
    let (mut direction, mut norm, mut iterations) = (residual.clone(), dot(&line, &residual, &residual)?, 0);
    while norm > 1e-28 {
        let image = apply(&line, &direction)?;
        let step = norm / dot(&line, &direction, &image)?;
        solution.iter_mut().zip(&direction).for_each(|(x, d)| *x += step * d);
        residual.iter_mut().zip(&image).for_each(|(r, a)| *r -= step * a);
        let previous = std::mem::replace(&mut norm, dot(&line, &residual, &residual)?);
        direction.iter_mut().zip(&residual).for_each(|(d, r)| *d = r + norm / previous * *d);
        iterations += 1;
    }

    let exact = mine.map(|point| (point + 1) as f64 * SPACING).map(|x| x * (1.0 - x));
    let error = exact.zip(solution).map(|(exact, found)| (exact - found).abs()).fold(0.0, f64::max);
    if let Some(error) = line.reduce(&error, Max, 0)? {
        assert!(error < 1e-10, "the error is {error}");
        println!("{iterations} iterations, and the answer is right");
    }
    Ok(())
}
