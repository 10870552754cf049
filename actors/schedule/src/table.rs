//! The choice between algorithms, by bytes, ranks and placement only.
//!
//! Every member of a team makes the same choice. Where `crowded` picks between reductions, both combine in
//! the same order. A broadcast's choice ignores its size, which may be too large on some ranks.

use crate::Operator;
use crate::algorithms::tree::Shape;
use crate::placement::{Hosts, Reach, Team};

const KIB: usize = 1024;

/// A hop through shared memory costs as much as a dozen small sends, so up to here one round is best.
const FLAT_HOST_RANKS: usize = 16;
/// A send to another host costs a system call, which is a good part of a hop.
const FLAT_NETWORK_RANKS: usize = 3;
/// Up to here a reduction's time goes on rounds, and beyond it on bytes.
const SHORT_VECTOR_BYTES: usize = 8 * KIB;
/// What one rank may send in all where sharing the work would take a second round.
const ONE_ROUND_BYTES: usize = 4 * KIB;
/// Crowded ranks each run once per call whatever the shape, so from this many on it is messages that count
/// (`crowd/allreduce:8`), and up to this size they count for more than sharing the work.
const STAR_RANKS: usize = 6;
const STAR_VECTOR_BYTES: usize = 32 * KIB;
/// The largest block that is worth passing through other ranks to save messages.
const RELAYED_BLOCK_BYTES: usize = 2 * KIB;
/// Bruck's all-to-all moves each block about log2(N) / 2 times.
const BRUCK_BLOCK_BYTES: usize = 256;
/// The mean block from which a ring's rounds cost nothing, and staging a whole allgather would.
const RING_BLOCK_BYTES: usize = 64 * KIB;
/// A pipeline down a chain sends each byte once, but takes as many segments to fill as it has ranks.
const CHAIN_RANKS: usize = 8;

/// A rank's share of one segment of a long reduction: it stays in cache and needs no handshake.
pub const SHARE_BYTES: usize = 64 * KIB;
/// Bounds the scratch memory of the long reductions that work on whole vectors.
pub const SEGMENT_BYTES: usize = 4096 * KIB;
/// What a broadcast sends down its shallow tree. No power of two, so that common sizes end inside a segment.
pub const BCAST_HEAD_BYTES: usize = 48 * KIB;
pub const BCAST_SEGMENT_BYTES: usize = 64 * KIB;
/// An all-to-all waits after this many peers, or this many bytes saved from an in-place buffer.
pub const BATCH_PEERS: usize = 64;
pub const BATCH_SAVED_BYTES: usize = 256 * KIB;

fn flat(team: &Team) -> bool {
    match team.reach {
        Reach::Host => team.size <= FLAT_HOST_RANKS,
        Reach::Network => team.size <= FLAT_NETWORK_RANKS,
        Reach::Hosts(_) => false,
    }
}

/// Whether each dependent round costs context switches.
fn crowded_host(team: &Team) -> bool {
    team.crowded && matches!(team.reach, Reach::Host)
}

/// Whether halving suits: neighbouring ranks of a host have neighbouring cores (`crowd/allreduce:262144`).
fn halves(team: &Team) -> bool {
    matches!(team.reach, Reach::Host) && team.size > 4 && team.size.is_power_of_two()
}

/// The hosts, if combining within each first gives the operator's result.
fn reducing_hosts<'a>(team: &Team<'a>, operator: Operator) -> Option<&'a Hosts> {
    match team.reach {
        Reach::Hosts(hosts) if operator.commutative || hosts.consecutive => Some(hosts),
        _ => None,
    }
}

/// The tree for signals and for the head of a broadcast.
pub fn shallow_tree(team: &Team) -> Shape {
    if flat(team) || crowded_host(team) { Shape::Flat } else { Shape::Binomial }
}

/// The tree for the rest of a broadcast.
pub fn pipeline_tree(team: &Team) -> Shape {
    match team.size {
        _ if crowded_host(team) => Shape::Flat,
        ..=CHAIN_RANKS => Shape::Chain,
        _ => Shape::Binary,
    }
}

pub fn bcast_is_pipelined(team: &Team) -> bool {
    team.size > 2 && !crowded_host(team)
}

pub enum Barrier<'a> {
    Direct,
    Star,
    Dissemination,
    TwoLevel(&'a Hosts),
}

pub fn barrier<'a>(team: &Team<'a>) -> Barrier<'a> {
    match team.reach {
        Reach::Hosts(hosts) => Barrier::TwoLevel(hosts),
        _ if crowded_host(team) && team.size >= STAR_RANKS => Barrier::Star,
        _ if flat(team) => Barrier::Direct,
        _ => Barrier::Dissemination,
    }
}

/// Whether a gather or scatter goes through a binomial tree rather than straight to or from the root.
pub fn relays_blocks(team: &Team, block_bytes: usize) -> bool {
    !matches!(team.reach, Reach::Host) && team.size > FLAT_HOST_RANKS && block_bytes <= RELAYED_BLOCK_BYTES
}

pub enum Allgather<'a> {
    Direct,
    Circulant,
    Ring,
    TwoLevel(&'a Hosts),
}

pub fn allgather<'a>(team: &Team<'a>, total_bytes: usize) -> Allgather<'a> {
    match team.reach {
        _ if flat(team) => Allgather::Direct,
        _ if total_bytes / team.size >= RING_BLOCK_BYTES => Allgather::Ring,
        Reach::Hosts(hosts) => Allgather::TwoLevel(hosts),
        _ => Allgather::Circulant,
    }
}

/// Whether an intercommunicator's allgather goes through each group's first rank.
pub fn relays_between_groups(local: &Team, remote: &Team) -> bool {
    local.size + remote.size > FLAT_HOST_RANKS
}

pub fn alltoall_is_bruck(team: &Team, block_bytes: usize) -> bool {
    team.size > FLAT_HOST_RANKS && block_bytes <= BRUCK_BLOCK_BYTES
}

pub enum Reduce<'a> {
    Direct,
    Shared,
    Binomial,
    Circulant,
    TwoLevel(&'a Hosts),
}

pub fn reduce<'a>(team: &Team<'a>, bytes: usize, operator: Operator) -> Reduce<'a> {
    let short = bytes <= SHORT_VECTOR_BYTES;
    match reducing_hosts(team, operator) {
        Some(hosts) => Reduce::TwoLevel(hosts),
        None if flat(team) && (short || team.size == 2 && operator.streams) => Reduce::Direct,
        None if flat(team) => Reduce::Shared,
        None if short || !operator.commutative => Reduce::Binomial,
        None => Reduce::Circulant,
    }
}

pub enum Allreduce<'a> {
    /// These three combine in rank order.
    Direct,
    Star,
    Shared,
    /// These two combine in the same balanced order.
    Doubling,
    DoublingAtRoot,
    Halving,
    Circulant,
    TwoLevel(&'a Hosts),
    Lanes(&'a Hosts),
}

pub fn allreduce<'a>(team: &Team<'a>, bytes: usize, operator: Operator, in_place: bool) -> Allreduce<'a> {
    let short = bytes <= SHORT_VECTOR_BYTES;
    // Two ranks move the same bytes whether or not they share the work, and the link pipelines one message.
    let pair = team.size == 2 && (short || operator.streams && !in_place);
    let one_round = bytes.saturating_mul(team.size - 1) <= ONE_ROUND_BYTES
        && !(crowded_host(team) && team.size >= STAR_RANKS);
    match reducing_hosts(team, operator) {
        Some(hosts)
            if hosts.even && operator.commutative && bytes / hosts.members[0].len() > SHORT_VECTOR_BYTES =>
        {
            Allreduce::Lanes(hosts)
        }
        Some(hosts) => Allreduce::TwoLevel(hosts),
        None if bytes > STAR_VECTOR_BYTES && halves(team) => Allreduce::Halving,
        None if flat(team) && (pair || one_round) => Allreduce::Direct,
        None if flat(team) && crowded_host(team) && bytes <= STAR_VECTOR_BYTES => Allreduce::Star,
        None if flat(team) => Allreduce::Shared,
        None if short && crowded_host(team) => Allreduce::DoublingAtRoot,
        None if short || !operator.commutative => Allreduce::Doubling,
        None => Allreduce::Circulant,
    }
}

pub enum ReduceScatter {
    Direct,
    Circulant,
    ThroughRoot,
}

pub fn reduce_scatter(team: &Team, total_bytes: usize, operator: Operator) -> ReduceScatter {
    match team.reach {
        _ if flat(team) => ReduceScatter::Direct,
        _ if !operator.commutative => ReduceScatter::ThroughRoot,
        Reach::Hosts(_) if total_bytes <= SHORT_VECTOR_BYTES => ReduceScatter::ThroughRoot,
        _ => ReduceScatter::Circulant,
    }
}
