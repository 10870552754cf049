//! Saves a field that is spread over a grid of ranks to one file, and restarts from it with the field cut another
//! way. The file is a plain row-major array, whatever the number of ranks.
//!
//!     cargo run --bin checkpoint -- FILE

use std::ops::Range;

use tutti::{Communicator, File, Result};

const SHAPE: [usize; 2] = [300, 200];

/// This rank's rows and columns in a grid with these extents, where 0 means as many as fit.
fn my_box(world: &Communicator, extents: [usize; 2]) -> Result<[Range<usize>; 2]> {
    let grid = world.grid(extents, [false; 2])?;
    let (parts, mine) = (grid.extents(), grid.coordinates());
    Ok([0, 1]
        .map(|axis| SHAPE[axis] * mine[axis] / parts[axis]..SHAPE[axis] * (mine[axis] + 1) / parts[axis]))
}

fn field([rows, columns]: &[Range<usize>; 2]) -> Vec<f64> {
    rows.clone().flat_map(|row| columns.clone().map(move |column| (row * SHAPE[1] + column) as f64)).collect()
}

#[tutti::main(ranks = 4)]
fn main(world: &Communicator) -> Result<(), Box<dyn std::error::Error>> {
    let path = std::env::args_os().nth(1).ok_or("usage: checkpoint FILE")?;

    let (tile, mut file) = (my_box(world, [0, 0])?, File::create(world, &path)?);
    file.view_subarray(0, SHAPE, tile.clone())?;
    file.write_at_all(0, &field(&tile))?;
    file.sync()?;
    file.close()?;

    let (strip, mut file) = (my_box(world, [1, 0])?, File::open(world, &path)?);
    let mut restored = vec![0.0; strip[0].len() * strip[1].len()];
    file.view_subarray(0, SHAPE, strip.clone())?;
    file.read_at_all(0, &mut restored)?;
    file.close()?;

    assert!(restored == field(&strip));
    if world.rank() == 0 {
        println!("restarted from {}, and the answer is right", path.display());
    }
    Ok(())
}
