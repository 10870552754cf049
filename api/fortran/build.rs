//! Generates the entries, and the declarations of the C library, from the table.

use std::path::PathBuf;
use std::{env, fs, io};

use tutti_table::fortran::entries;

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    fs::write(out.join("c.rs"), entries::declarations())?;
    fs::write(out.join("entries.rs"), entries::source())
}
