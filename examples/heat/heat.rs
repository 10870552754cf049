//! The heat equation on a square with cold edges. Each rank has a band of rows, and updates its interior while
//! the halos travel. A sine bump keeps its shape and decays at a known rate, which checks the answer.

use std::f64::consts::PI;
use std::time::Instant;

use tutti::{Communicator, Max};

const SIDE: usize = 512;
const WIDTH: usize = SIDE + 2;
const STEPS: i32 = 100;
const RATE: f64 = 0.2;

fn bump(row: usize, column: usize) -> f64 {
    (PI * row as f64 / (SIDE + 1) as f64).sin() * (PI * column as f64 / (SIDE + 1) as f64).sin()
}

type Row = [f64; WIDTH];

fn relax(next: &mut Row, above: &Row, row: &Row, below: &Row) {
    for j in 1..WIDTH - 1 {
        next[j] = row[j] + RATE * (above[j] + below[j] + row[j - 1] + row[j + 1] - 4.0 * row[j]);
    }
}

#[tutti::main(ranks = 4)]
fn main(world: &Communicator) -> tutti::Result<()> {
    let [up, down] = world.grid([0], [false])?.neighbors(0)?;
    let first = SIDE * world.rank() / world.size();
    let last = SIDE * (world.rank() + 1) / world.size() - first - 1;
    assert!(last > 0, "each rank needs two rows");
    let mut band: Vec<Row> = (0..=last).map(|i| std::array::from_fn(|j| bump(first + i + 1, j))).collect();
    let (mut next, mut top, mut bottom) = (band.clone(), [0.0; WIDTH], [0.0; WIDTH]);

    let start = Instant::now();
    for _ in 0..STEPS {
        world.scope(|scope| {
            scope.recv_into(&mut top, up, 0)?;
            scope.recv_into(&mut bottom, down, 0)?;
            scope.send(&band[0], up, 0)?;
            scope.send(&band[last], down, 0)?;
            (1..last).for_each(|i| relax(&mut next[i], &band[i - 1], &band[i], &band[i + 1]));
            Ok(())
        })?;
        relax(&mut next[0], &top, &band[0], &band[1]);
        relax(&mut next[last], &band[last - 1], &band[last], &bottom);
        std::mem::swap(&mut band, &mut next);
    }
    let seconds = start.elapsed().as_secs_f64();

    let decay = (1.0 - 8.0 * RATE * (PI / 2.0 / (SIDE + 1) as f64).sin().powi(2)).powi(STEPS);
    let miss = |(n, heat): (usize, &f64)| (heat - decay * bump(first + n / WIDTH + 1, n % WIDTH)).abs();
    let error =
        world.all_reduce(&band.as_flattened().iter().enumerate().map(miss).fold(0.0, f64::max), Max)?;
    assert!(error < 1e-12, "the error is {error}");
    if world.rank() == 0 {
        println!("{STEPS} steps in {seconds:.5} s, and the answer is right");
    }
    Ok(())
}
