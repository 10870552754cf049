//! Windows: making, asking about and synchronising them.
#![allow(unsafe_code)]

use tutti_core::window::{Flavor, LockKind, Shape};
use tutti_core::{Attribute, Attributes, Comm, Dest, Errhandler, Group, Info, ObjectKind, Window};

use super::attribute::{self, Caching, lasting_integer};
use super::errhandler;
use crate::prelude::*;

fn hand_out(window: Window, out: HandleOut<Window>) -> Result<()> {
    out.set(window)?;
    out.get().map(|window| window.set_handle(tutti_core::Handle(out.handle().bits())))
}

fn hand_out_with_memory(window: Window, baseptr: Out<usize>, out: HandleOut<Window>) -> Result<()> {
    baseptr.set(window.own().address);
    hand_out(window, out)
}

pub fn win_create(
    base: Buffer,
    bytes: i64,
    unit: i64,
    info: Option<&Info>,
    comm: &Comm,
    win: HandleOut<Window>,
) -> Result<()> {
    // SAFETY: the standard has the program keep the memory until it frees the window.
    hand_out(unsafe { Window::create(comm, base.base()?, Shape { bytes, unit }, info) }?, win)
}

pub fn win_allocate(
    bytes: i64,
    unit: i64,
    info: Option<&Info>,
    comm: &Comm,
    baseptr: Out<usize>,
    win: HandleOut<Window>,
) -> Result<()> {
    hand_out_with_memory(Window::allocate(comm, Shape { bytes, unit }, info)?, baseptr, win)
}

pub fn win_allocate_shared(
    bytes: i64,
    unit: i64,
    info: Option<&Info>,
    comm: &Comm,
    baseptr: Out<usize>,
    win: HandleOut<Window>,
) -> Result<()> {
    hand_out_with_memory(Window::allocate_shared(comm, Shape { bytes, unit }, info)?, baseptr, win)
}

pub fn win_create_dynamic(info: Option<&Info>, comm: &Comm, win: HandleOut<Window>) -> Result<()> {
    hand_out(Window::dynamic(comm, info)?, win)
}

pub fn win_attach(win: &Window, base: Buffer, size: i64) -> Result<()> {
    // SAFETY: the standard has the program keep the memory until it detaches it.
    unsafe { win.attach(base.base()?, size) }
}

pub fn win_detach(win: &Window, base: Buffer) -> Result<()> {
    win.detach(base.base()?)
}

pub fn win_free(win: HandleOut<Window>) -> Result<()> {
    win.get()?.free()?;
    win.free().map(drop)
}

pub fn win_shared_query(
    win: &Window,
    rank: Dest,
    size: Out<i64>,
    disp_unit: CountOut,
    baseptr: Out<usize>,
) -> Result<()> {
    let part = win.shared(rank)?;
    size.set(part.bytes as i64);
    baseptr.set(part.address);
    disp_unit.set(part.unit)
}

pub fn win_get_group(win: &Window, group: HandleOut<Group>) -> Result<()> {
    group.set(win.group().clone())
}

pub fn win_set_info(win: &Window, info: Option<&Info>) -> Result<()> {
    win.set_hints(info);
    Ok(())
}

pub fn win_get_info(win: &Window, info_used: HandleOut<Info>) -> Result<()> {
    info_used.set(win.hints())
}

pub fn win_set_name(win: &Window, name: &str) -> Result<()> {
    win.set_name(name);
    Ok(())
}

pub fn win_get_name(win: Option<&Window>, name: TextOut, resultlen: Out<i32>) -> Result<()> {
    resultlen.give(name.set(&win.map_or(MPI_WIN_NULL.name().into(), Window::name), MPI_MAX_OBJECT_NAME))
}

/// Whether `assertions`, which may hold any of the standard's, holds `mode`.
fn asserts(assertions: i32, mode: Constant) -> Result<bool> {
    let modes = [MPI_MODE_NOCHECK, MPI_MODE_NOSTORE, MPI_MODE_NOPUT, MPI_MODE_NOPRECEDE, MPI_MODE_NOSUCCEED];
    let unknown = modes.iter().fold(assertions, |rest, mode| rest & !mode.get());
    ensure!(unknown == 0, Assert, "assert is {assertions:#x}, of which {unknown:#x} is no assertion");
    Ok(assertions & mode.get() != 0)
}

pub fn win_fence(assertions: i32, win: &Window) -> Result<()> {
    win.fence(!asserts(assertions, MPI_MODE_NOSUCCEED)?)
}

pub fn win_post(group: &Group, assertions: i32, win: &Window) -> Result<()> {
    asserts(assertions, MPI_MODE_NOCHECK)?;
    win.post(group)
}

pub fn win_start(group: &Group, assertions: i32, win: &Window) -> Result<()> {
    asserts(assertions, MPI_MODE_NOCHECK)?;
    win.start(group)
}

pub fn win_complete(win: &Window) -> Result<()> {
    win.complete()
}

pub fn win_wait(win: &Window) -> Result<()> {
    win.await_origins(true).map(drop)
}

pub fn win_test(win: &Window, flag: Out<i32>) -> Result<()> {
    flag.give(win.await_origins(false)?)
}

pub fn win_lock(lock_type: i32, rank: Dest, assertions: i32, win: &Window) -> Result<()> {
    let kinds = [(MPI_LOCK_SHARED, LockKind::Shared), (MPI_LOCK_EXCLUSIVE, LockKind::Exclusive)];
    let kind = choose("lock_type", lock_type, Class::Locktype, &kinds)?;
    win.lock(rank, if asserts(assertions, MPI_MODE_NOCHECK)? { LockKind::Unchecked } else { kind })
}

pub fn win_unlock(rank: Dest, win: &Window) -> Result<()> {
    win.unlock(rank)
}

pub fn win_lock_all(assertions: i32, win: &Window) -> Result<()> {
    win.lock_all(asserts(assertions, MPI_MODE_NOCHECK)?)
}

pub fn win_unlock_all(win: &Window) -> Result<()> {
    win.unlock_all()
}

#[inline(always)]
pub fn win_flush(rank: Dest, win: &Window) -> Result<()> {
    win.flush(rank, false)
}

pub fn win_flush_local(rank: Dest, win: &Window) -> Result<()> {
    win.flush(rank, true)
}

pub fn win_flush_all(win: &Window) -> Result<()> {
    win.flush_all(false)
}

pub fn win_flush_local_all(win: &Window) -> Result<()> {
    win.flush_all(true)
}

pub fn win_sync(win: &Window) -> Result<()> {
    win.sync();
    Ok(())
}

impl Caching for Window {
    const OBJECT_KIND: ObjectKind = ObjectKind::Window;

    fn store(&self) -> &Attributes {
        self.attributes()
    }

    fn predefined_attribute(&self, keyval: i32) -> Option<Option<Attribute>> {
        let flavor = match self.flavor() {
            Flavor::Create => MPI_WIN_FLAVOR_CREATE,
            Flavor::Allocate => MPI_WIN_FLAVOR_ALLOCATE,
            Flavor::Shared => MPI_WIN_FLAVOR_SHARED,
            Flavor::Dynamic => MPI_WIN_FLAVOR_DYNAMIC,
        };
        let (size, unit) = self.size_and_unit();
        let values = [
            (MPI_WIN_BASE, Attribute::Pointer(self.own().address)),
            (MPI_WIN_SIZE, Attribute::AddressInteger(size.clone())),
            (MPI_WIN_DISP_UNIT, Attribute::Integer(unit.clone())),
            (MPI_WIN_CREATE_FLAVOR, lasting_integer(flavor.get())),
            (MPI_WIN_MODEL, lasting_integer(MPI_WIN_UNIFIED.get())),
        ];
        values.into_iter().find(|&(key, _)| keyval == key).map(|(_, value)| Some(value))
    }
}

pub fn win_create_keyval(copy: Callback, delete: Callback, keyval: Out<i32>, state: usize) -> Result<()> {
    attribute::create_keyval::<Window>(copy, delete, keyval, state)
}

pub fn win_free_keyval(keyval: Out<i32>) -> Result<()> {
    attribute::free_keyval::<Window>(keyval)
}

pub fn win_set_attr(win: Handle<Window>, keyval: i32, value: usize) -> Result<()> {
    attribute::set(win, keyval, Attribute::Pointer(value))
}

pub fn win_get_attr(win: &Window, keyval: i32, value: Out<usize>, flag: Out<i32>) -> Result<()> {
    attribute::give_pointer(attribute::get(win, keyval)?, value, flag)
}

pub fn win_delete_attr(win: Handle<Window>, keyval: i32) -> Result<()> {
    attribute::delete(win, keyval)
}

pub fn win_create_errhandler(function: Callback, errhandler: HandleOut<Errhandler>) -> Result<()> {
    errhandler::create(ObjectKind::Window, function, errhandler)
}

pub fn win_set_errhandler(win: &Window, errhandler: &Errhandler) -> Result<()> {
    win.errhandler().set(errhandler.clone())
}

pub fn win_get_errhandler(win: &Window, errhandler: HandleOut<Errhandler>) -> Result<()> {
    errhandler.set(win.errhandler().get())
}

pub fn win_call_errhandler(win: Handle<Window>, errorcode: i32) -> Result<()> {
    errhandler::call(win, errorcode)
}
