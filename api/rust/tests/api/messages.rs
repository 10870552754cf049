use std::collections::BTreeMap;

use tutti::{Any, Class, Communicator, Result, Status, View, ViewMut, call};

use crate::{Particle, TAG, particle, ring};

#[tutti::test(ranks = 3)]
fn elements_go_round_a_ring(world: &Communicator) -> Result<()> {
    let (left, right) = ring(world);
    world.send(&world.rank(), right, TAG)?;
    assert_eq!(world.recv::<usize>(Any, Any)?, (left, Status { source: left, tag: TAG, count: 1 }));

    world.send(&[1u8, 2, 3], right, TAG)?;
    let mut room = [9u8; 5];
    assert_eq!(world.recv_into(&mut room, left, TAG)?.count, 3);
    assert_eq!(room, [1, 2, 3, 9, 9]);

    let many: Vec<_> = (0..20_000).map(particle).collect();
    let sending = world.start_send(many, right, TAG)?;
    assert_eq!(world.recv_vec::<Particle>(left, TAG)?.0, sending.wait()?);

    assert_eq!(world.send_recv(&1, None, &mut room, None, TAG)?.count, 0);
    assert_eq!(world.send(&1, 3, TAG).unwrap_err().class(), Class::Rank);
    Ok(())
}

#[derive(Clone, Copy, Debug, PartialEq, tutti::Data)]
struct Tagged<T>(u8, T);

#[tutti::test]
fn generic_types_views_and_shared_buffers_travel(world: &Communicator) -> Result<()> {
    let (other, mut got) = (1 - world.rank(), Tagged(0, ('a', 0u64)));
    world.send_recv(&Tagged(3, ('é', 5u64)), other, &mut got, other, TAG)?;
    assert_eq!(got, Tagged(3, ('é', 5)));

    let (matrix, mut target): (Vec<i32>, _) = ((0..12).collect(), [0; 12]);
    let mut corner = ViewMut::subarray(&mut target, [3, 4], [1..3, 2..4])?;
    world.send_recv(&View::strided(&matrix[1..], 1, 3)?, other, &mut corner, other, TAG)?;
    assert_eq!(target, [0, 0, 0, 0, 0, 0, 1, 4, 0, 0, 7, 10]);
    assert!(View::subarray(&matrix, [3, 4], [0..4, 0..1]).is_err());

    let (mine, mut theirs) = (world.allocate(world.rank(), 1 << 16)?, world.allocate(9, 1 << 16)?);
    world.send_recv(&mine, other, &mut theirs, other, TAG)?;
    assert!(theirs.iter().all(|&element| element == other));
    Ok(())
}

#[tutti::test(ranks = 3)]
fn serialised_values_travel(world: &Communicator) -> Result<()> {
    let (left, right) = ring(world);
    let table = |rank: usize| BTreeMap::from([("x".repeat(rank), vec![Some(rank as u32), None])]);
    world.send_value(&table(world.rank()), right, TAG)?;
    assert_eq!(world.recv_value::<BTreeMap<_, _>>(left, TAG)?.0, table(left));
    assert_eq!(world.broadcast_value(Some(&table(world.rank())), 2)?, table(2));
    assert_eq!(world.all_gather_values(&table(world.rank()))?, [0, 1, 2].map(table));
    assert_eq!(world.gather_values(&table(world.rank()), 1)?.is_some(), world.rank() == 1);
    Ok(())
}

#[tutti::test]
fn a_scope_gives_buffers_back_and_a_persistent_call_repeats(world: &Communicator) -> Result<()> {
    let (other, mut first, mut second) = (1 - world.rank(), 0, [0; 2]);
    world.scope(|scope| {
        let early = scope.recv_into(&mut first, other, 1)?;
        scope.recv_into(&mut second, other, 2)?;
        scope.send(&5, other, 1)?;
        let (first, _) = early.wait()?;
        *first += 1;
        scope.send(first, other, 2).map(drop)
    })?;
    assert_eq!(second, [6, 0]);

    let mut send = world.persistent(call::send(vec![0], other, TAG));
    let mut recv = world.persistent(call::recv(vec![0], other, TAG));
    for round in 1..4 {
        send.wait()?[0] = round;
        recv.start()?;
        send.start()?;
        assert_eq!(recv.wait()?.0, [round]);
    }
    Ok(())
}

#[tutti::test]
fn threads_share_a_communicator(world: &Communicator) {
    let other = 1 - world.rank();
    std::thread::scope(|threads| {
        for tag in 0..3 {
            threads.spawn(move || {
                for round in 0..200 {
                    world.send(&(tag * round), other, tag).unwrap();
                    assert_eq!(world.recv::<i32>(other, tag).unwrap().0, tag * round);
                }
            });
        }
    });
}
