//! The buffers of simulated programs.
#![allow(unsafe_code)]

use std::sync::Arc;

use tutti_layout::{Layout, Shape};

use crate::Span;

const RUN_BYTES: usize = 24;
const STRIDE_BYTES: usize = 29;

/// Owns the memory behind a span. It outlives every operation, since its rank keeps it until the job ends.
pub struct Memory {
    _bytes: Vec<u8>,
    pub span: Span,
}

impl Memory {
    pub fn new(contents: &[u8], strided: bool) -> Self {
        let len = contents.len();
        let mut bytes = vec![0; if strided { len.div_ceil(RUN_BYTES) * STRIDE_BYTES } else { len }];
        let layout = || Arc::new(Layout::new(Shape::bytes(RUN_BYTES), STRIDE_BYTES as isize));
        // SAFETY: the vector holds all that the span selects, stays put, and is reached only through the span.
        let span = unsafe {
            if strided {
                Span::strided(bytes.as_mut_ptr(), len, layout())
            } else {
                Span::dense(bytes.as_mut_ptr(), len)
            }
        };
        span.write(0, contents);
        Self { _bytes: bytes, span }
    }
}
