//! The simulator: N real engines in one thread, over real rings and a simulated network.
//!
//! One seed fixes the machine, the program, the faults and the order in which ranks run, so a failure can be
//! replayed. Each rank's program is a future that yields wherever a real thread could lose its core.

mod memory;
mod perform;
mod program;
mod rank;
mod tests;
mod window;

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Waker};

use rand::rngs::SmallRng;
use rand::{Rng, SeedableRng};
use tutti_transports::shm::{Endpoint, Geometry, Local, Presence, Segment};
use tutti_transports::sim::{Conditions, Fabric};

use self::rank::Rank;
use crate::PeerId;
use crate::connection::Limits;
use crate::engine::Engine;

/// Rounds in which every rank runs and nothing happens, after which nothing ever will.
const QUIET_ROUNDS: u32 = crate::progress::PATIENCE_POLLS + 3;
/// The same while the network may only be slow.
const QUIET_ROUNDS_IN_TRANSIT: u32 = 200;
const MOST_ROUNDS: u32 = 1_000_000;

/// The machine that a job runs on.
#[derive(Clone, Debug)]
struct Machine {
    /// By rank.
    hosts: Vec<u32>,
    limits: Limits,
    /// `None` for the sizes that real hosts use.
    tiny_segments: Option<Geometry>,
    network: Conditions,
}

impl Machine {
    fn ideal(hosts: Vec<u32>) -> Self {
        Self {
            limits: Limits::for_ranks(hosts.len()),
            hosts,
            tiny_segments: None,
            network: Conditions::IDEAL,
        }
    }

    /// Queues, pools and budgets so small that every one of them fills.
    fn cramped(random: &mut SmallRng, hosts: Vec<u32>) -> Self {
        let mut power = |exponents| 1_usize << random.random_range::<u32, std::ops::Range<u32>>(exponents);
        let geometry = Geometry {
            ranks: 0,
            cells: power(0..5),
            own_bytes: power(7..10),
            adapts: false,
            blocks: power(0..3) - 1,
            block_bytes: power(10..13),
            chunk_bytes: power(6..11),
        };
        let limits = Limits { eager_bytes: power(5..11), share_bytes: power(11..16) };
        Self { hosts, limits, tiny_segments: Some(geometry), network: Conditions::random(random) }
    }
}

#[derive(Debug, PartialEq, Eq)]
enum Verdict {
    Finished,
    /// These ranks can never go on.
    Stuck(Vec<u32>),
}

struct Job {
    machine: Machine,
    engines: Vec<RefCell<Engine>>,
    presences: Vec<Arc<Presence>>,
    fabric: Fabric,
    random: RefCell<SmallRng>,
    /// How many ranks have entered the fence of finalize.
    fenced: Cell<usize>,
    /// How often a rank has raised its senders' budget.
    raises: Cell<u32>,
    /// Counts what ranks do that the engines do not see.
    program_steps: Cell<u64>,
    /// Whether to hold the fence until all is quiet, and then check that everything was given back.
    audited: Cell<bool>,
    /// A rank that stops for good after this many turns.
    death: Option<(u32, u32)>,
    /// Whether idle ranks may sleep, so that a wake-up that is lost leaves them stuck.
    sleepy: bool,
}

impl Job {
    fn new(machine: Machine, seed: u64) -> Self {
        let fabric = Fabric::new(seed, machine.hosts.len(), machine.network);
        let mut members: HashMap<u32, Vec<PeerId>> = HashMap::new();
        (0..)
            .zip(&machine.hosts)
            .for_each(|(rank, &host)| members.entry(host).or_default().push(PeerId(rank)));
        let (mut segments, mut presences) = (HashMap::new(), Vec::new());
        let engine = |(rank, host): (u32, &u32)| {
            let neighbours = &members[host];
            let ranks = neighbours.len();
            let geometry =
                machine.tiny_segments.map_or(Geometry::for_ranks(ranks), |tiny| Geometry { ranks, ..tiny });
            let segment =
                segments.entry(*host).or_insert_with(|| Arc::new(Segment::private(geometry).unwrap()));
            let me = Local(neighbours.partition_point(|peer| peer.0 < rank) as u32);
            let network = (members.len() > 1).then(|| fabric.link(PeerId(rank)));
            let endpoint = Endpoint::open(segment.clone(), me, None);
            presences.push(endpoint.presence.clone());
            RefCell::new(Engine::new(endpoint, neighbours[..].into(), network, machine.limits))
        };
        Self {
            engines: (0..).zip(&machine.hosts).map(engine).collect(),
            presences,
            machine,
            fabric,
            random: SmallRng::seed_from_u64(seed).into(),
            raises: 0.into(),
            fenced: 0.into(),
            program_steps: 0.into(),
            audited: false.into(),
            death: None,
            sleepy: false,
        }
    }

    fn size(&self) -> usize {
        self.engines.len()
    }

    fn chance(&self, probability: f64) -> bool {
        self.random.borrow_mut().random_bool(probability)
    }

    fn activity(&self) -> u64 {
        self.program_steps.get() + self.engines.iter().map(|engine| engine.borrow().activity()).sum::<u64>()
    }

    /// Runs `program` and then finalize on every rank, some far faster than others.
    fn run(&self, program: impl AsyncFn(&Rank<'_>)) -> Verdict {
        let ranks: Vec<_> = (0..self.size() as u32).map(|rank| Rank::new(self, rank)).collect();
        let life = async |rank| {
            program(rank).await;
            rank.finalize().await;
        };
        let mut lives: Vec<Option<Pin<Box<_>>>> =
            ranks.iter().map(|rank| Some(Box::pin(life(rank)))).collect();
        let speeds: Vec<_> =
            ranks.iter().map(|_| [0.1, 0.5, 0.9][self.random.borrow_mut().random_range(0..3)]).collect();
        let (mut quiet_rounds, mut activity, mut death) = (0, 0, self.death);
        for _ in 0..MOST_ROUNDS {
            for (rank, life) in (0..).zip(&mut lives) {
                let mut owed = quiet_rounds > 0;
                while let Some(running) = life
                    && (std::mem::take(&mut owed) || self.chance(speeds[rank as usize]))
                {
                    match &mut death {
                        Some((victim, 0)) if *victim == rank => break,
                        Some((victim, turns)) if *victim == rank => *turns -= 1,
                        _ => {}
                    }
                    if running.as_mut().poll(&mut Context::from_waker(Waker::noop())).is_ready() {
                        *life = None;
                    }
                }
            }
            if lives.iter().all(Option::is_none) {
                return Verdict::Finished;
            }
            quiet_rounds = if std::mem::replace(&mut activity, self.activity()) == activity {
                quiet_rounds + 1
            } else {
                0
            };
            if quiet_rounds > QUIET_ROUNDS
                && (quiet_rounds > QUIET_ROUNDS_IN_TRANSIT || !self.fabric.is_busy())
            {
                if !self.unstick(&ranks) {
                    return Verdict::Stuck(
                        (0..).zip(&lives).filter_map(|(rank, life)| life.as_ref().map(|_| rank)).collect(),
                    );
                }
                quiet_rounds = 0;
            }
        }
        panic!("the job is busy for ever");
    }

    /// Does what the launcher would for a job that has gone quiet, and says whether there was anything.
    fn unstick(&self, ranks: &[Rank]) -> bool {
        if self.fenced.get() == self.size() && self.death.is_none() && self.audited.replace(false) {
            ranks.iter().for_each(Rank::audit);
            assert_eq!(self.fabric.exposed(), 0, "memory is still exposed");
            return true;
        }
        self.death.is_none() && ranks.iter().filter(|rank| rank.raise_budget()).count() > 0
    }
}
