//! Handles and statuses between languages, and inquiries about the ABI.

use tutti_core::Info;

use crate::prelude::*;

/// `c2f`, `f2c`, `toint` and `fromint`, for every kind.
pub fn same_handle(handle: RawHandle) -> usize {
    handle.0 as usize
}

/// A status has one layout in C and in both kinds of Fortran.
pub fn copy_status(from: StatusIn, into: StatusIn) -> Result<()> {
    into.copy_from(from);
    Ok(())
}

pub fn abi_get_version(abi_major: Out<i32>, abi_minor: Out<i32>) -> Result<()> {
    let version = |constant: Constant| if is_standard_abi() { constant.get() } else { -1 };
    abi_major.set(version(MPI_ABI_VERSION));
    abi_minor.give(version(MPI_ABI_SUBVERSION))
}

fn info_of(entries: &[(&str, &str)]) -> Result<Info> {
    let info = Info::new();
    entries.iter().try_for_each(|(key, value)| info.set(key, value)).map(|()| info)
}

pub fn abi_get_info(info: HandleOut<Info>) -> Result<()> {
    info.set(info_of(&[("mpi_aint_size", "8"), ("mpi_count_size", "8"), ("mpi_offset_size", "8")])?)
}

/// The datatypes are built for gfortran's defaults, which flang and ifx share.
const FORTRAN_SIZES: [(&str, &str); 4] = [
    ("mpi_logical_size", "4"),
    ("mpi_integer_size", "4"),
    ("mpi_real_size", "4"),
    ("mpi_double_precision_size", "8"),
];

pub fn abi_get_fortran_info(info: HandleOut<Info>) -> Result<()> {
    let fortran = info_of(&FORTRAN_SIZES)?;
    let optional = "logical1 logical2 logical4 logical8 logical16 integer1 integer2 integer4 integer8 integer16 \
                    real2 real4 real8 real16 complex4 complex8 complex16 complex32 double_complex";
    for name in optional.split(' ') {
        fortran.set(&format!("mpi_{name}_supported"), "true")?;
    }
    info.set(fortran)
}

pub fn abi_set_fortran_info(_info: &Info) -> Result<()> {
    bail!(Abi, "Fortran's types are already set")
}

fn logical(size: i32, value: &Array<u8>) -> Result<&'static mut [u8]> {
    ensure!(matches!(size, 1 | 2 | 4 | 8 | 16), Arg, "logical_size is {size}, and must be 1, 2, 4, 8 or 16");
    value.get_mut(size)
}

pub fn abi_get_fortran_booleans(
    logical_size: i32,
    logical_true: Array<u8>,
    logical_false: Array<u8>,
    is_set: Out<i32>,
) -> Result<()> {
    for (place, value) in [(logical_true, 1u128), (logical_false, 0)] {
        let bytes = logical(logical_size, &place)?;
        bytes.copy_from_slice(&value.to_le_bytes()[..bytes.len()]);
    }
    is_set.give(true)
}

pub fn abi_set_fortran_booleans(_logical_size: i32, _true: Buffer, _false: Buffer) -> Result<()> {
    bail!(Abi, "Fortran's booleans are already set")
}
