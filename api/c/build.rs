//! Generates the exports and the constants from the table.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use tutti_table::bodies::Bodies;
use tutti_table::exports;

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=src/calls");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    fs::write(out.join("constants.rs"), exports::constants())?;
    fs::write(out.join("exports.rs"), exports::functions(&Bodies::find(Path::new("src/calls"))?))
}
