//! The one boundary between C and Rust: it stops panics, and gives errors to their handlers.
#![allow(unsafe_code)]

use std::cell::{Cell, RefCell};
use std::mem;

use tutti_core::{Errhandler, Error, Result};

use crate::constants::{Constant, MPI_COMM_SELF, MPI_COMM_WORLD, MPI_ERR_INTERN, MPI_T_ERR_INVALID};
use crate::handle::{Kind, RawHandle};
use crate::{objects, process};

/// The object whose handler gets a call's errors.
#[derive(Clone, Copy)]
pub struct Owner(pub Kind, pub RawHandle);

impl Owner {
    pub const NONE: Self = Self(Kind::Request, RawHandle(0));

    pub fn null(kind: Kind) -> Self {
        Self(kind, kind.null())
    }

    /// # Safety
    /// `place` is null or points to a handle.
    pub(crate) unsafe fn at(kind: Kind, place: *mut RawHandle) -> Self {
        // SAFETY: the caller's promise.
        Self(kind, unsafe { place.as_ref() }.copied().unwrap_or(kind.null()))
    }

    /// An error that has no object goes to `MPI_COMM_SELF`. Before MPI-4 it went to `MPI_COMM_WORLD`, so that
    /// handler still counts while the other is the default.
    fn or_default(self) -> (Self, Errhandler) {
        let with_handler = |owner| Some((owner, objects::handler_of(owner)?));
        let [own, world] = [MPI_COMM_SELF, MPI_COMM_WORLD].map(|comm| Self(Kind::Comm, comm.get().into()));
        with_handler(self)
            .or_else(|| with_handler(own).filter(|(_, handler)| !matches!(handler, Errhandler::Fatal)))
            .or_else(|| with_handler(world))
            .unwrap_or((own, Errhandler::Fatal))
    }
}

thread_local! {
    static BLAMED: Cell<Option<Owner>> = const { Cell::new(None) };
    static LAST_ERROR: RefCell<Option<(i32, String)>> = const { RefCell::new(None) };
}

/// Sends the error that the body is about to return to an object that is not among the call's arguments.
pub fn blame(owner: Owner) {
    BLAMED.set(Some(owner));
}

/// The words of this thread's last error, if its code was `code`.
pub fn last_message(code: i32) -> Option<String> {
    let of_code = |last: &RefCell<Option<(i32, String)>>| last.borrow().clone().filter(|last| last.0 == code);
    Some(LAST_ERROR.try_with(of_code).ok()??.1)
}

/// An error's code in this ABI.
pub fn code_of(error: &Error) -> i32 {
    error.callback_code().unwrap_or_else(|| Constant::of_class(error.class()).get())
}

/// Runs the handler of `owner`, which may change the code. `what` is printed if that ends the job.
pub fn raise(owner: Owner, code: i32, what: &str) -> i32 {
    match owner.or_default() {
        (_, Errhandler::Return) => code,
        (_, Errhandler::Fatal | Errhandler::Abort) => process::fail(code, what),
        (Owner(kind, handle), Errhandler::User(user)) => {
            let object = if kind == Kind::Errhandler { 0 } else { handle.0 as usize };
            user.call(tutti_core::Handle(object), code)
        }
    }
}

/// The failure of a call of the tool interface, which has codes of its own and no handler.
pub struct Refusal(pub Constant);

impl From<Error> for Refusal {
    fn from(_: Error) -> Self {
        Self(MPI_T_ERR_INVALID)
    }
}

/// A call in progress, by name. Only a panic drops one.
pub(crate) struct Call(pub &'static str);

impl Call {
    #[inline(always)]
    pub fn end(self, outcome: Result<()>, owner: Owner) -> i32 {
        let name = self.0;
        mem::forget(self);
        match outcome {
            Ok(()) => 0,
            Err(error) => failed(name, error, owner),
        }
    }

    pub fn end_tool(self, outcome: Result<(), Refusal>) -> i32 {
        mem::forget(self);
        outcome.map_or_else(|refusal| refusal.0.get(), |()| 0)
    }
}

impl Drop for Call {
    #[cold]
    fn drop(&mut self) {
        process::fail(
            MPI_ERR_INTERN.get(),
            &format!("{}: a bug in Tutti, or an exception from a callback", self.0),
        );
    }
}

#[cold]
#[inline(never)]
fn failed(call: &str, error: Error, owner: Owner) -> i32 {
    let (code, words) = (code_of(&error), format!("{call}: {error}"));
    // A call from a destructor at exit may find the thread's storage gone, and then loses only the words.
    let _ = LAST_ERROR.try_with(|last| last.replace(Some((code, words.clone()))));
    raise(BLAMED.take().unwrap_or(owner), code, &words)
}
