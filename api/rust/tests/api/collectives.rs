use tutti::{And, Class, Communicator, Commutative, Max, Result, Sum, call};

use crate::{Particle, particle, ring};

#[tutti::test(ranks = 3)]
fn data_move_with_inferred_counts(world: &Communicator) -> Result<()> {
    let rank = world.rank();
    let mut shared = [particle(rank); 2];
    world.broadcast(&mut shared, 2)?;
    assert_eq!(shared, [particle(2); 2]);
    assert_eq!(world.gather(&rank, 1)?, (rank == 1).then(|| vec![0, 1, 2]));
    assert_eq!(world.gather_varying(&vec![rank; rank], 0)?, (rank == 0).then(|| vec![1, 2, 2]));
    assert_eq!(world.all_gather(&particle(rank))?, [0, 1, 2].map(particle));
    assert_eq!(world.all_gather_varying(&vec![rank; rank])?, [1, 2, 2]);
    let source = if rank == 2 { vec![0, 0, 1, 1, 2, 2] } else { vec![] };
    assert_eq!(world.scatter(&source, 2)?, [rank; 2]);
    assert_eq!(world.scatter_varying(&source, &[0, 4, 2], 2)?, [&[][..], &[0, 0, 1, 1], &[2, 2]][rank]);
    assert_eq!(world.all_to_all(&[rank, rank + 10, rank + 20])?, [0, 1, 2].map(|from| from + 10 * rank));
    let (arrived, counts) = world.all_to_all_varying(&[rank; 3], &[0, 1, 2])?;
    assert_eq!((arrived, counts), ([0, 1, 2].map(|from| vec![from; rank]).concat(), vec![rank; 3]));
    assert_eq!(world.all_to_all(&[0; 4]).unwrap_err().class(), Class::Count);
    assert_eq!(world.all_gather_into(&1, &mut [0; 2]).unwrap_err().class(), Class::Count);
    Ok(())
}

#[tutti::test(ranks = 5)]
fn operators_combine_in_rank_order(world: &Communicator) -> Result<()> {
    let rank = world.rank();
    assert_eq!(world.all_reduce(&[rank as f64, 1.0], Sum)?, [10.0, 5.0]);
    assert_eq!(world.all_reduce(&[true, rank > 0], And)?, [true, false]);
    assert_eq!(world.reduce(&vec![rank; 2], Max, 3)?, (rank == 3).then(|| vec![4, 4]));
    assert_eq!(world.scan(&1, Sum)?, rank + 1);
    assert_eq!(world.exclusive_scan(&1, Sum)?, (rank > 0).then_some(rank));
    assert_eq!(world.reduce_scatter(&[0, 1, 2, 3, 4], Sum)?, [5 * rank]);

    let append =
        |left: (u64, u8), right: (u64, u8)| (left.0 * 10u64.pow(right.1.into()) + right.0, left.1 + right.1);
    assert_eq!(world.all_reduce(&(rank as u64 + 1, 1), append)?, (12345, 5));
    let mut particles = vec![particle(rank); 3000];
    let farther = |a: Particle, b: Particle| if a.position[0] > b.position[0] { a } else { b };
    world.all_reduce_in_place(&mut particles, Commutative(farther))?;
    assert_eq!(particles, [particle(4); 3000]);
    Ok(())
}

#[tutti::test(ranks = 3)]
fn collectives_are_nonblocking_and_persistent_too(world: &Communicator) -> Result<()> {
    let (rank, mut all) = (world.rank(), [0; 3]);
    let summing = world.start(call::all_reduce(vec![rank], vec![0], Sum))?;
    world.scope(|scope| scope.start(call::all_gather(&rank, &mut all)).map(drop))?;
    assert_eq!((summing.wait()?.1, all), (vec![3], [0, 1, 2]));

    let mut calls = [0, 1].map(|root| world.persistent(call::broadcast(vec![0], root)));
    for round in 0..3 {
        for index in [rank % 2, 1 - rank % 2] {
            calls[index].wait()?[0] = 10 * round + rank;
            calls[index].start()?;
        }
        assert_eq!([calls[0].wait()?[0], calls[1].wait()?[0]], [10 * round, 10 * round + 1]);
    }
    Ok(())
}

#[tutti::test(ranks = 4)]
fn groups_and_topologies_make_communicators(world: &Communicator) -> Result<()> {
    let rank = world.rank();
    assert_eq!(world.split(rank % 2)?.all_gather(&rank)?, [rank % 2, rank % 2 + 2]);
    assert_eq!(world.split_by_host()?.size(), 4);
    let ends = world.group().include(&[3, 0])?;
    assert_eq!(world.restrict(&ends)?.map(|part| part.rank()), [Some(1), None, None, Some(0)][rank]);

    let grid = world.grid([0, 0], [false, true])?;
    assert_eq!((grid.extents(), grid.coordinates()), ([2, 2], [rank / 2, rank % 2]));
    let around = [grid.neighbors(0)?, grid.neighbors(1)?].concat();
    assert_eq!(around[..3], [rank.checked_sub(2), (rank < 2).then_some(rank + 2), Some(rank ^ 1)]);
    assert!(
        grid.neighbor_all_gather(&rank)?
            .into_iter()
            .eq(around.iter().map(|each| each.map(|rank| vec![rank])))
    );
    assert_eq!(grid.line(0)?.all_reduce(&rank, Sum)?, 2 + 2 * (rank % 2));

    let ((left, right), mut got) = (ring(world), [0; 2]);
    world.graph(&[left], &[right])?.neighbor_all_to_all_into(&[rank; 2], &mut got)?;
    assert_eq!(got, [left; 2]);
    Ok(())
}
