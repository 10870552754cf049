//! What the C binding keeps for the whole process: the one runtime, which the world and any sessions share.
#![allow(unsafe_code)]

use std::ptr;
use std::sync::Arc;
use std::sync::atomic::{AtomicPtr, Ordering};

use parking_lot::Mutex;
use tutti_core::{Class, Comm, Error, Farewell, Result, Runtime, ThreadLevel, ensure};

use crate::handle::Object;

struct Shared {
    runtime: Arc<Runtime>,
    users: usize,
    /// Whether the world has been finalized, so that the rest of the job expects a farewell.
    leaves_job: bool,
}

static SHARED: Mutex<Option<Shared>> = Mutex::new(None);
/// The runtime in `SHARED`, for calls that may not take a lock.
static CURRENT: AtomicPtr<Runtime> = AtomicPtr::new(ptr::null_mut());

/// Where the world model stands.
#[derive(Clone)]
pub enum World {
    Uninitialized,
    Running { world: Comm, own: Comm, level: ThreadLevel },
    Finalized,
}

pub static WORLD: Mutex<World> = Mutex::new(World::Uninitialized);

#[inline(always)]
pub fn runtime<'a>() -> Result<&'a Runtime> {
    // SAFETY: this Acquire pairs with the Release in `acquire`. No call may run during the last finalize.
    unsafe { CURRENT.load(Ordering::Acquire).as_ref() }.ok_or_else(not_running)
}

#[cold]
pub fn not_running() -> Error {
    let is_over = matches!(*WORLD.lock(), World::Finalized);
    Error::new(Class::Other, if is_over { "MPI has been finalized" } else { "MPI has not been initialized" })
}

/// The runtime, started if need be. Each call is matched by one of [`release`].
pub fn acquire(level: ThreadLevel) -> Result<Arc<Runtime>> {
    let mut shared = SHARED.lock();
    let shared = match &mut *shared {
        Some(shared) => shared,
        none => {
            refuse_second_copy()?;
            flush_whole_lines();
            none.insert(Shared { runtime: Runtime::start(level)?, users: 0, leaves_job: false })
        }
    };
    shared.users += 1;
    shared.runtime.process().lore().any_thread_may_call |= level == ThreadLevel::Multiple;
    CURRENT.store(Arc::as_ptr(&shared.runtime).cast_mut(), Ordering::Release);
    Ok(shared.runtime.clone())
}

/// The runtime, for an object that will hold on to it.
pub fn shared_runtime() -> Result<Arc<Runtime>> {
    let runtime = SHARED.lock().as_ref().map(|shared| shared.runtime.clone());
    runtime.ok_or_else(not_running)
}

/// Whether the runtime has a user besides the caller.
pub fn is_shared() -> bool {
    SHARED.lock().as_ref().is_some_and(|shared| shared.users > 1)
}

/// The last user ends the runtime, and with it the handles that would keep its memory mapped.
pub fn release(farewell: Farewell) -> Result<()> {
    let mut guard = SHARED.lock();
    let last = guard.take_if(|shared| {
        shared.users -= 1;
        shared.leaves_job |= farewell == Farewell::Job;
        shared.users == 0
    });
    let Some(Shared { runtime, leaves_job, .. }) = last else { return Ok(()) };
    let ending = runtime.finalize(if leaves_job { Farewell::Job } else { Farewell::Session });
    CURRENT.store(ptr::null_mut(), Ordering::Release);
    Comm::table().clear();
    tutti_core::Window::table().clear();
    tutti_core::MatchedMessage::table().clear();
    ending
}

/// Says why, and ends the job.
pub fn fail(code: i32, why: &str) -> ! {
    Runtime::abort(code, why)
}

/// Two libraries would both speak for this rank on one socket.
fn refuse_second_copy() -> Result<()> {
    let (other, file) = if crate::constants::is_standard_abi() {
        (c"libmpi.so.12", c"libmpi.so")
    } else {
        (c"libmpi_abi.so.1", c"libmpi_abi.so")
    };
    // To answer that a library is not loaded, `dlopen` would search the disk for it.
    if !is_loaded(file) {
        return Ok(());
    }
    let mut running = 0;
    // SAFETY: the names are terminated, nothing new is loaded, and every MPI_Initialized has this type.
    unsafe {
        let library = libc::dlopen(other.as_ptr(), libc::RTLD_LAZY | libc::RTLD_NOLOAD);
        let found =
            if library.is_null() { library } else { libc::dlsym(library, c"PMPI_Initialized".as_ptr()) };
        let initialized: Option<unsafe extern "C" fn(*mut i32) -> i32> = std::mem::transmute(found);
        initialized.map(|initialized| initialized(&raw mut running));
    }
    ensure!(running == 0, Other, "this process already runs MPI through {other:?}; build it all for one ABI");
    Ok(())
}

/// Whether a library whose path holds `name`, or Debian's form of it, is in the process.
fn is_loaded(name: &std::ffi::CStr) -> bool {
    unsafe extern "C" fn is_it(library: *mut libc::dl_phdr_info, _: usize, name: *mut libc::c_void) -> i32 {
        // SAFETY: the loader passes a valid record, and `name` is the string given below.
        let [path, name] =
            unsafe { [(*library).dlpi_name, name.cast()].map(|text| std::ffi::CStr::from_ptr(text)) };
        i32::from(path.to_string_lossy().replace("libmpich.", "libmpi.").contains(&*name.to_string_lossy()))
    }
    // SAFETY: `is_it` only reads.
    unsafe { libc::dl_iterate_phdr(Some(is_it), name.as_ptr().cast_mut().cast()) != 0 }
}

/// A rank's output is a pipe, which C would buffer by the block, and so lose if the rank crashed.
fn flush_whole_lines() {
    unsafe extern "C" {
        static stdout: *mut libc::FILE;
        fn __fbufsize(stream: *mut libc::FILE) -> usize;
    }
    // SAFETY: `stdout` is a valid stream. A buffer of one byte is how an unbuffered one looks.
    unsafe {
        if std::env::var_os("PMI_RANK").is_some() && __fbufsize(stdout) != 1 {
            libc::fflush(stdout);
            libc::setvbuf(stdout, ptr::null_mut(), libc::_IOLBF, 0);
        }
    }
}
