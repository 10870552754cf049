//! Collective access in two phases (Thakur, Gropp and Lusk, "Data Sieving and Collective I/O in ROMIO", 1999).
//!
//! In each round every rank looks after one stripe of the file. The others tell it which strides of that stripe
//! they touch, and the data go straight between their buffers and its image of the stripe. A rank's memory is one
//! stripe whatever the size of the access, and rounds skip what nobody touches.

use std::sync::Arc;

use bytemuck::{Pod, Zeroable};
use tutti_layout::{Layout, Shape};

use super::Direction;
use super::hints::Hints;
use super::sieve::Sieve;
use super::view::{Region, Survey};
use crate::collective::Ready;
use crate::{Comm, Result, Span};

/// Runs this long are better written by their owners: the exchange would cost more than the calls that it saves.
const LONG_RUN_BYTES: usize = 32 << 10;

/// What a rank says of its access before a collective one.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Intent {
    start: i64,
    end: i64,
    bytes: usize,
    runs: usize,
    /// Zero if the rank cannot take part in an exchange.
    stripe_bytes: usize,
}

impl Intent {
    pub const NONE: Self = Self { start: i64::MAX, end: i64::MIN, bytes: 0, runs: 0, stripe_bytes: 1 };

    pub fn new(region: &Region, survey: &Survey, hints: Hints, atomic: bool) -> Self {
        let exchanges = hints.aggregates && !atomic && !survey.backtracks;
        let stripe_bytes = if exchanges { hints.stripe_bytes } else { 0 };
        Self {
            start: survey.hull.start,
            end: survey.hull.end,
            bytes: region.len,
            runs: survey.runs,
            stripe_bytes,
        }
    }
}

/// The same on every rank.
pub(super) struct Plan {
    start: i64,
    stripe_bytes: i64,
}

impl Plan {
    /// `None` if each rank does better alone, because the accesses do not interleave or their runs are long.
    pub fn agree(comm: &Comm, mine: Intent) -> Result<Option<Self>> {
        let mut all = comm.gather_values(mine)?;
        let is_possible = all.iter().all(|intent| intent.stripe_bytes > 0);
        all.retain(|intent| intent.bytes > 0);
        all.sort_by_key(|intent| intent.start);
        let interleaves = all.windows(2).any(|pair| pair[1].start < pair[0].end);
        let total = |of: fn(&Intent) -> usize| all.iter().map(of).fold(0, usize::saturating_add);
        let (bytes, runs) = (total(|intent| intent.bytes), total(|intent| intent.runs));
        let pays = interleaves && runs > all.len() && bytes / runs < LONG_RUN_BYTES;
        let stripe_bytes = all.iter().map(|intent| intent.stripe_bytes as i64).max();
        Ok(stripe_bytes
            .filter(|_| is_possible && pays)
            .map(|stripe_bytes| Self { start: all[0].start, stripe_bytes }))
    }

    /// Moves `data` to or from `region`. A rank whose file fails carries on, since the others need it.
    pub fn transfer(
        &self,
        comm: &Comm,
        sieve: &mut Sieve<'_>,
        direction: Direction,
        region: &Region,
        data: &Span,
    ) -> Result<()> {
        let (mut rest, mut next, mut outcome) = (region.clone(), self.start, Ok(()));
        while next != i64::MAX {
            let first = next - next % self.stripe_bytes;
            let end_of = |rank: u32| first.saturating_add(i64::from(rank + 1) * self.stripe_bytes);
            let pieces: Vec<_> = (0..comm.size()).map(|rank| rest.take_before(end_of(rank))).collect();
            let mine: Vec<_> =
                pieces.iter().map(|piece| data.slice(piece.at - region.at, piece.len)).collect();
            let theirs;
            (theirs, next) = describe(comm, &pieces, if rest.len > 0 { rest.start() } else { i64::MAX })?;
            let mut exchanged = Ok(());
            outcome = outcome.and(sieve.stripe(direction, &theirs, |stripe| {
                let (send, recv) =
                    if direction == Direction::Write { (&mine[..], stripe) } else { (stripe, &mine[..]) };
                exchanged = comm.alltoallw(Some(send), recv, Ready::run);
            }));
            exchanged?;
        }
        outcome
    }
}

/// Tells each rank our piece of its stripe, and where our access resumes. Gives every rank's piece of our stripe,
/// and the earliest place where one resumes.
fn describe(comm: &Comm, pieces: &[Region], resumes: i64) -> Result<(Vec<Region>, i64)> {
    // A list is a heading and then strides, each four numbers.
    let list = |piece: &Region| {
        let mut list = vec![[resumes, 0, 0, 0]];
        piece.for_each_stride(|it| {
            list.push([it.offset as i64, it.step as i64, it.count as i64, it.len as i64])
        });
        list
    };
    let lists = comm.scatter_lists(&pieces.iter().map(list).collect::<Vec<_>>())?;
    let lists = lists.chunk_by(|_, &[.., len]| len > 0);
    let region = |list: &[[i64; 4]]| {
        let stride = |&[offset, step, count, len]: &[i64; 4]| {
            Shape::bytes(len as usize).repeated(count as usize, step as isize).shifted(offset as isize)
        };
        let shape = Shape::concat(list[1..].iter().map(stride));
        Region { len: shape.size(), layout: Arc::new(Layout::new(shape, 0)), origin: 0, at: 0 }
    };
    Ok((lists.clone().map(region).collect(), lists.map(|list| list[0][0]).min().unwrap_or(i64::MAX)))
}
