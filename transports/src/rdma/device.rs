//! The plug-in's table behind owning types. A pair or a region keeps its device open.

use std::ffi::{CStr, c_char, c_int};
use std::os::fd::BorrowedFd;
use std::sync::{Arc, LazyLock};
use std::{error::Error, io};

use bytemuck::Zeroable;
use libloading::os::unix::Library;

use super::abi::{Access, Address, Completion, Depths, Facts, Handle, Keys, SYMBOL, Segment, Table, Work};

/// Beside the library or the program that holds this code, and then wherever the loader looks.
const PLUG_IN: [&str; 2] = ["$ORIGIN/libtutti-verbs.so", "libtutti-verbs.so"];

/// The plug-in is never unloaded, since libibverbs and its providers are not made for that.
static TABLE: LazyLock<Result<&'static Table, String>> = LazyLock::new(|| {
    let words = |error: libloading::Error| {
        let cause = error.source().map_or_else(|| error.to_string(), ToString::to_string);
        format!("cannot load the verbs plug-in: {cause}")
    };
    // SAFETY: the library is ours, and the symbol's name stands for the table's layout.
    unsafe {
        let library = Library::new(PLUG_IN[0]).or_else(|error| Library::new(PLUG_IN[1]).or(Err(error)));
        let library = Box::leak(Box::new(library.map_err(words)?));
        Ok(&**library.get::<*const Table>(SYMBOL).map_err(words)?)
    }
});

pub(super) struct Device {
    table: &'static Table,
    handle: Handle,
    pub name: String,
    pub facts: Facts,
}

// SAFETY: verbs objects belong to no thread, and all that share a device are used through one `&mut` transport.
unsafe impl Send for Device {}
// SAFETY: as above.
unsafe impl Sync for Device {}

fn outcome(status: c_int) -> io::Result<()> {
    if status == 0 { Ok(()) } else { Err(io::Error::from_raw_os_error(status)) }
}

fn made(handle: Handle) -> io::Result<Handle> {
    if handle.is_null() { Err(io::Error::last_os_error()) } else { Ok(handle) }
}

/// # Safety
/// `text` is null, or a C string that lasts.
unsafe fn lasting(text: *const c_char) -> Option<&'static str> {
    // SAFETY: the caller's promise.
    (!text.is_null()).then(|| unsafe { CStr::from_ptr(text) }.to_str().unwrap_or("an unknown error"))
}

impl Completion {
    pub(super) fn cause(&self) -> Option<&'static str> {
        // SAFETY: the plug-in wrote it, or it is zero.
        unsafe { lasting(self.failure) }
    }
}

impl Device {
    pub fn open(depths: Depths) -> Result<Arc<Self>, String> {
        let (table, mut facts) = (TABLE.clone()?, Facts::zeroed());
        // SAFETY: it has no preconditions.
        let handle = unsafe { (table.open)(depths, &mut facts) };
        let name = String::from_utf8_lossy(&facts.text).trim_end_matches('\0').to_owned();
        if handle.is_null() { Err(name) } else { Ok(Arc::new(Self { table, handle, name, facts })) }
    }

    pub fn descriptors(&self) -> [BorrowedFd<'_>; 2] {
        // SAFETY: they are open for as long as the device is.
        self.facts.descriptors.map(|descriptor| unsafe { BorrowedFd::borrow_raw(descriptor) })
    }

    pub fn register(self: &Arc<Self>, bytes: *const [u8], access: Access) -> io::Result<Region> {
        let (start, mut keys) = (bytes.cast_mut().cast(), Keys::default());
        // SAFETY: the device is open. It touches the bytes only for work that names a key.
        let handle =
            made(unsafe { (self.table.register)(self.handle, start, bytes.len(), access, &mut keys) })?;
        Ok(Region { device: self.clone(), handle, keys })
    }

    /// # Safety
    /// The segment is left to the device until it completes, or no pair is left.
    pub unsafe fn receive(&self, id: u64, segment: Segment) -> io::Result<()> {
        // SAFETY: the device is open, and the caller's promise.
        outcome(unsafe { (self.table.receive)(self.handle, id, segment) })
    }

    pub fn poll<'a>(&self, room: &'a mut [Completion; 16]) -> &'a [Completion] {
        // SAFETY: the device is open.
        let count = unsafe { (self.table.poll)(self.handle, room) };
        &room[..count]
    }

    pub fn arm(&self) -> io::Result<()> {
        // SAFETY: the device is open.
        outcome(unsafe { (self.table.arm)(self.handle) })
    }

    /// The next failure that the device has announced, and the number of its pair unless it concerns all.
    pub fn next_alarm(&self) -> Option<(Option<u32>, &'static str)> {
        let mut pair = 0;
        // SAFETY: the device is open, and the text lasts.
        let cause = unsafe { lasting((self.table.next_alarm)(self.handle, &mut pair)) }?;
        Some(((pair != 0).then_some(pair), cause))
    }

    pub fn create_pair(self: &Arc<Self>, depth: usize) -> io::Result<Pair> {
        let mut address = Address::zeroed();
        // SAFETY: the device is open.
        let handle = made(unsafe { (self.table.create_pair)(self.handle, depth as u32, &mut address) })?;
        Ok(Pair { device: self.clone(), handle, address })
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        // SAFETY: every pair and region held a reference, and so has gone.
        unsafe { (self.table.close)(self.handle) }
    }
}

/// Registered memory.
pub(super) struct Region {
    device: Arc<Device>,
    handle: Handle,
    pub keys: Keys,
}

// SAFETY: as for its device.
unsafe impl Send for Region {}

impl Drop for Region {
    fn drop(&mut self) {
        // SAFETY: it is alive. Work that still names it fails, and touches nothing.
        unsafe { (self.device.table.deregister)(self.handle) }
    }
}

pub(super) struct Pair {
    device: Arc<Device>,
    handle: Handle,
    pub address: Address,
}

// SAFETY: as for its device.
unsafe impl Send for Pair {}

impl Pair {
    pub fn connect(&self, theirs: &Address) -> io::Result<()> {
        // SAFETY: both are alive.
        outcome(unsafe {
            (self.device.table.connect)(self.device.handle, self.handle, &self.address, theirs)
        })
    }

    /// # Safety
    /// The local bytes are left to the device until the work completes or the pair is dropped. Inline ones need
    /// only be readable now.
    pub unsafe fn post(&self, work: &Work) -> io::Result<()> {
        // SAFETY: the pair is alive, and the caller's promise.
        outcome(unsafe { (self.device.table.post)(self.handle, work) })
    }

    pub fn halt(&self) -> io::Result<()> {
        // SAFETY: the pair is alive.
        outcome(unsafe { (self.device.table.halt)(self.handle) })
    }
}

impl Drop for Pair {
    fn drop(&mut self) {
        // SAFETY: the pair is alive.
        unsafe { (self.device.table.destroy_pair)(self.handle) }
    }
}
