//! Statuses. Each ABI has three public `int`s, and two of ours: the low 32 bits of the count of bytes, then its
//! high bits above a bit for "cancelled". MPICH has ours first, and the standard has them after the public ones.

use tutti_core::{Result, Status, ensure};

use super::envelope::{source_from_c, source_in_c, tag_from_c, tag_in_c};
use super::{FromC, not_null};
use crate::constants::{
    Constant, MPI_F_ERROR, MPI_F_SOURCE, MPI_F_STATUS_SIZE, MPI_F_TAG, MPI_STATUS_IGNORE, is_standard_abi,
};

/// The first `int` of a status.
#[repr(transparent)]
pub struct RawStatus(i32);

#[inline(always)]
fn private_index() -> usize {
    if is_standard_abi() { 3 } else { 0 }
}

#[inline(always)]
fn private_words(bytes: usize, cancelled: bool) -> [i32; 2] {
    [bytes as i32, (bytes >> 32 << 1) as i32 | i32::from(cancelled)]
}

/// What a completed operation sets: everything but the error.
#[derive(Clone, Copy)]
pub(crate) struct StatusFields {
    source: i32,
    tag: i32,
    private: [i32; 2],
}

impl StatusFields {
    #[inline(always)]
    pub fn of(status: &Status) -> Self {
        let private = private_words(status.bytes, status.cancelled);
        Self { source: source_in_c(status.source), tag: tag_in_c(status.tag), private }
    }

    /// # Safety
    /// `statuses` is an array in that ABI with an element `nth`.
    #[inline(always)]
    pub unsafe fn write(self, statuses: *mut i32, nth: usize, is_standard_abi: bool, error: Option<i32>) {
        let (size, public, private) = if is_standard_abi { (8, 0, 3) } else { (5, 2, 0) };
        // SAFETY: the caller's promise.
        unsafe {
            let status = statuses.add(nth * size);
            status.add(public).write(self.source);
            status.add(public + 1).write(self.tag);
            if let Some(error) = error {
                status.add(public + 2).write(error);
            }
            status.add(private).write(self.private[0]);
            status.add(private + 1).write(self.private[1]);
        }
    }
}

/// A status that the call reads, and perhaps changes.
#[derive(Clone, Copy)]
pub struct StatusIn(*mut i32);

impl StatusIn {
    #[inline(always)]
    fn read(self, index: usize) -> i32 {
        // SAFETY: the program promises a status here, and every index that we use is inside one.
        unsafe { self.0.add(index).read() }
    }

    #[inline(always)]
    fn write(self, index: usize, value: i32) {
        // SAFETY: as in `read`.
        unsafe { self.0.add(index).write(value) }
    }

    /// `field` is `MPI_F_SOURCE`, `MPI_F_TAG` or `MPI_F_ERROR`.
    pub fn field(self, field: Constant) -> i32 {
        self.read(field.get() as usize)
    }

    #[inline(always)]
    pub fn set_field(self, field: Constant, value: i32) {
        self.write(field.get() as usize, value);
    }

    pub fn bytes(self) -> usize {
        let [low, high] = [0, 1].map(|half| self.read(private_index() + half).cast_unsigned() as usize);
        high >> 1 << 32 | low
    }

    pub fn cancelled(self) -> bool {
        self.read(private_index() + 1) & 1 != 0
    }

    #[inline(always)]
    pub fn set_bytes_and_cancelled(self, bytes: usize, cancelled: bool) {
        let [low, high] = private_words(bytes, cancelled);
        self.write(private_index(), low);
        self.write(private_index() + 1, high);
    }

    pub fn set_bytes(self, bytes: usize) {
        self.set_bytes_and_cancelled(bytes, self.cancelled());
    }

    /// Has a callback fill in a status that starts empty.
    pub fn lend<T>(callback: impl FnOnce(*mut RawStatus) -> T) -> (Status, T) {
        let mut larger_layout = [0; 8];
        let fields = larger_layout.as_mut_ptr();
        StatusOut(fields).set(&Status::EMPTY);
        let result = callback(fields.cast());
        (Self(fields).get(), result)
    }

    fn get(self) -> Status {
        let (source, tag) = (source_from_c(self.field(MPI_F_SOURCE)), tag_from_c(self.field(MPI_F_TAG)));
        Status { source, tag, bytes: self.bytes(), cancelled: self.cancelled(), ..Status::EMPTY }
    }

    pub fn copy_from(self, other: Self) {
        (0..MPI_F_STATUS_SIZE.get() as usize).for_each(|index| self.write(index, other.read(index)));
    }
}

impl FromC<*mut RawStatus> for StatusIn {
    unsafe fn from_c(raw: *mut RawStatus, name: &'static str) -> Result<Self> {
        ensure!(raw.addr() != MPI_STATUS_IGNORE.address(), Arg, "{name} cannot be MPI_STATUS_IGNORE here");
        Ok(Self(not_null(raw, name)?.cast()))
    }
}

/// A status, or an array of them, that the call fills unless the program ignores it.
#[derive(Clone, Copy)]
pub struct StatusOut(*mut i32);

impl StatusOut {
    #[inline(always)]
    pub fn wanted(self) -> Option<StatusIn> {
        (!self.0.is_null()).then_some(StatusIn(self.0))
    }

    /// As the standard asks, it leaves the error field alone.
    #[inline(always)]
    pub fn set(self, status: &Status) {
        if !self.0.is_null() {
            // SAFETY: the program promises a status here.
            unsafe { StatusFields::of(status).write(self.0, 0, is_standard_abi(), None) }
        }
    }

    /// Null if the status is ignored.
    #[inline(always)]
    pub(crate) fn pointer(self) -> *mut i32 {
        self.0
    }

    /// `set`, as a body's last word.
    #[inline(always)]
    pub fn give(self, status: &Status) -> Result<()> {
        self.set(status);
        Ok(())
    }

    /// The status of a null request, which has its error field set too.
    pub fn give_empty(self) -> Result<()> {
        self.wanted().inspect(|fields| fields.set_field(MPI_F_ERROR, 0));
        self.give(&Status::EMPTY)
    }

    /// An element of an array whose length the standard prescribes.
    #[inline(always)]
    pub fn at(self, index: usize) -> Self {
        if self.0.is_null() {
            self
        } else {
            Self(self.0.wrapping_add(index * MPI_F_STATUS_SIZE.get() as usize))
        }
    }
}

impl FromC<*mut RawStatus> for StatusOut {
    #[inline(always)]
    unsafe fn from_c(raw: *mut RawStatus, _: &'static str) -> Result<Self> {
        // Null is ignored in the MPICH ABI too: programs written for Open MPI pass it.
        Ok(Self(if raw.addr() <= 1 { std::ptr::null_mut() } else { raw.cast() }))
    }
}
