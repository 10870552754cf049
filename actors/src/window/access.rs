//! One access to a window, and what it does to memory, whether the origin or the target carries it out.
#![allow(unsafe_code)]

use std::sync::Arc;

use tutti_layout::Layout;
use tutti_reduce::Kernel;

use crate::span::{Span, View};

/// Every predefined element's size divides this, so data cut at its multiples keep their elements whole.
pub(super) const WHOLE_ELEMENTS_BYTES: usize = 960;

/// What happens to the target's bytes.
#[derive(Clone, Copy, Debug)]
pub enum Update {
    None,
    Replace,
    Combine(Kernel),
    /// Replaces one element if it equals the first bytes of this.
    ReplaceIf([u8; 16]),
}

/// The target's bytes, by their address in one process.
#[derive(Clone, Debug)]
pub struct Reach {
    /// Of the first byte if there is no layout, and otherwise of the first element.
    pub address: usize,
    pub bytes: usize,
    pub layout: Option<Arc<Layout>>,
}

/// `operand` is as long as the reach unless there is no update. `result` is as long, or empty if nothing is fetched.
#[derive(Clone)]
pub struct Access {
    pub reach: Reach,
    pub update: Update,
    pub operand: Span,
    pub result: Span,
    /// An accumulate, whose elements another origin may be updating meanwhile.
    pub is_atomic: bool,
}

impl Reach {
    /// # Safety
    /// The bytes are a window's memory in this process, and stay so while the span is in use.
    #[inline(always)]
    pub unsafe fn into_span(self) -> Span {
        let base = std::ptr::with_exposed_provenance(self.address);
        // SAFETY: the caller's promise. The standard forbids conflicting accesses to a window.
        unsafe {
            match self.layout {
                None => Span::dense(base, self.bytes),
                Some(layout) => Span::strided(base, self.bytes, layout),
            }
        }
    }
}

impl Update {
    /// Fetches `target` into `result`, unless that is empty, and then updates it.
    #[inline(always)]
    pub(super) fn apply(self, target: &Span, operand: &Span, result: &Span) {
        self.apply_to(target.view(), operand.view(), result.view());
    }

    #[inline(always)]
    pub(super) fn apply_to(self, target: View<'_>, operand: View<'_>, result: View<'_>) {
        if result.len() > 0 {
            target.copy_into(result);
        }
        match self {
            Self::None => {}
            Self::Replace => operand.copy_into(target),
            Self::Combine(kernel) => target.combine(&kernel, operand, target),
            Self::ReplaceIf(expected) => {
                let mut found = expected;
                target.read(0, &mut found[..target.len()]);
                if found == expected {
                    operand.copy_into(target);
                }
            }
        }
    }
}

/// A stretch of a span that is either as long as the reach or empty.
#[inline(always)]
pub(super) fn piece(span: &Span, at: usize, bytes: usize) -> Span {
    if span.is_empty() { Span::empty() } else { span.slice(at, bytes) }
}
