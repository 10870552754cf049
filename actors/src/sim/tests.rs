use std::ops::Range;
use std::sync::Arc;

use rand::rngs::SmallRng;
use rand::{Rng, SeedableRng};
use tutti_schedule::oracle::{Arithmetic, Case, Ranks};
use tutti_schedule::{Call, Kind, Placement, Sizes};
use tutti_transports::sim::{Conditions, Reads};

use super::program::{Author, Event};
use super::rank::reducer;
use super::{Job, Machine, Verdict};
use crate::engine::{Outbound, Pattern};
use crate::requests::Ending;
use crate::scheduler::{Collective, Plan, Signature};
use crate::{PeerId, Span};

/// `SEEDS=17` replays one seed, and `SEEDS=0..100000` runs a range.
fn seeds(usual: Range<u64>) -> Range<u64> {
    let Ok(text) = std::env::var("SEEDS") else { return usual };
    let number = |text: &str| text.parse().expect("SEEDS is a number, or two with .. between");
    text.split_once("..")
        .map_or_else(|| number(&text)..number(&text) + 1, |(first, end)| number(first)..number(end))
}

/// Says how to replay a seed that fails.
struct Replay(u64);

impl Drop for Replay {
    fn drop(&mut self) {
        if std::thread::panicking() {
            let (seed, test) = (self.0, std::thread::current());
            let test = test.name().unwrap_or_default();
            eprintln!(
                "seed {seed} failed; replay it with: SEEDS={seed} cargo test -p tutti-actors --lib {test}"
            );
        }
    }
}

fn random_job(seed: u64) -> (Job, Vec<Event>) {
    let mut random = SmallRng::seed_from_u64(seed);
    let size = random.random_range(1..=6);
    let hosts = Ranks::random(&mut random, size).hosts;
    let sleepy = hosts.iter().all(|&host| host == hosts[0]) && random.random_bool(0.5);
    let machine = if seed % 100 == 99 { Machine::ideal(hosts) } else { Machine::cramped(&mut random, hosts) };
    let program = Author { random: &mut random, machine: &machine, messages: 0 }.program();
    let death =
        random.random_bool(0.05).then(|| (random.random_range(0..size as u32), random.random_range(0..100)));
    (Job { sleepy, death, audited: random.random_bool(0.5).into(), ..Job::new(machine, seed) }, program)
}

#[test]
fn random_programs_end_with_the_right_data() {
    let seeds = seeds(0..3000);
    for seed in seeds.clone() {
        let _replay = Replay(seed);
        let (job, program) = random_job(seed);
        if seeds.end - seeds.start == 1 {
            println!("{:?}, death {:?}", job.machine, job.death);
            program.iter().for_each(|event| println!("{event:?}"));
        }
        match (job.run(async |rank| rank.perform(&program).await), job.death) {
            // Nobody may finalize as if all were well while the dead rank has not.
            (Verdict::Stuck(ranks), Some(_)) => {
                assert!(ranks.len() == job.size() || job.fenced.get() == job.size())
            }
            (verdict, _) => assert_eq!(verdict, Verdict::Finished),
        }
    }
}

#[test]
fn a_seed_replays_exactly() {
    let history = |seed| {
        let (job, program) = random_job(seed);
        let verdict = job.run(async |rank| rank.perform(&program).await);
        (verdict, job.activity(), job.random.borrow_mut().random::<u64>())
    };
    (0..30).for_each(|seed| assert_eq!(history(seed), history(seed), "seed {seed}"));
}

#[test]
fn every_collective_matches_a_naive_one_on_1_to_9_ranks() {
    for seed in seeds(0..27) {
        let _replay = Replay(seed);
        let mut random = SmallRng::seed_from_u64(seed);
        let size = 1 + seed as usize % 9;
        let ranks = Ranks::random(&mut random, size);
        let mut cases = Vec::new();
        for (&kind, bytes) in Kind::ALL.iter().flat_map(|kind| [0, 1, 37, 1001].map(|bytes| (kind, bytes))) {
            let splits = size > 1 && Case::crosses_groups(kind) && random.random_bool(0.25);
            let ranks = Ranks { split: splits.then(|| random.random_range(1..size)), ..ranks.clone() };
            cases.push(Case::random(&mut random, &ranks, kind, if splits { bytes / size } else { bytes }));
        }
        for (kind, bytes) in [(Kind::Bcast, 120_001), (Kind::Reduce, 20_001), (Kind::Allreduce, 70_001)] {
            cases.push(Case::random(&mut random, &ranks, kind, bytes));
        }
        let machine = if seed % 2 == 0 {
            Machine::ideal(ranks.hosts)
        } else {
            Machine::cramped(&mut random, ranks.hosts)
        };
        let job = Job { audited: true.into(), ..Job::new(machine, seed) };
        let verdict = job.run(async |rank| {
            for case in &cases {
                rank.finish(rank.start(&rank.world, case)).await;
            }
        });
        assert_eq!(verdict, Verdict::Finished);
    }
}

#[test]
fn a_remote_read_may_fail_at_any_time() {
    let failures = (0..6).map(Reads::FailNth).chain([Reads::Succeed, Reads::Fail(0.5), Reads::Fail(1.0)]);
    for (seed, reads) in (0..).zip(failures) {
        let mut random = SmallRng::seed_from_u64(seed);
        let ranks = Ranks { hosts: vec![0, 1, 2], crowded: false, split: None };
        let mut machine = Machine {
            network: Conditions { reads, ..Conditions::IDEAL },
            ..Machine::ideal(ranks.hosts.clone())
        };
        machine.limits.eager_bytes = 1024;
        let kinds = [Kind::Bcast, Kind::Allreduce, Kind::Allgather, Kind::Alltoall];
        let cases =
            kinds.map(|kind| [8 << 10, 16 << 10].map(|bytes| Case::random(&mut random, &ranks, kind, bytes)));
        let job = Job { audited: true.into(), ..Job::new(machine, seed) };
        let verdict = job.run(async |rank| {
            for case in cases.as_flattened() {
                rank.finish(rank.start(&rank.world, case)).await;
            }
        });
        assert_eq!(verdict, Verdict::Finished, "{reads:?}");
        assert!(
            (0..3).map(|rank| job.fabric.traffic(PeerId(rank)).reads).sum::<u64>() > 6,
            "too few reads to fail"
        );
    }
}

#[test]
fn a_deadlock_is_a_verdict() {
    let job = Job::new(Machine::ideal(vec![0, 0, 1]), 0);
    let verdict = job.run(async |rank| {
        let send = Outbound {
            channel: &rank.world,
            to: (rank.me + 1) % 3,
            tag: 0,
            label: 0,
            span: &Span::empty(),
            synchronous: true,
        };
        let request = rank.engine().send(send);
        rank.wait(request).await;
        let request =
            rank.engine().receive(Pattern { channel: &rank.world, from: None, tag: None }, &Span::empty());
        rank.wait(request).await;
    });
    assert_eq!(verdict, Verdict::Stuck(vec![0, 1, 2]));
}

#[test]
fn a_sender_far_ahead_waits_until_the_budget_is_raised() {
    let mut machine = Machine::ideal(vec![0, 0]);
    machine.limits.share_bytes = 4096;
    let (job, sent) = (Job::new(machine, 0), std::cell::Cell::new(0));
    let verdict = job.run(async |rank| {
        while rank.me == 0 && sent.get() < 100 {
            let span = &Span::empty();
            let request = rank.engine().send(Outbound {
                channel: &rank.world,
                to: 1,
                tag: 0,
                label: 0,
                span,
                synchronous: false,
            });
            rank.wait(request).await;
            sent.update(|sent| sent + 1);
            assert!(sent.get() <= 16 || job.raises.get() > 0, "the budget has no end");
        }
    });
    assert_eq!((verdict, job.raises.get()), (Verdict::Finished, 3));
}

#[test]
fn ranks_that_disagree_on_a_collective_both_hear_of_it() {
    let job = Job::new(Machine::ideal(vec![0, 0]), 0);
    let verdict = job.run(async |rank| {
        let call = Call::new([Kind::Barrier, Kind::Allgather][rank.me as usize]);
        let request = rank.engine().launch(&Collective {
            channel: &rank.world,
            plan: Plan::Ready(&Arc::new(tutti_schedule::plan(
                &Placement::one_host(2, false),
                rank.me,
                &call,
            ))),
            buffers: &[Span::empty(), Span::empty()],
            reducer: None,
            signature: Signature { kind: call.kind as u8, root: 0 },
            sequence: None,
        });
        assert!(matches!(rank.wait(request).await.ending, Ending::Mismatched { .. }));
    });
    assert_eq!(verdict, Verdict::Finished);
}

/// The most connections and frames that any rank needs for a job that does one allreduce.
fn cost_of_an_allreduce(hosts: Vec<u32>) -> (usize, u64) {
    let placement = Placement::new(hosts.iter().copied(), false);
    let (size, job) = (hosts.len() as u32, Job::new(Machine::ideal(hosts), 0));
    let most = std::cell::Cell::new((0, 0));
    let verdict = job.run(async |rank| {
        let call =
            Call { send: Sizes::Even(4), operator: Arithmetic::Sum.operator(), ..Call::new(Kind::Allreduce) };
        let buffers = [rank.buffer(&rank.me.to_ne_bytes()), rank.buffer(&[0; 4])];
        let request = rank.launch(&Collective {
            channel: &rank.world,
            plan: Plan::Ready(&Arc::new(tutti_schedule::plan(&placement, rank.me, &call))),
            buffers: &buffers,
            reducer: Some(&reducer(Arithmetic::Sum)),
            signature: Signature { kind: call.kind as u8, root: 0 },
            sequence: None,
        });
        rank.wait(request).await;
        assert_eq!(buffers[1].to_vec(), (size * (size - 1) / 2).to_ne_bytes());
        let engine = rank.engine();
        most.update(|(connections, frames)| {
            (engine.router.connections().count().max(connections), engine.cx.links.frames_sent.max(frames))
        });
    });
    assert_eq!(verdict, Verdict::Finished);
    most.get()
}

#[test]
fn connections_and_messages_grow_as_log_n_up_to_4096_ranks() {
    for size in [64_u32, 256, 1000, 4096] {
        let (connections, frames) = cost_of_an_allreduce((0..size).map(|rank| rank / 64).collect());
        println!("{size} ranks: at most {connections} connections and {frames} messages per rank");
        let log = size.next_power_of_two().ilog2();
        assert!(connections <= log as usize && frames <= log.into(), "{size}: {connections} and {frames}");
    }
}
