//! Build systems find a prefix that has been moved, with nothing set but `PATH`.

use std::env;
use std::path::PathBuf;

use tutti_tests::{Program, Run, TempDir, prefix, root, tempdir};

struct Workshop(TempDir);

impl Workshop {
    fn new() -> Self {
        let folder = tempdir().unwrap();
        Run::new("cp").arg("-a").arg(prefix()).arg(folder.path().join("moved")).run().succeeds();
        Self(folder)
    }

    fn command(&self, line: &str) -> Run {
        let path = format!("{}/moved/bin:{}", self.0.path().display(), env::var("PATH").unwrap());
        Run::new("sh")
            .args(["-c", line, "sh"])
            .env("PATH", path)
            .current_dir(self.0.path())
            .limit_seconds(180)
    }
}

fn project() -> PathBuf {
    root().join("tests/programs/project")
}

#[test]
fn cmake_builds_and_tests_three_languages() {
    let line =
        r#"cmake -S "$1" -B build && cmake --build build && ctest --test-dir build --output-on-failure"#;
    let workshop = Workshop::new();
    let outcome = workshop.command(line).arg(project()).run().succeeds();
    outcome.stdout_has("moved/lib/libmpifort.so").stdout_has("0 tests failed out of 3");
}

#[test]
fn meson_builds_c_and_fortran() {
    // Meson prefers any Open MPI that pkg-config knows to the wrappers.
    let line = r#"PKG_CONFIG_LIBDIR=none meson setup build "$1" && ninja -C build && build/in_fortran && build/in_c"#;
    let workshop = Workshop::new();
    workshop.command(line).arg(project()).run().succeeds().stdout_has("1 ranks on Tutti");
}

#[test]
fn autoconf_accepts_the_wrapper() {
    let line = r#"cp "$1/configure.ac" . && autoconf && ./configure CC=mpicc"#;
    let workshop = Workshop::new();
    workshop.command(line).arg(project()).run().succeeds().stdout_has("checking for MPI_Init... yes");
}

#[test]
fn pkg_config_describes_each_library() {
    let workshop = Workshop::new();
    let cases = [
        ("cc", "mpi", "abi_sampler.c"),
        ("cc", "mpi_abi", "abi_sampler.c"),
        ("gfortran", "mpi-fort", "module.f90"),
    ];
    for (compiler, package, source) in cases {
        let line = format!(r#"{compiler} "$@" $(pkg-config --cflags --libs {package})"#);
        let compiler =
            workshop.command(&line).env("PKG_CONFIG_PATH", workshop.0.path().join("moved/lib/pkgconfig"));
        Program::build_by(compiler, source, &[]).alone().run().succeeds();
    }
}
