//! Loom's atomics behind the layout of real ones. Shared memory starts as zeroed pages, where no loom object can
//! lie, so each word here only names one by its address.
//!
//! A light and a heavy fence are each modelled as a full fence, which is what the pair promises. A futex has no
//! timeout, so a lost wake-up is a deadlock.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;
use std::sync::atomic::Ordering::{self, Acquire, Release, SeqCst};

use loom::cell::UnsafeCell;
pub use loom::sync::atomic::{fence, fence as compiler_fence};
use loom::sync::{Condvar, Mutex};
pub use loom::thread::yield_now;
use rustix::thread::MembarrierCommand;

const MOST_ADDRESSES: usize = 24;

/// Made before any thread starts, since loom counts the making of an object as a write to it.
#[derive(Default)]
struct Location {
    /// The word's value, exclusive-or its initial one.
    word: loom::sync::atomic::AtomicU64,
    data: UnsafeCell<()>,
    sleepers: (Mutex<()>, Condvar),
}

#[derive(Default)]
struct Memory {
    unused: Vec<Rc<Location>>,
    by_address: HashMap<usize, Rc<Location>>,
}

thread_local! {
    /// Loom runs all of a model's threads on one of ours.
    static MEMORY: RefCell<Memory> = RefCell::default();
}

fn at<T: ?Sized>(address: *const T) -> Rc<Location> {
    MEMORY.with_borrow_mut(|Memory { unused, by_address }| {
        by_address
            .entry(address.addr())
            .or_insert_with(|| unused.pop().expect("few addresses are used"))
            .clone()
    })
}

/// Runs `scenario` under every interleaving with this many preemptions, and every reordering that loom knows.
pub fn check(preemptions: usize, scenario: fn()) {
    let mut model = loom::model::Builder::new();
    model.preemption_bound.get_or_insert(preemptions);
    model.check(move || {
        MEMORY.set(Memory {
            unused: (0..MOST_ADDRESSES).map(|_| Rc::default()).collect(),
            ..Memory::default()
        });
        crate::barrier::register();
        scenario();
    });
}

pub fn spawn(task: impl FnOnce() + 'static) -> impl FnOnce() {
    let thread = loom::thread::spawn(task);
    || thread.join().expect("the model stops at the first panic")
}

/// Declares a plain write, which the model checks against every other access declared at that address.
pub fn writes<T: ?Sized>(address: *const T) {
    at(address).data.with_mut(|_| ());
}

pub fn reads<T: ?Sized>(address: *const T) {
    at(address).data.with(|_| ());
}

pub fn thread_id() -> usize {
    loom::thread_local!(static MARK: Box<u8> = Box::new(0));
    MARK.with(|mark| (&raw const **mark).addr())
}

pub fn membarrier(_: MembarrierCommand) -> rustix::io::Result<()> {
    fence(SeqCst);
    Ok(())
}

/// Loom orders only fences sequentially, so such a read-modify-write is followed by one, as on x86.
fn written<T>(order: Ordering, result: T) -> T {
    if order == SeqCst {
        fence(SeqCst);
    }
    result
}

macro_rules! words {
    ($($name:ident $(<$pointee:ident>)?: $type:ty, $to_bits:expr, $from_bits:expr;)*) => {$(
        #[repr(transparent)]
        pub struct $name$(<$pointee>)?($type);

        impl$(<$pointee>)? $name$(<$pointee>)? {
            pub const fn new(initial: $type) -> Self {
                Self(initial)
            }

            fn encode(&self, value: $type) -> u64 {
                $to_bits(value) ^ $to_bits(self.0)
            }

            fn decode(&self, bits: u64) -> $type {
                $from_bits(bits ^ $to_bits(self.0))
            }

            pub fn load(&self, order: Ordering) -> $type {
                self.decode(at(self).word.load(order))
            }

            pub fn store(&self, value: $type, order: Ordering) {
                at(self).word.store(self.encode(value), order);
            }

            pub fn swap(&self, value: $type, order: Ordering) -> $type {
                written(order, self.decode(at(self).word.swap(self.encode(value), order)))
            }

            pub fn fetch_or(&self, value: $type, order: Ordering) -> $type {
                assert_eq!($to_bits(self.0), 0, "only for words that start as zero");
                written(order, self.decode(at(self).word.fetch_or(self.encode(value), order)))
            }
        }
    )*};
}

words! {
    AtomicBool: bool, u64::from, |bits| bits != 0;
    AtomicU32: u32, u64::from, |bits| bits as u32;
    AtomicU64: u64, u64::from, u64::from;
    AtomicPtr<T>: *mut T, |it: *mut T| it.expose_provenance() as u64, |bits| std::ptr::with_exposed_provenance_mut(bits as usize);
}

pub mod futex {
    pub use rustix::thread::futex::{Flags, Timespec};

    use super::{AtomicU32, SeqCst, at};

    pub fn wait(word: &AtomicU32, _: Flags, expected: u32, _: Option<&Timespec>) -> rustix::io::Result<()> {
        let (lock, sleepers) = &at(word).sleepers;
        let held = lock.lock().unwrap();
        if word.load(SeqCst) == expected {
            drop(sleepers.wait(held));
        }
        Ok(())
    }

    pub fn wake(word: &AtomicU32, _: Flags, _: u32) -> rustix::io::Result<usize> {
        let (lock, sleepers) = &at(word).sleepers;
        let _held = lock.lock().unwrap();
        sleepers.notify_all();
        Ok(0)
    }
}

/// Stands in for `parking_lot`'s.
pub struct RawMutex(AtomicU32);

impl RawMutex {
    pub const INIT: Self = Self(AtomicU32::new(0));

    pub fn try_lock(&self) -> bool {
        self.0.swap(1, Acquire) == 0
    }

    pub fn lock(&self) {
        while !self.try_lock() {
            let _ = futex::wait(&self.0, futex::Flags::empty(), 1, None);
        }
    }

    pub fn unlock(&self) {
        self.0.swap(0, Release);
        let _ = futex::wake(&self.0, futex::Flags::empty(), 1);
    }
}
