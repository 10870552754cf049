//! `tutti-table CALLS OUT` writes the generated files that the Makefile needs into the folder OUT. CALLS is
//! the folder of the C binding's bodies. A file that would not change is left alone, so make skips its users.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use tutti_table::bodies::Bodies;
use tutti_table::{Abi, fortran, function, header, link};

fn main() -> io::Result<()> {
    let [calls, out] = &env::args_os().skip(1).map(PathBuf::from).collect::<Vec<_>>()[..] else {
        return Err(io::Error::other("usage: tutti-table CALLS OUT"));
    };
    let bodies = Bodies::find(calls)?;
    fs::create_dir_all(out)?;
    for abi in Abi::ALL {
        update(&out.join(format!("{}.h", abi.name())), &header::mpi_h(abi))?;
        update(&out.join(format!("{}.ld", abi.name())), &link::script(abi, &bodies))?;
    }
    update(&out.join("fortran.ld"), &fortran::link::script(&bodies))?;
    update(&out.join("mpif.h"), &fortran::modules::mpif_h())?;
    update(&out.join("modules.f90"), &fortran::modules::source())?;
    let missing = function::all().into_iter().filter(|function| bodies.of(function).is_none());
    update(&out.join("missing.txt"), &missing.map(|function| function.name + "\n").collect::<String>())
}

fn update(path: &Path, text: &str) -> io::Result<()> {
    if fs::read_to_string(path).is_ok_and(|old| old == text) { Ok(()) } else { fs::write(path, text) }
}
