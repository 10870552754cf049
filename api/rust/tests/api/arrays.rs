use ndarray::{Array2, array, s};
use tutti::{Communicator, Result, Sum};

use crate::TAG;

#[tutti::test]
fn arrays_travel_in_logical_order(world: &Communicator) -> Result<()> {
    let (other, matrix, mut target) =
        (1 - world.rank(), array![[1, 2, 3], [4, 5, 6]], Array2::<i32>::zeros((2, 3)));
    world.send_recv(&matrix.column(2), other, &mut target.slice_mut(s![..;-1, 1]), other, TAG)?;
    assert_eq!(target, array![[0, 6, 0], [0, 3, 0]]);
    assert_eq!(world.all_reduce(&matrix.t(), Sum)?, array![[2, 8], [4, 10], [6, 12]]);
    Ok(())
}
