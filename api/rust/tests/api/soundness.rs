//! What a safe program might do to free a buffer in flight, forge a value or outlive MPI. The cases that the
//! compiler stops are in `../refused.md`.

use std::sync::Arc;

use tutti::{Class, Communicator, Error, Result, call};

use crate::{Charge, Particle, TAG, particle};

const LARGE: usize = 1 << 20;

#[tutti::test]
fn a_dropped_or_forgotten_send_keeps_its_buffer(world: &Communicator) -> Result<()> {
    let data: Arc<[u8]> = vec![5; LARGE].into();
    if world.rank() == 0 {
        drop(world.start_send(data.clone(), 1, TAG)?);
        std::mem::forget(world.start_send(data.clone(), 1, TAG)?);
        assert_eq!(Arc::strong_count(&data), 3);
        return world.barrier();
    }
    world.barrier()?;
    (0..2).try_for_each(|_| world.recv_vec::<u8>(0, TAG).map(|(got, _)| assert!(got[..] == data[..])))
}

#[tutti::test]
fn a_dropped_receive_takes_no_later_message(world: &Communicator) -> Result<()> {
    let other = 1 - world.rank();
    drop(world.start_recv(vec![0], other, TAG)?);
    world.barrier()?;
    world.send(&4, other, TAG)?;
    assert_eq!(world.recv::<i32>(other, TAG)?.0, 4);
    Ok(())
}

#[tutti::test]
fn a_scope_ends_forgotten_and_failed_operations(world: &Communicator) -> Result<()> {
    let (other, sent, mut got) = (1 - world.rank(), vec![3u8; LARGE], vec![0u8; LARGE]);
    world.scope(|scope| {
        std::mem::forget(scope.recv_into(&mut got, other, TAG)?);
        scope.send(&sent, other, TAG).map(std::mem::forget)
    })?;
    assert!(got == sent);
    let failed = world.scope(|scope| -> Result<()> {
        scope.recv_into(&mut got, other, 1)?;
        scope.send(&sent, other, 2)?;
        Err(Error::new(Class::Other, "the body gave up"))
    });
    assert_eq!(failed.unwrap_err().message(), "the body gave up");
    Ok(())
}

#[tutti::test]
fn a_wrong_type_is_named_on_both_sides(world: &Communicator) -> Result<()> {
    let other = 1 - world.rank();
    let says = |error: Error, sent: &str, wanted: &str| {
        assert_eq!(error.message(), format!("the sender sent {sent}, but the receiver expects {wanted}"));
    };
    world.send(&[1i32, 2], other, TAG)?;
    says(world.recv::<f64>(other, TAG).unwrap_err(), "i32", "f64");
    world.send(&particle(1), other, TAG)?;
    says(world.start_recv(vec![0u8], other, TAG)?.wait().unwrap_err(), "Particle", "u8");
    world.send_value(&String::new(), other, TAG)?;
    says(world.recv_value::<Vec<u32>>(other, TAG).unwrap_err(), "String", "Vec<u32>");
    world.send_value(&String::new(), other, TAG)?;
    says(world.recv_vec::<Particle>(other, TAG).unwrap_err(), "a serialised value", "Particle");
    Ok(())
}

/// Collectives carry no type, so rank 0 can put any bytes in rank 1's buffers.
#[tutti::test]
fn invalid_bytes_never_become_values(world: &Communicator) -> Result<()> {
    if world.rank() == 0 {
        [2, 4].into_iter().try_for_each(|bytes| world.broadcast(&mut vec![0xd8u8; bytes], 0))?;
        return (0..2).try_for_each(|_| world.start(call::broadcast(vec![0xd8u8; 19], 0))?.wait().map(drop));
    }
    let (mut flags, mut letter, mut record) = ([true; 2], 'a', particle(0));
    let results = [
        world.broadcast(&mut flags, 0),
        world.broadcast(&mut letter, 0),
        world.scope(|scope| scope.start(call::broadcast(&mut record, 0)).map(drop)),
        world.start(call::broadcast(vec![particle(0)], 0))?.wait().map(drop),
    ];
    assert_eq!(results.map(|result| result.unwrap_err().class()), [Class::Conversion; 4]);
    assert_eq!(
        (flags, letter, record.flags, record.charge),
        ([false; 2], '\0', [false; 2], Charge::Negative)
    );
    Ok(())
}

#[tutti::test]
#[should_panic(expected = "gave up in a scope")]
fn a_panic_ends_the_job(world: &Communicator) -> Result<()> {
    let mut never = 0;
    world.scope(|scope| {
        scope.recv_into(&mut never, 1 - world.rank(), TAG)?;
        assert!(world.rank() == 0, "gave up in a scope");
        Ok(())
    })
}

#[tutti::test]
#[should_panic(expected = "gave up in a reduction")]
fn a_panic_in_an_operator_ends_the_job(world: &Communicator) -> Result<()> {
    world.all_reduce(&1, |_: i32, _: i32| -> i32 { panic!("gave up in a reduction") }).map(drop)
}

#[tutti::test]
#[should_panic(expected = "dest is 9")]
fn an_error_ends_the_job(world: &Communicator) -> Result<()> {
    if world.rank() == 0 { world.barrier() } else { world.send(&0, 9, TAG) }
}

#[tutti::test]
#[should_panic(expected = "eadlock")]
fn a_deadlock_is_reported(world: &Communicator) -> Result<()> {
    world.recv::<u8>(1 - world.rank(), TAG).map(drop)
}

/// The only test that uses MPI in the harness's own process.
#[test]
fn mpi_lasts_as_long_as_any_communicator() {
    let copy = tutti::init().unwrap().duplicate().unwrap();
    assert_eq!(copy.all_gather(&1).unwrap(), [1]);
    drop(copy);
    assert_eq!(tutti::init().unwrap_err().message(), "MPI has already been finalized");
}
