//! The C interface of the verbs plug-in. Both sides compile this file, and any change to it needs a new [`SYMBOL`].
//!
//! A function that returns a number returns 0 or an `errno`, and one that returns a handle sets `errno` with a null.

use std::ffi::{CStr, c_char, c_int, c_void};

use bytemuck::{Pod, Zeroable};

/// The name of the plug-in's [`Table`].
pub const SYMBOL: &CStr = c"tutti_verbs_1";

pub type Handle = *mut c_void;
/// Ends at its first zero.
pub type Text = [u8; 128];

#[derive(Clone, Copy)]
#[repr(C)]
pub struct Depths {
    pub receives: u32,
    pub completions: u32,
}

/// About an open port.
#[derive(Clone, Copy, Zeroable)]
#[repr(C)]
pub struct Facts {
    /// The device and port, or else why none could be opened.
    pub text: Text,
    pub largest_message_bytes: u32,
    /// Whether a child of `fork` gets its own copy of registered pages. If not, it loses them.
    pub is_copied_on_fork: bool,
    /// Readable while [`Table::next_alarm`] has something to do.
    pub descriptors: [c_int; 2],
}

/// What a queue pair's other end needs to know.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Address {
    pub gid: [u8; 16],
    pub pair: u32,
    pub first_packet: u32,
    pub lid: u16,
    pub mtu: u8,
    /// How many remote reads it serves at once.
    pub reads: u8,
    pub link_layer: u8,
    pub needs_gid: u8,
    pub inline_bytes: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u32)]
pub enum Access {
    Local,
    RemoteRead,
    RemoteWrite,
    /// Only the source of writes, so the memory need not be writable.
    Source,
}

#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Keys {
    pub local: u32,
    pub remote: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(u32)]
pub enum Verb {
    #[default]
    Send,
    /// The bytes are taken at once, and need no key.
    SendInline,
    Read,
    Write,
}

/// Registered bytes.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Segment {
    pub address: u64,
    pub bytes: u32,
    pub key: u32,
}

#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Work {
    pub id: u64,
    pub verb: Verb,
    pub is_signalled: bool,
    pub local: Segment,
    /// Travels with a send.
    pub immediate: u32,
    pub remote_address: u64,
    pub remote_key: u32,
}

#[derive(Clone, Copy, Zeroable)]
#[repr(C)]
pub struct Completion {
    pub id: u64,
    pub pair: u32,
    pub bytes: u32,
    pub immediate: u32,
    /// Null, or text that lasts. With it, only `id` and `pair` have a meaning.
    pub failure: *const c_char,
}

#[repr(C)]
pub struct Table {
    /// Opens the best active port, with one completion queue and one shared receive queue.
    pub open: unsafe extern "C" fn(Depths, &mut Facts) -> Handle,
    /// Comes after every pair and region has gone.
    pub close: unsafe extern "C" fn(device: Handle),
    pub register: unsafe extern "C" fn(device: Handle, *mut c_void, usize, Access, &mut Keys) -> Handle,
    pub deregister: unsafe extern "C" fn(region: Handle),
    pub receive: unsafe extern "C" fn(device: Handle, id: u64, Segment) -> c_int,
    /// Says how many completions it wrote.
    pub poll: unsafe extern "C" fn(device: Handle, &mut [Completion; 16]) -> usize,
    /// Has the next completion make a descriptor readable.
    pub arm: unsafe extern "C" fn(device: Handle) -> c_int,
    /// Reads the descriptors until they are quiet, which gives null, or tell of a failure. That gives text that
    /// lasts, and the number of its pair, or 0 if it concerns all.
    pub next_alarm: unsafe extern "C" fn(device: Handle, pair: &mut u32) -> *const c_char,
    pub create_pair: unsafe extern "C" fn(device: Handle, depth: u32, ours: &mut Address) -> Handle,
    pub connect: unsafe extern "C" fn(device: Handle, pair: Handle, ours: &Address, &Address) -> c_int,
    pub post: unsafe extern "C" fn(pair: Handle, &Work) -> c_int,
    /// Makes everything that is posted complete, with no word from the other end.
    pub halt: unsafe extern "C" fn(pair: Handle) -> c_int,
    pub destroy_pair: unsafe extern "C" fn(pair: Handle),
}
