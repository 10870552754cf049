//! Opening files, their views, their pointers and their other properties.
#![allow(unsafe_code)]

use std::ffi::{CStr, OsStr};
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

use tutti_core::file::{AccessMode, Conversion, Converter, Datarep, Whence};
use tutti_core::{Comm, Datatype, Errhandler, File, Group, HandlerSlot, Info, ObjectKind};

use super::errhandler;
use super::op::with_handle;
use crate::boundary::{self, Owner};
use crate::handle::Kind;
use crate::objects::FILE_HANDLER;
use crate::prelude::*;

const MODES: [(Constant, AccessMode); 9] = [
    (MPI_MODE_RDONLY, AccessMode::READ_ONLY),
    (MPI_MODE_WRONLY, AccessMode::WRITE_ONLY),
    (MPI_MODE_RDWR, AccessMode::READ_WRITE),
    (MPI_MODE_CREATE, AccessMode::CREATE),
    (MPI_MODE_EXCL, AccessMode::EXCLUSIVE),
    (MPI_MODE_DELETE_ON_CLOSE, AccessMode::DELETE_ON_CLOSE),
    (MPI_MODE_UNIQUE_OPEN, AccessMode::UNIQUE_OPEN),
    (MPI_MODE_SEQUENTIAL, AccessMode::SEQUENTIAL),
    (MPI_MODE_APPEND, AccessMode::APPEND),
];

fn mode_in_c(mode: AccessMode) -> i32 {
    MODES.iter().filter(|each| mode.contains(each.1)).map(|each| each.0.get()).sum()
}

fn path(name: &CStr) -> &Path {
    Path::new(OsStr::from_bytes(name.to_bytes()))
}

/// The errors of a call that has no file go to the handler of `MPI_FILE_NULL`.
fn without_a_file<T>(body: impl FnOnce() -> Result<T>) -> Result<T> {
    body().inspect_err(|_| boundary::blame(Owner::null(Kind::File)))
}

pub fn file_open(
    comm: Handle<Comm>,
    name: Text,
    amode: i32,
    info: Handle<Info>,
    fh: HandleOut<File>,
) -> Result<()> {
    fh.set_null();
    without_a_file(|| {
        let mode = MODES.iter().filter(|each| amode & each.0.get() != 0).map(|each| each.1).collect();
        ensure!(
            mode_in_c(mode) == amode,
            Amode,
            "amode is {amode}, which has bits that are no mode of a file"
        );
        fh.set(File::open(
            comm.get()?,
            path(name.bytes()?),
            mode,
            info.get_unless_null()?,
            FILE_HANDLER.get(),
        )?)
    })
}

pub fn file_close(fh: HandleOut<File>) -> Result<()> {
    let closed = fh.get()?.close();
    // The file's handler must hear of a failure while the file still has its handle, and no other after it.
    if let Err(error) = &closed {
        boundary::raise(
            Owner(Kind::File, fh.handle().raw()),
            boundary::code_of(error),
            &format!("MPI_File_close: {error}"),
        );
        boundary::blame(Owner(Kind::Errhandler, MPI_ERRORS_RETURN.get().into()));
    }
    fh.free().and(closed)
}

pub fn file_delete(name: Text, info: Handle<Info>) -> Result<()> {
    without_a_file(|| info.get_unless_null().and_then(|_| File::delete(path(name.bytes()?))))
}

pub fn file_get_amode(fh: &File, amode: Out<i32>) -> Result<()> {
    amode.give(mode_in_c(fh.mode()))
}

pub fn file_get_group(fh: &File, group: HandleOut<Group>) -> Result<()> {
    group.set(fh.group().clone())
}

pub fn file_get_size(fh: &File, size: Out<i64>) -> Result<()> {
    size.give(fh.size()?)
}

pub fn file_set_size(fh: &File, size: i64) -> Result<()> {
    fh.set_size(size)
}

pub fn file_preallocate(fh: &File, size: i64) -> Result<()> {
    fh.preallocate(size)
}

pub fn file_sync(fh: &File) -> Result<()> {
    fh.sync()
}

pub fn file_get_atomicity(fh: &File, flag: Out<i32>) -> Result<()> {
    flag.give(fh.is_atomic())
}

pub fn file_set_atomicity(fh: &File, flag: bool) -> Result<()> {
    fh.set_atomic(flag)
}

pub fn file_get_info(fh: &File, info_used: HandleOut<Info>) -> Result<()> {
    info_used.set(fh.hints())
}

pub fn file_set_info(fh: &File, info: Option<&Info>) -> Result<()> {
    fh.set_hints(info);
    Ok(())
}

pub fn file_set_view(
    fh: &File,
    disp: i64,
    etype: &Datatype,
    filetype: &Datatype,
    datarep: &str,
    info: Option<&Info>,
) -> Result<()> {
    fh.set_view(
        (disp != i64::from(MPI_DISPLACEMENT_CURRENT.get())).then_some(disp),
        etype,
        filetype,
        datarep,
        info,
    )
}

pub fn file_get_view(
    fh: &File,
    disp: Out<i64>,
    etype: HandleOut<Datatype>,
    filetype: HandleOut<Datatype>,
    datarep: TextOut,
) -> Result<()> {
    let view = fh.view();
    disp.set(view.displacement);
    datarep.set(view.datarep.name(), MPI_MAX_DATAREP_STRING);
    etype.set(view.etype.twin()).and(filetype.set(view.filetype.twin()))
}

pub fn file_get_byte_offset(fh: &File, offset: i64, disp: Out<i64>) -> Result<()> {
    disp.give(fh.view().byte_offset(offset)?)
}

pub fn file_get_type_extent(fh: &File, datatype: &Datatype, extent: Out<i64>) -> Result<()> {
    extent.give(fh.view().datarep.geometry(datatype)?.layout.extent() as i64)
}

pub fn file_get_position(fh: &File, offset: Out<i64>) -> Result<()> {
    offset.give(fh.position()?)
}

pub fn file_get_position_shared(fh: &File, offset: Out<i64>) -> Result<()> {
    offset.give(fh.shared_position()?)
}

fn whence_of(whence: i32) -> Result<Whence> {
    let choices =
        [(MPI_SEEK_SET, Whence::Start), (MPI_SEEK_CUR, Whence::Current), (MPI_SEEK_END, Whence::End)];
    choose("whence", whence, Class::Arg, &choices)
}

pub fn file_seek(fh: &File, offset: i64, whence: i32) -> Result<()> {
    fh.seek(offset, whence_of(whence)?)
}

pub fn file_seek_shared(fh: &File, offset: i64, whence: i32) -> Result<()> {
    fh.seek_shared(offset, whence_of(whence)?)
}

fn handler_slot(file: Option<&File>) -> &HandlerSlot {
    file.map_or(&FILE_HANDLER, File::errhandler)
}

pub fn file_create_errhandler(function: Callback, errhandler: HandleOut<Errhandler>) -> Result<()> {
    errhandler::create(ObjectKind::File, function, errhandler)
}

pub fn file_set_errhandler(file: Option<&File>, errhandler: &Errhandler) -> Result<()> {
    handler_slot(file).set(errhandler.clone())
}

pub fn file_get_errhandler(file: Option<&File>, errhandler: HandleOut<Errhandler>) -> Result<()> {
    errhandler.set(handler_slot(file).get())
}

pub fn file_call_errhandler(fh: Handle<File>, errorcode: i32) -> Result<()> {
    errhandler::call(fh, errorcode)
}

/// Both forms: an `int` count is the low half of the register.
type ConversionFunction = unsafe extern "C" fn(*mut u8, usize, i64, *mut u8, i64, usize) -> i32;
type ExtentFunction = unsafe extern "C" fn(usize, *mut isize, usize) -> i32;

fn converted(code: i32) -> Result<()> {
    ensure!(code == 0, Conversion, "a function of the data representation returned error code {code}");
    Ok(())
}

pub fn register_datarep(
    name: Text,
    read: Callback,
    write: Callback,
    extent: Callback,
    state: usize,
    large: bool,
) -> Result<()> {
    // SAFETY: these are the types that the standard gives the three parameters.
    let (conversions, extent) = unsafe {
        ([read, write].map(|each| each.cast::<ConversionFunction>()), extent.cast::<ExtentFunction>())
    };
    let [read, write] = conversions.map(|function| {
        let function = function?;
        Some(Box::new(move |Conversion { memory, datatype, count, file }: Conversion<'_>| {
            ensure!(
                large || count <= i32::MAX.into(),
                ValueTooLarge,
                "{count} elements need MPI_Register_datarep_c"
            );
            // SAFETY: both buffers hold `count` elements.
            converted(with_handle(datatype, |handle| unsafe {
                function(memory, handle, count, file.as_mut_ptr(), 0, state)
            })?)
        }) as _)
    });
    without_a_file(|| {
        let Some(extent) = extent else { bail!(Arg, "dtype_file_extent_fn is a null pointer") };
        let extent_of = Box::new(move |named| {
            let (datatype, mut bytes) = (Datatype::named(named), 0);
            // SAFETY: the function takes a predefined type and sets one integer.
            converted(with_handle(&datatype, |handle| unsafe { extent(handle, &mut bytes, state) })?)?;
            usize::try_from(bytes)
                .or_else(|_| bail!(Conversion, "the extent of {datatype:?} in the file is {bytes}"))
        });
        Datarep::register(Converter { name: name.get()?.to_owned(), read, write, extent_of })
    })
}
