//! Error handlers. This layer only keeps them and returns errors as values: a language binding applies
//! the handler, since it knows the call's name and the error's code, and gives the code to return.

mod codes;

use std::sync::Arc;

use parking_lot::Mutex;

pub use codes::UserErrors;

use crate::{Handle, ObjectKind, Result, ensure};

/// What happens when a call on an object fails.
#[derive(Clone)]
pub enum Errhandler {
    /// Ends the job.
    Fatal,
    /// Ends the object's processes, and with them the job.
    Abort,
    Return,
    User(Arc<UserHandler>),
}

/// A program's own handler, for one kind of object.
pub struct UserHandler {
    kind: ObjectKind,
    callback: Box<dyn Fn(Handle, i32) -> i32 + Send + Sync>,
}

impl UserHandler {
    pub fn call(&self, object: Handle, code: i32) -> i32 {
        (self.callback)(object, code)
    }
}

impl Errhandler {
    /// The callback is given the object's handle and the error's code.
    pub fn user(kind: ObjectKind, callback: impl Fn(Handle, i32) -> i32 + Send + Sync + 'static) -> Self {
        Self::User(Arc::new(UserHandler { kind, callback: Box::new(callback) }))
    }

    /// Refuses a handler that was created for another kind of object.
    pub fn check_kind(&self, kind: ObjectKind) -> Result<()> {
        if let Self::User(user) = self {
            ensure!(user.kind == kind, Arg, "the error handler is for a {}, not a {kind}", user.kind);
        }
        Ok(())
    }
}

/// Where an object keeps its handler.
pub struct HandlerSlot {
    kind: ObjectKind,
    handler: Mutex<Errhandler>,
}

impl HandlerSlot {
    pub const fn new(kind: ObjectKind, handler: Errhandler) -> Self {
        Self { kind, handler: Mutex::new(handler) }
    }

    pub fn get(&self) -> Errhandler {
        self.handler.lock().clone()
    }

    pub fn set(&self, handler: Errhandler) -> Result<()> {
        handler.check_kind(self.kind)?;
        *self.handler.lock() = handler;
        Ok(())
    }
}
