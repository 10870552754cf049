use std::future::poll_fn;
use std::pin::pin;
use std::time::Duration;

use tutti::{Any, Communicator, Request, Result, call};

use crate::TAG;

#[tutti::test]
fn a_long_wait_is_woken_and_not_polled(world: &Communicator) -> Result<()> {
    if world.rank() == 1 {
        for tag in 0..2 {
            world.recv::<u8>(0, TAG)?;
            std::thread::sleep(Duration::from_millis(20));
            world.send(&tag, 0, tag)?;
        }
        return Ok(());
    }
    let request = async { Ok(world.start_recv(vec![9], 1, 0)?.await?.0) };
    assert_eq!(once_parked(world, request)?, [0]);
    let arrival = async { Ok(world.arrival(Any, Any).await?.recv_vec()?.0) };
    assert_eq!(once_parked(world, arrival)?, [1]);
    Ok(())
}

/// Asks rank 1 for its message only once the future has stopped waking itself, so only a real wake-up ends it.
fn once_parked(world: &Communicator, future: impl Future<Output = Result<Vec<i32>>>) -> Result<Vec<i32>> {
    struct Flag(std::sync::atomic::AtomicBool);
    impl std::task::Wake for Flag {
        fn wake(self: std::sync::Arc<Self>) {
            self.0.store(true, std::sync::atomic::Ordering::SeqCst);
        }
    }
    let (mut future, flag) = (pin!(future), std::sync::Arc::new(Flag(true.into())));
    while flag.0.swap(false, std::sync::atomic::Ordering::SeqCst) {
        assert!(future.as_mut().poll(&mut std::task::Context::from_waker(&flag.clone().into())).is_pending());
    }
    let mut asked = false;
    pollster::block_on(poll_fn(|task| {
        let poll = future.as_mut().poll(task);
        if !std::mem::replace(&mut asked, true) {
            world.send(&0u8, 1, TAG)?;
        }
        poll
    }))
}

#[tutti::test(ranks = 3)]
fn tasks_on_tokio_run_side_by_side(world: &Communicator) -> Result<()> {
    let (left, right) = crate::ring(world);
    let task = |tag: i32| {
        let world = world.clone();
        tokio::spawn(async move {
            let arriving = world.start_recv(vec![0; 50_000], left, tag)?;
            tokio::time::sleep(Duration::from_millis(u64::from(tag.unsigned_abs()) * world.rank() as u64))
                .await;
            world.start_send(vec![tag; 50_000], right, tag)?.await?;
            Result::<_>::Ok(arriving.await?.0 == [tag; 50_000])
        })
    };
    tokio::runtime::Builder::new_current_thread().enable_time().build().unwrap().block_on(async {
        for handle in Vec::from_iter((0..8).map(task)) {
            assert_eq!(handle.await.unwrap(), Result::Ok(true));
        }
        world.start(call::barrier())?.await
    })
}

#[tutti::test]
fn the_first_ready_request_is_found(world: &Communicator) -> Result<()> {
    let other = 1 - world.rank();
    let requests = [world.start_recv(vec![0], other, 0)?, world.start_recv(vec![0], other, 1)?];
    world.send(&1, other, 1)?;
    assert_eq!(Request::wait_any(&requests), Some(1));
    assert!(!requests[0].is_ready());
    Ok(())
}
