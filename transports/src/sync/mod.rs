//! What the rings, sleep and the baton synchronise with: the real thing, or with the `loom` feature a model of it,
//! so that the model checker runs the code that ships. That feature is for the `model` tests and breaks all else.

#[cfg(feature = "loom")]
mod model;

#[cfg(feature = "loom")]
pub use self::model::*;
#[cfg(not(feature = "loom"))]
pub use {
    rustix::thread::{futex, membarrier},
    std::sync::atomic::{AtomicBool, AtomicPtr, AtomicU32, AtomicU64, compiler_fence, fence},
    std::thread::yield_now,
};
