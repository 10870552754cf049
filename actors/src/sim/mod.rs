//! Runs a whole job in one thread: real engines and real rings, with a simulated network between hosts.
//!
//! One seed fixes the placement, every size and threshold, the network's faults and the order in which ranks
//! make progress, so a failure replays.

use std::sync::Arc;

use rand::rngs::SmallRng;
use rand::{Rng, SeedableRng};
use tutti_transports::PeerId;
use tutti_transports::shm::{Endpoint, Geometry, Local, Segment};
use tutti_transports::sim::{Conditions, Fabric};

use crate::{Channel, ContextId, Contexts, Engine, Limits, Outcome, Peers, RequestId};

/// Rounds of all ranks in which nothing happens, after which the job counts as hung.
const QUIET_ROUNDS: usize = 200;

#[derive(Clone, Debug)]
pub struct Setup {
    /// The host of each rank, numbered by first appearance.
    pub hosts: Vec<u32>,
    /// Its count of ranks is replaced by each host's.
    pub geometry: Geometry,
    pub limits: Limits,
    pub conditions: Conditions,
}

impl Setup {
    /// Mostly far smaller than a real job's, so that short messages meet every limit.
    pub fn random(ranks: usize, random: &mut impl Rng) -> Self {
        let most_hosts = [1, 2, 3, ranks as u32][random.random_range(0..4)];
        let mut hosts: Vec<u32> = Vec::new();
        for _ in 0..ranks {
            let next = hosts.iter().max().map_or(0, |last| last + 1);
            hosts.push(random.random_range(0..most_hosts).min(next));
        }
        let mut power = |least: u32, most: u32| 1usize << random.random_range(least..=most);
        let (cells, own_bytes, lanes) = (power(0, 5), power(7, 10), power(0, 2) - 1);
        let geometry =
            Geometry { ranks, cells, own_bytes, lanes, lane_bytes: power(10, 13), chunk_bytes: power(6, 11) };
        let limits = Limits { eager_bytes: power(5, 12), share_bytes: power(14, 18) };
        Self { hosts, geometry, limits, conditions: Conditions::random(random) }
    }
}

pub struct Sim {
    pub seed: u64,
    pub setup: Setup,
    pub fabric: Fabric,
    pub random: SmallRng,
    pub engines: Vec<Engine>,
}

impl Sim {
    pub fn new(seed: u64, ranks: usize) -> Self {
        Self::with(seed, Setup::random(ranks, &mut SmallRng::seed_from_u64(!seed)))
    }

    pub fn with(seed: u64, setup: Setup) -> Self {
        let fabric = Fabric::new(seed, setup.hosts.len(), setup.conditions);
        let mut hosts = vec![Vec::new(); setup.hosts.iter().max().map_or(0, |&last| last as usize + 1)];
        for (rank, &host) in setup.hosts.iter().enumerate() {
            hosts[host as usize].push(PeerId(rank as u32));
        }
        let segment =
            |ranks: &Vec<PeerId>| Segment::private(Geometry { ranks: ranks.len(), ..setup.geometry });
        let segments: Vec<_> =
            hosts.iter().map(|ranks| Arc::new(segment(ranks).expect("memory to simulate in"))).collect();
        let engine = |(rank, &host): (usize, &u32)| {
            let (me, neighbours) = (PeerId(rank as u32), &hosts[host as usize]);
            let local = Local(neighbours.partition_point(|&peer| peer < me) as u32);
            let endpoint = Endpoint::open(segments[host as usize].clone(), local, None);
            Engine::new(
                endpoint,
                neighbours.as_slice().into(),
                (hosts.len() > 1).then(|| fabric.link(me)),
                setup.limits,
            )
        };
        let engines = setup.hosts.iter().enumerate().map(engine).collect();
        Self { seed, setup, fabric, random: SmallRng::seed_from_u64(seed), engines }
    }

    /// Every rank's end of a channel over the whole job, on which each has picked a different context.
    pub fn channels(&self, first_context: u64) -> Vec<Arc<Channel>> {
        let len = self.engines.len() as u32;
        let contexts: Contexts = (0..len).map(|rank| ContextId(first_context + u64::from(rank))).collect();
        let channel =
            |rank| Channel::new(rank, contexts.get(rank), Peers::Range { first: 0, len }, contexts.clone());
        (0..len).map(channel).collect()
    }

    /// Lets one rank make progress, and says whether it did.
    pub fn step(&mut self, rank: usize) -> bool {
        let engine = &mut self.engines[rank];
        let mut moved = engine.poll();
        while let Some(effect) = engine.take_effect() {
            effect.run();
            engine.effect_ended(&effect);
            moved = true;
        }
        moved
    }

    /// Lets random ranks make progress until `done`, and says whether that came before the job fell quiet.
    #[must_use]
    pub fn run_until(&mut self, mut done: impl FnMut(&mut Self) -> bool) -> bool {
        let (ranks, mut quiet) = (self.engines.len(), 0);
        while !done(self) {
            let rank = self.random.random_range(0..ranks);
            quiet = if self.step(rank) { 0 } else { quiet + 1 };
            if quiet > QUIET_ROUNDS * ranks
                && !self.fabric.is_busy()
                && !(0..ranks).any(|rank| self.step(rank))
            {
                return done(self);
            }
        }
        true
    }

    /// Runs the job until the request completes, and frees it.
    pub fn wait(&mut self, rank: usize, request: RequestId) -> Outcome {
        let ended = self.run_until(|sim| !sim.engines[rank].requests().is_pending(request));
        assert!(ended, "seed {}: rank {rank} waits for ever, with {:?}", self.seed, self.setup);
        self.engines[rank].requests().collect(request).expect("a request that is held")
    }
}

#[cfg(test)]
mod tests;
