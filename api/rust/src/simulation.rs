//! Running a program's ranks as threads that take turns, in an order that a seed decides.

use std::cell::OnceCell;
use std::sync::Arc;

use tutti_actors::Stage;
use tutti_core::{Class, Error, Result, Runtime, ThreadLevel, ensure};

use crate::job::Job;
use crate::{Communicator, Outcome};

/// As much as a process's main thread usually has.
const STACK_BYTES: usize = 8 << 20;

thread_local! {
    /// Set on the thread of a simulated rank.
    static PART: OnceCell<(Arc<Stage>, u32)> = const { OnceCell::new() };
}

/// Ends the job that this thread belongs to, which in a simulation leaves the process running.
pub(crate) fn abort(status: i32, words: &str) -> ! {
    match PART.try_with(|part| part.get().cloned()) {
        Ok(Some((stage, rank))) => stage.fail(format!("rank {rank}: {words}")),
        _ => Runtime::abort(status, words),
    }
}

/// Runs `program` on so many ranks inside this process, over a simulated network. The seed decides which rank runs
/// whenever one waits and how long each message takes, so one seed always gives one ordering, and many seeds find
/// orderings that real runs seldom show.
///
/// A rank's error or panic, and a deadlock, give an error that names the seed. The ranks' threads and memory are
/// then leaked. The ranks share the process's statics, and must not call MPI from threads of their own.
///
/// ```
/// use tutti::{Any, Communicator};
///
/// fn assumes_an_order(world: &Communicator) -> tutti::Result<()> {
///     if world.rank() > 0 {
///         return world.send(&world.rank(), 0, 0);
///     }
///     assert_eq!(world.recv::<usize>(Any, 0)?.0, 1);
///     world.recv::<usize>(Any, 0).map(drop)
/// }
///
/// assert!((0..20).any(|seed| tutti::simulate(3, seed, assumes_an_order).is_err()));
/// ```
pub fn simulate<R: Outcome>(
    ranks: usize,
    seed: u64,
    program: impl Fn(&Communicator) -> R + Send + Sync + 'static,
) -> Result<()> {
    ensure!(
        (1..=i32::MAX as usize).contains(&ranks),
        Arg,
        "ranks is {ranks}, and must be from 1 to {}",
        i32::MAX
    );
    let no_room = |cause| Error::new(Class::NoMem, format_args!("cannot simulate {ranks} ranks: {cause}"));
    let ((stage, processes), program) = (Stage::new(ranks as u32, seed).map_err(no_room)?, Arc::new(program));
    let start = |(rank, process)| {
        let (stage, program) = (stage.clone(), program.clone());
        std::thread::Builder::new().name(format!("rank {rank}")).stack_size(STACK_BYTES).spawn(move || {
            PART.with(|part| _ = part.set((stage.clone(), rank)));
            stage.play(rank, || {
                Job::new(&Runtime::over(Arc::new(process), ThreadLevel::Multiple)).run(&*program)
            });
        })
    };
    let threads: Vec<_> = (0..).zip(processes).map(start).collect::<Result<_, _>>().map_err(no_room)?;
    stage.run().map_err(|words| Error::new(Class::Other, format_args!("with seed {seed}, {words}")))?;
    threads.into_iter().for_each(|thread| thread.join().expect("a rank that panics fails the job"));
    Ok(())
}
