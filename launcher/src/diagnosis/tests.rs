use proptest::prelude::*;
use tutti_wire::picture::{Communicator, Link, Message, Purpose, Wait};

use super::*;

const PATIENCE: Duration = Duration::from_secs(60);

fn world() -> Communicator {
    Communicator { context: 0, name: "MPI_COMM_WORLD".into() }
}

fn blocked_in(operation: Operation) -> Picture {
    Picture { waits: vec![Wait { operations: vec![operation], ..Wait::default() }], ..Picture::default() }
}

fn receiving(from: u32, tag: u32) -> Picture {
    blocked_in(Operation::Receive { from: Some(from), tag: Some(tag), comm: world() })
}

/// A job whose ranks have all said that they are stalled.
struct Job {
    diagnosis: Diagnosis,
    size: u32,
    now: Instant,
}

impl Job {
    fn stalled(size: u32, policy: Deadlock) -> Self {
        let mut job = Self { diagnosis: Diagnosis::new(size, policy, PATIENCE), size, now: Instant::now() };
        for rank in 0..size {
            job.diagnosis.heard(rank, ToLauncher::Hello { version: String::new() }, job.now);
            job.diagnosis.heard(rank, ToLauncher::Stalled, job.now);
        }
        job
    }

    /// Answers every round with `picture(rank, round)`, and returns the other effects.
    fn run(&mut self, seconds: u64, picture: impl Fn(u32, u64) -> Option<Picture>) -> Vec<Effect> {
        let (end, mut others) = (self.now + Duration::from_secs(seconds), Vec::new());
        loop {
            let effects = self.diagnosis.take_effects();
            if effects.is_empty() {
                let Some(deadline) = self.diagnosis.deadline().filter(|&at| at <= end) else { return others };
                self.now = deadline;
                self.diagnosis.tick(deadline);
            }
            for effect in effects {
                let Effect::Broadcast(ToRank::Describe { round }) = effect else {
                    others.push(effect);
                    continue;
                };
                for (rank, picture) in (0..self.size).filter_map(|rank| Some((rank, picture(rank, round)?))) {
                    self.diagnosis.heard(rank, ToLauncher::Described { round, picture }, self.now);
                }
            }
        }
    }
}

fn report(size: u32, picture: impl Fn(u32) -> Picture) -> String {
    match &Job::stalled(size, Deadlock::Abort).run(1, |rank, _| Some(picture(rank)))[..] {
        [Effect::Deadlocked(words)] => words.clone(),
        effects => panic!("no verdict: {effects:?}"),
    }
}

#[test]
fn a_report_shows_the_waits_the_cycle_and_the_near_miss() {
    let held = Message { from: 0, comm: world(), purpose: Purpose::Tagged(7) };
    let words = report(2, |rank| match rank {
        0 => receiving(1, 3),
        _ => Picture { unmatched: vec![held.clone()], ..receiving(0, 8) },
    });
    let expected = "deadlock: no rank can go on
  rank 0: in MPI, waiting for a message from rank 1 with tag 3 on MPI_COMM_WORLD
  rank 1: in MPI, waiting for a message from rank 0 with tag 8 on MPI_COMM_WORLD
  cycle: 0 -> 1 -> 0 (each rank waits for the next)
  near miss: rank 1 holds a message from rank 0 with tag 7 on MPI_COMM_WORLD, but waits for tag 8";
    assert_eq!(words, expected);
}

#[test]
fn a_message_sent_to_the_wrong_rank_is_a_near_miss() {
    let held = Message { from: 0, comm: world(), purpose: Purpose::Tagged(7) };
    let words = report(3, |rank| match rank {
        0 => receiving(1, 3),
        1 => receiving(0, 7),
        _ => Picture { unmatched: vec![held.clone()], ..receiving(1, 3) },
    });
    assert!(words.ends_with("but it is rank 1 that waits for one"), "{words}");
}

#[test]
fn large_jobs_fit_a_screen() {
    let ring = report(72, |rank| receiving((rank + 1) % 72, 0));
    assert!(ring.contains("ranks 0-71: in MPI, waiting for a message from rank+1"), "{ring}");
    assert!(ring.contains("cycle: 0 -> 1 -> 2 -> ... -> 71 -> 0"), "{ring}");
    let pairs = report(72, |rank| receiving(rank ^ 1, 0));
    assert!(pairs.contains("ranks 1,3,...,71: in MPI, waiting for a message from rank-1"), "{pairs}");
    let star = report(72, |rank| receiving(u32::from(rank == 0), 0));
    assert!(star.contains("ranks 1-71: in MPI, waiting for a message from rank 0"), "{star}");
    assert!(report(10_000, |rank| receiving((rank + 1) % 10_000, rank)).lines().count() < 20);
}

#[test]
fn silence_activity_bytes_in_flight_and_a_full_fence_are_not_proof() {
    let linked = |rank: u32, received| Picture {
        links: vec![Link { peer: 1 - rank, sent: 32, received }],
        ..receiving(1 - rank, 0)
    };
    let cases: [&dyn Fn(u32, u64) -> Option<Picture>; 6] = [
        &|rank, _| (rank == 0).then(|| receiving(1, 0)),
        &|rank, _| Some(if rank == 0 { receiving(1, 0) } else { Picture::default() }),
        &|rank, round| Some(Picture { activity: round * u64::from(rank), ..receiving(1 - rank, 0) }),
        &|rank, _| Some(linked(rank, 32 * u64::from(rank))),
        &|rank, _| Some(if rank == 0 { linked(0, 0) } else { receiving(0, 0) }),
        &|_, _| Some(blocked_in(Operation::Finalize)),
    ];
    for (number, case) in cases.into_iter().enumerate() {
        assert_eq!(Job::stalled(2, Deadlock::Abort).run(100, case), [], "case {number}");
    }
    assert!(report(2, |rank| linked(rank, 32)).contains("cycle"));
}

#[test]
fn a_doubt_gives_one_late_report_and_a_verdict_once_it_has_gone() {
    let doubtful =
        |rank: u32, _| Some(Picture { doubts: vec!["has a thread".into()], ..receiving(1 - rank, 0) });
    let mut job = Job::stalled(2, Deadlock::Abort);
    assert_eq!(job.run(58, doubtful), []);
    let effects = job.run(200, doubtful);
    assert!(
        matches!(&effects[..], [Effect::Print(words)] if words.ends_with("ranks 0-1: has a thread")),
        "{effects:?}"
    );
    assert!(matches!(job.run(2, |rank, _| Some(receiving(1 - rank, 0)))[..], [Effect::Deadlocked(_)]));
}

#[test]
fn the_policy_decides_what_a_proof_does() {
    let run = |policy| Job::stalled(2, policy).run(100, |rank, _| Some(receiving(1 - rank, 0)));
    assert!(matches!(run(Deadlock::Report)[..], [Effect::Print(_)]));
    assert_eq!(run(Deadlock::Off), []);
}

#[test]
fn a_spent_budget_is_raised_with_one_notice_whatever_the_policy() {
    let starved = |rank: u32, _| Some(Picture { over_budget: rank == 0, ..receiving(1 - rank, 0) });
    let raise = || Effect::Broadcast(ToRank::RaiseBudget);
    for policy in [Deadlock::Abort, Deadlock::Off] {
        assert_eq!(
            Job::stalled(2, policy).run(2, starved),
            [Effect::Print(BUDGET_NOTICE.into()), raise(), raise()]
        );
    }
}

#[test]
fn a_snapshot_goes_without_ranks_that_do_not_answer() {
    let mut job = Job::stalled(4, Deadlock::Abort);
    job.diagnosis.exited(3, job.now);
    job.diagnosis.snapshot(job.now);
    let effects = job.run(1, |rank, _| {
        [Some(receiving(1, 0)), Some(Picture::default()), None, None][rank as usize].clone()
    });
    let [Effect::Snapshot(words)] = &effects[..] else { panic!("{effects:?}") };
    for expected in ["rank 0: in MPI", "rank 1: not blocked", "rank 2: does not answer", "rank 3: has exited"]
    {
        assert!(words.contains(expected), "{words}");
    }
}

proptest! {
    /// A rank's messages are not trusted to come in order, or to name ranks that exist.
    #[test]
    fn any_order_of_events_is_survived_and_a_rank_that_never_started_prevents_a_verdict(
        events in prop::collection::vec((0..3u32, 0..8u8, 0..6u32), 0..200),
    ) {
        let mut diagnosis = Diagnosis::new(4, Deadlock::Abort, PATIENCE);
        let mut now = Instant::now();
        for (rank, kind, peer) in events {
            now += Duration::from_millis(150);
            let round = diagnosis.rounds;
            match kind {
                0 => diagnosis.heard(rank, ToLauncher::Hello { version: String::new() }, now),
                1 => diagnosis.heard(rank, ToLauncher::Finalized, now),
                2 => diagnosis.heard(rank, ToLauncher::Stalled, now),
                3 => diagnosis.exited(rank, now),
                4 => diagnosis.snapshot(now),
                5 => diagnosis.tick(now),
                _ => diagnosis.heard(rank, ToLauncher::Described { round, picture: receiving(peer, 0) }, now),
            }
        }
        prop_assert!(!diagnosis.take_effects().iter().any(|effect| matches!(effect, Effect::Deadlocked(_))));
    }
}
