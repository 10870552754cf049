//! Put, get and the atomic operations. Each is checked against the target's bounds before anything moves.
#![allow(unsafe_code)]

use std::sync::atomic::{Ordering, fence};

use tutti_actors::Span;
use tutti_actors::window::{Access, Milestone, Reach, Update};

use super::{Flavor, Part, Window};
use crate::datatype::{Family, Named};
use crate::{Class, Datatype, Dest, Error, Op, Operation, Request, Result, bail, ensure};

/// An origin this far ahead of its target waits for it, rather than queue without bound.
const MOST_WAITING_ORDERS: usize = 4096;

/// The kernel's copy is slower than two through shared memory, and pays only by not needing a target that may be
/// computing. So it is not for small accesses, nor between fences, where every target is about to wait.
const LEAST_KERNEL_COPY_BYTES: usize = 16 << 10;

/// The elements that a call accesses.
#[derive(Clone, Copy)]
pub struct Target<'a> {
    pub rank: Dest,
    pub displacement: i64,
    pub count: i64,
    pub datatype: &'a Datatype,
}

/// The origin's elements in an accumulation.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub span: &'a Span,
    pub datatype: &'a Datatype,
}

/// Where a target's elements lie, from the start of the first.
struct Extent {
    reach: Reach,
    lowest: isize,
    spanned: usize,
}

impl Target<'_> {
    #[inline(always)]
    fn extent(&self) -> Result<Extent> {
        let bytes = self.datatype.bytes(self.count)?;
        if self.datatype.as_named().is_some_and(|named| named.dense_bytes() > 0) {
            return Ok(Extent {
                reach: Reach { address: 0, bytes, layout: None },
                lowest: 0,
                spanned: bytes,
            });
        }
        self.derived_extent(bytes)
    }

    #[inline(never)]
    fn derived_extent(&self, bytes: usize) -> Result<Extent> {
        self.datatype.check_committed()?;
        let (count, layout) = (self.count as usize, self.datatype.layout());
        let Some((lowest, spanned)) = self.datatype.geometry().footprint(count) else {
            bail!(Count, "target_count is {count}, which reaches past the end of memory");
        };
        let offset = layout.dense_offset(count);
        let reach = Reach {
            address: offset.unwrap_or(0) as usize,
            bytes,
            layout: offset.is_none().then(|| layout.clone()),
        };
        Ok(Extent { reach, lowest, spanned })
    }

    #[cold]
    fn outside(&self, rank: u32, part: &Part, spanned: usize) -> Error {
        let (displacement, Part { bytes, unit, .. }) = (self.displacement, part);
        Error::new(
            if displacement < 0 { Class::Disp } else { Class::RmaRange },
            format_args!(
                "target_disp is {displacement}, in units of {unit}, from where {spanned} bytes do not lie in the \
                 {bytes} that rank {rank} exposes"
            ),
        )
    }
}

#[inline(always)]
fn check_fits(bytes: usize, from: &str, room: usize, to: &str) -> Result<()> {
    ensure!(bytes <= room, Truncate, "the {from} has {bytes} bytes, but the {to} has room for {room}");
    Ok(())
}

#[inline(always)]
fn update_of(op: &Op, Source { span, datatype: source }: Source<'_>, target: &Datatype) -> Result<Update> {
    match op.as_predefined() {
        Some(Operation::NoOp) => Ok(Update::None),
        Some(Operation::Replace) => Ok(Update::Replace),
        _ => {
            // Other MPIs let an accumulation do arithmetic on bytes.
            let kernel_of = |datatype: &Datatype| match datatype.uniform() {
                Some(Named::Byte) => op.kernel(&Datatype::named(Named::Uint8)),
                _ => op.kernel(datatype),
            };
            let kernel = kernel_of(target)?;
            let agree = std::ptr::eq(source, target)
                || span.is_empty()
                || kernel_of(source)?.element_bytes() == kernel.element_bytes();
            ensure!(agree, Type, "the origin's datatype ({source:?}) and the target's ({target:?}) differ");
            Ok(Update::Combine(kernel))
        }
    }
}

impl Window {
    pub fn put(&self, origin: &Span, target: Target<'_>) -> Result<()> {
        self.access(target, Update::Replace, false, origin, None)
    }

    pub fn get(&self, origin: &Span, target: Target<'_>) -> Result<()> {
        self.access(target, Update::None, false, &Span::empty(), Some(origin))
    }

    /// With a `result`, `MPI_Get_accumulate`. The source does not count for `MPI_NO_OP`.
    #[inline(always)]
    pub fn accumulate(
        &self,
        source: Source<'_>,
        result: Option<&Span>,
        target: Target<'_>,
        op: &Op,
    ) -> Result<()> {
        let update = update_of(op, source, target.datatype)?;
        ensure!(
            result.is_some() || !matches!(update, Update::None),
            Op,
            "op is MPI_NO_OP, but nothing is fetched"
        );
        self.access(target, update, true, source.span, result)
    }

    /// Each span is one element of the target's datatype.
    pub fn compare_and_swap(
        &self,
        new: &Span,
        expected: &Span,
        result: &Span,
        target: Target<'_>,
    ) -> Result<()> {
        let family =
            target.datatype.uniform().filter(|_| target.datatype.is_predefined()).map(|named| named.family());
        let has_exact_equality =
            family.is_some_and(|family| !matches!(family, Family::Real | Family::Complex | Family::Pair(..)));
        ensure!(
            has_exact_equality,
            Type,
            "the datatype ({:?}) is not an integer, a logical or a byte",
            target.datatype
        );
        let mut bits = [0; 16];
        expected.read(0, &mut bits[..expected.len()]);
        self.access(target, Update::ReplaceIf(bits), true, new, Some(result))
    }

    /// The request-based form of the access that `start` makes to `rank`.
    pub fn requested(&self, rank: Dest, start: impl FnOnce() -> Result<()>) -> Result<Request> {
        start()?;
        let Dest::Rank(rank) = rank else { return Ok(Request::DONE) };
        let pending =
            (!self.is_mapped()).then(|| self.enter().reach(self.context(), rank as u32, Milestone::Local));
        Ok(pending.flatten().map_or(Request::DONE, Request))
    }

    /// As with a message, what is sent may be shorter than the room for it.
    #[inline(always)]
    fn access(
        &self,
        target: Target<'_>,
        update: Update,
        atomic: bool,
        operand: &Span,
        result: Option<&Span>,
    ) -> Result<()> {
        let Extent { mut reach, lowest, spanned } = target.extent()?;
        let Dest::Rank(rank) = target.rank else { return Ok(()) };
        let rank = self.checked("target_rank", rank)?;
        self.0.epochs.check_access(rank)?;
        if !matches!(update, Update::None) {
            check_fits(operand.len(), "origin", reach.bytes, "target")?;
            reach.bytes = operand.len();
        }
        result.map_or(Ok(()), |result| check_fits(reach.bytes, "target", result.len(), "origin"))?;
        if reach.bytes == 0 {
            return Ok(());
        }

        let part = &self.0.parts[rank as usize];
        let start = i128::from(target.displacement) * i128::from(part.unit);
        let first = start + lowest as i128;
        // A dynamic window's target knows what is attached, and checks for itself.
        if (first < 0 || first + spanned as i128 > part.bytes as i128) && self.0.flavor != Flavor::Dynamic {
            return Err(target.outside(rank, part, spanned));
        }
        reach.address = reach.address.wrapping_add(part.address).wrapping_add(start as usize);
        let result = result.map_or(Span::empty(), |result| result.slice(0, reach.bytes));
        let Some(gate) = &part.gate else {
            let operand = if matches!(update, Update::None) { Span::empty() } else { operand.clone() };
            let access = Access { reach, update, operand, result, is_atomic: atomic };
            let is_copied = !atomic
                && access.reach.bytes >= LEAST_KERNEL_COPY_BYTES
                && !self.0.epochs.fenced.load(Ordering::Relaxed)
                && self.copy_by_kernel(rank, &access)?;
            return if is_copied { Ok(()) } else { self.order(rank, access) };
        };
        // SAFETY: the bytes lie in a part that is mapped here, and an epoch is open, so the window is not freed.
        let memory = unsafe { reach.into_span() };
        match (atomic, update) {
            (true, Update::None) => gate.apply(update, &memory, &Span::empty(), &result),
            (true, _) => gate.apply(update, &memory, operand, &result),
            (false, Update::None) => {
                fence(Ordering::SeqCst);
                memory.copy_into(&result);
            }
            (false, _) => operand.copy_into(&memory),
        }
        Ok(())
    }

    /// Does a contiguous put or get in one copy, without the target, if the kernel will. Says whether it did.
    #[inline(never)]
    fn copy_by_kernel(&self, rank: u32, Access { reach, operand, result, .. }: &Access) -> Result<bool> {
        let ours = if result.is_empty() { operand } else { result }.as_dense();
        let (Some(remote), Some(ours), None) = (self.0.parts[rank as usize].remote, ours, &reach.layout)
        else {
            return Ok(false);
        };
        // Packets of an earlier epoch may still be on their way to the same bytes.
        self.reach([rank], Milestone::Remote)?;
        // SAFETY: the span is lent for this access, and the other bytes lie in the target's part of the window.
        Ok(unsafe {
            if result.is_empty() {
                remote.write(reach.address, ours)
            } else {
                remote.read(reach.address, ours)
            }
        })
    }

    #[inline(never)]
    fn order(&self, rank: u32, access: Access) -> Result<()> {
        let waiting = self.enter().access(self.context(), rank, access);
        if waiting < MOST_WAITING_ORDERS { Ok(()) } else { self.reach([rank], Milestone::Local) }
    }
}
