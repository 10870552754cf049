//! `tutti-table OUT` writes the generated files that the Makefile needs into the folder OUT. A file that would not
//! change is left alone, so that make skips its users.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use tutti_table::{Abi, fortran, header, link};

fn main() -> io::Result<()> {
    let out = PathBuf::from(env::args_os().nth(1).ok_or(io::Error::other("usage: tutti-table OUT"))?);
    fs::create_dir_all(&out)?;
    for abi in Abi::ALL {
        update(&out.join(format!("{}.h", abi.name())), &header::mpi_h(abi))?;
        update(&out.join(format!("{}.ld", abi.name())), &link::script(abi))?;
    }
    update(&out.join("fortran.ld"), &fortran::link::script())?;
    update(&out.join("mpif.h"), &fortran::modules::mpif_h())?;
    update(&out.join("modules.f90"), &fortran::modules::source())
}

fn update(path: &Path, text: &str) -> io::Result<()> {
    if fs::read_to_string(path).is_ok_and(|old| old == text) { Ok(()) } else { fs::write(path, text) }
}
