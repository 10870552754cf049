//! Exclusive ownership of a rank's data actors: a lock that costs its usual holder two plain stores.
//!
//! One thread at a time is *favoured*. It enters by marking its seat and checking that it is still favoured,
//! with no fence between. Any other thread takes a plain lock, withdraws the favour, pays for both sides with a
//! heavy fence, and waits for the seat to empty. A thread that then takes the lock often enough in a row is
//! favoured in turn. Each thread keeps its seat for good, so a late store to one harms nobody.
#![allow(unsafe_code)]

use std::cell::UnsafeCell;
use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};
use std::ptr;
use std::sync::atomic::Ordering;

#[cfg(not(feature = "loom"))]
use parking_lot::{RawMutex, lock_api::RawMutex as _};
use tutti_transports::barrier;
use tutti_transports::sync::{AtomicBool, AtomicPtr, compiler_fence, yield_now};
#[cfg(feature = "loom")]
use tutti_transports::sync::{RawMutex, thread_id};

/// Locking this often costs about as much as the heavy fence that ends a favour.
const TURNS_TO_FAVOUR: u32 = if cfg!(feature = "loom") { 1 } else { 512 };
const MOST_SEATS: usize = 64;

#[repr(align(128))]
struct Seat {
    thread: usize,
    taken: AtomicBool,
}

static NOBODY: Seat = Seat { thread: 0, taken: AtomicBool::new(false) };

pub(crate) struct Baton<T> {
    /// `NOBODY` or one of the ledger's seats. Changed only under the lock.
    favoured: AtomicPtr<Seat>,
    value: UnsafeCell<T>,
    lock: RawMutex,
    /// A program thread has found the lock taken since it was last borrowed.
    wanted_back: AtomicBool,
    ledger: UnsafeCell<Ledger>,
}

/// Guarded by the lock.
#[derive(Default)]
struct Ledger {
    seats: Vec<std::sync::Arc<Seat>>,
    last_thread: usize,
    favours_nobody: bool,
    turns_in_a_row: u32,
    /// Whom to favour when the lock is released.
    next: Option<ptr::NonNull<Seat>>,
}

// SAFETY: the value and the ledger are reached by one thread at a time, as described above.
unsafe impl<T: Send> Sync for Baton<T> {}
// SAFETY: the pointers lead to seats that the baton owns.
unsafe impl<T: Send> Send for Baton<T> {}

pub(crate) struct Held<'a, T> {
    baton: &'a Baton<T>,
    /// `None` if the lock is held instead.
    seat: Option<&'a Seat>,
    stays_on_its_thread: PhantomData<*const ()>,
}

impl<T> Baton<T> {
    /// The calling thread is favoured from its first turn, where the kernel allows.
    pub fn new(value: T) -> Self {
        let ledger =
            Ledger { last_thread: thread_id(), turns_in_a_row: TURNS_TO_FAVOUR, ..Ledger::default() };
        Self {
            favoured: AtomicPtr::new(nobody()),
            value: value.into(),
            lock: RawMutex::INIT,
            wanted_back: AtomicBool::new(false),
            ledger: ledger.into(),
        }
    }

    /// Every turn is to take the lock.
    pub fn withhold_favour(&self) {
        self.lock();
        // SAFETY: we hold the lock.
        let ledger = unsafe { &mut *self.ledger.get() };
        (ledger.favours_nobody, ledger.next) = (true, None);
        self.unlock();
    }

    #[inline(always)]
    fn favoured(&self) -> &Seat {
        // SAFETY: seats live as long as the baton. Acquire pairs with the Release store in `unlock`.
        unsafe { &*self.favoured.load(Ordering::Acquire) }
    }

    fn held(&self) -> Held<'_, T> {
        Held { baton: self, seat: None, stays_on_its_thread: PhantomData }
    }

    /// Must not be called by a thread that holds the baton.
    #[inline(always)]
    pub fn take(&self) -> Held<'_, T> {
        if let Some(held) = self.take_by_favour() {
            return held;
        }
        self.lock();
        self.held()
    }

    #[inline(always)]
    pub fn take_by_favour(&self) -> Option<Held<'_, T>> {
        let seat = self.favoured();
        if seat.thread == thread_id() {
            seat.taken.store(true, Ordering::Relaxed);
            // Pairs with the heavy fence in `withdraw_favour`: it sees our seat taken, or we see its change.
            compiler_fence(Ordering::SeqCst);
            if ptr::eq(self.favoured(), seat) {
                return Some(Held { baton: self, seat: Some(seat), stays_on_its_thread: PhantomData });
            }
            seat.taken.store(false, Ordering::Release);
        }
        None
    }

    #[inline(never)]
    fn lock(&self) {
        if !self.lock.try_lock() {
            self.wanted_back.store(true, Ordering::Relaxed);
            self.lock.lock();
        }
        self.withdraw_favour();
        // SAFETY: we hold the lock.
        unsafe { &mut *self.ledger.get() }.count_turn(thread_id());
    }

    /// Takes the baton for a moment if it is free, and leaves the favour where it was.
    pub fn borrow(&self) -> Option<Held<'_, T>> {
        if self.favoured().taken.load(Ordering::Relaxed) || !self.lock.try_lock() {
            return None;
        }
        self.wanted_back.store(false, Ordering::Relaxed);
        let favoured = self.withdraw_favour();
        // SAFETY: we hold the lock.
        unsafe { &mut *self.ledger.get() }.next = Some(favoured.into());
        Some(self.held())
    }

    /// Returns who had it. The caller holds the lock.
    fn withdraw_favour(&self) -> &Seat {
        let seat = self.favoured();
        if !ptr::eq(seat, &NOBODY) {
            self.favoured.store(nobody(), Ordering::SeqCst);
            if seat.thread != thread_id() {
                barrier::heavy_in_process();
            }
            // Pairs with the Release store that empties the seat.
            while seat.taken.load(Ordering::Acquire) {
                yield_now();
            }
        }
        seat
    }

    #[inline(never)]
    fn unlock(&self) {
        // SAFETY: we hold the lock, and release it last.
        unsafe {
            if let Some(seat) = (*self.ledger.get()).next.take().filter(|_| barrier::is_registered()) {
                self.favoured.store(seat.as_ptr(), Ordering::Release);
            }
            self.lock.unlock();
        }
    }
}

impl Ledger {
    fn count_turn(&mut self, thread: usize) {
        let same = std::mem::replace(&mut self.last_thread, thread) == thread;
        self.turns_in_a_row = if same { self.turns_in_a_row.saturating_add(1) } else { 0 };
        if self.turns_in_a_row < TURNS_TO_FAVOUR || self.favours_nobody || !barrier::is_registered() {
            return;
        }
        let seated = |seats: &[std::sync::Arc<Seat>]| {
            seats.iter().find(|seat| seat.thread == thread).map(|seat| (&**seat).into())
        };
        if seated(&self.seats).is_none() && self.seats.len() < MOST_SEATS {
            self.seats.push(Seat { thread, taken: AtomicBool::new(false) }.into());
        }
        self.next = seated(&self.seats);
    }
}

impl<T> Held<'_, T> {
    /// Whether a program thread waits for a baton that was borrowed.
    pub fn is_wanted_back(&self) -> bool {
        self.baton.wanted_back.load(Ordering::Relaxed)
    }

    /// Whether another thread may be waiting, so that a long holder should let go for a moment.
    #[inline(always)]
    pub fn may_be_wanted(&self) -> bool {
        self.seat.is_none_or(|seat| !ptr::eq(self.baton.favoured.load(Ordering::Relaxed), seat))
    }
}

impl<T> Deref for Held<'_, T> {
    type Target = T;

    #[inline(always)]
    fn deref(&self) -> &T {
        // SAFETY: we hold the baton.
        unsafe { &*self.baton.value.get() }
    }
}

impl<T> DerefMut for Held<'_, T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut T {
        // SAFETY: we hold the baton.
        unsafe { &mut *self.baton.value.get() }
    }
}

impl<T> Drop for Held<'_, T> {
    #[inline(always)]
    fn drop(&mut self) {
        match self.seat {
            Some(seat) => seat.taken.store(false, Ordering::Release),
            None => self.baton.unlock(),
        }
    }
}

fn nobody() -> *mut Seat {
    ptr::from_ref(&NOBODY).cast_mut()
}

/// Nonzero, and different for any two live threads. A thread-local in a shared library would cost a call.
#[cfg(not(feature = "loom"))]
#[inline(always)]
fn thread_id() -> usize {
    let id: usize;
    #[cfg(all(target_arch = "x86_64", not(miri)))]
    // SAFETY: the ELF thread-local storage ABI keeps the thread's own pointer there.
    unsafe {
        std::arch::asm!("mov {}, fs:0", out(reg) id, options(nostack, pure, nomem, preserves_flags));
    }
    #[cfg(any(not(target_arch = "x86_64"), miri))]
    {
        // SAFETY: it has no preconditions.
        id = unsafe { libc::pthread_self() } as usize;
    }
    id
}

#[cfg(all(test, feature = "loom"))]
mod model {
    use std::rc::Rc;

    use tutti_transports::sync::{check, spawn, writes};

    use super::{Baton, Held};

    fn work(mut held: Held<'_, u32>) {
        writes(&raw const *held);
        *held += 1;
    }

    /// The main thread, which is favoured, takes two turns while another does `other`.
    fn race(other: fn(&Baton<u32>)) -> u32 {
        let baton = Rc::new(Baton::new(0));
        drop(baton.take());
        assert!(baton.take().seat.is_some());
        let theirs = baton.clone();
        let join = spawn(move || other(&theirs));
        (0..2).for_each(|_| work(baton.take()));
        join();
        *baton.take()
    }

    #[test]
    fn the_favour_passes_between_threads_with_one_holder_at_a_time() {
        check(3, || assert_eq!(race(|baton| (0..3).for_each(|_| work(baton.take()))), 5));
    }

    #[test]
    fn the_background_thread_borrows_only_a_free_baton() {
        check(3, || assert!(race(|baton| (0..2).filter_map(|_| baton.borrow()).for_each(work)) >= 2));
    }
}
