//! Tutti's C binding. It only converts: MPI's behaviour and its argument checks are in `tutti-core`.
//!
//! The crate is compiled once and linked twice. The two ABIs pass arguments in the same registers, so the
//! linker only has to choose the array of [`constants`] that the code reads.
//!
//! # Writing a body
//!
//! A function's body is the `pub fn` of its name, in lower case, in any file under `calls/`. The body takes
//! the parameters of its row in `api/table/functions.txt`, in order, and serves both ABIs and the `_c` form.
//! Helpers there are private or `pub(crate)`. Mark a body `#[inline(always)]` if nanoseconds count.
//!
//! ```text
//! // Comm_split comm color key >newcomm:comm
//! pub fn comm_split(comm: &Comm, color: i32, key: i32, newcomm: HandleOut<Comm>) -> Result<()> {
//!     newcomm.set_or_null(comm.split((color != MPI_UNDEFINED).then_some(color), key)?)
//! }
//! ```
//!
//! The body chooses each parameter's type, and the export converts with [`argument::FromC`]:
//!
//! | Kind | In | Out (`>`), in and out (`+`) | Array (`[]`) |
//! |---|---|---|---|
//! | int, index, weights, errcode | `i32`, `i64` | `Out<i32>` | `Array<i32>` |
//! | a rank or tag with wildcards | `Dest`, `Source`, `Tag` | | |
//! | flag | `bool` | `Out<i32>` | `Array<i32>` |
//! | count, displ, bytes, aint, large, offset | `i64` | `CountOut` | `Counts` |
//! | a handle | `&T`; `Option<&T>` allows null; `Handle<T>` is checked on use | `HandleOut<T>` | `Handles<T>` |
//! | request | `Request`, `Option<Request>` | `RequestOut` | `Array<RawHandle>`, for `Requests` |
//! | status | `StatusIn` | `StatusOut` | |
//! | buffer | `Buffer` | `Buffer` | |
//! | string | `&str`, `&CStr`; `Text` is checked on use | `TextOut` | |
//! | strings, argvs, range | `Array<*mut c_char>`, `Array<*mut *mut c_char>` | | `Array<[i32; 3]>` |
//! | state, address | `usize` | `Out<usize>` | |
//! | a callback | `Callback` | | |
//!
//! `Option<_>` around any pointer allows null. After its row's parameters a body may take `form: Form`, to
//! serve a collective's three forms, and then `large: bool`, which is true in the `_c` form. A body named after
//! one form, such as `ibarrier` or `op_create_c`, comes first, and one with no parameters ignores them all.
//!
//! A new kind of object implements [`Object`](handle::Object) in `objects.rs`. An error goes to the handler of
//! the call's first communicator, window, file or session; see [`boundary`].

pub mod argument;
pub mod boundary;
pub mod calls;
pub mod constants;
mod exports;
pub mod handle;
pub mod objects;
pub mod process;
mod shortcuts;
mod symbols;
mod table;

/// What a body needs.
pub mod prelude {
    pub use tutti_core::{Class, Error, Result, bail, ensure};

    pub use crate::argument::*;
    pub use crate::constants::*;
    pub use crate::handle::{Handle, HandleOut, Handles, Object, RawHandle};
}
