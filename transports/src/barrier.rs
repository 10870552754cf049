//! Asymmetric fences: the side that runs all the time pays nothing, and the rare side pays for both.
//!
//! [`light`] on one side and a heavy fence on the other order memory as two full fences would. A process
//! that has not registered with the kernel, or cannot, makes its light fence a full one.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use rustix::thread::MembarrierCommand;

use crate::sync::{compiler_fence, fence, membarrier};

static REGISTERED: AtomicBool = AtomicBool::new(false);

/// Several scheduler ticks. Every running thread is interrupted in that time, which drains its stores.
const GRACE: Duration = Duration::from_millis(25);

/// A hundred times what a store takes to leave its core.
const STORE_DRAIN: Duration = Duration::from_micros(100);

/// Asks the kernel for heavy fences. This takes microseconds with one thread and 10 ms with more.
pub fn register() {
    let registered = membarrier(MembarrierCommand::RegisterPrivateExpedited).is_ok()
        && membarrier(MembarrierCommand::RegisterGlobalExpedited).is_ok();
    REGISTERED.store(registered, Ordering::SeqCst);
}

/// Whether [`register`] would be quick: the kernel counts a process's threads as links of this folder.
pub fn is_single_threaded() -> bool {
    rustix::fs::stat("/proc/self/task").is_ok_and(|folder| folder.st_nlink <= 3)
}

#[inline(always)]
pub fn is_registered() -> bool {
    REGISTERED.load(Ordering::Relaxed)
}

#[inline(always)]
pub fn light() {
    if is_registered() {
        compiler_fence(Ordering::SeqCst);
    } else {
        std::hint::cold_path();
        fence(Ordering::SeqCst);
    }
}

/// Fences every thread of this process.
pub fn heavy_in_process() {
    if membarrier(MembarrierCommand::PrivateExpedited).is_err() {
        // A filter installed since registration: fall back to full fences for good.
        REGISTERED.store(false, Ordering::SeqCst);
        std::thread::sleep(GRACE);
    }
}

/// Fences every registered process on the host.
pub fn heavy_on_host() {
    fence(Ordering::SeqCst);
    if membarrier(MembarrierCommand::GlobalExpedited).is_err() {
        // Peers without the call fence by themselves. Where only this rank is refused, outwait their stores.
        let start = Instant::now();
        while start.elapsed() < STORE_DRAIN {
            std::thread::yield_now();
        }
    }
}
