//! Where a message's bytes go.

use tutti_reduce::Kernel;
use tutti_schedule::Operand;

use crate::key::Envelope;
use crate::requests::{Ending, Outcome};
use crate::span::{Span, View};

#[derive(Clone, Copy)]
pub(crate) struct Target<'a> {
    pub into: View<'a>,
    pub fold: Option<Fold<'a>>,
}

/// Combines arriving bytes with others instead of storing them.
#[derive(Clone, Copy)]
pub(crate) struct Fold<'a> {
    pub kernel: &'a Kernel,
    pub arrived: Operand,
    pub with: View<'a>,
}

impl<'a> Target<'a> {
    #[inline(always)]
    pub fn plain(span: &'a Span) -> Self {
        Self { into: span.view(), fold: None }
    }

    /// Takes the bytes of a message from `at` on, as far as they fit.
    #[inline(always)]
    pub fn fill(self, at: usize, bytes: &[u8]) {
        let Some(room) = self.into.len().checked_sub(at) else { return };
        let bytes = &bytes[..bytes.len().min(room)];
        let Some(Fold { kernel, arrived, with }) = self.fold else { return self.into.write(at, bytes) };
        let (with, into) = (with.slice(at, bytes.len()), self.into.slice(at, bytes.len()));
        match arrived {
            Operand::Left => into.combine(kernel, View::of(bytes), with),
            Operand::Right => into.combine(kernel, with, View::of(bytes)),
        }
    }

    #[inline(always)]
    pub fn outcome(self, envelope: Envelope) -> Outcome {
        Outcome { envelope, bytes: envelope.bytes.min(self.into.len()), ending: Ending::Completed }
    }
}

/// The target of a receive that is posted.
#[derive(Default)]
pub(crate) struct KeptTarget {
    into: Span,
    fold: Option<(Kernel, Operand, Span)>,
}

impl KeptTarget {
    #[inline(always)]
    pub fn set(&mut self, Target { into, fold }: Target<'_>) {
        self.into.set(into);
        if let Some(Fold { kernel, arrived, with }) = fold {
            self.fold = Some((*kernel, arrived, with.to_span()));
        }
    }

    #[inline(always)]
    pub fn fill(&self, at: usize, bytes: &[u8]) {
        if self.fold.is_none() { Target::plain(&self.into).fill(at, bytes) } else { self.fold(at, bytes) }
    }

    /// Stores a whole message if the memory is contiguous and large enough. Only for a target that does not fold.
    #[inline(always)]
    pub fn store_simply(&self, bytes: &[u8]) -> bool {
        let is_simple = self.into.as_dense().is_some() && bytes.len() <= self.into.len();
        if is_simple {
            self.into.write(0, bytes);
        }
        is_simple
    }

    #[inline(never)]
    fn fold(&self, at: usize, bytes: &[u8]) {
        let fold = self.fold.as_ref().map(|(kernel, arrived, with)| Fold {
            kernel,
            arrived: *arrived,
            with: with.view(),
        });
        Target { into: self.into.view(), fold }.fill(at, bytes);
    }

    #[inline(always)]
    pub fn room(&self) -> usize {
        self.into.len()
    }

    /// Where the first `bytes` go, if they are simply stored there.
    pub fn place(&self, bytes: usize) -> Option<*mut [u8]> {
        self.into.slice(0, bytes).as_dense().filter(|_| self.fold.is_none())
    }

    /// Lets go of the datatype.
    #[inline(always)]
    pub fn release(&mut self) {
        self.into.release();
    }

    pub fn release_fold(&mut self) {
        self.fold = None;
    }
}
