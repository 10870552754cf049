//! PMIx, through the site's own libpmix, which is loaded only when a PMIx server has started us.
//!
//! The layouts and numbers here are those of the PMIx standard's ABI. The library has a thread of its own, and the
//! one callback that we give it touches only a descriptor that is never closed, so it cannot outlive what it uses.
#![allow(unsafe_code)]

use std::ffi::{CStr, CString, c_char, c_int, c_void};
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::{mem, ptr};

use libloading::os::unix::{Library, RTLD_GLOBAL, RTLD_NOW};
use rustix::event::{EventfdFlags, eventfd};

use super::{Facts, Pmi};
use crate::control::{ControlError, Result, thread};

const LIBRARY: &str = "libpmix.so.2";

const SUCCESS: c_int = 0;
const NOT_FOUND: c_int = -46;
const ALREADY_DONE: c_int = -157;
const BOOL: u16 = 1;
const STRING: u16 = 3;
const UINT32: u16 = 14;
const GLOBAL_SCOPE: u8 = 3;
const ANY_RANK: u32 = u32::MAX;
const WHOLE_JOB: u32 = u32::MAX - 1;

/// What the fence's callback adds to its event counter.
const PASSED: u64 = 1;
const FAILED: u64 = 2;

#[derive(Clone, Copy)]
#[repr(C)]
struct Proc {
    namespace: [c_char; 256],
    rank: u32,
}

#[repr(C)]
struct Value {
    kind: u16,
    data: Data,
}

#[repr(C)]
union Data {
    flag: bool,
    number: u32,
    text: *const c_char,
    largest: [u64; 3],
}

#[repr(C)]
struct Info {
    key: [u8; 512],
    flags: u32,
    value: Value,
}

// SAFETY: ours hold only a flag.
unsafe impl Sync for Info {}

const _: () = assert!(size_of::<Proc>() == 260 && size_of::<Value>() == 32 && size_of::<Info>() == 552);

/// The fence brings every value to every host, so that a key which nobody has put is known to be absent.
static COLLECT: Info = Info::flag(b"pmix.collect");
static DO_NOT_WAIT: Info = Info::flag(b"pmix.immediate");

impl Info {
    const fn flag(name: &[u8]) -> Self {
        let mut key = [0; 512];
        key.split_at_mut(name.len()).0.copy_from_slice(name);
        Self { key, flags: 0, value: Value { kind: BOOL, data: Data { flag: true } } }
    }
}

type FenceCallback = extern "C" fn(c_int, *mut c_void);

struct Calls {
    init: unsafe extern "C" fn(*mut Proc, *const Info, usize) -> c_int,
    put: unsafe extern "C" fn(u8, *const c_char, *const Value) -> c_int,
    commit: unsafe extern "C" fn() -> c_int,
    get: unsafe extern "C" fn(*const Proc, *const c_char, *const Info, usize, *mut *mut Value) -> c_int,
    fence: unsafe extern "C" fn(*const Proc, usize, *const Info, usize, FenceCallback, *mut c_void) -> c_int,
    abort: unsafe extern "C" fn(c_int, *const c_char, *const Proc, usize) -> c_int,
    finalize: unsafe extern "C" fn(*const Info, usize) -> c_int,
    explain: unsafe extern "C" fn(c_int) -> *const c_char,
}

impl Calls {
    fn load() -> Result<Self, libloading::Error> {
        // SAFETY: the names have these types in every release of the library, which is never unloaded. Its plug-ins
        // expect to find its symbols.
        unsafe {
            let library = mem::ManuallyDrop::new(Library::open(Some(LIBRARY), RTLD_NOW | RTLD_GLOBAL)?);
            Ok(Self {
                init: *library.get(b"PMIx_Init")?,
                put: *library.get(b"PMIx_Put")?,
                commit: *library.get(b"PMIx_Commit")?,
                get: *library.get(b"PMIx_Get")?,
                fence: *library.get(b"PMIx_Fence_nb")?,
                abort: *library.get(b"PMIx_Abort")?,
                finalize: *library.get(b"PMIx_Finalize")?,
                explain: *library.get(b"PMIx_Error_string")?,
            })
        }
    }
}

pub(in crate::control) struct Pmix {
    calls: Calls,
    me: Proc,
    is_open: bool,
    fence_ended: &'static OwnedFd,
}

enum Found {
    Number(u32),
    Text(String),
    Other,
}

extern "C" fn on_fence(status: c_int, counter: *mut c_void) {
    // SAFETY: it is the pointer that `enter_fence` gave, to a descriptor that is never freed.
    let counter = unsafe { &*counter.cast::<OwnedFd>() };
    let _ = rustix::io::write(counter, &if status == SUCCESS { PASSED } else { FAILED }.to_ne_bytes());
}

fn c_string(text: &str) -> CString {
    CString::new(text).expect("our keys and values hold no NUL")
}

impl Pmix {
    /// Returns the client, our rank and the size of the job.
    pub fn connect() -> Result<(Self, u32, u32)> {
        let calls = Calls::load().map_err(|error| {
            let cause = std::error::Error::source(&error).map_or(error.to_string(), ToString::to_string);
            ControlError(format!(
                "the launcher speaks PMIx, but its library cannot be used ({cause}); put the folder that holds \
                 {LIBRARY} in LD_LIBRARY_PATH, or use `srun --mpi=pmi2` or Tutti's mpiexec"
            ))
        })?;
        let counter = eventfd(0, EventfdFlags::CLOEXEC | EventfdFlags::NONBLOCK);
        let fence_ended = Box::leak(Box::new(counter.map_err(ControlError::system("start PMIx"))?));
        let mut pmix = Self { calls, me: Proc { namespace: [0; 256], rank: 0 }, is_open: true, fence_ended };
        // SAFETY: `me` is writable. The library's thread inherits the blocked signals.
        let status =
            thread::with_signals_blocked(|| unsafe { (pmix.calls.init)(&mut pmix.me, ptr::null(), 0) });
        pmix.check("PMIx_Init", status)?;
        let size = pmix.number(WHOLE_JOB, "pmix.job.size").filter(|&size| pmix.me.rank < size);
        let (rank, size) =
            (pmix.me.rank, size.ok_or(ControlError("PMIx does not know the job's size".into()))?);
        Ok((pmix, rank, size))
    }

    fn check(&self, call: &str, status: c_int) -> Result<()> {
        if status == SUCCESS {
            return Ok(());
        }
        // SAFETY: the library has a constant string for any status.
        let words = unsafe { CStr::from_ptr((self.calls.explain)(status)) };
        Err(ControlError(format!("{call} failed: {}", words.to_string_lossy())))
    }

    fn find(&self, rank: u32, key: &str) -> Result<Option<Found>> {
        let (owner, key, mut value) = (Proc { rank, ..self.me }, c_string(key), ptr::null_mut());
        // SAFETY: every pointer is valid for the call.
        match unsafe { (self.calls.get)(&owner, key.as_ptr(), &DO_NOT_WAIT, 1, &mut value) } {
            NOT_FOUND => return Ok(None),
            status => self.check("PMIx_Get", status)?,
        }
        // SAFETY: the value and its text are now ours, from `malloc`, and its kind says which field is set.
        unsafe {
            let found = match (*value).kind {
                UINT32 => Found::Number((*value).data.number),
                STRING => {
                    let text = CStr::from_ptr((*value).data.text).to_string_lossy().into_owned();
                    libc::free((*value).data.text.cast_mut().cast());
                    Found::Text(text)
                }
                _ => Found::Other,
            };
            libc::free(value.cast());
            Ok(Some(found))
        }
    }

    fn number(&self, rank: u32, key: &str) -> Option<u32> {
        match self.find(rank, key) {
            Ok(Some(Found::Number(number))) => Some(number),
            _ => None,
        }
    }
}

impl Pmi for Pmix {
    fn greet(&mut self, size: u32) -> Result<Facts> {
        if !self.is_open {
            return Err(ControlError(
                "under a PMIx launcher, MPI cannot start again after MPI_Finalize".into(),
            ));
        }
        Ok(Facts {
            appnum: self.number(self.me.rank, "pmix.appnum"),
            universe_size: self.number(WHOLE_JOB, "pmix.univ.size"),
            machines: (0..size).map(|rank| self.number(rank, "pmix.nodeid")).collect(),
        })
    }

    fn put(&mut self, key: &str, value: &str) -> Result<()> {
        let (key, text) = (c_string(key), c_string(value));
        let value = Value { kind: STRING, data: Data { text: text.as_ptr() } };
        // SAFETY: the library copies both before it returns.
        self.check("PMIx_Put", unsafe { (self.calls.put)(GLOBAL_SCOPE, key.as_ptr(), &value) })
    }

    fn get(&mut self, owner: Option<u32>, key: &str) -> Result<Option<String>> {
        Ok(match self.find(owner.unwrap_or(ANY_RANK), key)? {
            Some(Found::Text(text)) => Some(text),
            _ => None,
        })
    }

    fn enter_fence(&mut self) -> Result<()> {
        // SAFETY: it takes nothing.
        self.check("PMIx_Commit", unsafe { (self.calls.commit)() })?;
        let counter = ptr::from_ref(self.fence_ended).cast_mut().cast();
        // SAFETY: no process means our whole job, and the other pointers are to what lives for ever.
        match unsafe { (self.calls.fence)(ptr::null(), 0, &COLLECT, 1, on_fence, counter) } {
            ALREADY_DONE => on_fence(SUCCESS, counter),
            status => self.check("PMIx_Fence", status)?,
        }
        Ok(())
    }

    fn fence_passed(&mut self) -> Result<bool> {
        let mut count = [0; 8];
        match rustix::io::read(self.fence_ended, &mut count).map(|_| u64::from_ne_bytes(count)) {
            Ok(PASSED) => Ok(true),
            Ok(_) => Err(ControlError("a PMIx fence failed: another rank, or the launcher, has gone".into())),
            Err(_) => Ok(false),
        }
    }

    fn news(&self) -> BorrowedFd<'static> {
        self.fence_ended.as_fd()
    }

    fn goodbye(&mut self) -> Result<()> {
        if !mem::take(&mut self.is_open) {
            return Ok(());
        }
        // SAFETY: the library is open. This joins its thread.
        self.check("PMIx_Finalize", unsafe { (self.calls.finalize)(ptr::null(), 0) })
    }

    fn abort(&mut self, status: i32) {
        if self.is_open {
            // SAFETY: no process means our whole job.
            unsafe { (self.calls.abort)(status, c"MPI_Abort".as_ptr(), ptr::null(), 0) };
        }
    }
}
