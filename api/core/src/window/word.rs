//! The short way for counters and flags: `MPI_Fetch_and_op` on one integer of a mapped window.
#![allow(unsafe_code)]

use tutti_reduce::Element;

use super::Window;
use crate::datatype::Family;
use crate::{Datatype, Dest, Op, Operation};

impl Window {
    /// Says whether it did the operation. If not, [`Window::accumulate`] does it, or says what is wrong with it.
    ///
    /// # Safety
    /// Each pointer is null or leads to an element of `datatype`.
    #[inline(always)]
    pub unsafe fn try_fetch_and_op(
        &self,
        [origin, result]: [*mut u8; 2],
        datatype: &Datatype,
        (rank, displacement): (Dest, i64),
        op: &Op,
    ) -> bool {
        let (Some(named), Dest::Rank(rank), Some(operation)) =
            (datatype.as_named(), rank, op.as_predefined())
        else {
            return false;
        };
        let bytes = match named.element() {
            Element::I64 | Element::U64 => 8,
            Element::I32 | Element::U32 => 4,
            _ => return false,
        };
        // The new value is the sum of the old one and the operand, each of which counts or does not.
        let (keeps, adds) = match operation {
            Operation::Sum => (true, true),
            Operation::Replace => (false, true),
            Operation::NoOp => (true, false),
            _ => return false,
        };
        let Some(part) = self.0.parts.get(rank as usize) else { return false };
        let start = displacement
            .checked_mul(part.unit)
            .filter(|start| (0..=part.bytes as i64 - bytes).contains(start));
        let (Some(gate), Some(start)) = (&part.gate, start) else { return false };
        let has_buffers = !(result.is_null() || adds && origin.is_null());
        if !(has_buffers && matches!(named.family(), Family::Integer) && self.0.epochs.allows(rank as u32)) {
            return false;
        }
        let target = std::ptr::with_exposed_provenance_mut::<u8>(part.address + start as usize);
        macro_rules! update {
            ($word:ty) => {
                // SAFETY: the target lies in a mapped part of a window that has an epoch open, and the caller
                // vouches for the buffers, which are not null.
                unsafe {
                    let operand = if adds { origin.cast::<$word>().read_unaligned() } else { 0 };
                    result.cast::<$word>().write_unaligned(gate.latched(|| {
                        let old = target.cast::<$word>().read_unaligned();
                        if adds {
                            target.cast::<$word>().write_unaligned(operand.wrapping_add(if keeps {
                                old
                            } else {
                                0
                            }));
                        }
                        old
                    }));
                }
            };
        }
        if bytes == 8 {
            update!(u64)
        } else {
            update!(u32)
        }
        true
    }
}
